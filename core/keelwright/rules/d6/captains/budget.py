"""Which of a round's actions are worth their −1D: how many shots, and whether to dodge."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d6.captains.brackets import MOST_SHOTS, Bracket
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.fight.ship import NO_DODGE, Ship
from keelwright.rules.d6.fight.tables import DIE

# A further shot comes later, when either ship may be out of arc or out of the fight, so it must add this much.
SECOND_SHOT_GAIN: Final = 1.05
THIRD_SHOT_GAIN: Final = 1.2
# A dodge that gains less than this is not worth rolling.
DODGE_GAIN: Final = 1.05
# Keeps a round with nothing to fire at in the reckoning.
TRACE: Final = 0.002


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Exchange:
    """The round's fire as a captain foresees it. Each enemy is expected to do as it last declared."""

    def __init__(self, ship: Ship, quarry: Ship, menace: Ship, first: Bracket, later: Bracket, threat: Bracket) -> None:
        # Its own guns at the first shot and at any after it, when the quarry has moved too; and the menace's.
        self.first = first
        self.later = later
        self.threat = threat
        self.lone_pilot = ship.blueprint.lone_pilot
        self.is_dodged = quarry.dodge != NO_DODGE
        self.aim_lost = ship.ionized * DIE + ship.slip
        if self.is_dodged:
            self.aim_lost -= _dodge_lost(quarry) + quarry.helm_penalty
        self.dodge_lost = _dodge_lost(ship)
        self.their_shots = max(i64(1), min(MOST_SHOTS, menace.fires_until - menace.fires_from))
        self.their_aim_lost = max(i64(0), menace.gunnery_penalty - (self.their_shots - 1) * DIE) + menace.ionized * DIE

    def harm_done(self, shots: i64, other_actions: i64) -> float:
        lost = self.aim_lost + (other_actions * DIE if self.lone_pilot else 0)
        harm = self.later.harm(self.is_dodged, shots, lost)
        if self.first is not self.later:
            harm += (self.first.harm(self.is_dodged, shots, lost) - harm) / as_float(shots)
        return harm

    def harm_taken(self) -> float:
        return self.threat.harm(False, self.their_shots, self.their_aim_lost)

    def harm_taken_dodging(self, other_actions: i64) -> float:
        """A dodge replaces the difficulty for range, so at long range a poor pilot is safer without it."""
        return self.threat.harm(True, self.their_shots, self.their_aim_lost - self.dodge_lost - other_actions * DIE)

    def best_actions(self, busy: i64, doctrine: Doctrine) -> tuple[i64, bool, float]:
        """The shots, whether to dodge, and harm done for harm taken. `busy` counts the pilot's other actions."""
        shots, worth = self._best_shots(busy, False, doctrine)
        if doctrine.dodges and self.threat.usual > 0.0:
            dodging_shots, dodging_worth = self._best_shots(busy, True, doctrine)
            if dodging_worth > worth * DODGE_GAIN:
                return dodging_shots, True, dodging_worth
        return shots, False, worth

    def _best_shots(self, busy: i64, dodges: bool, doctrine: Doctrine) -> tuple[i64, float]:
        chosen: i64 = 0
        best = 0.0
        taken = 0.0 if dodges else self.harm_taken()
        for shots in range(i64(1 if self.later.usual > 0.0 else 0), (MOST_SHOTS if doctrine.is_skilled else 1) + 1):
            done = self.harm_done(shots, busy + (1 if dodges else 0)) if shots > 0 else 0.0
            if dodges:
                taken = self.harm_taken_dodging(busy + (shots if self.lone_pilot else 0))
            worth = (done + TRACE) / (taken + doctrine.impatience)
            if worth > best * (THIRD_SHOT_GAIN if shots > 2 else SECOND_SHOT_GAIN):
                chosen, best = shots, worth
        return chosen, best


def _dodge_lost(ship: Ship) -> i64:
    """The pips that damage and mishaps have taken from its dodge."""
    return ship.blueprint.maneuverability - ship.maneuverability - ship.ion_loss(ship.maneuverability) + ship.slip
