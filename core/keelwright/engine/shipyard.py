"""What a rule set knows about designing ships: how to build one to a plan, and what a GM might add to one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from keelwright import limits
from keelwright.engine.model.design import Design

T = TypeVar("T")
D = TypeVar("D", bound=Design)
Table = dict[str, Any]
Layout = Literal["nose", "broadside", "turrets"]

# Levels of size. A plan may lie between two of them, below the first or above the last.
FIGHTER, GUNBOAT, CORVETTE, FRIGATE, CRUISER, BATTLESHIP, TITAN = range(7)
SMALLEST, LARGEST = -4.0, 11.0


@dataclass(frozen=True)
class Plan:
    """A ship in no game's terms. Each factor is 1 for what is usual at its size, and 0 for none at all."""

    seed: int
    level: float
    layout: Layout
    hull: float = 1.0
    shields: float = 1.0
    speed: float = 1.0
    guns: float = 1.0
    missiles: float = 0.0
    flak: float = 1.0
    # A few heavy warheads for big targets, in place of many light ones.
    has_torpedoes: bool = False
    # It would rather stop a ship than wreck it.
    takes_prizes: bool = False
    # Steps better or worse than the usual crew.
    skill: int = 0

    def pick(self, topic: str, options: Sequence[T]) -> T:
        """Each topic has dice of its own, so a plan keeps its character when it is made larger or smaller."""
        return options[int(Random(f"{self.seed} {topic}").random() * len(options))]

    def vary(self, topic: str, most: float) -> float:
        """A factor from 1/`most` to `most`."""
        return math.pow(most, 2 * Random(f"{self.seed} {topic}").random() - 1)

    def by_size(self, *values: float) -> float:
        """From a value for each level, from the fighter up. Past either end it stays the same."""
        level = min(max(self.level, 0), len(values) - 1)
        below = min(int(level), len(values) - 2)
        return values[below] + (values[below + 1] - values[below]) * (level - below)

    def growing(self, *values: float) -> float:
        """The same for what multiplies from level to level, and goes on doing so past either end."""
        below = min(max(math.floor(self.level), 0), len(values) - 2)
        return values[below] * math.pow(values[below + 1] / values[below], self.level - below)

    @property
    def is_small_craft(self) -> bool:
        return self.level < FIGHTER + 0.5

    @property
    def is_capital(self) -> bool:
        return self.level >= CORVETTE - 0.5

    @property
    def metres(self) -> int:
        return round_figure(self.growing(12, 35, 130, 280, 650, 1_500, 6_000) * self.vary("length", 1.2))

    @property
    def consumables(self) -> str:
        return ("2 days", "2 months", "6 months", "1 year", "3 years")[round(self.by_size(0, 1, 2, 3, 4))]

    def launchers(self, count: int) -> Table:
        name = "Torpedo tube" if self.has_torpedoes else "Missile launcher"
        return {"name": name + "s" * (count > 1), "kind": "missile", "count": count}

    def main_guns(self, mounts: int, guns_each: int = 1) -> Table:
        """The count and arcs of about so many mounts, laid out as planned."""
        if self.layout != "broadside" or mounts < 3:
            return {"count": mounts * guns_each, "arc": "turret" if self.layout == "turrets" else "front"}
        beam = round(mounts * 0.38)
        bow = max(1, mounts - 2 * beam)
        return {"arc": f"{bow * guns_each} front, {beam * guns_each} right, {beam * guns_each} left"}


@dataclass(frozen=True)
class Upgrade:
    """One small step up, such as "One more combat action": the dotted keys that change, and their new values."""

    label: str
    changes: dict[str, object]


class Shipyard(ABC, Generic[D]):
    @abstractmethod
    def build(self, plan: Plan) -> Table:
        """The keys of a ship that its own game adds, with nothing in them to warn about."""

    @abstractmethod
    def upgrades(self, design: D) -> list[Upgrade]:
        """The steps worth trying on this design. One that takes a value past its limit is left out by the caller."""


def round_figure(value: float) -> int:
    """To two figures, as a person would write it, and within the limit on points."""
    whole = min(max(1, round(value)), limits.POINTS)
    return round(whole, 2 - len(str(whole)))


def at_least_one(value: float) -> int:
    return max(1, round(value))


def a_tenth_more(points: int) -> int:
    return math.ceil(points * 11 / 10)
