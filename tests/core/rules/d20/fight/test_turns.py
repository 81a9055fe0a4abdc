"""Initiative, actions, speed categories and leaving the fight."""

import pytest

from keelwright.engine.fight.base import ESCAPED, PRESENT, IllegalOrder
from keelwright.rules.d20.fight.actions import Attack, AttackRun
from keelwright.rules.d20.fight.tables import ATTACK, CRUISING, DEFENSIVE, DOCKING, STATIONARY
from support.d20 import Table, ahead, gun, ship


def duel(**keys):
    return Table(ship("A", gun(), **keys), ship("B", gun(), at=(0, 10)))


def test_initiative_is_size_plus_crew_rolled_once_and_ties_are_rolled_off():
    table = Table(ship("A", size="tiny", crew_quality="skilled"), ship("B"))
    table.script(initiative=[6, 10, 1, 20])
    table.fight.next_round()
    table.fight.next_round()
    assert [event["total"] for event in table.events("initiative")] == [12, 12, 7, 22]
    assert [each.name for each in table.fight.ships] == ["B", "A"]


def test_two_moves_leave_no_attack():
    table = duel(speed="cruising").turn("A", ahead(4), ahead(4), Attack(), at=["B"])
    assert (table.place("A"), table.events("attack")) == ((0, 8, 0), [])


def test_a_ship_may_attack_before_or_after_its_move():
    assert duel(speed="cruising").turn("A", ahead(4), Attack(), at=["B"], attack=2).last("attack")["range"] == 6
    assert duel(speed="cruising").turn("A", Attack(), ahead(4), at=["B"], attack=2).last("attack")["range"] == 10


def test_there_is_one_attack_action_a_round():
    with pytest.raises(IllegalOrder, match="one attack"):
        duel().turn("A", Attack(), Attack())


def test_a_full_round_action_cannot_follow_a_move():
    table = duel(speed="cruising")
    with pytest.raises(IllegalOrder, match="full round"):
        table.turn("A", ahead(1), AttackRun(table["B"], 2))


@pytest.mark.parametrize(
    ("speed", "least", "most", "defense", "checks"),
    [
        ("stationary", 0, 0, -4, 0),
        ("docking", 1, 1, -2, 0),
        ("cruising", 2, 4, 0, -1),
        ("attack", 5, 8, 2, -2),
        ("ramming", 9, 12, 4, -4),
    ],
)
def test_the_speed_table(speed, least, most, defense, checks):
    table = duel(speed=speed, max_speed=12).fire("A", "B", attack=2)
    assert table.modifiers().get("speed", 0) == checks
    assert table.place("A") == (0, least, 0)
    assert table.fire("B", "A", attack=2).last("attack")["defense"] == 20 + defense
    assert table.turn("A", Attack(), ahead(most)).place("A") == (0, least + most, 0)
    with pytest.raises(IllegalOrder, match="not enough movement"):
        table.turn("A", Attack(), ahead(most + 1))


@pytest.mark.parametrize(
    ("keys", "order", "reason"),
    [
        ({}, {"speed": CRUISING}, "one category"),
        ({"speed": "cruising"}, {"speed": STATIONARY}, "one category"),
        ({"speed": "cruising", "max_speed": 4}, {"speed": ATTACK}, "cannot go that fast"),
        ({}, {"stance": DEFENSIVE}, "not moving"),
        ({}, {"withdraws": True}, "not moving"),
    ],
)
def test_declarations_that_are_refused(keys, order, reason):
    with pytest.raises(IllegalOrder, match=reason):
        duel(**keys).turn("A", **order)


def test_a_ship_gets_away_after_four_turns_in_which_it_takes_no_damage():
    table = duel()
    for _ in range(3):
        table.turn("A", speed=DOCKING, withdraws=True)
    table.fire("B", "A", attack=20, confirm=2)
    for _ in range(3):
        table.turn("A", withdraws=True)
    assert table["A"].fate == PRESENT
    assert table.turn("A", withdraws=True)["A"].fate == ESCAPED


@pytest.mark.parametrize(
    ("speed", "max_speed", "steps"), [("cruising", 9, 2), ("attack", 9, 4), ("attack", 5, 3), ("ramming", 9, 6)]
)
def test_coasting_on_a_diagonal_makes_up_the_minimum_without_passing_the_maximum(speed, max_speed, steps):
    assert duel(speed=speed, max_speed=max_speed, facing=45).turn("A").place("A") == (steps, steps, 45)
