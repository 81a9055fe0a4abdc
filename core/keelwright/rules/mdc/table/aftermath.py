"""The harm that a ship takes with it from a fight."""

from keelwright.arcs import Arcs
from keelwright.engine.fight.base import DESTROYED, DISABLED
from keelwright.engine.model.condition import labels
from keelwright.fields import Model
from keelwright.rules.mdc.fight.damage import destroyed_at
from keelwright.rules.mdc.fight.sections import Section, System
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.model.condition import MdcCondition, PartHarm, WeaponHarm
from keelwright.rules.mdc.table.gauges import arcs_of


def condition_of(ship: Ship, before: Model) -> MdcCondition:
    """The shares that it started with are now part of the exact figures. Its drives and fuel are as they were."""
    blueprint = ship.blueprint
    wrecked = destroyed_at(blueprint.hull)
    hull = max(wrecked, min(ship.hull, {DISABLED: 0, DESTROYED: wrecked}.get(ship.fate, ship.hull)))
    weapons = map(_weapon_harm, labels(each.name for each in ship.systems), ship.systems)
    locations = (
        PartHarm(name=name, lost=part.count - location.working, damage=_wear(location))
        for name, location, part in zip(
            labels(each.name for each in ship.locations), ship.locations, blueprint.parts, strict=True
        )
    )
    exact = {
        "damage": 0,
        "shields": 0,
        "main_body": blueprint.hull - hull,
        "shield_points": max(0, blueprint.shield_points * blueprint.shield_pools - ship.shields_left),
        "weapons": [each for each in weapons if each.lost or each.damage or each.spent],
        "locations": [each for each in locations if each.lost or each.damage],
    }
    return MdcCondition.model_validate(dict(before) | exact)


def _wear(section: Section) -> int:
    return section.points - section.points_left if section.working else 0


def _weapon_harm(name: str, system: System) -> WeaponHarm:
    armament = system.armament
    banks = zip(system.banks, armament.banks, strict=True)
    lost = tuple(arcs_of(bank, fitted - bank.guns) for bank, (fitted, _) in banks if bank.guns < fitted)
    return WeaponHarm(
        name=name,
        lost=armament.mounts - system.working,
        arcs=Arcs(lost) if lost and len(system.banks) > 1 else None,
        damage=_wear(system),
        spent=armament.ammo - system.ammo,
    )
