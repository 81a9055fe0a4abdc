"""Giving each gun that is due something to shoot at."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT, Body
from keelwright.engine.fight.mission import JUMP
from keelwright.geometry import SLACK
from keelwright.rules.mdc.captains.survey import toughness
from keelwright.rules.mdc.fight.blueprint import BRIDGE, ENGINES, UNLIMITED
from keelwright.rules.mdc.fight.sections import Bank, Section, System
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.rules.mdc.fight.volleys import Shot, ammunition_for

# Fire enough to finish a ship on a poor damage roll, and count on only part of it when assigning the rest.
KILL_MARGIN: Final = 1.4
RELIABILITY: Final = 0.6
# The share of a missile volley that one hit brings down, on average.
SHARE_SHOT_DOWN: Final = 0.8
# A ship can evade, and missiles cannot.
HITS_LEFT_BY_EVASION: Final = 0.7
# The share of a ship's hits that it loses with its bridge.
BRIDGE_WORTH: Final = 0.15
NO_SHOTS: Final[list[Shot]] = []


def fire_all_that_bear(ship: Ship, first: Ship, second: Ship | None) -> list[Shot]:
    """Guns that cannot hit the first enemy fire at the second."""
    shots: list[Shot] = []
    for system in ship.systems:
        if system.is_due:
            ammo = system.ammo
            for bank in system.banks:
                guns = system.loaded(bank.due, ammo)
                if guns > 0 and can_hit(ship, system, bank, first):
                    enemy = first
                elif guns > 0 and second is not None and can_hit(ship, system, bank, second):
                    enemy = second
                else:
                    continue
                shots.append(Shot(system, bank, guns, enemy, None))
                ammo -= ammunition_for(system, guns, enemy)
    return shots


def assign(ship: Ship, quarry: Ship | None, is_careful: bool) -> list[Shot]:
    """Missiles on their way in first, then the quarry, and what that does not need at the nearest other ships."""
    gap = _least_gap_squared(ship, quarry)
    if gap > (ship.reach + SLACK) * (ship.reach + SLACK):
        return NO_SHOTS
    shots: list[Shot] = []
    for system in ship.systems:
        reach = system.armament.range + SLACK
        if system.is_due and gap <= reach * reach:
            ammo = system.ammo
            for bank in system.banks:
                if bank.due > 0 and ammo > 0:
                    ammo = _assign_bank(ship, system, bank, ammo, quarry, is_careful, shots)
    for shot in shots:
        target = shot.target
        if isinstance(target, Ship):
            target.plot.pledged = 0.0
    return shots


def _least_gap_squared(ship: Ship, quarry: Ship | None) -> float:
    """To anything that it might fire at. In a fleet, most guns that come up have nothing in range."""
    gap = math.inf if quarry is None else ship.distance_squared_to(quarry)
    for enemy in ship.plot.contacts:
        gap = min(gap, ship.distance_squared_to(enemy))
    for salvo in ship.inbound:
        gap = min(gap, ship.distance_squared_to(salvo))
    return gap


def _assign_bank(
    ship: Ship, system: System, bank: Bank, ammo: i64, quarry: Ship | None, is_careful: bool, shots: list[Shot]
) -> i64:
    """Add the bank's shots to the list, and give the ammunition that will be left."""
    guns = bank.due
    bears = quarry is not None and can_hit(ship, system, bank, quarry)
    for salvo in ship.inbound:
        if guns == 0 or ammo == 0 or not can_hit(ship, system, bank, salvo) or _is_engaged(shots, system, salvo):
            continue
        is_idle = not bears and _costs_nothing(system)
        if is_idle or (is_careful and _is_worth_stopping(ship, system, salvo, quarry)):
            # One strike roll serves however many guns fire, so one is enough.
            shots.append(Shot(system, bank, 1, salvo, None))
            guns -= 1
            ammo -= 1

    spare = loaded = system.loaded(guns, ammo)
    first = len(shots)
    if spare > 0 and bears and quarry is not None:
        spare -= _engage(ship, system, bank, spare, quarry, is_careful, shots)
    if spare > 0:
        for enemy in ship.plot.contacts:
            if spare > 0 and enemy is not quarry and enemy.fate == PRESENT and can_hit(ship, system, bank, enemy):
                spare -= _engage(ship, system, bank, spare, enemy, is_careful, shots)
    if spare > 0 and _costs_nothing(system):
        # A shot not taken is lost, so with no better use it joins the rest.
        if len(shots) > first:
            shots[first].guns += spare
        elif bears and quarry is not None:
            shots.append(Shot(system, bank, spare, quarry, _called_shot(ship, system, quarry, is_careful)))
    return ammo - (loaded - spare) * system.armament.per_shot


