"""Making for a mark on the map: a runner's goal, an escort's ward, or the place to cut a runner off."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.mission import REACH
from keelwright.geometry import FRONT, length
from keelwright.rules.d6.captains.throttle import is_safe
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.endings import longest_run
from keelwright.rules.d6.fight.helm import longest_move, thruster_units
from keelwright.rules.d6.fight.motion import RADIANS, bearing
from keelwright.rules.d6.fight.orders import Move, Thrusters
from keelwright.rules.d6.fight.ship import BOUND, Ship
from keelwright.rules.d6.fight.tables import GENTLE_TURN, SHARP_TURN, STOP, STRAIGHT, widest_angle

# It aims this far inside the radius of a place to reach.
WELL_WITHIN: Final = 0.9
# Any other mark may be missed by this share of the way there, which is about 15°.
ROUGHLY: Final = 0.25
# A mark that is this many moves off leaves room to finish a turn next round.
SEA_ROOM: Final = 2.0
# It leads a runner by no more than this many rounds.
LONGEST_LEAD: Final = 4.0


def make_for_goal(ship: Ship) -> None:
    _make_for(ship, ship.bound_x, ship.bound_y, 0.0)
    if ship.mission.errand == REACH:
        ship.plot.leeway = ship.mission.distance * WELL_WITHIN


def make_for_ship(battle: Battle, ship: Ship, other: Ship, stands_off: float) -> None:
    """For where it will be by the time that this one can get there."""
    rounds = min(LONGEST_LEAD, ship.distance_to(other) / (longest_run(ship, battle.round) + other.moved + 1.0))
    lead = other.moved * max(1.0, rounds)
    _make_for(ship, other.x + other.bow_x * lead, other.y + other.bow_y * lead, stands_off)


def way_to_go(ship: Ship) -> float:
    return length(ship.plot.mark_x - ship.x, ship.plot.mark_y - ship.y)


def is_on_course(ship: Ship) -> bool:
    off = min(90.0, abs(_bearing_from(ship, 0.0, 0.0)))
    return way_to_go(ship) * math.sin(off * RADIANS) <= ship.plot.leeway


def slowed_for_mark(battle: Battle, ship: Ship, speed: i64, spare: float) -> i64:
    """Slow enough to make the turn. A ship that cannot would circle its mark, so it stops and rotates instead."""
    if is_on_course(ship):
        return speed
    while speed > STOP:
        longest = as_float(ship.units_at(speed))
        degrees = abs(_turn_onto_mark(ship, longest))
        if way_to_go(ship) >= SEA_ROOM * longest:
            degrees = min(degrees, widest_angle(SHARP_TURN))
        maneuver = _turn_for(degrees)
        if degrees <= widest_angle(maneuver) and is_safe(battle, speed, maneuver, spare):
            break
        speed -= 1
    return speed


def steer_for_mark(battle: Battle, ship: Ship, spare: float) -> Move | Thrusters:
    if ship.speed == STOP:
        return Thrusters(FRONT, min(thruster_units(ship), way_to_go(ship)), _bearing_from(ship, 0.0, 0.0))
    longest = longest_move(ship, STRAIGHT)
    if is_on_course(ship):
        return Move(STRAIGHT, max(longest / 2.0, min(longest, way_to_go(ship) - ship.plot.stands_off)))
    degrees = _turn_onto_mark(ship, longest)
    for maneuver in range(_turn_for(abs(degrees)), GENTLE_TURN - 1, -1):
        if is_safe(battle, ship.speed, maneuver, spare):
            widest = widest_angle(maneuver)
            units = _units_to_turn_in(ship, longest) if abs(degrees) <= widest else longest / 2.0
            return Move(maneuver, units, max(-widest, min(widest, degrees)))
    return Move(STRAIGHT, longest / 2.0)


def _make_for(ship: Ship, x: float, y: float, stands_off: float) -> None:
    plot = ship.plot
    plot.course, plot.mark_x, plot.mark_y, plot.stands_off = BOUND, x, y, stands_off
    plot.leeway = way_to_go(ship) * ROUGHLY


def _turn_for(degrees: float) -> i64:
    return SHARP_TURN if degrees > widest_angle(GENTLE_TURN) else GENTLE_TURN


def _units_to_turn_in(ship: Ship, longest: float) -> float:
    """All the way to a mark that it can reach, and otherwise no more than half of it."""
    way = way_to_go(ship)
    return longest if way <= longest else min(longest, way / 2.0)


def _turn_onto_mark(ship: Ship, longest: float) -> float:
    """The turn whose arc runs through the mark, or else ends with the bow on it."""
    degrees = _bearing_from(ship, 0.0, 0.0)
    if way_to_go(ship) <= longest:
        return 2.0 * degrees
    units = _units_to_turn_in(ship, longest)
    for _refinement in range(i64(4)):
        half = degrees * (RADIANS / 2.0)
        chord = units * math.sin(half) / half if half != 0.0 else units
        degrees = _bearing_from(ship, chord * math.cos(half), chord * math.sin(half))
    return degrees


def _bearing_from(ship: Ship, ahead: float, starboard: float) -> float:
    """Of the mark, from a point so far ahead and to starboard, against the ship's present heading."""
    x = ship.plot.mark_x - ship.x - ship.bow_x * ahead - ship.bow_y * starboard
    y = ship.plot.mark_y - ship.y - ship.bow_y * ahead + ship.bow_x * starboard
    return bearing(ship, x, y)
