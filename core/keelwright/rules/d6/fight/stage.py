"""Setting an encounter up, once, for any number of fights."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, Stage
from keelwright.engine.fight.roller import Roller
from keelwright.engine.log import Log
from keelwright.engine.staging.briefing import brief
from keelwright.engine.staging.deployment import Berth, deploy
from keelwright.geometry import heading
from keelwright.rules.d6.fight.battle import FORMATION_SPACING, Fleet
from keelwright.rules.d6.fight.blueprint import Blueprint
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.house import ROUNDS_A_MINUTE, HouseRules
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import ALL_OUT, DIE
from keelwright.rules.d6.fight.wear import Wear
from keelwright.rules.d6.model.codes import pips
from keelwright.rules.d6.model.design import D6Design
from keelwright.rules.d6.model.encounter import D6Encounter, D6Placement
from keelwright.rules.d6.model.terms import LEVELS, SPEEDS
from keelwright.rules.d6.model.weapon import ARCS

LEAST_OPENING_RANGE: Final = 10.0


@final
class Start:
    def __init__(
        self, berth: Berth[D6Placement], design: D6Design, blueprint: Blueprint, captain: i64, encounter: D6Encounter
    ) -> None:
        placement, condition = berth.placement, design.condition
        self.name: str = berth.name
        self.side: i64 = berth.side
        self.x: float = berth.x
        self.y: float = berth.y
        self.blueprint = blueprint
        self.captain = captain
        self.bow: tuple[float, float] = heading(berth.facing)
        self.speed: i64 = min(SPEEDS.index(placement.speed), ALL_OUT - condition.moves_lost) if blueprint.space else 0
        self.elevation: i64 = 0 if placement.z_advantage is None else 1
        self.z_bonus: i64 = pips(placement.z_advantage or encounter.options.z_bonus)
        self.damage: i64 = condition.worst_damage
        self.shields: i64 = condition.shields_left(design)
        self.wear = None if condition.is_sound else Wear(design)
        self.setting: tuple[i64, i64, i64, i64] = _dealt(self.shields, placement.shields.groups[0].faces)

    def ship(self) -> Ship:
        ship = Ship(self.name, self.side, self.x, self.y, self.blueprint, self.captain)
        ship.bow_x, ship.bow_y = self.bow
        ship.start_at(self.speed)
        ship.elevation = self.elevation
        ship.z_bonus = self.z_bonus
        ship.front_shield, ship.right_shield, ship.rear_shield, ship.left_shield = self.setting
        ship.shields = self.shields
        ship.worst_damage = self.damage
        if self.wear is not None:
            self.wear.apply_to(ship)
        return ship


@final
class D6Stage(Stage):
    def __init__(self, encounter: D6Encounter, placed: list[Berth[D6Placement]], captains: dict[str, Captain]) -> None:
        super().__init__(brief(encounter, placed, ROUNDS_A_MINUTE))
        self.sides: list[str] = encounter.outcomes[: self.scenario.sides]
        self.house = HouseRules(encounter.options)
        self.terrain: i64 = LEVELS.index(encounter.terrain)
        self.captains: list[Captain] = list(captains.values())
        blueprints: dict[D6Design, Blueprint] = {}
        self.starts: list[Start] = []
        for berth in placed:
            design = berth.placement.design
            if design not in blueprints:
                blueprints[design] = Blueprint(design, len(blueprints))
            captain = list(captains).index(berth.tactics)
            self.starts.append(Start(berth, design, blueprints[design], captain, encounter))

    def fight(self, roller: Roller, log: Log | None) -> D6Fight:
        fleets = [Fleet(name, side) for side, name in enumerate(self.sides)]
        fight = D6Fight(fleets, self.scenario, roller, log, self.house, self.terrain, self.captains)
        for start in self.starts:
            ship = start.ship()
            fight.enlist(ship)
            ship.berth = len(fleets[ship.side].ships)
            if ship.fate == PRESENT:
                fleets[ship.side].ships.append(ship)
            if ship.mission.is_key:
                fight.key_ships.append(ship)
        return fight


def _dealt(shields: i64, faces: frozenset[int]) -> tuple[i64, i64, i64, i64]:
    """Deal the dice round the arcs, from the front."""
    arcs = sorted(faces & ARCS)
    dealt = [0, 0, 0, 0]
    for die in range((shields + DIE - 1) // DIE):
        dealt[arcs[die % len(arcs)]] += min(i64(DIE), shields - die * DIE)
    return dealt[0], dealt[1], dealt[2], dealt[3]


def _opening_range(encounter: D6Encounter) -> float:
    """Sides with no given place start where the longest weapon just reaches."""
    ranges = [weapon.range.long for placement in encounter.placements for weapon in placement.ship.weapons]
    return max([LEAST_OPENING_RANGE, *ranges])


def berths(encounter: D6Encounter) -> list[Berth[D6Placement]]:
    return deploy(encounter, _opening_range(encounter), FORMATION_SPACING)
