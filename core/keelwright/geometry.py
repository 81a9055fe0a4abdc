"""The flat map. A facing is in degrees clockwise from +y. This module is compiled."""

import math
from typing import Final

from mypy_extensions import i64

FRONT: Final = 0
RIGHT: Final = 1
REAR: Final = 2
LEFT: Final = 3
TOP: Final = 4
BOTTOM: Final = 5
FACE_NAMES: Final = ("front", "right", "rear", "left", "top", "bottom")

# A ship placed exactly on a limit of range or arc must not fall outside it by a rounding error.
SLACK: Final = 1e-9


def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def heading(facing: float) -> tuple[float, float]:
    """The unit vector of a facing."""
    angle = facing * (math.pi / 180.0)
    return math.sin(angle), math.cos(angle)


def facing_of(x: float, y: float) -> float:
    return math.atan2(x, y) * (180.0 / math.pi) % 360.0


def arc_of(bow_x: float, bow_y: float, x: float, y: float) -> i64:
    """The 90° arc in which an offset lies. The lines between arcs belong to the front and the rear."""
    ahead = x * bow_x + y * bow_y
    starboard = x * bow_y - y * bow_x
    abeam = abs(starboard) - SLACK
    if ahead >= abeam:
        return FRONT
    if -ahead >= abeam:
        return REAR
    return RIGHT if starboard > 0.0 else LEFT
