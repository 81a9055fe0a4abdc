"""M.D.C. as the rest of the program sees it."""

from typing import TYPE_CHECKING, Any, ClassVar

from keelwright.display.blocks import Beside, Block, Silhouette
from keelwright.engine.display.firepower import Firepower
from keelwright.engine.log import Event, Line
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.staging.deployment import Berth
from keelwright.rules.mdc.captains.tactics import captains
from keelwright.rules.mdc.display import narrator, panels, sheet, warnings
from keelwright.rules.mdc.display.form import FORM
from keelwright.rules.mdc.fight.stage import ROUNDS_A_MINUTE, MdcStage, berths
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.rules.mdc.model.encounter import MdcEncounter, MdcOptions
from keelwright.rules.mdc.model.timing import FiringRows
from keelwright.rules.mdc.model.weapon import Weapon

if TYPE_CHECKING:
    from keelwright.engine.display.pack import Pack
    from keelwright.engine.shipyard import Shipyard
    from keelwright.engine.table.umpire import Umpire
    from keelwright.statblock.dialect import Dialect


class Mdc(RuleSet[MdcDesign, MdcEncounter]):
    round_name = "melee"
    distance_unit = "miles"
    rounds_a_minute = ROUNDS_A_MINUTE
    damage_unit = "M.D."
    form = FORM
    new_ship: ClassVar[dict[str, Any]] = {
        "hull": 2_000,
        "combat_actions": 2,
        "weapons": [{"name": "Laser cannon", "count": 2, "rate": 4, "damage": "4D6x10", "range": 8}],
    }

    design = MdcDesign
    weapon = Weapon
    encounter = MdcEncounter

    def set_stage(self, encounter: MdcEncounter, roster: list[Berth[Any]]) -> MdcStage:
        return MdcStage(encounter, roster, captains())

    def umpire(self) -> "Umpire":
        from keelwright.rules.mdc.table.umpire import MdcUmpire

        return MdcUmpire()

    def dialect(self) -> "Dialect":
        from keelwright.rules.mdc.statblock.dialect import DIALECT

        return DIALECT

    def berths(self, encounter: MdcEncounter) -> list[Berth[Any]]:
        return berths(encounter)

    def narrate(self, event: Event) -> Line:
        return narrator.narrate(event)

    def bulk(self, design: MdcDesign) -> tuple[float, str]:
        return design.hull, design.spec("hull").shown(design.hull)

    def shipyard(self) -> "Shipyard[MdcDesign]":
        from keelwright.rules.mdc.shipyard import MdcShipyard

        return MdcShipyard()

    def pack(self) -> "Pack[MdcDesign, MdcEncounter]":
        from keelwright.rules.mdc.display.pack import MdcPack

        return MdcPack()

    def warnings(self, design: MdcDesign) -> list[str]:
        return warnings.warnings(design)

    def silhouette(self, design: MdcDesign) -> Silhouette:
        return panels.silhouette(design)

    def firepower(self, design: MdcDesign) -> Firepower:
        return panels.firepower_by_range(design)

    def panels(self, design: MdcDesign) -> list[Block]:
        return [
            panels.firing_chart(design, FiringRows()),
            Beside(panels.silhouette(design), (panels.firepower_table(design),)),
        ]

    def sheet(self, design: MdcDesign, encounter: MdcEncounter | None = None) -> list[Block]:
        return sheet.sheet(design, encounter.options if encounter else MdcOptions())
