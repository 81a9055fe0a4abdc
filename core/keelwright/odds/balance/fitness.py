"""Levers on how well and how long ships fight: crew, hull and the break-off point."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import get_args

from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Crew, Encounter, crew_steps
from keelwright.fields import revise
from keelwright.odds.balance.forces import Force
from keelwright.odds.balance.lever import Kind, Lever, Step, roundness

_CREWS = get_args(Crew)
_CREW_STEP = 0.25
_STEPS_IN_WORDS = ("one step", "two steps", "three steps", "four steps")

_HULLS = (*range(10, 150), *range(150, 300, 5), *range(300, 500, 10), *range(500, 1_001, 25))
_DESIGNS_COMPARED = 4

_BREAK_OFFS = range(0, 91, 5)
# The size of that change, where the point that it replaces is not known.
_NEVER_FLEEING = 0.25


def crew(force: Force, is_better: bool) -> Lever:
    now = [_CREWS.index(placement.crew) for placement in force.placements.values()]
    most = len(_CREWS) - 1 - min(now) if is_better else max(now)
    steps = []
    for count in range(1, most + 1):
        crews = [_CREWS[max(0, min(len(_CREWS) - 1, each + (count if is_better else -count)))] for each in now]
        how = f"{crews[0]}, not {_CREWS[now[0]]}" if len(set(now)) == 1 else f"by {_STEPS_IN_WORDS[count - 1]}"
        way = "better" if is_better else "worse"
        whom = f"A {way} crew" if force.size == 1 else f"{way.title()} crews"
        change = f"{whom} for {force.name} ({how})"
        steps.append(Step(count * _CREW_STEP, change, partial(force.with_each, "crew", crews)))
    return Lever(Kind.CREW, steps)


def hull(force: Force, is_more: bool) -> Lever:
    """Ships whose hulls were changed by different amounts are scaled alike."""
    placements = list(force.placements.values())
    is_even = len({placement.hull for placement in placements}) == 1
    now = placements[0].hull if is_even else 100
    samples = list({(each.ship.name, each.hull): each for each in placements}.values())[:_DESIGNS_COMPARED]

    def scaled(hull: int, percent: int) -> int:
        return max(_HULLS[0], min(_HULLS[-1], round(hull * percent / now)))

    def designs(percent: int) -> list[Design]:
        return [each.ship.refitted(crew_steps(each.crew), scaled(each.hull, percent)) for each in samples]

    def make(percent: int) -> Encounter:
        return force.with_each("hull", [scaled(placement.hull, percent) for placement in placements])

    percents = [each for each in _HULLS if each > now] if is_more else [each for each in _HULLS[::-1] if each < now]
    # Where a game counts hull in large units, many percentages give the same ship. The roundest stands for them.
    _, *distinct = (max(alike, key=roundness) for _, alike in groupby([now, *percents], designs))
    steps = []
    for percent in distinct:
        how = f"{percent}%, not {now}%" if is_even else f"{percent}% of what each has now"
        change = f"{'More' if is_more else 'Less'} hull for {force.name} ({how})"
        steps.append(Step(abs(math.log(percent / now)), change, partial(make, percent), roundness(percent)))
    return Lever(Kind.HULL, steps, is_steady=True)


def break_off(camp: Force, is_earlier: bool) -> Iterator[Lever]:
    """One point for the whole camp, in place of any that its ships had."""
    encounter = camp.encounter
    points = {encounter.sides[side].break_off_of(placement) for (side, _), placement in camp.placements.items()}

    def make(point: int) -> Encounter:
        sides = list(camp.with_each("break_off", [None] * len(camp.placements)).sides)
        for side in camp.sides:
            sides[side] = revise(sides[side], ("break_off",), point)
        return revise(encounter, ("sides",), tuple(sides))

    def step(point: int, size: float) -> Step:
        was = f", not {now}%" if points == {now} and now else ""
        change = f"A break-off at {point}% hull for {camp.name}{was}" if point else f"No break-off for {camp.name}"
        return Step(size, change, partial(make, point), roundness(point))

    known = [point or 0 for point in points]
    now = max(known) if is_earlier else min(known)
    ladder = [each for each in _BREAK_OFFS if each > now] if is_earlier else [e for e in _BREAK_OFFS[::-1] if e < now]
    if ladder:
        yield Lever(Kind.BREAK_OFF, [step(point, abs(point - now) / 100) for point in ladder])
    elif not is_earlier and points != {0}:
        # Where tactics set the point, only "never" is sure to be later.
        yield Lever(Kind.BREAK_OFF, [step(0, _NEVER_FLEEING)])
