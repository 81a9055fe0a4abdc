"""Choosing the range and the face to fight with, and steering for them."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.geometry import BOTTOM, FRONT, length
from keelwright.rules.mdc.captains.doctrine import Doctrine
from keelwright.rules.mdc.captains.survey import toughness
from keelwright.rules.mdc.fight.battle import LAST_SECOND
from keelwright.rules.mdc.fight.orders import ChangeThrust
from keelwright.rules.mdc.fight.sections import System
from keelwright.rules.mdc.fight.ship import Ship

STEER_EVERY: Final = 5
# Shares of a weapon's range: where to sit with room for error, and the farthest worth risking to outrange an enemy.
COMFORTABLE: Final = 0.75
AT_THE_LIMIT: Final = 0.93
# Missiles must have fuel left to chase a ship that runs.
MISSILE_REACH: Final = 0.6


def plan(ship: Ship, quarry: Ship, doctrine: Doctrine) -> None:
    plot = ship.plot
    plot.is_stale = False
    plot.best_range = _favoured_range(ship, quarry, doctrine) if doctrine.gives_ground else closing_range(ship)
    distance = min(plot.best_range, ship.distance_to(quarry))
    # The face already turned to the enemy keeps its place on a tie.
    plot.best_face = ship.face_toward(quarry)
    best = firepower_on(ship, plot.best_face, distance)
    if best < ship.firepower:
        for face in range(FRONT, BOTTOM + 1):
            power = firepower_on(ship, face, distance)
            if power > best:
                plot.best_face, best = face, power


def firepower_on(ship: Ship, face: i64, distance: float) -> float:
    power = 0.0
    for system in ship.systems:
        if system.armament.range >= distance:
            power += system.firepower_on(face)
    return power


def closing_range(ship: Ship) -> float:
    """Near enough for every weapon."""
    shortest = ship.reach
    for system in ship.systems:
        if system.firepower() > 0.0:
            shortest = min(shortest, _useful_range(system))
    return shortest * COMFORTABLE


def _useful_range(system: System) -> float:
    return system.armament.range * (MISSILE_REACH if system.armament.is_missile else 1.0)


def _favoured_range(ship: Ship, enemy: Ship, doctrine: Doctrine) -> float:
    """Of the ranges at which its weapons stop reaching, the one where it deals the most for what it takes."""
    cost_of_time = toughness(ship) * doctrine.impatience
    favoured = best = 0.0
    for candidate in ship.systems:
        reach = _useful_range(candidate)
        if candidate.firepower() == 0.0 or reach == favoured:
            continue
        dealt = taken = outranged = 0.0
        for system in ship.systems:
            if _useful_range(system) >= reach:
                dealt += system.firepower()
        for system in enemy.systems:
            if system.armament.range >= reach * AT_THE_LIMIT:
                taken += system.firepower()
            elif system.can_fire():
                outranged = max(outranged, system.armament.range)
        merit = dealt / (taken + cost_of_time)
        if merit > best:
            best = merit
            favoured = max(reach * COMFORTABLE, (outranged + reach) * 0.5)
    return favoured


def steer(ship: Ship, enemy: Ship, wanted_range: float, backs_off: bool) -> ChangeThrust | None:
    """Match the enemy's velocity, and close or open no faster than the engines can undo in time."""
    x, y, distance = _line_to(ship, enemy)
    error = distance - wanted_range
    if error < 0.0 and not backs_off:
        error = 0.0
    closing = math.copysign(min(math.sqrt(1.5 * ship.acceleration * abs(error)), 2.0 * abs(error)), error)
    # Two ships that each copied the other in full would never slow down again.
    along = enemy.velocity_x * x + enemy.velocity_y * y
    across = (enemy.velocity_x * y - enemy.velocity_y * x) * 0.5
    if along < 0.0 and not backs_off:
        along = 0.0
    return _thrust_for(ship, x * (along + closing) + y * across, y * (along + closing) - x * across, False)


def withdraw(ship: Ship, enemy: Ship) -> ChangeThrust | None:
    x, y, _ = _line_to(ship, enemy)
    speed = ship.blueprint.top_speed
    return _thrust_for(ship, -x * speed, -y * speed, True)


def _line_to(ship: Ship, enemy: Ship) -> tuple[float, float, float]:
    distance = ship.distance_to(enemy)
    if distance == 0.0:
        return ship.bow_x, ship.bow_y, 0.0
    return (enemy.x - ship.x) / distance, (enemy.y - ship.y) / distance, distance


def _thrust_for(ship: Ship, velocity_x: float, velocity_y: float, withdrawing: bool) -> ChangeThrust | None:
    speed = length(velocity_x, velocity_y)
    scale = ship.blueprint.top_speed / speed if speed > ship.blueprint.top_speed else 1.0
    x = (velocity_x * scale - ship.velocity_x) * (LAST_SECOND / STEER_EVERY)
    y = (velocity_y * scale - ship.velocity_y) * (LAST_SECOND / STEER_EVERY)
    thrust = length(x, y)
    if thrust > ship.acceleration:
        x *= ship.acceleration / thrust
        y *= ship.acceleration / thrust
    if withdrawing == ship.withdrawing and length(x - ship.thrust_x, y - ship.thrust_y) <= ship.acceleration * 0.02:
        return None
    return ChangeThrust(x, y, withdrawing)
