"""A ship's one move of the round."""

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT, IllegalOrder
from keelwright.engine.log import Log
from keelwright.geometry import FACE_NAMES, FRONT, LEFT, SLACK
from keelwright.rules.d6.fight import motion
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.drives import change_speed, strain_engines
from keelwright.rules.d6.fight.mishaps import SLIP_UP_TO, SPIN_FROM, lose_control, slip
from keelwright.rules.d6.fight.orders import Move, Thrusters
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import (
    BOOTLEGGER,
    DIE,
    ROTATION,
    STOP,
    STRAIGHT,
    THRUSTER_ROUNDS,
    helm_level,
    needs_roll,
    widest_angle,
)
from keelwright.rules.d6.model.terms import MANEUVERS, SPEEDS, level_key
from keelwright.words import figure


def longest_move(ship: Ship, maneuver: i64) -> float:
    units = as_float(ship.units_at(ship.speed))
    return units / 2.0 if maneuver == BOOTLEGGER else units


def shortest_move(ship: Ship, maneuver: i64) -> float:
    return longest_move(ship, maneuver) * (1.0 if maneuver == ROTATION else 0.5)


def thruster_units(ship: Ship) -> float:
    if ship.thruster_rounds >= THRUSTER_ROUNDS:
        return 0.0
    return as_float((ship.maneuverability + ship.ion_loss(ship.maneuverability)) // DIE)


def take_helm(battle: Battle, ship: Ship, captain: Captain) -> None:
    ship.power_fluctuates = False
    ship.moved = 0.0
    ship.moved_in = battle.round
    speed_before = ship.speed
    if ship.is_in_control(battle.round):
        change_speed(battle, ship)
        if ship.fate != PRESENT:
            return
    speed = ship.speed
    thrusting = False
    if not ship.is_in_control(battle.round):
        _drift(battle, ship)
    elif ship.grip is None:
        order = captain.helm(battle, ship)
        if ship.fate != PRESENT:
            return
        if isinstance(order, Thrusters):
            if battle.log is not None and speed_before != STOP:
                _report(battle.log, ship, Move(STRAIGHT, 0.0), speed_before, False)
            _use_thrusters(battle, ship, order)
            thrusting = order.units > 0.0
        else:
            _move(battle, ship, Move(STRAIGHT, longest_move(ship, STRAIGHT)) if order is None else order, speed_before)
    ship.thruster_rounds = ship.thruster_rounds + 1 if thrusting else 0
    if ship.fate == PRESENT:
        strain_engines(battle, ship, speed)


def _drift(battle: Battle, ship: Ship) -> None:
    ship.moved = longest_move(ship, STRAIGHT)
    motion.shift(ship, ship.moved, 0.0)
    if battle.log is not None and ship.speed != STOP:
        battle.log.add("drift", ship=ship.name, units=ship.moved)


def check_thrusters(ship: Ship, order: Thrusters) -> None:
    if ship.speed != STOP:
        raise IllegalOrder("thrusters cannot add to the main drives")
    if order.units > 0.0 and ship.thruster_rounds >= THRUSTER_ROUNDS:
        raise IllegalOrder("the thrusters need a round's rest")
    if not 0.0 <= order.units <= thruster_units(ship):
        raise IllegalOrder(f"that is farther than the thrusters can move it, which is {figure(thruster_units(ship))}")
    if order.arc < FRONT or order.arc > LEFT or not abs(order.degrees) <= widest_angle(ROTATION):
        raise IllegalOrder("no such direction")


def _use_thrusters(battle: Battle, ship: Ship, order: Thrusters) -> None:
    check_thrusters(ship, order)
    motion.creep(ship, order.arc, order.units, order.degrees)
    if battle.log is not None:
        units = round(order.units, 1)
        battle.log.add(
            "thrusters", ship=ship.name, arc=FACE_NAMES[order.arc], units=units, degrees=round(order.degrees)
        )


def _move(battle: Battle, ship: Ship, move: Move, speed_before: i64) -> None:
    maneuver = move.maneuver
    rolls = needs_roll(battle.terrain, ship.speed, maneuver)
    check_move(ship, move, rolls)
    if battle.log is not None and (ship.speed != STOP or speed_before != STOP or maneuver != STRAIGHT):
        _report(battle.log, ship, move, speed_before, rolls)
    units = move.units
    missed_by = _roll(battle, ship, maneuver) if rolls else 0
    if ship.fate != PRESENT:
        return
    if missed_by >= SPIN_FROM:
        ship.moved = units / 4.0
        motion.shift(ship, ship.moved, 0.0)
        lose_control(battle, ship, missed_by)
        return
    if missed_by > 0:
        slip(battle, ship, missed_by)
        if missed_by > SLIP_UP_TO:
            units /= 2.0
    if move.climb != ship.elevation:
        ship.elevation += move.climb
    motion.fly(ship, maneuver, units, move.degrees)
    if maneuver == ROTATION:
        ship.speed = STOP


def _report(log: Log, ship: Ship, move: Move, speed_before: i64, rolls: bool) -> None:
    log.add(
        "helm",
        ship=ship.name,
        speed=SPEEDS[ship.speed],
        speed_before=SPEEDS[speed_before],
        maneuver=MANEUVERS[move.maneuver],
        degrees=round(move.degrees),
        climb=move.climb,
        units=round(move.units, 1),
        needs_roll=rolls,
    )


def _roll(battle: Battle, ship: Ship, maneuver: i64) -> i64:
    """By how much the helmsman misses."""
    level = helm_level(battle.terrain, ship.speed, maneuver)
    needed = battle.needs(level)
    total = battle.pilot(ship, "helm")
    if battle.log is not None:
        battle.log.add("helm-roll", ship=ship.name, level=level_key(level), needed=needed, **battle.thrown)
    return needed - total


def check_move(ship: Ship, move: Move, rolls: bool) -> None:
    maneuver = move.maneuver
    if maneuver < STRAIGHT or maneuver > ROTATION:
        raise IllegalOrder("no such maneuver")
    is_under_power = maneuver != STRAIGHT and maneuver != ROTATION
    if ship.speed == STOP and is_under_power:
        raise IllegalOrder("at a stop it can only rotate or use thrusters")
    if not abs(move.degrees) <= widest_angle(maneuver):
        raise IllegalOrder(
            f"that is too wide an angle: the most for that maneuver is {figure(widest_angle(maneuver))}°"
        )
    if not shortest_move(ship, maneuver) - SLACK <= move.units <= longest_move(ship, maneuver) + SLACK:
        least, most = figure(shortest_move(ship, maneuver)), figure(longest_move(ship, maneuver))
        raise IllegalOrder(f"that is too short or too long a move: at this speed it is {least} to {most} units")
    if move.climb != 0 and (not is_under_power or abs(move.climb) > 1 or move.climb == ship.elevation):
        raise IllegalOrder("it cannot climb or dive that way")
    if rolls and maneuver != STRAIGHT and not ship.has_helm_action:
        raise IllegalOrder("that needs a helm roll, and no action was declared for one")
