"""Sizing up the enemy: who is near, how dangerous they are, and whom to go for."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT
from keelwright.engine.fight.mission import FIGHT
from keelwright.engine.fight.targets import ordered_target
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.ship import Ship

# A captain looks over only so many enemies at a time, and then watches the nearest few.
# That keeps the cost of a volley flat as fleets grow.
SURVEYED: Final = 10
CONTACTS: Final = 4
# How much of a ship's fire to expect when it is tracking someone else.
STRAY_FIRE: Final = 0.15
LOYALTY: Final = 1.3
# How much more an escort minds an enemy that is after its ward.
DEVOTION: Final = 3.0


def keep_watch(battle: Battle, ship: Ship) -> Ship | None:
    """Survey once a melee, and pick a new quarry when the last one is out."""
    plot = ship.plot
    quarry = plot.quarry
    if plot.surveyed_in != battle.round:
        plot.ward = _nearest_ward(battle, ship)
        _survey(battle, ship)
    elif quarry is not None and quarry.fate != PRESENT:
        plot.quarry = _best_contact(battle, ship)
        plot.is_stale = True
        if plot.quarry is None:
            _survey(battle, ship)
    else:
        return quarry
    ordered = ordered_ship(battle, ship)
    if ordered is not None:
        plot.quarry = ordered
    return plot.quarry


def nearest_ship(battle: Battle, ship: Ship) -> Ship | None:
    """A fleet that holds asks this for every volley, which `targets.nearest_enemy` is too slow for."""
    plot = ship.plot
    nearest = plot.nearest
    if nearest is not None and nearest.fate == PRESENT and plot.nearest_at > battle.stirred_at:
        return nearest
    nearest = None
    least = math.inf
    for number in range(battle.enemies_lined_up(ship.side)):
        enemy = battle.enemy_of(ship.side, number)
        if enemy.fate == PRESENT:
            gap = ship.distance_squared_to(enemy)
            if gap < least:
                nearest, least = enemy, gap
    plot.nearest, plot.nearest_at = nearest, battle.clock
    return nearest


def ordered_ship(battle: Battle, ship: Ship) -> Ship | None:
    enemy = ordered_target(battle, ship)
    return enemy if isinstance(enemy, Ship) else None


def nearest_contact(ship: Ship, otherwise: Ship) -> Ship:
    for enemy in ship.plot.contacts:
        if enemy.fate == PRESENT:
            return enemy
    return otherwise


def toughness(ship: Ship) -> float:
    return as_float(ship.hull + ship.shields_left)


def danger_from(enemy: Ship, ship: Ship) -> float:
    """The damage a melee to expect from an enemy's guns, if they reach or soon will."""
    soon = ship.distance_to(enemy) - (enemy.acceleration + ship.acceleration) * 0.5
    danger = 0.0
    if soon <= enemy.reach:
        for system in enemy.systems:
            if not system.armament.is_missile and system.armament.range >= soon:
                danger += system.firepower()
    return danger if enemy.target is ship or enemy.target is None else danger * STRAY_FIRE


