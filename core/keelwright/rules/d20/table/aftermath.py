"""The harm that a ship takes away from a fight."""

from collections import Counter
from collections.abc import Iterator

from keelwright import limits
from keelwright.engine.fight.base import DESTROYED, DISABLED
from keelwright.engine.model.condition import Condition
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Ship
from keelwright.rules.d20.model.condition import WeaponState


def condition_of(ship: Ship, fate: int, before: Condition) -> Condition:
    blueprint = ship.blueprint
    # A ship that was only ionized past repair has its hull.
    is_holed = fate == DISABLED and (ship.hull <= 0 or ship.ion <= blueprint.most_ion)
    shields = ship.shields if ship.shield_arc == ALL_ROUND else ship.shields // 2
    exact = {
        "damage": 0,
        "shields": 0,
        "state": "destroyed" if fate == DESTROYED else "disabled" if is_holed else "serviceable",
        "hull_points": blueprint.hull - max(0, ship.hull),
        "shield_points": blueprint.shields - shields,
        "ion": min(ship.ion, limits.POINTS),
        "weapons": tuple(_weapon_states(ship)),
    }
    return before.model_copy(update=exact)


def _weapon_states(ship: Ship) -> Iterator[WeaponState]:
    blueprint = ship.blueprint
    lost: Counter[tuple[int, str]] = Counter()
    for bank in blueprint.banks:
        lost[bank.system, bank.arc_name] += bank.fitted - ship.working(bank)
    for name, full, left in zip(blueprint.weapon_names, blueprint.ammo, ship.ammo, strict=True):
        if left < full:
            yield WeaponState(name=name, spent=full - left)
    for (system, arc), count in (+lost).items():
        yield WeaponState(name=blueprint.weapon_names[system], lost=count, arc=arc)
