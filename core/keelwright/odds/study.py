"""What a closer look at the first fights of a run shows: who did the damage, and which fights are worth watching."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, zip_longest
from typing import Self

from keelwright.engine.fight import ledger, witness
from keelwright.engine.fight.ledger import FULL_STRENGTH, Ledger, Sample
from keelwright.engine.model.encounter import Encounter
from keelwright.engine.staging.roster import groups
from keelwright.rules import rule_set


def summed(first: Sequence[int], second: Sequence[int]) -> tuple[int, ...]:
    return tuple(one + other for one, other in zip_longest(first, second, fillvalue=0))


@dataclass(frozen=True)
class WeaponRecord:
    """One system, on all the ships of one placement. `damage` and `volleys` are means for a fight."""

    side: str
    ship: str
    weapon: str
    damage: float
    volleys: float
    # Of its volleys. None if it never fired.
    hit: float | None
    # Of its chances to fire.
    fired: float
    out_of_range: float
    out_of_arc: float


@dataclass(frozen=True)
class Study:
    weapons: tuple[int, ...] = ()
    changes: tuple[int, ...] = ()
    samples: tuple[Sample, ...] = ()

    @classmethod
    def of(cls, kept: Ledger) -> Self:
        return cls(tuple(kept.weapons), tuple(kept.changes), tuple(kept.samples))

    def plus(self, other: "Study") -> "Study":
        if not other.samples:
            return self
        samples = tuple(sorted(self.samples + other.samples))
        return Study(summed(self.weapons, other.weapons), summed(self.changes, other.changes), samples)

    @property
    def fights(self) -> int:
        return len(self.samples)

    def strength(self, side: int) -> list[float]:
        """The mean share of its hull that a side has in the fight: at the start, and after each round."""
        sides = len(self.samples[0][3])
        return [total / self.fights / FULL_STRENGTH for total in accumulate(self.changes[side::sides])]

    def weapon_records(self, encounter: Encounter) -> list[WeaponRecord]:
        fitted = [
            (encounter.sides[berth.party].name, berth.placement.title + " (carried)" * berth.is_stowed, weapon.name)
            for berth in groups(rule_set(encounter.rules).roster(encounter))
            for weapon in berth.placement.ship.weapon_systems
        ]
        records = []
        for number, names in enumerate(fitted if self.samples else ()):
            figures = self.weapons[number * ledger.FIGURES : (number + 1) * ledger.FIGURES]
            volleys, chances = figures[ledger.VOLLEYS], sum(figures[: ledger.VOLLEYS]) or 1
            uses = (figures[use] / chances for use in (witness.FIRED, witness.OUT_OF_RANGE, witness.OUT_OF_ARC))
            hit = figures[ledger.HITS] / volleys if volleys else None
            records.append(
                WeaponRecord(*names, figures[ledger.DAMAGE] / self.fights, volleys / self.fights, hit, *uses)
            )
        return records

    def notable_seeds(self, side: int) -> dict[str, int]:
        """The fights to watch, as one side sees them."""

        def lead(sample: Sample) -> int:
            _, _, _, left = sample
            return left[side] - max(left[:side] + left[side + 1 :])

        def merit(sample: Sample) -> tuple[int, int, int]:
            """A draw ranks between a win and a loss. A quick win is better, and a quick loss worse."""
            _, outcome, rounds, left = sample
            result = 1 if outcome == side else -1 if outcome < len(left) else 0
            return result, lead(sample), -result * rounds

        def room_to_spare(sample: Sample) -> tuple[bool, int]:
            """What the winner had left. A fight that was never settled is the closest only if none was."""
            _, outcome, _, left = sample
            return outcome > len(left), left[outcome] if outcome < len(left) else max(left)

        ranked = sorted(self.samples, key=merit)
        outcomes = [outcome for _, outcome, _, _ in ranked]
        likeliest = max(sorted(set(outcomes)), key=outcomes.count)
        usual = [seed for seed, outcome, _, _ in ranked if outcome == likeliest]
        return {
            "typical": usual[len(usual) // 2],
            "closest": min(ranked, key=room_to_spare)[0],
            "best": ranked[-1][0],
            "worst": ranked[0][0],
        }
