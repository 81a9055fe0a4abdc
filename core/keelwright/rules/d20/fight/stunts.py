"""Stunts. A move action may have one, which takes a pilot check."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.base import PRESENT, IllegalOrder
from keelwright.rules.d20.fight.battle import BAD_FAILURE, Battle
from keelwright.rules.d20.fight.board import are_together, cast_off, take_hold
from keelwright.rules.d20.fight.collisions import check_control, collide
from keelwright.rules.d20.fight.grid import ABOUT, DEGREES, FACINGS, magnitude
from keelwright.rules.d20.fight.missiles import distract
from keelwright.rules.d20.fight.movement import check_route, fly
from keelwright.rules.d20.fight.pieces import COVERT, DOCKED, HOLD_NAMES, LANDED, STRAFING, Missile, Piece, Ship
from keelwright.rules.d20.fight.routes import STAY, TURN_COST, Route
from keelwright.rules.d20.fight.tables import DOCKING, LARGE, LEAST_SQUARES, NORMAL, SIZE_MODIFIER, STATIONARY

QUICK_TURN_DC: Final = 5
DOCKING_DC: Final = 13
COVERT_DOCKING_DC: Final = 25
APPROACH_DC: Final = 10
HULL_DC: Final = 25


def hull_dc(size: i64) -> i64:
    """To land on something of this size, or to strafe it."""
    return HULL_DC + SIZE_MODIFIER[size]


@mypyc_attr(acyclic=True)
class Stunt:
    """It is tried where its move's route ends."""

    def cost(self, facing: i64, diagonals: i64) -> i64:
        """Squares of movement."""
        return 0

    def check(self, battle: Battle, ship: Ship, column: i64, row: i64) -> None:
        """Raises IllegalOrder if it cannot be tried in that square."""
        raise NotImplementedError

    def perform(self, battle: Battle, ship: Ship) -> None:
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True)
class QuickTurn(Stunt):
    """So many eighths to the right, or to the left if negative. If it succeeds, the ship flies `onward`."""

    def __init__(self, eighths: i64, onward: Route = STAY) -> None:
        self.eighths = eighths
        self.onward = onward

    def dc(self) -> i64:
        return QUICK_TURN_DC * magnitude(self.eighths)

    def cost(self, facing: i64, diagonals: i64) -> i64:
        return magnitude(self.eighths) * TURN_COST + self.onward.course(facing + self.eighths).cost(diagonals)

    def check(self, battle: Battle, ship: Ship, column: i64, row: i64) -> None:
        if not 1 <= magnitude(self.eighths) <= ABOUT:
            raise IllegalOrder("a quick turn is of 45 to 180 degrees")
        check_route(ship, self.onward)

    def perform(self, battle: Battle, ship: Ship) -> None:
        if _succeeds(battle, ship, "quick turn", self.dc()):
            ship.facing = (ship.facing + self.eighths) & (FACINGS - 1)
            ship.moved += magnitude(self.eighths) * TURN_COST
            if battle.log is not None:
                degrees = self.eighths * DEGREES
                battle.log.add("quick-turn", ship=ship.name, degrees=degrees, facing=ship.facing * DEGREES)
            fly(battle, ship, self.onward)


@final
@mypyc_attr(acyclic=True)
class Distract(Stunt):
    """Lead the missiles that are after the ship through a square that holds something else."""

    def check(self, battle: Battle, ship: Ship, column: i64, row: i64) -> None:
        if not ship.inbound:
            raise IllegalOrder("no missile is after the ship")
        if ship.is_at(column, row) or not battle.board.pieces_at(column, row):
            raise IllegalOrder("the ship must fly into an occupied square")

    def perform(self, battle: Battle, ship: Ship) -> None:
        distract(battle, ship)


