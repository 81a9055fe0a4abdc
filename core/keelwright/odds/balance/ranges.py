"""Levers on how far apart the sides start."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from keelwright.engine.model.encounter import Encounter
from keelwright.engine.model.position import Position
from keelwright.engine.staging.deployment import Berth, Point, place_of
from keelwright.errors import BadInput
from keelwright.odds.balance.forces import Force, amended, replaced
from keelwright.odds.balance.lever import Kind, Lever, Step, roundness
from keelwright.rules import rule_set
from keelwright.words import figure

# Figures that a GM would pick, at any power of ten.
_ROUND = (10, 12, 14, 15, 16, 18, 20, 22, 25, 28, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90)
_RANGES = (*range(2, 10), *(each * 10**power for power in range(8) for each in _ROUND))
_MOST_TIMES = 4
_LEAST_CHANGE = 0.05
# The size of twice the range is this times the size of twice the hull.
_WEIGHT = 0.6
# A side that is to escape must start within this share of its distance, or there is no chase.
_HEAD_START = 0.8


def starting_range(first: Force, second: Force) -> Iterator[Lever]:
    """Moves the first camp, unless that would change its run to a place."""
    encounter = first.encounter
    rules = rule_set(encounter.rules)
    free = [camp for camp in (first, second) if all(encounter.sides[side].goal.kind != "reach" for side in camp.sides)]
    if not free:
        return
    movers, berths = free[0], rules.berths(encounter)
    moving = set(movers.sides)
    anchor = _centre([berth for berth in berths if berth.party not in moving])
    centres = {
        side: _centre(list(ships)) for side, ships in groupby(berths, lambda berth: berth.party) if side in moving
    }
    now = min(math.dist(anchor, centre) for centre in centres.values())
    if now < 1:
        return

    def make(distance: int) -> Encounter:
        shifts = {}
        for side, (x, y) in centres.items():
            share = (distance - now) / math.dist(anchor, (x, y))
            shifts[side] = ((x - anchor[0]) * share, (y - anchor[1]) * share)
        return _moved(encounter, berths, shifts, decimals=0 if rules.has_grid or distance >= _ROUND[0] else 1)

    def step(distance: int) -> Step:
        how = f"{figure(distance)} {rules.distance_unit}, not {figure(round(now))}"
        change = f"A {'longer' if distance > now else 'shorter'} starting range ({how}), by moving {movers.name}"
        return Step(_WEIGHT * abs(math.log(distance / now)), change, partial(make, distance), roundness(distance))

    escapes = [side.goal.distance * _HEAD_START for side in encounter.sides if side.goal.kind == "escape"]
    farthest = min([now * _MOST_TIMES, *escapes])
    ranges = [each for each in _RANGES if abs(each / now - 1) >= _LEAST_CHANGE and each != round(now)]
    yield Lever(Kind.RANGE, [step(each) for each in ranges if now < each <= farthest])
    yield Lever(Kind.RANGE, [step(each) for each in reversed(ranges) if now / _MOST_TIMES <= each < now])


def _moved(encounter: Encounter, berths: Sequence[Berth[Any]], shifts: dict[int, Point], decimals: int) -> Encounter:
    """Ships that had no place are given the one they stood in, or they would follow those that move."""
    slots = [(side, number) for side, each in enumerate(encounter.sides) for number in range(len(each.ships))]
    changes = {}
    for group, ships in groupby(berths, lambda berth: berth.group):
        formation = list(ships)
        placement, side = formation[0].placement, formation[0].party
        if placement.at is None:
            x, y = (round(each, decimals) for each in place_of(formation))
            placement = amended(placement, at=Position(x, y), facing=round(formation[0].facing))
        east, north = (round(each, decimals) for each in shifts.get(side, (0, 0)))
        # As a list, so that it is checked against the edge of the map.
        place = [round(placement.at.x + east, 6), round(placement.at.y + north, 6)]
        changes[slots[group]] = [amended(placement, at=place)]
    moved = replaced(encounter, changes)
    _keep_clear(moved, shifts)
    return moved


def _keep_clear(encounter: Encounter, sides: Iterable[int]) -> None:
    rules, moved = rule_set(encounter.rules), set(sides)
    landmarks = rules.landmarks(encounter)
    for berth in rules.berths(encounter) if landmarks else ():
        for each in landmarks if berth.party in moved else ():
            if abs(berth.x - each.x) <= each.radius and abs(berth.y - each.y) <= each.radius:
                raise BadInput.at(each.path, f"is where {berth.name} would start.")


def _centre(berths: Sequence[Berth[Any]]) -> Point:
    """Of the first to arrive."""
    first = min(berth.placement.arrives for berth in berths)
    present = [berth for berth in berths if berth.placement.arrives == first]
    return sum(berth.x for berth in present) / len(present), sum(berth.y for berth in present) / len(present)
