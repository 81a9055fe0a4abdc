"""Drawing a ship's silhouette with its mounts, inside a ring that gives the weapon systems bearing on each arc."""

from functools import cache, lru_cache

from keelwright.arcs import AROUND
from keelwright.display.blocks import Mount, Silhouette
from keelwright.display.hulls import HULLS, HullShape
from keelwright.display.outlines import Outline, Point
from keelwright.display.placing import RADIUS, places
from keelwright.display.shapes import Ink, Polygon, Shape, Strip, Text, disc, moved
from keelwright.geometry import FACE_NAMES, heading

WIDTH = 172.0
HEIGHT = 146.0
OUTER = 63.0
INNER = 52.5
# Points on the page to a unit of the hull.
SCALE = (INNER - 2) / 100

_BADGE = 4.3
_BADGES_IN_AN_ARC = 8
_BADGE_DEGREES = 10.0


def draw(ship: Silhouette, width: float, height: float = HEIGHT) -> Strip:
    return Strip(height, moved(_whole(ship), width / 2, height / 2))


@lru_cache(maxsize=64)
def _whole(ship: Silhouette) -> list[Shape]:
    """A sheet may be laid out several times to find the size that fits, and most edits leave the picture alone."""
    return [*ring(ship), *hull(ship.shape), *mounts(ship)]


def on_page(point: Point) -> Point:
    """From the middle of the picture, as are all the shapes below."""
    return point[0] * SCALE, -point[1] * SCALE


def band(arc: int, inner: float = INNER, outer: float = OUTER, at: Point = (0, 0), half: float = 43.5) -> Outline:
    sweep, (x, y) = _sweep(arc, half), at
    return (
        *[(x + right * outer, y - ahead * outer) for right, ahead in sweep],
        *[(x + right * inner, y - ahead * inner) for right, ahead in reversed(sweep)],
    )


@cache
def _sweep(arc: int, half: float) -> tuple[Point, ...]:
    return tuple(heading(90.0 * arc + step * half / 8) for step in range(-8, 9))


def ring(ship: Silhouette) -> list[Shape]:
    shapes: list[Shape] = []
    strongest = max(ship.firepower) or 1.0
    for arc, firepower in enumerate(ship.firepower):
        if firepower:
            shapes.append(Polygon(band(arc), Ink.SHADE, opacity=0.15 + 0.6 * firepower / strongest))
        shapes.append(Polygon(band(arc), edge=Ink.RULE))
        x, y = towards(90.0 * arc, OUTER + (3 if arc % 2 else 5.5))
        shapes.append(Text(x, y + 2.2, FACE_NAMES[arc].upper(), 6, Ink.MUTED, True, (0.5, 0.0, 0.5, 1.0)[arc]))
        for place, caption in _spread([each.number for each in ship.mounts if arc in each.faces]):
            # Numbers read left to right and top to bottom in every arc.
            turn = place * _BADGE_DEGREES * (1 if arc < 2 else -1)
            x, y = towards(90.0 * arc + turn, (OUTER + INNER) / 2)
            shapes += [disc(x, y, _BADGE, Ink.GROUND, None), _number(x, y, caption, 6.2)]
    return shapes


def hull(shape: HullShape) -> list[Shape]:
    drawn = HULLS[shape]
    return [
        Polygon(tuple(map(on_page, drawn.body)), Ink.HULL, Ink.TEXT),
        *(Polygon(tuple(map(on_page, panel)), Ink.PLATE, opacity=0.4) for panel in drawn.panels),
        *(Polygon(tuple(map(on_page, plate)), Ink.PLATE) for plate in drawn.plates),
    ]


def mounts(ship: Silhouette) -> list[Shape]:
    pairs = zip(ship.mounts, places(ship), strict=True)
    return [shape for mount, points in pairs for point in points for shape in symbol(mount, point)]


def symbol(mount: Mount, point: Point) -> list[Shape]:
    """Its system's number, with a heavy rim towards each arc that it covers."""
    at, radius = on_page(point), RADIUS * SCALE
    rims = (Polygon(band(arc, radius - 0.7, radius + 0.6, at, 45), Ink.TEXT) for arc in sorted(mount.faces & AROUND))
    return [disc(*at, radius - 0.4, Ink.GROUND, Ink.RULE), *rims, _number(*at, str(mount.number), 5.4)]


def towards(degrees: float, radius: float, start: Point = (0, 0)) -> Point:
    right, ahead = heading(degrees)
    return start[0] + right * radius, start[1] - ahead * radius


def _spread(numbers: list[int]) -> list[tuple[float, str]]:
    """Captions, each with its place counted from the middle. An ellipsis stands for those that do not fit."""
    captions = [str(number) for number in dict.fromkeys(numbers)]
    if len(captions) > _BADGES_IN_AN_ARC:
        captions[_BADGES_IN_AN_ARC - 1 :] = ["…"]
    return [(index - (len(captions) - 1) / 2, caption) for index, caption in enumerate(captions)]


def _number(x: float, y: float, caption: str, size: float) -> Text:
    size *= (1.0, 0.85, 0.65)[len(caption) - 1]
    return Text(x, y + size * 0.36, caption, size, bold=True, anchor=0.5)
