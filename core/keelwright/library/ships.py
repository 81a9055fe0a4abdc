"""What is particular to stored ships: their links to each other, their ratings and their earlier versions."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sqlmodel import Session, col, delete, select, update

from keelwright.errors import BadInput, StorageError, reason
from keelwright.exchange.documents import read_design, to_table
from keelwright.library import links, versions
from keelwright.library.links import Reading
from keelwright.library.records import Order, Stored, Version
from keelwright.library.rows import RatingRow, ShipLinkRow, ShipRow, ShipVersionRow
from keelwright.library.shelf import Shelf
from keelwright.rules import rule_set
from keelwright.words import quoted

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design


class Ships(Shelf["Design", ShipRow]):
    noun = "ship"
    orders = tuple(Order)
    row = ShipRow

    def followers(self, id: int) -> set[int]:
        """Every ship that follows or carries this one, directly or not."""
        with self.database.transaction() as session:
            return links.followers(session, id)

    def followed(self, stored: Stored[Design]) -> Stored[Design]:
        with self.database.transaction() as session:

            def last_copy(gone: int) -> Design | None:
                row = session.get(ShipRow, stored.id)
                held = links.links(links.as_written(session, row)) if row and row.document else []
                return next((copy for copy, id in held if id == gone), None)

            return Reading(session, last_copy).followed(stored)

    def revised(self, stored: Stored[Design], document: Design, ship: Stored[Design] | None = None) -> Stored[Design]:
        ship_ids = links.linked(document, links.links(stored), links.links_through(ship) if ship else ())
        return replace(stored, document=document, ship_ids=ship_ids)

    def versions(self, id: int) -> list[Version]:
        """The newest first. The ship as it stands is not among them."""
        with self.database.transaction() as session:
            return versions.versions_of(session, id)

    def keep_version(self, id: int) -> None:
        """Of the ship as it stands, however briefly it has stood so."""
        with self.database.transaction(write=True) as session:
            if row := session.get(ShipRow, id):
                versions.keep(session, row)

    def as_it_was(self, stored: Stored[Design], version: Version) -> Stored[Design]:
        """Ready to save. Like any ship, it follows its base and its craft as they are now."""
        with self.database.transaction() as session:
            row = session.get(ShipVersionRow, version.id)
            if row is None or row.ship_id != stored.id:
                raise StorageError(f"That version of {quoted(stored.document.name)} is no longer kept.")
            try:
                design, ship_ids = read_design(json.loads(row.document)), tuple(json.loads(row.ship_ids))
            except (BadInput, ValueError) as error:
                raise StorageError(f"That version of {quoted(stored.document.name)} cannot be read: {error}") from error
            return self.followed(replace(stored, document=design, ship_ids=ship_ids))

    def delete_for_good(self, id: int) -> None:
        """Encounters, voyages, refits and carriers that use the ship keep it as it last was."""
        from keelwright.library.encounters import Encounters
        from keelwright.library.voyages import Voyages

        encounters = Encounters(self.database)
        with self.database.transaction(write=True) as session:
            if not ((row := session.get(ShipRow, id)) and row.in_bin):
                return
            for user in encounters.using(id):
                if stored := encounters.get(user):
                    encounters.save(stored)
            Voyages(self.database).keep_copies_of(id)
            self._pass_on(session, id, rewrite=True)
            super().delete_for_good(id)
            for table in (ShipLinkRow, RatingRow, ShipVersionRow):
                session.exec(delete(table).where(col(table.ship_id) == id))

    def _rating(self) -> Any:
        return select(RatingRow.value).where(RatingRow.ship_id == ShipRow.id).scalar_subquery()

    def _load(self, session: Session, row: ShipRow) -> Stored[Design]:
        return Reading(session).ship(row)

    def _describe(self, row: ShipRow, document: Design, ship_ids: tuple[int, ...]) -> None:
        row.bulk, size = rule_set(document.rules).bulk(document)
        row.summary = " · ".join(filter(None, (document.ship_class, size)))
        row.tags = f",{','.join(document.tags)},".casefold()

    def _keep_in_bin(self, session: Session, row: ShipRow) -> None:
        versions.keep(session, row)
        super()._keep_in_bin(session, row)

    def _write(self, session: Session, row: ShipRow, document: Design, ship_ids: tuple[int, ...]) -> Stored[Design]:
        is_new = row.id is None
        ship = self.followed(self._adopting(session, Stored(row.id or 0, row.revision, document, ship_ids)))
        is_relinked = ship.ship_ids != (() if is_new else links.links_of(session, ship.id))
        if is_relinked:
            links.check_links(session, replace(ship, id=row.id or -1))
        if not is_new:
            versions.keep_if_rested(session, row)
        before = (row.summary, row.tags, row.bulk), row.document
        ship = super()._write(session, row, ship.document, ship.ship_ids)
        if is_relinked:
            links.store_links(session, ship.id, ship.ship_ids)
        if not is_new and (followers := links.followers(session, ship.id)):
            if (
                is_relinked
                or before[0] != (row.summary, row.tags, row.bulk)
                or _hangar(before[1]) != _hangar(row.document)
            ):
                self._check_room(self._pass_on(session, ship.id, rewrite=is_relinked), ship.document)
            session.exec(update(ShipRow).where(col(ShipRow.id).in_(followers)).values(revision=ShipRow.revision + 1))
        return ship

    def _adopting(self, session: Session, ship: Stored[Design]) -> Stored[Design]:
        """A copy that came with no link is linked to the library ship that it equals, if there is one."""
        held = links.copies(ship.document)
        ship_ids = list(ship.ship_ids) if len(ship.ship_ids) == len(held) else [0] * len(held)
        for place, copy in enumerate(held):
            if copy and not ship_ids[place] and (row := self._named(session, copy.name)):
                is_circle = row.id == ship.id or bool(ship.id and row.id in links.followers(session, ship.id))
                with suppress(StorageError):
                    if not is_circle and self._opened(session, row).document.alone == copy:
                        ship_ids[place] = row.id or 0
        return replace(ship, ship_ids=tuple(ship_ids))

    def _pass_on(self, session: Session, id: int, rewrite: bool) -> dict[str, BadInput]:
        """Bring the followers' lines in the list up to date, and perhaps their copies. Gives those with no room."""
        reading, ships = Reading(session), []
        for row in session.exec(select(ShipRow).where(col(ShipRow.id).in_(links.followers(session, id)))).all():
            # A damaged record is reported when it is opened.
            with suppress(BadInput, ValueError):
                ships.append((row, reading.ship(row)))
        for row, ship in ships:
            self._label(row, ship.document, ship.ship_ids)
            if rewrite:
                row.document = json.dumps(to_table(ship.document))
                links.store_links(session, ship.id, ship.ship_ids)
        return {
            row.name: reading.misfits[ship.id] for row, ship in ships if ship.id in reading.misfits and not row.in_bin
        }

    @staticmethod
    def _check_room(misfits: dict[str, BadInput], design: Design) -> None:
        if design.hangar.craft:
            for carrier, error in misfits.items():
                raise BadInput.at(
                    ("hangar", "craft"), f"would not fit aboard {quoted(carrier)}, whose hangar {reason(error)}"
                )


def _hangar(document: str) -> object:
    with suppress(ValueError):
        return json.loads(document).get("hangar")
    return None
