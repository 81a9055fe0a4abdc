"""Picking the move that best serves a purpose."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import FRONT, length
from keelwright.rules.d20.captains.estimates import ARCS, check_chance
from keelwright.rules.d20.captains.repertoire import LONGEST_MOVE, Leg, legs
from keelwright.rules.d20.fight.blueprint import Blueprint
from keelwright.rules.d20.fight.grid import STEP_X, STEP_Y, arc_toward, distance, magnitude, rotated, share
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Piece, Ship
from keelwright.rules.d20.fight.stunts import QUICK_TURN_DC
from keelwright.rules.d20.fight.tables import (
    BAND_ENDS,
    BANDS,
    LONG_END,
    RAMMING,
    SHORT_END,
    SPEED_CHECKS,
    band_of,
    band_start,
)

LEAST_STUNT_CHANCE: Final = 0.5
# Each is a share of the best that a position can be worth.
PULL_A_SQUARE: Final = 0.04
SHIELDED_BONUS: Final = 0.4
FAILED_STUNT: Final = 0.8


# A helm remembers its answers apart for each shield arc, speed, number of moves and square or diagonal facing.
_SITUATIONS: Final = (ARCS + 1) * (RAMMING + 1) * 2 * 2


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Fix:
    """A leg, and how far off and in which arc it leaves the mark."""

    def __init__(self, leg: Leg, ship: Ship, mark: Piece) -> None:
        column, row = leg.end(ship)
        self.leg = leg
        self.gap = distance(mark.column - column, mark.row - row)
        self.arc = arc_toward(leg.facing_after(ship), mark.column - column, mark.row - row)


@final
@mypyc_attr(acyclic=True)
class Chart:
    """The best leg for a mark in each square out to the horizon. A row is made when it is first needed."""

    def __init__(self, horizon: i64) -> None:
        self.horizon = horizon
        blank: list[Leg | None] = []
        self.rows = [blank] * (2 * horizon + 1)

    def row(self, y: i64) -> list[Leg | None]:
        row = self.rows[y + self.horizon]
        if not row:
            unknown: list[Leg | None] = [None]
            row = self.rows[y + self.horizon] = unknown * len(self.rows)
        return row


class Helm:
    """It remembers its answers. They follow from the question alone, so no fight depends on an earlier one.

    Of a mark that is more than `sight` squares beyond the ship's move, only the bearing matters.
    """

    def __init__(self, blueprint: Blueprint, makes_quick_turns: bool, sight: i64) -> None:
        self.blueprint = blueprint
        self.makes_quick_turns = makes_quick_turns
        self.sight = sight
        unknown: list[Chart | None] = [None]
        self.charts = unknown * _SITUATIONS

    def score(self, gap: i64, arc: i64, ahead: float, shield_arc: i64) -> float:
        """`ahead` runs from 1 for a mark dead ahead to -1 for one dead astern."""
        raise NotImplementedError

    def fix(self, ship: Ship, mark: Piece, speed: i64, actions: i64) -> Fix:
        return Fix(self.leg(ship, mark.column - ship.column, mark.row - ship.row, speed, actions), ship, mark)

    def leg(self, ship: Ship, x: i64, y: i64, speed: i64, actions: i64) -> Leg:
        """For a mark at this offset."""
        # Turned so that the ship faces 0 or 45°, four situations are one.
        x, y = rotated(x, y, -(ship.facing >> 1))
        facing = ship.facing & 1
        situation = (((ship.shield_arc - ALL_ROUND) * (RAMMING + 1) + speed) * 2 + actions - 1) * 2 + facing
        chart = self.charts[situation]
        if chart is None:
            chart = self.charts[situation] = Chart(self._squares(speed, actions) + self.sight)
        farthest = max(magnitude(x), magnitude(y))
        if farthest > chart.horizon:
            x, y = share(x, chart.horizon, farthest), share(y, chart.horizon, farthest)
        row = chart.row(y)
        leg = row[x + chart.horizon]
        if leg is None:
            leg = row[x + chart.horizon] = self._search(x, y, facing, speed, actions, ship.shield_arc)
        return leg

    def chance(self, leg: Leg, speed: i64) -> float:
        """That it is flown as planned."""
        if leg.quick_eighths == 0:
            return 1.0
        return check_chance(QUICK_TURN_DC * leg.quick_eighths - self.blueprint.maneuver.total - SPEED_CHECKS[speed])

    def _squares(self, speed: i64, actions: i64) -> i64:
        return min(actions * self.blueprint.squares[speed], LONGEST_MOVE)

    def _search(self, x: i64, y: i64, facing: i64, speed: i64, actions: i64, shield_arc: i64) -> Leg:
        choices = legs(self._squares(speed, actions), speed, facing)
        best = choices[0]
        best_score = -1e9
        for leg in choices:
            risk = 0.0
            if leg.quick_eighths > 0:
                chance = self.chance(leg, speed)
                if chance < LEAST_STUNT_CHANCE or not self.makes_quick_turns:
                    continue
                risk = (1.01 - chance) * FAILED_STUNT
            left_x, left_y = x - leg.x, y - leg.y
            gap, arc = distance(left_x, left_y), arc_toward(leg.facing, left_x, left_y)
            ahead = ahead_of(leg.facing, as_float(left_x), as_float(left_y))
            score = self.score(gap, arc, ahead, shield_arc) - risk
            if score > best_score:
                best, best_score = leg, score
        return best


@final
class Engage(Helm):
    """`worth` is by arc and then band, from 0 to 1."""

    def __init__(self, blueprint: Blueprint, makes_quick_turns: bool, worth: list[float], band: i64) -> None:
        reach = max([BAND_ENDS[place % BANDS] for place in range(len(worth)) if worth[place] > 0.0], default=LONG_END)
        super().__init__(blueprint, makes_quick_turns, reach + 1)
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


@final
class Helms:
    """Those that are the same whoever the enemy is."""

    def __init__(self, blueprint: Blueprint) -> None:
        self.meet = Meet(blueprint, False, SHORT_END)
        self.flee = Flee(blueprint, False, SHORT_END)


def faster(ship: Ship) -> i64:
    return min(ship.speed + 1, ship.blueprint.top_speed)


def speed_toward(ship: Ship, wanted: i64) -> i64:
    return max(ship.speed - 1, min(ship.speed + 1, wanted))


def ahead_of(facing: i64, x: float, y: float) -> float:
    """From 1 for an offset dead ahead to -1 for one dead astern."""
    bow_x, bow_y = as_float(STEP_X[facing]), as_float(STEP_Y[facing])
    scale = length(bow_x, bow_y) * length(x, y)
    return (bow_x * x + bow_y * y) / scale if scale > 0.0 else 1.0
