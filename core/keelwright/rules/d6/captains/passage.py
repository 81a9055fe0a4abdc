"""What to declare on the way to a mark: running for a goal, keeping up with a ward, or running a runner down."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.engine.fight.mission import ESCAPE, REACH
from keelwright.geometry import length
from keelwright.rules.d6.captains.budget import Exchange
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.foresight import acts_before, threat_from
from keelwright.rules.d6.captains.gunnery import can_fire_at
from keelwright.rules.d6.captains.helm import BOW
from keelwright.rules.d6.captains.matchups import Matchups
from keelwright.rules.d6.captains.navigation import is_on_course, make_for_ship, slowed_for_mark, way_to_go
from keelwright.rules.d6.captains.plans import has_any_in_reach
from keelwright.rules.d6.captains.throttle import helm_dice, settle_speed, speed_to_cover
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.endings import longest_run
from keelwright.rules.d6.fight.orders import Declaration
from keelwright.rules.d6.fight.ship import DODGE, NO_DODGE, Ship
from keelwright.rules.d6.fight.tables import ALL_OUT, DIE, HIGH, STOP

# At high speed a ship is under fire for this many times as long as at all-out.
LONGER_UNDER_FIRE: Final = 2.0
# A runner eases off to fire if its guns do this share of the harm that it is taking.
WORTH_A_REPLY: Final = 0.5
# A pursuer stays this share of its range behind, so as not to overshoot.
ON_ITS_TAIL: Final = 0.4


def make_way(battle: Battle, ship: Ship, matchups: Matchups, doctrine: Doctrine) -> Declaration:
    """All-out, unless its guns or a dodge are worth the longer time under fire."""
    menace = ship.plot.menace
    reply = 0.0
    for enemy in ship.plot.contacts:
        if can_fire_at(ship, enemy):
            reply = max(reply, matchups.of(ship, enemy).at(ship.distance_to(enemy)).usual)
    dodges = needs_dodge = False
    danger = 0.0
    if menace is not None:
        threat = threat_from(battle, menace, ship, ship.distance_to(menace), matchups)
        danger = threat.usual
        if danger > 0.0 and doctrine.dodges:
            exchange = Exchange(ship, menace, menace, threat, threat, threat)
            taken, dodging = exchange.harm_taken(), exchange.harm_taken_dodging(1)
            dodges, needs_dodge = dodging < taken, dodging * LONGER_UNDER_FIRE < taken
    fights = reply > danger * WORTH_A_REPLY and not _should_dash(battle, ship)
    speed = _speed_for_mark(battle, ship, HIGH if needs_dodge or fights else ALL_OUT, 0, doctrine)
    fires = reply > 0.0 or (not ship.blueprint.lone_pilot and has_any_in_reach(ship))
    return _under_way(battle, ship, speed, 1 if fires else 0, dodges, danger > 0.0, reply > 0.0, doctrine)


def must_pursue(battle: Battle, ship: Ship, quarry: Ship) -> bool:
    """Whether the quarry is a runner whose next move leaves it too far off for the usual way of fighting."""
    if not quarry.is_running() or ship.blueprint.space == 0 or ship.reach < 0.0:
        return False
    # A broadside is not turned away while it still reaches.
    return _gap_after_its_move(battle, ship, quarry) > ship.reach * (ON_ITS_TAIL if ship.plot.best_arcs & BOW else 1.0)


def pursue(
    battle: Battle, ship: Ship, quarry: Ship, menace: Ship, matchups: Matchups, doctrine: Doctrine
) -> Declaration:
    """For where the runner is going: all-out, until a move at high speed would leave it in range."""
    make_for_ship(battle, ship, quarry, ship.reach * ON_ITS_TAIL)
    gap, later = ship.distance_to(quarry), _gap_after_its_move(battle, ship, quarry)
    fires_first = can_fire_at(ship, quarry) and acts_before(battle, ship, quarry)
    can_catch = later - as_float(ship.units_at(min(i64(HIGH), ship.top_speed(battle.round)))) <= ship.reach
    speed = _speed_for_mark(battle, ship, HIGH if fires_first or can_catch else ALL_OUT, 0, doctrine)
    if not fires_first:
        gap = max(later - as_float(ship.units_at(speed)), ship.plot.stands_off)
    own, threat = matchups.of(ship, quarry).at(gap), threat_from(battle, menace, ship, gap, matchups)
    shots, dodges, _worth = Exchange(ship, quarry, menace, own, own, threat).best_actions(1, doctrine)
    if shots == 0 and has_any_in_reach(ship):
        shots = 1
    return _under_way(battle, ship, speed, shots, dodges, threat.usual > 0.0, fires_first, doctrine)


def _under_way(
    battle: Battle,
    ship: Ship,
    speed: i64,
    shots: i64,
    dodges: bool,
    is_under_fire: bool,
    fires_first: bool,
    doctrine: Doctrine,
) -> Declaration:
    """The helm comes first: the pilot takes only those other actions that leave enough dice for this speed."""
    if speed == ALL_OUT:
        return Declaration(speed)
    dodges = dodges and speed != STOP and _can_spare(battle, ship, speed, 1, doctrine)
    menace = ship.plot.menace
    shields = is_under_fire and doctrine.is_skilled and ship.shields > 0
    if ship.blueprint.lone_pilot:
        busy: i64 = 1 if dodges else 0
        while shots > 0 and not _can_spare(battle, ship, speed, busy + shots, doctrine):
            shots -= 1
        shields = shields and menace is not None and ship.shield_on(ship.arc_toward(menace)) == 0
        shields = shields and _can_spare(battle, ship, speed, busy + shots + 1, doctrine)
    turns = speed != STOP and not is_on_course(ship)
    return Declaration(speed, shots, DODGE if dodges else NO_DODGE, shields, turns, fires_first, False)


def _gap_after_its_move(battle: Battle, ship: Ship, quarry: Ship) -> float:
    run = as_float(quarry.units_at(quarry.ordered_speed if acts_before(battle, quarry, ship) else quarry.speed))
    return length(quarry.x + quarry.bow_x * run - ship.x, quarry.y + quarry.bow_y * run - ship.y)


def _should_dash(battle: Battle, ship: Ship) -> bool:
    """Whether speed will do more for it than its guns: the place is one move off, or it is the faster ship."""
    run, menace = longest_run(ship, battle.round), ship.plot.menace
    if ship.mission.errand == REACH:
        return as_float(ship.units_at(HIGH)) < way_to_go(ship) - ship.mission.distance <= run
    return ship.mission.errand == ESCAPE and menace is not None and run > longest_run(menace, battle.round)


def _speed_for_mark(battle: Battle, ship: Ship, fastest: i64, other_actions: i64, doctrine: Doctrine) -> i64:
    spare = helm_dice(ship, other_actions * DIE) - doctrine.nerve
    wanted = speed_to_cover(ship, way_to_go(ship) - ship.plot.stands_off, fastest)
    speed = settle_speed(battle, ship, wanted, spare, True)
    return settle_speed(battle, ship, slowed_for_mark(battle, ship, speed, spare), spare, True)


def _can_spare(battle: Battle, ship: Ship, speed: i64, actions: i64, doctrine: Doctrine) -> bool:
    return _speed_for_mark(battle, ship, speed, actions, doctrine) == speed
