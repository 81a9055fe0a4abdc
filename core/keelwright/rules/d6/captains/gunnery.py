"""Giving guns their targets."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT
from keelwright.rules.d6.captains.estimates import mean
from keelwright.rules.d6.captains.matchups import Matchups
from keelwright.rules.d6.captains.solutions import Solution
from keelwright.rules.d6.captains.survey import urgency
from keelwright.rules.d6.fight.banks import Bank
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.blueprint import ION, MISSILE, TRACTOR
from keelwright.rules.d6.fight.orders import Shot
from keelwright.rules.d6.fight.ship import NO_DODGE, Ship
from keelwright.rules.d6.fight.tables import missile_penalty

# More than this many kills' worth of fire at one ship is overkill, if there is anyone else to shoot at.
ENOUGH: Final = 1.5
# A missile is kept unless it has this good a chance to hit, or is all that the ship has.
MISSILE_CHANCE: Final = 0.3
QUARRY_FIRST: Final = 1.5
SECOND_BEST: Final = 0.1
# Puts the target that its orders name above any other.
BY_ORDER: Final = 1e3


def assign(battle: Battle, ship: Ship, matchups: Matchups) -> list[Shot]:
    shots: list[Shot] = []
    if ship.blueprint.lone_pilot:
        shot = _best_single_shot(battle, ship, matchups)
        return shots if shot is None else [shot]
    for bank in ship.banks:
        ready = bank.ready(battle.round)
        while ready > 0:
            target, _harm = _best_target(battle, ship, bank, matchups)
            if target is None:
                break
            solution = _solution(ship, bank, target, ship.distance_to(target), matchups)
            guns = _guns_needed(solution, target, ready)
            target.plot.pledged += solution.harm * as_float(guns)
            shots.append(Shot(bank, guns, target, solution.together))
            ready -= guns
    for each in shots:
        each.target.plot.pledged = 0.0
    return shots


def can_fire_at(ship: Ship, target: Ship) -> bool:
    return any(bank.works() and bears(ship, bank, target) for bank in ship.banks)


def guns_that_bear(ship: Ship, ordered: Ship | None, nearest: Ship) -> i64:
    guns: i64 = 0
    for bank in ship.banks:
        if _first_that_it_bears_on(ship, bank, ordered, nearest) is not None:
            guns += min(bank.guns, bank.magazine.shots)
    return guns


def fire_all_that_bear(battle: Battle, ship: Ship, ordered: Ship | None, nearest: Ship) -> list[Shot]:
    """Each gun once: a lone pilot's one after another, and a crew's together."""
    shots: list[Shot] = []
    for bank in ship.banks:
        guns = bank.idle(battle.round)
        target = _first_that_it_bears_on(ship, bank, ordered, nearest) if guns > 0 else None
        if target is not None:
            if ship.blueprint.lone_pilot:
                return [Shot(bank, 1, target)]
            shots.append(Shot(bank, guns, target, guns if battle.house.combined_fire else 1))
    return shots


def _first_that_it_bears_on(ship: Ship, bank: Bank, ordered: Ship | None, nearest: Ship) -> Ship | None:
    if ordered is not None and bears(ship, bank, ordered):
        return ordered
    return nearest if bears(ship, bank, nearest) else None


def bears(ship: Ship, bank: Bank, target: Ship) -> bool:
    return bank.battery.bears_on(ship.arc_toward(target)) and ship.distance_to(target) <= bank.battery.long


def _solution(ship: Ship, bank: Bank, target: Ship, distance: float, matchups: Matchups) -> Solution:
    return matchups.of(ship, target).solution(bank.battery, distance, target.dodge != NO_DODGE)


def _guns_needed(solution: Solution, target: Ship, ready: i64) -> i64:
    room = ENOUGH - target.plot.pledged
    if room <= 0.0 or solution.harm * as_float(ready) <= room:
        return ready
    groups: i64 = int(room / (solution.harm * as_float(solution.together))) + 1
    return min(ready, groups * solution.together)


def _best_single_shot(battle: Battle, ship: Ship, matchups: Matchups) -> Shot | None:
    shot: Shot | None = None
    best = 0.0
    for bank in ship.banks:
        if bank.ready(battle.round) > 0:
            target, harm = _best_target(battle, ship, bank, matchups)
            if target is not None and harm > best:
                shot, best = Shot(bank, 1, target), harm
    return shot


def _best_target(battle: Battle, ship: Ship, bank: Bank, matchups: Matchups) -> tuple[Ship | None, float]:
    battery = bank.battery
    chosen: Ship | None = None
    best = 0.0
    for enemy in ship.plot.contacts:
        if enemy.fate != PRESENT or not battery.bears_on(ship.arc_toward(enemy)):
            continue
        distance = ship.distance_to(enemy)
        if distance > battery.long:
            continue
        solution = _solution(ship, bank, enemy, distance, matchups)
        harm = solution.harm
        if battery.kind == MISSILE:
            harm = solution.harm_at(as_float(missile_penalty(enemy.moved)) + mean(ship.gunnery_penalty + ship.slip))
            if harm < solution.on_hit * MISSILE_CHANCE and _has_guns(ship):
                continue
        elif battery.kind == TRACTOR:
            if _is_in_use(ship, bank) or enemy.grip is not None:
                continue
        elif battery.kind == ION and enemy.controls_dead_until > battle.round + 1:
            harm *= SECOND_BEST
        harm *= urgency(enemy) * (QUARRY_FIRST if enemy is ship.plot.quarry else 1.0)
        if enemy.plot.pledged >= ENOUGH:
            harm *= SECOND_BEST
        elif enemy is ship.plot.ordered:
            harm += BY_ORDER
        if harm > best:
            chosen, best = enemy, harm
    return chosen, best


def _has_guns(ship: Ship) -> bool:
    return any(bank.works() and bank.battery.kind != MISSILE for bank in ship.banks)


def _is_in_use(ship: Ship, bank: Bank) -> bool:
    """Firing a tractor beam again would let its catch go."""
    for enemy in ship.plot.contacts:
        if enemy.fate == PRESENT and enemy.grip is not None and enemy.grip.bank is bank:
            return True
    return False
