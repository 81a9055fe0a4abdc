"""The cheapest string of simple maneuvers to a square."""

from collections.abc import Iterator
from functools import cache, lru_cache
from heapq import heappop, heappush

from keelwright.rules.d20.fight.grid import FACINGS, STEP_X, STEP_Y, rotated
from keelwright.rules.d20.fight.routes import FORWARD, REVERSE, SIDE_SLIP, SLIP, TURN, Course

# What is left to go, the facing, whether the turn's diagonals are odd, and whether it may turn next.
_Spot = tuple[int, int, int, int, bool]
_MEASURES = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_NEAR = 16
_STEPS = (FORWARD, TURN, -TURN, SLIP, -SLIP, SIDE_SLIP, -SIDE_SLIP)


@lru_cache(maxsize=512)
def cheapest(x: int, y: int, facing: int, to_face: int | None, is_odd: int, may_reverse: bool) -> tuple[int, ...]:
    """To an offset, by A*. There is always a way, though it may be a wide circle."""
    start: _Spot = (x, y, facing, is_odd, False)
    waiting: list[tuple[int, int, int, int, _Spot, tuple[int, ...]]] = [(0, 0, 0, 0, start, ())]
    # Equally cheap routes to a far square are too many to compare for the fewest bends, so it follows one through.
    hurry = max(abs(x), abs(y)) > _NEAR
    best = {start: 0}
    while True:
        _, _, bends, negative_cost, spot, maneuvers = heappop(waiting)
        if spot[0] == spot[1] == 0 and to_face in (None, spot[2]):
            return maneuvers
        if -negative_cost > best[spot]:
            continue
        for maneuver, cost, after in _onward(spot, may_reverse):
            so_far = cost - negative_cost
            if after not in best or so_far < best[after]:
                best[after] = so_far
                # The estimate knows nothing of reversing, but no move at docking speed is long.
                at_least = so_far + (0 if may_reverse else _least_to_go(after, to_face))
                rank = at_least, -so_far * hurry, bends + (maneuver != FORWARD), -so_far
                heappush(waiting, (*rank, after, (*maneuvers, maneuver)))


def _least_to_go(spot: _Spot, to_face: int | None) -> int:
    """Never too much. Counting what it takes to come round keeps the search for a far square astern short.

    In half squares, the distance is the greatest of eight measures, each between two neighbouring facings. On any
    other facing a ship wastes at least as much as it gains, so it either comes round or pays double.
    """
    x, y, facing, is_odd, may_turn = spot
    least = 0
    for first, (across, along) in enumerate(_MEASURES):
        if (gain := across * x + along * y) > 0:
            least = max(least, gain + min(gain, _detour(first, facing, may_turn, to_face)))
    return (least + is_odd) // 2


@cache
def _detour(first: int, facing: int, may_turn: bool, to_face: int | None) -> int:
    """The half squares wasted in turning to one of a measure's two facings, and from one to the last facing."""
    across, along = _MEASURES[first]

    def wasted(start: int, end: int, may_turn: bool) -> int:
        ways = (
            [(start + hand * turns) % FACINGS for turns in range((end - start) * hand % FACINGS)] for hand in (1, -1)
        )
        return min(
            2 * len(way) + sum(2 + each % 2 - across * STEP_X[each] - along * STEP_Y[each] for each in way[may_turn:])
            for way in ways
        )

    good = (first, (first + 1) % FACINGS)
    leaving = 0 if to_face is None else min(wasted(each, to_face, True) for each in good)
    return min(wasted(facing, each, may_turn) for each in good) + leaving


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
