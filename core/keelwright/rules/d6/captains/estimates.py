"""A captain's feel for the dice: close to the true chances, and far quicker to work out."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d6.fight.blueprint import ION, TRACTOR
from keelwright.rules.d6.fight.tables import DIE, MARGINS, WRECKED

MEAN_OF_A_PIP: Final = 3.5 / 3.0
# Each pip adds about 1 to the variance of a roll, and the wild die this much.
WILD_VARIANCE: Final = 18.0

# How much of a ship each result is worth, from shields blown to destroyed.
DAMAGE_WORTH: Final = [0.08, 0.18, 0.38, 0.65, 1.0]
TRACTOR_WORTH: Final = [0.05, 0.06, 0.07, 0.08, 0.1]
IONIZED_WORTH: Final = 0.12
DEAD_CONTROLS_WORTH: Final = 0.5


def mean(pips: i64) -> float:
    return as_float(pips) * MEAN_OF_A_PIP if pips > 0 else 0.0


def variance(pips: i64) -> float:
    return as_float(max(pips, i64(0))) + WILD_VARIANCE


def chance(margin: float, spread: float) -> float:
    """Of meeting a number that lies `margin` below the mean of rolls whose variance is `spread`."""
    # A logistic curve, with (1 + x/32)³² for the exponential.
    odds = 1.0 + 1.8 / 32.0 * abs(margin + 0.5) / math.sqrt(spread)
    for _squaring in range(i64(5)):
        odds *= odds
    upset = 1.0 / (1.0 + odds)
    return 1.0 - upset if margin > -0.5 else upset


def harm_of_a_hit(kind: i64, damage: i64, resistance: i64, maneuverability: i64) -> float:
    """As a share of a kill."""
    margin = mean(damage) - mean(resistance)
    spread = variance(damage) + variance(resistance)
    harm = lesser = 0.0
    for result in range(WRECKED + 1):
        worth = _worth(kind, result, maneuverability)
        harm += (worth - lesser) * chance(margin - as_float(MARGINS[result]), spread)
        lesser = worth
    return harm


def _worth(kind: i64, result: i64, maneuverability: i64) -> float:
    if kind != ION:
        return TRACTOR_WORTH[result] if kind == TRACTOR else DAMAGE_WORTH[result]
    if result == WRECKED or result + 1 >= maneuverability // DIE:
        return DEAD_CONTROLS_WORTH
    return IONIZED_WORTH * as_float(min(result + 1, i64(3)))
