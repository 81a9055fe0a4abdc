"""Ships as the rows of a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, zip_longest
from typing import Any, NamedTuple

from keelwright import limits
from keelwright.engine.model.design import Design
from keelwright.errors import BadInput, readers_limits
from keelwright.exchange.documents import read_design, to_table
from keelwright.fields import plain_key
from keelwright.statblock.columns import heading
from keelwright.statblock.labels import Vocabulary, letters
from keelwright.statblock.read import MOST_SHIPS, BlockReader
from keelwright.statblock.reading import Mark, Reading, Status
from keelwright.statblock.rows import Row, gist, read_ship
from keelwright.words import printable

_SEPARATORS = ",;\t|"
_MOST_TITLE_ROWS = 50
_LONGEST_HEAD = 500_000
_MOST_CELLS = 12_000_000
_MOST_CELLS_SIDEWAYS = 3_000_000
_DEEPEST_KEY = 16
_TOTALS = ("total", "totals", "sum", "average")
_LABELLED_HULL = re.compile(r"(?:hull|hull points|main body)[ *]{0,3}[:-][ *]{0,3}\d", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]")
# A spreadsheet would run these as a formula, or turn them into a date. The apostrophe that stops it is one of them.
_NOT_LEFT_AS_TEXT = re.compile(r"\s*[=+\-@']|\d+[/-]\d+(?:[/-]\d+)?$")


class Table(NamedTuple):
    headings: list[str]
    # Each with its number in the spreadsheet.
    rows: list[tuple[int, list[str]]]


def write(ships: list[Design]) -> str:
    """A column for each dotted key, as in `weapons.2.damage`."""
    with readers_limits():
        _check_rows(1 + len(ships))
    rows = [dict(_cells(to_table(ship), "")) for ship in ships]
    keys = dict.fromkeys(["name", "rules", *(key for row in rows for key in row)])
    file = io.StringIO()
    writer = csv.DictWriter(file, sorted(keys, key=lambda key: (key == "format", bool(re.search(r"\.\d", key)))))
    writer.writeheader()
    writer.writerows(rows)
    with readers_limits():
        _check_cells(file.getvalue(), ",")
    return file.getvalue()


def _check_rows(rows: int) -> None:
    if rows > MOST_SHIPS:
        raise BadInput.at((), f"is over the limit of {MOST_SHIPS:,} rows. Split it up.")


def _check_cells(text: str, separator: str) -> None:
    if text.count(separator) + text.count("\n") > _MOST_CELLS:
        raise BadInput.at((), f"is over the limit of {_MOST_CELLS:,} cells. Split it up.")


def find_table(text: str, words: Vocabulary, is_sheet: bool) -> Table | None:
    """The separator and the row that give the most known headings. `is_sheet` is whether the file claims to be one."""
    if not is_sheet and _LABELLED_HULL.search(text, 0, _LONGEST_HEAD):
        return None
    best, least = None, 1 if is_sheet else 2
    for separator in _SEPARATORS:
        head = list(islice(_rows(text[:_LONGEST_HEAD], separator), _MOST_TITLE_ROWS))
        down = [row[0] if row else "" for row in head]
        for place, cells in [*enumerate(head), *([(-1, down)] if is_sheet else [])]:
            labels = [heading(cell, words).label for cell in cells if cell.strip()]
            known = sum(map(bool, labels))
            is_plain = is_sheet or (2 * known > len(labels) and not words.openers.isdisjoint(labels))
            if known > least and is_plain and not words.hulls.isdisjoint(labels):
                best, least = (separator, place), known
    if best is None:
        return None
    separator, place = best
    _check_cells(text, separator)
    rows = [(number, row) for number, row in enumerate(_rows(text, separator, True), 1) if number > place and any(row)]
    _check_rows(len(rows))
    if place < 0:
        if len(rows) * max(len(row) for _, row in rows) > _MOST_CELLS_SIDEWAYS:
            raise BadInput.at((), f"is over the limit of {_MOST_CELLS_SIDEWAYS:,} cells. Split it up.")
        # The headings run down the side, and each ship is a column.
        rows = list(enumerate(map(list, zip_longest(*(row for _, row in rows), fillvalue="")), 1))
    return Table(rows[0][1], rows[1:])


def read(table: Table, reader: BlockReader) -> Iterator[Reading]:
    keys = [plain_key(each) for each in table.headings]
    columns = [heading(each, reader.words) for each in table.headings]
    name = next((place for place, each in enumerate(columns) if each.label in reader.words.openers), 0)
    name = next((place for place, each in enumerate(columns) if each.label.endswith("name") and not each.weapon), name)
    hull = next(place for place, each in enumerate(columns) if each.label in reader.words.hulls)
    ships: list[list[Row]] = []
    for number, cells in table.rows:
        filled = {place: _unguarded(cell) for place, cell in enumerate(cells) if cell.strip()}
        is_heading = hull in filled and letters(filled[hull]) == letters(keys[hull]) != ""
        if is_heading or not any(_WORD.search(cell) for cell in filled.values()):
            continue
        row = Row(number, filled)
        first = ships[-1][0].cells if ships else {}
        has_weapon = any(
            place < len(columns) and columns[place].label in reader.words.of_weapons
            for place in filled
            if place != name
        )
        is_same = all(each not in filled or gist(filled[each]) == gist(first.get(each, "")) for each in (name, hull))
        if ships and gist(filled.get(name, "")) in _TOTALS and "format" not in keys:
            ships[-1].append(replace(row, is_remark=True))
        elif ships and is_same and "format" not in keys and (has_weapon or hull not in filled):
            # A ship's further weapons may each have a row.
            ships[-1].append(row)
        elif ships and len(filled) == 1:
            ships[-1].append(replace(row, is_remark=True))
        else:
            ships.append([row])
    if not ships:
        raise BadInput.at((), "has column headings, but no ship under them.")
    for rows in ships:
        reading = _read_ours(keys, rows) or read_ship(columns, rows, reader)
        yield replace(reading, error=f"row {rows[0].number}: {reading.error}") if reading.error else reading


def _read_ours(keys: list[str], rows: list[Row]) -> Reading | None:
    """A row that Keelwright wrote is read as strictly as TOML. Once it will not pass, it is read as anybody's."""
    if "format" not in keys or max(rows[0].cells) >= len(keys):
        return None
    cells = {keys[place]: value for place, value in rows[0].cells.items()}
    try:
        design = read_design(_nested(cells))
    except BadInput as error:
        return Reading(None, error=str(error)) if error.problems[0].path == ("format",) else None
    # Some countries' spreadsheets write 5,000 as 5.000, which would pass for 5. Keelwright writes no such zeros.
    if any(cell.endswith(".000") and cell not in repr(design) for cell in cells.values()):
        return None
    text = printable("".join(f"{key}: {value}\n" for key, value in cells.items()))
    remarks = tuple(cell for row in rows[1:] for cell in row.cells.values())
    return Reading(design, text, (Mark(0, len(text), Status.READ),), unread=remarks, is_exact=True)


