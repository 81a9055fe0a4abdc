"""How a fight and its ships stand, in a few words."""

from collections import defaultdict
from collections.abc import Iterator

from keelwright.arcs import GunGroup
from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.umpire import Fact
from keelwright.geometry import FACE_NAMES, facing_of, length
from keelwright.rules.mdc.display.narrator import ATTITUDES, facings
from keelwright.rules.mdc.fight.battle import LAST_SECOND, OPENING, TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.blueprint import UNLIMITED
from keelwright.rules.mdc.fight.sections import Bank, System
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.rules.mdc.fight.volleys import title_of
from keelwright.rules.mdc.table.question import degrees, miles, seconds_in
from keelwright.words import counted, figure, signed

# The GM's modifiers, by the attribute of a ship that holds each.
MODIFIERS = {
    "gm_strike": "Its strikes",
    "gm_to_be_struck": "Strikes against it",
    "gm_dodge": "Its dodges",
    "gm_initiative": "Its initiative",
}
_MOST_LISTED = 4


def is_in_a_second(battle: Battle) -> bool:
    """Launches and initiative come before the seconds of a melee, and jumps after them."""
    return battle.log is not None and "second" in battle.log.moment


def clock(battle: Battle) -> str:
    if is_in_a_second(battle):
        return _second(battle.second)
    return "end of the melee" if battle.clock // TICKS_PER_MELEE == battle.round else "start of the melee"


def _second(second: int) -> str:
    return "opening phase" if second == OPENING else f"second {second}"


def upcoming(battle: Battle) -> list[Fact]:
    """This second, and the next one in which anything comes up."""
    if not is_in_a_second(battle):
        return []
    now = battle.second
    due = "any gun, and one action of each ship, may be used early" if now == OPENING else _due_at(battle, now)
    facts = [(_second(now).capitalize(), due or "nothing fires")]
    for second in range(now + 1, LAST_SECOND + 1):
        if due := _due_at(battle, second):
            return [*facts, (_second(second).capitalize(), due)]
    return [*facts, ("Next", "the melee ends")]


def _due_at(battle: Battle, second: int) -> str:
    """Sister ships with the same things due are named together."""
    ships = defaultdict(list)
    for ship in battle.ships:
        if ship.fate == PRESENT and (uses := ", ".join(_uses(ship, second))):
            ships[uses].append(ship.name)
    groups = [f"{', '.join(_first_few(names, 'ship'))} ({uses})" for uses, names in ships.items()]
    return " · ".join(_first_few(groups, "group"))


def _first_few(lines: list[str], noun: str) -> list[str]:
    more = len(lines) - _MOST_LISTED
    return [*lines[:_MOST_LISTED], f"and {counted(more, f'more {noun}')}"] if more > 1 else lines


def _uses(ship: Ship, second: int) -> Iterator[str]:
    if ship.actions >> second & 1:
        yield "action"
    for system in ship.systems:
        on_row, on_early_row = system.armament.row >> second & 1, system.armament.early_row >> second & 1
        guns = sum((bank.guns - bank.early) * on_row + bank.early * on_early_row for bank in system.banks)
        if guns and system.can_fire():
            yield f"{guns:,} × {system.name}"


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


def countdowns(battle: Battle, ship: Ship) -> Iterator[str]:
    if ship.fate == PRESENT:
        yield from _own_countdowns(battle, ship)
    flights = [_flight(salvo) for salvo in battle.salvos if salvo.owner is ship and salvo.fate == PRESENT]
    yield from _first_few(flights, "volley")


def _flight(salvo: Salvo) -> str:
    gap, fuel = miles(salvo.distance_squared_to(salvo.target) ** 0.5), miles(salvo.armament.range - salvo.flown)
    return f"{counted(int(salvo.missiles), 'missile')} at {title_of(salvo.target)}: {gap} to go, fuel for {fuel}"


def _own_countdowns(battle: Battle, ship: Ship) -> Iterator[str]:
    if not is_in_a_second(battle):
        yield f"{counted(int(ship.blueprint.actions), 'action')} a melee"
    elif ship.actions:
        yield f"Acts on {', '.join(map(str, seconds_in(ship.actions)))}"
    else:
        yield "No action left"
    if ship.has_borrowed:
        yield "Next melee’s first action borrowed"
    if battle.is_evading(ship):
        melee, second = divmod(ship.evades_until, TICKS_PER_MELEE)
        yield f"Evades to melee {melee}, second {second}"
    for system in ship.systems:
        for bank, guns, ready in ship.recharging:
            if bank.guns and bank in system.banks:
                yield f"{figure(int(min(guns, bank.guns)))} × {system.name} ready in melee {ready}"
    if ship.inbound:
        nearest = min(map(ship.distance_to, ship.inbound))
        yield f"{counted(sum(int(each.missiles) for each in ship.inbound), 'missile')} inbound, {miles(nearest)}"
    if ship.withdrawing:
        yield "Breaking off"
