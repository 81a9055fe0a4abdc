"""Planning a turn: the declaration is returned, and the actions are noted in the plot."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.arithmetic import as_float
from keelwright.rules.d20.captains import evasion, gambits, shields
from keelwright.rules.d20.captains.doctrine import Doctrine
from keelwright.rules.d20.captains.estimates import toughness
from keelwright.rules.d20.captains.gambits import FIRE
from keelwright.rules.d20.captains.helm import Fix, faster
from keelwright.rules.d20.captains.plans import Plan
from keelwright.rules.d20.fight.actions import FULL_ROUND, RecoverShields
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import DEFENSIVE, DOCKING, FULL_DEFENSE, LARGE, NORMAL, RAMMING, STATIONARY

# A ship that would need more rounds than this to beat its quarry gives up.
LONGEST_FIGHT: Final = 40.0
# Shares of the best that a position can be worth: not worth giving up a move for, and worth a change of speed.
FEEBLE: Final = 0.15
POOR: Final = 0.5
# From farther off than this, a ship closes at its top speed.
FAR_OFF: Final = 40


def must_withdraw(ship: Ship, quarry: Ship, plan: Plan, doctrine: Doctrine) -> bool:
    if ship.blueprint.top_speed == STATIONARY:
        return False
    if as_float(ship.hull) < as_float(ship.blueprint.hull) * doctrine.breaks_off_at:
        return True
    if quarry.blueprint.firepower == 0.0 or quarry.inbound:
        return False
    if not doctrine.has_tricks:
        return plan.most_damage == 0.0
    return plan.most_damage * as_float(quarry.plot.hunters) * LONGEST_FIGHT < toughness(quarry)


def withdraw(ship: Ship, quarry: Ship, plan: Plan) -> Declaration:
    speed = faster(ship)
    flee = plan.helms.flee
    choice = evasion.Choice(ship, None, None)
    choice.weigh(flee.fix(ship, quarry, speed, FULL_ROUND).leg, speed, DEFENSIVE, False)
    if ship.inbound:
        choice.weigh(flee.fix(ship, quarry, speed, 1).leg, speed, FULL_DEFENSE, False)
    return choice.carry_out(True)


def engage(battle: Battle, ship: Ship, quarry: Ship, plan: Plan, doctrine: Doctrine) -> Declaration:
    gap = ship.distance_to(quarry)
    speed = _speed_toward(ship, _wanted_speed(ship, quarry, plan, gap))
    fix = plan.helm.fix(ship, quarry, speed, 1)
    after = _worth(fix, plan, speed)
    fastest = faster(ship)
    if after < POOR and gap <= plan.helm.farthest + ship.blueprint.squares[fastest]:
        for other in range(max(DOCKING, ship.speed - 1), fastest + 1):
            if other != speed:
                other_fix = plan.helm.fix(ship, quarry, other, 1)
                worth = _worth(other_fix, plan, other)
                if worth > after + POOR:
                    speed, fix, after = other, other_fix, worth
    arc = ship.arc_to(quarry)
    now = plan.worth_of(arc, gap)
    best = max(now, after)
    is_moving = speed != STATIONARY
    stance = plan.stance if is_moving else NORMAL
    if is_moving and doctrine.evades and min(gap, fix.gap) > ship.blueprint.gun_reach:
        # Missiles do their own aiming, so dodging costs nothing.
        stance = DEFENSIVE

    if doctrine.has_tricks:
        is_hunted = is_moving and doctrine.evades and bool(ship.inbound)
        if is_hunted and gambits.distract(battle, ship, quarry, plan, speed):
            return Declaration(speed, stance, False)
        if is_hunted:
            evasive = evasion.evade(battle, ship, quarry, plan, fix.leg, speed, stance)
            if evasive is not None:
                return evasive
        if is_moving:
            if plan.strafes and gambits.strafe(ship, quarry, plan, speed):
                return Declaration(speed, NORMAL, False)
            if ship.size >= LARGE and gambits.ram(battle, ship, quarry, plan, speed):
                return Declaration(speed, NORMAL, False)
        if ship.shields > 0 and not ship.blueprint.is_starfighter and shields.trim(ship, quarry, plan, speed, fix):
            return Declaration(speed, stance, False)
        if is_moving and plan.makes_runs and not is_hunted and gambits.attack_run(ship, quarry, plan, speed, best):
            return Declaration(speed, NORMAL, False)
        if best == 0.0 and _has_time_for_shields(ship, quarry, gap):
            ship.plot.intend(RecoverShields(), None)
            return Declaration(speed, NORMAL, False)

    if is_moving and (best == 0.0 or (best < FEEBLE and _can_pick_the_range(ship, quarry, plan, gap))):
        if ship.inbound and doctrine.evades:
            ship.plot.intend(fix.leg.move, FIRE)
            return Declaration(speed, FULL_DEFENSE, False)
        ship.plot.intend(plan.helm.fix(ship, quarry, speed, FULL_ROUND).leg.move, None)
        return Declaration(speed, DEFENSIVE if doctrine.evades else NORMAL, False)
    if now > 0.0 and plan.salvo(stance, arc, gap) > plan.salvo(stance, fix.arc, fix.gap):
        ship.plot.intend(FIRE, fix.leg.move)
    else:
        ship.plot.intend(fix.leg.move, FIRE)
    return Declaration(speed, stance, False)


def _worth(fix: Fix, plan: Plan, speed: i64) -> float:
    return plan.worth_of(fix.arc, fix.gap) * plan.helm.chance(fix.leg, speed)


def _wanted_speed(ship: Ship, quarry: Ship, plan: Plan, gap: i64) -> i64:
    to_go = gap - plan.helm.farthest
    if to_go > FAR_OFF or (quarry.is_withdrawing and to_go > 0):
        return ship.blueprint.top_speed
    is_near = to_go <= 2 * ship.blueprint.squares[plan.speed]
    return plan.speed if is_near else min(plan.speed + 1, ship.blueprint.top_speed)


def _can_pick_the_range(ship: Ship, quarry: Ship, plan: Plan, gap: i64) -> bool:
    """It is no use holding its fire to get clear of an enemy that will only follow."""
    return gap > plan.helm.farthest or ship.allowance() > quarry.blueprint.squares[RAMMING]


def _speed_toward(ship: Ship, wanted: i64) -> i64:
    return max(ship.speed - 1, min(ship.speed + 1, wanted))


def _has_time_for_shields(ship: Ship, quarry: Ship, gap: i64) -> bool:
    """Only a slow ship is better off mending them than closing."""
    is_slower = ship.blueprint.top_speed < quarry.blueprint.top_speed or ship.blueprint.top_speed == STATIONARY
    return is_slower and ship.shields < ship.full_shields() and gap > quarry.blueprint.reach
