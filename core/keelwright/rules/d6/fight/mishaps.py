"""What comes of a failed helm roll."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT
from keelwright.geometry import FRONT
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.damage import batter
from keelwright.rules.d6.fight.ship import NO_DODGE, Ship
from keelwright.rules.d6.fight.tables import CAUTIOUS, COLLISION_DICE, DIE, MODERATE

# By how much the roll was missed.
SLIP_UP_TO: Final = 3
SPIN_FROM: Final = 7
COLLISION_FROM: Final = 11
GLANCING_UP_TO: Final = 15
SQUARE_UP_TO: Final = 20

BAD_SLIP: Final = 3 * DIE
GLANCING: Final = -3 * DIE
CRUSHING: Final = 4 * DIE
HEAD_ON: Final = 3 * DIE
# A ship this near is something to hit. From Moderate terrain up there is always debris.
COLLISION_UNITS: Final = 1.0


def slip(battle: Battle, ship: Ship, missed_by: i64) -> None:
    is_bad = missed_by > SLIP_UP_TO
    ship.slip += BAD_SLIP if is_bad else DIE
    if is_bad:
        ship.slip_next = DIE
    if battle.log is not None:
        battle.log.add("slip", ship=ship.name, bad=is_bad)


def lose_control(battle: Battle, ship: Ship, missed_by: i64) -> None:
    other = _ship_in_the_way(battle, ship) if missed_by >= COLLISION_FROM else None
    if missed_by < COLLISION_FROM or (other is None and battle.terrain < MODERATE):
        ship.spins_until = battle.round + 1
        ship.dodge = NO_DODGE
        if battle.log is not None:
            battle.log.add("spin", ship=ship.name)
        return
    if battle.log is not None:
        battle.log.add("collision", ship=ship.name, other="" if other is None else other.name)
    speed = max(ship.speed, i64(CAUTIOUS))
    if other is None:
        batter(battle, ship, _impact(battle, speed, missed_by), 0)
        return
    is_head_on = ship.arc_toward(other) == FRONT and other.arc_toward(ship) == FRONT
    for struck, by in ((ship, other), (other, ship)):
        pips = _impact(battle, speed, missed_by)
        pips += battle.dice(HEAD_ON, "head-on") if is_head_on else battle.dice(-HEAD_ON, "from behind or abeam")
        batter(battle, struck, pips, by.blueprint.scale - struck.blueprint.scale)


def _impact(battle: Battle, speed: i64, missed_by: i64) -> i64:
    pips = battle.dice(COLLISION_DICE[speed - CAUTIOUS] * DIE, "collision")
    if missed_by <= GLANCING_UP_TO:
        return pips + battle.dice(GLANCING, "glancing")
    return pips if missed_by <= SQUARE_UP_TO else pips + battle.dice(CRUSHING, "crushing")


def _ship_in_the_way(battle: Battle, ship: Ship) -> Ship | None:
    nearest: Ship | None = None
    least = COLLISION_UNITS
    for other in battle.ships:
        if other is not ship and other.fate == PRESENT and other.elevation == ship.elevation:
            gap = ship.distance_to(other)
            if gap <= least:
                nearest, least = other, gap
    return nearest
