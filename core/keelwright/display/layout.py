"""Laying blocks out as strips of shapes, to any width."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from keelwright.display import bars, grids, picture, tracks
from keelwright.display.blocks import Beside, Block, Chart, Columns, Facts, Grid, Heat, Prose, Silhouette, Table, Tracks
from keelwright.display.shapes import (
    BASELINE,
    BODY_SIZE,
    GAP,
    LINE,
    ROW,
    SMALL,
    SMALL_LINE,
    Box,
    Ink,
    Measure,
    Polygon,
    Shape,
    Strip,
    Text,
    rule,
    set_lines,
    side_by_side,
    spaced,
    stacked,
    wrap,
)

GUTTER = 1.5 * GAP

_WIDEST_GAP = 48.0
_NARROWEST_FACT = 104.0
_NARROWEST_BESIDE = 150.0
# A page may break inside a table's row that has more lines than this.
_LINES_KEPT_TOGETHER = 30


@dataclass(frozen=True)
class Layout:
    width: float
    measure: Measure
    # A roomy layout spends height to keep each fact on one line. Paper cannot afford to.
    is_roomy: bool = False
    # Paper has headings on black tabs, and shades every other row of a table.
    on_paper: bool = False

    @property
    def half(self) -> "Layout":
        return replace(self, width=(self.width - GUTTER) / 2)

    def strips(self, blocks: Iterable[Block]) -> list[Strip]:
        """An empty block takes no room, and has no heading."""
        return spaced(map(self._block, blocks))

    def _block(self, block: Block) -> list[Strip]:
        match block:
            case Facts():
                return self.titled(block.title, self._facts(block))
            case Table():
                return self._table(block)
            case bars.Bars():
                return self.titled(block.title, bars.draw(block, self.width, self.measure), legend=block.legend)
            case Chart() | Heat() | Grid():
                header, rows = grids.draw(block, self.width, self.measure)
                return self.titled(block.title, rows, header, block.legend)
            case Tracks():
                return self.titled(
                    block.title, tracks.draw(block.tracks, self.width, self.measure), legend=block.legend
                )
            case Columns():
                left, right = (stacked(self.half.strips(each)) for each in (block.left, block.right))
                return [side_by_side(left, right, self.width - self.half.width)] if left.height + right.height else []
            case Prose():
                return self.titled(block.title, self._small_print(block) if block.small_print else self._prose(block))
            case Silhouette():
                return [picture.draw(block, self.width)]
            case Beside():
                return self._beside(block)

    def titled(self, title: str, body: list[Strip], header: Strip | None = None, legend: str = "") -> list[Strip]:
        if not body:
            return []
        headers = [header] if header else []
        heads = [self.heading(title), *headers] if title else headers
        again = (self.heading(f"{title} (continued)"), *headers) if title else headers
        for head in heads:
            head.stays_with_next = True
        for strip in body:
            strip.repeats = (*again, *strip.repeats)
        if not legend:
            return heads + body
        body[-1].stays_with_next = True
        lines = wrap(legend, self.width, self.measure, SMALL)
        note = Strip(len(lines) * SMALL_LINE + 2, set_lines(lines, 0, 8.5, SMALL, SMALL_LINE, Ink.MUTED))
        return [*heads, *body, note]

    def heading(self, title: str) -> Strip:
        """On paper it keeps its case, since it may hold a name."""
        if not self.on_paper:
            lines = wrap(title.upper(), self.width, self.measure, 7.4, True)
            depth = (len(lines) - 1) * LINE
            underline = rule(0, depth + 10.6, self.width, Ink.MARK_EDGE, 0.9)
            return Strip(depth + 13, [*set_lines(lines, 0, 8, 7.4, bold=True), underline])
        lines = wrap(title, self.width - 20, self.measure, BODY_SIZE, True)
        end, depth = max(self.measure(each, BODY_SIZE, True) for each in lines) + 9, len(lines) * LINE + 1.2
        tab = Polygon(((0, 0), (end, 0), (end + 8, depth), (0, depth)), Ink.TEXT)
        words = set_lines(lines, 4.5, 8.1, ink=Ink.GROUND, bold=True)
        return Strip(depth + 2.2, [tab, rule(0, depth - 0.9, self.width, Ink.TEXT, 0.9), *words])

    def _wrap(self, text: str, width: float, bold: bool = False) -> list[str]:
        return wrap(text, width, self.measure, BODY_SIZE, bold)

    def _beside(self, block: Beside) -> list[Strip]:
        room = self.width - picture.WIDTH - GAP
        if room < _NARROWEST_BESIDE:
            return self.strips([block.picture, *block.blocks])
        text = stacked(replace(self, width=room, is_roomy=False).strips(block.blocks))
        height = max(text.height, picture.HEIGHT)
        return [side_by_side(picture.draw(block.picture, picture.WIDTH, height), text, self.width - room)]

    def _facts(self, block: Facts) -> list[Strip]:
        widths = (self.measure(f"{label} {value}", BODY_SIZE, True) + 2 * GAP for label, value in block.items)
        across = max(1, int(self.width // max([_NARROWEST_FACT, *(widths if self.is_roomy else ())])))
        if self.on_paper and across > 3:
            # One column fewer is tidier than a few facts that wrap.
            extents = (
                self.measure(each[0], BODY_SIZE, False) + self.measure(each[1], BODY_SIZE, True) for each in block.items
            )
            across -= max(extents, default=0) + 4 + GUTTER > (self.width + GUTTER) / across
        cell = (self.width + GUTTER) / across
        inner = cell - GUTTER
        # A long value would make a tower of its cell, so it runs across the page below the others.
        long = [each for each in block.items if across > 1 and self.measure(each[1], BODY_SIZE, True) > 2 * inner]
        items = [each for each in block.items if each not in long]
        strips = []
        for start in range(0, len(items), across):
            strip = Strip(ROW - 1)
            for column, (label, value) in enumerate(items[start : start + across]):
                lines = self._wrap(label, inner)
                if self.measure(lines[-1], BODY_SIZE, False) + 4 + self.measure(value, BODY_SIZE, True) > inner:
                    lines.append("")
                values = self._wrap(value, inner, bold=True)
                x, y = column * cell, 8 + (len(lines) - 1) * LINE
                strip.shapes += set_lines(lines, x, 8, ink=Ink.MUTED)
                strip.shapes += set_lines(values, x + inner, y, bold=True, anchor=1)
                strip.height = max(strip.height, ROW - 1 + (len(lines) + len(values) - 2) * LINE)
            if self.on_paper:
                cells = range(len(items[start : start + across]))
                strip.shapes += [rule(column * cell, strip.height - 0.7, inner, Ink.FAINT) for column in cells]
            strips.append(strip)
        return strips + self._prose(Prose("", tuple((f"{label}:", value) for label, value in long)))

    def _table(self, block: Table) -> list[Strip]:
        if not block.rows:
            return []
        natural = [
            max([self.measure(title, SMALL, True), *(self.measure(row[index], BODY_SIZE, False) for row in block.rows)])
            + GAP
            for index, title in enumerate(block.columns)
        ]
        widths = fitted(natural, self.width)
        if self.on_paper:
            # A few short columns stay together on the left, where the eye can follow a row.
            widths = [min(width, each + _WIDEST_GAP) for width, each in zip(widths, natural, strict=True)]
        lefts = [sum(widths[:index]) + 3 * self.on_paper for index in range(len(widths))]

        def strips(cells: Sequence[str], size: float, is_header: bool, is_shaded: bool) -> Iterable[Strip]:
            wrapped = [
                wrap(cell, width - GAP, self.measure, size, is_header)
                for cell, width in zip(cells, widths, strict=True)
            ]
            ink = Ink.MUTED if is_header else Ink.TEXT
            for first in range(0, max(map(len, wrapped)), _LINES_KEPT_TOGETHER):
                parts = [lines[first : first + _LINES_KEPT_TOGETHER] for lines in wrapped]
                height = ROW + (max(map(len, parts)) - 1) * LINE
                shapes: list[Shape] = [] if self.on_paper else [rule(0, height - 0.5, self.width, Ink.FAINT)]
                shapes += [Box(0, 0, self.width, height, Ink.FAINT, opacity=0.55)] * is_shaded
                for left, lines in zip(lefts, parts, strict=True):
                    shapes += set_lines(lines, left, BASELINE - 0.2, size, ink=ink, bold=is_header)
                yield Strip(height, shapes)

        rows = [
            strip
            for number, row in enumerate(block.rows)
            for strip in strips(row, BODY_SIZE, False, self.on_paper and number % 2 == 0)
        ]
        return self.titled(block.title, rows, stacked(list(strips(block.columns, SMALL, True, False))))

    def _prose(self, block: Prose, size: float = BODY_SIZE, leading: float = LINE + 0.8) -> list[Strip]:
        strips = []
        for lead, text in block.paragraphs:
            *above, lead = wrap(lead, self.width, self.measure, size, True)
            strips += [Strip(leading, [Text(0, size, each, size, bold=True)]) for each in above]
            indent = self.measure(f"{lead} ", size, True) if lead else 0.0
            first, *rest = wrap(text, self.width, self.measure, size, indent=indent)
            opening = [Text(0, size, lead, size, bold=True), Text(indent, size, first, size)]
            strips.append(Strip(leading, [each for each in opening if each.text]))
            strips += [Strip(leading, [Text(0, size, each, size)]) for each in rest]
            strips[-1].height += 1.2
        return strips

    def _small_print(self, block: Prose) -> list[Strip]:
        column = self.half
        paragraphs = [stacked(column._prose(Prose("", (each,)), SMALL, SMALL_LINE - 0.2)) for each in block.paragraphs]
        if not paragraphs:
            return []
        heights = [paragraph.height for paragraph in paragraphs]
        split = min(range(1, len(heights) + 1), key=lambda at: max(sum(heights[:at]), sum(heights[at:])))
        return [side_by_side(stacked(paragraphs[:split]), stacked(paragraphs[split:]), self.width - column.width)]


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
