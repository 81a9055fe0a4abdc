"""A D6 ship as built."""

from typing import Any, Literal, Self

from keelwright import limits
from keelwright.arcs import GunGroup
from keelwright.dice import PIPS_PER_DIE, DieCode
from keelwright.engine.condition import condition_field
from keelwright.engine.design import Design, WeaponSystem, weapons_field
from keelwright.fields import Model, field
from keelwright.geometry import FRONT, LEFT
from keelwright.rules.d6.codes import pips
from keelwright.rules.d6.condition import D6Condition
from keelwright.rules.d6.officers import Officers
from keelwright.rules.d6.ranges import Ranges

Scale = Literal["character", "speeder", "walker", "starfighter", "capital", "death-star"]
SCALE_DICE: dict[Scale, int] = {
    "character": 0,
    "speeder": 2,
    "walker": 4,
    "starfighter": 6,
    "capital": 12,
    "death-star": 24,
}
ARCS = frozenset(range(FRONT, LEFT + 1))

MOST_SHOTS = 20


def _text(label: str, help: str, *aliases: str) -> Any:
    """A line of the stat block that is printed as typed and plays no part in a fight."""
    return field(label, help, default=None, longest=limits.NAME_LENGTH, blank="not set", aliases=aliases)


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
    other_damage: str | None = _text("Other damage", 'Modes for the GM to apply, such as "6D if fire-linked".')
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
    ammo: int | None = field(
        "Ammunition",
        "Shots aboard for the whole system.",
        default=None,
        low=0,
        high=limits.POINTS,
        blank="unlimited",
        aliases=("payload",),
    )
    crew: str | None = _text("Gun crew", "Who works each mount, such as 2 or co-pilot.")
    skill: str | None = _text("Skill", "What it is fired with, such as Starship gunnery.")
    atmosphere: str | None = _text("Atmosphere range", "Such as 100-300/1.2/2.5 km.", "atmospheric range")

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


class Crew(Model):
    piloting: DieCode = field(
        "Piloting",
        "With maneuverability, for helm rolls and dodges.",
        default="3D",
        aliases=("capital ship piloting", "starfighter piloting", "space transports"),
    )
    gunnery: DieCode = field(
        "Gunnery",
        "With a weapon's fire control, for attacks.",
        default="3D",
        aliases=("capital ship gunnery", "starship gunnery"),
    )
    shields: DieCode = field(
        "Shields skill",
        "For angling the shields.",
        default="3D",
        aliases=("capital ship shields", "starship shields"),
    )
    perception: DieCode = field("Perception", "A side rolls its best for initiative.", default="2D")
    manning: Literal["lone-pilot", "stations"] | None = field(
        "Manning",
        "A lone pilot flies, fires and angles shields, at −1D for each action after the first. With stations, the "
        "helm, the shields and each gun have their own crew: so it is on capital ships and with a crew of 2 or more.",
        default=None,
        blank="by size",
    )


class Sensors(Model):
    passive: str | None = _text("Passive", "Range and die code, such as 30/0D.")
    scan: str | None = _text("Scan", "Range and die code, such as 50/1D.")
    search: str | None = _text("Search", "Range and die code, such as 75/2D.")
    focus: str | None = _text("Focus", "Range and die code, such as 3/4D.")


class D6Design(Design):
    scale: Scale = field(
        "Scale", "Smaller ships are harder to hit, and bigger ones harder to hurt.", default="starfighter"
    )
    hull: DieCode = field("Hull", "Rolled to resist damage and engine strain.")
    shields: DieCode = field(
        "Shields",
        "Split among the four arcs. Dice in the struck arc add to the hull.",
        default="0D",
        aliases=("sheilds",),
    )
    maneuverability: DieCode = field(
        "Maneuverability",
        "Added to piloting. Its whole dice are also the units that the thrusters move.",
        default="0D",
        aliases=("manuverability", "maneuver"),
    )
    space: float = field(
        "Space", "Units a round at cruising speed.", default=5, low=0, high=limits.GUNS, aliases=("speed", "move")
    )
    crew: Crew = field("Crew skills", "The die codes of those aboard.", default={}, aliases=("crew skill",))
    sensors: Sensors = field("Sensors", "For the sheet. They play no part in a fight.", default={})
    length: str | None = _text("Length", "Such as 150 meters.")
    atmosphere: str | None = _text("Atmosphere", "Its move in the air, such as 350; 1,000 km/h.")
    consumables: str | None = _text("Consumables", "How long it can stay out, such as 2 months.")
    skill: str | None = _text("Skill", "What it is flown with, such as Space transports: YT-1300.")
    weapons: tuple[Weapon, ...] = weapons_field()
    officers: Officers = field("Officers", "Named characters at the ship's stations.", default={}, rare=True)
    condition: D6Condition = condition_field()

    @property
    def whole_space(self) -> int:
        """Ships move in whole units, so a Space of 7.5 fights as 7."""
        return int(self.space)

    @property
    def is_capital(self) -> bool:
        return SCALE_DICE[self.scale] >= SCALE_DICE["capital"]

    @property
    def has_lone_pilot(self) -> bool:
        if self.crew.manning is not None:
            return self.crew.manning == "lone-pilot"
        return not self.is_capital and (self.complement or 1) == 1

    def crewed(self) -> Self:
        changes = self.officers.changes(self)
        return self.model_copy(update=changes) if changes else self

    def refitted(self, crew_steps: int, hull_percent: int) -> Self:
        """A step of crew is 1D on every skill. The hull is scaled to the nearest pip."""

        def code(total: float) -> DieCode:
            return DieCode.of_pips(min(max(0, round(total)), limits.DICE * PIPS_PER_DIE))

        skills = {
            key: code(pips(getattr(self.crew, key)) + crew_steps * PIPS_PER_DIE)
            for key in ("piloting", "gunnery", "shields", "perception")
        }
        hull = code(pips(self.hull) * hull_percent / 100)
        return self.model_copy(update={"hull": hull, "crew": self.crew.model_copy(update=skills)})

    def scale_of(self, weapon: Weapon) -> Scale:
        return weapon.scale or self.scale
