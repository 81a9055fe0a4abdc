"""Listing, naming, storing and binning: the same for ships and for encounters."""

from __future__ import annotations

import hashlib
import json
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from sqlalchemy import ColumnElement
from sqlmodel import Session, bindparam, col, func, null, select, update

from keelwright import limits
from keelwright.errors import BadInput, StorageError
from keelwright.exchange.documents import to_table
from keelwright.fields import Titled, revise
from keelwright.library.database import Database
from keelwright.library.listing import Listing
from keelwright.library.records import Arrival, ChangedElsewhere, Clash, Entry, Order, Stored
from keelwright.library.rows import DocumentRow
from keelwright.words import folded, one_line, quoted

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design

T = TypeVar("T", bound=Titled)
R = TypeVar("R", bound=DocumentRow)


class Shelf(ABC, Generic[T, R]):
    """Names outside the bin are unique whatever their case, so that a command or a file can use them."""

    noun: ClassVar[str]
    orders: ClassVar[tuple[Order, ...]] = (Order.NAME, Order.SIZE, Order.EDITED)
    row: type[R]

    def __init__(self, database: Database) -> None:
        self.database = database
        self._listing = Listing(database, self.row, self._rating())
        # Building a query takes longer than running it, and an import runs these for every document.
        shelved = select(self.row).where(~col(self.row.in_bin))
        self._by_name = shelved.where(col(self.row.name_key) == bindparam("key"))
        self._by_origin = shelved.where(col(self.row.origin) == bindparam("key"))

    @abstractmethod
    def _load(self, session: Session, row: R) -> Stored[T]: ...

    @abstractmethod
    def _describe(self, row: R, document: T, ship_ids: tuple[int, ...]) -> None:
        """Set the row's summary, tags and bulk."""

    def entries(
        self, search: str = "", tag: str = "", order: Order = Order.NAME, in_bin: bool = False, rules: str | None = None
    ) -> list[Entry]:
        """Every word of `search` must be found, whatever its case or accents."""
        return self._listing.entries(search, tag, order, in_bin, rules)

    def tags(self) -> list[str]:
        return self._listing.tags()

    def get(self, id: int) -> Stored[T] | None:
        with self.database.transaction() as session:
            row = session.get(self.row, id)
            return self._opened(session, row) if row else None

    def is_current(self, stored: Stored[T]) -> bool:
        """Whether `get` would give the same. This is much quicker for a great fleet."""
        with self.database.transaction() as session:
            return session.exec(select(self.row.revision).where(self.row.id == stored.id)).first() == stored.revision

    def named(self, name: str) -> Stored[T] | None:
        with self.database.transaction() as session:
            row = self._named(session, name)
            return self._opened(session, row) if row else None

    def add(self, document: T, ship_ids: tuple[int, ...] = ()) -> Stored[T]:
        """If its name is taken, it gets a number."""
        with self.database.transaction(write=True) as session:
            return self._write(session, self.row(), self._with_free_name(session, document), ship_ids)

    def save(self, stored: Stored[T], rename_if_taken: bool = False) -> Stored[T]:
        with self.database.transaction(write=True) as session:
            row = session.get(self.row, stored.id)
            if row is None or row.revision != stored.revision:
                raise ChangedElsewhere(
                    f"{quoted(stored.document.name)} was changed elsewhere, so this edit was not stored."
                )
            document = stored.document if row.in_bin else self._with_free_name(session, stored.document, stored.id)
            if document.name != stored.document.name and not rename_if_taken:
                raise BadInput.at(("name",), f"is taken by another {self.noun} in the library.")
            return self._write(session, row, document, stored.ship_ids)

    def revised(self, stored: Stored[T], document: T, ship: Stored[Design] | None = None) -> Stored[T]:
        """The record with an edited document, ready to save. `ship` is a library ship that the edit brought in."""
        return replace(stored, document=document)

    def followed(self, stored: Stored[T]) -> Stored[T]:
        """The record as it would be had nothing changed but the ships that it follows."""
        return stored

    def set_in_bin(self, id: int, in_bin: bool) -> None:
        self.move([id], in_bin)

    def move(self, ids: Sequence[int], in_bin: bool) -> None:
        """Only what needs a new name is read. So thousands move at once, and a damaged record can be thrown out."""
        with self.database.transaction(write=True) as session:
            namesakes = set() if in_bin else self._namesakes(session, ids)
            session.exec(update(self.row).where(self._among(set(ids) - namesakes)).values(in_bin=in_bin))
            for row in session.exec(select(self.row).where(self._among(namesakes))).all():
                stored = self._opened(session, row)
                self._write(session, row, self._with_free_name(session, stored.document, row.id), stored.ship_ids)
                row.in_bin = False

    def delete_for_good(self, id: int) -> None:
        """Only what is in the bin."""
        with self.database.transaction(write=True) as session:
            if (row := session.get(self.row, id)) and row.in_bin:
                session.delete(row)

    def take_in(
        self, document: T, clash: Clash, links: Callable[[], tuple[int, ...]] = tuple
    ) -> tuple[Stored[T], Arrival]:
        """Import a document. The same one twice makes no duplicate, and nothing is overwritten unless asked.

        `links` gives its `ship_ids`, and is called only if it is to be stored.
        """
        origin = hashlib.sha256(json.dumps(to_table(document)).encode()).hexdigest()
        with self.database.transaction(write=True) as session:
            namesake = self._named(session, document.name)
            if namesake and (same := self._opened(session, namesake)).document == document:
                return same, Arrival.KNOWN
            # A ship of another game never takes a ship's place, since encounters follow it.
            if namesake and namesake.rules != document.rules:
                clash = Clash.KEEP_BOTH
            if namesake and clash is Clash.REPLACE:
                self._keep_in_bin(session, namesake)
                namesake.origin = origin
                return self._write(session, namesake, document, links()), Arrival.REPLACED
            earlier = session.exec(self._by_origin, params={"key": origin}).first()
            if earlier and clash is not Clash.REPLACE:
                known = self._opened(session, earlier)
                is_unedited = known.revision == 1 or revise(known.document, ("name",), document.name) == document
                return known, Arrival.KNOWN if is_unedited else Arrival.EDITED
            if namesake and clash is Clash.SKIP:
                return self._opened(session, namesake), Arrival.SKIPPED
            ship_ids = links()
            # The ships that it brought may have taken its name.
            free = self._with_free_name(session, document) if namesake or ship_ids else document
            added = self._write(session, self.row(origin=origin), free, ship_ids)
            return added, Arrival.ADDED if added.document.name == document.name else Arrival.RENAMED

    def _among(self, ids: Iterable[int]) -> ColumnElement[bool]:
        """As one parameter, since SQLite takes only so many."""
        return col(self.row.id).in_(select(func.json_each(json.dumps(list(ids))).table_valued("value").c.value))

    def _namesakes(self, session: Session, ids: Sequence[int]) -> set[int]:
        """Those of these in the bin whose names are taken, by what is outside it or by an earlier one of them."""
        binned = self._among(ids) & col(self.row.in_bin)
        alike = col(self.row.name_key).in_(select(self.row.name_key).where(binned))
        taken, namesakes = set(session.exec(select(self.row.name_key).where(alike, ~col(self.row.in_bin)))), set()
        for id, name in session.exec(select(self.row.id, self.row.name_key).where(binned).order_by(col(self.row.id))):
            if name in taken:
                namesakes.add(id or 0)
            taken.add(name)
        return namesakes

    def _rating(self) -> Any:
        """The column of a row's rating."""
        return null()

    def _opened(self, session: Session, row: R) -> Stored[T]:
        try:
            return self._load(session, row)
        except (BadInput, ValueError) as error:
            where = f"The {self.noun} {quoted(row.name)} in the library {self.database.path}"
            raise StorageError(f"{where} cannot be read: {error}") from error

    def _keep_in_bin(self, session: Session, row: R) -> None:
        stored = self._opened(session, row)
        self._write(session, self.row(in_bin=True), stored.document, stored.ship_ids)

    def _named(self, session: Session, name: str) -> R | None:
        return session.exec(self._by_name, params={"key": one_line(name).casefold()}).first()

    def _with_free_name(self, session: Session, document: T, own_id: int | None = None) -> T:
        namesake = self._named(session, document.name)
        if namesake is None or namesake.id == own_id:
            return document
        stem = re.sub(r" \(\d+\)$", "", document.name)[: limits.NAME_LENGTH - 10].rstrip()
        alike = select(self.row.name_key).where(col(self.row.name_key).startswith(stem.casefold(), autoescape=True))
        taken = set(session.exec(alike.where(~col(self.row.in_bin), self.row.id != own_id)))
        free = next(name for number in count(2) if (name := f"{stem} ({number})").casefold() not in taken)
        return revise(document, ("name",), free)

    def _label(self, row: R, document: T, ship_ids: tuple[int, ...]) -> None:
        row.name, row.name_key, row.rules = document.name, document.name.casefold(), document.rules
        self._describe(row, document, ship_ids)
        row.search_text = folded(f"{row.name}\n{row.summary}\n{row.rules}{row.tags}")

    def _write(self, session: Session, row: R, document: T, ship_ids: tuple[int, ...]) -> Stored[T]:
        self._label(row, document, ship_ids)
        row.document = json.dumps(to_table(document))
        row.revision += 1
        row.edited_at = time.time()
        session.add(row)
        session.flush()
        return Stored(row.id or 0, row.revision, document, ship_ids)
