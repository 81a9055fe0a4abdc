"""What a D6 encounter adds: terrain, how ships start, and house rules."""

import re
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from pydantic import field_validator

from keelwright.arcs import Arcs
from keelwright.dice import DieCode
from keelwright.engine.model.condition import start_condition_field
from keelwright.engine.model.encounter import Encounter, Options, Placement
from keelwright.fields import Written, field
from keelwright.rules.d6.model.condition import D6Condition
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.terms import LEVELS, Level, Speed
from keelwright.rules.d6.model.weapon import ARCS

_HARDEST = 1_000


@dataclass(frozen=True)
class Ladder(Written):
    """The number to meet at each level of difficulty."""

    wanted: ClassVar[str] = f"six rising numbers from 1 to {_HARDEST:,}, such as 5, 10, 15, 20, 25, 35"

    numbers: tuple[int, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = re.split(r" ?[,/] ?| ", text)
        numbers = [int(part) for part in parts if part.isdecimal() and 1 <= int(part) <= _HARDEST]
        if not len(parts) == len(numbers) == len(LEVELS) or numbers != sorted(numbers):
            raise cls.unreadable(text)
        return cls(tuple(numbers))

    def __str__(self) -> str:
        return ", ".join(map(str, self.numbers))


class D6Placement(Placement[D6Design]):
    speed: Speed = field("Speed", "How fast they are moving at the start, the way they face.", default="stop")
    shields: Arcs = field(
        "Shields", 'The arcs that share their shield dice at the start, such as "front/rear" or "all".', default="front"
    )
    z_advantage: DieCode | None = field(
        "Z-axis advantage",
        "They start above the plane of battle, and add this to attacks on ships that are not up there with them.",
        default=None,
        blank="none",
    )
    condition: D6Condition = start_condition_field()

    @field_validator("shields")
    @classmethod
    def _name_plain_arcs(cls, arcs: Arcs) -> Arcs:
        if arcs.guns or not arcs.groups[0].faces & ARCS:
            raise ValueError('must name front, right, rear, left or all, without numbers, as in "front/rear".')
        return arcs


class D6Options(Options):
    levels: Ladder = field(
        "Difficulty numbers", "What to meet or beat, from Very Easy to Heroic.", default="5, 10, 15, 20, 25, 35"
    )
    beyond_heroic: int = field(
        "Each level past Heroic", "Added for each further level.", default=10, low=0, high=_HARDEST, bonus=True
    )
    wild_die: Literal["drop-highest", "count-ones", "none"] = field(
        "Wild die",
        "A 6 adds and rolls again. A first 1 drops itself and the highest other die, or counts as it is.",
        default="drop-highest",
    )
    combined_fire: bool = field(
        "Combined fire",
        "Gunners may make one attack together, with a bonus to hit and to damage: +2 for 2 guns, +1D for 3, +2D for "
        "8, +3D for 24 and +4D for 60.",
        default=True,
    )
    strain: Literal["printed", "base-game"] = field(
        "Strain checks",
        "As printed, every 10 rounds at high speed and 5 at all-out. In the base game, every hour and 10 minutes.",
        default="printed",
    )
    z_bonus: DieCode = field(
        "Z-axis bonus",
        "What a ship gains on attacks by climbing or diving out of the plane of battle.",
        default="0D",
    )


class D6Encounter(Encounter[D6Placement, D6Options]):
    terrain: Level = field(
        "Terrain",
        "Very easy is clear space, easy has other ships near, moderate is crowded or littered, difficult is clogged "
        "with asteroids, very difficult is densely packed, and heroic is almost unimaginable.",
        default="very-easy",
    )
