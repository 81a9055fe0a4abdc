"""Steering for a place, round whatever is in the way."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.scenario import closest_pass
from keelwright.geometry import SLACK, length
from keelwright.rules.d20.captains.helm import ahead_of
from keelwright.rules.d20.captains.repertoire import LONGEST_MOVE, Leg, simple_legs
from keelwright.rules.d20.fight.board import Board
from keelwright.rules.d20.fight.grid import rotated
from keelwright.rules.d20.fight.pieces import Ship

# Each is in squares: what it is worth to end a move facing the place, and to keep out of an occupied square.
POINTING: Final = 2.0
CLEAR_WAY: Final = 8.0
ARRIVAL: Final = 1_000.0
DIAGONAL: Final = 1.42


def steer(board: Board, ship: Ship, x: float, y: float, within: float, speed: i64, actions: i64) -> Leg:
    """A leg that passes `within` squares of the place if one does, and else the one that leaves least to go."""
    squares = min(actions * ship.blueprint.squares[speed], LONGEST_MOVE)
    choices = simple_legs(squares, speed, ship.facing & 1)
    best = choices[0]
    best_score = -1e18
    # No square of movement covers more than a diagonal.
    may_arrive = within > 0.0 and length(x - ship.x, y - ship.y) <= within + DIAGONAL * as_float(squares)
    for leg in choices:
        column, row = leg.end(ship)
        left_x, left_y = x - as_float(column), y - as_float(row)
        score = -length(left_x, left_y)
        if may_arrive and passes(ship, leg, x, y, within):
            score += ARRIVAL
        if score + POINTING <= best_score:
            continue
        score += POINTING * ahead_of(leg.facing_after(ship), left_x, left_y)
        if score > best_score and _is_obstructed(board, ship, leg):
            score -= CLEAR_WAY
        if score > best_score:
            best, best_score = leg, score
    return best


def passes(ship: Ship, leg: Leg, x: float, y: float, within: float) -> bool:
    column, row = leg.end(ship)
    return closest_pass(as_float(column) - ship.x, as_float(row) - ship.y, x - ship.x, y - ship.y) <= within + SLACK


def _is_obstructed(board: Board, ship: Ship, leg: Leg) -> bool:
    for step_x, step_y in leg.move.route.course(ship.facing).track:
        x, y = rotated(step_x, step_y, ship.facing >> 1)
        if board.is_taken(ship.column + x, ship.row + y):
            return True
    return False
