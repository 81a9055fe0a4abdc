"""DR, shields, hull points and ion damage."""

import pytest

from keelwright.engine.fight.base import DESTROYED, DISABLED, PRESENT, IllegalOrder
from keelwright.geometry import FRONT, LEFT, REAR
from keelwright.rules.d20.fight.actions import Attack
from keelwright.rules.d20.fight.duties import AngleShields, RecoverShields, RepairIon
from keelwright.rules.d20.fight.pieces import ALL_ROUND
from keelwright.rules.d20.fight.stunts import QuickTurn
from keelwright.rules.d20.fight.tables import DOCKING, STATIONARY
from support.d20 import Table, ahead, gun, move, ship


def target(damage, kind="gun", **design):
    """A is astern of B, and hits on a 10."""
    weapon = gun(damage=str(damage), kind=kind, fire_control=20)
    return Table(ship("A", weapon), ship("B", at=(0, 3), **design)).roll_usually(attack=10)


def test_dr_comes_off_once_then_shields_then_hull():
    hit = target(70, dr=20, shields=30).fire("A", "B")["B"]
    assert (hit.shields, hit.hull) == (0, 980)


@pytest.mark.parametrize(("damage", "fate"), [(99, PRESENT), (100, DISABLED), (199, DISABLED), (200, DESTROYED)])
def test_disabled_at_zero_and_destroyed_at_minus_full_hull(damage, fate):
    assert target(damage, hull=100).fire("A", "B")["B"].fate == fate


def test_angled_shields_double_in_one_arc_and_are_halved_when_evened_out():
    table = target(25, shields=40).turn("B", AngleShields(REAR)).fire("A", "B")
    assert (table["B"].shields, table["B"].hull) == (55, 1_000)
    assert table.turn("B", AngleShields(ALL_ROUND))["B"].shields == 27


def test_angled_shields_leave_the_other_arcs_bare():
    hit = target(25, shields=40).turn("B", AngleShields(FRONT)).fire("A", "B")["B"]
    assert (hit.shields, hit.hull) == (80, 975)


def test_shields_are_evened_out_before_they_are_angled_again():
    table = target(0, shields=40).turn("B", AngleShields(FRONT))
    with pytest.raises(IllegalOrder, match="evened out first"):
        table.turn("B", AngleShields(LEFT))
    assert table.turn("B", AngleShields(ALL_ROUND), AngleShields(LEFT))["B"].shields == 80


def test_a_dc_15_check_restores_a_tenth_of_the_shields_up_to_their_full_points():
    table = target(15, shields=100).fire("A", "B")
    assert [table.turn("B", RecoverShields(), repair=roll)["B"].shields for roll in (12, 13, 13)] == [85, 95, 100]
    with pytest.raises(IllegalOrder, match="full"):
        table.turn("B", RecoverShields())


def test_ion_damage_meets_dr_and_shields_costs_no_hull_and_does_nothing_up_to_ten():
    table = target(40, "ion", dr=10, shields=20, speed="attack").fire("A", "B")
    assert (table["B"].ion, table["B"].hull, table["B"].is_ionized) == (10, 1_000, False)
    table.fire("A", "B")
    assert (table["B"].ion, table["B"].is_ionized, table["B"].speed) == (40, True, STATIONARY)


@pytest.mark.parametrize(
    ("ion", "dc"), [(11, 10), (20, 10), (21, 15), (40, 15), (41, 20), (60, 20), (61, 25), (80, 25), (81, 30)]
)
def test_the_ion_repair_table(ion, dc):
    table = target(ion, "ion", crew_quality="ace").fire("A", "B")
    assert table.turn("B", RepairIon(), repair=20).last("check")["dc"] == dc
    assert (table["B"].ion, table["B"].is_ionized) == (0, False)


def test_a_failed_repair_leaves_the_ship_ionized():
    assert target(30, "ion").fire("A", "B").turn("B", RepairIon(), repair=12)["B"].is_ionized


@pytest.mark.parametrize(
    ("actions", "speed"), [([Attack()], None), ([ahead(1)], None), ([move(stunt=QuickTurn(1))], None), ([], DOCKING)]
)
def test_an_ionized_ship_cannot_move_fire_or_stunt(actions, speed):
    with pytest.raises(IllegalOrder, match="ionized"):
        target(11, "ion").fire("A", "B").turn("B", *actions, speed=speed)


@pytest.mark.parametrize(("crew", "fate"), [("skilled", DISABLED), ("expert", PRESENT)])
def test_a_ship_whose_crew_cannot_reach_the_dc_is_disabled(crew, fate):
    assert target(61, "ion", crew_quality=crew).fire("A", "B")["B"].fate == fate
