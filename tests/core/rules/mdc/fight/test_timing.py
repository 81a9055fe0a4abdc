"""Firing rows, the opening phase and initiative."""

import pytest

from keelwright.rules.mdc.fight.orders import SwitchEcm
from keelwright.rules.mdc.model.timing import standard_row
from support.mdc import Table, duel, gun, refuses, ship

ROWS = {
    1: [8],
    2: [4, 12],
    3: [4, 8, 12],
    4: [3, 6, 10, 13],
    5: [2, 5, 8, 11, 14],
    6: [1, 4, 7, 9, 12, 15],
    7: [1, 3, 6, 8, 10, 13, 15],
    15: list(range(1, 16)),
}


@pytest.mark.parametrize(("uses", "seconds"), ROWS.items())
def test_guns_and_actions_come_up_on_their_row(uses, seconds):
    table = duel(gun(rate=uses), a={"combat_actions": uses}).melees()
    assert (list(table.gun_seconds("A")), table.action_seconds("A")) == (seconds, [0, *seconds])


@pytest.mark.parametrize("uses", range(16))
def test_every_row_has_a_different_second_for_each_use(uses):
    assert len(set(standard_row(uses)) & set(range(1, 16))) == uses


def test_guns_fired_early_follow_the_row_below_for_that_melee_only():
    table = duel(gun(count=5, rate=3)).aim("A", "B", 2).script(strike=2).melees(2)
    assert table.gun_seconds("A") == {4: 5, 8: 3, 12: 5}
    assert table.gun_seconds("A", melee=2) == {4: 5, 8: 5, 12: 5}


def test_a_gun_with_one_shot_that_fires_early_is_done_for_the_melee():
    assert duel(gun(rate=1)).aim("A", "B").script(strike=2).melees().gun_seconds("A") == {}


def test_an_action_taken_early_moves_the_rest_to_the_row_below():
    table = duel().act("A", SwitchEcm(True)).melees(2)
    assert (table.action_seconds("A"), table.action_seconds("A", melee=2)) == ([0, *ROWS[3]], [0, *ROWS[4]])


def test_a_shot_not_taken_is_lost():
    table = duel(gun(rate=4), gun("Other")).wait_for(4)
    refuses(table.aim("A", "B"), "not due")


def test_no_gun_fires_twice_in_a_second():
    refuses(duel(gun(count=3)).aim("A", "B", 2).aim("A", "B", 2), "not due")


def test_a_slow_gun_is_ready_until_fired_and_then_in_the_third_melee_after():
    table = duel(gun(count=2, rate="1/3")).melees().wait_for(8)
    table.aim("A", "B", 1).script(strike=2).wait_for(0).melees(3)
    assert [table.gun_seconds("A", melee)[8] for melee in range(1, 6)] == [2, 2, 1, 1, 2]


def test_a_house_rule_replaces_a_row_for_guns_actions_and_early_fire():
    options = {"firing_rows": "2: 5, 11"}
    table = duel(gun(rate=3), a={"combat_actions": 2}, weapons=[gun(rate=2)], options=options)
    table.aim("A", "B").script(strike=2).melees()
    assert list(table.gun_seconds("A")) == list(table.gun_seconds("B")) == table.action_seconds("A")[1:] == [5, 11]


def order(table):
    return "".join(each.name for each in table.fight.ships)


def test_initiative_is_one_roll_a_ship_each_melee_with_its_bonus():
    table = duel(gun(), gun("Ion"), initiative=3).script(initiative=[12, 10, 12, 8])
    assert (order(table.melees()), order(table.melees())) == ("BA", "AB")
    assert table.dice.asked == ["initiative"] * 4


def test_only_the_ships_that_tie_roll_off():
    table = Table(ship("A"), ship("B"), ship("C")).script(initiative=[9, 9, 10, 7, 7, 1, 20]).melees()
    assert (order(table), table.dice.unused) == ("CBA", {})


def test_a_ship_disabled_earlier_in_the_second_does_not_fire():
    table = duel(weapons=[gun()], hull=10).aim("A", "B").aim("B", "A").script(strike=10)
    table.play()
    assert [each["ship"] for each in table.events("strike")] == ["A"]


def test_a_fleet_is_ordered_by_its_totals_with_ties_rolled_off():
    table = Table([ship(str(number), initiative=-9) for number in range(14)], ship("B"))
    table.script(initiative=[*range(1, 15), 2, 1, 20]).play()
    assert [each.name for each in table.fight.ships] == ["13", "12", "11", "B", *map(str, range(10, -1, -1))]
