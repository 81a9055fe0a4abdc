import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.voyage import burns, hyperspace


def test_class_one_is_twice_as_fast_as_class_two():
    assert [hyperspace.trip_time(10, drive_class) for drive_class in (0.5, 1, 2)] == [5, 10, 20]


def test_five_km_a_second_past_jupiter_becomes_twenty_one():
    assert burns.whip(5, burns.PLANETS["jupiter"], "0°") == (2, 21, 13)


@pytest.mark.parametrize(
    ("angle", "success", "failure"), [("15°", 22.05, 13.65), ("30°", 23.1, 14.3), ("45°", 27.3, 16.9)]
)
def test_the_angle_multiplies_the_final_speed(angle, success, failure):
    assert burns.whip(5, 13, angle) == (2, success, failure)


def test_a_ship_faster_than_the_body_slows_down_or_turns_back():
    assert (burns.whip(20, 13, "0°").success, burns.whip(30, 13, "0°").success) == (6, -4)


def test_the_threshold_rounds_any_fraction_up():
    assert [burns.whip(1, speed, "0°").threshold for speed in (0.1, 10, 10.1, 30, 47)] == [1, 1, 2, 3, 5]


def test_the_moon_on_500_points_takes_51253_seconds():
    assert round(burns.coasting_seconds(384_400_000, 500, 1)) == 51_253


@given(st.integers(1, 10**12), st.integers(1, 10**7), st.sampled_from([1, 0.7, 0.35, 0.1]))
def test_the_points_for_a_deadline_are_the_fewest_that_meet_it(metres, seconds, efficiency):
    points = burns.points_to_arrive(metres, seconds, efficiency)
    assert burns.coasting_seconds(metres, points, efficiency) <= seconds * (1 + 1e-9)
    assert points == 1 or burns.coasting_seconds(metres, points - 1, efficiency) > seconds


def test_a_deadline_met_exactly_costs_no_extra_point():
    assert burns.points_to_arrive(3 * 15 * 7 * 100, 1000, 0.7) == 3
