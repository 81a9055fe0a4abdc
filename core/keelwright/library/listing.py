"""A shelf's lines, held in memory so that each key of a search costs no query, and read again only where changed."""

import threading
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from sqlmodel import col, select

from keelwright.library.database import Database
from keelwright.library.records import Entry, Order
from keelwright.library.rows import DocumentRow
from keelwright.words import folded, one_line

_MOST_WORDS = 50
_MOST_READ_SINGLY = 500


class _Line(NamedTuple):
    entry: Entry
    text: str
    bulk: float
    edited_at: float
    # Its id, revision, whether it is in the bin, and its rating. While these stay the same, so does the rest.
    mark: tuple[int, int, bool, float | None]


# Lines that tie stay in order of name.
_KEYS: dict[Order, Callable[[_Line], Any]] = {
    Order.NAME: lambda line: line.text,
    Order.SIZE: lambda line: (line.entry.rules, line.bulk),
    Order.EDITED: lambda line: -line.edited_at,
    Order.RATING: lambda line: (line.entry.rules, line.entry.rating is None, -(line.entry.rating or 0)),
}


class Listing:
    def __init__(self, database: Database, row: type[DocumentRow], rating: Any) -> None:
        self.database = database
        self._row = row
        self._mark: tuple[Any, ...] = (row.id, row.revision, row.in_bin, rating)
        self._lines: dict[int, _Line] = {}
        self._sorted: dict[tuple[Order, bool], list[_Line]] = {}
        self._tags: list[str] | None = None
        self._stamp: object = None
        self._turn = threading.Lock()

    def entries(self, search: str, tag: str, order: Order, in_bin: bool, rules: str | None) -> list[Entry]:
        with self._turn:
            self._catch_up()
            lines = self._in_order(order, in_bin)
        for word in folded(search).split()[:_MOST_WORDS]:
            lines = [line for line in lines if word in line.text]
        entries = [line.entry for line in lines if rules is None or line.entry.rules == rules]
        wanted = one_line(tag).casefold()
        return [entry for entry in entries if wanted in entry.tags] if tag else entries

    def tags(self) -> list[str]:
        with self._turn:
            self._catch_up()
            if self._tags is None:
                lists = {line.entry.tags for line in self._in_order(Order.NAME, False)}
                self._tags = sorted({tag for tags in lists for tag in tags}, key=folded)
            return list(self._tags)

    def _in_order(self, order: Order, in_bin: bool) -> list[_Line]:
        if (order, in_bin) not in self._sorted:
            by_name: Iterable[_Line] = (line for line in self._lines.values() if line.mark[2] == in_bin)
            lines = by_name if order is Order.NAME else self._in_order(Order.NAME, in_bin)
            self._sorted[order, in_bin] = sorted(lines, key=_KEYS[order])
        return self._sorted[order, in_bin]

    def _catch_up(self) -> None:
        stamp = self.database.stamp()
        if stamp is not None and stamp == self._stamp:
            return
        row, lines = self._row, self._lines
        columns: tuple[Any, ...] = (
            row.name,
            row.rules,
            row.summary,
            row.tags,
            row.search_text,
            row.bulk,
            row.edited_at,
        )
        query = select(*self._mark, *columns)
        with self.database.transaction() as session:
            connection = session.connection()
            # What was read inside a transaction may have been rolled back since, and its revisions used again.
            if self._stamp is None:
                lines = {}
            else:
                marks = set(connection.execute(select(*self._mark)).cursor.fetchall())
                lines = {id: line for id, line in lines.items() if line.mark in marks}
                if len(lines) == len(marks) == len(self._lines):
                    self._stamp = stamp
                    return
                if len(marks) - len(lines) <= _MOST_READ_SINGLY:
                    query = query.where(col(row.id).in_([mark[0] for mark in marks if mark[0] not in lines]))
            found = connection.execute(query).cursor.fetchall()
        for id, revision, in_bin, rating, name, rules, summary, tags, text, bulk, edited_at in found:
            entry = Entry(id, name, rules, summary, _tags(tags), rating, revision)
            lines[id] = _Line(entry, text, bulk, edited_at, (id, revision, in_bin, rating))
        self._lines, self._sorted, self._tags, self._stamp = lines, {}, None, stamp


@lru_cache(maxsize=4096)
def _tags(column: str) -> tuple[str, ...]:
    return tuple(filter(None, column.split(",")))
