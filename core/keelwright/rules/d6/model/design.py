"""A D6 ship as built."""

from typing import Literal, Self

from keelwright import limits
from keelwright.dice import PIPS_PER_DIE, DieCode
from keelwright.engine.model.condition import condition_field
from keelwright.engine.model.design import Design
from keelwright.engine.model.kinds import remark
from keelwright.engine.model.officers import officers_field
from keelwright.engine.model.weapon import weapons_field
from keelwright.fields import Model, field
from keelwright.rules.d6.model.codes import pips
from keelwright.rules.d6.model.condition import D6Condition
from keelwright.rules.d6.model.officers import D6Officers
from keelwright.rules.d6.model.scales import SCALE_DICE, Scale
from keelwright.rules.d6.model.weapon import Weapon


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
        "For angling the shields: Easy to cover one arc, Moderate for two, Difficult for three and Very Difficult "
        "for four.",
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
    passive: str | None = remark(
        "Passive", "Listening all round: its range and die code, such as 30/0D. It is only printed."
    )
    scan: str | None = remark("Scan", "A pulse all round: its range and die code, such as 50/1D. It is only printed.")
    search: str | None = remark(
        "Search", "A sweep of one arc: its range and die code, such as 75/2D. It is only printed."
    )
    focus: str | None = remark(
        "Focus", "A close look at one spot: its range and die code, such as 3/4D. It is only printed."
    )


class D6Design(Design):
    scale: Scale = field(
        "Scale",
        "Smaller ships are harder to hit, and bigger ones harder to hurt, by the difference in dice: character 0D, "
        "speeder 2D, walker 4D, starfighter 6D, capital 12D and Death Star 24D.",
        default="starfighter",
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
        "Space",
        "Units a round at cruising speed. Cautious is half that, high speed twice and all-out four times.",
        default=5,
        low=0,
        high=limits.GUNS,
        aliases=("speed", "move"),
    )
    crew: Crew = field("Crew skills", "The die codes of those aboard.", default={}, aliases=("crew skill",))
    sensors: Sensors = field("Sensors", "For the sheet. They play no part in a fight.", default={})
    length: str | None = remark("Length", "Such as 150 meters. It is only printed.")
    atmosphere: str | None = remark("Atmosphere", "Its move in the air, such as 350; 1,000 km/h. It is only printed.")
    consumables: str | None = remark("Consumables", "How long it can stay out, such as 2 months. It is only printed.")
    skill: str | None = remark("Skill", "What it is flown with, such as Space transports: YT-1300. It is only printed.")
    weapons: tuple[Weapon, ...] = weapons_field()
    officers: D6Officers = officers_field()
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
