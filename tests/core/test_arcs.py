import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.arcs import TURRET, Arcs, GunGroup

faces = st.frozensets(st.sampled_from(sorted(TURRET)), min_size=1)
shared_out = st.lists(st.builds(GunGroup, st.integers(1, 50), faces), min_size=1, max_size=5).map(tuple).map(Arcs)


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("Forward", "front"),
        ("3 front, 1 left", "3 front, 1 left"),
        ("2 bow; 1 port and 1 starboard", "2 front, 1 left, 1 right"),
        ("left and front", "front/left"),
        ("front, aft", "front/rear"),
        (["dorsal", "ventral"], "top/bottom"),
        ("4 turrets", "4 turret"),
    ],
)
def test_arcs_are_read_as_players_write_them(written, printed):
    assert str(Arcs.read(written)) == printed


@pytest.mark.parametrize("written", ["", "up", "3", "0 front", "front 3", "3 front, 1 lfet", "3 front, left"])
def test_what_is_not_arcs_is_refused_with_an_example(written):
    with pytest.raises(ValueError, match="3 front, 1 left"):
        Arcs.read(written)


def test_with_no_numbers_every_gun_covers_every_arc():
    assert [(group.guns, group.name) for group in Arcs.read("front, left").of(6)] == [(6, "front/left")]


def test_more_guns_keep_the_spread_and_the_first_arc_takes_the_odd_one():
    assert str(Arcs.read("2 front, 1 left, 1 right").scaled_to(9)) == "5 front, 2 left, 2 right"


@given(shared_out)
def test_arcs_are_read_back_as_they_are_printed(arcs):
    assert Arcs.read(str(arcs)) == arcs


@given(shared_out, st.integers(1, 10_000))
def test_scaling_loses_no_gun_and_leaves_no_empty_arc(arcs, guns):
    scaled = arcs.scaled_to(guns)
    assert scaled.guns == guns
    assert all(group.guns > 0 for group in scaled.groups)
