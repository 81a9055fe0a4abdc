"""Missile volleys: launch, flight, ECM, and being shot down."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import DESTROYED, PRESENT, Body
from keelwright.geometry import SLACK, length
from keelwright.rules.mdc.fight.battle import GM, LAST_SECOND, Battle
from keelwright.rules.mdc.fight.blueprint import UNLIMITED, Armament
from keelwright.rules.mdc.fight.damage import check_main_body, inflict
from keelwright.rules.mdc.fight.sections import System
from keelwright.rules.mdc.fight.ship import Salvo, Ship

EVASIVE_ECM: Final = 3
COUNTER_MISSILE_KILLS_ALL: Final = 75
FEW_MORE_UP_TO: Final = 30
HALF_UP_TO: Final = 60


def launch(battle: Battle, ship: Ship, system: System, missiles: i64, target: Body) -> None:
    salvo = Salvo(ship, system.armament, missiles, target)
    battle.salvos.append(salvo)
    if isinstance(target, Ship):
        target.inbound.append(salvo)
    elif isinstance(target, Salvo):
        target.is_countered = True
    if battle.log is not None:
        battle.log.add(
            "launch",
            ship=ship.name,
            weapon=system.name,
            missiles=missiles,
            target=_owner_name(target),
            at_missiles=isinstance(target, Salvo),
            range=round(ship.distance_to(target), 1),
            ammo=None if system.ammo == UNLIMITED else system.ammo,
        )


def fly(battle: Battle) -> None:
    """One second's flight. The newest volley moves first, so a counter-missile can meet what it was sent at."""
    salvos = battle.salvos
    any_gone = False
    for index in range(len(salvos) - 1, -1, -1):
        salvo = salvos[index]
        if salvo.fate == PRESENT:
            _advance(battle, salvo)
        if salvo.fate != PRESENT:
            any_gone = True
    if any_gone:
        battle.salvos = [salvo for salvo in salvos if salvo.fate == PRESENT]


def _advance(battle: Battle, salvo: Salvo) -> None:
    target = salvo.target
    if target.fate != PRESENT:
        _lose(battle, salvo, False)
        return
    x, y = target.x - salvo.x, target.y - salvo.y
    gap = length(x, y)
    step = salvo.armament.speed / LAST_SECOND
    fuel = salvo.armament.range - salvo.flown
    if gap <= min(step, fuel) + SLACK:
        remove(salvo)
        _arrive(battle, salvo)
    elif step >= fuel:
        _lose(battle, salvo, True)
    else:
        salvo.x += x * step / gap
        salvo.y += y * step / gap
        salvo.flown += step


def missile_bonus(battle: Battle, ship: Ship, armament: Armament, target: Body) -> i64:
    bonus = battle.modifier(armament.guidance, "guidance")
    bonus += battle.modifier(armament.strike, "weapon")
    if isinstance(target, Ship):
        bonus += _jamming(battle, target, ship.blueprint.eccm)
        if target.gm_to_be_struck != 0:
            bonus += battle.modifier(target.gm_to_be_struck, GM)
    if ship.gm_strike != 0:
        bonus += battle.modifier(ship.gm_strike, GM)
    return bonus


def _arrive(battle: Battle, salvo: Salvo) -> None:
    target = salvo.target
    if battle.log is not None:
        battle.log.rolling = {"ship": salvo.owner.name, "salvo": salvo}
    natural = battle.d20("missile", salvo.side)
    total = natural + missile_bonus(battle, salvo.owner, salvo.armament, target)
    hit = battle.strikes(natural, total)
    battle.count_volley(salvo.owner, salvo.armament, salvo, target, hit)
    if battle.log is not None:
        battle.log.add(
            "missile-strike",
            ship=salvo.owner.name,
            weapon=salvo.name,
            missiles=salvo.missiles,
            target=_owner_name(target),
            at_missiles=isinstance(target, Salvo),
            roll=natural,
            total=total,
            needed=battle.strike_on,
            hit=hit,
        )
    if hit and target.fate == PRESENT:
        if isinstance(target, Ship):
            # They strike the face that they were off before the ship's last move, which may have run past them.
            salvo.x += target.velocity_x / LAST_SECOND
            salvo.y += target.velocity_y / LAST_SECOND
            inflict(battle, salvo.owner, salvo, salvo.armament, salvo.missiles, natural, target, None)
            check_main_body(battle, target)
        elif isinstance(target, Salvo):
            shoot_down(battle, target, salvo.owner, True)


def _jamming(battle: Battle, target: Ship, eccm: i64) -> i64:
    """ECCM cancels ECM, and gives no bonus beyond that."""
    ecm: i64 = 0
    if target.ecm_on:
        ecm += battle.modifier(-target.blueprint.ecm, "ECM")
    if battle.is_evading(target):
        ecm += battle.modifier(-EVASIVE_ECM, "evasive")
    return ecm + battle.modifier(min(eccm, -ecm), "ECCM")


def shoot_down(battle: Battle, salvo: Salvo, ship: Ship, by_missile: bool) -> None:
    """A hit kills one missile, and its blast may take others."""
    if battle.log is not None:
        battle.log.rolling = {"ship": ship.name, "salvo": salvo}
    percent = battle.roller.roll(1, 100, "percentile", ship.side) if salvo.missiles > 1 else 0
    blast = battle.roller.roll(1, 4, "blast", ship.side) if 0 < percent <= FEW_MORE_UP_TO and not by_missile else 0
    if salvo.fate != PRESENT:
        # The GM took the volley away at one of those rolls.
        return
    others = salvo.missiles - 1
    if by_missile:
        more = others if percent <= COUNTER_MISSILE_KILLS_ALL else 0
    elif percent <= FEW_MORE_UP_TO:
        more = min(others, blast)
    elif percent <= HALF_UP_TO:
        more = (others + 1) // 2
    else:
        more = others
    salvo.missiles = others - more
    if salvo.missiles == 0:
        remove(salvo)
    if battle.log is not None:
        battle.log.add(
            "shot-down",
            ship=salvo.owner.name,
            percent=percent or None,
            by_missile=by_missile,
            killed=1 + more,
            left=salvo.missiles,
        )


def _lose(battle: Battle, salvo: Salvo, spent: bool) -> None:
    remove(salvo)
    if battle.log is not None:
        battle.log.add(
            "missiles-lost",
            ship=salvo.owner.name,
            missiles=salvo.missiles,
            at_missiles=isinstance(salvo.target, Salvo),
            spent=spent,
        )


def remove(salvo: Salvo) -> None:
    salvo.fate = DESTROYED
    target = salvo.target
    if isinstance(target, Ship):
        target.inbound.remove(salvo)
    elif isinstance(target, Salvo):
        target.is_countered = False


def _owner_name(body: Body) -> str:
    return body.owner.name if isinstance(body, Salvo) else body.name
