"""When to dodge, and where to put the shields."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.arithmetic import as_float
from keelwright.engine.fight import PRESENT
from keelwright.geometry import FRONT, LEFT, REAR, RIGHT
from keelwright.rules.d6.captains.estimates import mean
from keelwright.rules.d6.captains.matchups import Bracket
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.orders import AngleShields
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import DIE, MODERATE

# A dodge must turn aside this share of the harm to be worth the trouble.
DODGE_GAIN: Final = 0.1
# How much more harm gets through for each pip that a dodge is short of the design's own.
PIP_OF_DODGE: Final = 0.06
# What one more action costs a lone pilot's own fire.
DIE_OF_GUNNERY: Final = 0.2


def is_worth_dodging(ship: Ship, threat: Bracket, own_harm: float, is_flying: bool) -> bool:
    """A dodge replaces the difficulty for range, so at long range a poor pilot is safer without it."""
    pips_lost = ship.blueprint.maneuverability - ship.maneuverability - ship.ion_loss(ship.maneuverability)
    pips_lost += ship.slip + (DIE if is_flying else 0)
    saved = threat.open * (1.0 - DODGE_GAIN) - threat.dodged * (1.0 + PIP_OF_DODGE * as_float(pips_lost))
    return saved > (own_harm * DIE_OF_GUNNERY if ship.blueprint.lone_pilot else 0.0)


def best_shields(battle: Battle, ship: Ship, menace: Ship) -> AngleShields | None:
    """All toward the menace, or half toward another arc that it is under fire from. None if they stand so."""
    first = second = ship.arc_toward(menace)
    other = ship.last_attacker
    if other is not None and other is not menace and other.fate == PRESENT and ship.shields >= 2 * DIE:
        is_able = mean(ship.blueprint.shields_skill - ship.shields_penalty + DIE) > as_float(
            battle.house.difficulty(MODERATE)
        )
        if is_able and ship.distance_to(other) <= other.reach:
            second = ship.arc_toward(other)
    spared: i64 = 0 if second == first else ship.shields // (2 * DIE) * DIE
    kept = ship.shields - spared
    if ship.shield_on(first) == kept and (spared == 0 or ship.shield_on(second) == spared):
        return None
    return AngleShields(
        _share(FRONT, first, kept, second, spared),
        _share(RIGHT, first, kept, second, spared),
        _share(REAR, first, kept, second, spared),
        _share(LEFT, first, kept, second, spared),
    )


def _share(arc: i64, first: i64, kept: i64, second: i64, spared: i64) -> i64:
    return kept if arc == first else spared if arc == second else 0
