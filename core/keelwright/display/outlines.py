"""Closed outlines that are the same on both sides of the keel."""

import math
from itertools import pairwise

Point = tuple[float, float]
Outline = tuple[Point, ...]

_STEPS_IN_A_CURVE = 8


def traced(drawing: str) -> tuple[Outline, ...]:
    """A part that starts on the keel is one piece with its mirror image. Any other is one of a pair."""
    whole: list[Outline] = []
    for half in map(_half, drawing.split("|")):
        mirrored = tuple((-x, y) for x, y in reversed(half))
        whole += [half + mirrored] if half[0][0] == 0 else [half, mirrored]
    return tuple(whole)


def spans(outline: Outline, y: float) -> list[tuple[float, float]]:
    """The stretches of a line across the keel that lie inside, from port to starboard."""
    crossings = sorted(
        x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in _edges(outline) if (y1 > y) != (y2 > y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def nearest_within(outline: Outline, point: Point) -> Point:
    if any(left <= point[0] <= right for left, right in spans(outline, point[1])):
        return point
    return min((_nearest_on(*edge, point) for edge in _edges(outline)), key=lambda each: math.dist(each, point))


def _edges(outline: Outline) -> list[tuple[Point, Point]]:
    return [(start, end) for start, end in pairwise((*outline, outline[0])) if start != end]


def _nearest_on(start: Point, end: Point, point: Point) -> Point:
    across, along = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * across + (point[1] - start[1]) * along) / (across**2 + along**2)
    return _between(start, end, min(1.0, max(0.0, share)))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _half(text: str) -> Outline:
    points: list[Point] = []
    control = None
    for word in text.split():
        x, y = map(float, word.lstrip("~").split(","))
        if word.startswith("~"):
            control = (x, y)
            continue
        if control:
            start, shares = points[-1], (step / _STEPS_IN_A_CURVE for step in range(1, _STEPS_IN_A_CURVE))
            points += [_between(_between(start, control, t), _between(control, (x, y), t), t) for t in shares]
            control = None
        points.append((x, y))
    return tuple(points)
