"""The damage that one design can expect to do to another."""

import math
from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import LEFT
from keelwright.rules.d20.fight.blueprint import Bank, Blueprint
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import POINT_BLANK, loses_sight, point_blank_cap

ARCS: Final = LEFT + 1
# An ion total that leaves most crews helpless for good.
CRIPPLING_ION: Final = 60
CRITICALS: Final = 0.05


def check_chance(needed: i64) -> float:
    """Of rolling this or more on a d20."""
    return as_float(max(0, min(20, 21 - needed))) * 0.05


def hit_chance(needed: i64) -> float:
    return check_chance(max(2, min(20, needed)))


def toughness(ship: Ship) -> float:
    return as_float(ship.hull + ship.shields)


def past_dr(dice: i64, sides: i64, times: i64, plus: i64, dr: i64) -> float:
    """Mean damage once DR is taken off, treating the roll as a bell curve."""
    if dice * sides * times + plus <= dr:
        return 0.0
    excess = as_float(dice * (sides + 1) * times) / 2.0 + as_float(plus - dr)
    spread = as_float(times) * math.sqrt(as_float(dice * (sides * sides - 1)) / 12.0)
    if spread == 0.0:
        return excess
    z = excess / spread
    bell: float = 0.5 + 0.5 * math.erf(z / math.sqrt(2.0))
    return excess * bell + spread * math.exp(-0.5 * z * z) / math.sqrt(2.0 * math.pi)


@final
class Threat:
    """`aim` is what speed and stance add to the attacker's rolls, and `dodge` what they add to the target's Defense."""

    def __init__(self, attacker: Blueprint, target: Blueprint) -> None:
        self.attacker = attacker
        self.target = target
        # What one hit from each bank is worth.
        self.bites = [_bite(bank, target) for bank in attacker.banks]

    def of_one(self, bank: Bank, band: i64, aim: i64, dodge: i64) -> float:
        needed = self.target.defense.total + dodge - bank.bonus.total
        if bank.is_missile:
            # It will often live to try twice.
            miss = 1.0 - hit_chance(needed)
            return (1.0 - miss * miss) * self.bites[bank.number]
        return hit_chance(needed - aim - bank.range_modifiers[band]) * self.bites[bank.number]

    def of_arc(self, arc: i64, band: i64, aim: i64, dodge: i64, is_loaded: bool, pilot_fires: bool = True) -> float:
        """In one round. A ship that is not loaded has only the weapons that need no ammunition."""
        damage = 0.0
        weapons: i64 = 0
        for bank in self.attacker.banks:
            if bank.bears(arc, band) and (is_loaded or not bank.is_limited) and (pilot_fires or not bank.pilot_fires):
                each = self.of_one(bank, band, aim, dodge)
                damage += each * as_float(bank.attacks)
                weapons += bank.attacks if each > 0.0 else 0
        return self._capped(damage, weapons) if band == POINT_BLANK else damage

    def at_worst(self, band: i64, aim: i64, dodge: i64) -> float:
        """From the strongest arc, leaving out what will soon run dry."""
        worst = 0.0
        for arc in range(i64(ARCS)):
            worst = max(worst, self.of_arc(arc, band, aim, dodge, False))
        return worst

    def to_a_strafer(self, aim: i64, dodge: i64) -> float:
        damage = 0.0
        weapons: i64 = 0
        is_blind = loses_sight(self.attacker.size, self.target.size)
        for bank in self.attacker.banks:
            if bank.is_point_defense:
                by_eye = bank.fire_control if is_blind else 0
                damage += self.of_one(bank, POINT_BLANK, aim - by_eye, dodge) * as_float(bank.attacks)
                weapons += bank.attacks
        return self._capped(damage, weapons)

    def _capped(self, damage: float, weapons: i64) -> float:
        cap = point_blank_cap(self.attacker.attacks, self.target.size)
        return damage * as_float(cap) / as_float(weapons) if self.attacker.is_capital and weapons > cap else damage


def _bite(bank: Bank, target: Blueprint) -> float:
    plain = past_dr(bank.dice, bank.sides, bank.times, bank.plus, target.dr)
    doubled = past_dr(bank.dice, bank.sides, 2 * bank.times, 2 * bank.plus, target.dr)
    bite = plain + (doubled - plain) * CRITICALS
    if bank.is_ion:
        # It has the shields to get through, but not the hull.
        bite *= as_float(target.shields + target.hull) / as_float(target.shields + CRIPPLING_ION)
    return bite
