"""How a ship stands, in a few words."""

from collections.abc import Iterator

from keelwright.arcs import GunGroup
from keelwright.engine.table.readouts import Fact
from keelwright.geometry import FACE_NAMES, facing_of, length
from keelwright.rules.mdc.display.narrator import ATTITUDES, facings
from keelwright.rules.mdc.fight.blueprint import UNLIMITED
from keelwright.rules.mdc.fight.sections import Bank, System
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.table.question import degrees, miles
from keelwright.words import figure, signed

# The GM's modifiers, by the attribute of a ship that holds each.
MODIFIERS = {
    "gm_strike": "Its strikes",
    "gm_to_be_struck": "Strikes against it",
    "gm_dodge": "Its dodges",
    "gm_initiative": "Its initiative",
}


def arcs_of(bank: Bank, guns: int) -> GunGroup:
    return GunGroup(guns, frozenset(face for face in range(len(FACE_NAMES)) if bank.bears_on(face)))


def motion(ship: Ship) -> str:
    speed, thrust = round(length(ship.velocity_x, ship.velocity_y), 1), round(length(ship.thrust_x, ship.thrust_y), 1)
    text = f"{figure(speed)} toward {degrees(facing_of(ship.velocity_x, ship.velocity_y))}°" if speed else "0"
    return (
        f"{text}, thrust {figure(thrust)} toward {degrees(facing_of(ship.thrust_x, ship.thrust_y))}°"
        if thrust
        else text
    )


def gauges(ship: Ship) -> Iterator[Fact]:
    blueprint = ship.blueprint
    yield "Main body", f"{figure(int(ship.hull))} of {blueprint.hull:,}"
    if full := blueprint.shield_points * blueprint.shield_pools:
        spread = f" ({facings(ship.shields)})" if len(set(ship.shields)) > 1 else ""
        yield "Shields", f"{ship.shields_left:,} of {full:,}{spread}"
    yield "Speed", motion(ship)
    if ship.roll:
        yield "Rolled", ATTITUDES[ship.roll]
    if target := ship.live_target():
        yield "Target", f"{target.name}, {miles(ship.distance_to(target))}"
    if blueprint.ecm:
        yield "ECM", f"{blueprint.ecm}, {'on' if ship.ecm_on else 'off'}"
    counts = [*(each.mounts for each in blueprint.armaments), *(each.count for each in blueprint.parts)]
    for section, count in zip([*ship.systems, *ship.locations], counts, strict=True):
        notes = [f"{section.working:,} of {count:,} working"] * (section.working < count)
        if section.working and section.points_left < section.points:
            notes.append(f"{'one ' * (count > 1)}down to {section.points_left:,} M.D.C.")
        if isinstance(section, System) and section.ammo != UNLIMITED:
            notes.append(f"ammo {section.ammo:,} of {section.armament.ammo:,}")
        if notes:
            yield section.name, ", ".join(notes)
    if modifiers := [f"{label.lower()} {signed(by)}" for key, label in MODIFIERS.items() if (by := getattr(ship, key))]:
        yield "GM", ", ".join(modifiers)
