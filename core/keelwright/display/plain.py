"""Blocks as rows of plain text, for the terminal and for screen readers."""

from collections.abc import Iterable, Iterator

from keelwright.display.bars import Bars
from keelwright.display.blocks import Beside, Block, Chart, Columns, Facts, Heat, Prose, Table, Tracks


def as_tables(blocks: Iterable[Block]) -> Iterator[Table]:
    """Pictures and small print are left out. A table with no column titles is a list of labels and values."""
    for block in blocks:
        match block:
            case Beside():
                yield from as_tables(block.blocks)
            case Columns():
                yield from as_tables((*block.left, *block.right))
            case Facts():
                yield Table(block.title, (), block.items)
            case Table():
                yield block
            case Bars():
                yield Table(block.title, (), block.described())
            case Chart():
                rows = tuple(
                    (row.label, ", ".join(filter(row.marks.__contains__, block.columns))) for row in block.rows
                )
                yield Table(block.title, (), rows)
            case Heat():
                cells = tuple((label, *map(block.shown, values)) for label, values in block.rows)
                yield Table(block.title, ("", *block.columns), cells)
            case Tracks():
                # Without its boxes, a track says something only if its note has a figure.
                counted = (track for track in block.tracks if any(map(str.isdigit, track.note)))
                yield Table(block.title, (), tuple((track.label, track.note) for track in counted))
            case Prose(small_print=False):
                yield Table(block.title, (), tuple((f"{lead} {text}".strip(),) for lead, text in block.paragraphs))
