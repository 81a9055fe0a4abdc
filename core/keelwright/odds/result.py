"""What many fights add up to."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, build
from keelwright.engine.fight.tally import FATES, Counts
from keelwright.engine.model.encounter import Encounter
from keelwright.engine.staging.briefing import brief
from keelwright.engine.staging.roster import Reserve
from keelwright.odds.study import Study, summed
from keelwright.rules import rule_set
from keelwright.words import counted, percents

_Z_95 = 1.959964


@dataclass(frozen=True)
class Outcome:
    name: str
    share: float
    low: float
    high: float
    # The share as a percentage, rounded so that those of all the outcomes add up.
    shown: str = ""

    @property
    def margin(self) -> float:
        return max(self.high - self.share, self.share - self.low)

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "share": self.share, "low": self.low, "high": self.high}


@dataclass(frozen=True)
class ShipOdds:
    name: str
    side: str
    disabled: float
    destroyed: float
    escaped: float


def wilson(count: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    spread = _Z_95 * math.sqrt(count * (trials - count) / trials + _Z_95**2 / 4)
    centre, scale = count + _Z_95**2 / 2, trials + _Z_95**2
    return (centre - spread) / scale if count else 0.0, (centre + spread) / scale if count < trials else 1.0


@dataclass(frozen=True)
class Odds:
    """Its size does not grow with the fights, and batches add up in any order."""

    encounter: Encounter
    seed: int
    roster: tuple[tuple[str, str], ...]
    by_outcome: tuple[int, ...]
    by_fate: tuple[int, ...]
    by_length: tuple[int, ...] = ()
    volleys: int = 0
    hits: int = 0
    # Fights in which no shot was fired.
    quiet: int = 0
    study: Study = field(default_factory=Study)
    seconds: float = 0.0
    # They are the odds of a fight at the table, from where it stands.
    is_under_way: bool = False

    @classmethod
    def before_any_fight(cls, encounter: Encounter, seed: int, reserves: Sequence[Reserve] = ()) -> "Odds":
        """Raises BadInput if the encounter cannot be fought."""
        rules = rule_set(encounter.rules)
        berths = rules.roster(encounter, reserves)
        brief(encounter, berths, rules.rounds_a_minute)
        roster = tuple((berth.name, encounter.sides[berth.party].name) for berth in berths)
        return cls(encounter, seed, roster, (0,) * len(encounter.outcomes), (0,) * (len(roster) * FATES))

    def plus(self, counts: Counts, study: Study, seconds: float) -> "Odds":
        volleys, hits, quiet, by_outcome, by_length, by_fate = counts
        return replace(
            self,
            by_outcome=summed(self.by_outcome, by_outcome),
            by_fate=summed(self.by_fate, by_fate),
            by_length=summed(self.by_length, by_length),
            volleys=self.volleys + volleys,
            hits=self.hits + hits,
            quiet=self.quiet + quiet,
            study=self.study.plus(study),
            seconds=seconds,
        )

    @property
    def fights(self) -> int:
        return sum(self.by_outcome)

    @property
    def rounds(self) -> int:
        return sum(length * fights for length, fights in enumerate(self.by_length))

    @property
    def mean_rounds(self) -> float:
        return self.rounds / self.fights

    @property
    def outcomes(self) -> list[Outcome]:
        fights = self.fights
        shown = percents([count / fights for count in self.by_outcome])
        return [
            Outcome(name, count / fights, *wilson(count, fights), text)
            for name, count, text in zip(self.encounter.outcomes, self.by_outcome, shown, strict=True)
        ]

    @property
    def players_outcome(self) -> Outcome:
        return self.outcomes[self.encounter.players_alliance]

    @property
    def usual_length(self) -> str:
        """`9.1 melees`."""
        return counted(round(self.mean_rounds, 1), rule_set(self.encounter.rules).round_name)

    @property
    def strengths(self) -> dict[str, list[float]]:
        """Each alliance's hull by round, in the fights that were studied."""
        names = self.encounter.outcomes[: len(self.encounter.alliances)]
        return {name: self.study.strength(number) for number, name in enumerate(names)}

    @property
    def notable_seeds(self) -> dict[str, int]:
        return self.study.notable_seeds(self.encounter.players_alliance)

    @property
    def ships(self) -> list[ShipOdds]:
        fights = self.fights
        return [
            ShipOdds(
                name, side, *(self.by_fate[index * FATES + fate] / fights for fate in (DISABLED, DESTROYED, ESCAPED))
            )
            for index, (name, side) in enumerate(self.roster)
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            "fights": self.fights,
            "seed": self.seed,
            "engine": build(),
            "seconds": round(self.seconds, 6),
            "volleys": self.volleys,
            "hits": self.hits,
            "mean_rounds": self.mean_rounds,
            "house_rules": self.encounter.options.changes(),
            "outcomes": [outcome.to_json() for outcome in self.outcomes],
            "ships": [asdict(ship) for ship in self.ships],
        }
