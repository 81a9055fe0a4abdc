"""What the GM can overrule on a ship. A key is a word, followed by the places of the part that it is about."""

from collections.abc import Iterator

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.questions import Blank, Flag, Number, Pick
from keelwright.engine.table.umpire import Dials
from keelwright.geometry import FACE_NAMES, facing_of, length
from keelwright.rules.mdc.display.narrator import ATTITUDES
from keelwright.rules.mdc.fight.battle import LAST_SECOND, TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.blueprint import UNLIMITED
from keelwright.rules.mdc.fight.damage import destroyed_at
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
        [
            Number(
                key,
                label,
                getattr(ship, key),
                -MOST_BONUS,
                MOST_BONUS,
                help="Added to these rolls until you change it. The log lists it as GM.",
            )
            for key, label in MODIFIERS.items()
        ],
    )
    for place, system in enumerate(ship.systems):
        yield Dials(system.name, list(_system(ship, place, system)))
    for place, (location, part) in enumerate(zip(ship.locations, ship.blueprint.parts, strict=True)):
        working = Number(
            f"working {place}",
            "Working",
            location.working,
            0,
            int(part.count),
            help="With every bridge lost it is at −2. With all engines lost it has no thrust.",
        )
        points = Number(
            f"location {place}",
            _next_to_go(part.count),
            location.points_left,
            1,
            int(part.points),
            help="Called shots wear these down one at a time.",
        )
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
        yield Number(
            f"shield {pool}",
            label,
            points,
            0,
            int(most),
            "M.D.C.",
            help="It absorbs damage before the main body, and does not recharge in a fight.",
        )


def _flight(battle: Battle, ship: Ship) -> Iterator[Blank]:
    speed, course, top_speed = speed_of(ship), degrees(course_of(ship)), ship.blueprint.top_speed
    yield Number(
        "speed",
        "Speed",
        min(top_speed, round(speed, 1)),
        0,
        top_speed,
        "miles/melee",
        help="It keeps this speed until thrust changes it.",
        decimals=1,
    )
    low, high = (0, 359) if speed else (course, course)
    yield Number(
        "course", "Course", course, low, high, "°", is_a_bearing=True, help="From rest it sets off as it faces."
    )
    yield Pick(
        "roll",
        "Rolled",
        ship.roll,
        list(enumerate(ATTITUDES)),
        help="The top and bottom bear, and are struck, only when they are rolled onto a flank.",
    )
    melees = max(0, -((tick_of(battle) - ship.evades_until) // TICKS_PER_MELEE))
    yield Number(
        "evasion",
        "Evading for",
        melees,
        0,
        EVASION_DIE * ship.can_maneuver(),
        "melees",
        help="Counted from this second. At 0 it is not evading.",
    )
    yield Flag(
        "borrowed",
        "Next melee’s first action borrowed",
        ship.has_borrowed,
        help="A dodge took it. The ship can borrow no further.",
    )
    yield Flag(
        "leaving",
        "Breaking off",
        ship.withdrawing,
        help="It gets away at the end of a melee if nothing is after it, in range or gaining.",
    )
    if ship.blueprint.ecm:
        yield Flag("ecm", "ECM on", ship.ecm_on, help="Its ECM counts against missiles only while it is on.")


def _system(ship: Ship, place: int, system: System) -> Iterator[Blank]:
    armament = system.armament
    if armament.ammo != UNLIMITED:
        yield Number(
            f"ammo {place}",
            "Ammunition",
            system.ammo,
            0,
            int(armament.ammo),
            help="The shots or missiles left for the whole system.",
        )
    for number, (bank, (fitted, _)) in enumerate(zip(system.banks, armament.banks, strict=True)):
        yield Number(
            f"mounts {place} {number}",
            f"Mounts, {arcs_of(bank, fitted).name}",
            bank.guns,
            0,
            int(fitted),
            help="How many in this arc can still fire.",
        )
    if system.points:
        yield Number(
            f"mount {place}",
            _next_to_go(armament.mounts),
            system.points_left,
            1,
            int(system.points),
            help="Called shots wear the mounts down one at a time.",
        )
    if any(bank in system.banks for bank, _, _ in ship.recharging):
        yield Flag(f"recharging {place}", "Recharging", True, help="Clear this to make its slow guns ready at once.")


def _salvo(place: int, salvo: Salvo) -> Dials:
    reach = salvo.armament.range
    fuel = Number(
        f"fuel {place}",
        "Fuel for",
        min(reach, round(reach - salvo.flown, 1)),
        0,
        reach,
        "miles",
        help="The volley is lost when it has flown this much further.",
        decimals=1,
    )
    most = max(salvo.missiles, salvo.armament.mounts * salvo.armament.per_shot)
    missiles = Number(f"missiles {place}", "Missiles", salvo.missiles, 0, int(most), help="At 0 the volley is gone.")
    return Dials(f"{salvo.name} in flight at {title_of(salvo.target)}", [fuel, missiles])


def speed_of(ship: Ship) -> float:
    return length(ship.velocity_x, ship.velocity_y)


def course_of(ship: Ship) -> float:
    return facing_of(ship.velocity_x, ship.velocity_y) if speed_of(ship) else ship.facing_degrees()


def tick_of(battle: Battle) -> int:
    """Before the first melee, the clock stands as if one had just ended."""
    return max(battle.clock, LAST_SECOND)
