"""What one design can do to another. It follows from the designs alone, so it is worked out once for all fights."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.arithmetic import as_float
from keelwright.geometry import FRONT, LEFT, RIGHT
from keelwright.rules.d6.captains.doctrine import Doctrine
from keelwright.rules.d6.captains.estimates import chance, harm_of_a_hit, mean, variance
from keelwright.rules.d6.fight.blueprint import ION, MISSILE, TRACTOR, Battery, Blueprint
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import COMBINED_FIRE, DIE, LONG, combined_bonus, missile_penalty

MOST_BRACKETS: Final = 9
DOCTRINES: Final = 3
# A second shot must add this much, or the captain saves the gunners the trouble.
SECOND_SHOT_GAIN: Final = 1.15
# Closing to the next bracket must be this much better.
CLOSING_GAIN: Final = 1.03
# And this much for a ship that has to turn its best guns away to close.
BROADSIDE_CLOSING_GAIN: Final = 1.3
# Guns combine if that does this share of the harm that smaller groups would: a GM would sooner roll once.
NEARLY_AS_MUCH: Final = 0.8
# It steers for this share of a bracket's limit, so as to stay inside it.
WELL_INSIDE: Final = 0.85


@final
class Solution:
    """The best way for one battery to fire on one design, in one range band, dodging or not."""

    def __init__(self, together: i64, margin: float, spread: float, on_hit: float) -> None:
        self.together = together
        self.margin = margin
        self.spread = spread
        # For each gun: the harm of a hit, and the harm to expect of a shot.
        self.on_hit = on_hit
        self.harm = on_hit * chance(margin, spread)

    def harm_at(self, penalty: float) -> float:
        return self.on_hit * chance(self.margin - penalty, self.spread)


@final
class Bracket:
    """Harm a round from the best arc, at any distance up to a limit: to a ship that dodges and one that does not."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.open = 0.0
        self.dodged = 0.0
        self.shots_open: i64 = 0
        self.shots_dodged: i64 = 0

    def harm(self) -> float:
        return (self.open + min(self.open, self.dodged)) * 0.5


@final
class Matchup:
    def __init__(self, ship: Blueprint, target: Blueprint, house: HouseRules) -> None:
        self.solutions = [
            _solve(ship, battery, target, band, dodging == 1, house)
            for battery in ship.batteries
            for band in range(LONG + 1)
            for dodging in range(2)
        ]
        self.brackets = [self._bracket(ship, target, limit) for limit in _limits(ship)]
        self.out_of_reach = Bracket(0.0)
        self.best = 0.0
        for bracket in self.brackets:
            self.best = max(self.best, bracket.harm())
        self.fights_bow_on = _guns_in(ship, FRONT) >= max(_guns_in(ship, RIGHT), _guns_in(ship, LEFT))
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
                share = bracket.harm() / (bracket.harm() + reply.at(bracket.limit).harm() + doctrine.impatience)
                if share > best * gain:
                    best, distance = share, bracket.limit * WELL_INSIDE
                    # Keep outside the enemy's guns, where that was the point.
                    if reply.brackets and reply.brackets[-1].limit < bracket.limit:
                        distance = max(distance, (reply.brackets[-1].limit + bracket.limit) * 0.5)
            self.ranges[doctrine.number] = distance
        return self.ranges[doctrine.number]

    def _bracket(self, ship: Blueprint, target: Blueprint, limit: float) -> Bracket:
        bracket = Bracket(limit)
        bracket.open, bracket.shots_open = self._best_arc(ship, target, limit, False)
        bracket.dodged, bracket.shots_dodged = self._best_arc(ship, target, limit, True)
        return bracket

    def _best_arc(self, ship: Blueprint, target: Blueprint, distance: float, dodging: bool) -> tuple[float, i64]:
        """Its harm a round, and how many shots to declare for it."""
        once = twice = 0.0
        for arc in range(i64(4)):
            single = double = 0.0
            for battery in ship.batteries:
                if battery.bears_on(arc) and distance <= battery.long and ship.ammo[battery.system] > 0:
                    solution = self.solution(battery, distance, dodging)
                    penalty = as_float(missile_penalty(as_float(target.space) / 2.0) if battery.kind == MISSILE else 0)
                    first = solution.harm_at(penalty)
                    hurried = solution.harm_at(penalty + mean(DIE)) * (2.0 if battery.rate > 1 else 1.0)
                    if ship.lone_pilot:
                        single, double = max(single, first), max(double, hurried)
                    else:
                        single += first * as_float(battery.guns)
                        double += hurried * as_float(battery.guns)
            once, twice = max(once, single), max(twice, double)
        return (twice, 2) if twice > once * SECOND_SHOT_GAIN else (once, 1)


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


def _solve(
    ship: Blueprint, battery: Battery, target: Blueprint, band: i64, dodging: bool, house: HouseRules
) -> Solution:
    """Try each size of group that the guns could combine in. A lone pilot is taken to be dodging too."""
    larger_by = max(i64(0), battery.scale - target.scale)
    smaller_by = max(i64(0), target.scale - battery.scale)
    dodge = target.piloting + target.maneuverability - (DIE if target.lone_pilot else 0)
    needed = mean(larger_by) + (mean(dodge) if dodging else as_float(house.difficulty(band)))
    spread = as_float(larger_by) + (variance(dodge) if dodging else 0.0)
    attack = ship.gunnery + battery.fire_control + smaller_by - (DIE if ship.lone_pilot else 0)
    resistance = target.hull + smaller_by + (0 if battery.kind in (ION, TRACTOR) else target.shields)

    sizes: list[i64] = [1]
    if house.combined_fire and not ship.lone_pilot:
        sizes += [least for least, _bonus in COMBINED_FIRE if least <= battery.guns]
    best: Solution | None = None
    most = 0.0
    for together in sizes:
        bonus = combined_bonus(together)
        on_hit = harm_of_a_hit(battery.kind, battery.damage + bonus + larger_by, resistance) / as_float(together)
        solution = Solution(together, mean(attack + bonus) - needed, spread + variance(attack + bonus), on_hit)
        most = max(most, solution.harm)
        if solution.harm >= most * NEARLY_AS_MUCH:
            best = solution
    assert best is not None
    return best
