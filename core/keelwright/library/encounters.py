"""What is particular to stored encounters."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from sqlmodel import Session, select

from keelwright.exchange.documents import read_encounter
from keelwright.library.links import Reading
from keelwright.library.records import Stored
from keelwright.library.rows import NEVER_REUSE_IDS, DocumentRow, ShipRow
from keelwright.library.shelf import Shelf

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design
    from keelwright.engine.model.encounter import Encounter


class EncounterRow(DocumentRow, table=True):
    __tablename__ = "encounter"
    __table_args__ = NEVER_REUSE_IDS

    # JSON: the library ship behind each placement. The document holds a copy, for when that ship is gone.
    ship_ids: str = "[]"


class Encounters(Shelf["Encounter", EncounterRow]):
    """An encounter follows the library ships that it uses, and holds copies so that deleting one cannot break it."""

    noun = "encounter"
    row = EncounterRow

    def using(self, ship_id: int) -> list[int]:
        with self.database.transaction() as session:
            links = session.exec(select(EncounterRow.id, EncounterRow.ship_ids)).all()
        return [id for id, ship_ids in links if id and ship_id in json.loads(ship_ids)]

    def is_current(self, stored: Stored[Encounter]) -> bool:
        held = {link: each.ship for link, each in zip(stored.ship_ids, stored.document.placements, strict=False)}
        with self.database.transaction() as session:
            reading = Reading(session)
            ships = filter(None, map(reading.current, held))
            return super().is_current(stored) and all(ship.document == held[ship.id] for ship in ships)

    def revised(
        self, stored: Stored[Encounter], document: Encounter, ship: Stored[Design] | None = None
    ) -> Stored[Encounter]:
        # By identity, which edits keep: a ship and its twin in the bin are equal, but are not the same ship.
        links = {id(each.ship): link for each, link in zip(stored.document.placements, stored.ship_ids, strict=True)}
        if ship:
            links[id(ship.document)] = ship.id
        return Stored(stored.id, stored.revision, document, tuple(links[id(each.ship)] for each in document.placements))

    def _load(self, session: Session, row: EncounterRow) -> Stored[Encounter]:
        table, ship_ids = json.loads(row.document), tuple(json.loads(row.ship_ids))
        placements = [placement for side in table["sides"] for placement in side["ships"]]
        # Each ship is read once, however many placements use it.
        designs: dict[str, Design] = {}
        reading = Reading(session)
        for placement, ship_id in zip(placements, ship_ids, strict=bool(ship_ids)):
            if str(ship_id) not in designs and (ship := session.get(ShipRow, ship_id)):
                designs[str(ship_id)] = reading.ship(ship).document
            if str(ship_id) in designs:
                placement["ship"] = str(ship_id)
        return Stored(row.id or 0, row.revision, read_encounter(table, designs.__getitem__), ship_ids)

    def _describe(self, row: EncounterRow, document: Encounter, ship_ids: tuple[int, ...]) -> None:
        row.bulk = sum(side.size for side in document.sides)
        row.summary = " v ".join(f"{side.name} ({side.size})" for side in document.sides[:10])
        row.tags = ""
        row.ship_ids = json.dumps(ship_ids)
