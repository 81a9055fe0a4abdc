"""The two kinds of roll on a voyage, and their exact chances."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import Literal, NamedTuple

from keelwright.dice import DieCode
from keelwright.voyage.hyperspace import NO_JUMP

WildDie = Literal["drop-highest", "count-ones", "none"]

FUMBLE = 1


class Chances(NamedTuple):
    """For a jump, a failure is a mishap and a fumble finds no course."""

    success: Fraction
    failure: Fraction
    fumble: Fraction


def skill_dice(level: int) -> int:
    return level or 2


def skill_result(level: int, faces: Sequence[int]) -> int:
    """The highest die, +1 for each further 6. Untrained takes the lower of two. A result of 1 is a fumble."""
    return max(faces) + max(0, faces.count(6) - 1) if level else min(faces)


def skill_results(level: int) -> dict[int, Fraction]:
    if not level:
        ways = {lower: (7 - lower) ** 2 - (6 - lower) ** 2 for lower in range(1, 7)}
    else:
        ways = {highest: highest**level - (highest - 1) ** level for highest in range(1, 6)}
        ways |= {5 + sixes: comb(level, sixes) * 5 ** (level - sixes) for sixes in range(1, level + 1)}
    return {result: Fraction(count, 6 ** skill_dice(level)) for result, count in ways.items()}


@lru_cache(maxsize=256)
def skill_chances(level: int, threshold: int, modifier: int) -> Chances:
    results = skill_results(level)
    fumble = results.pop(FUMBLE)
    success = sum((chance for result, chance in results.items() if result + modifier >= threshold), Fraction())
    return Chances(success, 1 - success - fumble, fumble)


@lru_cache(maxsize=256)
def plot_chances(code: DieCode, difficulty: int, wild_die: WildDie) -> Chances:
    rolled = DieCode.of_pips(max(0, code.in_pips))
    misses = _totals_below(rolled.dice, max(0, difficulty - rolled.pips), wild_die)
    no_course = sum(misses[: max(0, len(misses) - NO_JUMP + 1)], Fraction())
    missed = sum(misses, Fraction())
    return Chances(1 - missed, missed - no_course, no_course)


def _totals_below(dice: int, limit: int, wild_die: WildDie) -> list[Fraction]:
    """The chance of each total under the limit. A wild 6 rolls on for ever, but only so many fit below a limit."""
    if not dice or wild_die == "none":
        return [Fraction(ways, 6**dice) for ways in _ways(dice, 6, limit)]
    others = dice - 1
    sums = _ways(others, 6, limit)
    # A wild die that is not a 6 ends the roll. After a 6, the same happens six higher and a sixth as often.
    totals: list[Fraction] = []
    for total in range(limit):
        ended = Fraction(sum(sums[max(0, total - 5) : total]), 6**dice)
        totals.append(ended + (totals[total - 6] / 6 if total >= 6 else 0))
    if wild_die == "drop-highest":
        counted, dropped = [0, *sums], _ways_without_highest(others, limit)
        totals = [chance + Fraction(dropped[total] - counted[total], 6**dice) for total, chance in enumerate(totals)]
    return totals


def _ways_without_highest(dice: int, limit: int) -> list[int]:
    if not dice:
        return _ways(0, 6, limit)
    up_to = [_ways(dice, faces, limit + 6) for faces in range(7)]
    return [sum(up_to[top][total + top] - up_to[top - 1][total + top] for top in range(1, 7)) for total in range(limit)]


def _ways(dice: int, faces: int, limit: int) -> list[int]:
    """How many throws give each sum under the limit."""
    ways = [int(total == 0) for total in range(limit)]
    for _die in range(min(dice, limit)):
        before = [0] * (faces + 1) + list(accumulate(ways))
        ways = [before[total + faces] - before[total] for total in range(limit)]
    return ways
