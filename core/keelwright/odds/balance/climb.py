"""Finding the step of one lever that meets the target, from noisy odds that need not rise steadily."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from keelwright.engine.encounter import Encounter
from keelwright.odds.balance.lever import Lever, Step
from keelwright.odds.balance.trials import Target, pooled
from keelwright.odds.result import Odds

# A step is ruled out when it misses by this much and this many standard errors.
_NEAR, _ERRORS = 0.025, 1.5
# Fights this near to the target tell where it lies, even on a step that is ruled out.
_TELLING = 0.08
# Each step out into the unknown is this many times the last.
_STRIDE = 2.2
# How much of a miss a rounder figure is worth.
_ROUNDER = 0.008
# Log-odds have no end, so a target of never or always is aimed at from this far inside.
_EDGE = 0.025


@dataclass
class Rung:
    step: Step
    odds: Odds | None = None
    is_ruled_out: bool = False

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
        self.after = after
        self.probes = 0
        self.fights = 0
        self._target = target
        self._share = max(_EDGE, min(1 - _EDGE, target.share))
        self._rungs = [Rung(Step(0, "", lambda: start.encounter), start, True), *map(Rung, lever.steps)]
        self._first_stride = max(0.15, min(0.5, 0.12 * abs(self._height(start))))
        self.aim = self._next_aim()

    def record(self, rung: Rung, odds: Odds, is_final: bool) -> None:
        self.probes += 1
        self.fights += odds.fights
        rung.odds = pooled(rung.odds, odds)
        rung.is_ruled_out = is_final or self._target.is_missed(rung.odds, _NEAR, _ERRORS)
        self.aim = self._next_aim()

    def encounter_at(self, rung: Rung) -> Encounter:
        return rung.odds.encounter if rung.odds else rung.step.make()

    def strike_out(self, rung: Rung) -> None:
        self._rungs = [each for each in self._rungs if each is not rung]
        self.aim = self._next_aim()

    def tried(self) -> Iterator[tuple[Step, Odds]]:
        return ((rung.step, rung.odds) for rung in self._rungs[1:] if rung.odds)

    def _next_aim(self) -> Aim | None:
        """Steps that are ruled out cut the ladder into stretches. The first that may hold the target is searched."""
        rungs = self._rungs
        cuts = [number for number, rung in enumerate(rungs) if rung.is_ruled_out]
        for low, high in pairwise([*cuts, len(rungs)]):
            inside, stretch = rungs[low + 1 : high], rungs[low : high + 1]
            hopeful = [rung for rung in inside if rung.is_hopeful]
            is_open = high == len(rungs)
            if not inside:
                continue
            if is_open and not hopeful:
                if self._is_over(rungs[low]) == self._is_over(rungs[0]):
                    return Aim(self._within_a_stride(rungs[low], inside)[-1], 0)
            elif is_open:
                return self._fitted(stretch, self._within_a_stride(hopeful[-1], inside))
            elif self._is_over(rungs[low]) != self._is_over(rungs[high]):
                return self._fitted(stretch, inside)
            elif hopeful:
                # A bump, or luck. Only more fights on it can tell which.
                return Aim(hopeful[0], hopeful[0].odds.fights if hopeful[0].odds else 0)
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
        """Where a line through the log-odds meets the target. Odds far from it count for little: the line may bend."""
        known = [(rung, rung.odds) for rung in stretch if rung.odds]
        heights = [(rung.step.size, self._height(odds), odds.fights) for rung, odds in known]
        points = [(x, y, fights / (1 + 2 * y * y)) for x, y, fights in heights]
        weight = sum(w for _, _, w in points)
        mean_x, mean_y = sum(x * w for x, _, w in points) / weight, sum(y * w for _, y, w in points) / weight
        # The slope is taken from end to end, where noise matters least.
        (first_x, first_y, _), (last_x, last_y, _) = points[0], points[-1]
        slope = (last_y - first_y) / (last_x - first_x)

        def cost(rung: Rung) -> float:
            height = mean_y + slope * (rung.step.size - mean_x)
            return abs(height) * self._share * (1 - self._share) - _ROUNDER * rung.step.roundness

        is_heading_there = slope * first_y < 0
        best = min(choices, key=cost) if is_heading_there else choices[-1]
        telling = [
            odds.fights
            for rung, odds in known
            if rung.step.size and (rung.is_hopeful or abs(self._target.miss(odds)) < _TELLING)
        ]
        return Aim(best, sum(telling))

    def _height(self, odds: Odds) -> float:
        """Log-odds above the target's."""
        wins = odds.by_outcome[self._target.alliance]
        return math.log((wins + 0.5) / (odds.fights - wins + 0.5) * (1 - self._share) / self._share)

    def _is_over(self, rung: Rung) -> bool:
        return rung.odds is not None and self._target.miss(rung.odds) > 0
