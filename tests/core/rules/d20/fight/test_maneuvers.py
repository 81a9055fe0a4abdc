"""Simple maneuvers, attack runs, ramming, collisions and losing control."""

from itertools import product

import pytest

from keelwright.engine.fight.base import IllegalOrder
from keelwright.geometry import arc_of, heading
from keelwright.rules.d20.fight.actions import Attack, AttackRun, Ram
from keelwright.rules.d20.fight.grid import along_line, arc_toward, distance
from keelwright.rules.d20.fight.routes import FORWARD, LOOP, REVERSE, SIDE_SLIP, SLIP, TURN, TURN_ABOUT, Route
from keelwright.rules.d20.fight.stunts import QuickTurn
from keelwright.rules.d20.fight.tables import CRUISING, DOCKING, STATIONARY
from support.d20 import Table, ahead, gun, move, ship


def alone(speed="attack", obstacles=(), **keys):
    return Table(ship("A", speed=speed, **keys), ship("B", at=(50, 50)), obstacles=obstacles)


@pytest.mark.parametrize(
    ("facing", "maneuvers", "cost", "at", "ends_facing"),
    [
        (0, [FORWARD] * 5, 5, [0, 5], 0),
        (45, [FORWARD] * 2, 3, [2, 2], 45),
        (225, [FORWARD] * 5, 7, [-5, -5], 225),
        (0, [SLIP], 3, [1, 1], 0),
        (90, [-SLIP], 3, [1, 1], 90),
        (0, [-SIDE_SLIP], 5, [-2, 1], 0),
        (0, [FORWARD, TURN], 2, [0, 1], 45),
        (0, [FORWARD, -TURN, FORWARD, -TURN], 4, [-1, 2], 270),
        (0, [TURN_ABOUT], 8, [3, 1], 180),
        (90, [LOOP], 16, [-1, 0], 90),
    ],
)
def test_what_each_maneuver_costs_and_where_it_ends(facing, maneuvers, cost, at, ends_facing):
    moved = alone(facing=facing).turn("A", move(*maneuvers)).last("move")
    assert (moved["squares"], moved["at"], moved["facing"]) == (cost, at, ends_facing)


def test_diagonals_are_counted_across_both_moves_of_a_turn():
    table = alone(facing=45).turn("A", ahead(3), ahead(1))
    assert [event["squares"] for event in table.events("move")] == [4, 2]


def test_a_route_longer_than_one_move_takes_both():
    with pytest.raises(IllegalOrder, match="not enough movement"):
        alone().turn("A", Attack(), move(LOOP))


@pytest.mark.parametrize("maneuvers", [[TURN], [FORWARD, TURN, TURN]])
def test_a_ship_must_move_forward_before_each_turn(maneuvers):
    with pytest.raises(IllegalOrder, match="forward before each turn"):
        alone().turn("A", move(*maneuvers))


def test_a_ship_reverses_only_at_docking_speed():
    assert alone("docking").turn("A", move(REVERSE)).place("A") == (0, -1, 0)
    with pytest.raises(IllegalOrder, match="only at docking speed"):
        alone("cruising").turn("A", move(REVERSE))


def test_a_straight_line_never_goes_farther_than_its_movement_nor_falls_two_short():
    lines = [(x, y) for x in range(-7, 8) for y in range(-7, 8) if x or y]
    assert all(0 <= squares - distance(*along_line(x, y, squares)) <= 1 for x, y in lines for squares in range(12))


@pytest.mark.parametrize(("eighths", "dc"), [(1, 5), (-2, 10), (3, 15), (4, 20)])
def test_quick_turns(eighths, dc):
    # Maneuver +2 and attack speed −2 leave the bare roll.
    made = alone().turn("A", ahead(4, QuickTurn(eighths)), pilot=dc)
    assert made.place("A") == (0, 4, eighths * 45 % 360)
    assert alone().turn("A", ahead(4, QuickTurn(eighths)), pilot=dc - 1).place("A") == (0, 5, 0)


def test_a_quick_turn_needs_no_move_forward_and_the_ship_flies_on():
    table = alone().turn("A", move(stunt=QuickTurn(2, Route([FORWARD] * 6))), pilot=10)
    assert table.place("A") == (6, 0, 90)


