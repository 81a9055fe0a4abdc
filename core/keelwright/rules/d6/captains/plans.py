"""What to declare for a round."""

from typing import Final

from mypy_extensions import i64

from keelwright.geometry import FRONT, REAR
from keelwright.rules.d6.captains.budget import Exchange
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.duty import is_out_of_harms_way
from keelwright.rules.d6.captains.foresight import acts_before, foresee, threat_from
from keelwright.rules.d6.captains.helm import NEAR_ENOUGH, STERN, approach, arcs_wanted, is_closing, turn_needed
from keelwright.rules.d6.captains.matchups import Matchups
from keelwright.rules.d6.captains.throttle import helm_dice, is_safe, settle_speed, speed_to_cover
from keelwright.rules.d6.fight.actions import takes_helm_action
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.endings import longest_run
from keelwright.rules.d6.fight.orders import Declaration
from keelwright.rules.d6.fight.ship import DODGE, FULL_DODGE, NO_DODGE, Ship
from keelwright.rules.d6.fight.tables import (
    ALL_OUT,
    CAUTIOUS,
    CRUISING,
    DIE,
    GENTLE_TURN,
    HIGH,
    SHARP_TURN,
    STOP,
    needs_roll,
    widest_angle,
)

# It keeps up its speed until its guns do this share of what they would at its chosen range.
WELL_IN_RANGE: Final = 0.4
# A volley that can be expected to do this share of a kill is worth a full dodge.
DEADLY: Final = 0.3


def attack(
    battle: Battle, ship: Ship, quarry: Ship, menace: Ship, matchups: Matchups, doctrine: Doctrine
) -> Declaration:
    gap, arc = ship.distance_to(quarry), ship.arc_toward(quarry)
    closing = is_closing(ship, quarry, gap)
    lone = ship.blueprint.lone_pilot
    own = matchups.of(ship, quarry)
    speed = _speed_wanted(ship, quarry, gap, closing, arc)
    speed = settle_speed(battle, ship, speed, helm_dice(ship, 0) - doctrine.nerve, closing)
    exchange = foresee(battle, ship, quarry, menace, speed, matchups)
    if speed == ALL_OUT and exchange.later.usual + exchange.threat.usual > 0.0:
        speed = HIGH
        exchange = foresee(battle, ship, quarry, menace, speed, matchups)

    shields = doctrine.is_skilled and ship.shields > 0 and exchange.threat.usual > 0.0
    if shields and lone:
        # Worth an action only if they face the wrong way, and no turn is about to change that.
        shields = ship.shield_on(ship.arc_toward(menace)) == 0 and arc == FRONT
    busy: i64 = 1 if shields and lone else 0
    shots, dodges, worth = exchange.best_actions(busy + (1 if takes_helm_action(battle, ship, speed) else 0), doctrine)
    if doctrine.is_skilled and speed > CAUTIOUS and _can_crawl(battle, ship):
        # A cautious move is no action, which leaves a die for the guns or the dodge.
        crawling = foresee(battle, ship, quarry, menace, CAUTIOUS, matchups)
        if crawling.later.usual > own.at(ship.plot.best_range).usual * WELL_IN_RANGE and not _is_fleeing(quarry, ship):
            slow_shots, slow_dodges, slow_worth = crawling.best_actions(busy, doctrine)
            if slow_worth > worth * doctrine.haste:
                speed, shots, dodges, exchange = CAUTIOUS, slow_shots, slow_dodges, crawling
    if doctrine.dodges and not quarry.is_running() and _should_sit_out(battle, ship, menace, exchange, shots):
        return Declaration(CAUTIOUS, 0, FULL_DODGE)
    if shots == 0 and has_any_in_reach(ship):
        shots = 1

    is_on_target = (ship.plot.best_arcs >> arc) & 1 != 0
    others: i64 = (1 if dodges else 0) + (busy + shots if lone else 0)
    spare = helm_dice(ship, others * DIE) - doctrine.nerve

    degrees = abs(turn_needed(ship, quarry, arcs_wanted(ship, quarry, gap), 0.0))
    speed = _slowed_to_turn(battle, speed, degrees, spare)
    if speed == STOP and dodges and is_on_target:
        # Its guns bear as it is, so a turn is not worth the dodge that stopping would cost.
        speed = CAUTIOUS
    speed = settle_speed(battle, ship, speed, spare, closing)
    if speed == CAUTIOUS and ship.speed <= CAUTIOUS and not (closing or dodges or lone):
        speed = STOP
    if speed == ALL_OUT:
        return Declaration(speed)

    turns = degrees > NEAR_ENOUGH and speed != STOP
    maneuvers = turns and needs_roll(battle.terrain, speed, SHARP_TURN) and is_safe(battle, speed, GENTLE_TURN, spare)
    # With its guns already on the quarry, it fires before it moves, unless the move brings a better range.
    fires_first = is_on_target and gap <= ship.reach and (not closing or own.at(gap) is exchange.first)
    dodge = DODGE if dodges and speed != STOP else NO_DODGE
    return Declaration(speed, shots, dodge, shields, maneuvers, fires_first, False)


