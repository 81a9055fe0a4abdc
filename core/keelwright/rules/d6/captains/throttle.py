"""Choosing a speed that the pilot, the terrain and the engines can stand."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d6.captains.estimates import mean
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.drives import strain_of
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import CAUTIOUS, DIE, HIGH, STOP, STRAIGHT, helm_level, needs_roll

# A ship whose thrusters give less than this has to risk the terrain.
SLOWEST_CREEP: Final = DIE
# Up to this much may be missing from the pilot's mean roll when there is no other way to get on.
DESPERATION: Final = 3.0


def helm_dice(ship: Ship, penalty: i64) -> float:
    """The mean of its helm roll."""
    return mean(
        ship.blueprint.piloting + ship.maneuverability + ship.ion_loss(ship.maneuverability) - ship.slip - penalty
    )


def is_safe(battle: Battle, speed: i64, maneuver: i64, spare: float) -> bool:
    """`spare` is the pilot's mean roll, less the margin that the captain wants."""
    if not needs_roll(battle.terrain, speed, maneuver):
        return True
    return spare >= as_float(battle.house.difficulty(helm_level(battle.terrain, speed, maneuver)))


def speed_to_cover(ship: Ship, units: float, fastest: i64) -> i64:
    """The least speed that covers the distance."""
    speed: i64 = CAUTIOUS
    while speed < fastest and as_float(ship.units_at(speed)) < units:
        speed += 1
    return speed


def settle_speed(battle: Battle, ship: Ship, wanted: i64, spare: float, must_move: bool) -> i64:
    """The nearest to the wanted speed that is safe to fly, to keep up and to change to."""
    speed = min(wanted, ship.top_speed(battle.round))
    while speed > CAUTIOUS and not (is_safe(battle, speed, STRAIGHT, spare) and _can_keep_up(battle, ship, speed)):
        speed -= 1
    if speed == CAUTIOUS and not is_safe(battle, speed, STRAIGHT, spare):
        can_creep = ship.maneuverability >= SLOWEST_CREEP
        is_fair = is_safe(battle, speed, STRAIGHT, helm_dice(ship, 0) + DESPERATION)
        if not must_move or (can_creep and not is_fair):
            speed = STOP
    while speed > ship.speed + 1 and spare < as_float(battle.house.difficulty(speed - ship.speed)):
        speed -= 1
    while speed < ship.speed - 1 and spare < as_float(battle.house.difficulty(ship.speed - speed)):
        speed += 1
    return speed


def _can_keep_up(battle: Battle, ship: Ship, speed: i64) -> bool:
    """It eases off for a round rather than face a strain check that the hull may well fail."""
    if speed < HIGH or ship.strain + strain_of(battle, speed) < battle.house.high_strain:
        return True
    return mean(ship.blueprint.hull - 2 * DIE) >= as_float(battle.house.difficulty(ship.strain_checks))
