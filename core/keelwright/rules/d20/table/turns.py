"""Where in the round play stands, and who comes next."""

from collections.abc import Iterator

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.readouts import Due
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.turns import NOBODY, D20Fight
from keelwright.rules.d20.table import marks
from keelwright.words import counted


def acting(fight: D20Fight) -> Ship | None:
    return None if fight.acting == NOBODY else fight.ships[fight.acting]


def clock(fight: D20Fight) -> str:
    if acting(fight) is None:
        return "between turns" if fight.turns_taken else "initiative"
    return f"turn {fight.acting + 1} of {len(fight.ships)}"


def upcoming(fight: D20Fight) -> Iterator[Due]:
    if not fight.turns_taken:
        yield Due("Next", "each ship takes its turn")
        return
    now = acting(fight)
    after = fight.ships if now is None else [*fight.ships[fight.acting + 1 :], *fight.ships[: fight.acting + 1]]
    if now is not None:
        yield Due("Now", now.name)
    for place, ship in enumerate(after):
        is_next_round = now is not None and place >= len(after) - fight.acting - 1
        missiles = len(marks.in_flight(ship))
        if ship.fate == PRESENT or missiles:
            flying = f"{counted(missiles, 'missile')} of {ship.name}"
            who = ship.name if not missiles else f"{flying}, then the ship" if ship.fate == PRESENT else flying
            yield Due("Next round" if is_next_round else "Next", who)
            return
