"""A captain's next action, once the GM has spoilt the turn that it planned."""

from collections.abc import Iterator

from keelwright.rules.d20.captains.passage import steer
from keelwright.rules.d20.captains.survey import sighted
from keelwright.rules.d20.captains.tactics import Commander, Hold
from keelwright.rules.d20.fight.actions import Action, Attack
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.captain import PLOT_JUMP, Captain, must_plot
from keelwright.rules.d20.fight.duties import RepairIon
from keelwright.rules.d20.fight.pieces import Ship
from keelwright.rules.d20.fight.tables import FULL_DEFENSE, STATIONARY
from keelwright.rules.d20.table import forecasts, volleys


def improvise(captain: Captain, battle: Battle, ship: Ship) -> Action | None:
    return next((each for each in _ideas(captain, battle, ship) if not forecasts.why_not(battle, ship, each)), None)


def _ideas(captain: Captain, battle: Battle, ship: Ship) -> Iterator[Action]:
    """The best first."""
    if must_plot(ship):
        yield PLOT_JUMP
    if not isinstance(captain, Commander | Hold):
        return
    fires = [Attack()] if not (ship.has_attacked or ship.is_withdrawing) and volleys.in_reach(battle, ship) else []
    if isinstance(captain, Hold):
        yield from fires
        return
    yield RepairIon()
    quarry = sighted(ship.plot.quarry)
    moves = 1 if ship.stance == FULL_DEFENSE else ship.actions
    if ship.speed != STATIONARY and ship.is_running():
        yield steer(battle.board, ship, ship.bound_x, ship.bound_y, 0.0, ship.speed, moves).move
    if ship.speed == STATIONARY or quarry is None:
        yield from fires
        return
    plan = captain.almanac(battle).plan(ship, quarry)
    if ship.is_withdrawing:
        yield plan.helms.flee.fix(ship, quarry, ship.speed, moves).leg.move
        return
    fix = plan.helm.fix(ship, quarry, ship.speed, 1)
    now = plan.salvo(ship.stance, ship.arc_to(quarry), ship.distance_to(quarry))
    if ship.actions == 1 or now > plan.salvo(ship.stance, fix.arc, fix.gap):
        yield from fires
    yield fix.leg.move
    yield from fires
