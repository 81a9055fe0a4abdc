"""Strafing, docking and landing."""

import pytest

from keelwright.engine.fight.base import ESCAPED, IllegalOrder
from keelwright.rules.d20.fight.actions import Attack
from keelwright.rules.d20.fight.pieces import COVERT, DOCKED, FREE, LANDED, STRAFING
from keelwright.rules.d20.fight.stunts import Dock, Land, Strafe
from keelwright.rules.d20.fight.tables import DOCKING, STATIONARY
from support.d20 import Table, ahead, gun, launcher, move, ship


def approach(size="huge", own_size="small"):
    """A's checks are at +10."""
    strafer = ship("A", gun(arc="front"), speed="cruising", size=own_size, maneuver=11)
    weapons = gun("Turbolaser"), gun("Flak", point_defense=True, fire_control=5)
    return Table(strafer, [ship("B", *weapons, at=(0, 3), size=size), ship("C", launcher(), gun(), at=(0, 20))])


def strafing(**keys):
    table = approach(**keys)
    return table.turn("A", ahead(3, Strafe(table["B"])), pilot=[10, 20])


@pytest.mark.parametrize(("size", "dc"), [("colossal", 17), ("gargantuan", 21), ("huge", 23), ("large", 24)])
def test_the_strafing_table(size, dc):
    table = strafing(size=size)
    assert ([event["dc"] for event in table.events("check")], table["A"].hold) == ([10, dc], STRAFING)


def test_only_large_or_bigger_ships_can_be_strafed():
    with pytest.raises(IllegalOrder, match="Large or bigger"):
        strafing(size="medium")


def test_a_stunt_needs_the_same_square():
    table = approach()
    with pytest.raises(IllegalOrder, match="same square"):
        table.turn("A", ahead(2, Strafe(table["B"])))
    assert table.place("A") == (0, 0, 0)


def test_failing_the_approach_is_a_collision():
    table = Table(ship("A", speed="cruising"), ship("B", at=(0, 3), size="huge"))
    table.turn("A", ahead(3, Strafe(table["B"])), pilot=[8, 20, 20], collision=9)
    assert (table["A"].hull, table["B"].hull) == (910, 910)


def test_only_point_defense_fires_at_a_strafing_ship():
    assert strafing().fire("B", None, "A", attack=2).last("attack")["weapon"] == "Flak"
    with pytest.raises(IllegalOrder, match="only point defense"):
        strafing().fire("B", "A")


def test_if_the_second_check_fails_both_fire_as_usual():
    table = approach()
    table.turn("A", ahead(3, Strafe(table["B"])), Attack(), at=["B"], pilot=[10, 12], attack=2)
    assert table.fire("B", "A", attack=2).last("attack")["weapon"] == "Turbolaser"


@pytest.mark.parametrize(
    ("keys", "penalty"), [({}, -5), ({"own_size": "medium"}, None), ({"size": "large"}, None)], ids=str
)
def test_a_small_ship_drops_off_a_huge_ones_sensors_so_fire_control_is_lost(keys, penalty):
    assert strafing(**keys).fire("B", None, "A", attack=2).modifiers().get("off sensors") == penalty


def test_a_strafing_ship_moves_with_its_target_until_its_next_turn():
    table = strafing().turn("B", speed=DOCKING)
    assert table.place("A") == (0, 4, 0)
    assert table.turn("A")["A"].hold == FREE


def covert(table, roll):
    return table.turn("A", ahead(3, Strafe(table["B"])), move(stunt=Dock(table["B"])), pilot=[10, 20, roll])


def test_a_ship_off_sensors_can_dock_at_dc_25_and_disappear_completely():
    assert covert(approach(), 14)["A"].hold == STRAFING
    table = covert(approach().fire("C", "A"), 15)
    assert (table["A"].hold, table.turn("C").last("missile-lost")["dry"]) == (COVERT, False)
    with pytest.raises(IllegalOrder, match="vanished"):
        table.fire("C", None, "A")


def test_a_hidden_ship_can_slip_away_but_shows_itself_by_firing():
    table = covert(approach(), 15)
    for _ in range(4):
        table.turn("A", withdraws=True)
    assert table["A"].fate == ESCAPED
    assert covert(approach(), 15).fire("A", "B", attack=2)["A"].hold == DOCKED


def alongside(speed="docking", size="large"):
    sides = [ship("A", speed=speed), ship("Tender", at=(0, 1))], ship("B", gun(), at=(9, 5))
    return Table(*sides, obstacles=[{"name": "Rock", "at": [0, 1], "size": size}])


@pytest.mark.parametrize(("roll", "hold"), [(11, DOCKED), (10, FREE)])
def test_docking_is_dc_13(roll, hold):
    table = alongside()
    assert table.turn("A", ahead(1, Dock(table["Tender"])), pilot=roll)["A"].hold == hold


def test_a_docked_ship_is_carried_until_it_casts_off():
    table = alongside()
    table.turn("A", ahead(1, Dock(table["Tender"])), pilot=11).turn("Tender", ahead(2), speed=DOCKING)
    assert (table.place("A"), table["A"].speed) == ((0, 3, 0), STATIONARY)
    with pytest.raises(IllegalOrder, match="already moving with"):
        table.turn("Tender", move(stunt=Dock(table["A"])))
    assert table.turn("A", speed=DOCKING)["A"].hold == FREE


@pytest.mark.parametrize(("stunt", "host"), [(Dock, "Tender"), (Land, "Rock")])
def test_docking_and_landing_need_docking_speed(stunt, host):
    table = alongside("cruising")
    with pytest.raises(IllegalOrder, match="docking speed"):
        table.turn("A", ahead(1, stunt(table[host])))


@pytest.mark.parametrize(("size", "dc"), [("medium", 25), ("large", 24), ("colossal", 17)])
def test_landing_is_dc_25_plus_the_sites_size_modifier(size, dc):
    table = alongside(size=size)
    assert table.turn("A", ahead(1, Land(table["Rock"])), pilot=15).last("check")["dc"] == dc


def test_a_landed_ship_has_cover_from_what_it_sits_on():
    table = alongside(size="colossal")
    assert table.turn("A", ahead(1, Land(table["Rock"])), pilot=15)["A"].hold == LANDED
    assert table.fire("B", "A", attack=2).last("attack")["cover"] == 4


def test_a_landing_failed_by_ten_is_a_collision():
    table = alongside(size="colossal")
    assert table.turn("A", ahead(1, Land(table["Rock"])), pilot=[5, 20], collision=6)["A"].hull == 940
