"""Sizing up the enemy: who is near, how dangerous they are, and whom to go for."""

from typing import Final

from keelwright.engine.fight import PRESENT
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.ship import Ship

# Between surveys a captain watches only the nearest few, which keeps the cost of a volley flat as fleets grow.
CONTACTS: Final = 6
# How much of a ship's fire to expect when it is tracking someone else.
STRAY_FIRE: Final = 0.15
LOYALTY: Final = 1.3


def keep_watch(battle: Battle, ship: Ship) -> Ship | None:
    """Survey once a melee, and pick a new quarry when the last one is out."""
    plot = ship.plot
    quarry = plot.quarry
    if plot.surveyed_in != battle.round:
        _survey(battle, ship)
    elif quarry is not None and quarry.fate != PRESENT:
        plot.quarry = _best_contact(ship)
        plot.is_stale = True
        if plot.quarry is None:
            _survey(battle, ship)
    return plot.quarry


def nearest_enemy(battle: Battle, ship: Ship) -> Ship | None:
    nearest: Ship | None = None
    least = 0.0
    for enemy in battle.ships:
        if enemy.side != ship.side and enemy.fate == PRESENT:
            x, y = enemy.x - ship.x, enemy.y - ship.y
            if nearest is None or x * x + y * y < least:
                nearest, least = enemy, x * x + y * y
    return nearest


def toughness(ship: Ship) -> float:
    return float(ship.hull + ship.shield_total())


def danger_from(enemy: Ship, ship: Ship, distance: float) -> float:
    """The damage a melee to expect from an enemy's guns, if they reach or soon will."""
    soon = distance - (enemy.acceleration + ship.acceleration) * 0.5
    danger = 0.0
    if soon <= enemy.reach:
        for system in enemy.systems:
            if not system.armament.is_missile and system.armament.range >= soon:
                danger += system.firepower()
    return danger if enemy.target is ship or enemy.target is None else danger * STRAY_FIRE


def _survey(battle: Battle, ship: Ship) -> None:
    plot = ship.plot
    contacts: list[Ship] = []
    farthest = missile_danger = gun_danger = worst = best = 0.0
    quarry: Ship | None = None
    for enemy in battle.ships:
        if enemy.side == ship.side or enemy.fate != PRESENT:
            continue
        distance = ship.distance_to(enemy)
        worth = _worth(ship, enemy, distance)
        if quarry is None or worth > best:
            quarry, best = enemy, worth
        is_after_us = enemy.target is ship
        missile_danger += enemy.missile_firepower * (1.0 if is_after_us else STRAY_FIRE)
        is_near = len(contacts) < CONTACTS or distance < farthest
        if is_near:
            farthest = _note_contact(ship, contacts, enemy, distance)
        if is_near or is_after_us:
            danger = danger_from(enemy, ship, distance)
            gun_danger += danger
            worst = max(worst, danger)
    plot.surveyed_in = battle.round
    plot.contacts = contacts
    plot.quarry = quarry
    plot.gun_danger = gun_danger
    plot.missile_danger = missile_danger
    plot.worst_danger = worst
    plot.is_stale = True


def _note_contact(ship: Ship, contacts: list[Ship], enemy: Ship, distance: float) -> float:
    """Keep the list nearest first, and give the distance to its last."""
    if len(contacts) < CONTACTS:
        contacts.append(enemy)
    place = len(contacts) - 1
    while place > 0 and ship.distance_to(contacts[place - 1]) > distance:
        contacts[place] = contacts[place - 1]
        place -= 1
    contacts[place] = enemy
    return ship.distance_to(contacts[len(contacts) - 1])


def _best_contact(ship: Ship) -> Ship | None:
    quarry: Ship | None = None
    best = 0.0
    for enemy in ship.plot.contacts:
        if enemy.fate == PRESENT:
            worth = _worth(ship, enemy, ship.distance_to(enemy))
            if quarry is None or worth > best:
                quarry, best = enemy, worth
    return quarry


def _worth(ship: Ship, enemy: Ship, distance: float) -> float:
    """Enemy firepower put out of the fight for each melee spent on it."""
    tough = toughness(enemy)
    is_current = enemy is ship.target
    others = enemy.hunted - (ship.firepower if is_current else 0.0)
    # Past what will finish it within the melee, more hunters are overkill.
    crowding = max(1.0, others / tough)
    melees = max(0.5, tough / (ship.firepower + 0.5 * others + 1.0)) * crowding
    melees += max(0.0, distance - ship.plot.best_range) / (ship.acceleration + enemy.acceleration + 1.0)
    threat = (enemy.firepower + 1.0) * (0.1 if enemy.withdrawing else 1.0)
    return threat / melees * (LOYALTY if is_current else 1.0)