@final
@mypyc_attr(acyclic=True)
class Strafe(Stunt):
    """The run takes up the rest of the ship's least movement, and lasts until its next turn."""

    def __init__(self, target: Ship) -> None:
        self.target = target

    def check(self, battle: Battle, ship: Ship, column: i64, row: i64) -> None:
        _check_host(ship, self.target, column, row)
        if self.target.size < LARGE:
            raise IllegalOrder("only a Large or bigger ship can be strafed")
        if ship.speed == STATIONARY:
            raise IllegalOrder("the ship is not moving")

    def perform(self, battle: Battle, ship: Ship) -> None:
        cast_off(ship)
        ship.moved = max(ship.moved, i64(LEAST_SQUARES[ship.speed]))
        if battle.pilot_check(ship, "approach", APPROACH_DC) < 0:
            collide(battle, ship, self.target)
        elif _succeeds(battle, ship, "strafe", hull_dc(self.target.size)):
            _hold(battle, ship, self.target, STRAFING)


@final
@mypyc_attr(acyclic=True)
class Dock(Stunt):
    """With a ship whose sensors the strafing ship has dropped off, this is a covert docking."""

    def __init__(self, target: Ship) -> None:
        self.target = target

    def check(self, battle: Battle, ship: Ship, column: i64, row: i64) -> None:
        _check_host(ship, self.target, column, row)
        if not ship.is_off_sensors_of(self.target) and max(ship.speed, self.target.speed) > DOCKING:
            raise IllegalOrder("both ships must be at docking speed or slower")

    def perform(self, battle: Battle, ship: Ship) -> None:
        if ship.is_off_sensors_of(self.target):
            if _succeeds(battle, ship, "covert docking", COVERT_DOCKING_DC):
                _hold(battle, ship, self.target, COVERT)
        elif _succeeds(battle, ship, "docking", DOCKING_DC):
            _hold(battle, ship, self.target, DOCKED)


@final
@mypyc_attr(acyclic=True)
class Land(Stunt):
    """On an obstacle or a ship. A landing that goes badly wrong is a collision."""

    def __init__(self, site: Piece) -> None:
        self.site = site

    def check(self, battle: Battle, ship: Ship, column: i64, row: i64) -> None:
        _check_host(ship, self.site, column, row)
        if ship.speed > DOCKING:
            raise IllegalOrder("the ship must be at docking speed or slower")
        if self.site.size < ship.size:
            raise IllegalOrder(f"{self.site.name} is smaller than the ship, so it cannot be landed on")

    def perform(self, battle: Battle, ship: Ship) -> None:
        margin = battle.pilot_check(ship, "landing", hull_dc(self.site.size))
        if margin >= 0:
            _hold(battle, ship, self.site, LANDED)
        elif margin <= -BAD_FAILURE:
            collide(battle, ship, self.site)


def _succeeds(battle: Battle, ship: Ship, task: str, dc: i64) -> bool:
    margin = battle.pilot_check(ship, task, dc)
    if margin <= -BAD_FAILURE:
        check_control(battle, ship)
    return margin >= 0 and ship.fate == PRESENT


def _check_host(ship: Ship, host: Piece, column: i64, row: i64) -> None:
    if isinstance(host, Missile) or not host.is_on_the_grid() or not host.is_at(column, row):
        raise IllegalOrder("the two must be in the same square")
    carrier: Piece | None = host
    while isinstance(carrier, Ship):
        if carrier is ship:
            raise IllegalOrder(f"{host.name} is already moving with this ship")
        carrier = carrier.host


def _hold(battle: Battle, ship: Ship, host: Piece, hold: i64) -> None:
    if not are_together(ship, host):
        return
    take_hold(ship, host, hold)
    if hold != STRAFING:
        ship.speed = STATIONARY
        ship.stance = NORMAL
    if battle.log is not None:
        unseen = ship.is_off_sensors_of(host)
        battle.log.add("hold", ship=ship.name, target=host.name, hold=HOLD_NAMES[hold], off_sensors=unseen)
