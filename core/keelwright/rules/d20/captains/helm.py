"""Picking the move that best serves a purpose."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.arithmetic import as_float
from keelwright.geometry import FRONT, length
from keelwright.rules.d20.captains.estimates import check_chance
from keelwright.rules.d20.captains.repertoire import LONGEST_MOVE, legs
from keelwright.rules.d20.fight.actions import Move
from keelwright.rules.d20.fight.blueprint import Blueprint
from keelwright.rules.d20.fight.grid import STEP_X, STEP_Y, arc_toward, distance, magnitude, rotated, share
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Piece, Ship
from keelwright.rules.d20.fight.routes import STAY
from keelwright.rules.d20.fight.stunts import QUICK_TURN_DC
from keelwright.rules.d20.fight.tables import BAND_ENDS, BANDS, LEAST_SQUARES, SPEED_CHECKS, band_of, band_start

# Anything farther off is steered for as if it were this far.
HORIZON: Final = 63
MOST_REMEMBERED: Final = 20_000
LEAST_STUNT_CHANCE: Final = 0.5
# Each is a share of the best that a position can be worth.
PULL_A_SQUARE: Final = 0.04
SHIELDED_BONUS: Final = 0.4
FAILED_STUNT: Final = 0.8


@final
@mypyc_attr(acyclic=True)
class Fix:
    """A move, and how far off and in which arc it leaves the mark."""

    def __init__(self, move: Move, gap: i64, arc: i64) -> None:
        self.move = move
        self.gap = gap
        self.arc = arc


class Helm:
    """It remembers its answers. They follow from the question alone, so no fight depends on an earlier one."""

    def __init__(self, blueprint: Blueprint, makes_quick_turns: bool) -> None:
        self.blueprint = blueprint
        self.makes_quick_turns = makes_quick_turns
        self.fixes: dict[int, Fix] = {}

    def score(self, gap: i64, arc: i64, ahead: float, shield_arc: i64) -> float:
        """`ahead` runs from 1 for a mark dead ahead to -1 for one dead astern."""
        raise NotImplementedError

    def fix(self, ship: Ship, mark: Piece, speed: i64, actions: i64) -> Fix:
        # Turned so that the ship faces 0 or 45°, four situations are one.
        x, y = rotated(mark.column - ship.column, mark.row - ship.row, -(ship.facing >> 1))
        farthest = max(magnitude(x), magnitude(y))
        if farthest > HORIZON:
            x, y = share(x, HORIZON, farthest), share(y, HORIZON, farthest)
        facing = ship.facing & 1
        place = (x + HORIZON) << 7 | (y + HORIZON)
        key = ((((ship.shield_arc - ALL_ROUND) << 3 | speed) << 2 | actions) << 1 | facing) << 14 | place
        fix = self.fixes.get(key)
        if fix is None:
            if len(self.fixes) == MOST_REMEMBERED:
                self.fixes.clear()
            fix = self.fixes[key] = self._search(x, y, facing, speed, actions, ship.shield_arc)
        return fix

    def _search(self, x: i64, y: i64, facing: i64, speed: i64, actions: i64, shield_arc: i64) -> Fix:
        squares = min(actions * self.blueprint.squares[speed], LONGEST_MOVE)
        # On a diagonal, a ship with no speed to spare cannot always fly exactly its minimum.
        least = min(i64(LEAST_SQUARES[speed]), squares - facing)
        skill = self.blueprint.maneuver.total + SPEED_CHECKS[speed]
        best = Fix(Move(STAY), distance(x, y), arc_toward(facing, x, y))
        best_score = -1e9
        for leg in legs(squares, facing):
            if leg.cost < least:
                continue
            risk = 0.0
            if leg.quick_eighths > 0:
                chance = check_chance(QUICK_TURN_DC * leg.quick_eighths - skill)
                if chance < LEAST_STUNT_CHANCE or not self.makes_quick_turns:
                    continue
                risk = (1.01 - chance) * FAILED_STUNT
            left_x, left_y = x - leg.x, y - leg.y
            gap, arc = distance(left_x, left_y), arc_toward(leg.facing, left_x, left_y)
            score = self.score(gap, arc, _ahead(leg.facing, left_x, left_y), shield_arc) - risk
            if score > best_score:
                best, best_score = Fix(leg.move, gap, arc), score
        return best


@final
class Engage(Helm):
    """`worth` is by arc and then band, from 0 to 1."""

    def __init__(self, blueprint: Blueprint, makes_quick_turns: bool, worth: list[float], band: i64) -> None:
        super().__init__(blueprint, makes_quick_turns)
        self.worth = worth
        self.nearest = band_start(band)
        self.farthest: i64 = BAND_ENDS[band]

    def score(self, gap: i64, arc: i64, ahead: float, shield_arc: i64) -> float:
        band = band_of(gap)
        worth = self.worth[arc * BANDS + band] if band < BANDS else 0.0
        if arc == shield_arc:
            worth *= 1.0 + SHIELDED_BONUS
        if gap > self.farthest:
            return worth + PULL_A_SQUARE * (2.0 * ahead - as_float(gap - self.farthest))
        # The far edge of the band leaves the most room for the next move.
        room = 0.1 * as_float(self.farthest - gap) + as_float(max(0, self.nearest - gap))
        return worth + PULL_A_SQUARE * (2.0 + (0.1 if arc == FRONT else 0.0) * ahead - room)


@final
class Meet(Helm):
    """Into the mark's own square, with the move's one stunt still to come."""

    def score(self, gap: i64, arc: i64, ahead: float, shield_arc: i64) -> float:
        return -as_float(gap)


@final
class Flee(Helm):
    def score(self, gap: i64, arc: i64, ahead: float, shield_arc: i64) -> float:
        return PULL_A_SQUARE * (as_float(gap) - 4.0 * ahead)


def _ahead(facing: i64, x: i64, y: i64) -> float:
    bow_x, bow_y = as_float(STEP_X[facing]), as_float(STEP_Y[facing])
    scale = length(bow_x, bow_y) * length(as_float(x), as_float(y))
    return (bow_x * as_float(x) + bow_y * as_float(y)) / scale if scale > 0.0 else 1.0
