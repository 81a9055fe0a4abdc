"""Planning a turn: the declaration is returned, and the actions are noted in the plot."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import STOWED
from keelwright.engine.fight.mission import BEST_TARGET, JUMP
from keelwright.engine.fight.targets import nearest_enemy
from keelwright.geometry import length
from keelwright.rules.d20.captains import errands, evasion, gambits, shields
from keelwright.rules.d20.captains.doctrine import ROUNDS_OF_PATIENCE, Doctrine
from keelwright.rules.d20.captains.estimates import toughness
from keelwright.rules.d20.captains.gambits import FIRE
from keelwright.rules.d20.captains.helm import Fix, faster, speed_toward
from keelwright.rules.d20.captains.plans import Almanac, Plan
from keelwright.rules.d20.captains.repertoire import Leg
from keelwright.rules.d20.captains.survey import sighted
from keelwright.rules.d20.fight.actions import FULL_ROUND
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.duties import RecoverShields
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import DEFENSIVE, DOCKING, FULL_DEFENSE, LARGE, NORMAL, RAMMING, STATIONARY

# A ship that would need more rounds than this to beat its quarry gives up.
LONGEST_FIGHT: Final = 40.0
# Shares of the best that a position can be worth: not worth giving up a move for, and worth a change of speed.
FEEBLE: Final = 0.15
POOR: Final = 0.5
# From farther off than this, a ship closes at its top speed.
FAR_OFF: Final = 40


def plan_turn(battle: Battle, ship: Ship, quarry: Ship | None, ward: Ship | None, almanac: Almanac) -> Declaration:
    doctrine = almanac.doctrine
    can_move = ship.blueprint.top_speed != STATIONARY
    if quarry is None:
        if battle.sides_left <= 1:
            return evasion.ride_out(ship, almanac.helms(ship))
        if can_move and ship.is_running():
            return errands.run(battle, ship, None, None, doctrine)
        if can_move and ward is not None and errands.is_leaving_behind(ward, None):
            return errands.keep_station(battle, ship, ward)
        return errands.wait(battle, ship, almanac.helms(ship))
    plan = almanac.plan(ship, quarry)
    if can_move:
        if ship.is_running():
            if errands.is_at_bay(battle, ship, quarry, plan):
                return engage(battle, ship, quarry, plan, doctrine)
            return errands.run(battle, ship, quarry, plan, doctrine)
        stands_fast = ward is not None or ship.mission.holds_out
        gives_up = ship.must_break_off(0.0 if stands_fast else doctrine.breaks_off_at)
        wing = errands.wing_firepower(battle, ship) if ship.mission.craft else 0.0
        if not gives_up and wing > ship.blueprint.firepower and _may_stand_off(battle, ship, plan):
            threat = _nearest_threat(battle, ship, quarry)
            return errands.keep_clear(battle, ship, threat, almanac.plan(ship, threat))
        if not gives_up and not stands_fast and wing == 0.0 and ship.mission.breaks_off_at != 0.0:
            gives_up = _is_hopeless(battle, ship, quarry, plan, doctrine)
        if gives_up or ship.mission.is_at_stake() or ship.mission.holds_out:
            retreat = _retreat(battle, ship, quarry, almanac, gives_up)
            if retreat is not None:
                return retreat
        if ward is not None and errands.is_leaving_behind(ward, quarry):
            return errands.keep_station(battle, ship, ward)
    return engage(battle, ship, quarry, plan, doctrine)


def _retreat(battle: Battle, ship: Ship, quarry: Ship, almanac: Almanac, gives_up: bool) -> Declaration | None:
    """None if the ship is to fight after all. One that is to jump leaves by no other way."""
    mission = ship.mission
    if not gives_up and ship.is_armed() and not (mission.is_protected and errands.is_sheltered(battle, ship)):
        return None
    if mission.is_at_stake() or mission.holds_out:
        quarry = _nearest_threat(battle, ship, quarry)
    plan = almanac.plan(ship, quarry)
    if mission.is_protected and ship.mission.breaks_off_at != 0.0:
        gives_up = gives_up or not ship.is_armed() or battle.round > ROUNDS_OF_PATIENCE
    if gives_up and ship.mission.errand != JUMP:
        return evasion.flee(ship, quarry, plan.helms, True)
    return errands.keep_clear(battle, ship, quarry, plan)


def _may_stand_off(battle: Battle, carrier: Ship, plan: Plan) -> bool:
    """It leaves the fighting to its craft, until they have had time enough and it could help them."""
    if carrier.mission.is_protected and not carrier.is_armed():
        return any(battle.roster[place].fate == STOWED for place in carrier.mission.craft)
    return battle.round <= ROUNDS_OF_PATIENCE or (plan.most_damage == 0.0 and not carrier.mission.is_protected)


def _nearest_threat(battle: Battle, ship: Ship, quarry: Ship) -> Ship:
    threat = sighted(nearest_enemy(battle, ship)) or quarry
    ship.plot.hunt(threat)
    return threat


def _is_hopeless(battle: Battle, ship: Ship, quarry: Ship, plan: Plan, doctrine: Doctrine) -> bool:
    if not quarry.is_armed() or quarry.inbound:
        return False
    if plan.most_damage == 0.0:
        return True
    if not doctrine.has_tricks or plan.most_damage * as_float(quarry.plot.hunters) * LONGEST_FIGHT >= toughness(quarry):
        return False
    # A quarry that it did not pick for its own sake says nothing about the rest of the enemy.
    is_own_choice = ship.mission.priority == BEST_TARGET and not quarry.mission.is_at_stake()
    return is_own_choice or len(battle.fleets[quarry.side]) == 1


def engage(battle: Battle, ship: Ship, quarry: Ship, plan: Plan, doctrine: Doctrine) -> Declaration:
    gap = ship.distance_to(quarry)
    speed = speed_toward(ship, _wanted_speed(ship, quarry, plan, gap))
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
        ship.plot.intend(_pursuit(ship, quarry, plan, speed).move, None)
        return Declaration(speed, DEFENSIVE if doctrine.evades else NORMAL, False)
    if now > 0.0:
        errands.move_and_fire(ship, plan, fix, stance, arc, gap)
    else:
        ship.plot.intend(fix.leg.move, FIRE)
    return Declaration(speed, stance, False)


def _pursuit(ship: Ship, quarry: Ship, plan: Plan, speed: i64) -> Leg:
    """Two moves toward the quarry or, to head off a runner, toward where it will be when they meet."""
    x, y = quarry.column - ship.column, quarry.row - ship.row
    if quarry.is_running() and quarry.speed != STATIONARY:
        run_x, run_y = quarry.bound_x - quarry.x, quarry.bound_y - quarry.y
        to_go = length(run_x, run_y)
        theirs, mine = as_float(quarry.allowance()), as_float(ship.blueprint.squares[speed])
        lead = min(to_go, theirs * max(as_float(FULL_ROUND), as_float(ship.distance_to(quarry)) / (mine + theirs)))
        if lead > 0.0:
            x += int(run_x * lead / to_go)
            y += int(run_y * lead / to_go)
    return plan.helm.leg(ship, x, y, speed, FULL_ROUND)


def _worth(fix: Fix, plan: Plan, speed: i64) -> float:
    return plan.worth_of(fix.arc, fix.gap) * plan.helm.chance(fix.leg, speed)


def _wanted_speed(ship: Ship, quarry: Ship, plan: Plan, gap: i64) -> i64:
    to_go = gap - plan.helm.farthest
    if to_go > FAR_OFF or (to_go > 0 and (quarry.is_withdrawing or quarry.is_running())):
        return ship.blueprint.top_speed
    is_near = to_go <= 2 * i64(ship.blueprint.squares[plan.speed])
    return plan.speed if is_near else min(plan.speed + 1, ship.blueprint.top_speed)


def _can_pick_the_range(ship: Ship, quarry: Ship, plan: Plan, gap: i64) -> bool:
    """It is no use holding its fire to get clear of an enemy that will only follow."""
    return gap > plan.helm.farthest or ship.allowance() > quarry.blueprint.squares[RAMMING]


def _has_time_for_shields(ship: Ship, quarry: Ship, gap: i64) -> bool:
    """Only a slow ship is better off mending them than closing."""
    is_slower = ship.blueprint.top_speed < quarry.blueprint.top_speed or ship.blueprint.top_speed == STATIONARY
    if quarry.is_running() and ship.blueprint.top_speed != STATIONARY:
        return False
    return is_slower and ship.shields < ship.full_shields() and gap > quarry.blueprint.reach
