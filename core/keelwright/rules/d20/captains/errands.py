"""The turns of a ship with more to do than fight: a runner, an escort, a key ship, or one that waits."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.base import PRESENT, STOWED
from keelwright.engine.fight.mission import ESCAPE, JUMP, REACH
from keelwright.geometry import REAR, length
from keelwright.rules.d20.captains import evasion
from keelwright.rules.d20.captains.doctrine import ROUNDS_OF_PATIENCE, Doctrine
from keelwright.rules.d20.captains.estimates import toughness
from keelwright.rules.d20.captains.gambits import FIRE
from keelwright.rules.d20.captains.helm import Fix, Helms, faster, speed_toward
from keelwright.rules.d20.captains.passage import passes, steer
from keelwright.rules.d20.captains.plans import Plan
from keelwright.rules.d20.fight.actions import FULL_ROUND
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.duties import RecoverShields
from keelwright.rules.d20.fight.grid import STEP_X, STEP_Y
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import DEFENSIVE, DOCKING, FULL_DEFENSE, LONG_END, NORMAL, RAMMING, STATIONARY

# A runner that cannot get clear weighs a shot as if it had so many rounds to go.
LONGEST_RUN: Final = 20.0
# The share of itself that full defense must save a runner from missiles, to be worth half a round's flight.
WORTH_SLOWING: Final = 0.1


def run(battle: Battle, ship: Ship, quarry: Ship | None, plan: Plan | None, doctrine: Doctrine) -> Declaration:
    """Two moves for its bound, unless a shot or a dodge is worth one of them."""
    x, y = ship.bound_x, ship.bound_y
    within = ship.mission.distance if ship.mission.errand == REACH else 0.0
    speed = faster(ship)
    stance = DEFENSIVE if doctrine.evades else NORMAL
    dash = steer(battle.board, ship, x, y, within, speed, FULL_ROUND)
    arrives = passes(ship, dash, x, y, within)
    if not arrives and length(x - ship.x, y - ship.y) <= as_float(ship.blueprint.squares[speed]):
        # It is too fast to turn in to the place.
        speed = max(DOCKING, ship.speed - 1)
        dash = steer(battle.board, ship, x, y, within, speed, FULL_ROUND)
        arrives = passes(ship, dash, x, y, within)
    ship.plot.intend(dash.move, FIRE)
    may_fire = quarry is not None and ship.distance_to(quarry) <= ship.blueprint.reach + ship.blueprint.squares[speed]
    # With one square to a move, it could never turn.
    if (not may_fire and not ship.inbound) or ship.blueprint.squares[speed] == 1:
        return Declaration(speed, stance)

    leg = steer(battle.board, ship, x, y, within, speed, 1)
    if arrives and not passes(ship, leg, x, y, within):
        return Declaration(speed, stance)
    if doctrine.evades and ship.inbound:
        saved = evasion.harm(ship, dash, speed, stance, False) - evasion.harm(ship, leg, speed, FULL_DEFENSE, True)
        if saved > WORTH_SLOWING * toughness(ship):
            ship.plot.intend(leg.move, FIRE)
            return Declaration(speed, FULL_DEFENSE)
    if quarry is not None and plan is not None:
        fix, arc, gap = Fix(leg, ship, quarry), ship.arc_to(quarry), ship.distance_to(quarry)
        salvo = max(plan.salvo(NORMAL, fix.arc, fix.gap), plan.salvo(NORMAL, arc, gap))
        if salvo > 0.0 and (arrives or not doctrine.evades or _is_worth_a_move(battle, ship, quarry, salvo)):
            move_and_fire(ship, plan, fix, NORMAL, arc, gap)
            return Declaration(speed, NORMAL)
    return Declaration(speed, stance)


def is_at_bay(battle: Battle, ship: Ship, quarry: Ship, plan: Plan) -> bool:
    """Two ships of one speed could run for ever without a shot, so in the end the one that is escaping turns."""
    if ship.mission.errand != ESCAPE or battle.round <= ROUNDS_OF_PATIENCE or plan.most_damage == 0.0:
        return False
    is_followed = quarry.speed != STATIONARY and not quarry.is_withdrawing
    return is_followed and quarry.blueprint.squares[RAMMING] >= ship.blueprint.squares[RAMMING]


def _is_worth_a_move(battle: Battle, ship: Ship, quarry: Ship, salvo: float) -> bool:
    """A shot costs half a round more under every enemy's fire. It takes a share off one, for the rest of the run."""
    if not quarry.is_armed():
        return False
    pace = as_float(FULL_ROUND * ship.blueprint.squares[RAMMING])
    rounds = min(LONGEST_RUN, length(ship.bound_x - ship.x, ship.bound_y - ship.y) / pace)
    # An enemy that fires makes only one move.
    lead = pace - as_float(quarry.blueprint.squares[RAMMING])
    if ship.blueprint.squares[RAMMING] > quarry.blueprint.squares[RAMMING]:
        rounds = min(rounds, as_float(2 * quarry.blueprint.reach) / lead)
    return salvo / toughness(quarry) * rounds >= 0.5 * as_float(len(battle.fleets[quarry.side]))


