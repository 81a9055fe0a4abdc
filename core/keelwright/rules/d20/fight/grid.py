"""Counting squares. A facing is in eighths of a turn clockwise from +y, so the odd ones are diagonal."""

from typing import Final

from mypy_extensions import i64

from keelwright.geometry import FRONT, LEFT, REAR, RIGHT

FACINGS: Final = 8
DEGREES: Final = 45
ABOUT: Final = 4
STEP_X: Final = [0, 1, 1, 1, 0, -1, -1, -1]
STEP_Y: Final = [1, 1, 0, -1, -1, -1, 0, 1]


def magnitude(number: i64) -> i64:
    return number if number >= 0 else -number


def nearest_facing(degrees: float) -> i64:
    return i64(round(degrees / 45.0) % 8)


def distance(x: i64, y: i64) -> i64:
    """Diagonals count 1, 2, 1, 2."""
    across, along = magnitude(x), magnitude(y)
    return across + (along >> 1) if across > along else along + (across >> 1)


def arc_toward(facing: i64, x: i64, y: i64) -> i64:
    """`geometry.arc_of` in whole numbers, which is much quicker. What shares a ship's square is in its front arc."""
    if facing & 1 != 0:
        x, y = x - y, x + y
    starboard, ahead = rotated(x, y, -(facing >> 1))
    if magnitude(ahead) >= magnitude(starboard):
        return FRONT if ahead >= 0 else REAR
    return RIGHT if starboard > 0 else LEFT


def rotated(x: i64, y: i64, quarters: i64) -> tuple[i64, i64]:
    """An offset turned clockwise by right angles."""
    if quarters & 1 != 0:
        x, y = y, -x
    return (-x, -y) if quarters & 2 != 0 else (x, y)


def share(number: i64, part: i64, whole: i64) -> i64:
    """To the nearest square, with halves rounded away from zero so that no direction is favoured."""
    size = (2 * magnitude(number) * part + whole) // (2 * whole)
    return size if number >= 0 else -size


def along_line(x: i64, y: i64, squares: i64) -> tuple[i64, i64]:
    """As far as so much movement goes on the line through an offset, which may be beyond it."""
    longest = max(magnitude(x), magnitude(y))
    shortest = min(magnitude(x), magnitude(y))
    steps = 2 * (squares + 1) * longest // (2 * longest + shortest)
    aside = share(shortest, steps, longest)
    while steps + (aside >> 1) > squares:
        steps -= 1
        aside = share(shortest, steps, longest)
    across, along = (steps, aside) if magnitude(x) == longest else (aside, steps)
    return across if x >= 0 else -across, along if y >= 0 else -along
