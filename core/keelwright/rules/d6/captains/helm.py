"""Steering: to close, to bring the best arc to bear, or to get away."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import FRONT, REAR, RIGHT
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.throttle import helm_dice, is_safe
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.helm import longest_move, shortest_move, thruster_units
from keelwright.rules.d6.fight.motion import bearing
from keelwright.rules.d6.fight.orders import Move, Thrusters
from keelwright.rules.d6.fight.ship import FLEEING, Ship
from keelwright.rules.d6.fight.tables import (
    BOOTLEGGER,
    CAUTIOUS,
    GENTLE_TURN,
    ROTATION,
    SHARP_TURN,
    SLIDE,
    STOP,
    STRAIGHT,
    needs_roll,
    widest_angle,
)

BOW: Final = 1 << FRONT
STERN: Final = 1 << REAR
# Degrees off the middle of an arc that are not worth a turn: one that is free, and one that needs a roll.
ON_COURSE: Final = 8.0
NEAR_ENOUGH: Final = 35.0
# A ship is in position up to this many times its chosen range.
IN_POSITION: Final = 1.15
FAR: Final = 1e6


def approach(enemy: Ship, ship: Ship) -> float:
    """How much nearer the enemy is likely to come in a round."""
    return as_float(enemy.units_at(enemy.speed)) if enemy.arc_toward(ship) == FRONT else 0.0


def is_closing(ship: Ship, enemy: Ship, gap: float) -> bool:
    """A ship whose best guns are not in the bow starts its turn early, and lets the enemy come."""
    if ship.plot.best_arcs & BOW == 0:
        gap -= approach(enemy, ship)
    return gap > ship.plot.best_range * IN_POSITION


def arcs_wanted(ship: Ship, enemy: Ship, gap: float) -> i64:
    """Those that it would like to have toward the enemy."""
    if ship.plot.course == FLEEING:
        return STERN
    return BOW if is_closing(ship, enemy, gap) and ship.blueprint.space > 0 else ship.plot.best_arcs


def turn_needed(ship: Ship, enemy: Ship, arcs: i64, ahead: float) -> float:
    """The least turn that centres one of the arcs on the enemy, after so many units straight on."""
    lies_at = bearing(ship, enemy.x - ship.x - ship.bow_x * ahead, enemy.y - ship.y - ship.bow_y * ahead)
    least = 360.0
    for arc in range(i64(4)):
        if (arcs >> arc) & 1 != 0:
            degrees = lies_at - 90.0 * as_float(arc)
            if degrees < -180.0:
                degrees += 360.0
            if abs(degrees) < abs(least):
                least = degrees
    return least


def helm_to_spare(ship: Ship, doctrine: Doctrine) -> float:
    """With no action declared for it, it can make only the maneuvers that need no roll."""
    return helm_dice(ship, ship.helm_penalty) - doctrine.nerve if ship.has_helm_action else -1.0


def steer(battle: Battle, ship: Ship, enemy: Ship, doctrine: Doctrine) -> Move | Thrusters | None:
    gap = ship.distance_to(enemy)
    is_leaving = ship.plot.course == FLEEING
    # How far it wants to come nearer.
    excess = -FAR if is_leaving else gap - ship.plot.best_range
    if ship.speed == STOP:
        return _creep(ship, enemy, gap, excess)
    longest = longest_move(ship, STRAIGHT)
    units = longest if is_leaving else max(longest / 2.0, min(longest, excess))
    arcs = arcs_wanted(ship, enemy, gap - units if ship.arc_toward(enemy) == FRONT else gap)
    if excess < 0.0 and arcs & STERN != 0 and ship.arc_toward(enemy) == REAR:
        arcs, units = STERN, max(longest / 2.0, min(longest, -excess))
    degrees = turn_needed(ship, enemy, arcs, units)
    spare = helm_to_spare(ship, doctrine)
    climb = _climb(ship, enemy) if doctrine.is_skilled else 0

    is_free = not needs_roll(battle.terrain, ship.speed, GENTLE_TURN)
    if abs(degrees) <= (ON_COURSE if is_free else NEAR_ENOUGH):
        sideways = _sidestep(ship, enemy, excess, units)
        if (climb != 0 or sideways != 0.0) and is_safe(battle, ship.speed, SLIDE, spare):
            return Move(SLIDE, units, sideways, climb)
        return Move(STRAIGHT, units)
    maneuver = _turn_to_make(battle, ship, abs(degrees), spare)
    if maneuver == ROTATION:
        return Move(ROTATION, longest, turn_needed(ship, enemy, arcs, longest))
    if maneuver == BOOTLEGGER:
        units = shortest_move(ship, BOOTLEGGER)
    widest = widest_angle(maneuver)
    return Move(maneuver, units, max(-widest, min(widest, degrees)), 0 if maneuver == STRAIGHT else climb)


def _turn_to_make(battle: Battle, ship: Ship, degrees: float, spare: float) -> i64:
    """The easiest that brings the arc to bear, or failing that the sharpest that is safe."""
    speed = ship.speed
    if degrees > widest_angle(SHARP_TURN) + NEAR_ENOUGH:
        if speed > CAUTIOUS and is_safe(battle, speed, BOOTLEGGER, spare):
            return BOOTLEGGER
        # At this speed a rotation is no harder than a sharp turn, and a ship is under way again in a round.
        if speed == CAUTIOUS and is_safe(battle, speed, ROTATION, spare):
            return ROTATION
    can_turn_sharply = is_safe(battle, speed, SHARP_TURN, spare)
    if can_turn_sharply and needs_roll(battle.terrain, speed, SHARP_TURN):
        can_turn_sharply = degrees > widest_angle(GENTLE_TURN) + NEAR_ENOUGH
    if can_turn_sharply and degrees > widest_angle(GENTLE_TURN):
        return SHARP_TURN
    return GENTLE_TURN if is_safe(battle, speed, GENTLE_TURN, spare) else STRAIGHT


def _sidestep(ship: Ship, enemy: Ship, excess: float, units: float) -> float:
    """With the enemy abeam, a slide mends the range and keeps the broadside on it."""
    arc = ship.arc_toward(enemy)
    if arc & 1 == 0 or abs(excess) < units:
        return 0.0
    return widest_angle(SLIDE) if (arc == RIGHT) == (excess > 0.0) else -widest_angle(SLIDE)


def _climb(ship: Ship, enemy: Ship) -> i64:
    """Join an enemy that has the greater advantage out of the plane, or leave the plane to gain one."""
    if enemy.z_advantage_over(ship) > ship.z_bonus:
        return enemy.elevation
    if ship.z_bonus > 0 and ship.elevation == 0:
        return -1 if enemy.elevation == 1 else 1
    return 0


def _creep(ship: Ship, enemy: Ship, gap: float, excess: float) -> Thrusters | None:
    """At a stop it turns for free, and mends the range with its thrusters."""
    arcs = arcs_wanted(ship, enemy, gap)
    degrees = turn_needed(ship, enemy, arcs, 0.0)
    is_worth_mending = abs(excess) >= max(1.0, ship.plot.best_range * (IN_POSITION - 1.0))
    units = min(thruster_units(ship), abs(excess)) if is_worth_mending else 0.0
    if units == 0.0 and abs(degrees) <= ON_COURSE:
        return None
    toward: i64 = round((bearing(ship, enemy.x - ship.x, enemy.y - ship.y) - degrees) / 90.0)
    return Thrusters((toward if excess > 0.0 else toward + 2) & 3, units, degrees)
