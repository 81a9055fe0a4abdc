"""Which levers are worth trying on an encounter."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from keelwright.engine.model.encounter import Encounter
from keelwright.odds.balance import fitness, numbers
from keelwright.odds.balance.forces import Force, camps, squadrons
from keelwright.odds.balance.lever import Lever
from keelwright.odds.balance.ranges import starting_range

# A GM would rather change the opposition than the players' own ships, and a whole side than part of one.
_PLAYERS_BOTHER = 0.1
_PART_BOTHER = 0.15


def levers(encounter: Encounter, side: int, is_to_help: bool, rounds: int) -> Iterator[Lever]:
    """Those that should move a side's odds the right way, and those that might. A fight lasts about `rounds`."""
    ours, theirs = camps(encounter, side)
    stronger, weaker = (ours, theirs) if is_to_help else (theirs, ours)
    yield from _for(stronger, _strengthening(stronger, rounds))
    yield from _for(weaker, _weakening(weaker, rounds))
    yield from starting_range(*sorted((theirs, ours), key=_has_the_players))
    yield from hull_levers(encounter, side, is_to_help)


def hull_levers(encounter: Encounter, side: int, is_to_help: bool) -> Iterator[Lever]:
    """The finest levers, which can finish what a coarse one began."""
    for camp, is_more in zip(camps(encounter, side), (is_to_help, not is_to_help), strict=True):
        yield from _for(camp, (replace(fitness.hull(part, is_more), bother=bother) for part, bother in _parts(camp)))


def _strengthening(camp: Force, rounds: int) -> Iterator[Lever]:
    yield from (numbers.more_ships(squadron, camp) for squadron in squadrons(camp))
    yield from (replace(fitness.crew(part, True), bother=bother) for part, bother in _parts(camp))
    yield from numbers.reinforcements(camp, True, rounds)
    yield from fitness.break_off(camp, False)
    # To run can be the way to win, or to deny the enemy their prize.
    if any(side.goal.kind != "defeat" for side in camp.encounter.sides):
        yield from fitness.break_off(camp, True)


def _weakening(camp: Force, rounds: int) -> Iterator[Lever]:
    for squadron in squadrons(camp):
        yield numbers.fewer_ships(squadron, camp)
        yield from numbers.held_back(squadron, camp, rounds)
    yield from (replace(fitness.crew(part, False), bother=bother) for part, bother in _parts(camp))
    yield from numbers.reinforcements(camp, False, rounds)
    yield from fitness.break_off(camp, True)
    if any(side.goal.kind != "defeat" for side in camp.encounter.sides):
        yield from fitness.break_off(camp, False)


def _parts(camp: Force) -> list[tuple[Force, float]]:
    parts = squadrons(camp)
    return [(camp, 0.0), *((part, _PART_BOTHER) for part in parts if len(parts) > 1)]


def _for(camp: Force, found: Iterable[Lever]) -> Iterator[Lever]:
    bother = _PLAYERS_BOTHER if _has_the_players(camp) else 0.0
    return (replace(lever, bother=lever.bother + bother, sides=camp.sides) for lever in found)


def _has_the_players(camp: Force) -> bool:
    return camp.encounter.players in camp.sides
