"""Missiles: they home, miss, come round again, run dry, are shot down or are drawn off."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import DESTROYED, PRESENT
from keelwright.rules.d20.fight.battle import GM, Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.board import is_in_sight
from keelwright.rules.d20.fight.damage import strike
from keelwright.rules.d20.fight.defense import confirm_critical, defense_of, strikes
from keelwright.rules.d20.fight.grid import STEP_X, STEP_Y, along_line, distance
from keelwright.rules.d20.fight.pieces import Missile, Piece, Ship

MISSILE_SPEED: Final = 9
OBSTACLE_CHECK: Final = 10


def launch(battle: Battle, ship: Ship, bank: Bank, target: Ship) -> None:
    ship.launches += 1
    missile = Missile(ship, bank, target)
    if battle.log is not None:
        battle.log.add(
            "launch",
            ship=ship.name,
            missile=missile.number,
            weapon=bank.name,
            target=target.name,
            range=ship.distance_to(target),
            ammo=ship.ammo[bank.system] if bank.is_limited else None,
        )
    if _fly(battle, missile):
        ship.launched.append(missile)
        target.attract(missile)


def fly_missiles(battle: Battle, owner: Ship) -> None:
    """They move on the initiative of the ship that fired them, whatever has become of it."""
    launched = owner.launched
    kept: i64 = 0
    for missile in launched:
        if missile.fate == PRESENT:
            if _fly(battle, missile):
                launched[kept] = missile
                kept += 1
            else:
                remove_missile(missile)
    while len(launched) > kept:
        launched.pop()


def outrun(battle: Battle, ship: Ship) -> None:
    """With no enemy left to turn it back, a ship that is pulling away from all of its missiles is rid of them."""
    if ship.moved <= MISSILE_SPEED:
        return
    bow_x, bow_y = i64(STEP_X[ship.facing]), i64(STEP_Y[ship.facing])
    for missile in ship.inbound:
        x, y = missile.column - ship.column, missile.row - ship.row
        if distance(x, y) <= MISSILE_SPEED or x * bow_x + y * bow_y > 0:
            return
    if battle.log is not None:
        battle.log.add("outrun", ship=ship.name, missiles=len(ship.inbound))
    while ship.inbound:
        remove_missile(ship.inbound[-1])


def hit_missile(battle: Battle, missile: Missile, damage: i64) -> None:
    missile.hull -= damage
    if battle.log is not None:
        battle.log.add("missile-hit", ship=missile.owner.name, missile=missile.number, damage=damage, hull=missile.hull)
    if missile.hull <= 0:
        remove_missile(missile)


def distract(battle: Battle, ship: Ship) -> None:
    """One round of checks settles every missile that is after the ship. A tie leaves them on it."""
    lowest = battle.pilot_check(ship, "distraction", 0)
    decoy: Piece = ship
    for piece in battle.board.pieces_at(ship.column, ship.row):
        if piece is ship:
            continue
        check: i64 = OBSTACLE_CHECK
        if isinstance(piece, Ship) and piece.fate == PRESENT:
            if not is_in_sight(piece):
                continue
            check = battle.pilot_check(piece, "bystander", 0)
        if check < lowest or (check == lowest and decoy is not ship and piece.size > decoy.size):
            lowest, decoy = check, piece
    piloted = decoy if isinstance(decoy, Ship) and decoy.fate == PRESENT else None
    if battle.log is not None:
        battle.log.add(
            "distracted",
            ship=ship.name,
            missiles=len(ship.inbound),
            target=decoy.name,
            kept=decoy is ship,
            detonates=piloted is None,
        )
    if decoy is ship:
        return
    for missile in ship.inbound.copy():
        if piloted is None:
            remove_missile(missile)
        else:
            ship.shed(missile)
            piloted.attract(missile)


def remove_missile(missile: Missile) -> None:
    """The GM may have done so already, while it was attacking."""
    if missile.fate == PRESENT:
        missile.fate = DESTROYED
        missile.target.shed(missile)


def _fly(battle: Battle, missile: Missile) -> bool:
    """One round's flight. Returns whether it flies on."""
    target = missile.target
    if not is_in_sight(target):
        return _lost(battle, missile, False)
    missile.fuel -= 1
    x, y = target.column - missile.column, target.row - missile.row
    gap = distance(x, y)
    if gap > MISSILE_SPEED:
        x, y = along_line(x, y, MISSILE_SPEED)
        missile.put(missile.column + x, missile.row + y)
        if battle.log is not None:
            left = missile.distance_to(target)
            battle.log.add(
                "missile-closes", ship=missile.owner.name, missile=missile.number, target=target.name, range=left
            )
    elif _attack(battle, missile, target):
        return False
    else:
        if gap == 0:
            x, y = STEP_X[missile.facing], STEP_Y[missile.facing]
        x, y = along_line(x, y, max(1, MISSILE_SPEED - gap))
        missile.put(target.column + x, target.row + y)
        if battle.log is not None and missile.fuel > 0:
            at = [missile.column, missile.row]
            battle.log.add("missile-passes", ship=missile.owner.name, missile=missile.number, at=at, fuel=missile.fuel)
    return missile.fuel > 0 or _lost(battle, missile, True)


def missile_bonus(battle: Battle, owner: Ship, bank: Bank) -> i64:
    return battle.bonus(bank.bonus) + battle.modifier(owner.to_attacks, GM)


def _attack(battle: Battle, missile: Missile, target: Ship) -> bool:
    defense = defense_of(battle, target, 0, False)
    if battle.log is not None:
        weapon = f"missile {missile.number}"
        battle.log.rolling = {"ship": missile.owner.name, "weapon": weapon, "target": target.name, "defense": defense}
    natural = battle.d20("attack", missile.side)
    bonus = missile_bonus(battle, missile.owner, missile.bank)
    hit = strikes(natural, bonus, defense)
    battle.count_volley(missile.owner, missile.bank, missile, target, hit)
    if battle.log is not None:
        battle.log.add(
            "missile-attack",
            ship=missile.owner.name,
            missile=missile.number,
            target=target.name,
            roll=natural,
            total=natural + bonus,
            defense=defense,
            hit=hit,
        )
    if hit:
        is_critical = natural == 20 and confirm_critical(battle, missile.side, bonus, defense)
        strike(battle, missile.owner, missile.bank, target, target.arc_to(missile), is_critical)
    return hit


def _lost(battle: Battle, missile: Missile, is_dry: bool) -> bool:
    if battle.log is not None:
        battle.log.add("missile-lost", ship=missile.owner.name, missile=missile.number, dry=is_dry)
    return False
