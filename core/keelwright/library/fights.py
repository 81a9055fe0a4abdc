"""Saved fights. Each round has a row, so an answer costs as little to store in round 20 as in round 1."""

from __future__ import annotations

import json
import time
import zlib
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from sqlmodel import Field, Session, SQLModel, col, delete, select, update

from keelwright.errors import StorageError
from keelwright.library.records import ChangedElsewhere, Order, Stored
from keelwright.library.rows import NEVER_REUSE_IDS, DocumentRow
from keelwright.library.shelf import Shelf
from keelwright.words import quoted

if TYPE_CHECKING:
    from keelwright.play.record import Record, Setup

_QUICKLY = 1


class FightRow(DocumentRow, table=True):
    __tablename__ = "fight"
    __table_args__ = NEVER_REUSE_IDS

    # JSON: the library ship that each placement, and then each reserve, was copied from. The fight follows none.
    ship_ids: str = "[]"


class RoundRow(SQLModel, table=True):
    __tablename__ = "fight_round"

    fight_id: int = Field(primary_key=True)
    number: int = Field(primary_key=True)
    # Each is JSON, and the last two are compressed. `undone` counts only in a fight's last row.
    undone: str
    state: bytes
    progress: bytes


@dataclass(frozen=True)
class SavedFight:
    stored: Stored[Setup]
    record: Record


class Fights(Shelf["Setup", FightRow]):
    noun = "fight"
    orders = (Order.EDITED, Order.NAME)
    row = FightRow

    def begin(self, record: Record, where: str, ship_ids: tuple[int, ...] = ()) -> SavedFight:
        """`where` says how far it has got, for the list. If its name is taken, it gets a number."""
        with self.database.transaction(write=True):
            stored = self.add(record.setup, ship_ids)
            named = replace(record, setup=stored.document)
            return self.keep(SavedFight(stored, replace(named, chapters=())), named, where)

    def open(self, id: int) -> SavedFight | None:
        from keelwright.play.record import Chapter, Record, read_replies

        with self.database.transaction() as session:
            if (stored := self.get(id)) is None:
                return None
            rows = session.exec(select(RoundRow).where(RoundRow.fight_id == id).order_by(col(RoundRow.number))).all()
            try:
                chapters = tuple(Chapter.read(_unpacked(row.state), _unpacked(row.progress)) for row in rows)
                return SavedFight(stored, Record(stored.document, chapters, read_replies(json.loads(rows[-1].undone))))
            except (zlib.error, ValueError, LookupError) as error:
                where = f"The fight {quoted(stored.document.name)} in the library {self.database.path}"
                raise StorageError(f"{where} cannot be read: {error}") from error

    def keep(self, before: SavedFight, record: Record, where: str) -> SavedFight:
        """Writes what differs from `before`, all or nothing. `where` says how far it has got, for the list."""
        stored, chapters = before.stored, record.chapters
        with self.database.transaction(write=True) as session:
            if record.setup is not before.record.setup:
                stored = self.save(replace(stored, document=record.setup))
            row = session.get(FightRow, stored.id)
            if row is None or row.revision != stored.revision:
                raise ChangedElsewhere(f"{quoted(record.setup.name)} was played on elsewhere, so this was not stored.")
            row.summary, row.revision, row.edited_at = where, row.revision + 1, time.time()
            saved, last = SavedFight(replace(stored, revision=row.revision), record), len(chapters) - 1
            pairs = zip(chapters[:-1], before.record.chapters, strict=False)
            first = next((number for number, (now, then) in enumerate(pairs) if now is not then), None)
            first = min(last, len(before.record.chapters)) if first is None else first
            undone, was = json.dumps(record.undone), before.record.chapters
            if first == last == len(was) - 1 and chapters[last].state is was[last].state:
                # Most answers stay within the round, whose state is the larger part.
                in_play = update(RoundRow).where(col(RoundRow.fight_id) == stored.id, col(RoundRow.number) == last)
                session.exec(in_play.values(undone=undone, progress=_packed(chapters[last].progress())))
                return saved
            self._forget(session, stored.id, first)
            for number, chapter in enumerate(chapters[first:], first):
                state, progress = _packed(chapter.state), _packed(chapter.progress())
                session.add(RoundRow(fight_id=stored.id, number=number, undone=undone, state=state, progress=progress))
            return saved

    def copy(self, id: int) -> int | None:
        with self.database.transaction(write=True) as session:
            if not ((saved := self.open(id)) and (row := session.get(FightRow, id))):
                return None
            return self.begin(saved.record, row.summary, saved.stored.ship_ids).stored.id

    def with_reserve(self, stored: Stored[Setup], ship_id: int) -> Stored[Setup]:
        """Ready for one more reserve, copied from this library ship. A fight from a file has no ids of its own."""
        setup = stored.document
        known = stored.ship_ids or (0,) * (len(setup.encounter.placements) + len(setup.reserves))
        return replace(stored, ship_ids=(*known, ship_id))

    def delete_for_good(self, id: int) -> None:
        with self.database.transaction(write=True) as session:
            if (row := session.get(FightRow, id)) and row.in_bin:
                self._forget(session, id, 0)
            super().delete_for_good(id)

    def _forget(self, session: Session, id: int, first: int) -> None:
        session.exec(delete(RoundRow).where(col(RoundRow.fight_id) == id, col(RoundRow.number) >= first))

    def _load(self, session: Session, row: FightRow) -> Stored[Setup]:
        from keelwright.play.record import Setup

        return Stored(row.id or 0, row.revision, Setup.read(json.loads(row.document)), tuple(json.loads(row.ship_ids)))

    def _describe(self, row: FightRow, document: Setup, ship_ids: tuple[int, ...]) -> None:
        row.ship_ids = json.dumps(ship_ids)


def _packed(text: str) -> bytes:
    return zlib.compress(text.encode(), _QUICKLY)


def _unpacked(data: bytes) -> str:
    return zlib.decompress(data).decode()
