"""Laying blocks out as strips of shapes, to any width."""

from collections.abc import Iterable, Sequence
from itertools import chain, repeat

from keelwright.display import bars, picture
from keelwright.display.blocks import Beside, Block, Chart, Facts, Heat, Prose, Silhouette, Table, Track, Tracks
from keelwright.display.shapes import (
    BODY_SIZE,
    Box,
    Ink,
    Measure,
    Polygon,
    Shape,
    Strip,
    Text,
    disc,
    moved,
    rule,
    stacked,
    wrap,
)
from keelwright.words import figure

LINE = 9.6
ROW = 12.4
BASELINE = 9.0
SMALL = 6.6
SMALL_LINE = 8.0
GAP = 8.0

_NARROWEST_FACT = 104.0
_NARROWEST_BESIDE = 150.0
_TRACK_LABEL = 126.0
_TRACK_BOX_HEIGHT = 10.5
_TRACK_CAPTION = 5.6


def _cross(x: float, y: float, width: float, height: float) -> list[Shape]:
    strokes = (((x, y), (x + width, y + height)), ((x, y + height), (x + width, y)))
    return [Polygon(stroke, edge=Ink.TEXT) for stroke in strokes]


class Layout:
    def __init__(self, width: float, measure: Measure, is_roomy: bool = False) -> None:
        """A roomy layout spends height to keep each fact on one line. Paper cannot afford to."""
        self.is_roomy = is_roomy
        self.width = width
        self.measure = measure

    def strips(self, blocks: Iterable[Block]) -> list[Strip]:
        """An empty block takes no room, and has no heading."""
        strips: list[Strip] = []
        for block in blocks:
            if laid := self._block(block):
                strips += [Strip(GAP - 2), *laid] if strips else laid
        return strips

    def _block(self, block: Block) -> list[Strip]:
        match block:
            case Facts():
                return self._titled(block.title, self._facts(block))
            case Table():
                return self._table(block)
            case bars.Bars():
                return self._titled(block.title, bars.draw(block, self.width, self.measure), legend=block.legend)
            case Chart():
                return self._chart(block)
            case Heat():
                return self._heat(block)
            case Tracks():
                rows = [strip for track in block.tracks for strip in self._track(track)]
                return self._titled(block.title, rows, legend=block.legend)
            case Prose():
                return self._titled(block.title, self._small_print(block) if block.small_print else self._prose(block))
            case Silhouette():
                return [picture.draw(block, self.width)]
            case Beside():
                return self._beside(block)

    def _titled(self, title: str, body: list[Strip], header: Strip | None = None, legend: str = "") -> list[Strip]:
        if not body:
            return []
        heads = [self._heading(title.upper()), *filter(None, [header])]
        again = (self._heading(f"{title.upper()} (CONTINUED)"), *heads[1:])
        for head in heads:
            head.stays_with_next = True
        for strip in body:
            strip.repeats = again
        if not legend:
            return heads + body
        body[-1].stays_with_next = True
        lines = wrap(legend, self.width, self.measure, SMALL)
        note = Strip(len(lines) * SMALL_LINE + 2, _lines(lines, 0, 8.5, SMALL, SMALL_LINE, Ink.MUTED))
        return [*heads, *body, note]

    def _heading(self, title: str) -> Strip:
        return Strip(13, [Text(0, 8, title, 7.4, bold=True), rule(0, 10.6, self.width, Ink.MARK_EDGE, 0.9)])

    def _wrap(self, text: str, width: float, bold: bool = False) -> list[str]:
        return wrap(text, width, self.measure, BODY_SIZE, bold)

    def _size(self, text: str, width: float, most: float, bold: bool) -> float:
        """The size at which text that cannot wrap fits the width."""
        return most * min(1.0, width / max(1.0, self.measure(text, most, bold)))

    def _beside(self, block: Beside) -> list[Strip]:
        room = self.width - picture.WIDTH - GAP
        if room < _NARROWEST_BESIDE:
            return self.strips([block.picture, *block.blocks])
        text = stacked(Layout(room, self.measure).strips(block.blocks))
        height = max(text.height, picture.HEIGHT)
        drawing = moved(picture.draw(block.picture, picture.WIDTH).shapes, 0, (height - picture.HEIGHT) / 2)
        return [Strip(height, drawing + moved(text.shapes, self.width - room, 0))]

    def _facts(self, block: Facts) -> list[Strip]:
        widths = (self.measure(f"{label} {value}", BODY_SIZE, True) + 2 * GAP for label, value in block.items)
        across = max(1, int(self.width // max([_NARROWEST_FACT, *(widths if self.is_roomy else ())])))
        cell = (self.width + GAP * 1.5) / across
        inner = cell - GAP * 1.5
        strips = []
        for start in range(0, len(block.items), across):
            strip = Strip(ROW - 1)
            for column, (label, value) in enumerate(block.items[start : start + across]):
                lines = self._wrap(label, inner)
                if self.measure(lines[-1], BODY_SIZE, False) + 4 + self.measure(value, BODY_SIZE, True) > inner:
                    lines.append("")
                values = self._wrap(value, inner, bold=True)
                strip.shapes += _lines(lines, column * cell, 8, ink=Ink.MUTED)
                strip.shapes += _lines(values, column * cell + inner, 8 + (len(lines) - 1) * LINE, bold=True, anchor=1)
                strip.height = max(strip.height, ROW - 1 + (len(lines) + len(values) - 2) * LINE)
            strips.append(strip)
        return strips

    def _table(self, block: Table) -> list[Strip]:
        natural = [
            max([self.measure(title, SMALL, True), *(self.measure(row[index], BODY_SIZE, False) for row in block.rows)])
            + GAP
            for index, title in enumerate(block.columns)
        ]
        widths = fitted(natural, self.width)
        lefts = [sum(widths[:index]) for index in range(len(widths))]

        def strip(cells: Sequence[str], size: float, ink: Ink, bold: bool) -> Strip:
            wrapped = [
                wrap(cell, width - GAP, self.measure, size, bold) for cell, width in zip(cells, widths, strict=True)
            ]
            height = ROW + (max(map(len, wrapped)) - 1) * LINE
            shapes: list[Shape] = [rule(0, height - 0.5, self.width, Ink.FAINT)]
            for left, lines in zip(lefts, wrapped, strict=True):
                shapes += _lines(lines, left, BASELINE - 0.4, size, ink=ink, bold=bold)
            return Strip(height, shapes)

        rows = [strip(row, BODY_SIZE, Ink.TEXT, False) for row in block.rows]
        return self._titled(block.title, rows, strip(block.columns, SMALL, Ink.MUTED, True))

    def _grid(self, labels: Iterable[str], columns: Sequence[str], most: float) -> tuple[float, float, Strip]:
        """Where the columns start, how wide each is, and their header."""
        widest = max((self.measure(label, BODY_SIZE, False) for label in labels), default=0.0)
        left = min(widest + GAP, self.width * most)
        cell = (self.width - left) / max(1, len(columns))
        titles: list[Shape] = [
            Text(left + (index + 0.5) * cell, 7, title, self._size(title, cell - 2, SMALL, True), Ink.MUTED, True, 0.5)
            for index, title in enumerate(columns)
        ]
        return left, cell, Strip(9.5, titles)

    def _chart(self, block: Chart) -> list[Strip]:
        left, cell, header = self._grid((row.label for row in block.rows), block.columns, 0.36)
        side = min(8.4, cell - 3)
        strips = []
        for row in block.rows:
            lines = self._wrap(row.label, left - GAP)
            height = ROW + (len(lines) - 1) * LINE
            shapes: list[Shape] = [
                Box(left + index * cell, 0, cell, height, Ink.FAINT, opacity=0.55)
                for index in range(0, len(block.columns), 2)
            ]
            shapes += [*_lines(lines, 0, BASELINE), rule(0, height - 0.5, self.width, Ink.FAINT)]
            for index, column in enumerate(block.columns):
                x, y = left + (index + 0.5) * cell, height / 2
                if column in row.marks:
                    shapes.append(Box(x - side / 2, y - side / 2, side, side, Ink.MARK, Ink.MARK_EDGE, 1.2))
                if column in row.rings:
                    shapes.append(disc(x, y, side * 0.27, Ink.GROUND, Ink.MUTED))
            strips.append(Strip(height, shapes))
        return self._titled(block.title, strips, header, block.legend)

    def _heat(self, block: Heat) -> list[Strip]:
        left, cell, header = self._grid((label for label, _ in block.rows), block.columns, 0.3)
        greatest = max((value for _, values in block.rows for value in values), default=0.0) or 1.0
        strips = []
        for label, values in block.rows:
            shapes: list[Shape] = [Text(0, 10.4, label)]
            for index, value in enumerate(values):
                x = left + index * cell
                shade = (Ink.SHADE, 0.12 + 0.5 * value / greatest) if value else (Ink.FAINT, 0.55)
                caption = figure(round(value, 1 if value < 10 else 0)) if value else "–"
                size = self._size(caption, cell - 4, BODY_SIZE, False)
                shapes.append(Box(x + 0.7, 0.7, cell - 1.4, 13.6, shade[0], radius=2, opacity=shade[1]))
                shapes.append(Text(x + cell / 2, 10.4, caption, size, Ink.TEXT if value else Ink.MUTED, anchor=0.5))
            strips.append(Strip(15, shapes))
        return self._titled(block.title, strips, header, block.legend)

    def _track(self, track: Track) -> list[Strip]:
        captions = {caption for group in track.groups for caption in group}
        room = self.width - _TRACK_LABEL
        needed = max(self.measure(caption, _TRACK_CAPTION, False) for caption in captions) + 3
        across = max(1, min(20, int(room // needed)))
        # Rows of a round number of boxes line the figures up.
        across -= across % 5 if across > 5 else 0
        box = room / across
        rows: list[list[Shape]] = [[]]
        x = 0.0
        for group, crossed in zip(track.groups, chain(track.crossed, repeat(0)), strict=False):
            if x and x + len(group) * box > room + 0.01 and len(group) <= across:
                x = room
            for number, caption in enumerate(group):
                if x + box > room + 0.01:
                    rows.append([])
                    x = 0.0
                rows[-1].append(Box(_TRACK_LABEL + x, 1, box, _TRACK_BOX_HEIGHT, edge=Ink.TEXT))
                rows[-1].append(Text(_TRACK_LABEL + x + box / 2, 8.3, caption, _TRACK_CAPTION, Ink.MUTED, anchor=0.5))
                if number < crossed:
                    rows[-1] += _cross(_TRACK_LABEL + x, 1, box, _TRACK_BOX_HEIGHT)
                x += box
            x += box / 4

        names = self._wrap(track.label, _TRACK_LABEL - GAP, bold=True)
        label = _lines(names, 0, BASELINE, bold=True)
        indent = self.measure(names[-1], BODY_SIZE, True) + 3
        if indent + self.measure(track.note, SMALL, False) <= _TRACK_LABEL - 3:
            label.append(Text(indent, BASELINE + (len(names) - 1) * LINE, track.note, SMALL, Ink.MUTED))
            label_height = len(names) * LINE
        else:
            notes = wrap(track.note, _TRACK_LABEL - GAP, self.measure, SMALL)
            label += _lines(notes, 0, BASELINE + len(names) * LINE - 1.4, SMALL, SMALL_LINE, Ink.MUTED)
            label_height = len(names) * LINE + len(notes) * SMALL_LINE
        strips = [Strip(_TRACK_BOX_HEIGHT, row, stays_with_next=True) for row in rows]
        strips[0].shapes += label
        strips[-1].height += 2.6 + max(0.0, label_height - len(rows) * _TRACK_BOX_HEIGHT)
        strips[-1].stays_with_next = False
        return strips

    def _prose(self, block: Prose, size: float = BODY_SIZE, leading: float = LINE + 0.8) -> list[Strip]:
        strips = []
        for lead, text in block.paragraphs:
            indent = self.measure(f"{lead} ", size, True) if lead else 0.0
            first, *rest = wrap(text, self.width, self.measure, size, indent=indent)
            opening = [Text(0, size, lead, size, bold=True), Text(indent, size, first, size)]
            strips.append(Strip(leading, [each for each in opening if each.text]))
            strips += [Strip(leading, [Text(0, size, line, size)]) for line in rest]
            strips[-1].height += 1.2
        return strips

    def _small_print(self, block: Prose) -> list[Strip]:
        column = Layout((self.width - GAP * 1.5) / 2, self.measure)
        paragraphs = [stacked(column._prose(Prose("", (each,)), SMALL, SMALL_LINE - 0.2)) for each in block.paragraphs]
        if not paragraphs:
            return []
        heights = [paragraph.height for paragraph in paragraphs]
        split = min(range(1, len(heights) + 1), key=lambda at: max(sum(heights[:at]), sum(heights[at:])))
        left, right = stacked(paragraphs[:split]), stacked(paragraphs[split:])
        return [Strip(max(left.height, right.height), left.shapes + moved(right.shapes, self.width - column.width, 0))]


def _lines(
    lines: Sequence[str],
    x: float,
    y: float,
    size: float = BODY_SIZE,
    leading: float = LINE,
    ink: Ink = Ink.TEXT,
    bold: bool = False,
    anchor: float = 0.0,
) -> list[Shape]:
    return [Text(x, y + index * leading, line, size, ink, bold, anchor) for index, line in enumerate(lines) if line]


def fitted(natural: list[float], width: float) -> list[float]:
    """Spare room is shared evenly. A shortage is taken from the widest columns, which then wrap."""
    if sum(natural) <= width:
        return [each + (width - sum(natural)) / len(natural) for each in natural]
    cap = room = width
    for index, each in enumerate(sorted(natural)):
        cap = room / (len(natural) - index)
        if each > cap:
            break
        room -= each
    return [min(each, cap) for each in natural]
