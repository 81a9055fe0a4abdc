"""Sharing a budget of fights among the levers, smallest change first, and confirming what they find."""

import math
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.odds.artefacts import artefact_in
from keelwright.odds.balance.climb import Aim, Climb
from keelwright.odds.balance.lever import Kind, Lever, Step
from keelwright.odds.balance.levers import hull_levers, levers
from keelwright.odds.balance.trials import TOLERANCE, Bench, Target, is_an_artefact, pooled
from keelwright.odds.result import Odds, Outcome
from keelwright.odds.runner import OddsRunner
from keelwright.words import figure, percent

MOST_SUGGESTIONS = 5
_MOST_NEAREST = 3

# Nothing new is begun after this many fights. Large fights are slow, so they get fewer once something is found.
_BUDGET, _LEAST_BUDGET, _SHIPS_AT_FULL_BUDGET = 13_000, 8_000, 20
_USUAL_OVERRUN = 2_000
_FIRST_PROBE, _LARGEST_PROBE, _ENOUGH_TO_CONFIRM = 40, 160, 300
# The numbers of fights at which a confirmation is judged.
_LOOKS = (300, 600, 1_000, 1_400, 1_800, 2_400, 3_000)
_PATIENT_LOOKS = (500, 1_000, 2_000, 3_000, 4_000)
# A change that misses by more than this would take too many fights to confirm.
_CONFIRMABLE, _PATIENTLY_CONFIRMABLE = 0.022, 0.035

# Even in a shorter fight, reinforcements may be held back this long.
_FEWEST_ROUNDS = 3
_LOPSIDED = 0.02

# These are sizes of change, as a step has.
_PAIR_BOTHER, _CLEARLY_SMALLER = 0.4, 0.25
_SMALLEST_TRIM, _LARGEST_TRIM = 0.025, 0.45
# Of the change in hull that works alone.
_TRIM_SHARE = 0.6
_FAVOUR = 4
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


