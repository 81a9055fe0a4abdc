"""Telling a witness what became of each chance to fire. None of this runs in a fight that has no witness."""

import math
from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT
from keelwright.engine.fight.witness import FIRED, HELD, OUT_OF_ARC, OUT_OF_RANGE, Witness
from keelwright.geometry import FRONT, REAR, RIGHT, SLACK, arc_of
from keelwright.rules.mdc.fight.battle import LAST_SECOND, OPENING, Battle
from keelwright.rules.mdc.fight.sections import Bank
from keelwright.rules.mdc.fight.ship import Lookout, Ship
from keelwright.rules.mdc.fight.volleys import Shot

NO_ENEMY: Final = -1


def report_shots(battle: Battle, witness: Witness, ship: Ship, shots: list[Shot]) -> None:
    """Once the shots have been gathered, so that the guns still due are those that stay silent."""
    for shot in shots:
        witness.shots(ship, shot.system.armament.place, shot.guns, FIRED)
    if battle.second == OPENING:
        # A gun that does not fire early loses nothing.
        return
    for system in ship.systems:
        if system.is_due:
            armament = system.armament
            ammo = system.ammo
            for bank in system.banks:
                guns = system.loaded(bank.due, ammo)
                if guns > 0:
                    ammo -= guns * armament.per_shot
                    use = _why_silent(battle, ship, bank, armament.range)
                    if use != NO_ENEMY:
                        witness.shots(ship, armament.place, guns, use)


def _why_silent(battle: Battle, ship: Ship, bank: Bank, reach: float) -> i64:
    """The enemies are looked over at most once in a ship's turn, and not while the last look still answers."""
    target = ship.live_target()
    if target is not None and ship.reaches(target, reach) and bank.bears_on(ship.face_toward(target)):
        return HELD
    lookout = ship.lookout
    if lookout is None:
        lookout = ship.lookout = Lookout()
    if lookout.clock != battle.clock:
        seconds = battle.clock - lookout.clock
        nearest = lookout.nearest
        # Reinforcements come between melees, so a look holds only for its own.
        if nearest is not None and nearest.fate == PRESENT and seconds <= battle.second:
            closed = (ship.blueprint.top_speed + lookout.fastest) * as_float(seconds) / LAST_SECOND
            if lookout.gap - closed > reach + 2 * SLACK:
                return OUT_OF_RANGE
        _look(battle, ship, lookout)
    if lookout.nearest is None:
        return NO_ENEMY
    if lookout.gap > reach + SLACK:
        return OUT_OF_RANGE
    for arc, gap in enumerate(lookout.gaps):
        if gap <= reach + SLACK and bank.bears_on(ship.face_in(arc)):
            return HELD
    return OUT_OF_ARC


def _look(battle: Battle, ship: Ship, lookout: Lookout) -> None:
    front = right = rear = left = least = math.inf
    lookout.nearest = None
    for number in range(battle.enemies_lined_up(ship.side)):
        enemy = battle.enemy_of(ship.side, number)
        if enemy.fate == PRESENT:
            lookout.fastest = max(lookout.fastest, enemy.blueprint.top_speed)
            gap = ship.distance_squared_to(enemy)
            if gap < least:
                lookout.nearest, least = enemy, gap
            arc = arc_of(ship.bow_x, ship.bow_y, enemy.x - ship.x, enemy.y - ship.y)
            if arc == FRONT:
                front = min(front, gap)
            elif arc == RIGHT:
                right = min(right, gap)
            elif arc == REAR:
                rear = min(rear, gap)
            else:
                left = min(left, gap)
    lookout.clock = battle.clock
    lookout.gap = math.sqrt(least)
    lookout.gaps = [math.sqrt(front), math.sqrt(right), math.sqrt(rear), math.sqrt(left)]
