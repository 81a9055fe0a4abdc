"""Binding pages into a PDF, with a frame, a number and bookmarks."""

import io
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from keelwright.display.portrait import Portrait
from keelwright.display.shapes import SMALL, Box, Ink, Polygon, Shape, Strip, Text, plate
from keelwright.errors import BadInput
from keelwright.exchange.documents import Document
from keelwright.sheets import fonts
from keelwright.sheets.choices import Choices, Forecast
from keelwright.sheets.contents import chapters
from keelwright.sheets.pages import Room
from keelwright.sheets.painter import Painter
from keelwright.sheets.paper import Paper
from keelwright.words import listed

MARGIN = 28.0
# From what is printed to the frame round it.
_FRAME = 7.0
_STAMP = 7.2
_USUAL = Choices()
_NO_ODDS: Mapping[int, Forecast] = MappingProxyType({})

# Pages are compressed; spelling them out in ASCII as well would only cost time.
rl_config.useA85 = 0


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    unprintable: frozenset[str]
    # Its bookmarks, each with its page counted from 0.
    contents: tuple[tuple[str, int], ...]

    @property
    def warning(self) -> str:
        if not self.unprintable:
            return ""
        codes = [f"U+{ord(character):04X}" for character in sorted(self.unprintable)[:12]]
        more = [f"{len(self.unprintable) - len(codes)} more"] * (len(self.unprintable) > len(codes))
        return f"No font has {listed(codes + more, 'or')}, so {fonts.MISSING} is printed instead."


@dataclass(frozen=True)
class _Leaf:
    """A painted page, waiting to learn how many there are."""

    code: str
    stamp: str
    # Each with its depth.
    bookmarks: list[tuple[str, int]]
    portrait: tuple[Portrait, Box] | None
    scale: float


def print_sheets(
    documents: Sequence[Document], paper: Paper, choices: Choices = _USUAL, odds: Mapping[int, Forecast] = _NO_ODDS
) -> Printout:
    *_, printout = drawing(documents, paper, choices, odds)
    assert isinstance(printout, Printout)
    return printout


def drawing(
    documents: Sequence[Document], paper: Paper, choices: Choices, odds: Mapping[int, Forecast]
) -> Generator[tuple[int, int] | Printout, None, None]:
    """After each page, the sheets and cards done out of how many. Last comes the printout."""
    contents = []
    for chapter in chapters(documents, choices, odds):
        contents.append(chapter)
        yield 0, 0
    total = sum(section.size for chapter in contents for section in chapter.sections)
    if not total:
        raise BadInput.at((), "These choices leave nothing to print. A briefing and a tracker need an encounter.")
    width, height = paper.size
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=paper.size, initialFontName=fonts.regular())  # type: ignore[arg-type]
    canvas.setTitle(", ".join(document.name for document in documents[:5]))
    canvas.setCreator("Keelwright")
    canvas.setAuthor("")
    canvas.setSubject("Players’ copy" if choices.players else "Record sheets")
    painter, room = Painter(canvas, MARGIN, height - MARGIN), Room(width - 2 * MARGIN, height - 2 * MARGIN - _FRAME)
    leaves, done = [], 0
    for title, sections in contents:
        above = [(title, 0)] if title else []
        for page in (page for section in sections for page in section.pages(room)):
            bookmarks = above + [(name, int(bool(title))) for name in page.bookmarks]
            leaves.append(
                _Leaf(painter.paint(page.strips, page.scale), page.stamp, bookmarks, page.portrait, page.scale)
            )
            above, done = [], done + len(page.bookmarks)
            yield done, total
    for number, leaf in enumerate(leaves, 1):
        footer = ("Keelwright" + " · Players’ copy" * choices.players, f"Page {number} of {len(leaves)}")
        _bind(leaf, number, painter, Strip(0, _frame(room, leaf.stamp.upper(), *footer)))
        yield total, total
    with fonts.ONE_AT_A_TIME:
        canvas.save()
    marks = tuple((title, page) for page, leaf in enumerate(leaves) for title, _ in leaf.bookmarks)
    yield Printout(file.getvalue(), len(leaves), frozenset(painter.unprintable), marks)


def _bind(leaf: _Leaf, number: int, painter: Painter, frame: Strip) -> None:
    canvas = painter.canvas
    if leaf.portrait:
        portrait, box = leaf.portrait
        x, y, width, height = (each * leaf.scale for each in box[:4])
        canvas.drawImage(
            ImageReader(io.BytesIO(portrait.jpeg)), painter.left + x, painter.top - y - height, width, height
        )
    canvas.addLiteral(leaf.code)
    canvas.addLiteral(painter.paint([frame]))
    for index, (title, depth) in enumerate(leaf.bookmarks):
        canvas.bookmarkPage(key := f"{number}.{index}")
        canvas.addOutlineEntry(title, key, depth)
    canvas.showPage()


def _frame(room: Room, stamp: str, maker: str, number: str) -> list[Shape]:
    """The kind of page is on a tab in the bottom of the frame."""
    bottom, middle = room.height + 4, room.width / 2
    half = fonts.measure(stamp, _STAMP, True) / 2 + 8
    tab = (
        (middle - half - 7, bottom),
        (middle + half + 7, bottom),
        (middle + half, bottom + 11),
        (middle - half, bottom + 11),
    )
    return [
        plate(-_FRAME, -_FRAME, room.width + 2 * _FRAME, bottom + _FRAME, 9, None, Ink.TEXT),
        Polygon(tab, Ink.TEXT),
        Text(middle, bottom + 8.1, stamp, _STAMP, Ink.GROUND, True, 0.5),
        Text(0, bottom + 8.5, maker, SMALL, Ink.MUTED),
        Text(room.width, bottom + 8.5, number, SMALL, Ink.MUTED, anchor=1),
    ]
