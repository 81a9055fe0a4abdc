"""Who may fire at what, and the attack roll."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, IllegalOrder
from keelwright.rules.d20.fight.actions import Shot
from keelwright.rules.d20.fight.battle import GM, Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.board import take_hold
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.chances import Chances
from keelwright.rules.d20.fight.damage import roll_damage, strike
from keelwright.rules.d20.fight.defense import confirm_critical, defense_of, strikes
from keelwright.rules.d20.fight.missiles import hit_missile, launch
from keelwright.rules.d20.fight.pieces import COVERT, DOCKED, MISSILE_DEFENSE, STRAFING, Missile, Piece, Ship
from keelwright.rules.d20.fight.tables import (
    COVER,
    FULL_DEFENSE,
    POINT_BLANK,
    SPEED_CHECKS,
    STANCE_ATTACK,
    band_of,
    point_blank_cap,
)

ATTACK_RUN_BONUS: Final = 2
DOGFIGHT_PENALTY: Final = -4


def open_fire(battle: Battle, captain: Captain, ship: Ship) -> None:
    """Each weapon attacks once, and each shot is settled before the next is ordered."""
    chances = None if battle.witness is None else Chances(battle, battle.witness, ship)
    for bank in ship.blueprint.banks:
        ready = loaded = ship.loaded(bank)
        while ready > 0 and ship.can_fire(bank):
            shot = captain.aim(battle, ship, bank, ready)
            if shot is None:
                break
            ready -= _carry_out(battle, ship, bank, shot, ready)
        if chances is not None:
            chances.report(bank, loaded - ready, ready)


def _carry_out(battle: Battle, ship: Ship, bank: Bank, shot: Shot, ready: i64) -> i64:
    """How many weapons fired."""
    if not 1 <= shot.weapons <= ready:
        raise IllegalOrder("the ship has not that many weapons ready")
    reason = why_not(battle, ship, bank, shot.target)
    if reason is not None:
        raise IllegalOrder(reason)
    _fire(battle, ship, bank, shot.target)
    fired: i64 = 1
    while fired < shot.weapons and ship.can_fire(bank) and why_not(battle, ship, bank, shot.target) is None:
        _fire(battle, ship, bank, shot.target)
        fired += 1
    return fired


def why_not(battle: Battle, ship: Ship, bank: Bank, target: Piece) -> str | None:
    """The rule that forbids a shot, if any does."""
    gap = ship.distance_to(target)
    band = band_of(gap)
    if (bank.bands >> band) & 1 == 0:
        return "out of range"
    if not bank.bears(ship.arc_to(target), band) and not (gap == 0 and bank.is_point_defense):
        return "not in the weapon's arc"
    if target.fate != PRESENT:
        return "already out of the fight"
    if isinstance(target, Missile):
        return "only guns can shoot a missile down" if bank.is_missile or bank.is_ion else None
    if not isinstance(target, Ship) or target.side == ship.side:
        return "not an enemy"
    if target.hold == COVERT:
        return "it has vanished from sensors"
    if target.is_strafing(ship) and not bank.is_point_defense:
        return "only point defense can fire at a strafing ship"
    if band == POINT_BLANK and ship.blueprint.is_capital and room_at_point_blank(battle, ship, target) <= 0:
        return "too many weapons at point blank range"
    return None


def room_at_point_blank(battle: Battle, capital: Ship, target: Ship) -> i64:
    """How many more weapons it may turn on the target in this turn."""
    turned = target.crowded_by if target.crowded_in == battle.turns_taken else 0
    return point_blank_cap(capital.blueprint.attacks, target.size) - turned


def _fire(battle: Battle, ship: Ship, bank: Bank, target: Piece) -> None:
    if bank.is_limited:
        ship.ammo[bank.system] = i64(ship.ammo[bank.system]) - 1
        ship.rounds_left -= 1
    ship.flight = 0
    if ship.hold == COVERT and ship.host is not None:
        take_hold(ship, ship.host, DOCKED)
    if isinstance(target, Ship):
        if target.crowded_in != battle.turns_taken:
            target.crowded_in = battle.turns_taken
            target.crowded_by = 0
        target.crowded_by += 1
        target.last_attacker = ship
        if bank.is_missile:
            launch(battle, ship, bank, target)
            return
    _shoot(battle, ship, bank, target)


def cover_of(battle: Battle, ship: Ship, target: Piece) -> i64:
    cover = battle.board.cover_between(ship, target)
    if isinstance(target, Ship) and target.host is not None and target.hold != STRAFING and target.host is not ship:
        return max(cover, i64(COVER[target.host.size]))
    return cover


def target_defense(battle: Battle, target: Piece, cover: i64) -> i64:
    return defense_of(battle, target, cover, False) if isinstance(target, Ship) else MISSILE_DEFENSE + cover


def _shoot(battle: Battle, ship: Ship, bank: Bank, target: Piece) -> None:
    cover = cover_of(battle, ship, target)
    defense = target_defense(battle, target, cover)
    # Before the roll, at which the GM might move either of them.
    gap = ship.distance_to(target)
    if battle.log is not None:
        battle.log.rolling = {"ship": ship.name, "weapon": bank.name, "target": target.title(), "defense": defense}
    natural = battle.d20("attack", ship.side)
    bonus = attack_bonus(battle, ship, bank, target, gap)
    hit = strikes(natural, bonus, defense)
    battle.count_volley(ship, bank, ship, target, hit)
    if battle.log is not None:
        battle.log.add(
            "attack",
            ship=ship.name,
            weapon=bank.name,
            target=target.owner.name if isinstance(target, Missile) else target.name,
            missile=target.number if isinstance(target, Missile) else None,
            range=gap,
            roll=natural,
            total=natural + bonus,
            defense=defense,
            cover=cover,
            hit=hit,
        )
    if not hit:
        return
    is_critical = natural == 20 and confirm_critical(battle, ship.side, bonus, defense)
    if isinstance(target, Ship):
        strike(battle, ship, bank, target, target.arc_to(ship), is_critical)
    elif isinstance(target, Missile):
        hit_missile(battle, target, roll_damage(battle, bank, ship.side) * (2 if is_critical else 1))


def attack_bonus(battle: Battle, ship: Ship, bank: Bank, target: Piece, gap: i64) -> i64:
    bonus = battle.bonus(bank.bonus)
    bonus += battle.modifier(bank.range_modifiers[band_of(gap)], "range")
    bonus += battle.modifier(SPEED_CHECKS[ship.speed], "speed")
    stance = "full defense" if ship.stance == FULL_DEFENSE else "flying defensively"
    bonus += battle.modifier(STANCE_ATTACK[ship.stance], stance)
    if isinstance(target, Ship):
        if ship.run_at is target:
            bonus += battle.modifier(ATTACK_RUN_BONUS, "attack run")
        if target.is_off_sensors_of(ship):
            bonus += battle.modifier(-bank.fire_control, "off sensors")
        if battle.ships_left[ship.side] > 1 and battle.board.has_ally_beside(ship, target):
            bonus += battle.modifier(DOGFIGHT_PENALTY, "dogfight")
    return bonus + battle.modifier(ship.to_attacks, GM)
