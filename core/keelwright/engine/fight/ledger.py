"""A witness that adds up what each weapon system did, and how strong each side was. This module is compiled."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.base import AWAITED, ESCAPED, PRESENT, STOWED, Body, Combatant, Fight
from keelwright.engine.fight.witness import Witness

# Strengths are whole numbers out of this, so that sums are the same in any order.
FULL_STRENGTH: Final = 10_000

# A weapon system's figures: first one for each use of a shot, then these.
VOLLEYS: Final = 4
HITS: Final = 5
DAMAGE: Final = 6
FIGURES: Final = 7

# A fight's seed, outcome and rounds, and what each side had left, counting ships that got away.
Sample = tuple[int, int, int, list[int]]


@final
class Ledger(Witness):
    def __init__(self, weapons: int) -> None:
        self.weapons = [0] * (weapons * FIGURES)
        # By round and then side: how much strength changed. A fight that is over stays as it ended.
        self.changes: list[int] = []
        self.samples: list[Sample] = []
        self.last: list[int] = []

    def volley(self, ship: Combatant, weapon: i64, source: Body, target: Body, is_hit: bool) -> None:
        self._add(ship, weapon, VOLLEYS, 1)
        self._add(ship, weapon, HITS, 1 if is_hit else 0)

    def damage(self, ship: Combatant, weapon: i64, amount: int) -> None:
        self._add(ship, weapon, DAMAGE, amount)

    def shots(self, ship: Combatant, weapon: i64, shots: i64, use: i64) -> None:
        self._add(ship, weapon, use, shots)

    def round_over(self, fight: Fight) -> None:
        now = strengths(fight, False)
        start = fight.round * len(now)
        if len(self.changes) == start:
            self.changes += [0] * len(now)
        for side, strength in enumerate(now):
            self.changes[start + side] += strength - (self.last[side] if fight.round > 0 else 0)
        self.last = now

    def fight_over(self, fight: Fight, seed: int, outcome: int) -> None:
        self.samples.append((seed, outcome, fight.round, strengths(fight, True)))

    def _add(self, ship: Combatant, weapon: i64, figure: i64, amount: int) -> None:
        self.weapons[(ship.mission.first_weapon + weapon) * FIGURES + figure] += amount


def strengths(fight: Fight, with_the_absent: bool) -> list[int]:
    """Each side's hull that is still in the fight, as a share of all the hull that it has, arrived or not."""
    left = [0.0] * len(fight.ships_left)
    whole = [0.0] * len(fight.ships_left)
    for ship in fight.roster:
        whole[ship.side] += ship.bulk()
        fate = fight.fate_of(ship)
        if fate in (PRESENT, STOWED) or (with_the_absent and fate in (ESCAPED, AWAITED)):
            left[ship.side] += ship.bulk() * ship.hull_share()
    return [round(FULL_STRENGTH * left[side] / whole[side]) for side in range(len(left))]
