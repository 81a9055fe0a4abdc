"""What a ship's design has in every rule set."""

from contextlib import suppress
from typing import Any, Self

from pydantic import model_validator

from keelwright import limits
from keelwright.arcs import Arcs, GunGroup
from keelwright.display.hulls import HullShape
from keelwright.engine.condition import Condition, condition_field
from keelwright.fields import Model, Titled, field
from keelwright.voyage.drives import Fuel, Hyperdrive


class WeaponSystem(Model):
    name: str = field("Name", "What the log and the sheet call it.", default="Weapon", longest=limits.NAME_LENGTH)
    count: int = field(
        "Mounts", "How many guns or launchers the system has.", default=1, low=1, high=limits.GUNS, aliases=("guns",)
    )
    arc: Arcs = field(
        "Arcs",
        'Front, right, rear and left are 90° each, and a turret bears everywhere. "3 front, 1 left" shares the '
        'mounts out; "front/left" lets each cover both.',
        default="front",
        aliases=("fire arc",),
    )

    @classmethod
    def complete(cls, data: dict[str, Any]) -> dict[str, Any]:
        if "arc" in data and "count" not in data:
            cls.follow_edit(data, "arc")
        return data

    @classmethod
    def follow_edit(cls, data: dict[str, Any], key: str) -> None:
        # A value that cannot be read is reported by its own field.
        with suppress(ValueError):
            if key == "arc" and (guns := Arcs.read(data["arc"]).guns):
                data["count"] = guns
            elif key == "count":
                data["arc"] = data["arc"].scaled_to(WeaponSystem(count=data["count"]).count)

    @model_validator(mode="after")
    def _arcs_add_up(self) -> Self:
        if self.arc.guns not in (0, self.count):
            raise ValueError(
                f'arc "{self.arc}" adds up to {self.arc.guns}, but count is {self.count}. They must agree.'
            )
        return self

    @property
    def groups(self) -> tuple[GunGroup, ...]:
        return self.arc.of(self.count)

    @property
    def reach(self) -> float:
        """Its longest range, in the game's unit."""
        raise NotImplementedError


class Design(Titled):
    """A ship as built. Each rule set adds its own fields, `hull` and `weapons` among them."""

    name: str = field("Name", "The ship's name in the library, the log and the sheet.", longest=limits.NAME_LENGTH)
    ship_class: str = field(
        "Class",
        'What kind of ship it is, such as "Command frigate".',
        default="",
        key="class",
        longest=limits.NAME_LENGTH,
        aliases=("type", "craft", "vehicle type"),
    )
    rules: str = field("Rule set", "The game it is played with.")
    tags: tuple[str, ...] = field(
        "Tags", "Words to find it by in the library, with commas between them.", default=(), longest=50
    )
    silhouette: HullShape | None = field(
        "Silhouette", "The outline drawn for it.", default=None, blank="by size", aliases=("picture",)
    )
    complement: int | None = field(
        "Crew", "How many people run it.", default=None, low=0, high=limits.POINTS, blank="not set", aliases=("crew",)
    )
    passengers: int | None = field(
        "Passengers",
        "How many more it can carry.",
        default=None,
        low=0,
        high=limits.POINTS,
        blank="not set",
        aliases=("troops",),
    )
    notes: str = field(
        "Notes",
        "Anything else. It is printed at the end of the sheet.",
        default="",
        lines=True,
        longest=limits.NOTES_LENGTH,
        aliases=("description",),
    )
    hyperdrive: Hyperdrive = field("Hyperdrive", "For travel between stars.", default={})
    fuel: Fuel = field("Fuel", "For travel within a system.", default={})
    condition: Condition = condition_field()

    @property
    def weapon_systems(self) -> tuple[WeaponSystem, ...]:
        """Each rule set declares `weapons` with its own kind of system."""
        systems: tuple[WeaponSystem, ...] = getattr(self, "weapons")  # noqa: B009
        return systems

    def crewed(self) -> Self:
        """With its officers' skills in place of the crew's: the figures that it fights, travels and prints with."""
        raise NotImplementedError

    def refitted(self, crew_steps: int, hull_percent: int) -> Self:
        """With a crew that is up to two steps better or worse, and more or less hull, in the game's own terms."""
        raise NotImplementedError


def weapons_field() -> Any:
    """The `weapons` of a design, whose type each rule set gives."""
    return field("Weapon systems", "Guns or launchers of one kind.", default=(), longest=limits.WEAPON_SYSTEMS)


def scaled_points(points: int, percent: int) -> int:
    return min(limits.POINTS, max(1, round(points * percent / 100)))
