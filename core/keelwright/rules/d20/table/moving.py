"""Moves and stunts: from the GM's answers to the engine's orders."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from keelwright.engine.fight.base import IllegalOrder
from keelwright.engine.table.questions import Answer
from keelwright.rules.d20.fight.actions import Move, check_power, too_far
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.grid import ABOUT, DEGREES, distance
from keelwright.rules.d20.fight.pieces import Piece, Ship
from keelwright.rules.d20.fight.routes import FORWARD, LOOP, REVERSE, SIDE_SLIP, SLIP, TURN, TURN_ABOUT, Route
from keelwright.rules.d20.fight.stunts import Distract, Dock, Land, QuickTurn, Strafe, Stunt
from keelwright.rules.d20.fight.tables import DOCKING
from keelwright.rules.d20.table import marks
from keelwright.rules.d20.table.pathfinding import cheapest

_HANDED = {"turn": TURN, "slip": SLIP, "side slip": SIDE_SLIP, "turn about": TURN_ABOUT}
_HANDS = {"left": -1, "right": 1}
MANEUVERS = {
    "forward": FORWARD,
    **{f"{name} {side}": hand * maneuver for name, maneuver in _HANDED.items() for side, hand in _HANDS.items()},
    "loop": LOOP,
    "reverse": REVERSE,
}
QUICK_TURNS = {
    f"quick turn {eighths * DEGREES}° {side}": hand * eighths
    for eighths in range(1, ABOUT + 1)
    for side, hand in _HANDS.items()
}
# Those that are tried in another piece's square.
STUNTS: dict[str, Callable[[Any], Stunt]] = {
    "strafe": Strafe,
    "dock": Dock,
    "land": Land,
    "distract": lambda piece: Distract(),
}


def move_to(ship: Ship, column: int, row: int, degrees: int | None, stunt: Stunt | None = None) -> Move:
    check_power(ship)
    x, y = column - ship.column, row - ship.row
    # Before the search, which a click on the far side of the map would make a long one.
    if distance(x, y) > ship.actions * ship.allowance():
        raise too_far(distance(x, y), ship.actions * ship.allowance())
    to_face = None if degrees is None else degrees // DEGREES
    return Move(Route(list(cheapest(x, y, ship.facing, to_face, ship.diagonals & 1, ship.speed == DOCKING))), stunt)


def stunt_at(battle: Battle, ship: Ship, answer: Answer) -> Move:
    mark: Piece = marks.piece_for(battle, answer["target"])
    return move_to(ship, mark.column, mark.row, answer["facing"], STUNTS[answer["order"]](mark))


def quick_turn(answer: Answer) -> Move:
    onward = Route([FORWARD] * answer["after"])
    return Move(Route([FORWARD] * answer["before"]), QuickTurn(answer["degrees"] // DEGREES, onward))


def by_maneuvers(rows: list[dict[str, Any]]) -> Move:
    names = [row["maneuver"] for row in rows for _ in range(row["times"])]
    quick = [place for place, name in enumerate(names) if name in QUICK_TURNS]
    if len(quick) > 1:
        raise IllegalOrder("a move has only one stunt, so only one quick turn")
    if not quick:
        return Move(_route(names))
    (at,) = quick
    return Move(_route(names[:at]), QuickTurn(QUICK_TURNS[names[at]], _route(names[at + 1 :])))


def as_rows(move: Move) -> list[dict[str, Any]]:
    """The inverse of `by_maneuvers`. Any other stunt is left off."""
    name_of = {maneuver: name for name, maneuver in MANEUVERS.items()}
    names = [name_of[each] for each in move.route.maneuvers]
    if isinstance(stunt := move.stunt, QuickTurn):
        names += [name for name, eighths in QUICK_TURNS.items() if eighths == stunt.eighths]
        names += [name_of[each] for each in stunt.onward.maneuvers]
    return [{"maneuver": name, "times": len(list(run))} for name, run in groupby(names)]


def _route(names: list[str]) -> Route:
    return Route([MANEUVERS[name] for name in names])
