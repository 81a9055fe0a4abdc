"""Playing changed encounters, and judging their odds against the target.

Every judgement is made after a fixed number of fights on fixed seeds, so the workers and their timing decide nothing.
"""

import math
import random
from collections.abc import Generator
from dataclasses import dataclass

from keelwright.engine.model.encounter import Encounter
from keelwright.odds.artefacts import artefact_in
from keelwright.odds.result import Odds, Outcome
from keelwright.odds.runner import OddsRunner

TOLERANCE = 0.05

# What is called on target must still be so in a run of this many other fights.
_RERUN = 10_000
# The 95% interval is widened by this, because it is looked at several times and for several changes.
_CAUTION = 1.25
# A change may leave this many more of the fights undecided.
_MORE_UNDECIDED = 0.1


@dataclass(frozen=True)
class Target:
    alliance: int
    share: float

    def outcome(self, odds: Odds) -> Outcome:
        return odds.outcomes[self.alliance]

    def miss(self, odds: Odds) -> float:
        """Above zero when the side wins too often."""
        return odds.by_outcome[self.alliance] / odds.fights - self.share

    def is_missed(self, odds: Odds, by: float, errors: float) -> bool:
        """Whether the odds are more than `by` away, with some standard errors to spare."""
        share = max(TOLERANCE, min(1 - TOLERANCE, self.share))
        return abs(self.miss(odds)) > by + errors * math.sqrt(share * (1 - share) / odds.fights)

    def is_met(self, odds: Odds) -> bool:
        outcome = self.outcome(odds)
        margin = outcome.margin * _CAUTION * math.sqrt(1 + odds.fights / _RERUN)
        low, high = max(0, outcome.share - margin), min(1, outcome.share + margin)
        return self.share - TOLERANCE <= low and high <= self.share + TOLERANCE


def is_an_artefact(odds: Odds, before: Odds | None = None) -> bool:
    """In itself, or because a change has left many more fights undecided than there were `before`."""
    has_stalled = before is not None and odds.outcomes[-1].share > before.outcomes[-1].share + _MORE_UNDECIDED
    return has_stalled or bool(artefact_in(odds))


def pooled(odds: Odds | None, more: Odds) -> Odds:
    if odds is None:
        return more
    counts = (more.volleys, more.hits, more.quiet, list(more.by_outcome), list(more.by_length), list(more.by_fate))
    return odds.plus(counts, more.study, odds.seconds + more.seconds)


class Bench:
    """Plays fights, and counts them."""

    def __init__(self, runner: OddsRunner, seed: int) -> None:
        self._runner = runner
        self._seed = seed
        self._fresh_runs = 0
        self.fights = 0

    def probe(self, encounter: Encounter, fights: int, number: int) -> Generator[None, None, Odds]:
        """Probes of the same number share their seeds, so that luck favours no lever over another."""
        return self._play(encounter, fights, f"probe {number}")

    def fresh(self, encounter: Encounter, fights: int) -> Generator[None, None, Odds]:
        """On seeds that nothing else uses."""
        self._fresh_runs += 1
        return self._play(encounter, fights, f"fresh {self._fresh_runs}")

    def _play(self, encounter: Encounter, fights: int, purpose: str) -> Generator[None, None, Odds]:
        before = self.fights
        for odds in self._runner.stream(encounter, fights, random.Random(f"{self._seed} {purpose}").getrandbits(62)):
            self.fights = before + odds.fights
            yield
        return odds
