"""The moves that a helmsman chooses among."""

from collections.abc import Iterator
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.rules.d20.fight.actions import Move
from keelwright.rules.d20.fight.grid import ABOUT, FACINGS, magnitude, rotated
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.routes import FORWARD, LOOP, REVERSE, SIDE_SLIP, SLIP, STAY, TURN, TURN_ABOUT, Route
from keelwright.rules.d20.fight.stunts import QuickTurn
from keelwright.rules.d20.fight.tables import DOCKING, LEAST_SQUARES, RAMMING

# No captain plans a longer move than this, which keeps the choice small.
LONGEST_MOVE: Final = 40
# Past this many squares, only every third length of a straight is considered.
_FINE_STRAIGHTS: Final = 9


@final
@mypyc_attr(acyclic=True)
class Leg:
    """A move, and where it takes a ship that starts at the origin facing 0 or 45°."""

    def __init__(self, move: Move, facing: i64) -> None:
        self.move = move
        self.cost = move.cost(facing, 0)
        self.x, self.y = move.route.offset(facing)
        self.facing = move.route.facing_after(facing)
        self.quick_eighths: i64 = 0
        stunt = move.stunt
        if isinstance(stunt, QuickTurn):
            self.quick_eighths = magnitude(stunt.eighths)
            turned = (self.facing + stunt.eighths) & (FACINGS - 1)
            x, y = stunt.onward.offset(turned)
            self.x += x
            self.y += y
            self.facing = turned

    def end(self, ship: Ship) -> tuple[i64, i64]:
        x, y = rotated(self.x, self.y, ship.facing >> 1)
        return ship.column + x, ship.row + y

    def facing_after(self, ship: Ship) -> i64:
        return (self.facing + (ship.facing & ~1)) & (FACINGS - 1)


_LEGS: Final[dict[int, list[Leg]]] = {}
_SIMPLE_LEGS: Final[dict[int, list[Leg]]] = {}


def legs(squares: i64, speed: i64, facing: i64) -> list[Leg]:
    """Those that can be flown at a speed and cost no more than so many squares, the plainest first."""
    key = _key(squares, speed, facing)
    if key not in _LEGS:
        # On a diagonal, a ship with no speed to spare cannot always fly exactly its minimum.
        least = min(i64(LEAST_SQUARES[speed]), squares - facing)
        every = [Leg(move, facing) for move in _moves(squares) if speed == DOCKING or not move.route.reverses]
        _LEGS[key] = [leg for leg in every if least <= leg.cost <= squares]
    return _LEGS[key]


def simple_legs(squares: i64, speed: i64, facing: i64) -> list[Leg]:
    """Those that need no check, the longest first: a ship in a hurry then soon finds one that few others beat."""
    key = _key(squares, speed, facing)
    if key not in _SIMPLE_LEGS:
        simple = [leg for leg in legs(squares, speed, facing) if leg.quick_eighths == 0]
        _SIMPLE_LEGS[key] = sorted(simple, key=lambda leg: -leg.cost)
    return _SIMPLE_LEGS[key]


def _key(squares: i64, speed: i64, facing: i64) -> i64:
    return 2 * (squares * (RAMMING + 1) + speed) + facing


def _moves(squares: int) -> Iterator[Move]:
    straights = [[FORWARD] * n for n in range(squares + 1) if n <= _FINE_STRAIGHTS or (squares - n) % 3 == 0]
    for straight in straights:
        yield Move(Route(straight))
    yield Move(Route([REVERSE]))
    yield Move(Route([LOOP]))
    for hand in (1, -1):
        turns = [[FORWARD, hand * TURN] * eighths for eighths in range(1, ABOUT)]
        for bend in [*turns, [hand * TURN_ABOUT], [hand * SLIP], [hand * SIDE_SLIP]]:
            for straight in straights:
                yield Move(Route(straight + bend))
                if straight:
                    yield Move(Route(bend + straight))
                    if bend in turns and len(straight) < _FINE_STRAIGHTS:
                        yield Move(Route([FORWARD, *bend, *straight]))
        for eighths in range(1, ABOUT + 1):
            for straight in straights:
                yield Move(STAY, QuickTurn(hand * eighths, Route(straight)))
                if straight:
                    yield Move(Route(straight), QuickTurn(hand * eighths))
