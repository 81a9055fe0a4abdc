"""The orders that pay only now and then. Each function notes its actions in the plot, and says whether it did."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import FRONT
from keelwright.rules.d20.captains.estimates import hit_chance, toughness
from keelwright.rules.d20.captains.gunnery import missile_danger
from keelwright.rules.d20.captains.plans import Plan
from keelwright.rules.d20.fight.actions import RAM_BONUS, Attack, AttackRun, Move, Ram
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.collisions import collision_share
from keelwright.rules.d20.fight.pieces import Piece, Ship
from keelwright.rules.d20.fight.routes import STAY, Route
from keelwright.rules.d20.fight.stunts import Distract, Strafe
from keelwright.rules.d20.fight.tables import (
    COLLISION_DICE,
    COLLISION_DIE,
    LEAST_SQUARES,
    SPEED_CHECKS,
    SPEED_DEFENSE,
)

FIRE: Final = Attack()
DISTRACT: Final = Distract()
OBSTACLES_WATCHED: Final = 12
# Missiles that would take less than this share of the ship are not worth leaving its station for.
WORTH_DISTRACTING: Final = 0.2
# The share of its best move's worth that a ship will settle for, to gain something else.
NEARLY: Final = 0.75


def distract(battle: Battle, ship: Ship, quarry: Ship, plan: Plan, speed: i64) -> bool:
    """Through an obstacle if there is one in reach, or else through the quarry's own square."""
    if missile_danger(ship) < WORTH_DISTRACTING * toughness(ship):
        return False
    route: Route | None = None
    for place in range(min(i64(len(battle.obstacles)), OBSTACLES_WATCHED)):
        if route is None:
            route = _route_into(ship, battle.obstacles[place], plan, speed)
    if route is None and ship.blueprint.maneuver.total >= quarry.blueprint.maneuver.total:
        route = _route_into(ship, quarry, plan, speed)
    if route is None:
        return False
    ship.plot.intend(Move(route, DISTRACT), FIRE)
    return True


def strafe(ship: Ship, quarry: Ship, plan: Plan, speed: i64) -> bool:
    if quarry.host is not None:
        return False
    route = STAY if ship.is_at(quarry.column, quarry.row) else _route_into(ship, quarry, plan, speed)
    if route is not None:
        ship.plot.intend(Move(route, Strafe(quarry)), FIRE)
    return route is not None


def attack_run(ship: Ship, quarry: Ship, plan: Plan, speed: i64, otherwise: float) -> bool:
    gap = ship.distance_to(quarry)
    # The Defense that a run costs is lost against every enemy, and its bonus is good against one.
    if gap == 0 or ship.plot.hunters > 1 or ship.arc_to(quarry) != FRONT:
        return False
    squares = max(gap - plan.helm.farthest, min(gap, i64(LEAST_SQUARES[speed])))
    squares = min(squares, i64(ship.blueprint.squares[speed]))
    if plan.worth_of(FRONT, gap - squares) < max(otherwise, NEARLY * NEARLY):
        return False
    ship.plot.intend(AttackRun(quarry, squares), None)
    return True


def ram(battle: Battle, ship: Ship, quarry: Ship, plan: Plan, speed: i64) -> bool:
    """To finish an enemy that its guns would take much longer over, if it will come through well itself."""
    if ship.distance_to(quarry) > ship.blueprint.squares[speed] or ship.arc_to(quarry) != FRONT:
        return False
    dice: i64 = COLLISION_DICE[min(ship.size, quarry.size)]
    sides: i64 = COLLISION_DIE[max(speed, quarry.speed)]
    damage = as_float(dice * (sides + 1) * battle.collision_multiplier * collision_share(ship, quarry)) / 4.0
    if damage - as_float(quarry.blueprint.dr) < toughness(quarry) or 2.0 * damage > toughness(ship):
        return False
    defense = quarry.blueprint.defense.total - quarry.blueprint.armor + SPEED_DEFENSE[quarry.speed]
    chance = hit_chance(defense - ship.blueprint.ram.total - RAM_BONUS - SPEED_CHECKS[speed])
    if chance * toughness(quarry) < 2.0 * plan.damage:
        return False
    ship.plot.intend(Ram(quarry), None)
    return True


def _route_into(ship: Ship, mark: Piece, plan: Plan, speed: i64) -> Route | None:
    if not 0 < ship.distance_to(mark) <= ship.blueprint.squares[speed]:
        return None
    fix = plan.helms.meet.fix(ship, mark, speed, 1)
    return fix.leg.move.route if fix.gap == 0 else None
