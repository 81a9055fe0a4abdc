"""Counters to cut out, an inch square. The diagonals are the lines between the arcs."""

from collections.abc import Sequence
from functools import partial

from keelwright.display import picture
from keelwright.display.blocks import Block, Silhouette, Table
from keelwright.display.shapes import Box, Ink, Polygon, Shape, Strip, Text, disc, line, moved, size_to_fit
from keelwright.engine.staging.deployment import Landmark
from keelwright.geometry import FACE_NAMES
from keelwright.sheets.cast import Vessel
from keelwright.sheets.fonts import measure
from keelwright.sheets.masthead import Masthead
from keelwright.sheets.pages import FULL_SIZE, Drawing, Room, Sheet

SIDE = 72.0

_HALF = SIDE / 2
_BETWEEN = 5.0
_BAND = 10.5
_SMALLEST_NAME = 4.8
_TEMPLATE = 88.0
_ABOUT = "Print at full size, so that each is an inch square. The diagonals part the arcs, and darker arcs hit harder."


def counter_sheet(
    title: str, vessels: Sequence[Vessel], landmarks: Sequence[Landmark], markers: Sequence[str]
) -> Sheet:
    tags = [vessel.tag or str(number) for number, vessel in enumerate(vessels, 1)]
    ships = [_ship(vessel, tag) for vessel, tag in zip(vessels, tags, strict=True)]
    things = [_thing(str(number), each.name) for number, each in enumerate(landmarks, 1)]
    long = tuple((tag, vessel.name) for vessel, tag in zip(vessels, tags, strict=True) if not _name_size(vessel.name))
    parts: list[Block | Drawing] = [
        partial(_in_rows, "Ships", ships),
        partial(_in_rows, "On the map", things),
        partial(_in_rows, "Markers", [_marker(each) for each in markers]),
    ]
    names = Table("Names too long for a counter", ("Counter", "Name"), long)
    return Sheet(Masthead(title, _ABOUT, "counters", "Counters"), [*parts, names, _template], FULL_SIZE)


def emblem(ship: Silhouette, scale: float) -> list[Shape]:
    """Its hull inside the ring of its arcs, too small for the numbers of its weapons."""
    outlines = [shape for shape in (*picture.ring(ship), *picture.hull(ship.shape)) if isinstance(shape, Polygon)]
    return [each._replace(points=tuple((x * scale, y * scale) for x, y in each.points)) for each in outlines]


def _in_rows(title: str, counters: list[list[Shape]], room: Room) -> list[Strip]:
    step = SIDE + _BETWEEN
    across = int((room.width + _BETWEEN) // step)
    rows = []
    for start in range(0, len(counters), across):
        row = enumerate(counters[start : start + across])
        rows.append(
            Strip(step, [shape for place, each in row for shape in moved(each, place * step + _HALF, _HALF + 3)])
        )
    return room.layout.titled(title, rows)


def _template(room: Room) -> list[Strip]:
    """A ring to lay round a counter, to read off arcs and facings."""
    shapes: list[Shape] = [disc(0, 0, _TEMPLATE, None, Ink.TEXT)]
    for arc in range(4):
        shapes.append(line(*picture.towards(90 * arc + 45, _HALF * 2**0.5), *picture.towards(90 * arc + 45, _TEMPLATE)))
        x, y = picture.towards(90 * arc, _HALF + (15 if arc % 2 else 11))
        shapes.append(Text(x, y + 2.4, FACE_NAMES[arc].upper(), 6.8, bold=True, anchor=0.5))
    for degrees in range(0, 360, 5):
        length = 3 if degrees % 15 else 6
        shapes.append(line(*picture.towards(degrees, _TEMPLATE - length), *picture.towards(degrees, _TEMPLATE)))
        if degrees % 30 == 0:
            x, y = picture.towards(degrees, _TEMPLATE - 13)
            shapes.append(Text(x, y + 2, str(degrees), 5.6, Ink.MUTED, anchor=0.5))
    shapes += [_edge(), Text(0, 2, "cut out", 6.6, Ink.MUTED, anchor=0.5)]
    return room.layout.titled("Arc template", [Strip(2 * _TEMPLATE + 4, moved(shapes, _TEMPLATE, _TEMPLATE + 3))])


def _name_size(name: str) -> float:
    """0 if it would be too small to read."""
    size = size_to_fit(name, SIDE - 6, measure, 7.2, True)
    return size if size >= _SMALLEST_NAME else 0.0


def _edge() -> Box:
    return Box(-_HALF, -_HALF, SIDE, SIDE, edge=Ink.TEXT)


def _caption(name: str, is_dark: bool) -> list[Shape]:
    band = Box(-_HALF, _HALF - _BAND, SIDE, _BAND, Ink.TEXT if is_dark else Ink.GROUND, Ink.TEXT)
    size, ink = _name_size(name), Ink.GROUND if is_dark else Ink.TEXT
    return [band, *[Text(0, _HALF - _BAND / 2 + size * 0.35, name, size, ink, True, 0.5)] * bool(size)]


def _ship(vessel: Vessel, tag: str) -> list[Shape]:
    """The reader's enemies have black labels."""
    radius, width = _HALF - _BAND - 0.5, max(14.0, measure(tag, 8.5, True) + 4)
    fill, ink = (Ink.TEXT, Ink.GROUND) if vessel.is_hostile else (Ink.GROUND, Ink.TEXT)
    return [
        *(line(x * radius * 0.56, y * radius * 0.56, x * _HALF, y * _HALF, Ink.RULE) for x in (-1, 1) for y in (-1, 1)),
        *emblem(vessel.silhouette, radius / picture.OUTER),
        Polygon(((0, 2 - _HALF), (6, 9 - _HALF), (-6, 9 - _HALF)), Ink.TEXT),
        Box(-_HALF, -_HALF, width, 11.5, fill, Ink.TEXT),
        Text(width / 2 - _HALF, 8.8 - _HALF, tag, 8.5, ink, True, 0.5),
        *_caption(vessel.name, vessel.is_hostile),
        _edge(),
    ]


def _thing(number: str, name: str) -> list[Shape]:
    return [
        disc(0, -4, 22, Ink.FAINT, Ink.RULE),
        Text(0, 1, number, 14, bold=True, anchor=0.5),
        *_caption(name, False),
        _edge(),
    ]


def _marker(name: str) -> list[Shape]:
    """With two lines to write on."""
    lines = (line(-26, y, 26, y, Ink.RULE) for y in (10, 26))
    return [Text(0, -14, name, 10, bold=True, anchor=0.5), *lines, _edge()]
