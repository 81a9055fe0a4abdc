"""Where each kind of move takes a ship on the map."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import heading
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import DIAGONAL, ROTATION, SLIDE

RADIANS: Final = math.pi / 180.0


def fly(ship: Ship, maneuver: i64, units: float, degrees: float) -> None:
    ship.moved = units
    if maneuver == SLIDE:
        slide(ship, units, degrees)
    elif maneuver == ROTATION:
        shift(ship, units, 0.0)
        rotate(ship, degrees)
    else:
        turn(ship, units, degrees)


def creep(ship: Ship, arc: i64, units: float, degrees: float) -> None:
    """On thrusters."""
    rotate(ship, degrees)
    starboard, ahead = heading(as_float(arc) * 90.0)
    shift(ship, ahead * units, starboard * units)
    ship.moved = units


def shift(ship: Ship, ahead: float, starboard: float) -> None:
    ship.x += ship.bow_x * ahead + ship.bow_y * starboard
    ship.y += ship.bow_y * ahead - ship.bow_x * starboard


def rotate(ship: Ship, degrees: float) -> None:
    _swing(ship, math.sin(degrees * RADIANS), math.cos(degrees * RADIANS))


def slide(ship: Ship, units: float, degrees: float) -> None:
    """Each unit sideways turns one unit ahead into a diagonal one."""
    slope = math.tan(degrees * RADIANS)
    ahead = units / (1.0 + abs(slope) * (DIAGONAL - 1.0))
    shift(ship, ahead, ahead * slope)


def turn(ship: Ship, units: float, degrees: float) -> None:
    """The ship turns throughout its move, along an arc of a circle."""
    half = degrees * (RADIANS / 2.0)
    if half == 0.0:
        shift(ship, units, 0.0)
        return
    sine, cosine = math.sin(half), math.cos(half)
    chord = units * sine / half
    shift(ship, chord * cosine, chord * sine)
    _swing(ship, 2.0 * sine * cosine, cosine * cosine - sine * sine)


def bearing(ship: Ship, x: float, y: float) -> float:
    """The degrees to starboard of the bow at which an offset lies, from −180 to 180."""
    return math.atan2(x * ship.bow_y - y * ship.bow_x, x * ship.bow_x + y * ship.bow_y) / RADIANS


def _swing(ship: Ship, sine: float, cosine: float) -> None:
    ship.bow_x, ship.bow_y = ship.bow_x * cosine + ship.bow_y * sine, ship.bow_y * cosine - ship.bow_x * sine