def move_and_fire(ship: Ship, plan: Plan, fix: Fix, stance: i64, arc: i64, gap: i64) -> None:
    """In whichever order gives the better shot. `arc` and `gap` are where the enemy is now."""
    if plan.salvo(stance, arc, gap) > plan.salvo(stance, fix.arc, fix.gap):
        ship.plot.intend(FIRE, fix.leg.move)
    else:
        ship.plot.intend(fix.leg.move, FIRE)


def ward_of(battle: Battle, ship: Ship) -> Ship | None:
    """The nearest of the key ships that it escorts."""
    nearest: Ship | None = None
    for place in ship.mission.escorts:
        ward = battle.roster[place]
        assert isinstance(ward, Ship)
        if ward.fate == PRESENT and (nearest is None or ship.distance_to(ward) < ship.distance_to(nearest)):
            nearest = ward
    return nearest


def is_leaving_behind(ward: Ship, enemy: Ship | None) -> bool:
    """Whether a key ship is under way, with nothing more to fear from an enemy."""
    if not ward.is_running() or ward.speed == STATIONARY:
        return False
    if enemy is None:
        return True
    is_as_fast = ward.blueprint.squares[RAMMING] >= enemy.blueprint.squares[RAMMING]
    return is_as_fast and ward.distance_to(enemy) > LONG_END and ward.arc_to(enemy) == REAR


def keep_station(battle: Battle, ship: Ship, ward: Ship) -> Declaration:
    """It makes for a place one move ahead of its ward."""
    x = ward.x + as_float(ward.allowance() * STEP_X[ward.facing])
    y = ward.y + as_float(ward.allowance() * STEP_Y[ward.facing])
    is_near = ship.distance_to(ward) <= FULL_ROUND * ward.allowance()
    speed = speed_toward(ship, min(ward.speed, ship.blueprint.top_speed)) if is_near else faster(ship)
    ship.plot.intend(steer(battle.board, ship, x, y, 0.0, speed, FULL_ROUND).move, FIRE)
    return Declaration(speed, DEFENSIVE)


def is_sheltered(battle: Battle, ship: Ship) -> bool:
    """A protected ship leaves the fighting to its escorts, so long as they have the guns that it has."""
    firepower = 0.0
    for friend in battle.fleets[ship.side]:
        if friend.mission.escorts and not friend.is_withdrawing:
            firepower += friend.blueprint.firepower
            if firepower >= ship.blueprint.firepower:
                return True
    return False


def wing_firepower(battle: Battle, carrier: Ship) -> float:
    """That of its craft which are fighting, or which it is yet to launch."""
    mission = carrier.mission
    firepower = 0.0
    for place in mission.craft:
        craft = battle.roster[place]
        assert isinstance(craft, Ship)
        is_due = craft.fate == STOWED and mission.launches and mission.launch_rate > 0
        if is_due and mission.errand == JUMP:
            is_due = craft.mission.has_hyperdrive
        if is_due or (craft.fate == PRESENT and not craft.is_withdrawing):
            firepower += craft.blueprint.firepower + wing_firepower(battle, craft)
    return firepower


def keep_clear(battle: Battle, ship: Ship, enemy: Ship, plan: Plan) -> Declaration:
    """Out of an enemy's reach, without leaving the fight."""
    arc, gap = ship.arc_to(enemy), ship.distance_to(enemy)
    if gap > enemy.blueprint.reach + FULL_ROUND * enemy.blueprint.squares[RAMMING]:
        return wait(battle, ship, plan.helms)
    speed = faster(ship)
    fix = plan.helms.flee.fix(ship, enemy, speed, 1)
    # It cannot shake off a faster enemy, so it may as well fire.
    is_slower = ship.blueprint.squares[RAMMING] <= enemy.blueprint.squares[RAMMING]
    if is_slower and plan.worth_of(arc, gap) > 0.0:
        move_and_fire(ship, plan, fix, NORMAL, arc, gap)
        return Declaration(speed, NORMAL)
    return evasion.flee(ship, enemy, plan.helms, False)


def wait(battle: Battle, ship: Ship, helms: Helms) -> Declaration:
    """It circles where it is, which keeps its speed for when the enemy comes."""
    if ship.inbound:
        return evasion.ride_out(ship, helms)
    if ship.speed > DOCKING:
        plot = ship.plot
        if plot.waited_in != battle.round - 1:
            plot.post_x, plot.post_y = ship.x, ship.y
        plot.waited_in = battle.round
        plot.intend(steer(battle.board, ship, plot.post_x, plot.post_y, 0.0, ship.speed, FULL_ROUND).move, FIRE)
        return Declaration(ship.speed, DEFENSIVE)
    ship.plot.intend(RecoverShields() if ship.shields < ship.full_shields() else FIRE, None)
    return Declaration(STATIONARY)
