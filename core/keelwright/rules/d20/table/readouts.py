"""How a ship stands, in a few words at a time."""

from collections import Counter
from collections.abc import Iterator

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.umpire import Fact
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d20.display.narrator import HELD
from keelwright.rules.d20.fight.pieces import ALL_ROUND, HOLD_NAMES, Ship
from keelwright.rules.d20.fight.tables import NORMAL, SPEED_NAMES, STANCE_NAMES, STATIONARY, repair_dc
from keelwright.rules.d20.fight.turns import NOBODY, TURNS_TO_ESCAPE, D20Fight
from keelwright.rules.d20.table import forecasts, marks
from keelwright.words import counted, figure, signed


def acting(fight: D20Fight) -> Ship | None:
    return None if fight.acting == NOBODY else fight.ships[fight.acting]


def gauges(fight: D20Fight, ship: Ship) -> Iterator[Fact]:
    blueprint = ship.blueprint
    yield (
        "Hull",
        f"{figure(int(ship.hull))} of {figure(int(blueprint.hull))}"
        + f", DR {figure(int(blueprint.dr))}" * (blueprint.dr > 0),
    )
    if blueprint.shields:
        angled = "" if ship.shield_arc == ALL_ROUND else f", angled {FACE_NAMES[ship.shield_arc]}"
        yield "Shields", f"{figure(int(ship.shields))} of {figure(int(ship.full_shields()))}{angled}"
    if ship.ion:
        yield "Ion total", figure(int(ship.ion))
    if ship.fate == PRESENT:
        squares = f", {counted(int(ship.allowance()), 'square')}" * (ship.speed != STATIONARY)
        yield "Speed", SPEED_NAMES[ship.speed] + squares
        yield (
            "Defense",
            figure(forecasts.defense(fight, ship)) + f", {STANCE_NAMES[ship.stance]}" * (ship.stance != NORMAL),
        )
    for name, left, full in zip(blueprint.weapon_names, ship.ammo, blueprint.ammo, strict=True):
        if full > 0:
            yield name, f"{figure(left)} of {figure(full)}"
    if lost := sum(bank.fitted - ship.working(bank) for bank in blueprint.banks):
        yield "Weapons lost", figure(int(lost))


def countdowns(fight: D20Fight, ship: Ship) -> Iterator[str]:
    if ship.fate == PRESENT:
        yield from _aboard(fight, ship)
    flights = Counter((each.target.name, each.fuel) for each in marks.in_flight(ship))
    for (target, fuel), number in flights.items():
        yield f"{counted(number, 'missile')} at {target}, fuel for {counted(int(fuel), 'round')}"


def upcoming(fight: D20Fight) -> Iterator[Fact]:
    now = acting(fight)
    after = fight.ships if now is None else [*fight.ships[fight.acting + 1 :], *fight.ships[: fight.acting + 1]]
    if now is not None:
        yield "Now", now.name
    for place, ship in enumerate(after):
        is_next_round = now is not None and place >= len(after) - fight.acting - 1
        missiles = len(marks.in_flight(ship))
        if ship.fate == PRESENT or missiles:
            flying = f"{counted(missiles, 'missile')} of {ship.name}"
            who = ship.name if not missiles else f"{flying}, then the ship" if ship.fate == PRESENT else flying
            yield "Next round" if is_next_round else "Next", who
            return


def _aboard(fight: D20Fight, ship: Ship) -> Iterator[str]:
    if ship is acting(fight) and ship.actions > 0:
        yield f"{counted(int(ship.actions), 'action')} left"
    if ship.is_ionized:
        yield f"ionized, repair DC {repair_dc(ship.ion)}"
    if ship.host is not None:
        yield f"{HELD[HOLD_NAMES[ship.hold]]} {ship.host.name}"
    if ship.run_at is not None:
        yield "on an attack run until its next turn"
    if ship.is_withdrawing:
        yield f"withdrawing, {min(ship.flight, TURNS_TO_ESCAPE)} of {TURNS_TO_ESCAPE} quiet turns"
    if ship.inbound:
        nearest = min(map(ship.distance_to, ship.inbound))
        yield f"{counted(len(ship.inbound), 'missile')} after it, {counted(int(nearest), 'square')} off"
    for value, what in ((ship.to_attacks, "attacks"), (ship.to_defense, "Defense"), (ship.to_checks, "checks")):
        if value:
            yield f"GM {signed(value)} to {what}"
