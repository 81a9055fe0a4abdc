"""Record sheets: a heading and a rule set's blocks, flowed onto as many pages as they need."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from keelwright.display.blocks import Block
from keelwright.display.layout import SMALL, Layout
from keelwright.display.shapes import Ink, Shape, Strip, Text, rule, stacked, wrap
from keelwright.engine.common_blocks import at_the_start
from keelwright.engine.design import Design
from keelwright.errors import BadInput
from keelwright.exchange.documents import Document
from keelwright.rules import rule_set
from keelwright.sheets import fonts
from keelwright.sheets.flight_plan import flight_plan
from keelwright.sheets.painter import PagePainter
from keelwright.sheets.paper import Paper
from keelwright.trips.voyage import Voyage
from keelwright.words import listed

MARGIN = 28.0
_SMALLER = (0.95, 0.9, 0.85, 0.8)
_SMALLER_STILL = (0.75, 0.7, 0.65, 0.6, 0.5, 0.4, 0.3)
_FOOTER = 12.0
_STAMP_WIDTH = 110.0

# Pages are compressed; spelling them out in ASCII as well would only cost time.
rl_config.useA85 = 0


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    unprintable: frozenset[str]

    @property
    def warning(self) -> str:
        if not self.unprintable:
            return ""
        codes = [f"U+{ord(character):04X}" for character in sorted(self.unprintable)[:12]]
        return f"No font has {listed(codes, 'or')}, so {fonts.MISSING} is printed instead."


@dataclass(frozen=True)
class Sheet:
    name: str
    # The line under its name.
    about: str
    stamp: str
    blocks: list[Block]
    is_one_page: bool = False


def print_sheets(documents: Sequence[Document], paper: Paper) -> Printout:
    """An encounter prints a sheet for each of its ships, under its house rules, and a voyage its flight plan."""
    width, height = paper.size
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=paper.size, initialFontName=fonts.regular())  # type: ignore[arg-type]
    canvas.setTitle(", ".join(document.name for document in documents[:5]))
    canvas.setCreator("Keelwright")
    canvas.setAuthor("")
    canvas.setSubject("Record sheets")
    unprintable: set[str] = set()
    count = 0
    for sheet in _sheets(documents):
        scale, pages = _fitted(sheet, width - 2 * MARGIN, height - 2 * MARGIN)
        canvas.bookmarkPage(str(count))
        canvas.addOutlineEntry(sheet.name, str(count))
        for page in pages:
            canvas.scale(scale, scale)
            painter = PagePainter(canvas, MARGIN / scale, (height - MARGIN) / scale)
            painter.paint(page)
            unprintable |= painter.unprintable
            canvas.showPage()
        count += len(pages)
    canvas.save()
    return Printout(file.getvalue(), count, frozenset(unprintable))


def _sheets(documents: Sequence[Document]) -> Iterator[Sheet]:
    for document in documents:
        if isinstance(document, Voyage):
            about, blocks = flight_plan(document)
            yield Sheet(document.name, about, "flight plan", blocks, is_one_page=True)
            continue
        rules = rule_set(document.rules)
        stamp = f"{rules.title} record sheet"
        if isinstance(document, Design):
            yield Sheet(document.name, document.ship_class, stamp, rules.sheet(document))
        else:
            if not document.placements:
                raise BadInput.at((), "has no ships to print. Add at least one.").within(document.name)
            for berth in rules.berths(document):
                design = berth.placement.design
                blocks = [*at_the_start(berth.placement), *rules.sheet(design, document)]
                yield Sheet(berth.name, design.ship_class, stamp, blocks)


def _fitted(sheet: Sheet, width: float, height: float) -> tuple[float, list[list[Shape]]]:
    """A sheet that only just runs over is set a little smaller, to stay on one page."""
    full_size = _pages(sheet, width, height)
    if len(full_size) == 2 or (len(full_size) > 2 and sheet.is_one_page):
        for scale in _SMALLER + _SMALLER_STILL * sheet.is_one_page:
            if len(pages := _pages(sheet, width / scale, height / scale)) == 1:
                return scale, pages
    return 1.0, full_size


def _pages(sheet: Sheet, width: float, height: float) -> list[list[Shape]]:
    strips, stamp = Layout(width, fonts.measure).strips(sheet.blocks), sheet.stamp.upper()
    first, later = _heading(sheet.name, sheet.about, stamp, width, 20), _heading(sheet.name, "", stamp, width, 11)
    pages = [stacked(page).shapes for page in _flow(strips, first, later, height - _FOOTER)]
    for number, page in enumerate(pages, 1):
        page.append(Text(0, height, "Keelwright", SMALL, Ink.MUTED))
        page.append(Text(width, height, f"Page {number} of {len(pages)}", SMALL, Ink.MUTED, anchor=1))
    return pages


def _heading(name: str, ship_class: str, stamp: str, width: float, size: float) -> Strip:
    room = width - _STAMP_WIDTH
    if fonts.measure(name, size, True) > room:
        size = min(size, 14)
    strip = Strip(0)
    for text, text_size, ink, bold in ((name, size, Ink.TEXT, True), (ship_class, 9.5, Ink.MUTED, False)):
        for line in filter(None, wrap(text, room, fonts.measure, text_size, bold)):
            strip.shapes.append(Text(0, strip.height + text_size * 0.85, line, text_size, ink, bold))
            strip.height += text_size * 1.15
    strip.shapes.append(Text(width, strip.height - 2.5, stamp, 7.4, bold=True, anchor=1))
    strip.shapes.append(rule(0, strip.height + 2, width, Ink.TEXT, 2))
    strip.height += 10
    return strip


def _flow(strips: list[Strip], first: Strip, later: Strip, height: float) -> list[list[Strip]]:
    pages = [[first]]
    used = first.height
    for run in _kept_together(strips):
        if used + sum(strip.height for strip in run) > height:
            if not any(strip.shapes for strip in run):
                continue
            pages.append([later, *run[0].repeats])
            used = sum(strip.height for strip in pages[-1])
        pages[-1] += run
        used += sum(strip.height for strip in run)
    return pages


def _kept_together(strips: list[Strip]) -> Iterator[list[Strip]]:
    run: list[Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.stays_with_next:
            yield run
            run = []