def _rows(text: str, separator: str, whole: bool = False) -> Iterator[list[str]]:
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        yield from rows
    except csv.Error:
        if whole:
            longest = f"has a cell of over {csv.field_size_limit():,} characters by line {rows.line_num}"
            raise BadInput.at((), f"{longest}. A quotation mark may have been left open.") from None


def _cells(value: Any, key: str) -> Iterator[tuple[str, object]]:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value = dict(enumerate(value, 1))
    if isinstance(value, dict):
        for inner, each in value.items():
            yield from _cells(each, f"{key}.{inner}" if key else inner)
    elif isinstance(value, bool):
        yield key, "yes" if value else "no"
    elif isinstance(value, int | float):
        yield key, value
    elif text := ", ".join(map(str, value)) if isinstance(value, list) else value:
        yield key, f"'{text}" if _NOT_LEFT_AS_TEXT.match(text) or text[0].isspace() else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[0] == "'" and (_NOT_LEFT_AS_TEXT.match(cell, 1) or cell[1:2].isspace()) else cell


def _nested(cells: dict[str, str]) -> Any:
    """Tables again, with lists wherever the keys are numbers."""
    inner: dict[str, dict[str, str]] = {}
    table: dict[str, Any] = {}
    for key, value in cells.items():
        first, dot, rest = key.partition(".")
        if dot and key.count(".") < _DEEPEST_KEY:
            inner.setdefault(first, {})[rest] = value
        else:
            table[key] = value
    table |= {key: _nested(each) for key, each in inner.items()}
    if all(re.fullmatch(r"[0-9]{1,3}", key) for key in table) and len(table) <= limits.SHIPS:
        return [table[key] for key in sorted(table, key=int)]
    return table
