"""Choosing the range and the face to fight with, and steering for them."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.mission import REACH
from keelwright.geometry import BOTTOM, FRONT, SLACK, length
from keelwright.rules.mdc.captains.doctrine import Doctrine
from keelwright.rules.mdc.captains.survey import toughness
from keelwright.rules.mdc.fight.battle import LAST_SECOND
from keelwright.rules.mdc.fight.movement import closing_speed
from keelwright.rules.mdc.fight.orders import ChangeThrust
from keelwright.rules.mdc.fight.sections import System
from keelwright.rules.mdc.fight.ship import Ship

STEER_EVERY: Final = 5
STEERINGS: Final = LAST_SECOND / STEER_EVERY
# Melees of another ship's thrust to allow for.
LEAD: Final = 0.5
# Shares of a weapon's range: where to sit with room for error, and the farthest worth risking to outrange an enemy.
COMFORTABLE: Final = 0.75
AT_THE_LIMIT: Final = 0.93
# Missiles must have fuel left to chase a ship that runs.
MISSILE_REACH: Final = 0.6
NOT_YET_IN_RANGE: Final = 0.02


def plan(ship: Ship, quarry: Ship, doctrine: Doctrine) -> None:
    plot = ship.plot
    plot.is_stale = False
    plot.best_range = _favoured_range(ship, quarry, doctrine) if doctrine.gives_ground else closing_range(ship)
    distance = ship.distance_to(quarry)
    plot.coming_range = min(distance, max(plot.best_range, distance - closing_speed(ship, quarry) * 0.5))
    # The face already turned to the enemy keeps its place on a tie.
    plot.best_face = ship.face_toward(quarry)
    best = worth_of_face(ship, plot.best_face)
    if best < ship.firepower:
        for face in range(FRONT, BOTTOM + 1):
            power = worth_of_face(ship, face)
            if power > best:
                plot.best_face, best = face, power


def worth_of_face(ship: Ship, face: i64) -> float:
    """Its firepower. Weapons that have yet to come into range count for little, since they may never do so."""
    plot = ship.plot
    power = 0.0
    for system in ship.systems:
        reach = system.armament.range
        if reach >= plot.coming_range:
            power += system.firepower_on(face)
        elif reach >= plot.best_range:
            share = reach / plot.coming_range
            power += system.firepower_on(face) * share * share * NOT_YET_IN_RANGE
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
    broadsides = ship.plot.broadsides
    if broadsides is None:
        broadsides = ship.plot.broadsides = _broadsides(ship)
    favoured = best = 0.0
    for candidate, dealt in zip(ship.systems, broadsides):  # noqa: B905 (only a plain zip is compiled to a loop)
        if dealt == 0.0:
            continue
        reach = _useful_range(candidate)
        taken = outranged = spared = 0.0
        for system in enemy.systems:
            if system.armament.range >= reach * AT_THE_LIMIT:
                taken += system.firepower()
            elif system.can_fire():
                spared += system.firepower()
                outranged = max(outranged, system.armament.range)
        merit = dealt / (taken + cost_of_time)
        if merit > best:
            best = merit
            # An enemy that is mostly outranged will charge, so every mile of lead counts.
            favoured = max(reach * (AT_THE_LIMIT if spared > taken else COMFORTABLE), (outranged + reach) * 0.5)
    return favoured


def _broadsides(ship: Ship) -> list[float]:
    """Those of a ship that has lost no weapon are worked out once for all fights."""
    blueprint = ship.blueprint
    is_whole = ship.firepower == ship.starting_firepower
    if is_whole and blueprint.broadsides:
        return blueprint.broadsides
    broadsides = [_broadside(ship, system) for system in ship.systems]
    if is_whole:
        blueprint.broadsides = broadsides
    return broadsides


def _broadside(ship: Ship, shortest: System) -> float:
    """The most that one face can fire from as far off as a system reaches, if that system has a share in it."""
    reach = _useful_range(shortest)
    most = 0.0
    for face in range(FRONT, BOTTOM + 1):
        if shortest.firepower_on(face) > 0.0:
            power = 0.0
            for system in ship.systems:
                if _useful_range(system) >= reach:
                    power += system.firepower_on(face)
            most = max(most, power)
    return most


def steer(ship: Ship, enemy: Ship, wanted_range: float, backs_off: bool) -> ChangeThrust | None:
    """Match the enemy's velocity, and close or open no faster than the engines can undo in time."""
    x, y, distance = _line_to(ship, enemy)
    error = distance - wanted_range
    if error < 0.0 and not backs_off:
        error = 0.0
    closing = _closing_speed_for(ship, error)
    if enemy.is_running():
        return _follow(ship, enemy, x * closing, y * closing)
    # Two ships that each copied the other in full would never slow down again.
    along = enemy.velocity_x * x + enemy.velocity_y * y
    across = (enemy.velocity_x * y - enemy.velocity_y * x) * 0.5
    if along < 0.0 and not backs_off:
        along = 0.0
    return _thrust_for(ship, x * (along + closing) + y * across, y * (along + closing) - x * across, False)


