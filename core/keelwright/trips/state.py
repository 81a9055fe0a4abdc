"""What each leg hands on to the next."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

from keelwright.engine.model.condition import Condition
from keelwright.engine.model.design import Design
from keelwright.rules import rule_set
from keelwright.trips.leg import Leg
from keelwright.trips.voyage import Voyage, VoyageOptions
from keelwright.voyage.burns import has_exploded
from keelwright.voyage.hyperspace import SEVERE_DAMAGE, damage_steps


class State(NamedTuple):
    seconds: float
    # In km/s.
    speed: float
    burn_points: int
    overthrust_lost: int
    main_drive_out: bool
    backup_out: bool
    # Percent of the full hull lost on this voyage.
    damage: int = 0


@dataclass(frozen=True)
class Stretch:
    """A leg as one ship flies it, whether planned or rolled."""

    leg: Leg
    before: State
    after: State

    @property
    def seconds(self) -> float:
        return self.after.seconds - self.before.seconds

    @property
    def burn_points(self) -> int:
        return self.before.burn_points - self.after.burn_points


@dataclass(frozen=True)
class Traveller:
    """A ship as it sets out on a voyage."""

    design: Design
    options: VoyageOptions
    start: State
    reserve: int
    share_lost: float
    has_engines: bool

    @classmethod
    def setting_out(cls, voyage: Voyage, ship: Design) -> Self:
        design, condition, tanks = ship.crewed(), ship.condition, ship.fuel.burn_points
        fuel = max(0, tanks - condition.burn_points)
        start = State(0, voyage.speed, fuel, condition.overthrust, condition.hyperdrive_out, condition.backup_out)
        reserve = math.ceil(tanks * voyage.reserve / 100)
        lost = 1.0 if condition.is_wreck(design) else condition.share_lost(design)
        return cls(design, voyage.options, start, reserve, lost, not condition.has_lost_engines(design))

    @property
    def rounds_a_minute(self) -> int:
        return rule_set(self.design.rules).rounds_a_minute

    def hull_lost(self, state: State) -> float:
        return min(1.0, round(self.share_lost + state.damage / 100, 9))

    def hull_words(self, state: State) -> str:
        lost = self.hull_lost(state)
        if lost >= SEVERE_DAMAGE:
            return "a wreck" if lost == 1 else "severely damaged"
        return ("scratched" if lost else "undamaged", "lightly damaged", "heavily damaged")[damage_steps(lost)]

    def piloting_modifier(self, state: State) -> int:
        return -damage_steps(self.hull_lost(state))

    def overthrust(self, state: State) -> int:
        return max(0, self.design.fuel.overthrust - state.overthrust_lost)

    def has_lost_its_drive(self, state: State) -> bool:
        return has_exploded(state.overthrust_lost, self.design.fuel.overthrust)

    def is_wreck(self, state: State) -> bool:
        return self.hull_lost(state) == 1

    def wear(self, end: State) -> Condition:
        """What the voyage adds to the ship's condition, short of wrecking it."""
        room = max(0, math.ceil(round(100 * (1 - self.share_lost), 6)) - 1)
        return type(self.design.condition)(
            damage=min(end.damage, room),
            burn_points=self.start.burn_points - end.burn_points,
            overthrust=end.overthrust_lost - self.start.overthrust_lost,
            hyperdrive_out=end.main_drive_out and not self.start.main_drive_out,
            backup_out=end.backup_out and not self.start.backup_out,
        )
