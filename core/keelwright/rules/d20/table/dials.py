"""The figures of a ship that the GM can set."""

from collections.abc import Iterator

from keelwright import limits
from keelwright.engine.table.questions import Blank, Number, Option, Pick
from keelwright.engine.table.umpire import Dials
from keelwright.geometry import FACE_NAMES, LEFT
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.pieces import ALL_ROUND, MISSILE_FUEL, Ship
from keelwright.rules.d20.fight.tables import SPEED_NAMES, STANCE_NAMES, STATIONARY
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


def _damage(ship: Ship) -> Iterator[Blank]:
    full = ship.blueprint.hull
    yield Number(
        "hull", "Hull", ship.hull, int(-full), int(full), help=f"At 0 it is disabled, and at −{full:,} destroyed."
    )
    if ship.blueprint.shields:
        yield Number(
            "shields",
            "Shields",
            ship.shields,
            0,
            int(ship.full_shields()),
            help="The points left. They take damage after DR and before the hull.",
        )
        yield Pick("angled", "Angled", ship.shield_arc, _ARCS, help="The points double or halve as usual.")
    yield Number("ion", "Ion total", ship.ion, 0, limits.POINTS, help="From 11 it is ionized.")


def _flight(ship: Ship) -> Iterator[Blank]:
    fastest = STATIONARY if ship.is_ionized else ship.blueprint.top_speed
    yield Pick(
        "speed",
        "Speed",
        ship.speed,
        list(enumerate(SPEED_NAMES[: fastest + 1])),
        help="Its speed category. An ionized ship is stationary.",
    )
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
            yield Number(
                f"ammo {system}", name, ship.ammo[system], 0, full, help="The shots that this system has left."
            )


def _mounts(ship: Ship) -> Iterator[Blank]:
    for bank in ship.blueprint.banks:
        yield Number(
            f"mounts {bank.number}",
            bank_name(ship, bank),
            ship.working(bank),
            0,
            int(bank.fitted),
            help="How many of these can still fire.",
        )


def _missiles(battle: Battle, ship: Ship) -> Iterator[Blank]:
    for each in ship.inbound:
        key = str(marks.option_for(battle, each))
        yield Number(key, each.title(), each.fuel, 0, MISSILE_FUEL, "rounds", help="At 0 it is gone.")
