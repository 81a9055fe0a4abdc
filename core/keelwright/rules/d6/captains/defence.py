"""Where to put the shields."""

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT
from keelwright.geometry import FRONT, LEFT, REAR, RIGHT
from keelwright.rules.d6.captains.estimates import mean
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.orders import AngleShields
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import DIE, MODERATE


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
