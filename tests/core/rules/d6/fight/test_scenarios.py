"""Starting damage, reinforcements, allies and jumps."""

import pytest

from keelwright.engine.fight.base import AWAITED, ESCAPED, PRESENT
from keelwright.exchange.documents import read_design
from keelwright.rules.d6.fight.ship import Grip
from keelwright.rules.d6.fight.tables import HEAVY, LIGHT, NO_EFFECT, SEVERE
from support.d6 import TACTICS, Table, fighter, gun, place, ship, side

RUSHED = {"kind": "jump", "plotting": "rushed", "difficulty": 5}
STORED = {"kind": "jump", "plotting": "stored"}


@pytest.mark.parametrize(
    ("percent", "damage"), [(9, NO_EFFECT), (10, LIGHT), (32, LIGHT), (33, HEAVY), (66, SEVERE), (99, SEVERE)]
)
def test_starting_damage_is_a_level_with_no_roll_on_the_table(percent, damage):
    table = Table(ship("A", placed={"condition": {"damage": percent}}))
    assert (table["A"].worst_damage, table["A"].fate, table.dice.asked) == (damage, PRESENT, [])


def test_a_light_hit_on_a_ship_that_starts_heavily_damaged_is_severe():
    table = Table(ship("A", gun()), ship("B", at=(0, 9), placed={"condition": {"damage": 40}}))
    assert table.fire("A", "B").script(gunnery=30, damage=16, hull=12, table=3).play()["B"].worst_damage == SEVERE


def test_shields_that_are_left_are_dealt_to_the_arcs():
    placed = {"shields": "front/rear", "condition": {"shields": 50}}
    lamed = Table(ship("A", shields="2D+2", placed=placed))["A"]
    assert (lamed.front_shield, lamed.rear_shield, lamed.shield_share()) == (3, 1, 0.5)


def test_a_step_of_crew_is_a_die_and_the_hull_goes_to_the_nearest_pip():
    design = read_design(ship("A")["ship"]).refitted(-1, 110)
    assert [str(each) for each in (design.crew.gunnery, design.crew.perception, design.hull)] == ["3D", "1D", "4D+1"]


def test_a_capital_ship_outweighs_a_flight_of_fighters():
    table = Table(ship("A"), fighter("B"))
    assert table["A"].bulk() == pytest.approx(8 * table["B"].bulk())


@pytest.mark.parametrize("tactics", TACTICS[:-1])
def test_a_reinforcement_neither_fires_nor_is_fired_on_until_it_arrives(tactics):
    late = ship("B", gun(), at=(0, 9), speed="cautious", placed={"arrives": 3})
    table = Table(side(ship("A", gun()), tactics=tactics), side(late, tactics="charge"), automatic=TACTICS).unhurt()
    assert (table.play(2)["B"].fate, place(table["B"]), table.fight.volleys) == (AWAITED, (0, 9, 0), 0)
    assert {each["ship"] for each in table.play().events("attack")} == {"A", "B"}


def test_a_fight_may_open_on_an_empty_map():
    table = Table(ship("A", placed={"arrives": 2}), ship("B", at=(0, 9), placed={"arrives": 3})).play(3)
    assert [(each["ship"], each.round) for each in table.events("arrives")] == [("A", 2), ("B", 3)]


def test_nobody_gets_away_from_an_enemy_that_has_yet_to_arrive():
    table = Table(ship("A", speed="cautious"), ship("B", gun(), at=(0, -90), placed={"arrives": 3}))
    assert [table.order("A", withdrawing=True).play()["A"].fate for _ in range(3)] == [PRESENT, PRESENT, ESCAPED]


def test_the_wait_for_an_enemy_is_no_stalemate():
    table = Table(ship("A", gun()), ship("B", gun(), at=(0, 9), placed={"arrives": 60}), automatic=TACTICS).unhurt()
    assert table.play(62).events("withdraw") == []


def test_allies_spare_each_other_and_share_initiative_while_a_third_side_fights_all():
    sides = [
        side(ship("A", gun()), name="Red"),
        side(ship("B", gun(), at=(1, 0)), name="Pink", alliance="Red"),
        side(ship("C", gun(), at=(0, 15)), name="Blue"),
        side(ship("D", gun(), at=(0, 17)), name="Green"),
    ]
    table = Table(*sides, automatic=TACTICS).unhurt().play()
    attacks = {(each["ship"], each["target"]) for each in table.events("attack")}
    assert [each["side"] for each in table.events("initiative")] == ["Red and Pink", "Blue", "Green"]
    assert {name for name, _ in attacks} == set("ABCD")
    assert ("C", "D") in attacks
    assert not attacks & {("A", "B"), ("B", "A")}


def jumper(goal, tactics="passive", enemy=None, **options):
    leaving = side(ship("A", gun(), hyperdrive={"class": 1}, maneuverability="4D"), goal=goal, tactics=tactics)
    enemies = side(enemy or ship("B", gun(), at=(0, 9)), tactics="passive")
    return Table(leaving, enemies, automatic=TACTICS, **options).unhurt()


@pytest.mark.parametrize("tactics", TACTICS)
def test_every_captain_plots_at_once_and_jumps_when_the_plot_is_done(tactics):
    table = jumper(STORED, tactics).play(5)
    assert (table.last("plot-begun").round, table["A"].fate) == (1, PRESENT)
    assert (table.play()["A"].fate, table.fight.outcome()) == (ESCAPED, 0)


def test_damage_and_ionized_controls_make_the_jump_harder_and_a_bad_miss_starts_it_again():
    table = jumper(STORED).play(5)
    table["A"].worst_damage, table["A"].astrogation_penalty, table["A"].ionized_next = HEAVY, 10, 2
    assert table.play()["A"].fate == PRESENT
    assert "needs 45 (15 +10 heavy damage +10 damaged hyperdrive +10 ionized)" in table.told("plot-rolled")


@pytest.mark.parametrize(("trouble", "value"), [("has_hyperdrive", False), ("controls_dead_until", 9)])
def test_there_is_no_jump_without_a_drive_or_controls(trouble, value):
    table = jumper(STORED).play(5)
    setattr(table["A"], trouble, value)
    assert table.play(2).events("plot-rolled") == []


def test_a_ship_in_a_tractor_beam_jumps_as_soon_as_it_is_free():
    table = jumper(RUSHED, enemy=ship("B", gun(kind="tractor"), at=(0, 20)))
    table["A"].grip = Grip(table["B"], table["B"].banks[0], 1)
    assert table.script(damage=20, hull=10).play()["A"].fate == PRESENT
    assert table.play()["A"].fate == ESCAPED


@pytest.mark.parametrize(("wild_die", "total"), [("none", 9), ("count-ones", 7), ("drop-highest", 3)])
def test_astrogation_follows_the_house_rule_for_the_wild_die(wild_die, total):
    table = jumper(RUSHED, wild_die=wild_die)
    table.dice.usual |= {"wild": lambda *_: 1, "initiative": lambda count, sides, side: count}
    table["A"].blueprint.perception = 30
    assert table.play().last("plot-rolled")["total"] == total
