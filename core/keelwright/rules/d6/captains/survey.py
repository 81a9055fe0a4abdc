"""Sizing up the enemy: who is near, who is dangerous, and whom to go for."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT, Combatant
from keelwright.engine.fight.targets import ordered_target
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.duty import is_getting_away
from keelwright.rules.d6.captains.helm import BOW
from keelwright.rules.d6.captains.matchups import WELL_INSIDE, Matchups
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import HEAVY

# A captain looks over only so many new enemies a round. That keeps the cost of a volley flat as fleets grow.
SURVEYED: Final = 4
LOYALTY: Final = 1.5
# How much more it is worth to stop a ship whose getaway wins the fight, and one that is after a ward.
GETAWAY: Final = 5.0
AFTER_WARD: Final = 2.0
# How much of a ship's fire to expect when it is after someone else.
STRAY_FIRE: Final = 0.3
# An arc is worth turning to the quarry if it has this share of the strongest arc's fire.
NEARLY_AS_GOOD: Final = 0.85
# Keeps an enemy that can do no harm, or take none, in the reckoning.
TRACE: Final = 1e-6


def survey(battle: Battle, ship: Ship, matchups: Matchups) -> None:
    """Weigh up the enemies that it was watching, the last to fire on it, and the next few that it has not seen."""
    plot = ship.plot
    contacts = plot.contacts
    ward = plot.ward = None if ship.mission.is_key else _nearest_key_ship(battle, ship)
    if len(battle.ships) == 2 and len(contacts) == 1 and contacts[0].fate == PRESENT:
        return
    contacts.clear()
    plot.ordered = as_ship(ordered_target(battle, ship))
    _watch(contacts, plot.ordered)
    _watch(contacts, plot.quarry)
    _watch(contacts, plot.menace)
    _watch(contacts, ship.last_attacker)
    if ward is not None:
        _watch(contacts, ward.plot.menace)
        _watch(contacts, ward.last_attacker)
    left: i64 = SURVEYED
    fleets: i64 = len(battle.fleets)
    for step in range(fleets):
        fleet = battle.fleets[(ship.berth + step) % fleets]
        if fleet.side != ship.side:
            size: i64 = len(fleet.ships)
            place = (ship.berth + plot.seen) % size
            for _look in range(min(size, left)):
                _watch(contacts, fleet.ships[place])
                place = place + 1 if place + 1 < size else 0
                left -= 1
            if left == 0:
                break
    plot.seen += SURVEYED

    quarry: Ship | None = None
    menace: Ship | None = None
    best = worst = 0.0
    for enemy in contacts:
        pace = as_float(ship.blueprint.space + enemy.blueprint.space + 1)
        rounds_away = ship.distance_to(enemy) / pace
        threat = (matchups.of(enemy, ship).best if enemy.reach >= 0.0 else 0.0) + TRACE
        danger = threat / (1.0 + rounds_away) * (1.0 if enemy.plot.quarry is ship else STRAY_FIRE)
        if danger > worst:
            menace, worst = enemy, danger
        worth = (matchups.of(ship, enemy).best + TRACE) * (threat + 0.1) * urgency(enemy) / (2.0 + rounds_away)
        if ward is not None:
            worth *= (AFTER_WARD if enemy.plot.quarry is ward else 1.0) / (2.0 + ward.distance_to(enemy) / pace)
        if enemy is plot.quarry:
            worth *= LOYALTY
        if worth > best:
            quarry, best = enemy, worth
    if plot.ordered is not None:
        quarry = plot.ordered
    if quarry is not plot.quarry:
        plot.quarry = quarry
        plot.is_stale = True
    plot.menace = menace


def urgency(enemy: Ship) -> float:
    """A ship that is doomed or breaking off can wait, and one that is badly damaged is soon finished."""
    if is_getting_away(enemy):
        return GETAWAY
    if enemy.is_doomed() or enemy.withdrawing_rounds > 0:
        return 0.3
    return 1.5 if enemy.worst_damage >= HEAVY else 1.0


def plan(ship: Ship, quarry: Ship, matchups: Matchups, doctrine: Doctrine) -> None:
    """Choose the range to fight at, and the arcs to turn to the quarry, with the guns that are left."""
    plot, matchup = ship.plot, matchups.of(ship, quarry)
    distance = matchup.best_range(matchups.of(quarry, ship), doctrine)
    if distance > ship.reach:
        distance = ship.reach * WELL_INSIDE
    front = right = rear = left = 0.0
    for bank in ship.banks:
        battery = bank.battery
        if bank.works() and distance <= battery.long:
            harm = matchup.solution(battery, distance, False).harm * as_float(bank.guns)
            front += harm if battery.arcs & 1 else 0.0
            right += harm if battery.arcs & 2 else 0.0
            rear += harm if battery.arcs & 4 else 0.0
            left += harm if battery.arcs & 8 else 0.0
    enough = max(max(front, right), max(rear, left)) * NEARLY_AS_GOOD
    arcs: i64 = (1 if front >= enough else 0) | (2 if right >= enough else 0)
    plot.best_arcs = arcs | (4 if rear >= enough else 0) | (8 if left >= enough else 0)
    if not doctrine.is_skilled and front > 0.0:
        plot.best_arcs = BOW
    plot.best_range = distance
    plot.is_stale = False


def _nearest_key_ship(battle: Battle, ship: Ship) -> Ship | None:
    """Of its own side."""
    nearest: Ship | None = None
    for key in battle.key_ships:
        is_ours = key.side == ship.side and key.fate == PRESENT
        if is_ours and (nearest is None or ship.distance_squared_to(key) < ship.distance_squared_to(nearest)):
            nearest = key
    return nearest


def as_ship(enemy: Combatant | None) -> Ship | None:
    return enemy if isinstance(enemy, Ship) else None


def _watch(contacts: list[Ship], enemy: Ship | None) -> None:
    if enemy is None or enemy.fate != PRESENT:
        return
    for known in contacts:
        if known is enemy:
            return
    contacts.append(enemy)
