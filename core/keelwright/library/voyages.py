"""What is particular to stored voyages and routes."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlmodel import Session, select

from keelwright.library.links import Reading
from keelwright.library.records import Stored
from keelwright.library.rows import NEVER_REUSE_IDS, DocumentRow
from keelwright.library.shelf import Shelf
from keelwright.words import counted

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design
    from keelwright.trips.voyage import Voyage


class VoyageRow(DocumentRow, table=True):
    __tablename__ = "voyage"
    __table_args__ = NEVER_REUSE_IDS

    # JSON: the library ship behind each of the voyage's ships.
    ship_ids: str = "[]"


class Voyages(Shelf["Voyage", VoyageRow]):
    """A voyage follows the library ships that it uses, and holds copies so that deleting one cannot break it."""

    noun = "voyage"
    row = VoyageRow

    def add_starters(self, voyages: Iterable[Voyage], ship_named: Callable[[str], Stored[Design] | None]) -> None:
        """They follow the GM's starter ships as they are now, and bring back none that was deleted."""
        for voyage in voyages:
            found = ((copy.rules, ship_named(copy.name)) for copy in voyage.ships)
            self.add(voyage, tuple(ship.id if ship and ship.document.rules == rules else 0 for rules, ship in found))

    def keep_copies_of(self, ship_id: int) -> None:
        """As it stands now, before it is deleted."""
        with self.database.transaction(write=True) as session:
            for row in session.exec(select(VoyageRow)).all():
                if ship_id in json.loads(row.ship_ids):
                    self.save(self._opened(session, row))

    def is_current(self, stored: Stored[Voyage]) -> bool:
        return super().is_current(stored) and self.followed(stored) == stored

    def followed(self, stored: Stored[Voyage]) -> Stored[Voyage]:
        with self.database.transaction() as session:
            now = map(Reading(session).current, stored.ship_ids)
            voyage = stored.document
            ships = [ship.document if ship else copy for copy, ship in zip(voyage.ships, now, strict=True)]
        own = ships.pop(0) if voyage.ship else None
        return replace(stored, document=voyage.model_copy(update={"ship": own, "rivals": tuple(ships)}))

    def revised(self, stored: Stored[Voyage], document: Voyage, ship: Stored[Design] | None = None) -> Stored[Voyage]:
        # By identity, which edits keep: a ship and its twin in the bin are equal, but are not the same ship.
        links = dict(zip(map(id, stored.document.ships), stored.ship_ids, strict=True))
        if ship:
            links[id(ship.document)] = ship.id
        return replace(stored, document=document, ship_ids=tuple(links[id(each)] for each in document.ships))

    def _load(self, session: Session, row: VoyageRow) -> Stored[Voyage]:
        from keelwright.exchange.voyages import read_voyage

        table, ship_ids = json.loads(row.document), tuple(json.loads(row.ship_ids))
        # A copy is read only where the library's own ship is gone.
        reading, links = Reading(session), iter(ship_ids)
        designs = {str(id): ship.document for id in ship_ids if (ship := reading.current(id))}

        def linked(copy: object) -> object:
            return id if (id := str(next(links, 0))) in designs else copy

        if "ship" in table:
            table["ship"] = linked(table["ship"])
        voyage = read_voyage(table | {"rivals": list(map(linked, table.get("rivals", [])))}, designs.__getitem__)
        return Stored(row.id or 0, row.revision, voyage, ship_ids or (0,) * len(voyage.ships))

    def _describe(self, row: VoyageRow, document: Voyage, ship_ids: tuple[int, ...]) -> None:
        row.bulk = len(document.legs)
        # Not the ship's name, which can change without this row being written.
        kinds = ", ".join(dict.fromkeys(leg.kind for leg in document.legs))
        row.summary = " · ".join(
            filter(None, ("Route" * (not document.ship), counted(len(document.legs), "leg"), kinds))
        )
        row.tags = "" if document.ship else ",route,"
        row.ship_ids = json.dumps(ship_ids)
