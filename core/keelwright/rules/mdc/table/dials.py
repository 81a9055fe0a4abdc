"""What the GM can overrule on a ship. A key is a word, followed by the places of the part that it is about."""

from collections.abc import Iterator
from typing import Any

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.questions import Blank, Flag, Number, Pick
from keelwright.engine.table.umpire import Dials
from keelwright.geometry import FACE_NAMES, facing_of, heading, length
from keelwright.rules.mdc.display.narrator import ATTITUDES
from keelwright.rules.mdc.fight.battle import LAST_SECOND, TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.blueprint import UNLIMITED
from keelwright.rules.mdc.fight.damage import check_main_body, destroyed_at
from keelwright.rules.mdc.fight.missiles import remove
from keelwright.rules.mdc.fight.orders import EVASION_DIE
from keelwright.rules.mdc.fight.sections import System
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.rules.mdc.fight.volleys import title_of
from keelwright.rules.mdc.model.officers import MOST_BONUS
from keelwright.rules.mdc.table.gauges import MODIFIERS, arcs_of
from keelwright.rules.mdc.table.question import degrees


def dials(battle: Battle, ship: Ship) -> Iterator[Dials]:
    yield Dials("Damage", list(_damage(ship)))
    yield Dials("Flight", list(_flight(battle, ship)))
    yield Dials(
        "Modifiers",
        [Number(key, label, getattr(ship, key), -MOST_BONUS, MOST_BONUS) for key, label in MODIFIERS.items()],
    )
    for place, system in enumerate(ship.systems):
        yield Dials(system.name, list(_system(ship, place, system)))
    for place, (location, part) in enumerate(zip(ship.locations, ship.blueprint.parts, strict=True)):
        working = Number(f"working {place}", "Working", location.working, 0, int(part.count))
        points = Number(f"location {place}", _next_to_go(part.count), location.points_left, 1, int(part.points))
        yield Dials(location.name, [working, points])
    for place, salvo in enumerate(battle.salvos):
        if salvo.owner is ship and salvo.fate == PRESENT:
            yield _salvo(place, salvo)


def _next_to_go(count: int) -> str:
    return "M.D.C. of the next to go" if count > 1 else "M.D.C."


def _damage(ship: Ship) -> Iterator[Blank]:
    blueprint = ship.blueprint
    help = "At 0 it is disabled, and at the least it is destroyed."
    yield Number("hull", "Main body", ship.hull, destroyed_at(blueprint.hull), int(blueprint.hull), "M.D.C.", help=help)
    for pool, points in enumerate(ship.shields):
        label = f"{FACE_NAMES[pool].title()} shield" if blueprint.shield_pools > 1 else "Shield"
        most = max(ship.shields_left, blueprint.shield_points * blueprint.shield_pools)
        yield Number(f"shield {pool}", label, points, 0, int(most), "M.D.C.")


def _flight(battle: Battle, ship: Ship) -> Iterator[Blank]:
    speed, course, top_speed = _speed(ship), degrees(_course(ship)), ship.blueprint.top_speed
    yield Number("speed", "Speed", min(top_speed, round(speed, 1)), 0, top_speed, "miles/melee", decimals=1)
    low, high = (0, 359) if speed else (course, course)
    yield Number(
        "course", "Course", course, low, high, "°", is_a_bearing=True, help="From rest it sets off as it faces."
    )
    yield Pick("roll", "Rolled", ship.roll, list(enumerate(ATTITUDES)))
    melees = max(0, -((_now(battle) - ship.evades_until) // TICKS_PER_MELEE))
    yield Number("evasion", "Evading for", melees, 0, EVASION_DIE * ship.can_maneuver(), "melees")
    yield Flag("borrowed", "Next melee’s first action borrowed", ship.has_borrowed)
    yield Flag("leaving", "Breaking off", ship.withdrawing)
    if ship.blueprint.ecm:
        yield Flag("ecm", "ECM on", ship.ecm_on)


def _system(ship: Ship, place: int, system: System) -> Iterator[Blank]:
    armament = system.armament
    if armament.ammo != UNLIMITED:
        yield Number(f"ammo {place}", "Ammunition", system.ammo, 0, int(armament.ammo))
    for number, (bank, (fitted, _)) in enumerate(zip(system.banks, armament.banks, strict=True)):
        yield Number(f"mounts {place} {number}", f"Mounts, {arcs_of(bank, fitted).name}", bank.guns, 0, int(fitted))
    if system.points:
        yield Number(f"mount {place}", _next_to_go(armament.mounts), system.points_left, 1, int(system.points))
    if any(bank in system.banks for bank, _, _ in ship.recharging):
        yield Flag(f"recharging {place}", "Recharging", True)


def _salvo(place: int, salvo: Salvo) -> Dials:
    reach = salvo.armament.range
    fuel = Number(f"fuel {place}", "Fuel for", min(reach, round(reach - salvo.flown, 1)), 0, reach, "miles", decimals=1)
    most = max(salvo.missiles, salvo.armament.mounts * salvo.armament.per_shot)
    missiles = Number(f"missiles {place}", "Missiles", salvo.missiles, 0, int(most))
    return Dials(f"{salvo.name} in flight at {title_of(salvo.target)}", [fuel, missiles])


def _speed(ship: Ship) -> float:
    return length(ship.velocity_x, ship.velocity_y)


def _course(ship: Ship) -> float:
    return facing_of(ship.velocity_x, ship.velocity_y) if _speed(ship) else ship.facing_degrees()


def _now(battle: Battle) -> int:
    """Before the first melee, the clock stands as if one had just ended."""
    return max(battle.clock, LAST_SECOND)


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
            speed, course = (value, _course(ship)) if word == "speed" else (_speed(ship), value)
            x, y = heading(course)
            ship.set_velocity(x * speed, y * speed)
        case "evasion":
            ship.evades_until = _now(battle) + value * TICKS_PER_MELEE if value and ship.can_maneuver() else 0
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