def _engage(ship: Ship, system: System, bank: Bank, guns: i64, enemy: Ship, is_careful: bool, shots: list[Shot]) -> i64:
    """Order as many of the guns as the enemy needs, and say how many that is."""
    armament = system.armament
    blow = armament.mean_damage * as_float(armament.per_shot)
    standing = as_float(enemy.hull + enemy.shield_on(enemy.face_toward(ship))) - enemy.plot.pledged
    if armament.is_missile:
        if not _would_arrive(ship, system, enemy):
            return 0
        for salvo in enemy.inbound:
            standing -= salvo.mean_damage() * RELIABILITY
    if standing <= 0.0 or blow == 0.0:
        return 0
    if blow * as_float(guns) > standing * KILL_MARGIN:
        guns = min(guns, int(standing * KILL_MARGIN / blow) + 1)
    enemy.plot.pledged += blow * as_float(guns) * RELIABILITY
    shots.append(Shot(system, bank, guns, enemy, _called_shot(ship, system, enemy, is_careful)))
    return guns


def _costs_nothing(system: System) -> bool:
    """A shot is worth keeping only if it is ammunition, or if the gun would need melees to recharge."""
    return system.ammo == UNLIMITED and system.armament.melees_per_shot == 1


def can_hit(ship: Ship, system: System, bank: Bank, target: Body) -> bool:
    return ship.reaches(target, system.armament.range) and bank.bears_on(ship.face_toward(target))


def _would_arrive(ship: Ship, system: System, enemy: Ship) -> bool:
    """Whether missiles have the range to catch the enemy, if it keeps its velocity."""
    armament = system.armament
    melees = armament.range / armament.speed
    x = enemy.x + enemy.velocity_x * melees - ship.x
    y = enemy.y + enemy.velocity_y * melees - ship.y
    is_approaching = (enemy.x - ship.x) * enemy.velocity_x + (enemy.y - ship.y) * enemy.velocity_y <= 0.0
    return is_approaching or x * x + y * y <= armament.range * armament.range


def _is_engaged(shots: list[Shot], system: System, salvo: Salvo) -> bool:
    is_launcher = system.armament.is_missile
    for shot in shots:
        if shot.target is salvo and (is_launcher or shot.system is system):
            return True
    return is_launcher and salvo.is_countered


def _is_worth_stopping(ship: Ship, system: System, salvo: Salvo, quarry: Ship | None) -> bool:
    """Each ship's losses count as a share of what it has left."""
    if quarry is None:
        return True
    forgone = system.armament.mean_damage * as_float(system.armament.per_shot)
    if quarry.can_maneuver():
        forgone *= HITS_LEFT_BY_EVASION
    spared = salvo.mean_damage() * RELIABILITY * SHARE_SHOT_DOWN
    return spared * toughness(quarry) > forgone * toughness(ship)


def _called_shot(ship: Ship, system: System, enemy: Ship, is_careful: bool) -> Section | None:
    """Single a section out when, blow for blow, that silences more of the enemy than pounding its hull would."""
    if not is_careful or system.armament.is_missile:
        return None
    if enemy.shield_on(enemy.face_toward(ship)) > 0:
        return None
    plot = enemy.plot
    if not plot.weak_spot_known:
        plot.weak_spot = _weak_spot(enemy)
        plot.weak_spot_known = True
    section = plot.weak_spot
    if section is None:
        return None
    # What a volley does beyond the section's points is wasted.
    cost = max(as_float(section.points_left), system.armament.mean_damage * as_float(system.working))
    return section if _share_of_firepower(enemy, section) * as_float(enemy.hull) > cost * KILL_MARGIN else None


def _weak_spot(ship: Ship) -> Section | None:
    weakest: Section | None = None
    best = 0.0
    for index in range(len(ship.systems) + len(ship.locations)):
        section = ship.systems[index] if index < len(ship.systems) else ship.locations[index - len(ship.systems)]
        if section.can_be_called():
            worth = _share_of_firepower(ship, section) / as_float(section.points)
            if worth > best:
                weakest, best = section, worth
    return weakest


def _share_of_firepower(ship: Ship, section: Section) -> float:
    """What losing one of the section's parts costs the ship. To one that must jump, its engines are everything."""
    if section.role == ENGINES and ship.mission.errand == JUMP:
        return 1.0 / as_float(section.working)
    if ship.firepower == 0.0:
        return 0.0
    if isinstance(section, System):
        return section.armament.mount_firepower / ship.firepower if section.can_fire() else 0.0
    return BRIDGE_WORTH / as_float(section.working) if section.role == BRIDGE else 0.0
