"""Drawing a ship's silhouette inside a ring of its arcs, with each weapon system's number where it bears."""

from keelwright.display.blocks import Silhouette
from keelwright.display.hulls import HULLS, Outline
from keelwright.display.shapes import Ink, Polygon, Shape, Strip, Text, disc
from keelwright.geometry import FACE_NAMES, FRONT, LEFT, heading

WIDTH = 172.0
HEIGHT = 146.0

_OUTER = 62.0
_INNER = 48.0
_BADGE = 5.2
_BADGES_IN_AN_ARC = 7
_BADGES_ON_THE_KEEL = 6
_BADGE_DEGREES = 12.0
_AROUND = frozenset(range(FRONT, LEFT + 1))


def draw(ship: Silhouette, width: float) -> Strip:
    x, y = width / 2, HEIGHT / 2

    def at(degrees: float, radius: float) -> tuple[float, float]:
        right, ahead = heading(degrees)
        return x + right * radius, y - ahead * radius

    def placed(outline: Outline) -> Outline:
        scale = (_INNER - 3) / 100
        return tuple((x + right * scale, y - ahead * scale) for right, ahead in outline)

    shapes: list[Shape] = []
    strongest = max(ship.firepower) or 1.0
    for arc, firepower in enumerate(ship.firepower):
        sweep = [90.0 * arc + step * 43.5 / 8 for step in range(-8, 9)]
        band = (*(at(each, _OUTER) for each in sweep), *(at(each, _INNER) for each in reversed(sweep)))
        if firepower:
            shapes.append(Polygon(band, Ink.SHADE, opacity=0.15 + 0.6 * firepower / strongest))
        shapes.append(Polygon(band, edge=Ink.RULE))
        label_x, label_y = at(90.0 * arc, _OUTER + (3 if arc % 2 else 6))
        anchor = (0.5, 0.0, 0.5, 1.0)[arc]
        shapes.append(Text(label_x, label_y + 2.2, FACE_NAMES[arc].upper(), 6, Ink.MUTED, True, anchor))
        numbers = [each.number for each in ship.mounts if arc in each.faces and not each.faces >= _AROUND]
        for place, caption in _spread(numbers, _BADGES_IN_AN_ARC):
            # Numbers read left to right and top to bottom in every arc.
            turn = place * _BADGE_DEGREES * (1 if arc < 2 else -1)
            shapes += _badge(*at(90.0 * arc + turn, (_OUTER + _INNER) / 2), caption)

    hull = HULLS[ship.shape]
    shapes.append(Polygon(placed(hull.body), Ink.HULL, Ink.TEXT))
    shapes += [Polygon(placed(plate), Ink.PLATE) for plate in hull.plates]
    # Turrets, and guns on the top or bottom.
    on_keel = [each.number for each in ship.mounts if each.faces >= _AROUND or not each.faces & _AROUND]
    for place, caption in _spread(on_keel, _BADGES_ON_THE_KEEL):
        shapes += _badge(x, y + place * (2 * _BADGE + 1.5), caption)
    return Strip(HEIGHT, shapes)


def _spread(numbers: list[int], most: int) -> list[tuple[float, str]]:
    """Captions, each with its place counted from the middle. An ellipsis stands for those that do not fit."""
    captions = [str(number) for number in dict.fromkeys(numbers)]
    if len(captions) > most:
        captions[most - 1 :] = ["…"]
    return [(index - (len(captions) - 1) / 2, caption) for index, caption in enumerate(captions)]


def _badge(x: float, y: float, caption: str) -> list[Shape]:
    size = 6.5 if len(caption) < 3 else 5.0
    return [disc(x, y, _BADGE, Ink.GROUND, Ink.TEXT), Text(x, y + size * 0.36, caption, size, bold=True, anchor=0.5)]
