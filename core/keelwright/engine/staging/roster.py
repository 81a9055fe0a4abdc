"""Every ship that may take part in a fight: those on the map, the craft that they carry, and the GM's reserves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from keelwright import limits
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter, Placement
from keelwright.engine.staging.deployment import Berth
from keelwright.errors import BadInput
from keelwright.fields import Model, field


class Reserve(Model):
    """A ship for the GM to bring in at the table."""

    side: int = field("Side", "The number of its side, from 0.")
    ship: Design = field("Ship", "Its design.", copy=True)


def muster(
    encounter: Encounter[Any, Any], berths: Sequence[Berth[Any]], reserves: Sequence[Reserve] = ()
) -> list[Berth[Any]]:
    """A reserve only ever adds to the end, so that the ships of a fight under way keep their places."""
    designs = [*(berth.placement.ship for berth in berths), *(each.ship for each in reserves)]
    if (ships := sum(1 + design.hangar.total for design in designs)) > limits.SHIPS:
        why = f"With carried craft there are {ships:,} ships, over the limit of {limits.SHIPS} in a fight."
        raise BadInput.at(("sides",), why)
    roster = _Roster(berths, len(encounter.placements))
    roster.stow_craft()
    for reserve in reserves:
        placement, tactics = type(berths[0].placement)(ship=reserve.ship), encounter.sides[reserve.side].tactics
        name, alliance = roster.free_name(reserve.ship.name), encounter.alliance_of(reserve.side)
        berth = Berth(name, alliance, reserve.side, next(roster.groups), placement, tactics, 0.0, 0.0, 0.0)
        roster.berths.append(replace(berth, is_reserve=True))
        roster.stow_craft()
    return roster.berths


def groups(roster: Sequence[Berth[Any]]) -> list[Berth[Any]]:
    """The first ship of each placement, in the order of their numbers."""
    return sorted({berth.group: berth for berth in reversed(roster)}.values(), key=lambda berth: berth.group)


class _Roster:
    def __init__(self, berths: Sequence[Berth[Any]], placements: int) -> None:
        self.berths = list(berths)
        self.groups = count(placements)
        self._names = {berth.name for berth in berths}
        self._numbers: dict[str, Iterator[int]] = {}
        self._loaded = 0
        # By a carrier's group: the group and placement of each kind of craft, which its sister ships share.
        self._wings: dict[int, list[tuple[int, Placement[Any]]]] = {}

    def stow_craft(self) -> None:
        """The list grows as it is read, since a craft may carry others."""
        while self._loaded < len(self.berths):
            carrier = self.berths[self._loaded]
            for group, placement in self._wing(carrier):
                for _ in range(placement.count):
                    name = self.free_name(placement.ship.name, is_numbered=True)
                    craft = replace(carrier, name=name, group=group, placement=placement)
                    self.berths.append(replace(craft, carrier=self._loaded, is_reserve=False))
            self._loaded += 1

    def free_name(self, stem: str, is_numbered: bool = False) -> str:
        name, numbers = stem, self._numbers.setdefault(stem, count(1 if is_numbered else 2))
        while name in self._names or (is_numbered and name == stem):
            name = f"{stem} {next(numbers)}"
        self._names.add(name)
        return name

    def _wing(self, carrier: Berth[Any]) -> list[tuple[int, Placement[Any]]]:
        """Craft share their carrier's crew quality and standing orders, but not its hull or its damage."""
        if carrier.group not in self._wings:
            held = carrier.placement
            own = {"name": "", "key_ship": False, "hull": 100, "arrives": 1, "condition": type(held.condition)()}
            self._wings[carrier.group] = [
                (next(self.groups), held.model_copy(update=own | {"ship": craft.ship, "count": craft.count}))
                for craft in held.ship.hangar.craft
            ]
        return self._wings[carrier.group]
