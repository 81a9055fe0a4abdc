"""What a weapon system has in every rule set."""

from contextlib import suppress
from typing import Any, Self

from pydantic import model_validator

from keelwright import limits
from keelwright.arcs import Arcs, GunGroup
from keelwright.engine.model.stores import price_field
from keelwright.fields import Model, field
from keelwright.spots import Spot, Spots


class WeaponSystem(Model):
    name: str = field("Name", "What the log and the sheet call it.", default="Weapon", longest=limits.NAME_LENGTH)
    count: int = field(
        "Mounts",
        "How many guns or launchers the system has. Each fires at what is in its own arcs, and all share the "
        "system's figures.",
        default=1,
        low=1,
        high=limits.GUNS,
        aliases=("guns",),
    )
    arc: Arcs = field(
        "Arcs",
        'Front, right, rear and left are 90° each, and a turret bears everywhere. "3 front, 1 left" shares the '
        'mounts out; "front/left" lets each cover both.',
        default="front",
        aliases=("fire arc",),
    )
    price: float | None = price_field("Price each", "What one mount costs.")
    spots: Spots | None = field(
        "Place on the hull",
        "Where the mounts of each arc are drawn, as x, y from −100 to 100 with the bow at y = 100. "
        "It changes only the picture.",
        default=None,
        blank="by arc",
        rare=True,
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
    def group_spots(self) -> tuple[Spot | None, ...]:
        """One for each of its groups, however many were typed."""
        groups = len(self.groups)
        return (*(self.spots.places if self.spots else ()), *[None] * groups)[:groups]

    @property
    def reach(self) -> float:
        """Its longest range, in the game's unit."""
        raise NotImplementedError


def weapons_field() -> Any:
    """The `weapons` of a design, whose type each rule set gives."""
    return field("Weapon systems", "Guns or launchers of one kind.", default=(), longest=limits.WEAPON_SYSTEMS)
