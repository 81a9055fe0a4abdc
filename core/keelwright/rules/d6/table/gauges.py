"""How a ship stands, in a few words."""

from collections.abc import Iterator

from keelwright.engine.table.readouts import Fact
from keelwright.rules.d6.display.damage_tables import LOST_MOVES
from keelwright.rules.d6.fight.blueprint import UNLIMITED
from keelwright.rules.d6.fight.shields import by_arc
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import NO_EFFECT, WRECKED
from keelwright.rules.d6.model.codes import signed_code, written
from keelwright.rules.d6.model.terms import BRIDGE_ORDERS, SPEEDS, result_key
from keelwright.words import counted, figure, signed

HEIGHTS = {1: "above the plane", 0: "in the plane", -1: "below the plane"}
# The GM's modifiers that are dice, by their attributes.
MODIFIERS = {
    "gm_attack": "Attacks",
    "gm_damage": "Damage done",
    "gm_piloting": "Helm and dodge",
    "gm_hull": "Hull",
    "gm_shields": "Shields skill",
}


def shield_setting(ship: Ship) -> str:
    setting = by_arc(ship.front_shield, ship.right_shield, ship.rear_shield, ship.left_shield)
    return ", ".join(f"{code} {arc}" for arc, code in setting.items()) or "down"


def gauges(ship: Ship) -> Iterator[Fact]:
    blueprint = ship.blueprint
    damage = {NO_EFFECT: "undamaged", WRECKED: "wrecked"}.get(ship.worst_damage)
    yield "Hull", f"{written(blueprint.hull)}, {damage or f'{result_key(ship.worst_damage)} damage'}"
    if blueprint.shields:
        full = f" (of {written(blueprint.shields)})" if ship.shields < blueprint.shields else ""
        yield "Shields", shield_setting(ship) + full
    speed = [BRIDGE_ORDERS[SPEEDS[ship.speed]]] + [HEIGHTS[ship.elevation]] * (ship.elevation != 0)
    if ship.lost_moves:
        speed.append(LOST_MOVES[min(ship.lost_moves, len(LOST_MOVES)) - 1])
    yield "Speed", ", ".join(speed)
    if ship.maneuverability < blueprint.maneuverability:
        yield "Maneuverability", f"{written(ship.maneuverability)} of {written(blueprint.maneuverability)}"
    if blueprint.has_hyperdrive and not ship.has_hyperdrive:
        yield "Hyperdrive", "out"
    yield from _weapons(ship)
    modifiers = [
        f"{label.lower()} {signed_code(pips)}" for key, label in MODIFIERS.items() if (pips := getattr(ship, key))
    ]
    if modifiers := modifiers + [f"difficulty to hit {signed(ship.gm_defence)}"] * (ship.gm_defence != 0):
        yield "GM", ", ".join(modifiers)


def _weapons(ship: Ship) -> Iterator[Fact]:
    """Only those that have lost guns or can run out."""
    for bank in ship.banks:
        if bank.guns < bank.battery.guns:
            yield (
                bank.battery.name,
                f"{figure(int(bank.guns))} of {figure(int(bank.battery.guns))} {bank.battery.arcs_name}",
            )
    for system, bank in {bank.battery.system: bank for bank in ship.banks}.items():
        if (ammo := ship.blueprint.ammo[system]) != UNLIMITED:
            yield bank.battery.name, f"{figure(int(bank.magazine.shots))} of {counted(int(ammo), 'shot')}"
