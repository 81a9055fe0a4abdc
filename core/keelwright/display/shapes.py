"""The few things that a painter must be able to draw. Units are points, and y runs down the page."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

BODY_SIZE = 8.0
LINE = 9.6
ROW = 12.4
BASELINE = 9.0
SMALL = 6.6
SMALL_LINE = 8.0
GAP = 8.0
BETWEEN_BLOCKS = 6.0

# The width of some text at a size, bold or not.
Measure = Callable[[str, float, bool], float]


class Ink(Enum):
    """Colours by their job. Paper gives them greys, and the window takes them from its theme."""

    TEXT = auto()
    MUTED = auto()
    RULE = auto()
    FAINT = auto()
    GROUND = auto()
    SHADE = auto()
    # Left blank on paper for the pencil, and filled on screen.
    MARK = auto()
    MARK_EDGE = auto()
    HULL = auto()
    PLATE = auto()


class Text(NamedTuple):
    """`anchor` is the share of the text's width that lies left of x: 0.5 centres it. y is the baseline."""

    x: float
    y: float
    text: str
    size: float = BODY_SIZE
    ink: Ink = Ink.TEXT
    bold: bool = False
    anchor: float = 0.0


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: Ink | None = None
    edge: Ink | None = None
    radius: float = 0.0
    opacity: float = 1.0


class Polygon(NamedTuple):
    points: tuple[tuple[float, float], ...]
    fill: Ink | None = None
    edge: Ink | None = None
    opacity: float = 1.0


Shape = Text | Box | Polygon

EDGE_WIDTH = 0.6


@dataclass
class Strip:
    """A band across the page that is never split. Pages break between strips."""

    height: float
    shapes: list[Shape] = field(default_factory=list)
    stays_with_next: bool = False
    # Headings to repeat if this strip is the first on a page.
    repeats: tuple["Strip", ...] = ()


def moved(shapes: list[Shape], x: float, y: float) -> list[Shape]:
    # Several times quicker than `_replace`, and a sheet has thousands.
    new = tuple.__new__
    return [
        Polygon(tuple([(px + x, py + y) for px, py in shape.points]), *shape[1:])
        if isinstance(shape, Polygon)
        else new(type(shape), (shape.x + x, shape.y + y, *shape[2:]))
        for shape in shapes
    ]


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def spaced(groups: Iterable[list[Strip]]) -> list[Strip]:
    """With a gap between each group and the next. An empty one takes no room."""
    strips: list[Strip] = []
    for group in filter(None, groups):
        strips += [Strip(BETWEEN_BLOCKS), *group] if strips else group
    return strips


def side_by_side(left: Strip, right: Strip, x: float) -> Strip:
    return Strip(max(left.height, right.height), left.shapes + moved(right.shapes, x, 0))


def stacked(strips: list[Strip]) -> Strip:
    whole = Strip(0)
    for strip in strips:
        whole.shapes += moved(strip.shapes, 0, whole.height)
        whole.height += strip.height
    return whole


def rule(x: float, y: float, width: float, ink: Ink = Ink.RULE, weight: float = 0.5) -> Box:
    return Box(x, y, width, weight, fill=ink)


def line(x1: float, y1: float, x2: float, y2: float, ink: Ink = Ink.TEXT) -> Polygon:
    return Polygon(((x1, y1), (x2, y2)), edge=ink)


def plate(x: float, y: float, width: float, height: float, cut: float, fill: Ink | None, edge: Ink | None) -> Polygon:
    """A box with two opposite corners cut off, the mark of all our pages."""
    right, bottom = x + width, y + height
    corners = ((x + cut, y), (right, y), (right, bottom - cut), (right - cut, bottom), (x, bottom), (x, y + cut))
    return Polygon(corners, fill, edge)


def set_lines(
    lines: Sequence[str],
    x: float,
    y: float,
    size: float = BODY_SIZE,
    leading: float = LINE,
    ink: Ink = Ink.TEXT,
    bold: bool = False,
    anchor: float = 0.0,
) -> list[Shape]:
    return [Text(x, y + index * leading, each, size, ink, bold, anchor) for index, each in enumerate(lines) if each]


def size_to_fit(text: str, width: float, measure: Measure, most: float, bold: bool = False) -> float:
    """For text that cannot wrap."""
    return most * min(1.0, width / max(1.0, measure(text, most, bold)))


def disc(x: float, y: float, radius: float, fill: Ink | None, edge: Ink | None) -> Box:
    return Box(x - radius, y - radius, 2 * radius, 2 * radius, fill, edge, radius)


def wrap(
    text: str, width: float, measure: Measure, size: float = BODY_SIZE, bold: bool = False, indent: float = 0.0
) -> list[str]:
    """Lines that fit the width, the first after `indent`. A word that is too long for a line is broken."""
    whole = " ".join(text.split())
    if len(whole) * size < 4 * width and indent + measure(whole, size, bold) <= width + 0.01:
        return [whole]
    lines, line, used = [], "", indent
    space = measure(" ", size, bold)
    for word in text.split():
        gap = space if line else 0.0
        fits_a_line = measure(word, size, bold) <= width + 0.01
        for piece in [word] if fits_a_line else word:
            extent = measure(piece, size, bold)
            if used + gap + extent > width + 0.01 and used > 0:
                lines.append(line)
                line, used, gap = "", 0.0, 0.0
            line += " " + piece if gap else piece
            used += gap + extent
            gap = 0.0
    return [*lines, line]
