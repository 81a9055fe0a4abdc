"""What happens between rounds in every game: arrivals, errands, jumps and goals. This module is compiled."""

import math
from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.base import AWAITED, DESTROYED, DISABLED, ESCAPED, PRESENT, Combatant, Fight
from keelwright.engine.fight.flight_deck import launch_craft
from keelwright.engine.fight.jumps import plot_on
from keelwright.engine.fight.mission import ESCAPE, REACH, Mission
from keelwright.engine.fight.targets import nearest_enemy
from keelwright.geometry import SLACK, heading, length

GOALS: Final = ("destroy", "protect", "hold-out", "reach", "escape", "jump")
DESTROY: Final = 0
HOLD_OUT: Final = 2
TO_REACH: Final = 3

OPEN: Final = 0
MET: Final = 1
FAILED: Final = 2

# A fleeing ship is given a point this many times its goal's distance away, so that it never slows to stop there.
FAR_OFF: Final = 10.0


@final
class Objective:
    """A side's goal, other than to defeat the enemy. `ships` are places in the roster: those that it is about."""

    def __init__(self, name: str, side: i64, goal: i64, ships: list[int], rounds: i64) -> None:
        self.name = name
        self.side = side
        self.goal = goal
        self.ships = ships
        self.rounds = rounds

    def standing(self, fight: Fight) -> i64:
        staying: i64 = 0
        present: i64 = 0
        away: i64 = 0
        for place in self.ships:
            ship = fight.roster[place]
            is_lost = ship.fate == DISABLED or ship.fate == DESTROYED
            if is_lost and ship.mission.is_key and self.goal != DESTROY:
                return FAILED
            if ship.fate == ESCAPED and (self.goal != TO_REACH or ship.has_arrived):
                away += 1
            elif ship.fate == ESCAPED and ship.mission.is_key:
                return FAILED
            elif ship.fate != ESCAPED and not is_lost:
                staying += 1
                present += 1 if ship.fate == PRESENT else 0
        if self.goal == DESTROY:
            return FAILED if away > 0 else OPEN if staying > 0 else MET
        if self.goal == HOLD_OUT:
            if present == 0:
                # A relief that finds nobody left has come too late.
                return OPEN if staying == len(self.ships) else FAILED
            return MET if fight.round >= self.rounds else OPEN
        return OPEN if staying > 0 else MET if away > 0 else FAILED

    def announce(self, fight: Fight, is_met: bool) -> None:
        if fight.log is not None:
            fight.log.add("goal", side=self.name, goal=GOALS[self.goal], met=is_met)


@final
class Scenario:
    """Allies fight as one side, under one number."""

    def __init__(self, sides: i64, max_rounds: i64, missions: list[Mission], objectives: list[Objective]) -> None:
        self.sides = sides
        self.max_rounds = max_rounds
        self.missions = missions
        self.objectives = objectives
        self.last_arrival: i64 = max([mission.arrives for mission in missions])
        self.carriers = [place for place, mission in enumerate(missions) if mission.craft]
        self.has_runners = any(mission.errand in (REACH, ESCAPE) for mission in missions)

    def open_round(self, fight: Fight) -> None:
        if 1 < fight.round <= self.last_arrival:
            for ship in fight.roster:
                if ship.fate == AWAITED and ship.mission.arrives == fight.round:
                    fight.bring_on(ship)
        if self.carriers:
            launch_craft(fight, self.carriers)
        if self.has_runners:
            for ship in fight.roster:
                if ship.fate == PRESENT and ship.is_running():
                    set_course(fight, ship)

    def close_round(self, fight: Fight) -> None:
        if fight.log is not None:
            fight.log.moment = {}
        if fight.has_plotters and fight.sides_left > 1:
            for ship in fight.roster:
                if ship.fate == PRESENT and ship.rounds_plotted >= 0:
                    plot_on(fight, ship)
        if self.has_runners and fight.sides_left > 1:
            _let_runners_go(fight)
        if self.objectives:
            self._judge(fight)

    def _judge(self, fight: Fight) -> None:
        """A goal that is met wins, and two at once draw. A side whose goal has failed can no longer win."""
        met: list[Objective] = []
        for number, objective in enumerate(self.objectives):
            if number in fight.failed_goals:
                continue
            standing = objective.standing(fight)
            if standing == MET:
                met.append(objective)
            elif standing == FAILED:
                fight.failed_goals.append(number)
                objective.announce(fight, False)
        failed = {self.objectives[number].side for number in fight.failed_goals}
        winners = {objective.side for objective in met} - failed
        if failed and not winners:
            rivals = [side for side in range(self.sides) if side not in failed]
            winners = {side for side in rivals if fight.ships_left[side] > 0}
            if len(winners) > 1:
                return
            # To get a key ship away is to beat those that hunted it.
            winners = winners or {ship.side for ship in fight.roster if ship.fate == ESCAPED and ship.side in rivals}
        elif not winners:
            return
        fight.decision = winners.pop() if len(winners) == 1 else self.sides
        for objective in met:
            objective.announce(fight, True)


def set_course(fight: Fight, ship: Combatant) -> None:
    mission = ship.mission
    ship.from_x, ship.from_y = ship.x, ship.y
    if mission.errand == REACH:
        ship.bound_x, ship.bound_y = mission.x, mission.y
        return
    x, y = heading(ship.facing_degrees())
    enemy = nearest_enemy(fight, ship)
    if enemy is not None and ship.distance_squared_to(enemy) > 0.0:
        gap = math.sqrt(ship.distance_squared_to(enemy))
        x, y = (ship.x - enemy.x) / gap, (ship.y - enemy.y) / gap
    ship.bound_x, ship.bound_y = ship.x + x * mission.distance * FAR_OFF, ship.y + y * mission.distance * FAR_OFF


def _let_runners_go(fight: Fight) -> None:
    """All at once, so that the order of the roster decides nothing."""
    for ship in [ship for ship in fight.roster if ship.fate == PRESENT and _has_made_it(fight, ship)]:
        ship.has_arrived = True
        if fight.log is not None:
            fight.log.add("made-it", ship=ship.name, reached=ship.mission.errand == REACH)
        fight.retire(ship, ESCAPED)


def _has_made_it(fight: Fight, ship: Combatant) -> bool:
    mission = ship.mission
    if mission.errand == ESCAPE:
        enemy = nearest_enemy(fight, ship)
        return enemy is not None and math.sqrt(ship.distance_squared_to(enemy)) + SLACK >= mission.distance
    return mission.errand == REACH and has_passed_the_place(ship)


def has_passed_the_place(ship: Combatant) -> bool:
    """A fast ship may pass it in the course of a round, so its whole track since `from_x`, `from_y` counts."""
    mission = ship.mission
    run_x, run_y = ship.x - ship.from_x, ship.y - ship.from_y
    return closest_pass(run_x, run_y, mission.x - ship.from_x, mission.y - ship.from_y) <= mission.distance + SLACK


def closest_pass(run_x: float, run_y: float, to_x: float, to_y: float) -> float:
    """How near a straight run comes to a place. Both are measured from where the run starts."""
    run = run_x * run_x + run_y * run_y
    along = min(1.0, max(0.0, (to_x * run_x + to_y * run_y) / run)) if run > 0.0 else 0.0
    return length(to_x - run_x * along, to_y - run_y * along)