def test_failing_a_stunt_by_ten_calls_for_a_control_check():
    spin = move(stunt=QuickTurn(4))
    assert len(alone().turn("A", spin, pilot=11).events("check")) == 1
    assert alone().turn("A", spin, pilot=[10, 15]).place("A") == (0, 5, 0)


def test_a_ship_out_of_control_moves_one_square_stops_and_faces_anywhere():
    table = alone().turn("A", move(stunt=QuickTurn(4)), ahead(8), pilot=[10, 14], facing=3)
    assert (table.place("A"), table["A"].speed, table["A"].hull) == ((0, 1, 90), STATIONARY, 1_000)


def test_failing_control_by_ten_does_damage_by_speed():
    table = alone().turn("A", move(stunt=QuickTurn(4)), pilot=[10, 5], facing=1, damage=7)
    assert table["A"].hull == 1_000 - 7 * 4


def test_a_ship_that_tumbles_into_an_obstacle_collides_with_it():
    table = alone(obstacles=[{"at": [0, 1]}])
    assert table.turn("A", move(stunt=QuickTurn(4)), pilot=[10, 14], facing=1, collision=12)["A"].hull == 880


def test_an_attack_run_gives_two_to_hit_and_costs_two_defense_until_the_next_turn():
    table = Table(ship("A", gun(), speed="cruising"), ship("B", gun(), at=(3, 6)))
    table.turn("A", AttackRun(table["B"], 4), at=["B"], attack=2)
    assert (table.place("A"), table.modifiers()["attack run"]) == ((2, 3, 0), 2)
    assert table.fire("B", "A", attack=2).last("attack")["defense"] == 18
    assert table.turn("A").fire("B", "A", attack=2).last("attack")["defense"] == 20


@pytest.mark.parametrize(("at", "squares", "reason"), [((5, 0), 2, "not ahead"), ((0, 9), 5, "one move")])
def test_an_attack_run_is_one_move_at_a_target_ahead(at, squares, reason):
    table = Table(ship("A", speed="cruising"), ship("B", at=at))
    with pytest.raises(IllegalOrder, match=reason):
        table.turn("A", AttackRun(table["B"], squares))


def ramming(facing=90, **options):
    return Table(
        ship("A", speed="attack"), ship("B", at=(0, 3), facing=facing, speed="cruising", size="huge"), **options
    )


def test_a_ram_is_at_plus_two_and_ignores_armor_and_a_miss_flies_on():
    table = ramming()
    table.turn("A", Ram(table["B"]), attack=7)
    assert (table.modifiers("ram"), table.last("ram")["defense"]) == ({"ram": 2, "speed": -2}, 8)
    assert table.place("A") == (0, 8, 0)


@pytest.mark.parametrize(("facing", "damage"), [(90, 200), (180, 400), (0, 100)], ids=["side", "head-on", "behind"])
def test_a_collision_hurts_both_slows_both_and_tests_their_control(facing, damage):
    table = ramming(facing)
    table.turn("A", Ram(table["B"]), attack=8, collision=20, pilot=[20, 20])
    # Four dice from the Medium ship, and d8s from its attack speed.
    assert table.last("damage")["dice"] == "4D8x10"
    assert [(table[name].hull, table[name].speed) for name in "AB"] == [
        (1_000 - damage, DOCKING),
        (1_000 - damage, STATIONARY),
    ]
    assert table.place("A") == (0, 3, 0)


def test_the_collision_multiplier_is_a_house_rule():
    table = ramming(collision_multiplier=1)
    assert table.turn("A", Ram(table["B"]), attack=8, collision=20, pilot=[20, 20])["B"].hull == 980


def test_a_ram_must_reach_its_target_in_one_move():
    table = Table(ship("A", speed="cruising"), ship("B", at=(0, 5)))
    with pytest.raises(IllegalOrder, match="not enough movement"):
        table.turn("A", Ram(table["B"]), speed=CRUISING)


@pytest.mark.parametrize("facing", range(8))
def test_arcs_on_the_grid_are_those_of_the_map(facing):
    for x, y in product(range(-4, 5), repeat=2):
        assert arc_toward(facing, x, y) == arc_of(*heading(45.0 * facing), float(x), float(y))
