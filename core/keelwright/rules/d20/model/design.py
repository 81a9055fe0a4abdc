"""A d20 ship as built, and the totals that follow from it."""

from typing import Any, Literal, Self

from pydantic import field_validator

from keelwright import limits
from keelwright.arcs import TURRET
from keelwright.engine.model.condition import condition_field
from keelwright.engine.model.design import Design, scaled_points
from keelwright.engine.model.kinds import remark
from keelwright.engine.model.officers import officers_field
from keelwright.engine.model.weapon import weapons_field
from keelwright.fields import field
from keelwright.rules.d20.fight import tables
from keelwright.rules.d20.model.condition import D20Condition
from keelwright.rules.d20.model.officers import D20Officers
from keelwright.rules.d20.model.totals import MOST_BONUS, Terms, printed_or, printed_total
from keelwright.rules.d20.model.weapon import Weapon

Size = Literal["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"]
Category = Literal["capital", "transport", "starfighter"]

MOST_SPEED = 100


class D20Design(Design):
    size: Size = field(
        "Size", "From +8 for Fine to −8 for Colossal, on Defense, attacks, initiative and maneuver.", default="medium"
    )
    category: Category | None = field(
        "Category",
        "A capital ship can turn only some of its weapons on a small ship at point blank range. Left out, Tiny and "
        "smaller ships are starfighters, and Huge and bigger ones capital ships.",
        default=None,
        blank="by size",
    )
    length: float | None = field(
        "Length",
        "From bow to stern. It is only printed: the rules go by size.",
        default=None,
        unit="m",
        low=0,
        high=limits.POINTS,
        blank="not set",
    )
    crew_quality: Literal["untrained", "normal", "skilled", "expert", "ace"] = field(
        "Crew quality",
        "Checks are at −4, +2, +4, +8 or +12, and attacks at −4, +0, +2, +4 or +8.",
        default="normal",
        aliases=("quality",),
    )
    pilot_ranks: int | None = field(
        "Pilot ranks",
        "With 6 or more, flying defensively gives +3 and full defense +6. Left out, it is the crew's check bonus.",
        default=None,
        low=0,
        high=MOST_BONUS,
        blank="by crew",
    )
    hull: int = field(
        "Hull points",
        "At 0 the ship is disabled. At minus this many it is destroyed.",
        low=1,
        high=limits.POINTS,
        aliases=("hp",),
    )
    shields: int = field(
        "Shield points", "They take damage before the hull does.", default=0, low=0, high=limits.POINTS, aliases=("sp",)
    )
    dr: int = field(
        "Damage reduction", "Taken off each hit once, before the shields.", default=0, low=0, high=limits.POINTS
    )
    armor: int = field(
        "Armor",
        "Added to Defense, except against ramming.",
        default=10,
        low=0,
        high=MOST_BONUS,
        bonus=True,
        aliases=("armour",),
    )
    max_speed: int = field(
        "Maximum speed",
        "Squares in one move action: 1 is docking speed, 2–4 cruising, 5–8 attack and 9 or more ramming.",
        default=6,
        unit="squares",
        low=0,
        high=MOST_SPEED,
        aliases=("maximum speed in space", "speed"),
    )
    defense: int | None = printed_total("Printed Defense", "10 + size + armor", "defence", bonus=False)
    initiative: int | None = printed_total("Printed initiative", "size + crew")
    maneuver: int | None = printed_total("Printed maneuver", "size + crew", "manoeuvre")
    consumables: str | None = remark("Consumables", 'How long its stores last, such as "2 months". It is only printed.')
    atmosphere: str | None = remark(
        "Atmospheric speed",
        'Such as "1,050 km/h (18 squares/action)". It is only printed.',
        "maximum speed in atmosphere",
    )
    weapons: tuple[Weapon, ...] = weapons_field()
    officers: D20Officers = officers_field()
    condition: D20Condition = condition_field()

    @field_validator("size", mode="before")
    @classmethod
    def _read_medium_size(cls, value: Any) -> Any:
        """The books write "Medium-size"."""
        return value.casefold().removesuffix("-size") if isinstance(value, str) else value

    @property
    def size_rank(self) -> int:
        return tables.SIZE_NAMES.index(self.size)

    @property
    def size_modifier(self) -> int:
        return tables.SIZE_MODIFIER[self.size_rank]

    @property
    def plays_as(self) -> Category:
        if self.category:
            return self.category
        if self.size_rank >= tables.HUGE:
            return "capital"
        return "starfighter" if self.size_rank <= tables.TINY else "transport"

    @property
    def skill(self) -> int:
        return tables.CREW_SKILL[self.crew_quality]

    @property
    def ranks(self) -> int:
        return max(0, self.skill) if self.pilot_ranks is None else self.pilot_ranks

    @property
    def top_speed(self) -> int:
        return tables.category_of(self.max_speed)

    def squares_at(self, speed: int) -> int:
        """The most that one move action covers in a speed category."""
        return self.max_speed if speed >= self.top_speed else tables.LEAST_SQUARES[speed + 1] - 1

    @property
    def attacks(self) -> int:
        """Its guns, batteries, linked sets and launchers: the weapons that the point-blank cap counts."""
        return sum(each.sets for weapon in self.weapons for each in weapon.gun_sets())

    @property
    def defense_terms(self) -> Terms:
        return printed_or(self.defense, {"base": tables.BASE_DEFENSE, "size": self.size_modifier, "armor": self.armor})

    @property
    def initiative_terms(self) -> Terms:
        return printed_or(self.initiative, {"size": self.size_modifier, "crew": self.skill})

    @property
    def maneuver_terms(self) -> Terms:
        return printed_or(self.maneuver, {"size": self.size_modifier, "crew": self.skill})

    @property
    def ram_terms(self) -> Terms:
        return {"size": self.size_modifier, "crew": tables.CREW_ATTACK[self.crew_quality]}

    def attack_terms(self, weapon: Weapon, guns: int) -> Terms:
        if weapon.is_missile:
            return {"quality": tables.MISSILE_QUALITY[weapon.quality]}
        terms = self.ram_terms | {"fire control": weapon.fire_control}
        if weapon.point_defense:
            del terms["size"]
        if weapon.mount == "battery":
            terms["battery"] = guns - 1
        return printed_or(weapon.attack, terms)

    def refitted(self, crew_steps: int, hull_percent: int) -> Self:
        """A step of crew is one of quality, as far as the table goes. Printed totals move with it."""
        qualities = list(tables.CREW_SKILL)
        quality = qualities[max(0, min(len(qualities) - 1, qualities.index(self.crew_quality) + crew_steps))]
        skill = tables.CREW_SKILL[quality] - self.skill
        attack = tables.CREW_ATTACK[quality] - tables.CREW_ATTACK[self.crew_quality]

        def moved(total: int | None, change: int) -> int | None:
            return None if total is None else max(-MOST_BONUS, min(MOST_BONUS, total + change))

        changes = {
            "hull": scaled_points(self.hull, hull_percent),
            "crew_quality": quality,
            "pilot_ranks": None if self.pilot_ranks is None else max(0, min(MOST_BONUS, self.pilot_ranks + skill)),
            "initiative": moved(self.initiative, skill),
            "maneuver": moved(self.maneuver, skill),
            "weapons": tuple(each.model_copy(update={"attack": moved(each.attack, attack)}) for each in self.weapons),
        }
        return self.model_copy(update=changes)

    def pilot_fires(self, weapon: Weapon, faces: frozenset[int]) -> bool:
        if weapon.fired_by:
            return weapon.fired_by == "pilot"
        return self.plays_as == "starfighter" and faces != TURRET
