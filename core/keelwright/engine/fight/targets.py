"""Finding an enemy by an encounter's standing orders. This module is compiled."""

from keelwright.engine.fight.base import PRESENT, Combatant, Fight
from keelwright.engine.fight.mission import BEST_TARGET, KEY_SHIPS, LARGEST, NEAREST, WEAKEST


def nearest_enemy(fight: Fight, ship: Combatant) -> Combatant | None:
    return _first_by(fight, ship, NEAREST)


def ordered_target(fight: Fight, ship: Combatant) -> Combatant | None:
    """None leaves the choice to the captain. It looks at every enemy, so a captain asks once a round."""
    return None if ship.mission.priority == BEST_TARGET else _first_by(fight, ship, ship.mission.priority)


def _first_by(fight: Fight, ship: Combatant, priority: int) -> Combatant | None:
    """Of enemies that rank the same, the nearest."""
    found: Combatant | None = None
    least = least_gap = 0.0
    for enemy in fight.roster:
        if enemy.side == ship.side or enemy.fate != PRESENT or (priority == KEY_SHIPS and not enemy.mission.is_key):
            continue
        rank = 0.0
        if priority == WEAKEST:
            rank = enemy.bulk() * enemy.hull_share()
        elif priority == LARGEST:
            rank = -enemy.bulk()
        gap = ship.distance_squared_to(enemy)
        if found is None or rank < least or (rank == least and gap < least_gap):
            found, least, least_gap = enemy, rank, gap
    return found
