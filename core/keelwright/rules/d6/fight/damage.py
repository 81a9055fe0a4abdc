"""Damage against hull and shields, and the damage tables."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import DESTROYED, DISABLED, PRESENT
from keelwright.geometry import FRONT
from keelwright.rules.d6.fight.banks import Bank
from keelwright.rules.d6.fight.battle import GM, Battle
from keelwright.rules.d6.fight.blueprint import TRACTOR
from keelwright.rules.d6.fight.shields import burn_out, shield_roll
from keelwright.rules.d6.fight.ship import NO_DODGE, Ship
from keelwright.rules.d6.fight.tables import (
    ALL_OUT,
    DIE,
    HEAVY,
    LIGHT,
    NO_EFFECT,
    SEVERE,
    SHIELDS_BLOWN,
    WRECKED,
    combined_bonus,
    result_of,
)
from keelwright.rules.d6.model.codes import written
from keelwright.rules.d6.model.terms import result_key

UNSHIELDED: Final = -1
CONTROLS_DEAD_ROUNDS: Final = 2
ASTROGATION_PENALTY: Final = 10


def strength(battle: Battle, ship: Ship, bank: Bank, guns: i64, target: Ship) -> i64:
    """The damage code of a weapon, as it is fired now."""
    battery = bank.battery
    damage = battery.damages[battery.band(ship.distance_to(target))] if battery.varies_with_range else battery.damage
    pips = battle.dice(damage, "beam" if battery.kind == TRACTOR else "damage")
    pips += battle.dice(ship.ion_loss(damage), "ionized")
    return pips + battle.dice(combined_bonus(guns), "combined fire") + battle.dice(ship.gm_damage, GM)


def hull_code(battle: Battle, ship: Ship) -> i64:
    return battle.dice(ship.blueprint.hull, "hull") + battle.dice(ship.gm_hull, GM)


def contest(battle: Battle, target: Ship, pips: i64, larger_by: i64, arc: i64, by: Ship, effect: str) -> i64:
    """Roll damage, whose modifiers were just noted, against the hull. `larger_by` is the difference in scale."""
    if larger_by > 0:
        pips += battle.dice(larger_by, "scale")
    if battle.log is not None:
        battle.stakes = {"target": target.name, "effect": effect}
    damage = battle.throw(pips, "damage", by)
    if battle.log is not None:
        battle.log.add("damage", target=target.name, effect=effect, **battle.thrown)
        battle.stakes = {"needed": damage + 1}
    pips = hull_code(battle, target)
    if arc != UNSHIELDED:
        pips += shield_roll(battle, target, arc)
    if larger_by < 0:
        pips += battle.dice(-larger_by, "scale")
    margin = damage - battle.throw(pips, "hull", target)
    result = result_of(margin)
    if battle.log is not None:
        battle.log.add(
            "resist",
            ship=target.name,
            effect=effect,
            margin=margin,
            result=result_key(result),
            has_shields=target.shields > 0,
            **battle.thrown,
        )
    return result


def batter(battle: Battle, ship: Ship, pips: i64, larger_by: i64) -> bool:
    """Stress or a collision, against which shields are no help. False if the hull holds."""
    result = contest(battle, ship, pips, larger_by, UNSHIELDED, ship, "damage")
    suffer(battle, ship, result, FRONT)
    return result != NO_EFFECT


def suffer(battle: Battle, ship: Ship, result: i64, arc: i64) -> None:
    """Here and wherever dice have just been rolled, the GM may have taken the ship out meanwhile."""
    if result == NO_EFFECT or ship.fate != PRESENT:
        return
    battle.last_damage_in = battle.round
    if result == SHIELDS_BLOWN:
        _lose_shields(battle, ship, 1, arc)
        return
    if result < WRECKED and (ship.worst_damage == SEVERE or (ship.worst_damage == HEAVY and result < SEVERE)):
        result = ship.worst_damage + 1
        if battle.log is not None:
            battle.log.add("worsens", ship=ship.name, before=result_key(ship.worst_damage), result=result_key(result))
    ship.worst_damage = max(ship.worst_damage, result)
    if result == WRECKED:
        battle.retire(ship, DESTROYED)
        return
    row = battle.die(6, "table", ship)
    if ship.fate != PRESENT:
        return
    if battle.log is not None:
        battle.log.add("table", ship=ship.name, result=result_key(result), roll=row)
    if result == SEVERE:
        _severe(battle, ship, row)
    else:
        _light_or_heavy(battle, ship, result, row, arc)


def suffer_ion(battle: Battle, ship: Ship, result: i64) -> None:
    if result == NO_EFFECT or ship.fate != PRESENT:
        return
    if result == WRECKED:
        _kill_controls(battle, ship)
    else:
        _ionize(battle, ship, result + 1)


def _light_or_heavy(battle: Battle, ship: Ship, result: i64, row: i64, arc: i64) -> None:
    """Light damage costs one die or move, and heavy damage two: the number of the result."""
    if row == 1 and ship.maneuverability > 0:
        ship.maneuverability = max(i64(0), ship.maneuverability - result * DIE)
        if battle.log is not None:
            battle.log.add("maneuver-lost", ship=ship.name, left=written(ship.maneuverability))
    elif row == 4:
        if result == LIGHT:
            ship.plots_slowly = True
        else:
            ship.astrogation_penalty += ASTROGATION_PENALTY
    elif row == 5:
        _lose_shields(battle, ship, result, arc)
    elif 2 <= row <= 3:
        _lose_guns(battle, ship, result == HEAVY, row == (2 if result == LIGHT else 3))
    else:
        _lose_moves(battle, ship, result)


def _severe(battle: Battle, ship: Ship, row: i64) -> None:
    if row == 1:
        battle.retire(ship, DISABLED)
    elif row == 3:
        ship.has_hyperdrive = False
    elif row == 4:
        for bank in ship.banks:
            bank.lose(bank.guns, False)
        ship.take_stock()
    elif row == 6:
        battle.retire(ship, DESTROYED)
    else:
        rounds = battle.die(6, "countdown", ship)
        if row == 2:
            ship.explodes_in = battle.round + rounds
        else:
            ship.breaks_up_in = battle.round + rounds
        if battle.log is not None:
            battle.log.add("countdown", ship=ship.name, roll=rounds, ends_in=battle.round + rounds)


def _lose_shields(battle: Battle, ship: Ship, dice: i64, arc: i64) -> None:
    if ship.shields == 0:
        _ionize(battle, ship, dice)
        return
    burn_out(ship, dice * DIE, arc)
    if battle.log is not None:
        battle.log.add("shields-lost", ship=ship.name, left=written(ship.shields))


def _lose_moves(battle: Battle, ship: Ship, moves: i64) -> None:
    ship.lost_moves += moves
    if battle.log is not None:
        battle.log.add("moves-lost", ship=ship.name, lost=ship.lost_moves)
    if ship.lost_moves >= ALL_OUT:
        battle.retire(ship, DISABLED if ship.lost_moves == ALL_OUT else DESTROYED)
    else:
        ship.keep_to_top_speed(battle.round)


def _lose_guns(battle: Battle, ship: Ship, whole_bank: bool, destroyed: bool) -> None:
    bank = _random_bank(battle, ship)
    if bank is None:
        return
    guns = bank.guns if whole_bank else 1
    bank.lose(guns, destroyed)
    ship.take_stock()
    if battle.log is not None:
        weapon, arcs = bank.battery.name, bank.battery.arcs_name
        battle.log.add(
            "guns-lost", ship=ship.name, weapon=weapon, arc=arcs, guns=guns, left=bank.guns, destroyed=destroyed
        )


def _random_bank(battle: Battle, ship: Ship) -> Bank | None:
    """Every working gun is as likely to be hit as any other."""
    guns: i64 = 0
    for bank in ship.banks:
        guns += bank.guns
    pick = battle.die(guns, "weapon", ship) if guns > 1 else 1
    for bank in ship.banks:
        pick -= bank.guns
        if pick <= 0:
            return bank
    return None


def _ionize(battle: Battle, ship: Ship, controls: i64) -> None:
    ship.ionized += controls
    ship.ionized_next += controls
    if battle.log is not None:
        battle.log.add("ionized", ship=ship.name, controls=controls, in_all=ship.ionized)
    if ship.ionized >= ship.maneuverability // DIE:
        _kill_controls(battle, ship)


def _kill_controls(battle: Battle, ship: Ship) -> None:
    were_dead = battle.round <= ship.controls_dead_until
    ship.controls_dead_until = battle.round + CONTROLS_DEAD_ROUNDS
    ship.dodge = NO_DODGE
    if battle.log is not None:
        battle.log.add("controls-dead", ship=ship.name, until=ship.controls_dead_until, already=were_dead)
