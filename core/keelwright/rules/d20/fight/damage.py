"""What a hit does: damage reduction, then shields, then hull points or the ion total."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import DESTROYED, DISABLED, PRESENT
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.board import cast_off
from keelwright.rules.d20.fight.pieces import STRAFING, Ship
from keelwright.rules.d20.fight.tables import NORMAL, STATIONARY, repair_dc

# How many halves of a roll are taken.
HALVED: Final = 1
WHOLE: Final = 2
DOUBLED: Final = 4


def roll_damage(battle: Battle, bank: Bank, side: i64) -> i64:
    rolled = battle.roller.roll(bank.dice, bank.sides, "damage", side) if bank.dice > 0 else 0
    return max(0, rolled * bank.times + bank.plus)


def strike(battle: Battle, ship: Ship, bank: Bank, target: Ship, arc: i64, is_critical: bool) -> None:
    before = _points_left(target)
    halves = DOUBLED if is_critical else WHOLE
    inflict(battle, target, bank.damage_text, roll_damage(battle, bank, ship.side), halves, arc, bank.is_ion)
    # A missile that was drawn off may strike its own side.
    if battle.witness is not None and target.side != ship.side:
        battle.witness.damage(ship, bank.system, before - _points_left(target))


def _points_left(ship: Ship) -> i64:
    """Ion points count as damage. What goes beyond the last hull point does not."""
    return ship.shields + max(0, ship.hull) - ship.ion


def inflict(battle: Battle, ship: Ship, dice: str, rolled: i64, halves: i64, arc: i64, is_ion: bool) -> None:
    if not ship.is_on_the_grid():
        return
    damage = rolled * halves // WHOLE
    reduced = min(damage, ship.blueprint.dr)
    absorbed = min(damage - reduced, ship.shield_on(arc))
    through = damage - reduced - absorbed
    ship.shields -= absorbed
    if damage > reduced:
        ship.flight = 0
    if is_ion:
        ship.ion += through
    else:
        ship.hull -= through
    if battle.log is not None:
        battle.log.add(
            "damage",
            target=ship.name,
            dice=dice,
            rolled=rolled,
            damage=damage,
            ion=is_ion,
            reduced=reduced,
            absorbed=absorbed,
            through=through,
            bypassed=ship.shields > 0 and through > 0,
            shields=ship.shields,
            hull=ship.hull,
            ion_total=ship.ion,
        )
    if ship.hull <= 0:
        lose_hull(battle, ship)
    elif is_ion and through > 0:
        ionize(battle, ship)


def lose_hull(battle: Battle, ship: Ship) -> None:
    """For a ship that has none left."""
    if ship.hull <= -ship.blueprint.hull:
        battle.retire(ship, DESTROYED)
    elif ship.fate == PRESENT:
        battle.retire(ship, DISABLED)


def ionize(battle: Battle, ship: Ship) -> None:
    dc = repair_dc(ship.ion)
    if dc == 0:
        return
    ship.is_ionized = True
    ship.speed = STATIONARY
    ship.stance = NORMAL
    if ship.hold == STRAFING:
        cast_off(ship)
    is_past_repair = ship.ion > ship.blueprint.most_ion
    if battle.log is not None:
        battle.log.add("ionized", ship=ship.name, dc=dc, past_repair=is_past_repair)
    if is_past_repair and ship.fate == PRESENT:
        battle.retire(ship, DISABLED)
