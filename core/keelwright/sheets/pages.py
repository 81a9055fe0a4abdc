"""Flowing a sheet's blocks onto as many pages as they need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from keelwright.display.blocks import Block
from keelwright.display.layout import Layout
from keelwright.display.portrait import Portrait
from keelwright.display.shapes import BETWEEN_BLOCKS, Box, Ink, Strip, height_of, rule, spaced
from keelwright.sheets import fonts, masthead
from keelwright.sheets.masthead import Masthead

FULL_SIZE = (1.0,)
A_LITTLE_SMALLER = (1.0, 0.97, 0.94, 0.91, 0.88, 0.85, 0.82, 0.8)
ONE_PAGE = (*A_LITTLE_SMALLER, *(percent / 100 for percent in range(78, 28, -2)))
ONE_FULL_PAGE = (1.25, 1.2, 1.15, 1.1, 1.05, *ONE_PAGE)
# A wider column wraps less, so a sheet may come down to this share of the height that its scale alone would give.
_UNWRAPPING = 0.6
_RULED_LINE = 15.0


class Room(NamedTuple):
    width: float
    height: float

    @property
    def layout(self) -> Layout:
        return Layout(self.width, fonts.measure, on_paper=True)


# What only paper has, such as a map, draws itself to fit.
Drawing = Callable[[Room], list[Strip]]


@dataclass(frozen=True)
class Sheet:
    head: Masthead
    parts: Sequence[Block | Drawing]
    # It takes the first of these at which it fits on one page. If there is none, it runs on at full size.
    scales: Sequence[float] = A_LITTLE_SMALLER
    # The title of the ruled lines that fill what is left of its last page.
    spare: str = ""


@dataclass
class Page:
    strips: list[Strip]
    stamp: str
    scale: float = 1.0
    bookmarks: list[str] = field(default_factory=list)
    portrait: tuple[Portrait, Box] | None = None


def pages_of(sheet: Sheet, room: Room) -> Iterator[Page]:
    scale, pages = _fitted(sheet, room)
    room, head = Room(room.width / scale, room.height / scale), sheet.head
    if sheet.spare:
        pages[-1] += _ruled(sheet.spare, room, room.height - height_of(pages[-1]))
    portrait = (head.portrait, masthead.portrait_box(head.portrait, room.width)) if head.portrait else None
    yield Page(pages[0], head.stamp, scale, [head.bookmark], portrait)
    yield from (Page(strips, head.stamp) for strips in pages[1:])


def flow(strips: list[Strip], first: Strip, later: Strip, height: float) -> list[list[Strip]]:
    pages = [[first]]
    used = first.height
    for run in _kept_together(strips, height / 3):
        if used + height_of(run) > height:
            if not any(strip.shapes for strip in run):
                continue
            pages.append([later, *run[0].repeats])
            used = height_of(pages[-1])
        pages[-1] += run
        used += height_of(run)
    return pages


def _fitted(sheet: Sheet, room: Room) -> tuple[float, list[list[Strip]]]:
    """Laying it out is the slow part, so the search starts from what its height at full size suggests."""
    scales = sheet.scales

    @cache
    def at(scale: float) -> list[list[Strip]]:
        return _set(sheet, Room(room.width / scale, room.height / scale))

    def promises(scale: float, judged_at: float, unwrapping: float = 1.0) -> bool:
        return scale * unwrapping * sum(strip.height for page in at(judged_at) for strip in page) <= room.height

    for place, scale in enumerate(scales):
        if promises(scale, 1.0, _UNWRAPPING if scale == scales[-1] else 1.0) and len(at(scale)) == 1:
            while place and promises(scales[place - 1], scales[place]) and len(at(scales[place - 1])) == 1:
                place -= 1
            return scales[place], at(scales[place])
    return 1.0, at(1.0)


def _set(sheet: Sheet, room: Room) -> list[list[Strip]]:
    first, later = masthead.first(sheet.head, room.width), masthead.later(sheet.head, room.width)
    inside = Room(room.width, room.height - later.height)
    strips = spaced(part(inside) if callable(part) else room.layout.strips([part]) for part in sheet.parts)
    return flow(strips, first, later, room.height)


def _kept_together(strips: list[Strip], most: float) -> Iterator[list[Strip]]:
    run: list[Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.stays_with_next or height_of(run) > most:
            yield run
            run = []
    if run:
        yield run


def _ruled(title: str, room: Room, height: float) -> list[Strip]:
    head = [Strip(BETWEEN_BLOCKS), room.layout.heading(title)]
    lines = int((height - height_of(head)) // _RULED_LINE)
    return (
        [*head, *[Strip(_RULED_LINE, [rule(0, _RULED_LINE - 1, room.width, Ink.FAINT)])] * lines] if lines > 1 else []
    )
