"""Strike rolls and the emergency dodge."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, Body
from keelwright.rules.mdc.fight.battle import GM, Battle
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.damage import check_main_body, inflict
from keelwright.rules.mdc.fight.missiles import launch, shoot_down
from keelwright.rules.mdc.fight.schedule import can_dodge, spend_next_action
from keelwright.rules.mdc.fight.sections import System
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.rules.mdc.fight.volleys import Volley

EVASIVE_PENALTY: Final = -4
EMERGENCY_DODGE_PENALTY: Final = -5
CALLED_SHOT_ON: Final = 12


def guns_dodged(guns: i64, percent: i64) -> i64:
    """A successful dodge avoids this share of a volley, rounded up."""
    return (guns * percent + 99) // 100


def fire(battle: Battle, captains: list[Captain], ship: Ship, volleys: list[Volley]) -> None:
    """It all leaves the ship at once, so the missiles are away before the guns' results are known."""
    for volley in volleys:
        if volley.system.armament.is_missile:
            volley.is_resolved = True
            launch(battle, ship, volley.system, volley.size, volley.target)
    for volley in volleys:
        target = volley.target
        if volley.is_resolved:
            continue
        if isinstance(target, Salvo):
            if target.missiles > 0:
                _roll_to_strike(battle, ship, volley)
                if _settle(battle, ship, volley):
                    shoot_down(battle, target, ship, False)
        elif isinstance(target, Ship) and target.fate == PRESENT:
            _attack(battle, captains[target.captain], ship, target, volleys)


def is_direct_fire_at(volley: Volley, target: Ship) -> bool:
    return volley.target is target and not volley.system.armament.is_missile


def _attack(battle: Battle, defender: Captain, ship: Ship, target: Ship, volleys: list[Volley]) -> None:
    """All of one ship's direct fire at another in one second is one attack, which one dodge answers."""
    dodging = can_dodge(target) and defender.dodges(battle, target, ship, volleys)
    if dodging:
        paid_with = spend_next_action(target, battle.second)
        if battle.log is not None:
            battle.log.add("dodge-declared", ship=target.name, attacker=ship.name, action=paid_with)

    any_hit = False
    for volley in volleys:
        if is_direct_fire_at(volley, target):
            volley.is_resolved = True
            # The GM may take a ship out at any roll.
            if target.fate == PRESENT and _roll_to_strike(battle, ship, volley):
                any_hit = True
    if any_hit and dodging and target.fate == PRESENT:
        _dodge(battle, target, volleys)
    for volley in volleys:
        if is_direct_fire_at(volley, target) and target.fate == PRESENT and _settle(battle, ship, volley):
            called = volley.called if hits_what_was_called(volley.natural, volley.total) else None
            inflict(battle, ship, ship, volley.system.armament, volley.striking, volley.natural, target, called)
    check_main_body(battle, target)


def _settle(battle: Battle, ship: Ship, volley: Volley) -> bool:
    """A volley that was wholly dodged is a miss."""
    is_hit = volley.striking > 0
    battle.count_volley(ship, volley.system.armament, ship, volley.target, is_hit)
    return is_hit


def strike_bonus(battle: Battle, ship: Ship, system: System, target: Body) -> i64:
    bonus = battle.modifier(ship.blueprint.strike, ship.blueprint.strike_reason)
    bonus += battle.modifier(system.armament.strike, "weapon")
    bonus += battle.modifier(ship.bridge_penalty, "bridge lost")
    if isinstance(target, Ship):
        if target is ship.target:
            bonus += battle.modifier(ship.blueprint.targeting, "targeting")
        if battle.is_evading(target):
            bonus += battle.modifier(EVASIVE_PENALTY, "evasive")
        if target.gm_to_be_struck != 0:
            bonus += battle.modifier(target.gm_to_be_struck, GM)
    if ship.gm_strike != 0:
        bonus += battle.modifier(ship.gm_strike, GM)
    return bonus


def dodge_bonus(battle: Battle, ship: Ship) -> i64:
    bonus = battle.modifier(ship.blueprint.dodge, ship.blueprint.dodge_reason)
    bonus += battle.modifier(EMERGENCY_DODGE_PENALTY, "emergency")
    bonus += battle.modifier(ship.bridge_penalty, "bridge lost")
    return bonus + battle.modifier(ship.gm_dodge, GM)


def _roll_to_strike(battle: Battle, ship: Ship, volley: Volley) -> bool:
    target = volley.target
    if battle.log is not None:
        battle.log.rolling = {"ship": ship.name, "volley": volley}
    volley.natural = battle.d20("strike", ship.side)
    total = volley.natural + strike_bonus(battle, ship, volley.system, target)
    volley.total = total
    hit = battle.strikes(volley.natural, total)
    if hit:
        volley.striking = volley.size
    if battle.log is not None:
        battle.log.add(
            "strike",
            ship=ship.name,
            weapon=volley.system.name,
            guns=volley.size,
            target=target.owner.name if isinstance(target, Salvo) else target.name,
            at_missiles=isinstance(target, Salvo),
            called=None if volley.called is None else volley.called.name,
            range=round(ship.distance_to(target), 1),
            roll=volley.natural,
            total=total,
            needed=battle.strike_on,
            hit=hit,
        )
    return hit


def _dodge(battle: Battle, ship: Ship, volleys: list[Volley]) -> None:
    if battle.log is not None:
        battle.log.rolling = {"ship": ship.name}
    natural = battle.d20("dodge", ship.side)
    total = natural + dodge_bonus(battle, ship)
    if battle.log is not None:
        hits = [volley for volley in volleys if volley.target is ship and volley.striking > 0]
        battle.log.add(
            "dodge",
            ship=ship.name,
            roll=natural,
            total=total,
            needed=[None if volley.natural == 20 else volley.total for volley in hits],
            success=any(beats(natural, total, volley.natural, volley.total) for volley in hits),
        )
    for volley in volleys:
        if volley.target is ship and volley.striking > 0 and beats(natural, total, volley.natural, volley.total):
            percent: i64 = 100
            if volley.size > 1:
                if battle.log is not None:
                    battle.log.rolling = {"ship": ship.name, "volley": volley}
                percent = battle.roller.roll(1, 100, "percentile", ship.side)
            dodged = guns_dodged(volley.size, percent)
            volley.striking -= dodged
            if battle.log is not None:
                battle.log.add(
                    "dodged",
                    ship=ship.name,
                    weapon=volley.system.name,
                    guns=volley.size,
                    percent=percent if volley.size > 1 else None,
                    dodged=dodged,
                )


def beats(natural: i64, total: i64, strike_natural: i64, strike_total: i64) -> bool:
    """Only a natural 20 dodges a natural 20."""
    return natural == 20 if strike_natural == 20 else total >= strike_total


def hits_what_was_called(natural: i64, total: i64) -> bool:
    return natural == 20 or total >= CALLED_SHOT_ON
