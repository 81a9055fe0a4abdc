from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from keelwright import limits
from keelwright.engine.fight.roller import ROUNDS_PER_SEED, SeededRoller


def round_of(roller, number, rolls=8):
    roller.begin_round(number)
    return tuple(roller.roll(1, 1000, "test", 0) for _ in range(rolls))


@given(st.integers(-(2**80), 2**80), st.integers(0, 1000), st.integers(1, 1000))
def test_any_seed_rolls_within_the_dice(seed, count, sides):
    assert count <= SeededRoller(seed).roll(count, sides, "test", 0) <= count * sides


def test_a_rounds_dice_do_not_depend_on_the_rounds_before():
    busy = SeededRoller(5)
    round_of(busy, 1, rolls=99)
    assert round_of(busy, 2) == round_of(SeededRoller(5), 2)


def test_no_two_fights_or_rounds_share_dice():
    assert limits.ROUNDS < ROUNDS_PER_SEED
    assert len({round_of(SeededRoller(seed), number) for seed in range(10) for number in (0, 1, 2, 1000)}) == 40


def test_the_first_roll_of_neighbouring_seeds_is_fair():
    faces = Counter(SeededRoller(seed).roll(1, 20, "test", 0) for seed in range(10_000))
    # A fair d20 passes this chi-squared figure once in a thousand tries.
    assert sum((faces[face] - 500) ** 2 / 500 for face in range(1, 21)) < 43.8
