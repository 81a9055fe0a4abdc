"""A d20 weapon system, and the sets that its guns fire in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from keelwright import limits
from keelwright.dice import Dice
from keelwright.engine.model.kinds import ammunition
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.fields import field
from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.model.ranges import RangeRow
from keelwright.rules.d20.model.totals import MOST_BONUS, printed_total

_GUNS = ("kind", "gun", "ion")


@dataclass(frozen=True)
class GunSets:
    """Like guns, batteries or linked sets that cover the same arcs. Each makes one attack a round."""

    sets: int
    guns_each: int
    faces: frozenset[int]


class Weapon(WeaponSystem):
    kind: Literal["gun", "ion", "missile"] = field(
        "Kind",
        "An ion weapon shuts a ship down instead of holing it. A missile flies on the map and rolls for itself.",
        default="gun",
    )
    mount: Literal["single", "fire-linked", "battery"] = field(
        "Mount",
        "Single guns attack one by one. A linked set attacks once, and its extra dice are written in the damage. "
        "A battery attacks once, at +1 for each extra gun.",
        default="single",
        only_if=_GUNS,
    )
    set_size: int | None = field(
        "Guns to a set",
        "How many guns make one battery or linked set. Left out, a battery has 5 and a set is all that share an arc.",
        default=None,
        low=1,
        high=limits.GUNS,
        blank="usual",
        only_if=("mount", "battery", "fire-linked"),
        aliases=("batteries of",),
    )
    point_defense: bool = field(
        "Point defense",
        "It fires only at point blank range, with no size modifier, and can fire at a ship that is strafing.",
        default=False,
        only_if=_GUNS,
    )
    fired_by: Literal["pilot", "gunner"] | None = field(
        "Fired by",
        "Only gunners fire under full defense. Left out, a starfighter's pilot fires all but its turrets.",
        default=None,
        blank="usual",
    )
    fire_control: int = field(
        "Fire control",
        "The targeting computer's bonus to attacks.",
        default=0,
        low=-MOST_BONUS,
        high=MOST_BONUS,
        bonus=True,
        only_if=_GUNS,
    )
    attack: int | None = printed_total(
        "Printed attack", "size + crew + fire control + battery", "attack bonus", only_if=_GUNS
    )
    damage: Dice = field("Damage", "For one hit by a gun, battery, linked set or missile.", default="4D10x2")
    range: RangeRow = field(
        "Range",
        'Modifiers at point blank (0–1 squares), short (2–5), medium (6–10) and long range (11–20). "-" is out of '
        "reach. A missile takes no modifier, and can be launched into any band that has one.",
        default=RangeRow(tables.RANGE_MODIFIER),
        aliases=("range modifiers",),
    )
    quality: Literal["marginal", "ordinary", "good", "amazing"] = field(
        "Missile quality",
        "Its missiles attack at +5, +10, +15 or +20.",
        default="ordinary",
        only_if=("kind", "missile"),
    )
    ammo: int | None = ammunition("Missiles or attacks aboard for the whole system.", "missiles")

    @property
    def is_missile(self) -> bool:
        return self.kind == "missile"

    @property
    def is_point_defense(self) -> bool:
        return self.point_defense and not self.is_missile

    @property
    def bands(self) -> tuple[int | None, ...]:
        """The modifier that it takes in each range band."""
        if self.is_missile:
            return tuple(None if modifier is None else 0 for modifier in self.range.modifiers)
        return (self.range.modifiers[0], None, None, None) if self.point_defense else self.range.modifiers

    @property
    def reach(self) -> int:
        return max((end for end, each in zip(tables.BAND_ENDS, self.bands, strict=True) if each is not None), default=0)

    def gun_sets(self) -> Iterator[GunSets]:
        """Guns left over in an arc make a smaller set of their own."""
        for group in self.groups:
            size = 1
            if self.mount == "battery" and not self.is_missile:
                size = min(self.set_size or tables.BATTERY_GUNS, tables.BATTERY_GUNS)
            elif self.mount == "fire-linked" and not self.is_missile:
                size = self.set_size or group.guns
            full, rest = divmod(group.guns, size)
            if full:
                yield GunSets(full, size, group.faces)
            if rest:
                yield GunSets(1, rest, group.faces)
