"""An M.D.C. ship as built."""

from typing import Any, Literal, Self

from keelwright import limits
from keelwright.engine.model.condition import condition_field
from keelwright.engine.model.design import Design, scaled_points
from keelwright.engine.model.officers import officers_field
from keelwright.engine.model.weapon import weapons_field
from keelwright.fields import Model, field
from keelwright.rules.mdc.model.condition import MdcCondition
from keelwright.rules.mdc.model.officers import MOST_BONUS, MdcOfficers
from keelwright.rules.mdc.model.timing import SECONDS
from keelwright.rules.mdc.model.weapon import Weapon, bonus


class Location(Model):
    name: str = field("Name", "A part that a called shot can hit.", default="Location", longest=limits.NAME_LENGTH)
    role: Literal["other", "bridge", "engines"] = field(
        "Role",
        "With every bridge lost, combat rolls are at −2. With all engines lost, the ship cannot thrust, "
        "evade, dodge or jump.",
        default="other",
    )
    count: int = field(
        "Number",
        "How many of them the ship has. Each is hit on its own, and a role is lost only with the last of them.",
        default=1,
        low=1,
        high=limits.GUNS,
    )
    points: int = field(
        "M.D.C. each", "It stops working at 0.", default=100, low=1, high=limits.POINTS, aliases=("mdc",)
    )


class Shields(Model):
    kind: Literal["none", "single", "variable"] = field(
        "Shields",
        "Single is one pool all round. Variable is six facings, and a combat action moves points between them.",
        default="none",
    )
    points: int = field(
        "Shield points",
        "The whole pool of a single shield, or each facing of a variable one. They do not recharge in a fight.",
        default=0,
        unit="M.D.C.",
        low=0,
        high=limits.POINTS,
        only_if=("kind", "single", "variable"),
        aliases=("force field",),
    )

    @classmethod
    def complete(cls, data: dict[str, Any]) -> dict[str, Any]:
        return {"kind": "single", **data} if data.get("points") else data

    @property
    def pools(self) -> int:
        return {"none": 0, "single": 1, "variable": 6}[self.kind]


class MdcDesign(Design):
    hull: int = field(
        "Main body",
        "At 0 the ship is disabled. At minus a fifth of this it is destroyed.",
        unit="M.D.C.",
        low=1,
        high=limits.POINTS,
        aliases=("mdc", "main hull"),
    )
    combat_actions: int = field(
        "Combat actions",
        "Each can start evasive maneuvers, dodge, rotate the ship, switch ECM or move shield points.",
        default=1,
        unit="per melee",
        low=1,
        high=SECONDS,
        aliases=("actions",),
    )
    initiative: int = bonus("Initiative", "Added to the one initiative roll that the ship makes each melee.")
    strike: int = bonus("Strike", "The crew's bonus, added to the strike rolls of all its guns.")
    dodge: int = bonus("Dodge", "Added to an emergency dodge, which is at −5.")
    targeting: int = bonus("Targeting", "The computer's bonus to guns fired at the one ship it is tracking.")
    ecm: int = field(
        "ECM", "While switched on, taken off the strike rolls of missiles.", default=0, low=0, high=MOST_BONUS
    )
    eccm: int = field(
        "ECCM", "Cancels this much of a target's ECM for this ship's missiles.", default=0, low=0, high=MOST_BONUS
    )
    top_speed: float = field(
        "Top speed",
        "Thrust cannot take it past this. Mach 1 is 3 miles a melee.",
        default=24,
        unit="miles/melee",
        low=0,
        high=limits.POINTS,
        aliases=("speed", "flying"),
    )
    acceleration: float = field(
        "Acceleration",
        "How much its velocity can change in one melee, in any direction. With none it cannot evade or dodge.",
        default=6,
        unit="miles/melee",
        low=0,
        high=limits.POINTS,
    )
    shields: Shields = field(
        "Shields", "They absorb damage before the hull does.", default={}, aliases=("force field",)
    )
    locations: tuple[Location, ...] = field(
        "Locations", "Parts with M.D.C. of their own.", default=(), longest=limits.LOCATIONS
    )
    weapons: tuple[Weapon, ...] = weapons_field()
    officers: MdcOfficers = officers_field()
    condition: MdcCondition = condition_field()

    def refitted(self, crew_steps: int, hull_percent: int) -> Self:
        """A step of crew is worth 2 to strike, dodge and initiative."""
        bonuses = {
            key: max(-MOST_BONUS, min(MOST_BONUS, getattr(self, key) + 2 * crew_steps))
            for key in ("strike", "dodge", "initiative")
        }
        return self.model_copy(update={"hull": scaled_points(self.hull, hull_percent), **bonuses})
