import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.dice import Dice, DieCode


@pytest.mark.parametrize(
    ("written", "dice"),
    [
        ("2D6x100", Dice(2, 6, 100)),
        ("2d6 × 100", Dice(2, 6, 100)),
        ("1D4*1,000", Dice(1, 4, 1000)),
        ("1D4 x 10 000", Dice(1, 4, 10_000)),
        ("d20", Dice(1, 20)),
        ("D%", Dice(1, 100)),
        ("4D6 − 2", Dice(4, 6, 1, -2)),
        ("2D6x10+50", Dice(2, 6, 10, 50)),
        (50, Dice(0, 1, 1, 50)),
        ("1,000D6", Dice(1000, 6)),
    ],
)
def test_dice_are_read_as_players_write_them(written, dice):
    assert Dice.read(written) == dice


@pytest.mark.parametrize("written", ["", "D", "2D", "0D6", "2D0", "2D6x0", "2D6+1x10", "2 6D6", "-5", 2.5, True])
def test_what_is_not_dice_is_refused_with_an_example(written):
    with pytest.raises(ValueError, match="such as 2D6x100"):
        Dice.read(written)


@pytest.mark.parametrize(
    ("kind", "written", "limit"),
    [
        (Dice, "1001D6", "1,000 dice"),
        (Dice, "1D1001", "1,000 sides"),
        (Dice, "2D6x100000000", "1,000,000,000 points"),
        (Dice, "1000000001", "1,000,000,000 points"),
        (DieCode, "1001D", "1,000 dice"),
        (DieCode, "1D+3003", "1,000 dice"),
    ],
)
def test_a_roll_past_a_limit_names_it(kind, written, limit):
    with pytest.raises(ValueError, match=f"limit of {limit}"):
        kind.read(written)


def test_the_multiplier_applies_to_the_dice_and_not_to_the_bonus():
    dice = Dice.read("2D6x10+5")
    assert (dice.mean, dice.most) == (75, 125)


@pytest.mark.parametrize(
    ("written", "code"),
    [("3D+2", (3, 2)), ("4d", (4, 0)), ("4D6", (4, 0)), ("2D - 1", (2, -1)), ("+2", (0, 2)), (0, (0, 0))],
)
def test_die_codes_are_read_as_players_write_them(written, code):
    assert DieCode.read(written) == DieCode(*code)


@pytest.mark.parametrize("written", ["", "3", "D", "3D8", "3D+", "3D+1D"])
def test_what_is_not_a_die_code_is_refused_with_an_example(written):
    with pytest.raises(ValueError, match="such as 4D"):
        DieCode.read(written)


@given(
    st.builds(Dice, st.integers(1, 1000), st.integers(1, 100), st.integers(1, 1000), st.integers(-9999, 9999))
    | st.builds(DieCode, st.integers(0, 1000), st.integers(-5, 5))
)
def test_a_roll_is_read_back_as_it_is_printed(roll):
    assert type(roll).read(str(roll)) == roll
