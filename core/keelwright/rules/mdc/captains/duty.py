"""What a ship's goal and break-off point ask of its helm: to fight, run an errand, keep clear or leave."""

from typing import Final

from keelwright.engine.fight.base import PRESENT, STOWED
from keelwright.engine.fight.mission import JUMP
from keelwright.rules.mdc.captains import helm
from keelwright.rules.mdc.captains.doctrine import Doctrine
from keelwright.rules.mdc.captains.survey import nearest_contact
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.orders import ChangeThrust
from keelwright.rules.mdc.fight.ship import Ship

# How far off to stand, as a share of the range of the enemy's guns.
SAFE_MARGIN: Final = 1.5
# Miles from its ward at which an escort keeps station.
STATION: Final = 2.0


def helm_order(battle: Battle, ship: Ship, quarry: Ship | None, doctrine: Doctrine) -> ChangeThrust | None:
    if ship.is_running():
        return helm.run(ship)
    ward = ship.plot.ward
    if quarry is None:
        if ship.withdrawing or battle.sides_left <= 1:
            return None
        # The enemy has yet to arrive.
        return helm.keep_station(ship, ward, STATION) if ward is not None else helm.stop(ship)
    relies_on_craft = len(ship.mission.craft) > 0 and _wing_firepower(battle, ship) > ship.firepower
    if _must_leave(battle, ship, quarry, doctrine, relies_on_craft):
        return helm.flee(ship, nearest_contact(ship, quarry), True)
    if ship.mission.errand == JUMP and _must_buy_time(battle, ship, doctrine):
        return helm.flee(ship, nearest_contact(ship, quarry), False)
    if relies_on_craft:
        return _stand_off(ship, nearest_contact(ship, quarry))
    if ship.firepower == 0.0 and ship.mission.breaks_off_at == 0.0:
        return helm.stop(ship)
    if (ship.mission.holds_out and ship.firepower == 0.0) or (ship.mission.is_protected and _is_escorted(battle, ship)):
        nearest = nearest_contact(ship, quarry)
        return helm.steer(ship, nearest, max(ship.plot.best_range, nearest.gun_reach * SAFE_MARGIN), True)
    if ward is not None and _must_keep_with(ward, ship, quarry):
        return helm.keep_station(ship, ward, STATION)
    return helm.steer(ship, quarry, ship.plot.best_range, doctrine.gives_ground)


def _wing_firepower(battle: Battle, carrier: Ship) -> float:
    """That of its craft in the fight, and of those that it has yet to launch."""
    firepower = 0.0
    for place in carrier.mission.craft:
        craft = battle.fleet[place]
        is_to_come = craft.fate == STOWED and (craft.mission.has_hyperdrive or carrier.mission.errand != JUMP)
        if is_to_come or (craft.fate == PRESENT and not craft.withdrawing):
            firepower += craft.firepower + _wing_firepower(battle, craft)
    return firepower


def _stand_off(carrier: Ship, enemy: Ship) -> ChangeThrust | None:
    """It closes only to use weapons that reach from beyond the enemy's guns."""
    safe = enemy.gun_reach * SAFE_MARGIN
    if 0.0 < safe < carrier.plot.best_range:
        return helm.steer(carrier, enemy, carrier.plot.best_range, True)
    return helm.steer(carrier, enemy, safe, True) if carrier.reaches(enemy, safe) else helm.stop(carrier)


def _must_leave(battle: Battle, ship: Ship, quarry: Ship, doctrine: Doctrine, relies_on_craft: bool) -> bool:
    if ship.withdrawing or ship.must_break_off(0.0):
        return True
    is_toothless = ship.firepower == 0.0 and not relies_on_craft
    if ship.mission.is_protected and is_toothless:
        return True
    if ship.mission.holds_out or ship.mission.errand == JUMP or ship.mission.breaks_off_at == 0.0:
        return False
    if is_toothless:
        # A ship built without guns has nothing to run from if the enemy has none either.
        return ship.blueprint.armed or quarry.blueprint.armed
    is_exposed = ship.mission.is_protected and not relies_on_craft and not _is_escorted(battle, ship)
    if is_exposed and _is_outgunned(battle, ship):
        return True
    return ship.plot.ward is None and ship.must_break_off(doctrine.breaks_off_at)


def _must_buy_time(battle: Battle, ship: Ship, doctrine: Doctrine) -> bool:
    if ship.firepower == 0.0 or ship.must_break_off(doctrine.breaks_off_at):
        return True
    return doctrine.gives_ground and (ship.mission.is_vital or _is_outgunned(battle, ship))


def _is_escorted(battle: Battle, ship: Ship) -> bool:
    """One that outguns its escort is needed in the fight."""
    return battle.escort_firepower[ship.side] >= ship.firepower


def _is_outgunned(battle: Battle, ship: Ship) -> bool:
    return battle.all_firepower > 2.0 * battle.firepower[ship.side]


def _must_keep_with(ward: Ship, ship: Ship, quarry: Ship) -> bool:
    """An escort leaves a ward that is making off only for an enemy that can hit it and cannot be fought from there."""
    is_making_off = ward.withdrawing or ward.is_running() or ward.mission.errand == JUMP
    return (
        is_making_off
        and ward.can_maneuver()
        and not ship.plot.best_range < ward.distance_to(quarry) <= quarry.gun_reach
    )
