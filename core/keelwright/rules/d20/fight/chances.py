"""Telling a witness what became of each weapon's chance to fire."""

from typing import final

from mypy_extensions import i64

from keelwright.engine.fight.witness import FIRED, HELD, OUT_OF_ARC, OUT_OF_RANGE, Witness
from keelwright.geometry import FRONT, LEFT
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import BANDS, band_of


@final
class Chances:
    """Where a ship's enemies are, from one look that serves all of its weapons."""

    def __init__(self, battle: Battle, witness: Witness, ship: Ship) -> None:
        self.witness = witness
        self.ship = ship
        self.has_enemies = False
        self.shares_a_square = False
        # The range bands that hold an enemy, as BANDS bits for each arc.
        self.bands: i64 = 0
        for side in range(i64(len(battle.fleets))):
            if side != ship.side:
                for enemy in battle.fleets[side]:
                    self._note(enemy)

    def report(self, bank: Bank, fired: i64, unfired: i64) -> None:
        if self.has_enemies and fired > 0:
            self.witness.shots(self.ship, bank.system, fired, FIRED)
        if self.has_enemies and unfired > 0:
            self.witness.shots(self.ship, bank.system, unfired, self._excuse(bank))

    def _note(self, enemy: Ship) -> None:
        self.has_enemies = True
        gap = self.ship.distance_to(enemy)
        if band_of(gap) < BANDS:
            self.bands |= 1 << (self.ship.arc_to(enemy) * BANDS + band_of(gap))
            self.shares_a_square |= gap == 0

    def _excuse(self, bank: Bank) -> i64:
        if bank.is_point_defense and self.shares_a_square:
            return HELD
        excuse: i64 = OUT_OF_RANGE
        for arc in range(i64(FRONT), LEFT + 1):
            if (self.bands >> (arc * BANDS)) & bank.bands != 0:
                if (bank.arcs >> arc) & 1 != 0:
                    return HELD
                excuse = OUT_OF_ARC
        return excuse


def report_held_fire(battle: Battle, witness: Witness, ship: Ship) -> None:
    """For a turn with no attack action, from where the ship's actions left it."""
    chances = Chances(battle, witness, ship)
    for bank in ship.blueprint.banks:
        chances.report(bank, 0, ship.loaded(bank))
