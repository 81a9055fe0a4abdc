"""What has happened to a ship. One model serves a damaged start, damage carried forward and a damaged sheet."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self

from keelwright import limits
from keelwright.engine.model.kinds import loss
from keelwright.fields import Model, field, specs

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design

# What a condition knows of the drives, in every game.
DRIVES = ("burn_points", "overthrust", "hyperdrive_out", "backup_out")
# Room for the number that tells namesakes apart.
LABEL_LENGTH = limits.NAME_LENGTH + 10


class Condition(Model):
    """Each rule set adds what its own fights can do to a ship, in exact figures, on top of these shares."""

    damage: int = field(
        "Starting damage", "How much of its hull is lost before the fight.", default=0, unit="%", low=0, high=99
    )
    shields: int = field(
        "Shields lost", "How much of its shields is lost before the fight.", default=0, unit="%", low=0, high=100
    )
    burn_points: int = loss("Fuel spent", "Burn Points used since it last refuelled.")
    overthrust: int = loss("Overthrust lost", "What hyperthrust has cost its drive.", unit="MP")
    hyperdrive_out: bool = field(
        "Hyperdrive damaged", "Its main drive does not work, so only a backup can jump.", default=False, rare=True
    )
    backup_out: bool = field("Backup damaged", "Its backup hyperdrive does not work.", default=False, rare=True)

    @property
    def is_sound(self) -> bool:
        return self == type(self)()

    @property
    def is_slow_to_plot(self) -> bool:
        """Whether this game's damage doubles the time to plot a jump."""
        return False

    def has_lost_engines(self, design: "Design") -> bool:
        """Whether this game's damage leaves it unable to thrust or jump."""
        return False

    def is_wreck(self, design: "Design") -> bool:
        """A fight patches one up, but it cannot travel."""
        return self.share_lost(design) >= 1

    def wrecked(self, design: "Design") -> Self:
        """As this game writes down a ship that is lost."""
        raise NotImplementedError

    def share_lost(self, design: "Design") -> float:
        """How much of this design's hull is gone, from 0 to 1."""
        return self.damage / 100

    def for_hull(self, was: "Design", now: "Design") -> Self:
        """The same share of a hull that an encounter has made stouter or frailer."""
        return self

    def jump_hindrances(self) -> list[tuple[str, int]]:
        """What this game's own kinds of harm add to the difficulty of a voyage's jumps, each with its reason."""
        return []

    def plus(self, more: Self) -> Self:
        """Both lots of harm. Numbers add up as far as their limits, and for anything else the later one stands."""
        sums = {}
        for spec in specs(type(self)).values():
            ours, theirs = getattr(self, spec.name), getattr(more, spec.name)
            if spec.high is not None and None not in (ours, theirs):
                sums[spec.name] = min(spec.high, ours + theirs)
            elif not spec.is_default(theirs):
                sums[spec.name] = theirs
        return self.model_copy(update=sums)


def same_share(lost: int, was: int, now: int) -> int:
    """Of a hull of `now` points. Rounding never disables a ship, nor saves one."""
    scaled = round(lost * now / was)
    return min(scaled, now - 1) if lost < was else max(now, min(scaled, limits.POINTS))


def left_of(points: int, share_lost: float) -> int:
    """The loss is rounded up, so that a tenth lost is always light damage."""
    return points - math.ceil(round(points * share_lost, 4))


def labels(names: Iterable[str]) -> list[str]:
    """Names that tell a ship's parts apart: the second `Laser` is `Laser (2)`."""
    found: dict[str, str] = {}
    for name in names:
        label, number = name, 1
        while label.casefold() in found:
            number += 1
            label = f"{name} ({number})"
        found[label.casefold()] = label
    return list(found.values())


def condition_field() -> Any:
    """The `condition` of a design, whose type each rule set gives."""
    help = "Damage and spent stores that this ship carries from one encounter to the next."
    return field("Condition", help, default={}, rare=True)


def start_condition_field() -> Any:
    """The `condition` of a placement, which has the same type."""
    return field("Condition", "Damage at the start, on top of any that the ship carries.", default={})
