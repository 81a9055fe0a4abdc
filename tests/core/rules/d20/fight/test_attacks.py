"""Attack rolls, range, arcs, stances, cover and the point-blank cap."""

import pytest

from keelwright.engine.fight.base import IllegalOrder
from keelwright.rules.d20.fight.actions import Attack, Shot
from keelwright.rules.d20.fight.duties import AngleShields
from keelwright.rules.d20.fight.tables import DEFENSIVE, FULL_DEFENSE
from support.d20 import Table, ahead, gun, ship


def range_at(at, weapon=None, obstacles=(), **target):
    """The target is cruising, so its Defense is 20."""
    return Table(ship("A", weapon or gun()), ship("B", at=at, speed="cruising", **target), obstacles=obstacles)


@pytest.mark.parametrize(
    ("at", "modifier"),
    [((1, 1), 0), ((0, 2), -2), ((0, 5), -2), ((4, 4), -4), ((0, 10), -4), ((0, 11), -6), ((0, 20), -6)],
)
def test_the_range_table(at, modifier):
    assert range_at(at).fire("A", "B", attack=2).modifiers().get("range", 0) == modifier


def test_a_weapons_own_row_replaces_the_table():
    assert range_at((0, 1), gun(range="-6/-4/-2/+0")).fire("A", "B", attack=2).modifiers() == {"range": -6}


@pytest.mark.parametrize(
    ("at", "weapon", "reason"),
    [
        ((0, 21), gun(), "out of range"),
        ((0, 6), gun(range="+0/+0/-/-"), "out of range"),
        ((0, 2), gun(point_defense=True), "out of range"),
        ((3, 2), gun(arc="front"), "arc"),
        ((0, 0), gun(arc="left"), "arc"),
    ],
)
def test_shots_that_are_refused(at, weapon, reason):
    with pytest.raises(IllegalOrder, match=reason):
        range_at(at, weapon).fire("A", "B")


def test_a_ship_cannot_fire_at_a_friend():
    with pytest.raises(IllegalOrder, match="not an enemy"):
        Table([ship("A", gun()), ship("Friend")], ship("B")).fire("A", "Friend")


@pytest.mark.parametrize(
    ("fire_control", "roll", "hit"),
    [(5, 15, True), (5, 14, False), (30, 1, False)],
    ids=["meets", "short", "natural 1"],
)
def test_an_attack_must_meet_defense(fire_control, roll, hit):
    assert range_at((0, 1), gun(fire_control=fire_control)).fire("A", "B", attack=roll).last("attack")["hit"] is hit


@pytest.mark.parametrize(("second_roll", "hull"), [(15, 910), (14, 960)])
def test_a_natural_20_doubles_the_damage_before_dr_if_a_second_roll_hits(second_roll, hull):
    table = range_at((0, 1), gun(fire_control=5), dr=10).fire("A", "B", attack=20, confirm=second_roll, damage=5)
    assert (table["B"].hull, table.fight.volleys) == (hull, 1)


def test_a_natural_20_hits_anything():
    assert range_at((0, 1), armor=50).fire("A", "B", attack=20, confirm=2)["B"].hull == 990


def test_a_battery_attacks_once_at_plus_one_a_gun_for_one_guns_damage():
    table = range_at((0, 1), gun(count=5, mount="battery")).fire("A", "B", "B", attack=16, damage=3)
    assert (table.modifiers(), table["B"].hull, table.fight.volleys) == ({"battery": 4}, 970, 1)


def test_one_shot_fires_several_weapons_and_those_that_it_does_not_need_stay_ready():
    table = Table(ship("A", gun(count=4)), [ship("B", at=(0, 1), hull=20), ship("C", at=(0, 1))])
    table.fire("A", Shot(table["B"], 4), Shot(table["C"], 2), attack=[20] * 4, confirm=[2] * 4)
    assert [event["target"] for event in table.events("attack")] == ["B", "B", "C", "C"]


@pytest.mark.parametrize(("weapon", "weapons"), [(gun(count=2), 3), (gun(count=2, ammo=1), 2), (gun(), 0)])
def test_a_shot_cannot_use_weapons_that_are_not_ready(weapon, weapons):
    table = Table(ship("A", weapon), ship("B", at=(0, 1)))
    with pytest.raises(IllegalOrder, match="weapons ready"):
        table.fire("A", Shot(table["B"], weapons))
    assert table.fight.volleys == 0


def test_a_shot_stops_at_the_point_blank_cap():
    table = Table(ship("A", gun(count=8), size="huge"), ship("B", at=(0, 1)))
    assert table.fire("A", Shot(table["B"], 8), attack=[2, 2]).fight.volleys == 2


def test_limited_ammunition_runs_out():
    table = range_at((0, 1), gun(count=3, ammo=2)).fire("A", "B", "B", "B", attack=[2, 2])
    assert (table.fight.volleys, table["A"].ammo) == (2, [0])


