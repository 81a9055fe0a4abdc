"""The harm that a ship takes away from a fight."""

from collections.abc import Iterator

from keelwright import limits
from keelwright.dice import DieCode
from keelwright.engine.fight.base import DESTROYED, DISABLED
from keelwright.rules.d6.fight.blueprint import UNLIMITED
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.model.condition import MOST_LOST_MOVES, D6Condition, WeaponLoss, level_of, namesakes


def condition_of(ship: Ship, fate: int, before: D6Condition) -> D6Condition:
    """Starting damage and lost shields become the level and the dice that they stood for."""
    blueprint = ship.blueprint
    both_out = blueprint.has_hyperdrive and not ship.has_hyperdrive
    harm = {
        "damage": 0,
        "shields": 0,
        "level": level_of(ship.worst_damage),
        "ended": {DISABLED: "disabled", DESTROYED: "destroyed"}.get(fate),
        "lost_moves": min(ship.lost_moves, MOST_LOST_MOVES),
        "maneuverability_lost": DieCode.of_pips(blueprint.maneuverability - ship.maneuverability),
        "shields_blown": DieCode.of_pips(blueprint.shields - ship.shields),
        "plots_slowly": ship.plots_slowly,
        "astrogation": min(ship.astrogation_penalty, limits.DICE),
        "hyperdrive_out": both_out or before.hyperdrive_out,
        "backup_out": both_out or (before.backup_out and not before.hyperdrive_out),
        "weapons": tuple(_losses(ship)),
    }
    return before.model_copy(update=harm)


def _losses(ship: Ship) -> Iterator[WeaponLoss]:
    names = {bank.battery.system: bank.battery.name for bank in ship.banks}
    for (system, name), namesake in zip(names.items(), namesakes(list(names.values())), strict=True):
        banks = [bank for bank in ship.banks if bank.battery.system == system]
        ammo = ship.blueprint.ammo[system]
        if ammo != UNLIMITED and (fired := ammo - banks[0].magazine.shots):
            yield WeaponLoss(name=name, namesake=namesake, fired=fired)
        for bank in banks:
            if lost := bank.battery.guns - bank.guns:
                arc, offline = bank.battery.arcs_name, bank.offline
                yield WeaponLoss(name=name, namesake=namesake, arc=arc, destroyed=lost - offline, offline=offline)
