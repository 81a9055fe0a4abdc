"""Rows of boxes to cross off, each with its label."""

from collections.abc import Iterable
from itertools import chain, repeat

from keelwright.display.blocks import Track
from keelwright.display.shapes import (
    BASELINE,
    BODY_SIZE,
    GAP,
    LINE,
    SMALL,
    SMALL_LINE,
    Box,
    Ink,
    Measure,
    Shape,
    Strip,
    Text,
    line,
    set_lines,
    size_to_fit,
    wrap,
)

_WIDEST_LABEL = 126.0
_HEIGHT = 10.5
_CAPTION = 5.6
_NARROWEST_BOX = 14.0


def draw(tracks: Iterable[Track], width: float, measure: Measure) -> list[Strip]:
    left = min(_WIDEST_LABEL, width * 0.35)
    strips = []
    for track in tracks:
        rows = [Strip(_HEIGHT, row, stays_with_next=True) for row in _boxes(track, left, width - left, measure)]
        label, height = _label(track, left, measure)
        rows[0].shapes += label
        rows[-1].height += 2.6 + max(0.0, height - len(rows) * _HEIGHT)
        rows[-1].stays_with_next = False
        strips += rows
    return strips


def _boxes(track: Track, left: float, room: float, measure: Measure) -> list[list[Shape]]:
    needed = max(measure(caption, _CAPTION, False) for group in track.groups for caption in group) + 3
    across = max(1, min(20, int(room // max(needed, _NARROWEST_BOX))))
    # Rows of a round number of boxes line the figures up.
    across -= across % 5 if across > 9 else 0
    # A short group is squeezed a little to save it from running over by one box.
    across += across < 5 and across + 1 in map(len, track.groups)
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
            is_gone, start = number < crossed, left + x
            rows[-1].append(Box(start, 1, box, _HEIGHT, Ink.FAINT if is_gone else None, Ink.TEXT))
            if caption:
                size = size_to_fit(caption, box - 2, measure, _CAPTION) if needed > box else _CAPTION
                rows[-1].append(Text(start + box / 2, 8.3, caption, size, Ink.MUTED, anchor=0.5))
            if is_gone:
                rows[-1] += [line(start, 1, start + box, 1 + _HEIGHT), line(start, 1 + _HEIGHT, start + box, 1)]
            x += box
        x += box / 4
    return rows


def _label(track: Track, width: float, measure: Measure) -> tuple[list[Shape], float]:
    names = wrap(track.label, width - GAP / 2, measure, bold=True)
    shapes = set_lines(names, 0, BASELINE, bold=True)
    indent, height = measure(names[-1], BODY_SIZE, True) + 3, len(names) * LINE
    if not track.note:
        return shapes, height
    if indent + measure(track.note, SMALL, False) <= width - 3:
        return [*shapes, Text(indent, BASELINE + height - LINE, track.note, SMALL, Ink.MUTED)], height
    notes = wrap(track.note, width - GAP, measure, SMALL)
    shapes += set_lines(notes, 0, BASELINE + height - 1.4, SMALL, SMALL_LINE, Ink.MUTED)
    return shapes, height + len(notes) * SMALL_LINE
