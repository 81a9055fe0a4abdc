"""A captain's feel for the dice: close to the true chances, and far quicker to work out."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.engine.arithmetic import as_float
from keelwright.rules.d6.fight.blueprint import ION, TRACTOR
from keelwright.rules.d6.fight.tables import MARGINS

MEAN_OF_A_PIP: Final = 3.5 / 3.0
# Each pip adds about 1 to the variance of a roll, and the wild die this much.
WILD_VARIANCE: Final = 18.0

# How much of a ship each result is worth over the one before it, from shields blown to destroyed.
DAMAGE_WORTH: Final = [0.08, 0.1, 0.2, 0.27, 0.35]
ION_WORTH: Final = [0.12, 0.08, 0.05, 0.03, 0.02]
TRACTOR_WORTH: Final = [0.1, 0.03, 0.03, 0.02, 0.02]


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


def harm_of_a_hit(kind: i64, damage: i64, resistance: i64) -> float:
    """As a share of a kill."""
    worths = ION_WORTH if kind == ION else TRACTOR_WORTH if kind == TRACTOR else DAMAGE_WORTH
    margin = mean(damage) - mean(resistance)
    spread = variance(damage) + variance(resistance)
    harm = 0.0
    for result in range(len(MARGINS)):
        harm += worths[result] * chance(margin - as_float(MARGINS[result]), spread)
    return harm
