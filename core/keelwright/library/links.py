"""A ship holds copies of its base and its craft, and follows the library ships behind them.

The copies are brought up to date when a ship is read, not when its base is edited. Otherwise a base whose hull passed
through 120 on the way to 1200 would take with it every refit that had set a hull of 120.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from sqlmodel import Session, col, delete, select

from keelwright.errors import BadInput
from keelwright.exchange.documents import read_design
from keelwright.fields import revise
from keelwright.library.records import Stored
from keelwright.library.rows import ShipLinkRow, ShipRow
from keelwright.words import quoted

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design

LONGEST_CHAIN = 30

# A copy, and the id of the library ship behind it.
Link = tuple["Design", int]


def copies(design: Design) -> list[Design | None]:
    """What `ship_ids` stand for: the base, the ship's craft, and the base's craft."""
    held = [design.base, *_craft(design), *_craft(design.base)]
    return held if design.base or design.hangar.craft else []


def links(ship: Stored[Design]) -> list[Link]:
    return [(copy, id) for copy, id in zip(copies(ship.document), ship.ship_ids, strict=False) if copy and id]


def links_through(ship: Stored[Design]) -> list[Link]:
    """Those that another ship gains by following or carrying this one."""
    return [(ship.document.alone, ship.id), *zip(_craft(ship.document), ship.ship_ids[1:], strict=False)]


def linked(design: Design, held: Sequence[Link], brought: Sequence[Link] = ()) -> tuple[int, ...]:
    """Its `ship_ids`. Identity comes first: a ship and its twin in the bin are equal, but are not the same ship."""
    same = {id(copy): link for copy, link in held}
    return tuple(
        same.get(id(copy)) or next((link for other, link in (*brought, *held) if link and other == copy), 0)
        for copy in copies(design)
    )


def links_of(session: Session, ship_id: int) -> tuple[int, ...]:
    query = select(ShipLinkRow.target_id).where(ShipLinkRow.ship_id == ship_id)
    return tuple(session.exec(query.order_by(col(ShipLinkRow.place))))


def store_links(session: Session, ship_id: int, ship_ids: Sequence[int]) -> None:
    session.exec(delete(ShipLinkRow).where(col(ShipLinkRow.ship_id) == ship_id))
    session.add_all(ShipLinkRow(ship_id=ship_id, place=place, target_id=id) for place, id in enumerate(ship_ids))


def followers(session: Session, ship_id: int) -> set[int]:
    """Every ship that follows or carries this one, directly or not."""
    return {id for layer in _layers(session, {ship_id}, to_followers=True) for id in layer}


def check_links(session: Session, ship: Stored[Design]) -> None:
    below = list(_layers(session, {ship.id}, to_followers=True))
    barred, name = {ship.id}.union(*below), quoted(ship.document.name)
    for place, (copy, id) in enumerate(zip(copies(ship.document), ship.ship_ids, strict=True)):
        if copy and id in barred:
            why = "is this very ship" if id == ship.id else f"follows or carries {name}"
            path, rule = (("hangar", "craft"), "carry itself") if place else (("base",), "be its own base")
            raise BadInput.at(path, f"{quoted(copy.name)} {why}, and a ship cannot {rule}, directly or not.")
    above = list(_layers(session, set(ship.ship_ids) - {0}, to_followers=False))
    if len(above) + len(below) + 2 > LONGEST_CHAIN:
        raise BadInput.at((), f"is over the limit of {LONGEST_CHAIN} ships that each follow or carry the one before.")


class Reading:
    """Reads ships with their copies up to date, each ship once. `gone` gives the last copy of a deleted ship."""

    def __init__(self, session: Session, gone: Callable[[int], Design | None] = lambda id: None) -> None:
        self.session = session
        self.gone = gone
        # Why a carrier, by its id, had to keep the craft that it had.
        self.misfits: dict[int, BadInput] = {}
        self._read: dict[int, Stored[Design] | None] = {}

    def ship(self, row: ShipRow) -> Stored[Design]:
        id = row.id or 0
        if not (ship := self._read.get(id)):
            self._read[id] = None
            ship = self._read[id] = self.followed(as_written(self.session, row))
        return ship

    def followed(self, ship: Stored[Design]) -> Stored[Design]:
        if not any(ship.ship_ids):
            return ship
        design, held = ship.document, links(ship)
        fresh = {id(copy): self.current(link) for copy, link in held}
        try:
            design = _with_craft(design, fresh)
            # The base's craft too, or one that was renamed would look like another craft.
            if design.base and (anchor := _with_craft(design.base, fresh)) is not design.base:
                design = revise(design, ("base",), anchor)
        except BadInput as error:
            self.misfits[ship.id] = error
        brought = [(each.document.alone, each.id) for each in fresh.values() if each]
        if base := fresh.get(id(ship.document.base)):
            brought += links_through(base)
            if base.document.alone != design.base:
                from keelwright.engine.model.refits import rebase

                design = rebase(design, base.document.alone)
        ship_ids = linked(design, held, brought)
        return replace(ship, document=design, ship_ids=(*ship.ship_ids[:1], *ship_ids[1:]) if ship_ids else ())

    def current(self, id: int) -> Stored[Design] | None:
        if id not in self._read:
            if row := self.session.get(ShipRow, id):
                # One damaged record must not take with it the ships that hold a good copy of it.
                with suppress(BadInput, ValueError):
                    self.ship(row)
            elif last := self.gone(id):
                self._read[id] = Stored(id, 0, last)
        return self._read.get(id)


def as_written(session: Session, row: ShipRow) -> Stored[Design]:
    design = _parsed(row.id, row.document)
    return Stored(row.id or 0, row.revision, design, links_of(session, row.id or 0) if copies(design) else ())


@lru_cache(maxsize=256)
def _parsed(ship_id: int | None, document: str) -> Design:
    """An edit to a class reads all its followers again. The id keeps twins apart, since links go by identity."""
    return read_design(json.loads(document))


def _craft(design: Design | None) -> list[Design]:
    return [each.ship for each in design.hangar.craft] if design else []


def _with_craft(design: Design, fresh: dict[int, Stored[Design] | None]) -> Design:
    craft = tuple(
        each.model_copy(update={"ship": now.document.alone})
        if (now := fresh.get(id(each.ship))) and now.document.alone != each.ship
        else each
        for each in design.hangar.craft
    )
    return design if craft == design.hangar.craft else revise(design, ("hangar", "craft"), craft)


def _layers(session: Session, ids: set[int], to_followers: bool) -> Iterator[set[int]]:
    """The ships that are one link away, then two, and so on."""
    near, far = (ShipLinkRow.target_id, ShipLinkRow.ship_id)[:: 1 if to_followers else -1]

    def walk(layer: set[int]) -> Iterator[set[int]]:
        while layer := set(session.exec(select(far).where(col(near).in_(layer), far != 0))):
            yield layer

    return islice(walk(ids), LONGEST_CHAIN)
