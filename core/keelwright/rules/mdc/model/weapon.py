"""An M.D.C. weapon system."""

from typing import Any, Literal

from pydantic import computed_field

from keelwright import limits
from keelwright.dice import Dice
from keelwright.engine.model.kinds import ammunition
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.fields import field
from keelwright.rules.mdc.model.officers import MOST_BONUS
from keelwright.rules.mdc.model.timing import Rate, standard_row

GUIDANCE_BONUS = {"ordinary": 3, "smart": 5}
_MISSILES = ("kind", "missile")


def bonus(label: str, help: str, *aliases: str) -> Any:
    return field(label, help, default=0, low=-MOST_BONUS, high=MOST_BONUS, bonus=True, aliases=aliases)


class Weapon(WeaponSystem):
    kind: Literal["gun", "missile"] = field(
        "Kind",
        "A gun strikes at once and can be dodged. Guided missiles fly on the map, meet ECM and can be shot down.",
        default="gun",
    )
    rate: Rate = field(
        "Rate of fire",
        "Shots a melee for each mount, from 1 to 15. 1/3 is once in three melees.",
        default=1,
        unit="per melee",
        aliases=("rof", "attacks"),
    )
    damage: Dice = field(
        "Damage",
        "One roll, multiplied by the number of guns or missiles that strike.",
        default="1D6x10",
        unit="M.D.",
        aliases=("mega-damage",),
    )
    other_damage: str | None = field(
        "Other damage",
        'Modes for the GM to apply, such as "2D6x100 for a double blast".',
        default=None,
        longest=limits.NAME_LENGTH,
        blank="none",
    )
    range: float = field(
        "Range",
        "How far it reaches in space. Within that, distance takes nothing off the strike roll.",
        default=10,
        unit="miles",
        low=0,
        high=limits.POINTS,
    )
    strike: int = bonus("Strike bonus", "Added to this system's strike rolls.", "bonus")
    points: int | None = field(
        "M.D.C. each",
        "What a called shot must do to knock out one mount. Without it the mounts cannot be singled out.",
        default=None,
        low=1,
        high=limits.POINTS,
        blank="none",
        aliases=("mdc",),
    )
    ammo: int | None = ammunition("Missiles or shots aboard for the whole system.")
    volley: int = field(
        "Volley", "Missiles each launcher fires in one shot.", default=1, low=1, high=limits.GUNS, only_if=_MISSILES
    )
    guidance: Literal["ordinary", "smart"] = field(
        "Guidance", "Ordinary missiles strike at +3, smart ones at +5.", default="ordinary", only_if=_MISSILES
    )
    speed: float = field(
        "Missile speed",
        "How fast its missiles fly. Mach 1 is 3 miles a melee.",
        default=75,
        unit="miles/melee",
        low=1,
        high=limits.POINTS,
        only_if=_MISSILES,
    )

    @computed_field  # type: ignore[prop-decorator]
    @property
    def fires_on(self) -> tuple[int, ...]:
        return standard_row(self.rate.shots)

    @property
    def reach(self) -> float:
        return self.range

    @property
    def is_missile(self) -> bool:
        return self.kind == "missile"

    @property
    def per_shot(self) -> int:
        """Missiles or blasts from one mount in one shot."""
        return self.volley if self.is_missile else 1

    @property
    def mount_firepower(self) -> float:
        """One mount's mean damage in a melee, if every shot strikes."""
        return self.damage.mean * self.per_shot * self.rate.per_melee
