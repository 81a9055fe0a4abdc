"""The cheapest string of simple maneuvers to a square."""

from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import heappop, heappush

from keelwright.rules.d20.fight.grid import FACINGS, rotated
from keelwright.rules.d20.fight.routes import FORWARD, REVERSE, SIDE_SLIP, SLIP, TURN, Course

# What is left to go, the facing, whether the turn's diagonals are odd, and whether it may turn next.
_Spot = tuple[int, int, int, int, bool]
_STEPS = (FORWARD, TURN, -TURN, SLIP, -SLIP, SIDE_SLIP, -SIDE_SLIP)


@lru_cache(maxsize=512)
def cheapest(x: int, y: int, facing: int, to_face: int | None, is_odd: int, may_reverse: bool) -> tuple[int, ...]:
    """To an offset, by A*. There is always a way, though it may be a wide circle. Of equals, the fewest turns."""
    start: _Spot = (x, y, facing, is_odd, False)
    waiting: list[tuple[int, int, int, _Spot, tuple[int, ...]]] = [(0, 0, 0, start, ())]
    seen = set()
    while True:
        _, bends, negative_cost, spot, maneuvers = heappop(waiting)
        if spot[0] == spot[1] == 0 and to_face in (None, spot[2]):
            return maneuvers
        if spot in seen:
            continue
        seen.add(spot)
        for maneuver, cost, after in _onward(spot, may_reverse):
            if after not in seen:
                so_far = cost - negative_cost
                at_least = so_far + _least_to_go(after, to_face)
                heappush(waiting, (at_least, bends + (maneuver != FORWARD), -so_far, after, (*maneuvers, maneuver)))


def _least_to_go(spot: _Spot, to_face: int | None) -> int:
    x, y, facing, is_odd, _ = spot
    turns = 0 if to_face is None else min((facing - to_face) % FACINGS, (to_face - facing) % FACINGS)
    return turns + max(abs(x), abs(y)) + (min(abs(x), abs(y)) + is_odd) // 2


def _onward(spot: _Spot, may_reverse: bool) -> Iterator[tuple[int, int, _Spot]]:
    x, y, facing, is_odd, may_turn = spot
    for maneuver in (*_STEPS, REVERSE) if may_reverse else _STEPS:
        is_a_turn = abs(maneuver) == TURN
        if may_turn or not is_a_turn:
            cost, step_x, step_y, after, now_odd = _step(maneuver, facing, is_odd)
            yield maneuver, cost, (x - step_x, y - step_y, after, now_odd, not is_a_turn and maneuver != REVERSE)


@cache
def _step(maneuver: int, facing: int, is_odd: int) -> tuple[int, int, int, int, int]:
    course = Course([maneuver], facing & 1)
    x, y = rotated(course.x, course.y, facing >> 1)
    after = (course.facing + (facing & ~1)) % FACINGS
    return course.cost(is_odd), x, y, after, (is_odd + course.diagonals) & 1
