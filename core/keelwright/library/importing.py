"""Bringing documents in, each after the ships that it uses, so that it can follow them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.exchange.documents import Document
from keelwright.fields import revise
from keelwright.library.links import LONGEST_CHAIN, linked
from keelwright.library.records import Arrival, Clash, Imported, Stored
from keelwright.library.shelf import Shelf
from keelwright.trips.voyage import Voyage

if TYPE_CHECKING:
    from keelwright.library.library import Library


class Import:
    """One batch of documents."""

    def __init__(self, library: "Library", documents: Sequence[Document], clash: Clash) -> None:
        self.library, self.ships, self.documents, self.clash = library, library.ships, documents, clash
        self._arrivals: list[Imported] = []
        # Ships that came in as a base or as craft, and have been reported.
        self._parts: dict[Design, Stored[Design]] = {}
        # The ships of the document in hand. Two different ones of one name must not replace each other.
        self._names: set[str] = set()
        designs = (design for document in documents for design in _ships_of(document))
        # A copy lacks its own base, which the whole ship may have elsewhere in the batch.
        self._whole = {design.alone: design for design in designs if design.base}

    def run(self) -> list[Imported]:
        """What became of each document, after what became of the ships that it brought."""
        for document in self.documents:
            self._names.clear()
            if isinstance(document, Design):
                self._ship(document)
            else:
                self._with_its_ships(document)
        return self._arrivals

    def _with_its_ships(self, document: Encounter | Voyage) -> None:
        shelf: Shelf[Any, Any] = self.library.voyages if isinstance(document, Voyage) else self.library.encounters
        ships = _ships_of(document)
        ids = {ship: self._ship(ship).id for ship in dict.fromkeys(ships)}
        stored, arrival = shelf.take_in(document, self.clash, lambda: tuple(ids[ship] for ship in ships))
        self._arrivals.append(Imported(stored.id, stored.document, arrival))

    def _ship(self, design: Design, within: tuple[Design, ...] = ()) -> Stored[Design]:
        if self._parts and design in self._parts:
            return self._parts[design]
        clash = Clash.KEEP_BOTH if design.name.casefold() in self._names else self.clash
        self._names.add(design.name.casefold())

        def bring_parts() -> tuple[int, ...]:
            held = [design.base, *(each.ship for each in design.hangar.craft)]
            return linked(design, [(copy, self._part(copy, (*within, design)).id) for copy in held if copy])

        known = self.ships.named(design.name) if design.base or within else None
        if known and known.document.alone == design.alone and not (known.document.base and design.base):
            ship, arrival = known, Arrival.KNOWN
            if design.base:
                # It came in earlier as a copy. Now it learns its class, and no figure changes.
                base = self._part(design.base, (*within, design))
                if base.id not in {known.id, *self.ships.followers(known.id)} and base.document.alone == design.base:
                    following = revise(known.document, ("base",), design.base)
                    ship = self.ships.save(self.ships.revised(known, following, base))
        else:
            ship, arrival = self.ships.take_in(design, clash, bring_parts)
        self._arrivals.append(Imported(ship.id, ship.document, arrival))
        return ship

    def _part(self, copy: Design, within: tuple[Design, ...]) -> Stored[Design]:
        whole = self._whole.get(copy, copy)
        design = copy if whole in within or len(within) > LONGEST_CHAIN else whole
        self._parts[design] = self._ship(design, within)
        return self._parts[design]


def _ships_of(document: Document) -> Sequence[Design]:
    if isinstance(document, Design):
        return [document]
    return document.ships if isinstance(document, Voyage) else [each.ship for each in document.placements]
