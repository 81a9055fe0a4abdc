"""Who fights whom, and from where."""

import re
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, Self

from pydantic import field_validator
from typing_extensions import TypeVar

from keelwright import limits
from keelwright.engine.design import Design
from keelwright.fields import Model, Written, field, specs
from keelwright.words import quoted

Tactics = Literal["balanced", "aggressive", "cautious", "charge", "hold", "passive"]
TACTICS_HELP = (
    "Balanced fights at the range that suits it and uses every defence. Aggressive closes in and never dodges. "
    "Cautious keeps its distance and breaks off when badly hurt. Charge only closes and fires. "
    "Hold stays still and fires at the nearest enemy. Passive does nothing."
)

DRAW = "draw"
UNDECIDED = "undecided"


@dataclass(frozen=True)
class Position(Written):
    wanted: ClassVar[str] = f"two numbers such as [25, 0], each within {limits.POINTS:,} of zero"

    x: float
    y: float

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            x, y = map(float, re.split(r" ?[,;] ?| ", text.strip("[]() ").replace("+", "")))
        except ValueError:
            raise cls.unreadable(text) from None
        if not (abs(x) <= limits.POINTS and abs(y) <= limits.POINTS):
            raise cls.unreadable(text)
        return cls(x, y)

    def stored(self) -> object:
        return [self.x, self.y]

    def __str__(self) -> str:
        return f"{self.x:.15g}, {self.y:.15g}"


D = TypeVar("D", bound=Design, default=Design)


class Placement(Model, Generic[D]):
    """One or more ships of one design. Each rule set adds how fast they start."""

    ship: D = field("Ship", "A ship file, a name in the library, or a table holding the design.")
    name: str = field(
        "Name", "A name to use instead of the design's.", default="", blank="as the design", longest=limits.NAME_LENGTH
    )
    count: int = field("Ships", "How many there are. They form up together.", default=1, low=1, high=limits.SHIPS)
    at: Position | None = field("At", "Where they start, as x, y.", default=None, blank="auto", aliases=("position",))
    facing: float | None = field(
        "Facing",
        "Degrees clockwise from +y. Left out, they face the enemy.",
        default=None,
        unit="°",
        low=-360,
        high=360,
        blank="auto",
    )
    tactics: Tactics | None = field("Tactics", TACTICS_HELP, default=None, blank="as the side")


P = TypeVar("P", bound=Placement[Any], default=Placement[Any])


class Side(Model, Generic[P]):
    name: str = field("Side", "Its name in the odds and the log.", default="Side", longest=limits.NAME_LENGTH)
    tactics: Tactics = field("Tactics", TACTICS_HELP, default="balanced")
    ships: tuple[P, ...] = field("Ships", "The ships on this side.", default=(), longest=limits.SHIPS)

    @property
    def size(self) -> int:
        return sum(placement.count for placement in self.ships)


class Options(Model):
    """House rules. Each rule set declares its own."""

    def changes(self) -> list[str]:
        """Each option that differs from the default, for the odds and the printouts to state."""
        usual = type(self)()
        return [
            f"{spec.label}: {spec.shown(getattr(self, spec.name))}"
            for spec in specs(type(self)).values()
            if getattr(self, spec.name) != getattr(usual, spec.name)
        ]


O = TypeVar("O", bound=Options, default=Options)  # noqa: E741


class Encounter(Model, Generic[P, O]):
    name: str = field("Name", "Its name in the library.", default="Encounter", longest=limits.NAME_LENGTH)
    rules: str = field("Rule set", "The game it is played with. All its ships must be of that game.")
    notes: str = field("Notes", "What it is about.", default="", lines=True, longest=limits.NOTES_LENGTH)
    max_rounds: int = field(
        "Round limit", "A fight that lasts this long is undecided.", default=100, low=1, high=limits.ROUNDS
    )
    options: O = field("House rules", "Rules changed for this encounter.", default={})
    sides: tuple[Side[P], ...] = field("Sides", "Each side fights all the others.", longest=limits.SHIPS)

    @field_validator("sides")
    @classmethod
    def _check_sides(cls, sides: tuple[Side[P], ...]) -> tuple[Side[P], ...]:
        if len(sides) < 2:
            raise ValueError("needs two or more sides, each under [[sides]].")
        taken = {DRAW, UNDECIDED}
        for side in sides:
            if side.name.casefold() in taken:
                raise ValueError(
                    f'each side needs its own name, other than "draw" and "undecided": {quoted(side.name)}.'
                )
            taken.add(side.name.casefold())
        if (ships := sum(side.size for side in sides)) > limits.SHIPS:
            raise ValueError(f"{ships:,} ships are over the limit of {limits.SHIPS} in an encounter.")
        return sides

    @property
    def placements(self) -> list[P]:
        return [placement for side in self.sides for placement in side.ships]

    @property
    def outcomes(self) -> list[str]:
        """In the order in which a fight numbers them."""
        return [*(side.name for side in self.sides), DRAW, UNDECIDED]
