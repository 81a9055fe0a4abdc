"""How a ship stands, in a few words."""

from collections.abc import Iterator

from keelwright.engine.table.umpire import Fact
from keelwright.rules.d6.display.damage_tables import LOST_MOVES
from keelwright.rules.d6.fight.blueprint import UNLIMITED
from keelwright.rules.d6.fight.drives import strain_of
from keelwright.rules.d6.fight.endings import TAKEN_AFTER
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.shields import by_arc
from keelwright.rules.d6.fight.ship import NEVER, Ship
from keelwright.rules.d6.fight.tables import DIE, HIGH, NO_EFFECT, THRUSTER_ROUNDS, WRECKED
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


def round_in_play(fight: D6Fight) -> int:
    """Between rounds, the next."""
    return fight.round + (fight.ended_in == fight.round)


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


def troubles(fight: D6Fight, ship: Ship) -> Iterator[str]:
    now = round_in_play(fight)
    if ship.explodes_in != NEVER:
        yield f"explodes at the end of round {ship.explodes_in}"
    if ship.breaks_up_in != NEVER:
        yield f"breaks up at the end of round {ship.breaks_up_in}"
    lasting = {
        "controls dead": ship.controls_dead_until,
        "spinning": ship.spins_until,
        "powered down": ship.powered_down_until,
        "engines strained": ship.strained_until,
    }
    yield from (f"{what} for {counted(int(last - now + 1), 'round')}" for what, last in lasting.items() if last >= now)
    is_in_round = now == fight.round
    yield from _passing("ionized", is_in_round, ship.ionized * DIE, ship.ionized_next * DIE)
    yield from _passing("failed helm roll", is_in_round, ship.slip, ship.slip_next)
    if ship.power_fluctuates:
        yield "power fluctuates until its next move"
    if ship.grip is not None:
        yield f"held by {ship.grip.holder.name}"
    if ship.helpless_rounds:
        yield f"surrenders in {counted(int(TAKEN_AFTER - ship.helpless_rounds), 'round')}"
    if ship.speed >= HIGH:
        rounds = -(-(fight.house.high_strain - ship.strain) // strain_of(fight, ship.speed))
        yield f"strain check in {rounds}"
    if ship.thruster_rounds:
        yield f"thrusters for {THRUSTER_ROUNDS - ship.thruster_rounds} more"
    if ship.is_leaving():
        yield "breaking off"


def _passing(what: str, is_in_round: bool, now: int, later: int) -> Iterator[str]:
    costs = [f"−{written(now)} this round"] * (is_in_round and now > 0) + [f"−{written(later)} next round"] * (
        later > 0
    )
    if costs:
        yield f"{what}: {', '.join(costs)}"
