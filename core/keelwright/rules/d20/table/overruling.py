"""Carrying out what the GM sets on a ship's dials, and bringing a ship in."""

from typing import Any

from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import cast_off
from keelwright.rules.d20.fight.damage import ionize, lose_hull
from keelwright.rules.d20.fight.duties import shields_after_angling
from keelwright.rules.d20.fight.missiles import remove_missile
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import NORMAL, STATIONARY, repair_dc
from keelwright.rules.d20.fight.turns import D20Fight
from keelwright.rules.d20.table import marks


def turn_dial(battle: Battle, ship: Ship, key: str, value: Any) -> None:
    match key.split():
        case ["hull"]:
            ship.hull = value
            if value <= 0:
                lose_hull(battle, ship)
        case ["shields"]:
            ship.shields = min(value, ship.full_shields())
        case ["angled"]:
            ship.shields, ship.shield_arc = shields_after_angling(ship, value), value
        case ["ion"]:
            ship.ion, ship.is_ionized = value, repair_dc(value) > 0
            ionize(battle, ship)
        case ["speed"]:
            cast_off(ship)
            ship.speed = STATIONARY if ship.is_ionized else value
        case ["stance"]:
            ship.stance = value
        case ["withdrawn"]:
            ship.flight = value
        case ["attacks"]:
            ship.to_attacks = value
        case ["defense"]:
            ship.to_defense = value
        case ["checks"]:
            ship.to_checks = value
        case ["ammo", system]:
            ship.rounds_left += value - ship.ammo[int(system)]
            ship.ammo[int(system)] = value
        case ["mounts", bank]:
            ship.mounts = [value if each.number == int(bank) else ship.working(each) for each in ship.blueprint.banks]
        case _:
            missile = next(each for each in ship.inbound if marks.option_for(battle, each) == key)
            missile.fuel = value
            if value == 0:
                remove_missile(missile)
    if ship.speed == STATIONARY:
        ship.stance = NORMAL


def bring_in(fight: D20Fight, ship: Ship) -> None:
    ship.hull = max(1, ship.hull)
    ship.ion = min(ship.ion, ship.blueprint.most_ion)
    ship.is_ionized = repair_dc(ship.ion) > 0
    if ship.is_ionized:
        ship.speed = STATIONARY
    ship.stance, ship.run_at, ship.actions = NORMAL, None, 0
    ship.is_withdrawing = ship.has_arrived = False
    ship.flight, ship.rounds_plotted = 0, -1
    fight.admit(ship)
