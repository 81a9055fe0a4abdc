"""Inertial movement, and getting away."""

from typing import Final

from keelwright.engine.fight.base import AWAITED, ESCAPED, PRESENT
from keelwright.engine.fight.mission import REACH
from keelwright.engine.fight.scenario import has_passed_the_place
from keelwright.geometry import length
from keelwright.rules.mdc.fight.battle import LAST_SECOND, Battle
from keelwright.rules.mdc.fight.ship import Ship

MELEES_PER_SECOND: Final = 1.0 / LAST_SECOND
# How far beyond its weapons a faster ship is taken to have given up the chase.
LONGEST_CHASE: Final = 100.0


def move(ship: Ship) -> bool:
    """One second's movement, and whether there was any."""
    ship.set_velocity(
        ship.velocity_x + ship.thrust_x * MELEES_PER_SECOND, ship.velocity_y + ship.thrust_y * MELEES_PER_SECOND
    )
    x, y = ship.velocity_x, ship.velocity_y
    ship.x += x * MELEES_PER_SECOND
    ship.y += y * MELEES_PER_SECOND
    return x != 0.0 or y != 0.0


def follow_runners(battle: Battle) -> None:
    """A track curves within a melee, so it is measured a second at a time, and from the place once it has passed it."""
    for ship in battle.ships:
        mission = ship.mission
        if mission.errand == REACH:
            ship.from_x, ship.from_y = (mission.x, mission.y) if has_passed_the_place(ship) else (ship.x, ship.y)


def closing_speed(ship: Ship, other: Ship) -> float:
    """Miles a melee; below zero when they are drawing apart."""
    x, y = other.x - ship.x, other.y - ship.y
    gap = length(x, y)
    return ((ship.velocity_x - other.velocity_x) * x + (ship.velocity_y - other.velocity_y) * y) / gap if gap else 0.0


def let_ships_escape(battle: Battle) -> None:
    """At the end of a melee, and all at once, so that initiative does not decide who holds the field."""
    for ship in [
        ship for ship in battle.ships if ship.withdrawing and ship.fate == PRESENT and _is_clear(battle, ship)
    ]:
        battle.retire(ship, ESCAPED)


def _is_clear(battle: Battle, ship: Ship) -> bool:
    if ship.inbound:
        return False
    has_outrun_any = False
    for enemy in battle.ships:
        if enemy.side != ship.side and enemy.fate == PRESENT and enemy.firepower > 0.0:
            has_outrun_any = True
            lead = ship.distance_to(enemy) - enemy.reach
            is_faster = enemy.can_maneuver() and enemy.blueprint.top_speed > _best_speed(ship)
            if lead <= (LONGEST_CHASE if is_faster else 0.0) or closing_speed(ship, enemy) > 0.01:
                return False
    return has_outrun_any or not any(each.fate == AWAITED and each.side != ship.side for each in battle.fleet)


def _best_speed(ship: Ship) -> float:
    return ship.blueprint.top_speed if ship.can_maneuver() else length(ship.velocity_x, ship.velocity_y)
