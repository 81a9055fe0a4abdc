"""The figures of a ship that the GM can set."""

from collections.abc import Iterator
from typing import Any

from keelwright import limits
from keelwright.engine.table.questions import Blank, Number, Option, Pick
from keelwright.engine.table.umpire import Dials
from keelwright.geometry import FACE_NAMES, LEFT
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import cast_off
from keelwright.rules.d20.fight.damage import ionize, lose_hull
from keelwright.rules.d20.fight.duties import shields_after_angling
from keelwright.rules.d20.fight.missiles import remove_missile
from keelwright.rules.d20.fight.pieces import ALL_ROUND, MISSILE_FUEL, Ship
from keelwright.rules.d20.fight.tables import NORMAL, SPEED_NAMES, STANCE_NAMES, STATIONARY, repair_dc
from keelwright.rules.d20.fight.turns import TURNS_TO_ESCAPE
from keelwright.rules.d20.table import marks
from keelwright.rules.d20.table.volleys import bank_name

_MOST_MODIFIER = 99
_ARCS: list[tuple[Option, str]] = [(ALL_ROUND, "all round"), *enumerate(FACE_NAMES[: LEFT + 1])]


def dials(battle: Battle, ship: Ship) -> list[Dials]:
    groups = {
        "Damage": _damage(ship),
        "Flight": _flight(ship),
        "Modifiers": _modifiers(ship),
        "Ammunition": _ammunition(ship),
        "Working weapons": _mounts(ship),
        "Fuel of missiles after it": _missiles(battle, ship),
    }
    return [Dials(title, found) for title, blanks in groups.items() if (found := list(blanks))]


def turn(battle: Battle, ship: Ship, key: str, value: Any) -> None:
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


def _damage(ship: Ship) -> Iterator[Blank]:
    full = ship.blueprint.hull
    yield Number(
        "hull", "Hull", ship.hull, int(-full), int(full), help=f"At 0 it is disabled, and at −{full:,} destroyed."
    )
    if ship.blueprint.shields:
        yield Number("shields", "Shields", ship.shields, 0, int(ship.full_shields()))
        yield Pick("angled", "Angled", ship.shield_arc, _ARCS, help="The points double or halve as usual.")
    yield Number("ion", "Ion total", ship.ion, 0, limits.POINTS, help="From 11 it is ionized.")


def _flight(ship: Ship) -> Iterator[Blank]:
    fastest = STATIONARY if ship.is_ionized else ship.blueprint.top_speed
    yield Pick("speed", "Speed", ship.speed, list(enumerate(SPEED_NAMES[: fastest + 1])))
    yield Pick("stance", "Stance", ship.stance, list(enumerate(STANCE_NAMES)), help="Only while it is moving.")
    if ship.is_withdrawing:
        yield Number("withdrawn", "Quiet turns", ship.flight, 0, TURNS_TO_ESCAPE, help="Toward getting away.")


def _modifiers(ship: Ship) -> Iterator[Blank]:
    for key, label, value, help in (
        ("attacks", "Attacks", ship.to_attacks, "Added to its guns, missiles and rams."),
        ("defense", "Defense", ship.to_defense, "Added to its Defense, from the next attack on it."),
        ("checks", "Checks", ship.to_checks, "Added to its pilot, shield and repair checks."),
    ):
        yield Number(key, label, value, -_MOST_MODIFIER, _MOST_MODIFIER, help=f"{help} It lasts until you clear it.")


def _ammunition(ship: Ship) -> Iterator[Blank]:
    for system, (name, full) in enumerate(zip(ship.blueprint.weapon_names, ship.blueprint.ammo, strict=True)):
        if full > 0:
            yield Number(f"ammo {system}", name, ship.ammo[system], 0, full)


def _mounts(ship: Ship) -> Iterator[Blank]:
    for bank in ship.blueprint.banks:
        yield Number(f"mounts {bank.number}", bank_name(ship, bank), ship.working(bank), 0, int(bank.fitted))


def _missiles(battle: Battle, ship: Ship) -> Iterator[Blank]:
    for each in ship.inbound:
        key = str(marks.option_for(battle, each))
        yield Number(key, each.title(), each.fuel, 0, MISSILE_FUEL, "rounds", help="At 0 it is gone.")