def test_point_defense_has_no_size_modifier_and_covers_its_own_square():
    guns = gun(point_defense=True, arc="left", fire_control=3)
    table = Table(ship("A", guns, size="colossal"), ship("B")).fire("A", "B", attack=2)
    assert table.modifiers() == {"fire control": 3}


@pytest.mark.parametrize(
    ("guns", "size", "cap"), [(23, "medium", 5), (23, "small", 5), (23, "tiny", 2), (23, "fine", 2), (3, "small", 1)]
)
def test_a_capital_ship_turns_only_some_weapons_on_a_small_ship_at_point_blank(guns, size, cap):
    capital = ship("A", gun(point_defense=True), gun(count=guns - 1), size="huge")
    table = Table(capital, [ship(name, at=(0, 1), size=size) for name in "BC"]).roll_usually(attack=2)
    for _round in range(2):
        table.fire("A", *["B"] * cap, *["C"] * cap)
    assert table.fight.volleys == 4 * cap
    with pytest.raises(IllegalOrder, match="point blank"):
        table.fire("A", *["B"] * (cap + 1))


@pytest.mark.parametrize(("attacker", "size", "y"), [("huge", "large", 1), ("huge", "tiny", 2), ("large", "tiny", 1)])
def test_where_the_point_blank_cap_does_not_apply(attacker, size, y):
    table = Table(ship("A", gun(count=8), size=attacker), ship("B", at=(0, y), size=size))
    assert table.fire("A", *["B"] * 8, attack=[2] * 8).fight.volleys == 8


@pytest.mark.parametrize(
    ("stance", "ranks", "dodge", "penalty"),
    [(DEFENSIVE, 5, 2, -4), (DEFENSIVE, 6, 3, -4), (FULL_DEFENSE, 5, 4, -8), (FULL_DEFENSE, 6, 6, -8)],
)
def test_flying_defensively_and_full_defense(stance, ranks, dodge, penalty):
    table = Table(ship("A", gun(), speed="docking", pilot_ranks=ranks), ship("B", gun(), at=(0, 1)))
    assert (
        table.turn("A", ahead(1), Attack(), stance=stance, at=["B"], attack=10).last("attack")["total"] == 10 + penalty
    )
    assert table.fire("B", "A", attack=2).modifiers("defense")["dodge"] == dodge


def test_on_full_defense_the_gunners_fire_and_the_pilot_does_not():
    fighter = ship("A", gun("Nose gun", arc="front"), gun("Turret"), size="tiny", speed="docking")
    table = Table(fighter, ship("B", at=(0, 3))).fire("A", "B", "B", stance=FULL_DEFENSE, attack=2)
    assert [event["weapon"] for event in table.events("attack")] == ["Turret"]


@pytest.mark.parametrize("actions", [[ahead(1), ahead(1)], [ahead(2)], [AngleShields(0)]])
def test_full_defense_leaves_one_move_and_nothing_else(actions):
    with pytest.raises(IllegalOrder, match="full defense"):
        Table(ship("A", speed="docking"), ship("B")).turn("A", *actions, stance=FULL_DEFENSE)


@pytest.mark.parametrize(
    ("size", "bonus"),
    [("colossal", 4), ("gargantuan", 4), ("huge", 2), ("large", 2), ("medium", 1), ("small", 1), ("tiny", 0)],
)
def test_the_cover_table(size, bonus):
    table = range_at((0, 4), obstacles=[{"at": [0, 2], "size": size}])
    assert table.fire("A", "B", attack=2).last("attack")["defense"] == 20 + bonus


def test_only_the_largest_cover_counts_and_a_ship_gives_it_too():
    sides = ship("A", gun()), [ship("B", at=(6, 3)), ship("Screen", at=(4, 2), size="huge")]
    table = Table(*sides, obstacles=[{"at": [2, 1], "size": "small"}])
    assert table.fire("A", "B", attack=2).last("attack")["cover"] == 2


@pytest.mark.parametrize(
    ("at", "cover"), [((0, 0), 0), ((1, 2), 0), ((2, 4), 0), ((2, 1), 0), ((0, 1), 2), ((1, 1), 2)]
)
def test_cover_is_strictly_between_and_both_squares_count_where_the_line_splits_them(at, cover):
    table = range_at((1, 2), obstacles=[{"at": list(at)}])
    assert table.fire("A", "B", attack=2).last("attack")["cover"] == cover


@pytest.mark.parametrize(("at", "penalty"), [((1, 6), -4), ((0, 5), -4), ((2, 5), None)])
def test_firing_into_a_dogfight(at, penalty):
    table = Table([ship("A", gun()), ship("Friend", at=at)], [ship("B", at=(0, 5)), ship("C", at=(1, 5))])
    assert table.fire("A", "B", attack=2).modifiers().get("dogfight") == penalty
