"""Which ships and obstacles are in which square."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT
from keelwright.rules.d20.fight.grid import FACINGS, STEP_X, STEP_Y, magnitude, share
from keelwright.rules.d20.fight.pieces import COVERT, FREE, Piece, Ship
from keelwright.rules.d20.fight.tables import COVER

# Rows are this far apart in the table, so that the squares of a melee seldom share a slot.
_ROW_STRIDE: Final = 43
_SLOTS_A_PIECE: Final = 4
_FROM_ASTERN: Final = [4, 3, 5, 2, 6, 1, 7, 0]


@final
class Board:
    """The grid has no edge, so squares share the slots of a table. Looking in one costs the same in any fleet."""

    def __init__(self, pieces: i64) -> None:
        slots: i64 = 1
        while slots < pieces * _SLOTS_A_PIECE:
            slots *= 2
        self.mask = slots - 1
        empty: list[Piece | None] = [None]
        self.slots = empty * slots
        # Pieces big enough to give cover.
        self.screens: i64 = 0

    def add(self, piece: Piece) -> None:
        self.screens += _screens(piece)
        self._link(piece)

    def remove(self, piece: Piece) -> None:
        self.screens -= _screens(piece)
        self._unlink(piece)
        if piece.riders > 0:
            for rider in self._riders(piece):
                cast_off(rider)

    def shift(self, piece: Piece, x: i64, y: i64) -> None:
        """Ships that are strafing it, docked or landed go with it. One that the GM took out in mid-move stays out."""
        if not piece.is_on_the_grid():
            return
        if piece.riders > 0:
            for rider in self._riders(piece):
                self.shift(rider, x, y)
        self._unlink(piece)
        piece.put(piece.column + x, piece.row + y)
        self._link(piece)

    def pieces_at(self, column: i64, row: i64) -> list[Piece]:
        found: list[Piece] = []
        piece = self.slots[self._slot(column, row)]
        while piece is not None:
            if piece.is_at(column, row):
                found.append(piece)
            piece = piece.next_on_board
        return found

    def is_taken(self, column: i64, row: i64) -> bool:
        piece = self.slots[self._slot(column, row)]
        while piece is not None and not piece.is_at(column, row):
            piece = piece.next_on_board
        return piece is not None

    def make_room_for(self, piece: Piece) -> None:
        """One that is not on the board yet moves, if it must, to the nearest free square in the eight directions."""
        column, row = piece.column, piece.row
        tried: i64 = 0
        while self.is_taken(column, row):
            # Astern first, so that it comes no nearer to what it faces.
            direction = (piece.facing + _FROM_ASTERN[tried % FACINGS]) & (FACINGS - 1)
            squares = 1 + tried // FACINGS
            column, row = piece.column + squares * STEP_X[direction], piece.row + squares * STEP_Y[direction]
            tried += 1
        piece.put(column, row)

    def cover_between(self, one: Piece, other: Piece) -> i64:
        """The bonus from the largest thing on the line between two squares. Where it splits two, both count."""
        if self.screens == _screens(one) + _screens(other):
            return 0
        x, y = other.column - one.column, other.row - one.row
        steps = max(magnitude(x), magnitude(y))
        best: i64 = 0
        for step in range(i64(1), steps):
            near_x, near_y = share(x, step, steps), share(y, step, steps)
            far_x, far_y = x - share(x, steps - step, steps), y - share(y, steps - step, steps)
            best = max(best, self._cover_at(one.column + near_x, one.row + near_y))
            if near_x != far_x or near_y != far_y:
                best = max(best, self._cover_at(one.column + far_x, one.row + far_y))
        return best

    def has_ally_beside(self, ship: Ship, target: Piece) -> bool:
        """Whether another ship of this one's side is within point blank range of the target."""
        for row in range(target.row - 1, target.row + 2):
            for column in range(target.column - 1, target.column + 2):
                piece = self.slots[self._slot(column, row)]
                while piece is not None:
                    is_ally = piece.side == ship.side and piece is not ship and piece.fate == PRESENT
                    if is_ally and piece.is_at(column, row):
                        return True
                    piece = piece.next_on_board
        return False

    def _cover_at(self, column: i64, row: i64) -> i64:
        best: i64 = 0
        piece = self.slots[self._slot(column, row)]
        while piece is not None:
            if piece.is_at(column, row):
                best = max(best, i64(COVER[piece.size]))
            piece = piece.next_on_board
        return best

    def _riders(self, host: Piece) -> list[Ship]:
        return [each for each in self.pieces_at(host.column, host.row) if isinstance(each, Ship) and each.host is host]

    def _slot(self, column: i64, row: i64) -> i64:
        return (column + row * _ROW_STRIDE) & self.mask

    def _link(self, piece: Piece) -> None:
        slot = self._slot(piece.column, piece.row)
        piece.next_on_board = self.slots[slot]
        self.slots[slot] = piece

    def _unlink(self, piece: Piece) -> None:
        slot = self._slot(piece.column, piece.row)
        before = self.slots[slot]
        if before is piece:
            self.slots[slot] = piece.next_on_board
        else:
            while before is not None and before.next_on_board is not piece:
                before = before.next_on_board
            assert before is not None
            before.next_on_board = piece.next_on_board
        piece.next_on_board = None


def _screens(piece: Piece) -> i64:
    return 1 if COVER[piece.size] > 0 else 0


def take_hold(ship: Ship, host: Piece, hold: i64) -> None:
    cast_off(ship)
    ship.host = host
    ship.hold = hold
    host.riders += 1


def cast_off(ship: Ship) -> None:
    if ship.host is not None:
        ship.host.riders -= 1
        ship.host = None
        ship.hold = FREE


def are_together(ship: Ship, other: Piece) -> bool:
    """The GM may have moved either, or taken it out, while the dice were rolling."""
    return ship.fate == PRESENT and other.is_on_the_grid() and other.is_at(ship.column, ship.row)


def is_in_sight(ship: Ship) -> bool:
    return ship.fate == PRESENT and ship.hold != COVERT
