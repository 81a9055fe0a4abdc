"""How a ship stands, in a few words at a time."""

from collections.abc import Iterator

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.readouts import Fact
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Ship
from keelwright.rules.d20.fight.tables import NORMAL, SPEED_NAMES, STANCE_NAMES, STATIONARY
from keelwright.rules.d20.fight.turns import D20Fight
from keelwright.rules.d20.table import forecasts
from keelwright.words import counted, figure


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
