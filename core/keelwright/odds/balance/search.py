"""Sharing a budget of fights among the levers, smallest change first, and confirming what they find."""

import math
from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace

from keelwright.engine.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.odds.balance.climb import Aim, Climb
from keelwright.odds.balance.lever import Kind, Lever, Step
from keelwright.odds.balance.levers import hull_levers, levers
from keelwright.odds.balance.trials import TOLERANCE, Bench, Target, is_an_artefact, pooled
from keelwright.odds.result import Odds, Outcome
from keelwright.odds.runner import OddsRunner
from keelwright.odds.verdict import verdict
from keelwright.words import figure, percent

MOST_SUGGESTIONS = 5
_MOST_NEAREST = 3

# Nothing new is begun after this many fights. Large fights are slow, so they get fewer once something is found.
_BUDGET, _LEAST_BUDGET, _SHIPS_AT_FULL_BUDGET = 13_000, 5_000, 20
_USUAL_OVERRUN = 2_000
_FIRST_PROBE, _LARGEST_PROBE, _ENOUGH_TO_CONFIRM = 40, 160, 300
# The numbers of fights at which a confirmation is judged.
_LOOKS = (300, 600, 1_000, 1_400, 1_800, 2_400, 3_000)
_PATIENT_LOOKS = (500, 1_000, 2_000, 3_000, 4_000)
# A change that misses by more than this would take too many fights to confirm.
_CONFIRMABLE, _PATIENTLY_CONFIRMABLE = 0.022, 0.035

_PAIR_BOTHER = 0.4
# A lever that has used this many fights waits its turn as if its change were larger by 1.
_PATIENCE = 2_500


@dataclass(frozen=True)
class Suggestion:
    change: str
    # From `fights` on seeds that played no part in choosing the change.
    outcome: Outcome
    fights: int
    is_on_target: bool
    encounter: Encounter


@dataclass(frozen=True)
class Progress:
    done: float
    current: Outcome | None
    suggestions: tuple[Suggestion, ...] = ()
    note: str = ""


def suggestions(
    encounter: Encounter, side: int, target: float, runner: OddsRunner, seed: int
) -> Generator[Progress, None, None]:
    """What is known so far, after each batch of fights. Closing the generator cancels the search."""
    if not 0 <= target <= 1:
        raise BadInput.at(("target",), f"must be a share from 0 to 1, not {figure(target)}.")
    search = _Search(encounter, side, target, Bench(runner, seed))
    yield search.progress()
    for _ in search.run():
        yield search.progress()
    yield replace(search.progress(), done=1.0, note=search.note())


