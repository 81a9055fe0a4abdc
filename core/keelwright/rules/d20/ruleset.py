"""d20 as the rest of the program sees it."""

from typing import TYPE_CHECKING, Any, ClassVar

from keelwright.display.blocks import Beside, Block, Silhouette
from keelwright.engine.display.firepower import Firepower
from keelwright.engine.log import Event, Line
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.staging.deployment import Berth, Landmark
from keelwright.rules.d20.captains.tactics import captains
from keelwright.rules.d20.display import narrator, panels, sheet, warnings
from keelwright.rules.d20.display.form import FORM
from keelwright.rules.d20.fight.stage import ROUNDS_A_MINUTE, D20Stage, berths
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.encounter import D20Encounter, D20Options
from keelwright.rules.d20.model.weapon import Weapon
from keelwright.words import figure

if TYPE_CHECKING:
    from keelwright.engine.display.pack import Pack
    from keelwright.engine.shipyard import Shipyard
    from keelwright.engine.table.umpire import Umpire
    from keelwright.statblock.dialect import Dialect


class D20(RuleSet[D20Design, D20Encounter]):
    round_name = "round"
    distance_unit = "squares"
    rounds_a_minute = ROUNDS_A_MINUTE
    damage_unit = "points"
    has_grid = True
    form = FORM
    new_ship: ClassVar[dict[str, Any]] = {
        "size": "small",
        "crew_quality": "skilled",
        "hull": 150,
        "shields": 60,
        "dr": 20,
        "weapons": [{"name": "Laser cannon", "arc": "turret", "fire_control": 6, "damage": "5D10x2"}],
    }

    design = D20Design
    weapon = Weapon
    encounter = D20Encounter

    def set_stage(self, encounter: D20Encounter, roster: list[Berth[Any]]) -> D20Stage:
        return D20Stage(encounter, roster, captains(encounter.options.collision_multiplier))

    def umpire(self) -> "Umpire":
        from keelwright.rules.d20.table.umpire import D20Umpire

        return D20Umpire()

    def dialect(self) -> "Dialect":
        from keelwright.rules.d20.statblock.dialect import DIALECT

        return DIALECT

    def berths(self, encounter: D20Encounter) -> list[Berth[Any]]:
        return berths(encounter)

    def landmarks(self, encounter: D20Encounter) -> list[Landmark]:
        return [
            Landmark(each.name, ("obstacles", number, "at"), round(each.at.x), round(each.at.y), each.radius)
            for number, each in enumerate(encounter.obstacles)
        ]

    def narrate(self, event: Event) -> Line:
        return narrator.narrate(event)

    def bulk(self, design: D20Design) -> tuple[float, str]:
        return design.hull, f"{design.size.title()}, {figure(design.hull)} hull"

    def shipyard(self) -> "Shipyard[D20Design]":
        from keelwright.rules.d20.shipyard import D20Shipyard

        return D20Shipyard()

    def pack(self) -> "Pack[D20Design, D20Encounter]":
        from keelwright.rules.d20.display.pack import D20Pack

        return D20Pack()

    def warnings(self, design: D20Design) -> list[str]:
        return warnings.warnings(design)

    def silhouette(self, design: D20Design) -> Silhouette:
        return panels.silhouette(design)

    def firepower(self, design: D20Design) -> Firepower:
        return panels.firepower_by_range(design)

    def panels(self, design: D20Design) -> list[Block]:
        picture = Beside(panels.silhouette(design), (panels.firepower_table(design),))
        return [panels.totals(design), panels.attack_totals(design), picture]

    def sheet(self, design: D20Design, encounter: D20Encounter | None = None) -> list[Block]:
        return sheet.sheet(design, encounter.options if encounter else D20Options())
