"""Who fights whom, and from where."""

from functools import cached_property
from typing import Any, Generic, Literal, Self, get_args

from pydantic import field_validator
from typing_extensions import TypeVar

from keelwright import limits
from keelwright.engine.model.condition import Condition, start_condition_field
from keelwright.engine.model.design import Design
from keelwright.engine.model.goal import Goal
from keelwright.engine.model.position import Position
from keelwright.fields import Model, Titled, field, revise, specs
from keelwright.words import listed, quoted

Tactics = Literal["balanced", "aggressive", "cautious", "charge", "hold", "passive"]
TACTICS_HELP = (
    "Balanced fights at the range that suits it and uses every defence. Aggressive closes in and never dodges. "
    "Cautious keeps its distance and breaks off when badly hurt. Charge only closes and fires. "
    "Hold stays still and fires at the nearest enemy. Passive does nothing."
)

DRAW = "draw"
UNDECIDED = "undecided"


Priority = Literal["best-target", "nearest", "weakest", "largest", "key-ships"]
_PRIORITY_HELP = (
    "Whom to go for. Best target is the captain's own choice: the most enemy firepower stopped for the time spent. "
    "Guns that cannot bear on that target still fire at others."
)
_BREAK_OFF_HELP = "Flee when this much of the hull is left. At 0 they never flee for damage."

Crew = Literal["raw", "green", "usual", "veteran", "elite"]


def crew_steps(crew: Crew) -> int:
    return get_args(Crew).index(crew) - get_args(Crew).index("usual")


def _break_off(blank: str) -> Any:
    return field("Break off at", _BREAK_OFF_HELP, default=None, unit="%", low=0, high=99, blank=blank)


D = TypeVar("D", bound=Design, default=Design)


class Placement(Model, Generic[D]):
    """One or more ships of one design. Each rule set adds how fast they start."""

    ship: D = field("Ship", "A ship file, a name in the library, or a table holding the design.")
    name: str = field(
        "Name", "A name to use instead of the design's.", default="", blank="as the design", longest=limits.NAME_LENGTH
    )
    count: int = field("Ships", "How many there are. They form up together.", default=1, low=1, high=limits.SHIPS)
    at: Position | None = field(
        "At",
        "Where they start, as x, y in the game's unit of distance, with +y up the map. Left out, they are placed "
        "with their side.",
        default=None,
        blank="auto",
        aliases=("position",),
    )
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
    priority: Priority | None = field("Target priority", _PRIORITY_HELP, default=None, blank="as the side")
    break_off: int | None = _break_off("as the side")
    arrives: int = field(
        "Arrives in round",
        "Reinforcements appear at their place at the start of this round. Until then their side is not beaten.",
        default=1,
        low=1,
        high=limits.ROUNDS,
    )
    crew: Crew = field(
        "Crew",
        "Green and raw are one and two steps of skill below the design's crew, and veteran and elite one and two "
        "above, here only. Named officers keep their own skills.",
        default="usual",
    )
    hull: int = field(
        "Hull",
        "As a share of the design's, here only: 150% is half as tough again.",
        default=100,
        unit="%",
        low=10,
        high=1_000,
    )
    condition: Condition = start_condition_field()
    key_ship: bool = field(
        "Key ship", "One that a goal is about: to destroy, to protect, or to get away.", default=False
    )

    @property
    def title(self) -> str:
        name = self.name or self.ship.name
        return f"{self.count} × {name}" if self.count > 1 else name

    @property
    def remarks(self) -> list[str]:
        return ["key ship"] * self.key_ship + [f"arrives in {self.arrives}"] * (self.arrives > 1)

    @property
    def design(self) -> D:
        """The ship as it fights here, with its officers and this placement's crew, hull and damage."""
        design = self.ship
        if (self.crew, self.hull) != ("usual", 100):
            design = design.refitted(crew_steps(self.crew), self.hull)
            design = design.model_copy(update={"condition": design.condition.for_hull(self.ship, design)})
        if not self.condition.is_sound:
            design = design.model_copy(update={"condition": design.condition.plus(self.condition)})
        # Last, since a named character's skills are their own whatever the crew is like.
        return design.crewed()


P = TypeVar("P", bound=Placement[Any], default=Placement[Any])


