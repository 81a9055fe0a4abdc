"""Attack rolls: range, dodges, scale, combined fire and missiles."""

import pytest

from keelwright.engine.fight.base import IllegalOrder
from keelwright.rules.d6.fight.orders import Move
from keelwright.rules.d6.fight.ship import DODGE, FULL_DODGE
from keelwright.rules.d6.fight.tables import STRAIGHT
from support.d6 import Table, fighter, gun, modifiers, ship


def at_range(distance, weapon=None, attacker=ship, target=ship, usual=1, **keys):
    return Table(attacker("A", weapon or gun()), target("B", at=(0, distance), facing=180, **keys), usual=usual)


@pytest.mark.parametrize(
    ("distance", "needed"), [(1.9, 5), (2, 10), (3, 10), (3.1, 15), (12, 15), (12.1, 20), (25, 20)]
)
def test_the_range_band_sets_the_difficulty(distance, needed):
    assert at_range(distance).fire("A", "B").play().last("attack")["needed"] == needed


@pytest.mark.parametrize(("roll", "hits"), [(14, 0), (15, 1)])
def test_meeting_the_difficulty_hits(roll, hits):
    fight = at_range(10).fire("A", "B").script(gunnery=roll).play().fight
    assert (fight.volleys, fight.hits) == (1, hits)


@pytest.mark.parametrize(("dodge", "needed"), [(DODGE, 8), (FULL_DODGE, 28)])
def test_one_dodge_replaces_the_difficulty_all_round_even_if_worse_and_a_full_dodge_adds(dodge, needed):
    table = at_range(20, gun(count=2), speed="cautious").fire("A", "B", guns=2).order("B", dodge=dodge)
    assert [each["needed"] for each in table.script(dodge=8).play().events("attack")] == [needed, needed]
    assert table.fire("A", "B").play().last("attack")["needed"] == 20


def test_small_at_large_adds_the_difference_to_the_attack_and_the_hull():
    table = at_range(10, attacker=fighter).fire("A", "B").script(gunnery=15).play()
    assert modifiers(table.last("attack"))["scale"] == modifiers(table.last("resist"))["scale"] == "+6D"
    assert "scale" not in modifiers(table.last("damage"))


@pytest.mark.parametrize(("declared", "needed"), [({}, 15 + 9), ({"dodge": DODGE}, 12 + 9)])
def test_large_at_small_adds_it_to_the_dodge_or_difficulty_and_to_the_damage(declared, needed):
    table = at_range(10, target=fighter, speed="cautious", usual=2).fire("A", "B").order("B", **declared)
    table.script(scale=9, gunnery=30, hull=24).play()
    assert (table.last("attack")["needed"], modifiers(table.last("damage"))["scale"]) == (needed, "+6D")


def test_a_weapon_may_have_its_own_scale():
    table = at_range(10, gun(scale="starfighter"), target=fighter).fire("A", "B").play()
    assert table.last("attack")["needed"] == 15


@pytest.mark.parametrize(("face", "shields"), [("front", "+2D"), ("rear", None)])
def test_only_the_dice_in_the_struck_arc_add_to_the_hull(face, shields):
    table = at_range(10, shields="2D", placed={"shields": face}).fire("A", "B").script(gunnery=15, hull=20).play()
    assert modifiers(table.last("resist")).get("shields") == shields


@pytest.mark.parametrize(
    ("guns", "bonus"), [(2, "+2"), (3, "+1D"), (5, "+1D+1"), (6, "+1D+2"), (8, "+2D"), (24, "+3D"), (99, "+4D")]
)
def test_combined_fire_is_one_attack_with_a_bonus_to_hit_and_to_damage(guns, bonus):
    table = at_range(1, gun(count=guns)).fire("A", "B", guns=guns, together=guns).script(hull=24).play()
    assert table.fight.volleys == 1
    assert modifiers(table.last("attack"))["combined fire"] == modifiers(table.last("damage"))["combined fire"] == bonus


def test_seven_guns_in_threes_make_three_attacks():
    table = at_range(20, gun(count=7)).fire("A", "B", guns=7, together=3).play()
    assert [each["guns"] for each in table.events("attack")] == [3, 3, 1]


def test_a_fire_linked_set_attacks_once_with_the_damage_written():
    table = at_range(1, gun(count=4, fire_linked=True)).fire("A", "B").script(hull=24).play()
    assert (table["A"].banks[0].guns, modifiers(table.last("damage"))) == (1, {"damage": "+5D"})


@pytest.mark.parametrize(("units", "penalty"), [(3, 5), (3.9, 5), (4, 10), (5, 15), (6, 20)])
def test_a_missile_is_harder_to_aim_by_the_units_that_the_target_moved(units, penalty):
    table = Table(ship("B", speed="cruising"), ship("A", gun(kind="missile", ammo=2), at=(0, 14)), usual=1)
    table.order("B", move=Move(STRAIGHT, units)).fire("A", "B").play()
    assert (table.last("attack")["needed"], table.last("attack")["ammo"]) == (15 + penalty, 1)


def test_the_arcs_of_a_system_share_its_ammunition():
    table = at_range(20, gun(arc="1 front, 1 turret", ammo=1)).fire("A", "B").play()
    with pytest.raises(IllegalOrder, match="out of ammunition"):
        table.fire("A", "B", bank=1).play()


def test_a_fire_rate_limits_the_shots_in_a_round():
    table = at_range(20, gun(rate=1))
    with pytest.raises(IllegalOrder, match="not ready"):
        table.order("A", fire=[[table.shot("A", "B")]] * 2).play()
    assert table.fight.volleys == 1


@pytest.mark.parametrize(
    ("table", "how", "reason"),
    [
        (lambda: at_range(25.1), {}, "out of range"),
        (lambda: at_range(9, gun(arc="left/rear")), {}, "out of arc"),
        (lambda: at_range(9), {"guns": 2}, "not ready"),
        (lambda: at_range(9, gun(count=2), attacker=fighter), {"guns": 2}, "lone pilot"),
        (lambda: Table([ship("A", gun()), ship("B")]), {}, "not an enemy"),
        (lambda: Table(ship("A", gun(count=2)), ship("B"), combined_fire=False), {"together": 2}, "not in play"),
    ],
)
def test_an_illegal_shot_is_refused_with_its_reason(table, how, reason):
    with pytest.raises(IllegalOrder, match=reason):
        table().fire("A", "B", **how).play()


@pytest.mark.parametrize(
    ("at", "call"),
    [
        ((0, 9), "dead ahead"),
        ((6, 6), "off the starboard quarter"),
        ((-9, 0), "off the port beam"),
        ((6, -6), "aft to starboard"),
        ((0, -9), "dead astern"),
    ],
)
def test_bearings_are_called_as_on_the_bridge(at, call):
    assert call in Table(ship("A", gun()), ship("B", at=at), usual=1).fire("A", "B").play().told("attack")


def test_a_weapon_that_weakens_with_range_rolls_that_bands_damage():
    weapon = gun(damage="7D", damage_medium="6D", damage_long="4D")
    for gap, code in ((1, "7D"), (3, "7D"), (12, "6D"), (13, "4D")):
        table = Table(ship("Ours", weapon, crew={"gunnery": "9D"}), ship("Foe", at=(0, gap), hull="9D")).unhurt()
        assert table.fire("Ours", "Foe").play().last("damage")["code"] == code