def keep_station(ship: Ship, friend: Ship, within: float) -> ChangeThrust | None:
    x, y, distance = _line_to(ship, friend)
    closing = _closing_speed_for(ship, max(0.0, distance - within))
    return _follow(ship, friend, x * closing, y * closing)


def _closing_speed_for(ship: Ship, error: float) -> float:
    return math.copysign(min(math.sqrt(1.5 * ship.acceleration * abs(error)), 2.0 * abs(error)), error)


def _follow(ship: Ship, other: Ship, closing_x: float, closing_y: float) -> ChangeThrust | None:
    """A ship that pays this one no heed is matched in full, and by the velocity that it is about to have."""
    x, y = other.velocity_x + other.thrust_x * LEAD, other.velocity_y + other.thrust_y * LEAD
    x, y = _capped(x, y, other.blueprint.top_speed)
    return _thrust_for(ship, x + closing_x, y + closing_y, False)


def flee(ship: Ship, enemy: Ship, withdrawing: bool) -> ChangeThrust | None:
    x, y, _ = _line_to(ship, enemy)
    speed = ship.blueprint.top_speed
    return _thrust_for(ship, -x * speed, -y * speed, withdrawing)


def run(ship: Ship) -> ChangeThrust | None:
    """With all speed for where it is bound."""
    is_to_a_place = ship.mission.errand == REACH
    # One that has only to get away keeps the melee's course, however far that takes it.
    x = ship.bound_x - (ship.x if is_to_a_place else ship.from_x)
    y = ship.bound_y - (ship.y if is_to_a_place else ship.from_y)
    distance = length(x, y)
    if distance == 0.0:
        return None
    x /= distance
    y /= distance
    speed = ship.blueprint.top_speed
    if not is_to_a_place:
        return _thrust_for(ship, x * speed, y * speed, False)
    # Sideways drift is what would carry it round the place, so that has first call on the engines.
    most = ship.acceleration
    across = max(-most, min(most, (ship.velocity_y * x - ship.velocity_x * y) * STEERINGS))
    short_of_speed = speed - (ship.velocity_x * x + ship.velocity_y * y)
    along = min(math.sqrt(most * most - across * across), short_of_speed * STEERINGS)
    return _order(ship, x * along + y * across, y * along - x * across, False)


def stop(ship: Ship) -> ChangeThrust | None:
    """For a captain that steers only now and then."""
    return _thrust_for(ship, 0.0, 0.0, False)


def halt(ship: Ship) -> ChangeThrust | None:
    """Brake as hard as it takes to be still in a second."""
    speed = length(ship.velocity_x, ship.velocity_y)
    braking = min(ship.acceleration / speed, float(LAST_SECOND)) if speed > SLACK else 0.0
    x, y = -ship.velocity_x * braking, -ship.velocity_y * braking
    return ChangeThrust(x, y) if length(x - ship.thrust_x, y - ship.thrust_y) > SLACK else None


def _line_to(ship: Ship, enemy: Ship) -> tuple[float, float, float]:
    distance = ship.distance_to(enemy)
    if distance == 0.0:
        return ship.bow_x, ship.bow_y, 0.0
    return (enemy.x - ship.x) / distance, (enemy.y - ship.y) / distance, distance


def _thrust_for(ship: Ship, velocity_x: float, velocity_y: float, withdrawing: bool) -> ChangeThrust | None:
    x, y = _capped(velocity_x, velocity_y, ship.blueprint.top_speed)
    x, y = _capped((x - ship.velocity_x) * STEERINGS, (y - ship.velocity_y) * STEERINGS, ship.acceleration)
    return _order(ship, x, y, withdrawing)


def _capped(x: float, y: float, most: float) -> tuple[float, float]:
    if x * x + y * y <= most * most:
        return x, y
    scale = most / length(x, y)
    return x * scale, y * scale


def _order(ship: Ship, x: float, y: float, withdrawing: bool) -> ChangeThrust | None:
    """None if the thrust is nearly that already."""
    change_x, change_y, slight = x - ship.thrust_x, y - ship.thrust_y, ship.acceleration * 0.02
    if withdrawing == ship.withdrawing and change_x * change_x + change_y * change_y <= slight * slight:
        return None
    return ChangeThrust(x, y, withdrawing)
