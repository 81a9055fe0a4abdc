"""Simple maneuvers, which need no check, and the routes that are made of them."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.rules.d20.fight.grid import ABOUT, FACINGS, STEP_X, STEP_Y, rotated

MANEUVER_NAMES: Final = ("forward", "reverse", "loop", "turn", "slip", "side slip", "turn about")
FORWARD: Final = 0
REVERSE: Final = 1
LOOP: Final = 2
# These four go to the right, and their negatives to the left.
TURN: Final = 3
SLIP: Final = 4
SIDE_SLIP: Final = 5
TURN_ABOUT: Final = 6

TURN_COST: Final = 1
SLIP_COST: Final = 3
SIDE_SLIP_COST: Final = 5
TURN_ABOUT_COST: Final = 8
LOOP_COST: Final = 16


@final
@mypyc_attr(acyclic=True)
class Course:
    """Where some maneuvers take a ship that starts at the origin with a given facing."""

    def __init__(self, maneuvers: list[int], facing: i64) -> None:
        self.x: i64 = 0
        self.y: i64 = 0
        self.facing = facing
        self.squares: i64 = 0
        self.diagonals: i64 = 0
        # Each square that it enters.
        self.track: list[tuple[int, int]] = []
        for maneuver in maneuvers:
            self._fly(abs(maneuver), 1 if maneuver > 0 else -1)

    def cost(self, diagonals_before: i64) -> i64:
        """Every second diagonal of a turn costs a square more."""
        return self.squares + ((self.diagonals + (diagonals_before & 1)) >> 1)

    def _fly(self, maneuver: i64, hand: i64) -> None:
        if maneuver <= REVERSE:
            self._step(0 if maneuver == FORWARD else ABOUT)
            self.squares += 1
            self.diagonals += self.facing & 1
        elif maneuver == LOOP:
            self._step(ABOUT)
            self.squares += LOOP_COST
        elif maneuver == TURN:
            self.facing += hand
            self.squares += TURN_COST
        elif maneuver == SLIP:
            self._step(hand)
            self.squares += SLIP_COST
        elif maneuver == SIDE_SLIP:
            self._step(hand)
            self._step(2 * hand)
            self.squares += SIDE_SLIP_COST
        else:
            for _eighth in range(ABOUT):
                self._step(0)
                self.facing += hand
            self.squares += TURN_ABOUT_COST

    def _step(self, off_the_bow: i64) -> None:
        direction = (self.facing + off_the_bow) & (FACINGS - 1)
        self.x += STEP_X[direction]
        self.y += STEP_Y[direction]
        self.track.append((self.x, self.y))


@final
@mypyc_attr(acyclic=True)
class Route:
    """Maneuvers in the order flown. It is worked out once, and can then be flown by any ship from any facing."""

    def __init__(self, maneuvers: list[int]) -> None:
        self.maneuvers = maneuvers
        self.fault = _fault(maneuvers)
        self.reverses = REVERSE in maneuvers
        self.is_empty = not maneuvers
        self.square_on = Course(maneuvers, 0)
        self.slantwise = Course(maneuvers, 1)
        self.turn = self.square_on.facing

    def course(self, facing: i64) -> Course:
        return self.slantwise if facing & 1 != 0 else self.square_on

    def offset(self, facing: i64) -> tuple[i64, i64]:
        course = self.course(facing)
        return rotated(course.x, course.y, facing >> 1)

    def facing_after(self, facing: i64) -> i64:
        return (facing + self.turn) & (FACINGS - 1)


def _fault(maneuvers: list[int]) -> str | None:
    may_turn = False
    for maneuver in maneuvers:
        if not (FORWARD <= maneuver <= LOOP or TURN <= abs(maneuver) <= TURN_ABOUT):
            return "no such maneuver"
        if abs(maneuver) == TURN and not may_turn:
            return "a ship must move forward before each turn"
        may_turn = maneuver == FORWARD or SLIP <= abs(maneuver) <= SIDE_SLIP
    return None


STAY: Final = Route([])
