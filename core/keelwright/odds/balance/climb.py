"""Finding the step of one lever that meets the target, from noisy odds that need not rise steadily."""

import math
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from keelwright.engine.model.encounter import Encounter
from keelwright.odds.balance.lever import Lever, Step
from keelwright.odds.balance.trials import Target, pooled
from keelwright.odds.result import Odds

# A step is ruled out when it misses by this much and this many standard errors.
_NEAR, _ERRORS = 0.025, 1.5
# It takes this many before a lever is given up for stepping over the target.
_ERRORS_TO_BE_SURE = 2.5
# Fights this near to the target tell where it lies, even on a step that is ruled out.
_TELLING = 0.08
# Steps whose log-odds are this near stand in for each other.
_ALIKE = 0.4
# Log-odds gained for a change of size 1 in a steady lever, until fights show otherwise, and how far off that may be.
_USUAL_SLOPE, _SLOPE_DOUBT = 4.0, 4.0
# Each step out into the unknown is this many times the last.
_STRIDE = 2.2
# How much of a miss a rounder figure is worth.
_ROUNDER = 0.008
# Log-odds have no end, so a target of never or always is aimed at from this far inside.
_EDGE = 0.015


@dataclass
class Rung:
    step: Step
    odds: Odds | None = None
    is_ruled_out: bool = False
    is_final: bool = False

    @property
    def fights(self) -> int:
        return self.odds.fights if self.odds else 0

    @property
    def is_hopeful(self) -> bool:
        return self.odds is not None and not self.is_ruled_out


@dataclass(frozen=True)
class Aim:
    rung: Rung
    # The fights already played near it.
    evidence: int


