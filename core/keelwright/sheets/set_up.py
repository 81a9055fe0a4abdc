"""The briefing's map of where everything starts."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from keelwright.display.blocks import box_worth
from keelwright.display.outlines import Point
from keelwright.display.picture import towards
from keelwright.display.shapes import SMALL, Box, Ink, Polygon, Shape, Strip, Text, disc, line
from keelwright.geometry import heading
from keelwright.sheets.cast import Cast, Vessel, tags_of
from keelwright.sheets.fonts import measure
from keelwright.sheets.pages import Room
from keelwright.words import counted, short_figure

_HEIGHT = 236.0
_LEFT = 26.0
_BELOW = 10.0
_CLEARANCE = 22.0
_LEAST_SPAN = 6.0
_GRID_APART = 30.0
_LARGEST_SHIP = 8.0
_LABEL = 7.4
_DISTANCES = (3, 10, 18, 28, 40, 55)
_DIRECTIONS = (0, 180, 90, 270, 45, 135, 225, 315)


@dataclass(frozen=True)
class _View:
    frame: Box
    centre: Point
    scale: float

    def at(self, x: float, y: float) -> Point:
        frame, (across, up) = self.frame, self.centre
        return frame.x + frame.width / 2 + (x - across) * self.scale, frame.y + frame.height / 2 - (y - up) * self.scale


def set_up_map(cast: Cast, unit: str, room: Room) -> list[Strip]:
    placed = [(vessel, vessel.place) for vessel in cast.vessels if vessel.place]
    if not placed:
        return []
    goals = [(party.letter, party.goal) for party in cast.parties if party.goal and party.goal.kind == "reach"]
    circles = [(f"Goal of {letter}", goal.at.x, goal.at.y, goal.within, None) for letter, goal in goals]
    things = [(str(number), each.x, each.y, each.radius, Ink.FAINT) for number, each in enumerate(cast.landmarks, 1)]
    extents = [(x + way * r, y + way * r) for _, x, y, r, _ in (*circles, *things) for way in (-1, 1)]
    view = _view([*extents, *((x, y) for _, (x, y, _) in placed)], Box(_LEFT, 3, room.width - _LEFT, _HEIGHT))
    step = box_worth(math.ceil(_GRID_APART / view.scale), 1)
    shapes = [*_grid(view, step), view.frame._replace(edge=Ink.TEXT)]
    marks: list[tuple[str, Point, float]] = []
    for name, x, y, radius, fill in (*circles, *things):
        marks.append((name, view.at(x, y), max(2.5, radius * view.scale)))
        shapes.append(disc(*marks[-1][1], marks[-1][2], fill, Ink.TEXT))
    points = [view.at(x, y) for _, (x, y, _) in placed]
    sizes = _sizes(points)
    shapes += [
        _ship(vessel, place[2], at, size) for (vessel, place), at, size in zip(placed, points, sizes, strict=True)
    ]
    taken = [_around(at, size) for at, size in (*zip(points, sizes, strict=True), *(mark[1:] for mark in marks))]
    for name, at, radius in (*_ship_marks([vessel for vessel, _ in placed], points, sizes), *marks):
        shapes += _label(name, at, radius, view.frame, taken)
    apart = counted(step, unit.removesuffix("s"))
    legend = f"Grid lines are {apart} apart. A ship points the way it faces, and the players’ enemies are black."
    legend += " Grey ships arrive later." * any(vessel.arrives > 1 for vessel, _ in placed)
    return room.layout.titled("Set-up", [Strip(_HEIGHT + _BELOW + 3, shapes)], legend=legend)


def _view(points: list[Point], frame: Box) -> _View:
    xs, ys = zip(*points, strict=True)
    scale = min(
        (side - 2 * _CLEARANCE) / max(_LEAST_SPAN, max(each) - min(each))
        for side, each in ((frame.width, xs), (frame.height, ys))
    )
    return _View(frame, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), scale)


def _grid(view: _View, step: int) -> Iterator[Shape]:
    frame = view.frame

    def values(middle: float, side: float) -> list[tuple[int, str, float]]:
        reach = (side / 2 - 12) / view.scale
        found = range(math.ceil((middle - reach) / step) * step, math.floor(middle + reach) + 1, step)
        # Figures too long for the margin are left to the roster.
        return [(each, text := short_figure(each), measure(text, SMALL, False)) for each in found]

    for value, text, extent in values(view.centre[0], frame.width):
        x = view.at(value, 0)[0]
        yield line(x, frame.y, x, frame.y + frame.height, Ink.FAINT)
        yield from [Text(x, frame.y + frame.height + 8, text, SMALL, Ink.MUTED, anchor=0.5)] * (extent < _LEFT - 3)
    for value, text, extent in values(view.centre[1], frame.height):
        y = view.at(0, value)[1]
        yield line(frame.x, y, frame.x + frame.width, y, Ink.FAINT)
        yield from [Text(frame.x - 3, y + 2.3, text, SMALL, Ink.MUTED, anchor=1)] * (extent < _LEFT - 3)


def _sizes(points: list[Point]) -> list[float]:
    """As large as its nearest neighbour allows."""
    gaps = (min((math.dist(at, other) for other in points if other != at), default=math.inf) for at in points)
    return [min(_LARGEST_SHIP, max(2.0, gap * 0.6)) for gap in gaps]


def _ship(vessel: Vessel, facing: float, at: Point, size: float) -> Polygon:
    corners = ((0, 1.0), (140, 1.0), (180, 0.4), (220, 1.0))
    points = tuple(towards(facing + turn, size * reach, at) for turn, reach in corners)
    return Polygon(points, Ink.SHADE if vessel.arrives > 1 else Ink.TEXT if vessel.is_hostile else Ink.GROUND, Ink.TEXT)


def _ship_marks(vessels: list[Vessel], points: list[Point], sizes: list[float]) -> Iterator[tuple[str, Point, float]]:
    """Sisters in close formation share a label."""
    for _, run in groupby(zip(vessels, points, sizes, strict=True), lambda each: (each[0].side, each[0].stem)):
        clusters: list[list[tuple[Vessel, Point, float]]] = []
        for ship in run:
            if clusters and any(math.dist(ship[1], other[1]) < 2 * _LARGEST_SHIP for other in clusters[-1]):
                clusters[-1].append(ship)
            else:
                clusters.append([ship])
        for cluster in clusters:
            yield tags_of([each[0] for each in cluster]), *cluster[len(cluster) // 2][1:]


def _label(text: str, at: Point, radius: float, frame: Box, taken: list[Box]) -> list[Shape]:
    """In the nearest clear place. On a map so crowded that there is none, the roster still gives the position."""
    width, height = measure(text, _LABEL, True) + 2, _LABEL + 1
    for distance in _DISTANCES:
        for direction in _DIRECTIONS:
            end, (right, up) = towards(direction, radius + distance, at), heading(direction)
            box = Box(end[0] - width / 2 * (1 - round(right)), end[1] - height / 2 * (1 + round(up)), width, height)
            is_inside = 0 < box.x - frame.x < frame.width - width and 0 < box.y - frame.y < frame.height - height
            if is_inside and not any(_touch(box, other) for other in taken):
                taken.append(box)
                leader = [line(*towards(direction, radius, at), *end, Ink.RULE)] * (distance > _DISTANCES[0])
                return [
                    *leader,
                    box._replace(fill=Ink.GROUND),
                    Text(box.x + 1, box.y + height - 1.7, text, _LABEL, bold=True),
                ]
    return []


def _around(at: Point, radius: float) -> Box:
    return Box(at[0] - radius, at[1] - radius, 2 * radius, 2 * radius)


def _touch(one: Box, other: Box) -> bool:
    return -one.width < one.x - other.x < other.width and -one.height < one.y - other.y < other.height
