"""Aiming each weapon."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d20.captains.estimates import hit_chance, toughness
from keelwright.rules.d20.captains.plans import Almanac
from keelwright.rules.d20.fight.actions import Shot
from keelwright.rules.d20.fight.attacks import why_not
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.pieces import MISSILE_DEFENSE, Missile, Piece, Ship
from keelwright.rules.d20.fight.tables import SPEED_CHECKS, SPEED_DEFENSE, STANCE_ATTACK, band_of

MISSILES_WATCHED: Final = 6
# The share of the missiles in flight that a captain expects to strike in the end.
MISSILES_THAT_STRIKE: Final = 0.6
# It holds its missiles once those in flight should beat their target so many times over.
OVERKILL: Final = 1.5


def best_shot(battle: Battle, ship: Ship, bank: Bank, ready: i64, almanac: Almanac) -> Shot | None:
    """At the quarry if it can, another contact if not, and a missile when stopping it is worth more."""
    quarry = ship.plot.quarry
    target: Piece | None = quarry
    worth = 0.0 if quarry is None else _ship_worth(battle, ship, bank, quarry, almanac)
    if worth == 0.0:
        target = None
        for enemy in ship.plot.contacts:
            if enemy is not quarry:
                each = _ship_worth(battle, ship, bank, enemy, almanac)
                if each > worth:
                    target, worth = enemy, each
    if not bank.is_missile:
        for place in range(min(i64(len(ship.inbound)), MISSILES_WATCHED)):
            missile = ship.inbound[place]
            gap = ship.distance_to(missile)
            if gap <= bank.reach and why_not(battle, ship, bank, missile) is None:
                each = kill_chance(bank, missile, gap, _aim(ship)) * as_float(ship.blast_of(missile))
                each *= MISSILES_THAT_STRIKE / toughness(ship)
                if each > worth:
                    target, worth = missile, each
    # Missiles go one at a time, since each may be the last that the target needs.
    return None if target is None else Shot(target, 1 if bank.is_missile else ready)


def missile_danger(ship: Ship) -> float:
    """The damage to expect from the missiles that are after a ship."""
    return as_float(ship.inbound_damage) * MISSILES_THAT_STRIKE


def _aim(ship: Ship) -> i64:
    return i64(SPEED_CHECKS[ship.speed]) + i64(STANCE_ATTACK[ship.stance])


def _ship_worth(battle: Battle, ship: Ship, bank: Bank, enemy: Ship, almanac: Almanac) -> float:
    """The share of the enemy that one attack can be expected to take off."""
    gap = ship.distance_to(enemy)
    if gap > bank.reach or why_not(battle, ship, bank, enemy) is not None:
        return 0.0
    if bank.is_missile and missile_danger(enemy) > OVERKILL * toughness(enemy):
        return 0.0
    damage = almanac.plan(ship, enemy).offence.of_one(bank, band_of(gap), _aim(ship), SPEED_DEFENSE[enemy.speed])
    return damage / toughness(enemy)


def kill_chance(bank: Bank, missile: Missile, gap: i64, aim: i64) -> float:
    """That one attack shoots a missile down."""
    bonus = bank.bonus.total + aim + bank.range_modifiers[band_of(gap)]
    return hit_chance(MISSILE_DEFENSE - bonus) * min(1.0, bank.mean_damage / (1.3 * as_float(missile.hull)))
