"""Ordering ships by initiative. This module is compiled."""

from typing import TypeVar

from mypy_extensions import i64

from keelwright.engine.fight import Combatant, Fight

C = TypeVar("C", bound=Combatant)


def order_by_initiative(fight: Fight, ships: list[C]) -> None:
    """Roll for every ship and sort the list, highest first. Ships that tie roll again among themselves."""
    _roll_off(fight, ships, 0, len(ships))


def _roll_off(fight: Fight, ships: list[C], start: i64, stop: i64) -> None:
    # Each ship is slotted in as it rolls: list.sort would call back into Python for every key.
    for index in range(start, stop):
        ship = ships[index]
        ship.initiative = fight.roll_initiative(ship)
        place = index
        while place > start and ships[place - 1].initiative < ship.initiative:
            ships[place] = ships[place - 1]
            place -= 1
        ships[place] = ship
    while start < stop:
        tied_to = start + 1
        while tied_to < stop and ships[tied_to].initiative == ships[start].initiative:
            tied_to += 1
        if tied_to - start > 1:
            if fight.log is not None:
                fight.log.add("tie", ships=[ships[tied].name for tied in range(start, tied_to)])
            _roll_off(fight, ships, start, tied_to)
        start = tied_to
