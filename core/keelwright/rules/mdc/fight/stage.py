"""Setting an encounter up, once, for any number of fights."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.briefing import brief
from keelwright.engine.deployment import Berth, deploy
from keelwright.engine.fight import Stage
from keelwright.engine.log import Log
from keelwright.engine.mission import Mission
from keelwright.engine.roller import Roller
from keelwright.engine.roster import groups
from keelwright.geometry import heading
from keelwright.rules.mdc.encounter import MdcEncounter, MdcPlacement
from keelwright.rules.mdc.fight.blueprint import Blueprint
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.melee import MdcFight
from keelwright.rules.mdc.fight.ship import Ship

FORMATION_SPACING: Final = 1.0
ROUNDS_A_MINUTE: Final = 4


@final
class Start:
    def __init__(self, berth: Berth[MdcPlacement], blueprint: Blueprint, mission: Mission, captain: i64) -> None:
        self.name: str = berth.name
        self.side: i64 = berth.side
        self.x: float = berth.x
        self.y: float = berth.y
        self.blueprint = blueprint
        self.captain = captain
        self.bow: tuple[float, float] = heading(berth.facing)
        course = berth.placement.course
        x, y = heading(berth.facing if course is None else course)
        speed: float = min(berth.placement.speed, blueprint.top_speed)
        self.velocity: tuple[float, float] = (x * speed, y * speed)
        self.hull: i64 = mission.starting_hull(blueprint.hull)
        self.shield_points: i64 = mission.starting_shields(blueprint.shield_points)

    def ship(self) -> Ship:
        ship = Ship(self.name, self.side, self.x, self.y, self.blueprint, self.captain)
        ship.bow_x, ship.bow_y = self.bow
        ship.velocity_x, ship.velocity_y = self.velocity
        ship.start_with(self.hull, self.shield_points)
        return ship


@final
class MdcStage(Stage):
    def __init__(
        self, encounter: MdcEncounter, placed: list[Berth[MdcPlacement]], captains: dict[str, Captain]
    ) -> None:
        options = encounter.options
        super().__init__(brief(encounter, placed, ROUNDS_A_MINUTE))
        self.strike_on: i64 = options.strike_on
        self.natural_20_doubles: bool = options.natural_20_doubles
        self.captains: list[Captain] = list(captains.values())
        placements = [berth.placement for berth in groups(placed)]
        blueprints = {id(each): Blueprint(each.design, options.firing_rows) for each in placements}
        self.starts: list[Start] = [
            Start(berth, blueprints[id(berth.placement)], mission, list(captains).index(berth.tactics))
            for berth, mission in zip(placed, self.scenario.missions, strict=True)
        ]

    def fight(self, roller: Roller, log: Log | None) -> MdcFight:
        fight = MdcFight(self.scenario, roller, log, self.strike_on, self.natural_20_doubles, self.captains)
        for start in self.starts:
            ship = start.ship()
            fight.enlist(ship)
            fight.fleet.append(ship)
        return fight


def _opening_range(encounter: MdcEncounter) -> float:
    """Sides with no given place start where the longest gun just reaches, or a launcher if there are no guns."""
    weapons = [weapon for placement in encounter.placements for weapon in placement.ship.weapons]
    guns = [weapon.range for weapon in weapons if not weapon.is_missile]
    return max(2 * FORMATION_SPACING, max(guns or [weapon.range / 2 for weapon in weapons] or [10.0]))


def berths(encounter: MdcEncounter) -> list[Berth[MdcPlacement]]:
    return deploy(encounter, _opening_range(encounter), FORMATION_SPACING)
