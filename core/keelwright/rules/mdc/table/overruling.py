"""Carrying out what the GM sets on a ship's dials, and bringing a ship in."""

from typing import Any

from keelwright.geometry import heading
from keelwright.rules.mdc.fight.battle import TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.damage import check_main_body
from keelwright.rules.mdc.fight.melee import MdcFight
from keelwright.rules.mdc.fight.missiles import remove
from keelwright.rules.mdc.fight.schedule import begin_melee
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.table.dials import course_of, speed_of, tick_of


def turn_dial(battle: Battle, ship: Ship, key: str, value: Any) -> None:
    word, *numbers = key.split()
    places = list(map(int, numbers))
    match word:
        case "hull":
            ship.hull = value
            check_main_body(battle, ship)
        case "shield":
            ship.set_shields([value if pool == places[0] else points for pool, points in enumerate(ship.shields)])
        case "speed" | "course":
            speed, course = (value, course_of(ship)) if word == "speed" else (speed_of(ship), value)
            x, y = heading(course)
            ship.set_velocity(x * speed, y * speed)
        case "evasion":
            ship.evades_until = tick_of(battle) + value * TICKS_PER_MELEE if value and ship.can_maneuver() else 0
        case "roll":
            ship.roll = value
        case "borrowed":
            ship.has_borrowed = value
        case "leaving":
            ship.withdrawing = value
        case "ecm":
            ship.ecm_on = value
        case "working":
            ship.locations[places[0]].working = value
        case "location":
            ship.locations[places[0]].points_left = value
        case "ammo" | "mounts" | "mount" | "recharging":
            _turn_weapon_dial(ship, word, places, value)
        case "fuel":
            salvo = battle.salvos[places[0]]
            salvo.flown = salvo.armament.range - value
        case "missiles":
            salvo = battle.salvos[places[0]]
            salvo.missiles = value
            if not value:
                remove(salvo)
        case _:
            setattr(ship, key, value)
    ship.take_stock()
    ship.check_locations()
    ship.plot.weak_spot_known = False


def _turn_weapon_dial(ship: Ship, word: str, places: list[int], value: Any) -> None:
    system = ship.systems[places[0]]
    if word == "ammo":
        system.ammo = value
    elif word == "mounts":
        system.set_guns(system.banks[places[1]], value)
    elif word == "mount":
        system.points_left = value
    elif not value:
        ship.recharging = [entry for entry in ship.recharging if entry[0] not in system.banks]
        for bank in system.banks:
            bank.early = 0
    # It may have begun the melee unable to fire.
    ship.gun_seconds |= system.armament.row


def bring_in(fight: MdcFight, ship: Ship) -> None:
    """A newcomer acts last for the rest of the melee. A wreck comes back with 1 M.D.C."""
    ship.hull = max(1, ship.hull)
    ship.withdrawing = ship.has_arrived = False
    ship.rounds_plotted = -1
    fight.bring_on(ship)
    fight.put(ship, ship.x, ship.y, ship.facing_degrees())
    if ship not in fight.ships:
        ship.turn = len(fight.ships)
        fight.ships.append(ship)
        fight.line_up()
        begin_melee(ship, fight.round)
    ship.actions &= -1 << (fight.second + 1)
    for other in fight.ships:
        if other.plot.quarry is None:
            other.plot.surveyed_in = 0
