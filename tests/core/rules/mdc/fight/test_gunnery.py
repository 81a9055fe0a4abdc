"""Strike rolls, volleys, range and arcs."""

import pytest

from keelwright.rules.mdc.fight.orders import ChangeTarget
from support.mdc import Table, duel, gun, modifiers, refuses, ship


def fired(table, **rolls):
    table.aim("A", "B").script(**rolls).play()
    return table


@pytest.mark.parametrize(
    ("roll", "bonus", "needed", "hit"),
    [(7, 0, 8, 0), (8, 0, 8, 1), (6, 2, 8, 1), (1, 30, 8, 0), (20, -30, 8, 1), (5, 0, 5, 1), (4, 0, 5, 0)],
)
def test_a_strike_must_reach_its_number_unless_it_is_a_natural_1_or_20(roll, bonus, needed, hit):
    fight = fired(duel(gun(strike=bonus), options={"strike_on": needed}), strike=roll).fight
    assert (fight.volleys, fight.hits) == (1, hit)


def test_a_volley_is_one_strike_roll_and_one_damage_roll_times_its_guns():
    table = fired(duel(gun(count=3, damage="2D6x10+5")), strike=10, damage=7)
    assert (table["B"].hull, table.dice.asked[2:]) == (10_000 - 3 * 75, ["strike", "damage"])


@pytest.mark.parametrize(("written", "damage"), [("50", 50), ("1D6-3", 0)])
def test_damage_may_be_fixed_and_is_never_negative(written, damage):
    assert fired(duel(gun(damage=written)), strike=10)["B"].hull == 10_000 - damage


@pytest.mark.parametrize(("doubles", "damage"), [(True, 80), (False, 40)])
def test_a_natural_20_doubles_the_damage_unless_a_house_rule_says_not(doubles, damage):
    table = fired(duel(options={"natural_20_doubles": doubles}), strike=20, damage=4)
    assert table["B"].hull == 10_000 - damage


def test_guns_of_one_system_in_different_arcs_are_one_volley():
    table = duel(gun(arc="2 front, 3 front/left")).aim("A", "B", bank=1)
    assert [each["guns"] for each in fired(table, strike=10).events("strike")] == [5]


def test_targeting_helps_only_against_the_ship_being_tracked():
    table = Table(ship("A", gun(count=2, strike=2), strike=1, targeting=3), [ship(name, at=(5, 0)) for name in "BC"])
    table.free("A", ChangeTarget(table["B"])).aim("A", "B", 1).aim("A", "C", 1).script(strike=[2, 2]).play()
    tracked, other = table.events("strike")
    assert (modifiers(tracked), tracked["total"]) == ({"crew": 1, "weapon": 2, "targeting": 3}, 8)
    assert (modifiers(other), other["total"]) == ({"crew": 1, "weapon": 2}, 5)


def test_a_gun_reaches_its_range_and_no_farther():
    assert fired(duel(at=(12, 16)), strike=10).fight.hits == 1
    refuses(duel(at=(20.01, 0)).aim("A", "B"), "out of range")


@pytest.mark.parametrize(
    ("at", "arc"),
    [((5, 4), "front"), ((4, 5), "left"), ((0, -5), "right"), ((-5, 0), "rear"), ((5, 5), "front"), ((-5, -5), "rear")],
)
def test_a_gun_bears_only_in_its_arc_and_the_lines_between_belong_to_front_and_rear(at, arc):
    others = "/".join({"front", "right", "rear", "left", "top", "bottom"} - {arc})
    table = duel(gun(arc=arc), gun(arc="turret"), gun(arc=others), at=at).aim("A", "B", system=1)
    assert fired(table, strike=[10, 10]).fight.hits == 2
    refuses(table.aim("A", "B", system=2), "out of arc")


def test_ammunition_is_for_the_whole_system_and_the_last_volley_is_short():
    table = duel(gun(count=3, ammo=5)).always(strike=10)
    fired(fired(table)).play(14)
    assert ([each["guns"] for each in table.events("strike")], list(table.gun_seconds("A"))) == ([3, 2], [1])


def test_a_friend_cannot_be_fired_on_or_tracked():
    table = Table([ship("A", gun()), ship("Friend", at=(1, 0))], ship("B"))
    refuses(table.aim("A", "Friend"), "not an enemy")
    refuses(table.free("A", ChangeTarget(table["Friend"])), "not an enemy")
