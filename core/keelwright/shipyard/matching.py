"""Making a ship of a given role that is an even fight for another."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, replace

from keelwright.engine.model.design import Design
from keelwright.engine.shipyard import LARGEST, SMALLEST
from keelwright.odds.runner import OddsRunner, fight_seed
from keelwright.odds.sparring import Bout, as_built, duel
from keelwright.shipyard.generator import build, plan_for
from keelwright.shipyard.idea import Idea, Size
from keelwright.words import counted, percent

TRIES = 8
CONFIRMING_FIGHTS = 2_000
# An even fight is within this of a half, and somebody wins most of the time.
EVEN_WITHIN = 0.05
_LEAST_DECIDED = 0.8
# Of a confirming run. Ships whose fights are long get fewer of them.
_EFFORT = 400_000
_PROBE_FIGHTS = 4


@dataclass(frozen=True)
class Match:
    """`proof` is from dice that played no part in the search."""

    idea: Idea
    design: Design
    proof: Bout

    @property
    def miss(self) -> float:
        decided = (self.proof.wins + self.proof.losses) / self.proof.fights
        return abs(self.proof.score - 0.5) + max(0.0, _LEAST_DECIDED - decided)

    @property
    def is_even(self) -> bool:
        return self.miss <= EVEN_WITHIN

    def verdict(self, rival: Design) -> str:
        fights, wins, losses, _ = self.proof
        record = f"It won {percent(wins / fights)} and lost {percent(losses / fights)} of {counted(fights, 'duel')}."
        if self.is_even:
            return f"An even match for {rival.name}. {record}"
        return f"No ship of this role came out even with {rival.name}, and this was the nearest. {record}"


def find_match(idea: Idea, rival: Design, runner: OddsRunner) -> Generator[Match, None, None]:
    """The nearest so far, after each try. The role and flag are kept, and the size is whatever it takes."""
    calls = ((replace(idea, seed=idea.seed + number), as_built(rival)) for number in range(TRIES))
    best = None
    with closing(runner.each(_try, calls, at_once=1)) as tries:
        for match in tries:
            best = match if best is None or match.miss < best.miss else best
            yield best
            if best.is_even:
                return


def _try(idea: Idea, rival: Design) -> Match:
    """First the size, and then the hull, which moves the odds in finer steps."""
    search, confirmation = fight_seed(idea.seed, 0), fight_seed(-idea.seed - 1, 0)

    def fought(design: Design, seed: int, share: float) -> Bout:
        probe = duel(design, rival, seed, _PROBE_FIGHTS)
        fights = share * min(CONFIRMING_FIGHTS, _EFFORT * _PROBE_FIGHTS / max(1, probe.effort))
        return duel(design, rival, seed, int(fights)) if fights > _PROBE_FIGHTS else probe

    level = _even_at(lambda level: fought(build(idea, plan_for(idea, level)), search, 0.03), SMALLEST, LARGEST, 9)
    plan = plan_for(idea, level)

    def armoured(doublings: float) -> Design:
        return build(idea, replace(plan, hull=plan.hull * 2**doublings))

    design = armoured(_even_at(lambda doublings: fought(armoured(doublings), search, 0.25), -1, 1, 6))
    return Match(replace(idea, size=Size.nearest(level)), design, fought(design, confirmation, 1))


def _even_at(fought: Callable[[float], Bout], low: float, high: float, halvings: int) -> float:
    """Dice come in steps, so the answer is the best value tried and not the last."""
    misses = {}
    for _ in range(halvings):
        middle = (low + high) / 2
        score = fought(middle).score
        misses[middle] = abs(score - 0.5)
        low, high = (middle, high) if score < 0.5 else (low, middle)
    return min(reversed(misses), key=misses.__getitem__)
