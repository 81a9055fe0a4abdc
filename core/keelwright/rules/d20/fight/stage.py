"""Setting an encounter up, once, for any number of fights."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.base import Stage
from keelwright.engine.fight.roller import Roller
from keelwright.engine.log import Log
from keelwright.engine.staging.briefing import brief
from keelwright.engine.staging.deployment import Berth, deploy
from keelwright.engine.staging.roster import groups
from keelwright.rules.d20.fight.blueprint import Blueprint
from keelwright.rules.d20.fight.board import Board
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.grid import nearest_facing
from keelwright.rules.d20.fight.pieces import NO_SIDE, Piece, Ship
from keelwright.rules.d20.fight.tables import LONG_END, SIZE_NAMES, SPEED_NAMES, STATIONARY
from keelwright.rules.d20.fight.turns import D20Fight
from keelwright.rules.d20.model.design import D20Design
from keelwright.rules.d20.model.encounter import D20Encounter, D20Placement

# An even spacing puts every ship of a line on a whole square.
FORMATION_SPACING: Final = 2.0
ROUNDS_A_MINUTE: Final = 10
# Sides with no given place start at the edge of long range.
OPENING_RANGE: Final = float(LONG_END)


@final
class Start:
    """Places are rounded to the nearest square, and facings to the nearest 45°."""

    def __init__(self, berth: Berth[D20Placement], blueprint: Blueprint, captain: i64) -> None:
        self.name: str = berth.name
        self.side: i64 = berth.side
        self.column: i64 = round(berth.x)
        self.row: i64 = round(berth.y)
        self.facing: i64 = nearest_facing(berth.facing)
        fastest = STATIONARY if blueprint.is_ionized else blueprint.top_speed
        self.speed: i64 = min(i64(SPEED_NAMES.index(berth.placement.speed)), fastest)
        self.blueprint = blueprint
        self.captain = captain


@final
class D20Stage(Stage):
    def __init__(
        self, encounter: D20Encounter, placed: list[Berth[D20Placement]], captains: dict[str, Captain]
    ) -> None:
        super().__init__(brief(encounter, placed, ROUNDS_A_MINUTE))
        self.collision_multiplier: i64 = encounter.options.collision_multiplier
        self.captains: list[Captain] = list(captains.values())
        self.obstacles: list[tuple[str, int, int, int]] = [
            (each.name, round(each.at.x), round(each.at.y), SIZE_NAMES.index(each.size)) for each in encounter.obstacles
        ]
        # Ships of one design share a blueprint, and with it all that their captains have worked out.
        by_design: dict[D20Design, Blueprint] = {}
        by_placement: dict[int, Blueprint] = {}
        for placement in [berth.placement for berth in groups(placed)]:
            design = placement.design
            if design not in by_design:
                by_design[design] = Blueprint(design, len(by_design))
            by_placement[id(placement)] = by_design[design]
        self.starts: list[Start] = [
            Start(berth, by_placement[id(berth.placement)], list(captains).index(berth.tactics)) for berth in placed
        ]

    def fight(self, roller: Roller, log: Log | None) -> D20Fight:
        board = Board(len(self.starts) + len(self.obstacles))
        fight = D20Fight(self.scenario, roller, log, board, self.collision_multiplier, self.captains)
        for name, column, row, size in self.obstacles:
            obstacle = Piece(name, NO_SIDE, column, row, size)
            fight.obstacles.append(obstacle)
            board.add(obstacle)
        for start in self.starts:
            ship = Ship(start.name, start.side, start.column, start.row, start.blueprint, start.captain)
            ship.facing = start.facing
            ship.speed = start.speed
            fight.join(ship)
        return fight


def berths(encounter: D20Encounter) -> list[Berth[D20Placement]]:
    return deploy(encounter, OPENING_RANGE, FORMATION_SPACING)
