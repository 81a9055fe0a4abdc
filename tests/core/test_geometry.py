import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.geometry import FACE_NAMES, arc_of, facing_of, heading, length


@pytest.mark.parametrize(("facing", "vector"), [(0, (0, 1)), (90, (1, 0)), (180, (0, -1)), (270, (-1, 0))])
def test_a_facing_is_clockwise_from_plus_y(facing, vector):
    assert heading(facing) == pytest.approx(vector)


@given(st.integers(0, 359))
def test_a_heading_is_one_unit_long_and_gives_its_facing_back(facing):
    assert (length(*heading(facing)), facing_of(*heading(facing))) == pytest.approx((1, facing))


@given(st.integers(0, 359))
def test_the_lines_between_arcs_belong_to_the_front_and_the_rear(facing):
    bearings = (-45, 45, 46, 134, 135, 225, 226, 314)
    arcs = [FACE_NAMES[arc_of(*heading(facing), *heading(facing + bearing))] for bearing in bearings]
    assert arcs == ["front", "front", "right", "right", "rear", "rear", "left", "left"]