class _Search:
    """Its generators yield nothing but the chance to report progress, or to stop."""

    def __init__(self, encounter: Encounter, side: int, target: float, bench: Bench) -> None:
        self._encounter = encounter
        self._side = side
        self._target = Target(encounter.alliance_of(side), target)
        self._bench = bench
        ships = max(_SHIPS_AT_FULL_BUDGET, sum(each.size for each in encounter.sides))
        self._budget = max(_LEAST_BUDGET, _BUDGET * _SHIPS_AT_FULL_BUDGET // ships)
        self._before: Odds | None = None
        self._climbs: list[Climb] = []
        self._paired: set[Climb] = set()
        self._found: dict[Kind, tuple[float, Suggestion]] = {}
        self._nearest: list[Suggestion] = []

    def progress(self) -> Progress:
        found = [suggestion for _, suggestion in sorted(self._found.values(), key=lambda each: each[0])]
        done = min(0.99, self._bench.fights / (self._budget + _USUAL_OVERRUN))
        current = self._target.outcome(self._before) if self._before else None
        return Progress(done, current, tuple(found or self._nearest))

    def note(self) -> str:
        if self._found or self._before is None:
            return ""
        goal = f"within {figure(TOLERANCE * 100)} points of {figure(self._target.share * 100)}%"
        if self._needs_nothing(self._before):
            return f"At {percent(self._target.outcome(self._before).share)}, the odds are already {goal}."
        if self._nearest:
            return f"No change that was tried is sure to bring the odds {goal}. These come nearest."
        as_it_stands = verdict(self._before)
        cause = "" if as_it_stands.grade else f" {as_it_stands.text}"
        return f"No change that was tried brings the odds {goal}, or any nearer.{cause}"

    def run(self) -> Generator[None, None, None]:
        self._before = before = yield from self._measure(self._encounter, _PATIENT_LOOKS, _PATIENTLY_CONFIRMABLE)
        if self._needs_nothing(before):
            return
        rounds = max(3, math.ceil(before.mean_rounds))
        yield from self._take_up(levers(self._encounter, self._side, self._target.miss(before) < 0, rounds), before)
        while self._goes_on():
            yield from self._pair_up(before)
            aims = [(climb, climb.aim) for climb in self._climbs if climb.aim and climb.lever.kind not in self._found]
            if not aims:
                break
            yield from self._try(*min(aims, key=lambda each: self._turn(*each)), before)
        if not self._found:
            yield from self._settle_for_the_nearest(before)

    def _needs_nothing(self, before: Odds) -> bool:
        return self._target.is_met(before) and not is_an_artefact(before, before)

    def _goes_on(self) -> bool:
        return len(self._found) < MOST_SUGGESTIONS and self._bench.fights < (self._budget if self._found else _BUDGET)

    def _take_up(self, found: Iterable[Lever], start: Odds, after: Step | None = None) -> Generator[None, None, None]:
        for lever in found:
            self._climbs.append(Climb(lever, start, self._target, after))
            yield

    def _turn(self, climb: Climb, aim: Aim) -> float:
        """Lowest goes first. Hull is the surest lever, so it is favoured until there is something to show."""
        size = _size(climb, aim.rung.step)
        is_favoured = not self._found and (climb.lever.kind is Kind.HULL or climb.after is not None)
        return (size / 4 if is_favoured else size) + climb.fights / _PATIENCE

    def _try(self, climb: Climb, aim: Aim, before: Odds) -> Generator[None, None, None]:
        is_final = aim.evidence >= _ENOUGH_TO_CONFIRM
        try:
            encounter = climb.encounter_at(aim.rung)
            if is_final:
                odds = yield from self._measure(encounter, _LOOKS, _CONFIRMABLE)
            else:
                fights = max(_FIRST_PROBE, min(_LARGEST_PROBE, aim.evidence))
                odds = yield from self._bench.probe(encounter, fights, climb.probes)
        except BadInput:
            # Such as taking away the only ship that could meet its side's goal.
            climb.strike_out(aim.rung)
            yield
            return
        climb.record(aim.rung, odds, is_final)
        if is_final and is_an_artefact(odds, before):
            climb.aim = None
        elif is_final and self._target.is_met(odds):
            self._keep(climb, aim.rung.step, odds)

    def _measure(self, encounter: Encounter, looks: Sequence[int], confirmable: float) -> Generator[None, None, Odds]:
        """Fresh fights, until the target is met with margin to spare or is not going to be."""
        odds = yield from self._bench.fresh(encounter, looks[0])
        for fights in looks[1:]:
            if self._target.is_met(odds) or self._target.is_missed(odds, confirmable, 1):
                break
            if is_an_artefact(odds, self._before or odds):
                break
            odds = pooled(odds, (yield from self._bench.fresh(encounter, fights - odds.fights)))
        return odds

    def _pair_up(self, before: Odds) -> Generator[None, None, None]:
        """A lever that stops short of the target, or steps over it, is taken as near as it goes and left to hull."""
        for climb in [each for each in self._climbs if not (each.aim or each.after or each in self._paired)]:
            self._paired.add(climb)
            if climb.lever.kind not in self._found and (best := self._best_step(climb, before)):
                step, odds = best
                bother = _size(climb, step) + _PAIR_BOTHER
                hulls = hull_levers(odds.encounter, self._side, self._target.miss(odds) < 0)
                seconds = (Lever(climb.lever.kind, each.steps, each.bother + bother) for each in hulls)
                yield from self._take_up(seconds, odds, step)

    def _best_step(self, climb: Climb, before: Odds) -> tuple[Step, Odds] | None:
        """The one that came nearest, if it did clearly better than no change."""
        tried = [(step, odds) for step, odds in climb.tried() if not is_an_artefact(odds, before)]
        best = min(tried, key=lambda each: abs(self._target.miss(each[1])), default=None)
        if best is None or is_an_artefact(before, before):
            return best
        now, then = self._target.outcome(before), self._target.outcome(best[1])
        return best if not then.low <= now.share <= then.high and self._is_nearer(best[1], before) else None

    def _is_nearer(self, odds: Odds, before: Odds) -> bool:
        return abs(self._target.miss(odds)) < abs(self._target.miss(before)) or is_an_artefact(before, before)

    def _settle_for_the_nearest(self, before: Odds) -> Generator[None, None, None]:
        steps = [(climb, *best) for climb in self._climbs if (best := self._best_step(climb, before))]
        nearest: dict[Kind, tuple[Climb, Step, Odds]] = {}
        for each in sorted(steps, key=lambda each: self._doubt(each[2])):
            nearest.setdefault(each[0].lever.kind, each)
        for number, (climb, step, rough) in enumerate(list(nearest.values())[:_MOST_NEAREST]):
            looks = _PATIENT_LOOKS[:1] if number else _PATIENT_LOOKS
            odds = yield from self._measure(rough.encounter, looks, _PATIENTLY_CONFIRMABLE)
            if is_an_artefact(odds, before) or not self._is_nearer(odds, before):
                continue
            if self._target.is_met(odds):
                self._keep(climb, step, odds)
                return
            self._nearest.append(self._suggestion(climb, step, odds))
            self._nearest.sort(key=lambda each: abs(each.outcome.share - self._target.share))

    def _doubt(self, odds: Odds) -> float:
        """Of many rough odds, some look near by luck."""
        return abs(self._target.miss(odds)) + self._target.outcome(odds).margin / 2

    def _keep(self, climb: Climb, step: Step, odds: Odds) -> None:
        self._found[climb.lever.kind] = (_size(climb, step), self._suggestion(climb, step, odds))

    def _suggestion(self, climb: Climb, step: Step, odds: Odds) -> Suggestion:
        change = step.change
        if climb.after:
            change = f"{climb.after.change}, and {change[0].lower()}{change[1:]}"
        return Suggestion(change, self._target.outcome(odds), odds.fights, self._target.is_met(odds), odds.encounter)


def _size(climb: Climb, step: Step) -> float:
    return climb.lever.bother + step.size
