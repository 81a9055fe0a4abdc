"""The head of a page: a ship's tag and name, its chief figures and its portrait."""

from dataclasses import dataclass

from keelwright.display.portrait import Portrait
from keelwright.display.shapes import GAP, Box, Ink, Shape, Strip, Text, moved, plate, set_lines, size_to_fit, wrap
from keelwright.engine.display.pack import Figures
from keelwright.sheets.fonts import measure

_PORTRAIT = (176.0, 92.0)
_VITAL = (57.0, 31.0)
_BETWEEN_VITALS = 3.0


@dataclass(frozen=True)
class Masthead:
    name: str
    # The line under its name.
    about: str
    # What kind of page it is.
    stamp: str
    bookmark: str
    tag: str = ""
    vitals: Figures = ()
    portrait: Portrait | None = None


def first(head: Masthead, width: float) -> Strip:
    """The figures stand to the right of the name, or under it if a portrait is there."""
    figures_width = len(head.vitals) * (_VITAL[0] + _BETWEEN_VITALS) - _BETWEEN_VITALS
    figures = vitals(head.vitals, figures_width, _VITAL[1])
    picture = head.portrait and portrait_box(head.portrait, width)
    room = (picture.x if picture else width - figures_width) - GAP
    strip = titled(head.tag, head.name, head.about, room, 21)
    if picture:
        top = max(strip.height + 4, picture.height - _VITAL[1])
        strip.shapes += [*moved(figures, 0, top), picture._replace(edge=Ink.TEXT)]
        strip.height = top + _VITAL[1]
    else:
        strip.shapes += moved(figures, width - figures_width, 1)
    strip.height = max(strip.height, _VITAL[1] + 1 if figures else 0) + 6
    return strip


def later(head: Masthead, width: float) -> Strip:
    strip = titled(head.tag, f"{head.name} (continued)", "", width, 11)
    strip.height += 6
    return strip


def portrait_box(portrait: Portrait, width: float) -> Box:
    scale = min(_PORTRAIT[0] / portrait.width, _PORTRAIT[1] / portrait.height)
    return Box(width - portrait.width * scale, 1, portrait.width * scale, portrait.height * scale)


def titled(tag: str, name: str, about: str, width: float, size: float) -> Strip:
    """A long name is set smaller, and then wraps."""
    shapes: list[Shape] = []
    left, small = 0.0, max(7.0, size * 0.44)
    depth = size * 1.1 + small * 0.9 * bool(about)
    if tag:
        left = max(depth, measure(tag, size * 0.72, True) + size * 0.55)
        shapes.append(plate(0, 1, left, depth - 0.5, size / 5, Ink.TEXT, None))
        shapes.append(Text(left / 2, depth / 2 + size * 0.26 + 0.7, tag, size * 0.72, Ink.GROUND, True, 0.5))
        left += size / 3
    size = max(size * 0.62, 8.5, size_to_fit(name, width - left, measure, size, True))
    names = wrap(name, width - left, measure, size, True)
    abouts = [each for each in wrap(about, width - left, measure, small) if each]
    height = len(names) * size * 1.14
    shapes += set_lines(names, left, size * 0.88, size, size * 1.14, bold=True)
    shapes += set_lines(abouts, left, height + small * 0.78, small, small * 1.2, Ink.MUTED)
    return Strip(max(depth + 0.5, height + len(abouts) * small * 1.2 - 2), shapes)


def vitals(figures: Figures, width: float, height: float) -> list[Shape]:
    shapes: list[Shape] = []
    for index, (label, value) in enumerate(figures):
        each = (width + _BETWEEN_VITALS) / len(figures) - _BETWEEN_VITALS
        x = index * (each + _BETWEEN_VITALS)
        size = size_to_fit(value, each - 6, measure, height * 0.45, True)
        shapes += [
            plate(x, 0, each, height, 4, None, Ink.TEXT),
            Text(x + each / 2, 7.6, label.upper(), 5.6, Ink.MUTED, True, 0.5),
            Text(x + each / 2, (height + 7.6) / 2 + size * 0.33, value, size, bold=True, anchor=0.5),
        ]
    return shapes
