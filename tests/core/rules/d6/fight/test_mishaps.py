"""Failed helm rolls, hard changes of speed and engine strain."""

import pytest

from keelwright.engine.fight.base import IllegalOrder
from keelwright.geometry import FRONT
from keelwright.rules.d6.fight.orders import Move, Thrusters
from keelwright.rules.d6.fight.tables import ALL_OUT, CAUTIOUS, CRUISING, HIGH, LIGHT, SHARP_TURN, STOP
from support.d6 import Table, gun, modifiers, place, ship


def missed_by(points, *others, terrain="moderate", **keys):
    """A sharp turn at high speed, with a shot at B to follow."""
    table = Table([ship("A", gun(), speed="high", **keys), *others], ship("B", at=(0, 20)), terrain=terrain, usual=1)
    needed = {"easy": 20, "moderate": 25, "difficult": 45}[terrain]
    table.order("A", move=Move(SHARP_TURN, 12, 90), fire=[[table.shot("A", "B")]])
    return table.script(helm=needed - points).play()


def test_missing_by_3_costs_1d_this_round():
    table = missed_by(3)
    assert (table["A"].moved, modifiers(table.last("attack"))["failed helm roll"]) == (12, "−1D")
    assert "failed helm roll" not in modifiers(table.script(helm=30).play().last("helm-roll"))


def test_missing_by_4_costs_half_the_move_3d_this_round_and_1d_next():
    table = missed_by(4)
    assert (table["A"].moved, modifiers(table.last("attack"))["failed helm roll"]) == (6, "−3D")
    assert modifiers(table.script(helm=30).play().last("helm-roll"))["failed helm roll"] == "−1D"


def test_missing_by_7_is_a_quarter_move_and_no_control_this_round_or_next():
    table = missed_by(7)
    assert place(table["A"]) == (0, 3, 0)
    table.fire("A", "B").play()
    assert (place(table["A"]), table.events("attack")) == ((0, 15, 0), [])
    assert table.script(helm=30).play().events("attack")


@pytest.mark.parametrize(("points", "code"), [(11, 3), (15, 3), (16, 6), (20, 6), (21, 10)])
def test_missing_by_11_or_more_among_debris_is_a_collision_that_shields_do_not_help(points, code):
    table = missed_by(points, terrain="difficult", shields="2D", hull="12D")
    assert table.events("damage")[0]["code"] == f"{code}D"
    assert modifiers(table.events("resist")[0]) == {"hull": "+12D"}


def test_with_nothing_to_hit_it_is_a_spin():
    table = missed_by(12, terrain="easy")
    assert (len(table.events("spin")), table.events("collision")) == (1, [])


@pytest.mark.parametrize(("facing", "angle"), [(180, {"head-on": "+3D"}), (90, {"from behind or abeam": "−3D"})])
def test_a_collision_with_a_ship_hurts_both(facing, angle):
    table = missed_by(12, ship("Friend", at=(0, 3.5), facing=facing, hull="9D"), terrain="easy", hull="9D")
    rolls = {each["target"]: modifiers(each) for each in table.events("damage")}
    assert rolls["A"] == rolls["Friend"] == {"collision": "+6D", "glancing": "−3D", **angle}


def test_one_speed_a_round_needs_no_roll():
    assert Table(ship("A")).order("A", CAUTIOUS).play().order("A", CRUISING).play()["A"].y == 9


@pytest.mark.parametrize(
    ("start", "end", "needed", "dice"), [("stop", CRUISING, 15, 2), ("high", STOP, 20, 3), ("all-out", STOP, 25, 5)]
)
def test_a_botched_hard_change_rolls_damage_against_the_bare_hull_and_the_speed_changes(start, end, needed, dice):
    table = Table(ship("A", speed=start, shields="2D")).order("A", end)
    table.script(acceleration=needed - 1, damage=10, hull=6, table=4).play()
    assert (table.last("hard-change")["needed"], table.last("damage")["code"]) == (needed, f"{dice}D")
    assert modifiers(table.last("resist")) == {"hull": "+4D"}
    assert (table["A"].speed, table["A"].worst_damage, table["A"].power_fluctuates) == (end, LIGHT, False)


def test_a_hard_change_that_is_made_costs_nothing():
    table = Table(ship("A")).order("A", CRUISING).script(acceleration=15).play()
    assert (table["A"].y, table.events("damage")) == (6, [])


def test_if_the_hull_holds_other_systems_lose_1d_for_a_round():
    table = Table(ship("A", gun()), ship("B", at=(0, 20)), usual=1)
    table.order("A", CRUISING, fire=[[table.shot("A", "B")]]).play()
    assert modifiers(table.last("attack"))["power fluctuations"] == "−1D"
    assert "power fluctuations" not in modifiers(table.fire("A", "B").play().last("attack"))


@pytest.mark.parametrize(("speed", "rounds"), [("high", [10, 20, 30]), ("all-out", [5, 10, 15])])
def test_strain_checks_start_very_easy_and_rise(speed, rounds):
    table = Table(ship("A", speed=speed), usual=6).play(rounds[-1])
    assert [(each.round, each["needed"]) for each in table.events("strain")] == list(
        zip(rounds, [5, 10, 15], strict=True)
    )


def test_the_base_game_checks_all_out_every_ten_minutes():
    table = Table(ship("A", speed="all-out"), usual=6, strain="base-game").play(120)
    assert [each.round for each in table.events("strain")] == [120]


def test_a_round_at_all_out_counts_as_two_at_high_and_cruising_clears_the_count():
    table = Table(ship("A", speed="high"), usual=6).play(9).order("A", CRUISING).play()
    table.order("A", HIGH).play(4).order("A", ALL_OUT).play(3)
    assert [each.round for each in table.events("strain")] == [17]


def test_failing_by_up_to_10_means_cautious_for_twice_as_long():
    table = Table(ship("A", speed="all-out"), usual=6).script(strain=4).play(5)
    assert [table["A"].top_speed(round) for round in (6, 15, 16)] == [CAUTIOUS, CAUTIOUS, ALL_OUT]
    with pytest.raises(IllegalOrder, match="cannot give that speed"):
        table.order("A", CRUISING).play()


def test_failing_by_more_powers_the_ship_down_for_five_rounds_with_only_thrusters():
    table = Table(ship("A", gun(), speed="all-out", shields="2D"), ship("B", gun(), at=(0, 370)), usual=6)
    table.script(strain=[24, 24, 4]).play(15)
    table.order("A", move=Thrusters(FRONT, 2), fire=[[table.shot("A", "B")]]).fire("B", "A").script(damage=5).play()
    assert (table["A"].y, table.events("attack", "A"), modifiers(table.last("resist"))) == (362, [], {"hull": "+4D"})
    assert [table["A"].can_act(round) for round in (20, 21)] == [False, True]
