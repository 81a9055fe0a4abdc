"""Inertia, starting places and getting away."""

import pytest

from keelwright.engine.fight.base import ESCAPED, PRESENT
from keelwright.exchange.documents import read_encounter
from keelwright.rules import rule_set
from keelwright.rules.mdc.fight.orders import ChangeThrust
from support.mdc import duel, gun, launcher, refuses, ship


def motion(body):
    return pytest.approx((body.x, body.y, body.velocity_x, body.velocity_y))


def test_a_ship_coasts_on_its_course_each_second_whichever_way_it_faces():
    table = duel(a={"placed": {"speed": 15, "course": 0}})
    assert motion(table.wait_for(1)["A"]) == (0, 0, 0, 15)
    assert motion(table.wait_for(4)["A"]) == (0, 3, 0, 15)
    assert motion(table.wait_for(0).melees()["A"]) == (0, 30, 0, 15)


def test_thrust_points_any_way_and_lasts_until_it_is_changed():
    table = duel(a={"placed": {"speed": 10}}).free("A", ChangeThrust(0, -6)).melees(2)
    assert motion(table["A"]) == (20, -12.4, 10, -12)
    assert motion(table.free("A", ChangeThrust(0, 0)).melees()["A"]) == (30, -24.4, 10, -12)


def test_no_ship_passes_its_top_speed_even_at_the_start():
    table = duel(a={"top_speed": 9}, top_speed=9, placed={"speed": 50}).free("A", ChangeThrust(6, 0)).melees(3)
    assert (table["A"].velocity_x, table["B"].velocity_x) == pytest.approx((9, -9))


def test_thrust_is_limited_by_acceleration():
    refuses(duel().free("A", ChangeThrust(5, 5)), "more thrust")


@pytest.mark.parametrize(
    ("weapons", "apart"), [([gun(range=7), gun(range=16), launcher()], 16), ([launcher()], 50), ([], 10)]
)
def test_unplaced_sides_start_at_the_longest_gun_range(weapons, apart):
    encounter = read_encounter({"sides": [{"ships": [{"ship": ship(name, *weapons)["ship"]}]} for name in "AB"]})
    first, second = rule_set("mdc").berths(encounter)
    assert second.x - first.x == pytest.approx(apart)


@pytest.mark.parametrize(
    ("distance", "hunter", "withdrawing", "fate"),
    [
        (21, {}, True, ESCAPED),
        (21, {}, False, PRESENT),
        (19, {}, True, PRESENT),
        (40, {"placed": {"speed": 5}}, True, PRESENT),
        (119, {"top_speed": 30}, True, PRESENT),
        (121, {"top_speed": 30}, True, ESCAPED),
    ],
    ids=["clear", "not leaving", "in range", "being overhauled", "faster hunter", "too long a chase"],
)
def test_a_withdrawing_ship_gets_away_once_it_cannot_be_caught(distance, hunter, withdrawing, fate):
    table = duel(a=hunter, at=(distance, 0)).free("B", ChangeThrust(0, 0, withdrawing))
    assert table.melees()["B"].fate == fate


def test_no_ship_gets_away_with_missiles_after_it():
    table = duel(launcher(ammo=4, speed=30), at=(50, 0)).aim("A", "B").free("B", ChangeThrust(0, 0, True))
    assert (table.melees()["B"].fate, table.script(missile=2).melees()["B"].fate) == (PRESENT, ESCAPED)
