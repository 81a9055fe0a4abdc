import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.voyage.measures import Distance, Duration, spoken


@pytest.mark.parametrize(
    ("typed", "metres"),
    [
        ("384,400 km", 384_400_000),
        (384400, 384_400_000),
        ("384 400km", 384_400_000),
        ("500 m", 500),
        ("10 Miles", 16_093.44),
        ("1.5 AU", 224_396_806_050),
        ("2.5 million km", 2.5e9),
        ("1e6 mi", 1_609_344_000),
        ("10 mi.", 16_093.44),
    ],
)
def test_distances_are_read_in_any_unit(typed, metres):
    distance = Distance.read(typed)
    assert distance.metres == pytest.approx(metres, rel=1e-12)
    assert Distance.read(str(distance)) == distance


@pytest.mark.parametrize("typed", ["", "far", "-5 km", "5 parsecs", "1,5 km", "nan", "inf"])
def test_a_wrong_distance_is_told_what_would_be_right(typed):
    with pytest.raises(ValueError, match="m, km, miles or AU"):
        Distance.read(typed)


@pytest.mark.parametrize(("kind", "typed"), [(Distance, "1e999 km"), (Duration, "1e999 s"), (Duration, "1001 y")])
def test_too_much_names_the_limit(kind, typed):
    with pytest.raises(ValueError, match="over the limit"):
        kind.read(typed)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("2 d 4 h", 187_200),
        ("2d4h", 187_200),
        ("2 days, 4 hours", 187_200),
        (1.5, 5400),
        ("90 min", 5400),
        ("0", 0),
        ("2 wks and 3 hrs.", 1_220_400),
    ],
)
def test_times_are_read_as_they_are_written(typed, seconds):
    assert Duration.read(typed).seconds == seconds


@pytest.mark.parametrize("typed", ["", "soon", "2 d 4", "-1 h", "3 moons", "2 d and"])
def test_a_wrong_time_is_told_what_would_be_right(typed):
    with pytest.raises(ValueError, match="such as 2 d 4 h"):
        Duration.read(typed)


@given(st.integers(0, 3 * 10**10))
def test_a_typed_time_survives_being_stored(seconds):
    assert Duration.read(str(Duration(seconds))).seconds == seconds


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (187_200, "2 d 4 h"),
        (51_253, "14 h 14 min"),
        (86_399, "1 d"),
        (90, "1 min 30 s"),
        (0.2, "0 s"),
        (4e7, "1 y 98 d"),
    ],
)
def test_a_time_is_told_in_its_two_largest_units(seconds, words):
    assert spoken(seconds) == words
