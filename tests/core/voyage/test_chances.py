"""The formulas against every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from keelwright.dice import DieCode
from keelwright.engine.fight.die_codes import DiceCup
from keelwright.engine.fight.jumps import roll_plot
from keelwright.trips.rolling import Faces
from keelwright.voyage.chances import plot_chances, skill_chances, skill_result, skill_results


@pytest.mark.parametrize(
    ("level", "faces", "result"),
    [(2, [3, 5], 5), (3, [6, 6, 2], 7), (4, [6, 6, 6, 6], 9), (0, [6, 3], 3), (0, [6, 6], 6), (0, [1, 6], 1)],
)
def test_a_skill_roll_keeps_the_highest_die(level, faces, result):
    assert skill_result(level, faces) == result


def test_the_means_of_one_to_four_dice():
    means = [sum(result * chance for result, chance in skill_results(level).items()) for level in (1, 2, 3, 4)]
    assert [round(float(mean), 3) for mean in means] == [3.5, 4.5, 5.037, 5.394]


@pytest.mark.parametrize("level", range(6))
def test_skill_chances_agree_with_enumeration(level):
    throws = list(product(range(1, 7), repeat=level or 2))
    results = Counter(
        "fumble" if (set(faces) == {1} if level else 1 in faces) else skill_result(level, faces) for faces in throws
    )
    fumbles = results.pop("fumble")
    for threshold, modifier in product(range(1, 12), (0, -1, -2)):
        successes = sum(ways for result, ways in results.items() if result + modifier >= threshold)
        counts = (successes, len(throws) - successes - fumbles, fumbles)
        assert skill_chances(level, threshold, modifier) == tuple(Fraction(ways, len(throws)) for ways in counts)


def every_throw(dice, wild_die):
    """Five wild sixes beat each difficulty tried, so that one throw stands for all that begin so."""
    wilds = [((), 0)]
    if dice and wild_die != "none":
        dice -= 1
        wilds = [((6,) * sixes + (last,), sixes + 1) for sixes in range(5) for last in range(1, 6)]
        wilds.append(((6,) * 5 + (1,), 5))
    for (wild, rolled), others in product(wilds, product(range(1, 7), repeat=dice)):
        yield [*wild, *others, 3, 4], Fraction(1, 6 ** (rolled + dice))


@pytest.mark.parametrize("wild_die", ["drop-highest", "count-ones", "none"])
@pytest.mark.parametrize("code", ["0D+2", "1D", "2D+1", "3D", "3D-1"])
def test_plot_chances_agree_with_enumerating_the_roll_that_fights_use(code, wild_die):
    code = DieCode.read(code)
    throws = list(every_throw(code.in_pips // 3, wild_die))
    for needed in (0, 1, 5, 10, 11, 15, 22, 31):
        found = [0, 0, 0]
        for faces, chance in throws:
            cup = DiceCup(Faces(faces, None), wild_die != "none", wild_die == "drop-highest")
            _, jumps, mishap = roll_plot(cup, code.in_pips, needed, 0)
            found[1 if mishap else 0 if jumps else 2] += chance
        assert plot_chances(code, needed, wild_die) == tuple(found)


def test_a_thousand_dice_cannot_miss():
    assert plot_chances(DieCode(1000), 60, "drop-highest") == (1, 0, 0)
