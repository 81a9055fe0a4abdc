"""Close quarters, where one move can put a ship behind the enemy's guns and shields."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d6.captains.helm import turn_needed
from keelwright.rules.d6.captains.matchups import Matchups
from keelwright.rules.d6.captains.throttle import is_safe
from keelwright.rules.d6.fight import motion
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.blueprint import MISSILE
from keelwright.rules.d6.fight.helm import longest_move, shortest_move
from keelwright.rules.d6.fight.orders import Move
from keelwright.rules.d6.fight.ship import NO_DODGE, Ship
from keelwright.rules.d6.fight.tables import (
    BOOTLEGGER,
    ROTATION,
    STRAIGHT,
    missile_penalty,
    needs_roll,
    widest_angle,
)

# It is close quarters within this many of the ship's moves.
CLOSE_QUARTERS: Final = 1.5
# How much of an enemy's fire depends on where the ship ends up, if the enemy has its own move still to make.
UNMOVED: Final = 0.25
# The share of the fire at stake that a move must gain to be preferred, and that a helm roll is counted as costing.
GAIN: Final = 0.08
RISK: Final = 0.1


def outmaneuver(battle: Battle, ship: Ship, enemy: Ship, usual: Move, spare: float, matchups: Matchups) -> Move:
    """Try each safe maneuver against the usual move, by the fire that the two ships would then exchange."""
    if ship.distance_to(enemy) > longest_move(ship, STRAIGHT) * CLOSE_QUARTERS:
        return usual
    chosen = usual
    best = _advantage(battle, ship, enemy, usual, GAIN, matchups)
    for maneuver in range(i64(STRAIGHT), ROTATION + 1):
        if maneuver != BOOTLEGGER and is_safe(battle, ship.speed, maneuver, spare):
            for move in _ways(ship, enemy, maneuver):
                advantage = _advantage(battle, ship, enemy, move, 0.0, matchups)
                if advantage > best:
                    chosen, best = move, advantage
    return chosen


def _ways(ship: Ship, enemy: Ship, maneuver: i64) -> list[Move]:
    longest, shortest = longest_move(ship, maneuver), shortest_move(ship, maneuver)
    if maneuver == STRAIGHT:
        return [Move(maneuver, longest), Move(maneuver, shortest)]
    if maneuver == ROTATION:
        return [Move(maneuver, longest, turn_needed(ship, enemy, ship.plot.best_arcs, longest))]
    widest = widest_angle(maneuver)
    return [
        Move(maneuver, longest, widest),
        Move(maneuver, longest, -widest),
        Move(maneuver, shortest, widest),
        Move(maneuver, shortest, -widest),
    ]


def _advantage(battle: Battle, ship: Ship, enemy: Ship, move: Move, favour: float, matchups: Matchups) -> float:
    """It walks the ship through the move, and puts it back."""
    before = ship.x, ship.y, ship.bow_x, ship.bow_y, ship.moved
    motion.fly(ship, move.maneuver, move.units, move.degrees)
    done = _fire(ship, enemy, matchups)
    taken = _fire(enemy, ship, matchups) if enemy.can_act(battle.round) else 0.0
    ship.x, ship.y, ship.bow_x, ship.bow_y, ship.moved = before
    if enemy.moved_in < battle.round:
        taken *= UNMOVED
    if needs_roll(battle.terrain, ship.speed, move.maneuver):
        favour -= RISK
    return done - taken + (done + taken) * favour


def _fire(ship: Ship, target: Ship, matchups: Matchups) -> float:
    """The harm of one shot from each gunner, as the ships now stand."""
    matchup, distance, arc = matchups.of(ship, target), ship.distance_to(target), ship.arc_toward(target)
    shielded = as_float(target.shield_on(target.arc_toward(ship))) / as_float(max(target.blueprint.shields, i64(1)))
    harm = 0.0
    for bank in ship.banks:
        battery = bank.battery
        if battery.bears_on(arc) and distance <= battery.long and bank.works():
            solution = matchup.solution(battery, distance, target.dodge != NO_DODGE)
            each = (
                solution.harm_at(as_float(missile_penalty(target.moved))) if battery.kind == MISSILE else solution.harm
            )
            each *= shielded + (1.0 - shielded) * solution.bare_hull_gain
            harm = max(harm, each) if ship.blueprint.lone_pilot else harm + each * as_float(bank.guns)
    return harm
