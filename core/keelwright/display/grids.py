"""Blocks with a label for each row and columns of one width: charts, shaded figures and cells to write in."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from keelwright.display.blocks import Chart, Grid, Heat
from keelwright.display.shapes import (
    BASELINE,
    BODY_SIZE,
    GAP,
    LINE,
    ROW,
    SMALL,
    Box,
    Ink,
    Measure,
    Shape,
    Strip,
    Text,
    disc,
    rule,
    set_lines,
    size_to_fit,
    wrap,
)

# Room for handwriting.
_CELL_HEIGHT = 19.0


class _Ruling(NamedTuple):
    """Where the columns start, and how wide each is."""

    left: float
    cell: float
    width: float
    measure: Measure


def draw(block: Chart | Heat | Grid, width: float, measure: Measure) -> tuple[Strip, list[Strip]]:
    """The header, and the rows."""

    def ruling(labels: Iterable[str], most: float) -> _Ruling:
        left = min(max((measure(label, BODY_SIZE, False) for label in labels), default=0.0) + GAP, width * most)
        return _Ruling(left, (width - left) / max(1, len(block.columns)), width, measure)

    if isinstance(block, Chart):
        at = ruling((row.label for row in block.rows if not row.is_heading), 0.36)
        rows = _chart(block, at)
    else:
        at = ruling((label for label, _ in block.rows), 0.3)
        rows = _heat(block, at) if isinstance(block, Heat) else _cells(block, at)
    titles: list[Shape] = []
    for index, title in enumerate(block.columns):
        size = size_to_fit(title, at.cell - 2, measure, SMALL, True)
        titles.append(Text(at.left + (index + 0.5) * at.cell, 7, title, size, Ink.MUTED, True, 0.5))
    return Strip(9.5, titles), list(rows)


def _chart(block: Chart, at: _Ruling) -> Iterator[Strip]:
    left, cell, width, measure = at
    side = min(8.4, cell - 3)
    under: tuple[Strip, ...] = ()
    for row in block.rows:
        lines = wrap(row.label, (width if row.is_heading else left) - GAP, measure, bold=row.is_heading)
        height = ROW + (len(lines) - 1) * LINE
        if row.is_heading:
            band = [Box(0, 0, width, height, Ink.FAINT), rule(0, 0, width, Ink.TEXT)]
            under = (Strip(height, [*band, *set_lines(lines, 3, BASELINE, bold=True)], stays_with_next=True),)
            yield under[0]
            continue
        shapes: list[Shape] = [
            Box(left + index * cell, 0, cell, height, Ink.FAINT, opacity=0.55)
            for index in range(0, len(block.columns), 2)
        ]
        shapes += [*set_lines(lines, 0, BASELINE), rule(0, height - 0.5, width, Ink.FAINT)]
        for index, column in enumerate(block.columns):
            x, y = left + (index + 0.5) * cell, height / 2
            if column in row.marks:
                shapes.append(Box(x - side / 2, y - side / 2, side, side, Ink.MARK, Ink.MARK_EDGE, 1.2))
            if column in row.rings:
                shapes.append(disc(x, y, side * 0.27, Ink.GROUND, Ink.MUTED))
        yield Strip(height, shapes, repeats=under)


def _heat(block: Heat, at: _Ruling) -> Iterator[Strip]:
    left, cell, _, measure = at
    greatest = max((value for _, values in block.rows for value in values), default=0.0) or 1.0
    for label, values in block.rows:
        shapes: list[Shape] = [Text(0, 10.4, label)]
        for index, value in enumerate(values):
            x = left + index * cell
            shade = (Ink.SHADE, 0.12 + 0.5 * value / greatest) if value else (Ink.FAINT, 0.55)
            caption = block.shown(value) if value else "–"
            size = size_to_fit(caption, cell - 4, measure, BODY_SIZE)
            shapes.append(Box(x + 0.7, 0.7, cell - 1.4, 13.6, shade[0], radius=2, opacity=shade[1]))
            shapes.append(Text(x + cell / 2, 10.4, caption, size, Ink.TEXT if value else Ink.MUTED, anchor=0.5))
        yield Strip(15, shapes)


def _cells(block: Grid, at: _Ruling) -> Iterator[Strip]:
    left, cell, _, measure = at
    for label, captions in block.rows:
        lines = wrap(label, left - GAP, measure)
        height = max(_CELL_HEIGHT, len(lines) * LINE + 3)
        shapes = set_lines(lines, 0, (height - len(lines) * LINE) / 2 + 7.6)
        for index, caption in enumerate(captions):
            x = left + index * cell
            shapes.append(Box(x, 0, cell, height, Ink.FAINT if caption else None, Ink.RULE, opacity=0.55))
            if caption:
                size = size_to_fit(caption, cell - 3, measure, BODY_SIZE)
                shapes.append(Text(x + cell / 2, height / 2 + 2.8, caption, size, anchor=0.5))
        yield Strip(height, shapes)
