"""Collisions, and losing control."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import DISABLED, PRESENT
from keelwright.geometry import FRONT
from keelwright.rules.d20.fight.battle import BAD_FAILURE, Battle
from keelwright.rules.d20.fight.board import are_together, cast_off
from keelwright.rules.d20.fight.damage import DOUBLED, HALVED, WHOLE, inflict
from keelwright.rules.d20.fight.grid import ABOUT, DEGREES, FACINGS, STEP_X, STEP_Y, arc_toward, magnitude
from keelwright.rules.d20.fight.pieces import Piece, Ship
from keelwright.rules.d20.fight.tables import COLLISION_DICE, COLLISION_DIE, NORMAL, STATIONARY, TUMBLE_TIMES

CONTROL_DC: Final = 15
SPEED_LOST: Final = 2


def collide(battle: Battle, ship: Ship, other: Piece) -> None:
    """The ship has flown into the other, which ends its turn."""
    if not are_together(ship, other):
        return
    _crash(battle, ship, other)
    check_control(battle, ship)
    if isinstance(other, Ship):
        check_control(battle, other)


def check_control(battle: Battle, ship: Ship) -> None:
    if ship.fate != PRESENT or ship.is_ionized:
        return
    margin = battle.pilot_check(ship, "control", CONTROL_DC)
    if margin >= 0 or ship.fate != PRESENT:
        return
    times: i64 = TUMBLE_TIMES[ship.speed]
    cast_off(ship)
    battle.board.shift(ship, STEP_X[ship.facing], STEP_Y[ship.facing])
    facing = battle.roller.roll(1, FACINGS, "facing", ship.side) - 1
    if battle.log is not None:
        battle.log.add("tumble", ship=ship.name, at=[ship.column, ship.row], roll=facing + 1, facing=facing * DEGREES)
    for piece in battle.board.pieces_at(ship.column, ship.row):
        if not isinstance(piece, Ship) or piece.fate == DISABLED:
            _crash(battle, ship, piece)
            break
    ship.facing = facing
    ship.speed = STATIONARY
    ship.stance = NORMAL
    ship.actions = 0
    if margin <= -BAD_FAILURE and times > 0 and ship.fate == PRESENT:
        rolled = battle.roller.roll(2, 6, "damage", ship.side) * times
        inflict(battle, ship, f"2D6x{times}", rolled, WHOLE, FRONT, False)


def collision_share(ship: Ship, other: Piece) -> i64:
    """In halves: head-on doubles the damage, and from behind halves it. What is not moving is met squarely."""
    if other.speed == STATIONARY:
        return WHOLE
    from_opposite = magnitude(((ship.facing - other.facing) & (FACINGS - 1)) - ABOUT)
    return DOUBLED if from_opposite <= 1 else HALVED if from_opposite >= 3 else WHOLE


def _crash(battle: Battle, ship: Ship, other: Piece) -> None:
    dice: i64 = COLLISION_DICE[min(ship.size, other.size)]
    sides: i64 = COLLISION_DIE[max(ship.speed, other.speed)]
    halves = collision_share(ship, other)
    if battle.log is not None:
        battle.log.rolling = {"ship": ship.name, "target": other.name}
    rolled = battle.roller.roll(dice, sides, "collision", ship.side) * battle.collision_multiplier
    text = f"{dice}D{sides}x{battle.collision_multiplier}"
    if battle.log is not None:
        approach = "head-on" if halves == DOUBLED else "from behind" if halves == HALVED else None
        battle.log.add("collision", ship=ship.name, target=other.name, approach=approach, at=[other.column, other.row])
    ship.actions = 0
    ship.moved = ship.allowance()
    _jolt(battle, ship, text, rolled, halves, FRONT)
    if isinstance(other, Ship):
        arc = arc_toward(other.facing, -STEP_X[ship.facing], -STEP_Y[ship.facing])
        _jolt(battle, other, text, rolled, halves, arc)


def _jolt(battle: Battle, ship: Ship, dice: str, rolled: i64, halves: i64, arc: i64) -> None:
    ship.speed = max(STATIONARY, ship.speed - SPEED_LOST)
    if ship.speed == STATIONARY:
        ship.stance = NORMAL
    inflict(battle, ship, dice, rolled, halves, arc, False)
