"""A D6 weapon system."""

from typing import Literal

from keelwright import limits
from keelwright.arcs import AROUND, GunGroup
from keelwright.dice import DieCode
from keelwright.engine.model.kinds import ammunition, remark
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.fields import field
from keelwright.rules.d6.model.ranges import Ranges
from keelwright.rules.d6.model.scales import Scale

# The game has no top or bottom.
ARCS = AROUND
MOST_SHOTS = 20


class Weapon(WeaponSystem):
    kind: Literal["gun", "ion", "missile", "tractor"] = field(
        "Kind",
        "Ion cannons ignore shields and ionize controls. Missiles and torpedoes are harder to aim at a fast ship. "
        "A tractor beam holds its target and reels it in.",
        default="gun",
    )
    fire_linked: bool = field(
        "Fire-linked",
        "The guns of each arc fire as one set: one attack, with the damage as written.",
        default=False,
        aliases=("linked",),
    )
    set_size: int | None = field(
        "Guns to a set",
        "For guns that are fire-linked in pairs or other groups. Each set makes one attack.",
        default=None,
        low=1,
        high=limits.GUNS,
        blank="all in an arc",
    )
    scale: Scale | None = field(
        "Scale", "For a weapon made for targets bigger or smaller than its ship.", default=None, blank="as the ship"
    )
    fire_control: DieCode = field("Fire control", "Added to the gunner's skill.", default="0D")
    range: Ranges = field(
        "Range",
        "1-3/12/25 is short from 1 to 3 units, medium to 12 and long to 25. Closer than short is point blank.",
        default="1-3/12/25",
        aliases=("space range",),
    )
    damage: DieCode = field("Damage", "Rolled against the target's hull and shields.", default="4D")
    damage_medium: DieCode | None = field(
        "Damage at medium range", "For a weapon that weakens with range, as 7D/6D/5D does.", default=None, blank="same"
    )
    damage_long: DieCode | None = field(
        "Damage at long range", "Left out, it is as at medium range.", default=None, blank="same"
    )
    other_damage: str | None = remark("Other damage", 'Modes for the GM to apply, such as "6D if fire-linked".')
    rate: int | None = field(
        "Fire rate",
        "The most shots a round from each mount. Every shot is an action.",
        default=None,
        unit="a round",
        low=1,
        high=MOST_SHOTS,
        blank="no limit",
        aliases=("rate of fire",),
    )
    ammo: int | None = ammunition("Shots aboard for the whole system.")
    crew: str | None = remark("Gun crew", "Who works each mount, such as 2 or co-pilot. It is only printed.")
    skill: str | None = remark("Skill", "What it is fired with, such as Starship gunnery. It is only printed.")
    atmosphere: str | None = remark(
        "Atmosphere range", "Such as 100-300/1.2/2.5 km. It is only printed.", "atmospheric range"
    )

    @property
    def damages(self) -> tuple[DieCode, DieCode, DieCode]:
        """At short range or closer, at medium range and at long range."""
        medium = self.damage_medium or self.damage
        return self.damage, medium, self.damage_long or medium

    @property
    def reach(self) -> float:
        return self.range.long

    @property
    def banks(self) -> tuple[GunGroup, ...]:
        """What can attack in each of the four arcs. A linked set is one gun; a dorsal or ventral gun is a turret."""
        linked = (self.set_size or self.count) if self.fire_linked else 1
        return tuple(GunGroup(-(-group.guns // linked), group.faces & ARCS or ARCS) for group in self.groups)