@dataclass(frozen=True)
class _Find:
    climb: Climb
    step: Step
    odds: Odds

    @property
    def size(self) -> float:
        return self.climb.size(self.step)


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
        self._found: dict[Kind, _Find] = {}
        self._shown: tuple[Suggestion, ...] = ()

    def progress(self) -> Progress:
        done = min(0.99, self._bench.fights / (self._budget + _USUAL_OVERRUN))
        return Progress(done, self._target.outcome(self._before) if self._before else None, self._shown)

    def note(self) -> str:
        before = self._before
        if self._found or before is None:
            return ""
        goal = f"within {figure(TOLERANCE * 100)} points of {figure(self._target.share * 100)}%"
        if self._is_good_enough(before):
            return f"At {percent(self._target.outcome(before).share)}, the odds are already {goal}."
        if self._shown:
            return f"No change that was tried is sure to bring the odds {goal}. These come nearest."
        return f"No change that was tried brings the odds {goal}, or any nearer. {artefact_in(before)}".rstrip()

    def run(self) -> Generator[None, None, None]:
        self._before = before = yield from self._measure(self._encounter, _PATIENT_LOOKS, _PATIENTLY_CONFIRMABLE)
        if self._target.is_met(before) and self._is_good_enough(before):
            return
        rounds = max(_FEWEST_ROUNDS, math.ceil(before.mean_rounds))
        yield from self._take_up(levers(self._encounter, self._side, self._target.miss(before) < 0, rounds), before)
        while len(self._found) < MOST_SUGGESTIONS and self._bench.fights < (self._budget if self._found else _BUDGET):
            yield from self._pair_up(before)
            aims = [(each, each.aim) for each in self._climbs if each.aim and self._is_wanted(each, each.aim.rung.step)]
            if not aims:
                break
            yield from self._try(*min(aims, key=lambda each: self._turn(*each)), before)
        if not self._found and not self._is_good_enough(before):
            yield from self._settle_for_the_nearest(before)

    def _is_good_enough(self, before: Odds) -> bool:
        return abs(self._target.miss(before)) <= TOLERANCE and not is_an_artefact(before)

    def _take_up(self, found: Iterable[Lever], start: Odds, after: Step | None = None) -> Generator[None, None, None]:
        for lever in found:
            self._climbs.append(Climb(lever, start, self._target, after))
            yield

    def _is_wanted(self, climb: Climb, step: Step) -> bool:
        """There is one suggestion of each kind, and only a clearly smaller or simpler change displaces it."""
        if self._is_needless(climb, step):
            return False
        held = self._found.get(climb.lever.kind)
        if held and bool(held.climb.after) != bool(climb.after):
            return not climb.after
        return not held or climb.size(step) < held.size - _CLEARLY_SMALLER

    def _is_needless(self, climb: Climb, step: Step) -> bool:
        """Once a lever works alone, a pair is of interest only if hull does the lesser part of its work."""
        alone = {kind: find.step.size for kind, find in self._found.items() if not find.climb.after}
        if not (alone and climb.after and self._before):
            return False
        has_overshot = self._target.miss(climb.start) * self._target.miss(self._before) < 0
        by_hull_alone = math.inf if has_overshot else alone.get(Kind.HULL, math.inf)
        return step.size > min(_LARGEST_TRIM, by_hull_alone * _TRIM_SHARE)

    def _turn(self, climb: Climb, aim: Aim) -> float:
        """Lowest goes first. Hull is the surest lever, so it is favoured until there is something to show."""
        size = climb.size(aim.rung.step)
        if not self._found and (climb.lever.kind is Kind.HULL or climb.after):
            size /= _FAVOUR / 2 if climb.after else _FAVOUR
        # One that is closing in is seen through, so that the budget is not left spread over half-done levers.
        return size + climb.effort / _PATIENCE - (_CLEARLY_SMALLER if aim.evidence else 0)

    def _try(self, climb: Climb, aim: Aim, before: Odds) -> Generator[None, None, None]:
        is_final = aim.evidence >= _ENOUGH_TO_CONFIRM
        try:
            encounter = climb.encounter_at(aim.rung)
            yield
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
            climb.finish()
        elif is_final and self._target.is_met(odds):
            climb.finish()
            self._keep(_Find(climb, aim.rung.step, odds))

    def _measure(self, encounter: Encounter, looks: Sequence[int], confirmable: float) -> Generator[None, None, Odds]:
        """Fresh fights, until the target is met with margin to spare or is not going to be."""
        odds = yield from self._bench.fresh(encounter, looks[0])
        for fights in looks[1:]:
            is_lost = self._target.is_missed(odds, confirmable, 1) or is_an_artefact(odds, self._before)
            if is_lost or self._target.is_met(odds):
                break
            odds = pooled(odds, (yield from self._bench.fresh(encounter, fights - odds.fights)))
        return odds

    def _pair_up(self, before: Odds) -> Generator[None, None, None]:
        """A lever that stops short of the target, or steps over it, is taken as near as it goes and left to hull."""
        # Where a side all but always wins or loses, even a large step may show nothing until a second is added.
        is_lopsided = not _LOPSIDED < self._target.outcome(before).share < 1 - _LOPSIDED
        for climb in [each for each in self._climbs if not (each.aim or each.after or each in self._paired)]:
            self._paired.add(climb)
            kind = climb.lever.kind
            for step, odds in () if kind in self._found else climb.neighbours():
                is_promising = self._has_moved(odds, before) or (is_lopsided and kind in (Kind.SHIPS, Kind.HULL))
                if is_promising and not is_an_artefact(odds, before):
                    yield from self._take_up(self._seconds(climb, step, odds), odds, step)

    def _seconds(self, first: Climb, step: Step, odds: Odds) -> Iterator[Lever]:
        """A pair counts as the kind of its first lever."""
        for hull in hull_levers(odds.encounter, self._side, self._target.miss(odds) < 0):
            if (hull.kind, hull.sides) != (first.lever.kind, first.lever.sides):
                steps = [each for each in hull.steps if each.size >= _SMALLEST_TRIM]
                bother = first.size(step) + _PAIR_BOTHER + 2 * hull.bother
                yield replace(hull, kind=first.lever.kind, steps=steps, bother=bother)

    def _has_moved(self, odds: Odds, before: Odds) -> bool:
        """Towards the target, by more than luck would."""
        now, then = self._target.outcome(before).share, self._target.outcome(odds)
        return is_an_artefact(before) or (then.low > now if now < self._target.share else then.high < now)

    def _settle_for_the_nearest(self, before: Odds) -> Generator[None, None, None]:
        def miss(find: _Find) -> float:
            return abs(self._target.miss(find.odds))

        def is_nearer(find: _Find) -> bool:
            is_better = miss(find) < abs(self._target.miss(before)) or is_an_artefact(before)
            return is_better and self._has_moved(find.odds, before) and not is_an_artefact(find.odds, before)

        rough: list[_Find] = []
        for climb in self._climbs:
            rough += filter(is_nearer, (_Find(climb, *each) for each in climb.neighbours()))
            yield
        # Of many rough odds, some look near by luck, so a wide margin counts against them.
        rough.sort(key=lambda find: (miss(find) + self._target.outcome(find.odds).margin / 2, find.size))
        by_kind: dict[Kind, _Find] = {}
        for find in rough:
            by_kind.setdefault(find.climb.lever.kind, find)
        nearest = []
        for number, find in enumerate(list(by_kind.values())[:_MOST_NEAREST]):
            looks = _PATIENT_LOOKS[:1] if number else _PATIENT_LOOKS
            odds = yield from self._measure(find.odds.encounter, looks, _PATIENTLY_CONFIRMABLE)
            if is_nearer(measured := replace(find, odds=odds)):
                if self._target.is_met(odds):
                    self._keep(measured)
                    return
                nearest.append(measured)
        self._shown = tuple(map(self._suggestion, sorted(nearest, key=miss)))

    def _keep(self, find: _Find) -> None:
        self._found[find.climb.lever.kind] = find
        self._found = {kind: each for kind, each in self._found.items() if not self._is_needless(each.climb, each.step)}
        self._shown = tuple(map(self._suggestion, sorted(self._found.values(), key=lambda each: each.size)))

    def _suggestion(self, find: _Find) -> Suggestion:
        change, odds = find.step.change, find.odds
        if find.climb.after:
            change = f"{find.climb.after.change}, and {change[0].lower()}{change[1:]}"
        return Suggestion(change, self._target.outcome(odds), odds.fights, self._target.is_met(odds), odds.encounter)
