"""Where on its hull each mount is drawn: where the designer put it, or else somewhere that suits its arcs."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from keelwright.arcs import AROUND
from keelwright.display.blocks import Mount, Silhouette
from keelwright.display.hulls import HULLS, HullShape
from keelwright.display.outlines import Point, nearest_within, spans
from keelwright.geometry import LEFT, RIGHT, heading

# Of a mount's symbol, in the hull's units.
RADIUS = 8.0

_APART = 2 * RADIUS + 5
_ROW_STEP = 6
_INSET = 6.0
_NARROWEST = 9.0
_REACH = 70.0
# How far from the keel a pair stands, where the hull is wide enough.
_ABEAM = 28


@lru_cache(maxsize=256)
def places(ship: Silhouette) -> tuple[tuple[Point, ...], ...]:
    """For each mount one point, or two for a pair, or none if the hull is full."""
    free = set(_hardpoints(ship.shape))
    found: list[tuple[Point, ...]] = []
    for mount in ship.mounts:
        # Every mount is given room as if none had been moved, so that moving one never shifts the others.
        roomy = [(x, y) for x, y in free if abs(x) < RADIUS or (-x, y) in free] if _can_pair(mount) else list(free)
        usual = _points(mount, _best(mount, sorted(roomy))) if roomy else ()
        free -= {each for taken in usual for each in free if math.dist(each, taken) < _APART}
        found.append(points_at(ship.shape, mount, mount.at) if mount.at else usual)
    return tuple(found)


def points_at(shape: HullShape, mount: Mount, at: Point) -> tuple[Point, ...]:
    """Kept on the hull, which may have been changed since the mount was placed."""
    return _points(mount, nearest_within(HULLS[shape].body, at))


def _points(mount: Mount, at: Point) -> tuple[Point, ...]:
    return (at, (-at[0], at[1])) if _can_pair(mount) and abs(at[0]) >= RADIUS else (at,)


def _can_pair(mount: Mount) -> bool:
    return mount.guns > 1 and (LEFT in mount.faces) == (RIGHT in mount.faces)


def _best(mount: Mount, free: Sequence[Point]) -> Point:
    headings = [heading(90.0 * face) for face in mount.faces & AROUND]
    x, y = (_REACH * round(sum(each[axis] for each in headings)) for axis in (0, 1))
    if _can_pair(mount) and mount.guns % 2 == 0:
        x, y = _ABEAM, y * 0.6
        free = [each for each in free if each[0] > RADIUS] or free
    # A mount that bears to both sides alike looks wrong off the keel, unless it has a twin.
    keel = 1 if x else 4
    return min(free, key=lambda each: math.hypot((each[0] - x) * keel, each[1] - y))


@cache
def _hardpoints(shape: HullShape) -> tuple[Point, ...]:
    found: list[Point] = []
    for y in range(-72, 90, _ROW_STEP):
        for left, right in spans(HULLS[shape].body, y):
            if right - left >= _NARROWEST:
                inset = min(_INSET, (right - left) / 2)
                across = {
                    (left + right) / 2,
                    left + inset,
                    right - inset,
                    *(x for x in (-_ABEAM, _ABEAM) if left + inset < x < right - inset),
                }
                found += [(round(x), y) for x in sorted(across) if abs(x) < 1 or abs(x) > RADIUS]
    return tuple(found)
