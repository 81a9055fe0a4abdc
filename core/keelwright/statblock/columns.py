"""The headings of columns, and weapons that a stat block sets out as a table."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from keelwright.statblock.dialect import WEAPONS
from keelwright.statblock.labels import Vocabulary, letters
from keelwright.statblock.lines import NARROW, plain, without_markup
from keelwright.statblock.scan import Entry
from keelwright.words import one_line

_LONGEST_HEADING = 80
_NUMBERED_WEAPON = re.compile(
    r"(?:weapons?|wpn|gun|w)[ ._#-]*(\d{1,3})(.*)|(.*?[a-z])[ ._#-]*(\d{1,3})|weapons?[ ._-](.+)"
)
_MAY_BE_HEADINGS = re.compile(
    r"^(?=[^:\d\n]{0,200}?(?:damage|dmg))(?=.{0,200}?(?:  |\||!!))[^:\d\n]{10,250}$", re.IGNORECASE | re.MULTILINE
)
_MOST_TRIED = 20_000
_NEXT_LINE = re.compile(r"\n(?:[-|:=+ ]++\n)?(.{1,1000})$", re.MULTILINE)
# By then a tab is three spaces.
_BAR, _SPACES, _TAB = re.compile(r"\|\|?|!!"), re.compile(r" {2,}"), re.compile(r" {3}")
_NUMBER_SIGNS = ("#", "No.", "NO.", "Num", "Guns", "Mounts")
_BLANK_CELLS = ("", "-")


class Heading(NamedTuple):
    written: str
    label: str
    # Which of a row's weapons it is for, counting from 1. With 0, it is the ship's if it can be.
    weapon: int = 0
    # As in "Range (km)".
    unit: str = ""
    is_misspelt: bool = False

    def with_unit(self, value: str) -> str:
        return f"{value} {self.unit}" if self.unit and re.fullmatch(r"\D*\d[\d., ]*", value) else value


def heading(cell: str, words: Vocabulary) -> Heading:
    written = one_line(cell[:_LONGEST_HEADING].translate(NARROW))
    text = written.lower()
    if ":" in text.rstrip(":"):
        return Heading(written, "")
    name, _, unit = text.rstrip(")").partition("(")
    if letters(text) in words.all:
        name, unit = text, ""
    weapon = 0
    if match := _NUMBERED_WEAPON.fullmatch(name.strip()):
        own = letters(match[2] or match[3] or match[5] or "") or "name"
        own = "name" if own in ("system", "systems", "type") else own
        if words.meant(own) in words.of_weapons:
            name, weapon = own, int(match[1] or match[4] or 1) or 1
        elif match[3] or match[1]:
            return Heading(written, "")
    meant = words.meant(letters(name))
    return Heading(written, meant, weapon, unit, bool(meant) and meant != letters(name))


def weapon_tables(text: str, words: Vocabulary) -> Iterator[tuple[tuple[int, int], list[Entry]]]:
    """Each line of such a table, and its cells as if they had their headings for labels."""
    end = 0
    for head in islice(_MAY_BE_HEADINGS.finditer(text), _MOST_TRIED):
        if head.start() < end:
            continue
        parters = [_BAR] if _BAR.search(head[0]) else [_SPACES, _TAB]
        columns = [heading(cell.text, words) for cell in _cells(head, 0, parters[0])]
        labels = [each.label for each in columns]
        name = next((place for place, each in enumerate(labels) if each in {"name", *words.weapon_headings}), 0)
        known = sum(each in words.of_weapons for place, each in enumerate(labels) if place != name)
        if known < max(2, len(labels) // 2) or not words.hulls.isdisjoint(set(labels) - words.of_weapons):
            continue
        yield head.span(), [Entry(*head.span(), plain(head[0]), WEAPONS)]
        end = head.end()
        while (line := _NEXT_LINE.match(text, end)) and parters[0].search(line[1].strip()):
            end = line.end()
            ways = (_cells(line, 1, parter) for parter in parters)
            cells = next((each for each in ways if len(each) == len(columns)), None)
            # A row that does not fit the headings is left as a line that was not understood.
            if cells and ":" not in cells[name].text and any(map(str.isdecimal, line[1])):
                yield line.span(1), _weapon(cells, columns, name, words)


def _cells(line: re.Match[str], group: int, parter: re.Pattern[str]) -> list[Entry]:
    whole = line[group].strip(" ").removeprefix("|").removesuffix("|")
    cells, start = [], line.start(group) + line[group].find(whole)
    for piece in parter.split(whole):
        start = line.string.find(piece, start)
        text = "Number" if piece.strip() in _NUMBER_SIGNS else plain(without_markup(piece)).lstrip("! ")
        cells.append(Entry(start, start + len(piece), text, value=text))
        start += len(piece)
    return cells


def _weapon(cells: list[Entry], columns: list[Heading], name: int, words: Vocabulary) -> list[Entry]:
    title, figures, others = cells[name], [], []
    title.label = WEAPONS
    for cell, column in zip(cells, columns, strict=True):
        if cell is title or cell.text in _BLANK_CELLS:
            continue
        cell.text, cell.value = f"{column.written}: {cell.text}", column.with_unit(cell.text)
        # A number that comes before the name may only count the rows.
        if column.label in words.of_weapons and not (column.label == "number" and cell.start < title.start):
            cell.label, cell.misspelt = column.label, column.written if column.is_misspelt else ""
            figures.append(cell)
        else:
            others.append(cell)
    return [title, *figures, *others]
