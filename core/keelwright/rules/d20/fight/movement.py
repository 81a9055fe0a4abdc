"""Moving a ship on the board."""

from mypy_extensions import i64

from keelwright.engine.fight.base import IllegalOrder
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import cast_off
from keelwright.rules.d20.fight.grid import DEGREES, STEP_X, STEP_Y, along_line
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.routes import Route
from keelwright.rules.d20.fight.tables import DOCKING, LEAST_SQUARES


def check_route(ship: Ship, route: Route) -> None:
    if route.fault is not None:
        raise IllegalOrder(route.fault)
    if route.reverses and ship.speed != DOCKING:
        raise IllegalOrder("a ship reverses only at docking speed")


def fly(battle: Battle, ship: Ship, route: Route) -> None:
    if route.is_empty:
        return
    course = route.course(ship.facing)
    cost = course.cost(ship.diagonals)
    x, y = route.offset(ship.facing)
    battle.board.shift(ship, x, y)
    ship.facing = route.facing_after(ship.facing)
    ship.moved += cost
    ship.diagonals += course.diagonals
    if battle.log is not None:
        battle.log.add(
            "move",
            ship=ship.name,
            maneuvers=route.maneuvers.copy(),
            squares=cost,
            double=cost > ship.allowance(),
            at=[ship.column, ship.row],
            facing=ship.facing * DEGREES,
        )


def fly_straight(battle: Battle, ship: Ship, toward_x: i64, toward_y: i64, squares: i64) -> None:
    """Along any line, without turning."""
    x, y = along_line(toward_x, toward_y, squares)
    battle.board.shift(ship, x, y)
    ship.moved += squares


def coasting(ship: Ship, speed: i64) -> i64:
    """How many squares straight ahead make up its least movement. A dear diagonal never takes it past its most."""
    owed: i64 = LEAST_SQUARES[speed] - ship.moved
    if owed <= 0 or ship.facing & 1 == 0:
        return max(0, owed)
    odd = ship.diagonals & 1
    steps = (2 * owed + 1 - odd) // 3
    is_short = steps + ((steps + odd) >> 1) < owed
    return steps + 1 if is_short and ship.blueprint.squares[speed] > LEAST_SQUARES[speed] else steps


def coast(battle: Battle, ship: Ship) -> None:
    """A ship that has moved less than its speed category's minimum carries on straight ahead."""
    steps = coasting(ship, ship.speed)
    if steps > 0:
        cast_off(ship)
        battle.board.shift(ship, steps * STEP_X[ship.facing], steps * STEP_Y[ship.facing])
        if battle.log is not None:
            battle.log.add("coast", ship=ship.name, squares=steps, at=[ship.column, ship.row])