class Side(Model, Generic[P]):
    name: str = field("Side", "Its name in the odds and the log.", default="Side", longest=limits.NAME_LENGTH)
    tactics: Tactics = field("Tactics", TACTICS_HELP, default="balanced")
    priority: Priority | None = field("Target priority", _PRIORITY_HELP, default=None, blank="by the goal")
    break_off: int | None = _break_off("by tactics")
    alliance: str = field(
        "Alliance",
        "Sides that give the same name here, or another side's name, fight together and win together.",
        default="",
        blank="none",
        longest=limits.NAME_LENGTH,
    )
    players: bool = field(
        "The players’ side", "The verdict is for this side. With none marked, it is for the first.", default=False
    )
    goal: Goal = field("Goal", "How it wins.", default={})
    ships: tuple[P, ...] = field("Ships", "The ships on this side.", default=(), longest=limits.SHIPS)

    @classmethod
    def complete(cls, data: dict[str, Any]) -> dict[str, Any]:
        return data | {"goal": {"kind": data["goal"]}} if isinstance(data.get("goal"), str) else data

    @property
    def size(self) -> int:
        return sum(placement.count for placement in self.ships)

    def break_off_of(self, placement: P) -> int | None:
        """Its own point, or else the side's. With neither, its tactics decide."""
        return self.break_off if placement.break_off is None else placement.break_off


class Options(Model):
    """House rules. Each rule set adds its own."""

    mass_shadows_destroy: bool = field(
        "Mass shadows destroy", "A ship that rolls 12 for a jump's mishap is destroyed, not damaged.", default=False
    )

    def changes(self) -> list[str]:
        """Each option that differs from the default, for the odds and the printouts to state."""
        usual = type(self)()
        return [
            f"{spec.label}: {spec.shown(getattr(self, spec.name))}"
            for spec in specs(type(self)).values()
            if getattr(self, spec.name) != getattr(usual, spec.name)
        ]


O = TypeVar("O", bound=Options, default=Options)  # noqa: E741


class Encounter(Titled, Generic[P, O]):
    name: str = field("Name", "Its name in the library.", default="Encounter", longest=limits.NAME_LENGTH)
    rules: str = field("Rule set", "The game it is played with. All its ships must be of that game.")
    notes: str = field(
        "Notes",
        "What it is about. The GM's briefing prints them, and the players' copy does not.",
        default="",
        lines=True,
        longest=limits.NOTES_LENGTH,
    )
    max_rounds: int = field(
        "Round limit", "A fight that lasts this long is undecided.", default=100, low=1, high=limits.ROUNDS
    )
    options: O = field("House rules", "Rules changed for this encounter.", default={})
    sides: tuple[Side[P], ...] = field("Sides", "Each side fights all that are not its allies.", longest=limits.SHIPS)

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

    def following(self, before: Self) -> Self:
        """Allies that name a side keep up when it is renamed."""
        renamed = [
            (old.name, new.name) for old, new in zip(before.sides, self.sides, strict=False) if old.name != new.name
        ]
        if len(renamed) != 1 or len(before.sides) != len(self.sides):
            return self
        ((old, new),), encounter = renamed, self
        for number, side in enumerate(self.sides):
            if side.alliance.casefold() == old.casefold():
                encounter = revise(encounter, ("sides", number, "alliance"), new)
        return encounter

    @property
    def placements(self) -> list[P]:
        return [placement for side in self.sides for placement in side.ships]

    @cached_property
    def alliances(self) -> list[list[int]]:
        """The numbers of the sides that fight together. A side with no allies is an alliance of one."""
        groups: list[tuple[set[str], list[int]]] = []
        for number, side in enumerate(self.sides):
            names, members = {side.name.casefold(), side.alliance.casefold()} - {""}, [number]
            for group in [group for group in groups if group[0] & names]:
                groups.remove(group)
                names, members = names | group[0], sorted(members + group[1])
            groups.append((names, members))
        return sorted(members for _, members in groups)

    def alliance_of(self, side: int) -> int:
        return next(number for number, members in enumerate(self.alliances) if side in members)

    @property
    def players(self) -> int:
        """The number of the side that the verdict is for."""
        return next((number for number, side in enumerate(self.sides) if side.players), 0)

    @property
    def players_alliance(self) -> int:
        return self.alliance_of(self.players)

    @property
    def outcomes(self) -> list[str]:
        """In the order in which a fight numbers them. Allies share one."""
        return [*(listed(self.sides[side].name for side in members) for members in self.alliances), DRAW, UNDECIDED]
