"""What the fights say about a design. Each claim comes from playing the same dice with and without one change."""

import math
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import fmean

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput
from keelwright.fields import find_path, revise
from keelwright.odds import advice_trials
from keelwright.odds.advice_trials import Trial
from keelwright.odds.runner import OddsRunner
from keelwright.odds.study import WeaponRecord
from keelwright.rules import rule_set

FIGHTS = 6_000
# Of one run over all the trials. Ships whose fights are long get fewer of them.
_EFFORT = 1_000_000
_LEAST_FIGHTS = 24
_MOST_WATCHED = 600
# A page of advice makes some twenty claims, so the usual 95% would make one of them out of noise.
_STANDARD_ERRORS = 3


@dataclass(frozen=True)
class Worth:
    """What a change adds to the share of fights won, give or take `margin`."""

    gain: float
    margin: float

    @classmethod
    def between(cls, before: Sequence[int], after: Sequence[int]) -> "Worth":
        fights, gain = len(before), (sum(after) - sum(before)) / len(before)
        # If the change did nothing, each fight that turned is a coin toss. One more keeps "none turned" from certainty.
        turned = 1 + sum(one != other for one, other in zip(before, after, strict=True))
        return cls(gain, _STANDARD_ERRORS * math.sqrt(turned) / fights)

    @property
    def is_clear(self) -> bool:
        return abs(self.gain) > self.margin


@dataclass(frozen=True)
class WeaponUse:
    """Shares of the ship's damage, and of the system's chances to fire."""

    name: str
    damage: float
    fired: float
    out_of_range: float
    out_of_arc: float


@dataclass(frozen=True)
class Advice:
    design: Design
    fights: int
    share: float
    weapons: tuple[WeaponUse, ...]
    # Of the attacks on it, by the arc that the attacker was in.
    attacked_from: tuple[float, ...]
    # The rest come in one by one. What each weapon system adds, in order.
    weapon_worths: tuple[Worth, ...] = ()
    upgrades: tuple[tuple[str, Worth], ...] = ()
    hangar: Worth | None = None
    turrets: Worth | None = None
    # Until it is 0, the best step is only the best so far.
    upgrades_to_come: int = 0


def advise(trials: Sequence[Trial], runner: OddsRunner) -> Generator[Advice | None, None, None]:
    """On the ship in the trials. The advice so far, as it grows; None marks a place where it can be stopped."""
    design = trials[0].design
    effort = fmean(runner.each(advice_trials.effort, [(trial,) for trial in trials]))
    each = max(1, max(_LEAST_FIGHTS, min(FIGHTS, int(_EFFORT / max(1, effort)))) // len(trials))

    def played(variant: Design) -> Generator[None, None, list[int]]:
        results: list[int] = []
        for wins in runner.each(advice_trials.wins, [(trial, variant, each) for trial in trials]):
            results += wins
            yield None
        return results

    usual = yield from played(design)
    watched = min(each, _MOST_WATCHED // len(trials))
    records = []
    for trial in trials:
        records.append(_records(design, trial, watched, runner))
        yield None
    counts = runner.each(advice_trials.attackers_by_arc, [(trial, watched) for trial in trials])
    attacks = [sum(arc) for arc in zip(*counts, strict=True)]
    arcs = tuple(count / max(1, sum(attacks)) for count in attacks)
    yield (advice := Advice(design, len(usual), fmean(usual), _uses(records), arcs))

    variants = list(_upgraded(design))
    for tried, (label, variant) in enumerate(variants, 1):
        worth = Worth.between(usual, (yield from played(variant)))
        advice = replace(advice, upgrades=(*advice.upgrades, (label, worth)), upgrades_to_come=len(variants) - tried)
        yield advice
    weapons = design.weapon_systems
    if (turreted := revise(design, ("weapons",), [revise(each, ("arc",), "turret") for each in weapons])) != design:
        yield (advice := replace(advice, turrets=Worth.between(usual, (yield from played(turreted)))))
    if design.hangar.craft:
        without = yield from played(revise(design, ("hangar", "craft"), ()))
        yield (advice := replace(advice, hangar=Worth.between(without, usual)))
    for number in range(len(weapons)):
        without = yield from played(revise(design, ("weapons",), weapons[:number] + weapons[number + 1 :]))
        yield (advice := replace(advice, weapon_worths=(*advice.weapon_worths, Worth.between(without, usual))))


def _upgraded(design: Design) -> Iterator[tuple[str, Design]]:
    """Leaving out a step that is past a limit, or that changes nothing."""
    for upgrade in rule_set(design.rules).shipyard().upgrades(design):
        with suppress(BadInput):
            variant = design
            for keys, value in upgrade.changes.items():
                variant = revise(variant, find_path(variant, keys), value)
            if variant != design:
                yield upgrade.label, variant


def _records(design: Design, trial: Trial, fights: int, runner: OddsRunner) -> list[WeaponRecord]:
    encounter = trial.encounter
    first = sum(len(each.ship.weapon_systems) for each in encounter.placements[: trial.group])
    records = runner.run(encounter, fights, trial.seed, fights).study.weapon_records(encounter)
    return records[first : first + len(design.weapon_systems)]


def _uses(records: list[list[WeaponRecord]]) -> tuple[WeaponUse, ...]:
    damage = sum(each.damage for trial in records for each in trial) or 1
    return tuple(
        WeaponUse(
            system[0].weapon,
            sum(each.damage for each in system) / damage,
            fmean(each.fired for each in system),
            fmean(each.out_of_range for each in system),
            fmean(each.out_of_arc for each in system),
        )
        for system in zip(*records, strict=True)
    )
