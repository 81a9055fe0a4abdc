"""One fight as frames to draw on a map, each tied to its place in the log."""

from array import array
from dataclasses import dataclass, field
from typing import NamedTuple

from keelwright.engine.encounter import Encounter
from keelwright.engine.fight import PRESENT, Body, Combatant, Fight
from keelwright.engine.log import Log
from keelwright.engine.witness import Witness
from keelwright.odds.story import Story, tell

# A great fleet fight would otherwise take a frame of every ship after each ship's turn.
_SHIPS_TO_AN_EVENT = 6
_NUMBERS_TO_A_SHIP = 6
# The longest fights would fill the memory.
MOST_EVENTS = 200_000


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

    def ship(self, ship: int) -> ShipState:
        return ShipState(*self.numbers[ship * _NUMBERS_TO_A_SHIP : (ship + 1) * _NUMBERS_TO_A_SHIP])


@dataclass(frozen=True)
class Replay:
    story: Story
    frames: list[Frame] = field(repr=False)


class _Camera(Witness):
    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self.tracers: list[Tracer] = []

    def volley(self, ship: Combatant, weapon: int, source: Body, target: Body, is_hit: bool) -> None:
        self.tracers.append(Tracer(ship.side, source.x, source.y, target.x, target.y, is_hit))

    def moment(self, fight: Fight) -> None:
        if fight.log and len(fight.log.events) - self.frames[-1].events >= len(fight.roster) // _SHIPS_TO_AN_EVENT - 3:
            self._take(fight, fight.log)

    def round_over(self, fight: Fight) -> None:
        if fight.log:
            self._take(fight, fight.log)

    def _take(self, fight: Fight, log: Log) -> None:
        numbers = array("d")
        for ship in fight.roster:
            state = ship.x, ship.y, ship.facing_degrees(), ship.hull_share(), ship.shield_share(), float(ship.fate)
            numbers.extend(state)
        missiles = [Missile(each.side, each.x, each.y) for each in fight.missiles()]
        in_view = [ship for ship in fight.roster if ship.fate == PRESENT] or fight.roster
        xs, ys = [ship.x for ship in in_view], [ship.y for ship in in_view]
        bounds = min(xs), min(ys), max(xs), max(ys)
        frame = Frame(fight.round, len(log.events), numbers, self.tracers, missiles, bounds)
        last = self.frames[-1] if self.frames else None
        if (
            last is None
            or self.tracers
            or (last.events, last.numbers, last.missiles) != (frame.events, numbers, missiles)
        ):
            self.frames.append(frame)
            self.tracers = []


def film(encounter: Encounter, seed: int) -> Replay:
    camera = _Camera()
    return Replay(tell(encounter, seed, camera, MOST_EVENTS), camera.frames)