class Climb:
    """A lever, and what is known of its steps. `after` is a step of another lever that has been taken first."""

    def __init__(self, lever: Lever, start: Odds, target: Target, after: Step | None = None) -> None:
        self.lever = lever
        self.start = start
        self.after = after
        self.probes = 0
        self.effort = 0
        self._target = target
        self._share = max(_EDGE, min(1 - _EDGE, target.share))
        self._rungs = [Rung(Step(0, "", lambda: start.encounter), start, True, True), *map(Rung, lever.steps)]
        self._first_stride = max(0.15, min(0.5, 0.12 * abs(self._height(start))))
        self.aim = self._next_aim()

    def record(self, rung: Rung, odds: Odds, is_final: bool) -> None:
        self.probes += 1
        # A near miss on a steady lever shows just where to try next, so little of it was wasted.
        self.effort += odds.fights // 4 if is_final and self.lever.is_steady else odds.fights
        rung.odds = pooled(rung.odds, odds)
        rung.is_final = is_final
        rung.is_ruled_out = is_final or self._target.is_missed(rung.odds, _NEAR, _ERRORS)
        self.aim = self._next_aim()

    def encounter_at(self, rung: Rung) -> Encounter:
        return rung.odds.encounter if rung.odds else rung.step.make()

    def strike_out(self, rung: Rung) -> None:
        self._rungs = [each for each in self._rungs if each is not rung]
        self.aim = self._next_aim()

    def finish(self) -> None:
        self.aim = None

    def size(self, step: Step) -> float:
        return self.lever.bother + step.size

    def neighbours(self) -> list[tuple[Step, Odds]]:
        """The tried steps nearest to the target on either side. Of equals, those nearest to where it is crossed."""
        short: list[tuple[Step, Odds]] = []
        past: list[tuple[Step, Odds]] = []
        for rung in self._rungs[1:]:
            if rung.odds:
                (short if self._is_over(rung) == self._is_over(self._rungs[0]) else past).append((rung.step, rung.odds))
        return [min(steps, key=lambda each: abs(self._target.miss(each[1]))) for steps in (short[::-1], past) if steps]

    def _next_aim(self) -> Aim | None:
        """Steps that are ruled out cut the ladder into stretches. The first that may hold the target is searched."""
        rungs = self._rungs
        cuts = [number for number, rung in enumerate(rungs) if rung.is_ruled_out]
        for low, high in pairwise([*cuts, len(rungs)]):
            inside, stretch = rungs[low + 1 : high], rungs[low : high + 1]
            hopeful = [rung for rung in inside if rung.is_hopeful]
            is_open = high == len(rungs)
            is_crossed = not is_open and self._is_over(rungs[low]) != self._is_over(rungs[high])
            if not inside:
                if is_crossed and (doubtful := [rung for rung in stretch if self._is_in_doubt(rung)]):
                    return Aim(doubtful[0], doubtful[0].fights)
            elif is_open and not hopeful:
                if self._is_over(rungs[low]) == self._is_over(rungs[0]):
                    return Aim(self._within_a_stride(rungs[low], inside)[-1], 0)
            elif is_open:
                return self._fitted(stretch, self._within_a_stride(hopeful[-1], inside))
            elif is_crossed:
                return self._fitted(stretch, inside)
            elif hopeful and not self.lever.is_steady:
                # A bump, or luck. Only more fights on it can tell which.
                return Aim(hopeful[0], hopeful[0].fights)
        return None

    def _within_a_stride(self, last: Rung, rungs: list[Rung]) -> list[Rung]:
        """At least one more than `last`, and ending on a round figure if there is one near."""
        beyond = [rung for rung in rungs if rung.step.size > last.step.size]
        if not beyond:
            return rungs
        reach = max(self._first_stride, last.step.size * _STRIDE)
        if beyond[-1].step.size <= reach:
            return rungs
        end = min(beyond, key=lambda rung: abs(math.log(rung.step.size / reach)) - 0.15 * rung.step.roundness)
        return [rung for rung in rungs if rung.step.size <= end.step.size]

    def _fitted(self, stretch: list[Rung], choices: list[Rung]) -> Aim:
        """Where a line through the log-odds meets the target."""
        known = [(rung, rung.odds) for rung in (self._rungs if self.lever.is_steady else stretch) if rung.odds]
        points = [(rung.step.size, self._height(odds), odds.fights) for rung, odds in known]
        towards = -1 if self._is_over(known[0][0]) else 1
        slope = _slope(points, towards * _USUAL_SLOPE if self.lever.is_steady else 0)
        # The line may bend, so odds that are far from the target say little about where it is crossed.
        level = fmean([y - slope * x for x, y, _ in points], [n / (1 + 4 * y * y) ** 2 for _, y, n in points])

        def cost(rung: Rung) -> float:
            miss = abs(level + slope * rung.step.size) * self._share * (1 - self._share)
            return miss - _ROUNDER * rung.step.roundness

        best = min(choices, key=cost) if slope * towards > 0 else choices[-1]
        telling = [
            odds.fights
            for rung, odds in known
            if rung.step.size
            and abs(slope * (rung.step.size - best.step.size)) < _ALIKE
            and (rung.is_hopeful or abs(self._target.miss(odds)) < _TELLING)
        ]
        return Aim(best, sum(telling))

    def _height(self, odds: Odds) -> float:
        """Log-odds above the target's."""
        wins = odds.by_outcome[self._target.alliance]
        return math.log((wins + 0.5) / (odds.fights - wins + 0.5) * (1 - self._share) / self._share)

    def _is_in_doubt(self, rung: Rung) -> bool:
        return not (rung.is_final or rung.odds is None or self._target.is_missed(rung.odds, _NEAR, _ERRORS_TO_BE_SURE))

    def _is_over(self, rung: Rung) -> bool:
        return rung.odds is not None and self._target.miss(rung.odds) > 0


def _slope(points: list[tuple[float, float, int]], expected: float) -> float:
    """Least squares over sizes, log-odds and fights, leaning on `expected` while the fights say little."""
    xs, ys = [x for x, _, _ in points], [y for _, y, _ in points]
    weights = [fights / (5 + 5 * y * y) for _, y, fights in points]
    mean_x, mean_y = fmean(xs, weights), fmean(ys, weights)
    spread = sum(weight * (x - mean_x) ** 2 for x, weight in zip(xs, weights, strict=True))
    rise = sum(weight * (x - mean_x) * (y - mean_y) for x, y, weight in zip(xs, ys, weights, strict=True))
    return (rise + expected / _SLOPE_DOUBT**2) / (spread + 1 / _SLOPE_DOUBT**2)