def _survey(battle: Battle, ship: Ship) -> None:
    """Weigh up the enemies already known, and a few more picked by the order of initiative, which is new each melee."""
    plot = ship.plot
    contacts: list[Ship] = []
    quarry = plot.quarry if plot.quarry is not None and plot.quarry.fate == PRESENT else None
    best = 0.0 if quarry is None else _worth(battle, ship, quarry)
    horizon = math.inf
    for enemy in plot.contacts:
        if enemy.fate == PRESENT:
            horizon = _note_contact(ship, contacts, enemy)

    missile_danger = 0.0
    enemies = battle.enemies_lined_up(ship.side)
    turn = ship.turn * enemies // len(battle.lineup)
    # Striding through the enemies samples every side. Past the last, it goes round again one further on.
    stride = max(i64(1), enemies // SURVEYED)
    seen: i64 = 0
    lap: i64 = 0
    step: i64 = 0
    while lap < stride and enemies > 0 and seen < SURVEYED:
        enemy = battle.enemy_of(ship.side, turn + step if turn + step < enemies else turn + step - enemies)
        if enemy.fate == PRESENT:
            missile_danger += enemy.missile_firepower * (1.0 if enemy.target is ship else STRAY_FIRE)
            if ship.distance_squared_to(enemy) <= horizon:
                horizon = _note_contact(ship, contacts, enemy)
            worth = best if enemy is quarry else _worth(battle, ship, enemy)
            if quarry is None or worth > best:
                quarry, best = enemy, worth
            seen += 1
        step += stride
        if step >= enemies:
            lap += 1
            step = lap

    gun_danger = worst = 0.0
    for enemy in contacts:
        danger = danger_from(enemy, ship)
        gun_danger += danger
        worst = max(worst, danger)
    plot.surveyed_in = battle.round
    plot.contacts = contacts
    plot.quarry = quarry
    # With some enemy in range, those that are hunting it from beyond its contacts are not far behind.
    plot.gun_danger = max(gun_danger, ship.hunted) if gun_danger > 0.0 and seen > CONTACTS else gun_danger
    plot.missile_danger = missile_danger
    plot.worst_danger = worst
    plot.is_stale = True


def _note_contact(ship: Ship, contacts: list[Ship], enemy: Ship) -> float:
    """Keep the list nearest first, and give the square of the distance within which another would get on it."""
    gap = ship.distance_squared_to(enemy)
    place: i64 = len(contacts)
    while place > 0:
        nearer = contacts[place - 1]
        if nearer is enemy:
            place = CONTACTS
            break
        if ship.distance_squared_to(nearer) < gap:
            break
        place -= 1
    if place < CONTACTS:
        if len(contacts) < CONTACTS:
            contacts.append(enemy)
        last: i64 = len(contacts) - 1
        while last > place:
            contacts[last] = contacts[last - 1]
            last -= 1
        contacts[place] = enemy
    return ship.distance_squared_to(contacts[CONTACTS - 1]) if len(contacts) == CONTACTS else math.inf


def _nearest_ward(battle: Battle, ship: Ship) -> Ship | None:
    """Every ship escorts its side's key ships, unless it is one or has an errand of its own."""
    if ship.mission.is_ward or ship.mission.errand != FIGHT:
        return None
    nearest: Ship | None = None
    least = 0.0
    for ward in battle.wards:
        if ward.side == ship.side:
            gap = ship.distance_squared_to(ward)
            if nearest is None or gap < least:
                nearest, least = ward, gap
    return nearest


def _best_contact(battle: Battle, ship: Ship) -> Ship | None:
    quarry: Ship | None = None
    best = 0.0
    for enemy in ship.plot.contacts:
        if enemy.fate == PRESENT:
            worth = _worth(battle, ship, enemy)
            if quarry is None or worth > best:
                quarry, best = enemy, worth
    return quarry


def _worth(battle: Battle, ship: Ship, enemy: Ship) -> float:
    """Enemy firepower put out of the fight for each melee spent on it."""
    tough = toughness(enemy)
    is_current = enemy is ship.target
    others = enemy.hunted - (ship.firepower if is_current else 0.0)
    # Past what will finish it within the melee, more hunters are overkill.
    crowding = max(1.0, others / tough)
    melees = max(0.5, tough / (ship.firepower + 0.5 * others + 1.0)) * crowding
    melees += max(0.0, ship.distance_to(enemy) - ship.plot.best_range) / (ship.acceleration + enemy.acceleration + 1.0)
    if enemy.mission.is_vital:
        # To stop it is to beat its whole side.
        threat = battle.firepower[enemy.side] + 1.0
    else:
        threat = (enemy.firepower + 1.0) * (0.1 if enemy.withdrawing else 1.0)
    ward = ship.plot.ward
    if ward is not None and enemy.target is ward:
        threat *= DEVOTION
    return threat / melees * (LOYALTY if is_current else 1.0)
