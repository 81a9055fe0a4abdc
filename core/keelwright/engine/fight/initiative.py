"""Ordering ships by initiative. This module is compiled."""

from typing import Final, TypeVar

from mypy_extensions import i64

from keelwright.engine.fight.base import Combatant, Fight

C = TypeVar("C", bound=Combatant)

# Up to this many ships, slotting each in as it rolls is quicker than a sort.
FEW: Final = 12


def order_by_initiative(fight: Fight, ships: list[C]) -> None:
    """Roll for every ship and sort the list, highest first. Ships that tie roll again among themselves."""
    _roll_off(fight, ships, 0, len(ships))


def _roll_off(fight: Fight, ships: list[C], start: i64, stop: i64) -> None:
    if stop - start <= FEW:
        _slot_in(fight, ships, start, stop)
    else:
        _sort(fight, ships, start, stop)
    while start < stop:
        tied_to = start + 1
        while tied_to < stop and ships[tied_to].initiative == ships[start].initiative:
            tied_to += 1
        if tied_to - start > 1:
            if fight.log is not None:
                fight.log.add("tie", ships=[ships[tied].name for tied in range(start, tied_to)])
            _roll_off(fight, ships, start, tied_to)
        start = tied_to


def _slot_in(fight: Fight, ships: list[C], start: i64, stop: i64) -> None:
    for index in range(start, stop):
        ship = ships[index]
        ship.initiative = fight.roll_initiative(ship)
        place = index
        while place > start and ships[place - 1].initiative < ship.initiative:
            ships[place] = ships[place - 1]
            place -= 1
        ships[place] = ship


def _sort(fight: Fight, ships: list[C], start: i64, stop: i64) -> None:
    """Each roll and its ship's place are packed in one number: a sort key would call back into Python."""
    group = ships[start:stop]
    count = stop - start
    ranks: list[i64] = []
    for index in range(count):
        ship = group[index]
        ship.initiative = fight.roll_initiative(ship)
        ranks.append(index - ship.initiative * count)
    ranks.sort()
    for index in range(count):
        ships[start + index] = group[ranks[index] % count]
