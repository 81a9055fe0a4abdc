"""The hyperdrive and fuel that every ship has."""

import re
from typing import Any

from pydantic import field_validator

from keelwright import limits
from keelwright.dice import DieCode
from keelwright.fields import Model, field

MOST_LEVELS = 10


def without_times_sign(drive_class: Any) -> Any:
    """Stat blocks write class 0.5 as x1/2."""
    if not isinstance(drive_class, str):
        return drive_class
    bare = drive_class.strip("xX× ")
    fraction = re.fullmatch(r"(\d{1,4}) ?/ ?([1-9]\d{0,3})", bare)
    return int(fraction[1]) / int(fraction[2]) if fraction else bare


class Hyperdrive(Model):
    drive_class: float | None = field(
        "Hyperdrive class",
        "A trip takes the route's time multiplied by this, so class 1 is twice as fast as class 2. With neither "
        "this nor a backup, the ship cannot jump.",
        default=None,
        key="class",
        low=0.01,
        high=1_000,
        blank="none",
        aliases=("hyperdrive multiplier", "hyperdrive rating"),
    )
    backup: float | None = field(
        "Backup class",
        "The class of the drive used when the main one is out.",
        default=None,
        low=0.01,
        high=1_000,
        blank="none",
        aliases=("hyperdrive backup",),
    )
    nav_computer: bool = field(
        "Nav computer", "With neither this nor a droid, plotting a jump is 30 harder.", default=True
    )
    astromech: bool = field("Astromech droid", "A droid can stand in for a nav computer.", default=False)
    astrogation: DieCode = field(
        "Astrogation", "The die code rolled to plot a jump, against a difficulty that is usually 15.", default="3D"
    )

    @field_validator("drive_class", "backup", mode="before")
    @classmethod
    def _drop_the_times_sign(cls, value: Any) -> Any:
        return without_times_sign(value)

    @property
    def is_fitted(self) -> bool:
        return self.drive_class is not None or self.backup is not None


class Fuel(Model):
    burn_points: int = field(
        "Burn Points",
        "Reaction mass in full tanks. Coasts and hyperthrust on a voyage spend it, and fights do not.",
        default=0,
        low=0,
        high=limits.POINTS,
        aliases=("bp",),
    )
    thrust: int = field(
        "Thrust",
        "Movement Points at normal thrust. Divided by the bare drive's thrust, it is the efficiency of a coast.",
        default=0,
        unit="MP",
        low=0,
        high=limits.POINTS,
    )
    overthrust: int = field(
        "Overthrust",
        "Movement Points with the drive pushed. Hyperthrust on a voyage uses up to twice this.",
        default=0,
        unit="MP",
        low=0,
        high=limits.POINTS,
    )
    reentry: bool = field(
        "Re-entry system", "With one, an aerobraking pass sheds 10% of the ship's speed instead of 1%.", default=False
    )
    drive_thrust: int | None = field(
        "Bare drive thrust",
        "The thrust of the drive section with nothing to push. Coasting efficiency is the ship's thrust over this.",
        default=None,
        unit="MP",
        low=1,
        high=limits.POINTS,
        blank="as the ship",
        rare=True,
    )
    piloting: int = field(
        "Piloting level",
        "The d6 rolled to aerobrake or hyperthrust on a voyage. Level 0 is untrained.",
        default=2,
        low=0,
        high=MOST_LEVELS,
        rare=True,
    )
    navigation: int = field(
        "Navigation level",
        "The d6 rolled for a gravity whip on a voyage. Level 0 is untrained.",
        default=2,
        low=0,
        high=MOST_LEVELS,
        rare=True,
    )

    @property
    def efficiency(self) -> float:
        return self.thrust / self.drive_thrust if self.drive_thrust else 1.0
