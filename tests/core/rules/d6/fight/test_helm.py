"""Speeds, maneuvers, thrusters and the z-axis."""

import pytest

from keelwright.engine.fight.base import IllegalOrder
from keelwright.geometry import FRONT, LEFT, REAR, RIGHT
from keelwright.rules.d6.fight.orders import Move, Thrusters
from keelwright.rules.d6.fight.tables import BOOTLEGGER, GENTLE_TURN, ROTATION, SHARP_TURN, SLIDE, STOP, STRAIGHT
from keelwright.rules.d6.model.terms import LEVELS
from support.d6 import Table, gun, modifiers, place, ship


def flown(move, speed="cruising", terrain="very-easy", **declared):
    return Table(ship("A", speed=speed), terrain=terrain, usual=6).order("A", move=move, **declared).play()


@pytest.mark.parametrize(("speed", "units"), [("cautious", 4), ("cruising", 7), ("high", 14), ("all-out", 28)])
def test_space_7_moves_4_7_14_or_28(speed, units):
    assert place(Table(ship("A", speed=speed, space=7), usual=6).play()["A"]) == (0, units, 0)


@pytest.mark.parametrize(
    ("speed", "needed"),
    [
        ("cautious", [None, None, None, 15, 20, 25]),
        ("cruising", [None, None, None, 20, 25, 35]),
        ("high", [5, 10, 15, 25, 35, 45]),
        ("all-out", [10, 15, 20, 35, 45, 55]),
    ],
)
def test_the_roll_to_hold_a_course_in_each_terrain(speed, needed):
    tables = [Table(ship("A", speed=speed, maneuverability="9D"), terrain=each, usual=6).play() for each in LEVELS]
    assert [table.last("helm-roll")["needed"] if table.events("helm-roll") else None for table in tables] == needed


def test_house_rules_change_the_numbers():
    table = Table(ship("A", speed="high"), terrain="heroic", usual=6, levels=[3, 6, 9, 12, 15, 18], beyond_heroic=4)
    assert table.play().last("helm-roll")["needed"] == 22


def test_meeting_the_number_is_enough():
    table = Table(ship("A", speed="high"), terrain="easy").script(helm=10).play()
    assert modifiers(table.last("helm-roll")) == {"piloting": "+4D", "maneuverability": "+2D"}
    assert table.events("slip") == []


def test_a_diagonal_unit_of_a_slide_counts_as_one_and_a_half():
    assert place(flown(Move(SLIDE, 6, 45))["A"]) == (4, 4, 0)


def test_a_turn_follows_an_arc_as_long_as_the_move():
    table = flown(Move(SHARP_TURN, 6, -90))
    assert place(table["A"]) == (-3.8, 3.8, 270)
    assert table.told("helm") == "A: “Ahead two-thirds, hard to port, 90°”, 6 units."


def test_a_bootlegger_covers_half_the_distance_and_full_speed_comes_back():
    table = flown(Move(BOOTLEGGER, 3, 180))
    assert place(table["A"]) == (1.9, 0, 180)
    assert place(table.play()["A"]) == (1.9, -6, 180)


def test_a_rotation_goes_straight_on_and_ends_at_a_dead_stop_with_no_roll_to_slow():
    table = flown(Move(ROTATION, 12, 135), "high")
    assert (place(table["A"]), table["A"].speed) == ((0, 12, 135), STOP)
    assert "acceleration" not in table.dice.asked


def test_a_rotation_is_two_levels_at_cautious_speed_and_free_at_a_stop():
    assert flown(Move(ROTATION, 3, 90), "cautious", "easy", maneuvers=True).last("helm-roll")["needed"] == 20
    still = flown(Move(ROTATION, 0, 90), "stop", "heroic")
    assert (place(still["A"]), still.events("helm-roll")) == ((0, 0, 90), [])


def test_a_maneuver_is_the_move_so_it_is_allowed_at_all_out():
    assert flown(Move(GENTLE_TURN, 24, 45), "all-out").last("helm-roll")["needed"] == 15


@pytest.mark.parametrize(("arc", "end"), [(FRONT, (0, 2)), (RIGHT, (2, 0)), (REAR, (0, -2)), (LEFT, (-2, 0))])
def test_thrusters_move_a_unit_for_each_whole_die_in_any_direction(arc, end):
    table = Table(ship("A", maneuverability="2D+2")).order("A", move=Thrusters(arc, 2)).play()
    assert place(table["A"]) == (*end, 0)
    with pytest.raises(IllegalOrder, match="farther"):
        table.order("A", move=Thrusters(arc, 2.5)).play()


def test_thrusters_last_five_rounds_in_a_row():
    table = Table(ship("A"))
    for units in [1] * 5 + [0] + [1] * 5:
        table.order("A", move=Thrusters(FRONT, units)).play()
    with pytest.raises(IllegalOrder, match="rest"):
        table.order("A", move=Thrusters(FRONT, 1)).play()


@pytest.mark.parametrize(
    ("speed", "move", "reason"),
    [
        ("cruising", Move(STRAIGHT, 6.5), "too short or too long"),
        ("cruising", Move(STRAIGHT, 2.5), "too short or too long"),
        ("cruising", Move(BOOTLEGGER, 4, 120), "too short or too long"),
        ("cruising", Move(ROTATION, 5, 120), "too short or too long"),
        ("cruising", Move(STRAIGHT, 6, 5), "too wide"),
        ("cruising", Move(SLIDE, 6, 46), "too wide"),
        ("cruising", Move(GENTLE_TURN, 6, -46), "too wide"),
        ("cruising", Move(SHARP_TURN, 6, 91), "too wide"),
        ("cruising", Move(STRAIGHT, 6, 0, 1), "cannot climb"),
        ("cruising", Thrusters(FRONT, 1), "main drives"),
        ("stop", Move(SLIDE, 0, 10), "at a stop"),
        ("cautious", Move(BOOTLEGGER, 1, 170), "no action was declared"),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(speed, move, reason):
    with pytest.raises(IllegalOrder, match=reason):
        flown(move, speed)


def test_a_ship_placed_above_the_plane_has_its_bonus_until_the_target_climbs_too():
    above = ship("A", gun(), placed={"z_advantage": "1D+1"})
    table = Table(ship("B", at=(0, 5), speed="cautious"), above, usual=1).fire("A", "B").play()
    assert modifiers(table.last("attack"))["z-axis advantage"] == "+1D+1"
    table.fire("A", "B").order("B", move=Move(SLIDE, 3, 0, 1)).play()
    assert "z-axis advantage" not in modifiers(table.last("attack"))


def test_a_dive_out_of_the_plane_earns_the_bonus_that_the_gm_set():
    table = Table(ship("A", gun(), speed="cautious"), ship("B", at=(0, 9)), usual=1, z_bonus="+2")
    table.order("A", move=Move(GENTLE_TURN, 3, 0, -1), fire=[[table.shot("A", "B")]]).play()
    assert modifiers(table.last("attack"))["z-axis advantage"] == "+2"
