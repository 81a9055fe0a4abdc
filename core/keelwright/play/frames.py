"""A moment of a fight, as a map draws it."""

from array import array
from dataclasses import dataclass
from typing import NamedTuple

from keelwright.engine.fight.base import AWAITED, PRESENT, STOWED, Body, Combatant, Fight
from keelwright.engine.fight.witness import Witness

_NUMBERS_TO_A_SHIP = 6


class ShipState(NamedTuple):
    x: float
    y: float
    facing: float
    hull: float
    shields: float
    fate: float


class Tracer(NamedTuple):
    side: int
    from_x: float
    from_y: float
    to_x: float
    to_y: float
    is_hit: bool


class Missile(NamedTuple):
    side: int
    x: float
    y: float


@dataclass(frozen=True)
class Frame:
    """How things stand after the first `events` of the log. `tracers` were fired since the frame before."""

    round: int
    events: int
    numbers: "array[float]"
    tracers: list[Tracer]
    missiles: list[Missile]
    # Left, bottom, right and top, of the ships that are in the fight.
    bounds: tuple[float, float, float, float]

    def place(self, ship: int) -> tuple[float, float]:
        return self.numbers[ship * _NUMBERS_TO_A_SHIP], self.numbers[ship * _NUMBERS_TO_A_SHIP + 1]

    def is_on_the_map(self, ship: int) -> bool:
        """It is, or it was. A frame from before a ship was brought in does not have it at all."""
        fate = (ship + 1) * _NUMBERS_TO_A_SHIP - 1
        return fate < len(self.numbers) and self.numbers[fate] not in (AWAITED, STOWED)

    def ship(self, ship: int) -> ShipState:
        return ShipState(*self.numbers[ship * _NUMBERS_TO_A_SHIP : (ship + 1) * _NUMBERS_TO_A_SHIP])


class Tracers(Witness):
    def __init__(self) -> None:
        self.tracers: list[Tracer] = []

    def volley(self, ship: Combatant, weapon: int, source: Body, target: Body, is_hit: bool) -> None:
        self.tracers.append(Tracer(ship.side, source.x, source.y, target.x, target.y, is_hit))


def frame_of(fight: Fight, events: int, tracers: list[Tracer]) -> Frame:
    numbers = array("d")
    for ship in fight.roster:
        numbers.extend(
            (ship.x, ship.y, ship.facing_degrees(), ship.hull_share(), ship.shield_share(), float(ship.fate))
        )
    missiles = [Missile(each.side, each.x, each.y) for each in fight.missiles()]
    in_view = [ship for ship in fight.roster if ship.fate == PRESENT] or fight.roster
    xs, ys = [ship.x for ship in in_view], [ship.y for ship in in_view]
    return Frame(fight.round, events, numbers, tracers, missiles, (min(xs), min(ys), max(xs), max(ys)))
