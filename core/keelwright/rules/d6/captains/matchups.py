"""What one design can do to another. It follows from the designs alone, so it is worked out once for all fights."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.geometry import FRONT, LEFT, RIGHT
from keelwright.rules.d6.captains.brackets import Bracket, Mount
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.solutions import Solution, solve
from keelwright.rules.d6.fight.blueprint import MISSILE, Battery, Blueprint
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import LONG, missile_penalty

MOST_BRACKETS: Final = 9
DOCTRINES: Final = 3
# Closing to the next bracket must be this much better.
CLOSING_GAIN: Final = 1.03
# And this much for a ship that has to turn its best guns away to close.
BROADSIDE_CLOSING_GAIN: Final = 1.3
# It steers for this share of a bracket's limit, so as to stay inside it.
WELL_INSIDE: Final = 0.85


@final
class Matchup:
    def __init__(self, ship: Blueprint, target: Blueprint, house: HouseRules) -> None:
        self.solutions = [
            solve(ship, battery, target, band, dodging == 1, house)
            for battery in ship.batteries
            for band in range(LONG + 1)
            for dodging in range(2)
        ]
        self.brackets = [self._bracket(ship, target, limit) for limit in _limits(ship)]
        self.out_of_reach = Bracket(0.0, [], False)
        self.reach = self.brackets[-1].limit if self.brackets else 0.0
        self.best = 0.0
        for bracket in self.brackets:
            self.best = max(self.best, bracket.usual)
        self.fights_bow_on = _guns_in(ship, FRONT) >= max(_guns_in(ship, RIGHT), _guns_in(ship, LEFT))
        self.is_faster = ship.space > target.space
        self.ranges = [-1.0] * DOCTRINES

    def solution(self, battery: Battery, distance: float, dodging: bool) -> Solution:
        return self.solutions[(battery.number * (LONG + 1) + battery.band(distance)) * 2 + (1 if dodging else 0)]

    def at(self, distance: float) -> Bracket:
        for bracket in self.brackets:
            if distance <= bracket.limit:
                return bracket
        return self.out_of_reach

    def best_range(self, reply: "Matchup", doctrine: Doctrine) -> float:
        """Where it does the greatest share of the harm, counting time as an enemy too."""
        if self.ranges[doctrine.number] < 0.0:
            best = distance = 0.0
            gain = CLOSING_GAIN if self.fights_bow_on else BROADSIDE_CLOSING_GAIN
            for bracket in reversed(self.brackets):
                # Only the faster ship can stay outside the other's guns.
                met_at = bracket.limit if self.is_faster else min(bracket.limit, reply.reach)
                share = bracket.usual / (bracket.usual + reply.at(met_at).usual + doctrine.impatience)
                if share > best * gain:
                    best, distance = share, bracket.limit * WELL_INSIDE
                    # Keep outside the enemy's guns, where that was the point.
                    if self.is_faster and reply.brackets and reply.reach < bracket.limit:
                        distance = max(distance, (reply.reach + bracket.limit) * 0.5)
            self.ranges[doctrine.number] = distance
        return self.ranges[doctrine.number]

    def _bracket(self, ship: Blueprint, target: Blueprint, limit: float) -> Bracket:
        cautious_move = as_float(missile_penalty(as_float(target.space) / 2.0))
        mounts = [
            Mount(
                battery,
                self.solution(battery, limit, False),
                self.solution(battery, limit, True),
                cautious_move if battery.kind == MISSILE else 0.0,
            )
            for battery in ship.batteries
            if limit <= battery.long and ship.ammo[battery.system] > 0
        ]
        return Bracket(limit, mounts, ship.lone_pilot)


@final
class Matchups:
    """Filled in as designs meet."""

    def __init__(self, house: HouseRules, designs: i64) -> None:
        self.house = house
        self.designs = designs
        self.table: list[Matchup | None] = [None] * (designs * designs)

    def of(self, ship: Ship, target: Ship) -> Matchup:
        place = ship.blueprint.number * self.designs + target.blueprint.number
        matchup = self.table[place]
        if matchup is None:
            matchup = self.table[place] = Matchup(ship.blueprint, target.blueprint, self.house)
        return matchup


def _guns_in(ship: Blueprint, arc: i64) -> i64:
    guns: i64 = 0
    for battery in ship.batteries:
        if battery.bears_on(arc):
            guns += battery.guns
    return guns


def _limits(ship: Blueprint) -> list[float]:
    edges = sorted({edge for battery in ship.batteries for edge in (battery.short, battery.medium, battery.long)})
    if len(edges) <= MOST_BRACKETS:
        return edges
    return [edges[step * (len(edges) - 1) // (MOST_BRACKETS - 1)] for step in range(MOST_BRACKETS)]
