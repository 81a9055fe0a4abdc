"""D6 as the rest of the program sees it."""

from typing import TYPE_CHECKING, Any, ClassVar

from keelwright.dice import PIPS_PER_DIE
from keelwright.display.blocks import Beside, Block, Silhouette
from keelwright.engine.calculator import Calculator
from keelwright.engine.display.firepower import Firepower
from keelwright.engine.log import Event, Line
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.staging.deployment import Berth
from keelwright.engine.staging.roster import groups
from keelwright.rules.d6 import helm_calculator
from keelwright.rules.d6.captains.tactics import captains
from keelwright.rules.d6.display import narrator, panels, sheet, warnings
from keelwright.rules.d6.display.form import FORM
from keelwright.rules.d6.fight.house import ROUNDS_A_MINUTE
from keelwright.rules.d6.fight.stage import D6Stage, berths
from keelwright.rules.d6.model.codes import pips
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.encounter import D6Encounter
from keelwright.rules.d6.model.scales import SCALE_DICE
from keelwright.rules.d6.model.terms import spaced
from keelwright.rules.d6.model.weapon import Weapon

if TYPE_CHECKING:
    from keelwright.engine.display.pack import Pack
    from keelwright.engine.shipyard import Shipyard
    from keelwright.engine.table.umpire import Umpire
    from keelwright.statblock.dialect import Dialect


class D6(RuleSet[D6Design, D6Encounter]):
    round_name = "round"
    distance_unit = "units"
    rounds_a_minute = ROUNDS_A_MINUTE
    damage_unit = "steps on the damage chart (5 for a kill)"
    form = FORM
    new_ship: ClassVar[dict[str, Any]] = {
        "hull": "3D",
        "shields": "1D",
        "maneuverability": "2D",
        "space": 7,
        "crew": {"piloting": "4D", "gunnery": "4D"},
        "weapons": [{"name": "Laser cannons", "count": 2, "fire_linked": True, "fire_control": "2D", "damage": "5D"}],
    }
    calculators: ClassVar[dict[str, Calculator]] = {"helm": helm_calculator.helm}

    design = D6Design
    weapon = Weapon
    encounter = D6Encounter

    def set_stage(self, encounter: D6Encounter, roster: list[Berth[Any]]) -> D6Stage:
        return D6Stage(encounter, roster, captains(encounter.options, len(groups(roster))))

    def umpire(self) -> "Umpire":
        from keelwright.rules.d6.table.umpire import D6Umpire

        return D6Umpire()

    def dialect(self) -> "Dialect":
        from keelwright.rules.d6.statblock.dialect import DIALECT

        return DIALECT

    def berths(self, encounter: D6Encounter) -> list[Berth[Any]]:
        return berths(encounter)

    def narrate(self, event: Event) -> Line:
        return narrator.narrate(event)

    def bulk(self, design: D6Design) -> tuple[float, str]:
        return SCALE_DICE[design.scale] + pips(design.hull) / PIPS_PER_DIE, f"{design.hull} {spaced(design.scale)} hull"

    def shipyard(self) -> "Shipyard[D6Design]":
        from keelwright.rules.d6.shipyard import D6Shipyard

        return D6Shipyard()

    def pack(self) -> "Pack[D6Design, D6Encounter]":
        from keelwright.rules.d6.display.pack import D6Pack

        return D6Pack()

    def warnings(self, design: D6Design) -> list[str]:
        return warnings.warnings(design)

    def silhouette(self, design: D6Design) -> Silhouette:
        return panels.silhouette(design)

    def firepower(self, design: D6Design) -> Firepower:
        return panels.firepower_by_range(design)

    def panels(self, design: D6Design) -> list[Block]:
        design = design.crewed()
        return [
            panels.totals(design),
            panels.attacks(design),
            Beside(panels.silhouette(design), (panels.firepower_table(design),)),
        ]

    def sheet(self, design: D6Design, encounter: D6Encounter | None = None) -> list[Block]:
        return sheet.sheet(design, encounter)