def heave_to(ship: Ship) -> Declaration:
    return Declaration(max(ship.speed - 1, i64(STOP)))


def keep_away(battle: Battle, ship: Ship, menace: Ship, matchups: Matchups, doctrine: Doctrine) -> Declaration:
    if ship.distance_to(menace) > ship.reach and is_out_of_harms_way(battle, ship, menace):
        return heave_to(ship)
    return flee(battle, ship, menace, matchups, doctrine, False)


def flee(
    battle: Battle, ship: Ship, menace: Ship, matchups: Matchups, doctrine: Doctrine, withdrawing: bool
) -> Declaration:
    """Run, or if it cannot outrun the menace, dodge for all it is worth until its jump or its time comes."""
    threat = threat_from(battle, menace, ship, ship.distance_to(menace), matchups)
    under_fire = doctrine.dodges and threat.usual > 0.0
    is_outrun = longest_run(ship, battle.round) <= longest_run(menace, battle.round)
    if under_fire and is_outrun and (ship.has_hyperdrive or not withdrawing) and _can_crawl(battle, ship):
        return Declaration(CAUTIOUS, 0, FULL_DODGE, False, False, False, withdrawing)
    exchange = Exchange(ship, menace, menace, threat, threat, threat)
    dodges = under_fire and exchange.harm_taken_dodging(1) < exchange.harm_taken()
    spare = helm_dice(ship, DIE if dodges else 0) - doctrine.nerve
    wanted = _slowed_to_turn(battle, HIGH if dodges else ALL_OUT, abs(turn_needed(ship, menace, STERN, 0.0)), spare)
    speed = settle_speed(battle, ship, wanted, spare, True)
    if speed == ALL_OUT:
        return Declaration(speed, 0, NO_DODGE, False, False, False, withdrawing)
    has_crew = not ship.blueprint.lone_pilot
    dodge = DODGE if dodges and speed != STOP else NO_DODGE
    shots: i64 = 1 if has_crew and has_any_in_reach(ship) else 0
    return Declaration(speed, shots, dodge, has_crew and ship.shields > 0, speed != STOP, False, withdrawing)


def _can_crawl(battle: Battle, ship: Ship) -> bool:
    return ship.top_speed(battle.round) >= CAUTIOUS and not takes_helm_action(battle, ship, CAUTIOUS)


def _should_sit_out(battle: Battle, ship: Ship, menace: Ship, exchange: Exchange, shots: i64) -> bool:
    """One against one, a deadly enemy that has the initiative may leave it no chance to reply.

    It never sits out two rounds running, or two such captains would not come to blows.
    """
    if len(battle.ships) > 2 or ship.dodge == FULL_DODGE or not acts_before(battle, menace, ship):
        return False
    taken = min(exchange.harm_taken(), exchange.harm_taken_dodging(shots if exchange.lone_pilot else 0))
    if taken <= DEADLY or not _can_crawl(battle, ship):
        return False
    # About half of that fire lands before its own.
    reply = exchange.harm_done(shots, 1) * (1.0 - min(taken, 1.0) * 0.5) if shots > 0 else 0.0
    return reply < taken


def _is_fleeing(enemy: Ship, ship: Ship) -> bool:
    if enemy.speed <= CAUTIOUS:
        return False
    arc = enemy.arc_toward(ship)
    return arc == REAR or (arc != FRONT and enemy.is_running())


def _speed_wanted(ship: Ship, quarry: Ship, gap: float, closing: bool, arc: i64) -> i64:
    excess = gap - ship.plot.best_range
    if quarry.is_running() and quarry.arc_toward(ship) != FRONT:
        # It will not wait to be shot at.
        return speed_to_cover(ship, excess + quarry.moved, HIGH)
    if closing:
        opening = quarry.moved if quarry.arc_toward(ship) == REAR else -approach(quarry, ship)
        return speed_to_cover(ship, excess + opening, ALL_OUT)
    if arc == REAR and ship.plot.best_arcs & STERN != 0:
        return speed_to_cover(ship, approach(quarry, ship) - excess, HIGH)
    return CAUTIOUS


def has_any_in_reach(ship: Ship) -> bool:
    return any(ship.distance_to(enemy) <= ship.reach for enemy in ship.plot.contacts)


def _slowed_to_turn(battle: Battle, speed: i64, degrees: float, spare: float) -> i64:
    """Slow enough for the turn to be safe. Where none is, it stops and rotates."""
    if degrees <= NEAR_ENOUGH:
        return speed
    if degrees > widest_angle(SHARP_TURN):
        speed = min(speed, i64(CRUISING))
    maneuver = SHARP_TURN if degrees > widest_angle(GENTLE_TURN) + NEAR_ENOUGH else GENTLE_TURN
    while speed > STOP and not is_safe(battle, speed, maneuver, spare):
        speed -= 1
    return speed
