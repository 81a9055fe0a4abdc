"""Keeping a fight's damage and spent ammunition on named ships, and never on a class."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from keelwright.engine.fight.base import AWAITED, DESTROYED, DISABLED, FATE_NAMES, STOWED
from keelwright.engine.model.condition import Condition
from keelwright.engine.model.design import Design
from keelwright.engine.model.refits import refit_of
from keelwright.fields import revise
from keelwright.library.library import Library
from keelwright.library.records import Stored
from keelwright.limits import NAME_LENGTH
from keelwright.play.table import Table

# Voyages change these, and fights never do.
_FUEL = ("burn_points", "overthrust")


@dataclass(frozen=True)
class Harm:
    """What one ship brings out of a fight."""

    name: str
    condition: Condition
    design: Design
    # The library ship that it was copied from, if that is still there.
    origin: Stored[Design] | None
    # Whether that is this very ship. If not, it is a class, and the harm goes on a new ship of the class.
    is_itself: bool
    # The players' ships that came through are those that a GM usually means.
    is_usual: bool
    # How it came out, in a few words.
    summary: str


def harm_done(library: Library, table: Table, ship_ids: Sequence[int]) -> list[Harm]:
    """`ship_ids` are those of the saved fight: one for each placement, and then each reserve."""
    encounter = table.setup.encounter
    placed = len(encounter.placements)
    reserves = iter(ship_ids[placed:])
    ids = [
        next(reserves, 0) if berth.is_reserve else ship_ids[berth.group] if ship_ids and berth.carrier is None else 0
        for berth in table.roster
    ]
    uses = Counter(ids)
    origins = {id: library.ships.get(id) for id in uses if id}
    harms = []
    for berth, ship, id in zip(table.roster, table.fight.roster, ids, strict=True):
        held, origin = berth.placement, origins.get(id)
        condition = table.umpire.condition(table.fight, ship, held.design.condition).for_hull(held.design, held.ship)
        if ship.fate in (AWAITED, STOWED) or condition == held.ship.condition:
            continue
        is_itself = bool(origin) and uses[id] == 1 and berth.name == held.ship.name and not _is_a_class(library, id)
        is_usual = berth.party == encounter.players and not berth.is_stowed and ship.fate != DESTROYED
        hull = f"hull {ship.hull_share():.0%}" if ship.hull_share() < 1 else "hull whole, with other losses"
        summary = FATE_NAMES[ship.fate] if ship.fate in (DISABLED, DESTROYED) else hull
        harms.append(Harm(berth.name, condition, held.ship, origin, is_itself, is_usual, summary))
    return harms


def keep_harm(library: Library, harms: Sequence[Harm]) -> Callable[[], None]:
    """All or nothing. Gives the way to take it back."""
    ships = library.ships
    before: dict[int, Condition] = {}
    added: list[int] = []

    def set_condition(id: int, condition: Condition) -> None:
        if ship := ships.get(id):
            before[id] = ship.document.condition
            ships.keep_version(id)
            ships.save(ships.revised(ship, revise(ship.document, ("condition",), condition)))

    def take_back() -> None:
        with library.all_or_nothing():
            for id, condition in list(before.items()):
                set_condition(id, condition)
            for id in added:
                ships.set_in_bin(id, True)

    with library.all_or_nothing():
        for harm in harms:
            if harm.origin and harm.is_itself:
                set_condition(harm.origin.id, _with_fuel_as_in(harm.origin.document.condition, harm))
                continue
            base = harm.origin or Stored(0, 0, harm.design)
            named = revise(refit_of(base.document, harm.name[:NAME_LENGTH]), ("condition",), harm.condition)
            added.append(ships.add(named, ships.revised(replace(base, ship_ids=()), named, base).ship_ids).id)
    return take_back


def _with_fuel_as_in(now: Condition, harm: Harm) -> Condition:
    """The ship may have made a voyage, or refuelled, since the fight began."""
    changed = {key: getattr(now, key) for key in _FUEL if getattr(now, key) != getattr(harm.design.condition, key)}
    return harm.condition.model_copy(update=changed)


def _is_a_class(library: Library, id: int) -> bool:
    """Other ships follow or carry it, or some encounter fields more than one of it."""
    if library.ships.followers(id):
        return True
    for stored in filter(None, map(library.encounters.get, library.encounters.using(id))):
        placed = zip(stored.document.placements, stored.ship_ids, strict=True)
        if sum(placement.count for placement, link in placed if link == id) > 1:
            return True
    return False
