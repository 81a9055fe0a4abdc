"""Setting an encounter up, once, for any number of fights."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.base import Stage
from keelwright.engine.fight.roller import Roller
from keelwright.engine.log import Log
from keelwright.engine.staging.briefing import brief
from keelwright.engine.staging.deployment import Berth, deploy
from keelwright.engine.staging.roster import groups
from keelwright.geometry import heading
from keelwright.rules.mdc.fight.blueprint import UNLIMITED, Blueprint
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.melee import MdcFight
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.model.design import MdcDesign
from keelwright.rules.mdc.model.encounter import MdcEncounter, MdcPlacement

FORMATION_SPACING: Final = 1.0
ROUNDS_A_MINUTE: Final = 4


@final
class Wear:
    """What is left of a design that starts the fight in less than perfect condition."""

    def __init__(self, design: MdcDesign) -> None:
        condition = design.condition
        self.hull: i64 = max(1, condition.hull_left(design))
        self.shields: list[i64] = condition.shields_left(design)
        self.systems: list[tuple[list[i64], i64, i64]] = [
            (left.working, left.points, UNLIMITED if left.ammo is None else left.ammo)
            for left in condition.weapons_left(design)
        ]
        self.locations: list[tuple[i64, i64]] = [
            (left.working[0], left.points) for left in condition.locations_left(design)
        ]

    def put_on(self, ship: Ship) -> None:
        ship.hull = self.hull
        ship.set_shields(self.shields)
        for place, system in enumerate(ship.systems):
            guns, system.points_left, system.ammo = self.systems[place]
            for number, bank in enumerate(system.banks):
                system.set_guns(bank, guns[number])
        for place, location in enumerate(ship.locations):
            location.working, location.points_left = self.locations[place]
        ship.take_stock()
        ship.check_locations()


@final
class Start:
    def __init__(self, berth: Berth[MdcPlacement], blueprint: Blueprint, wear: Wear | None, captain: i64) -> None:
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
        self.wear = wear

    def ship(self) -> Ship:
        ship = Ship(self.name, self.side, self.x, self.y, self.blueprint, self.captain)
        ship.bow_x, ship.bow_y = self.bow
        ship.velocity_x, ship.velocity_y = self.velocity
        if self.wear is not None:
            self.wear.put_on(ship)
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
        designs = [berth.placement.design for berth in groups(placed)]
        blueprints = [Blueprint(design, options.firing_rows) for design in designs]
        wear = [None if design.condition.is_sound else Wear(design) for design in designs]
        self.starts: list[Start] = [
            Start(berth, blueprints[berth.group], wear[berth.group], list(captains).index(berth.tactics))
            for berth in placed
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
