"""What a design's guns can do to another in a round, at one distance."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d6.captains.estimates import mean
from keelwright.rules.d6.captains.solutions import Solution
from keelwright.rules.d6.fight.blueprint import Battery
from keelwright.rules.d6.fight.tables import DIE

MOST_SHOTS: Final[i64] = 3
# The most whole dice by which an attack is reckoned to be better or worse than the two designs would make it.
MOST_DICE: Final[i64] = 6
UNKNOWN: Final = -1.0


@final
class Mount:
    """A battery that reaches, with its solutions and what the target's speed adds to the difficulty."""

    def __init__(self, battery: Battery, steady: Solution, dodging: Solution, for_speed: float) -> None:
        self.battery = battery
        self.steady = steady
        self.dodging = dodging
        self.for_speed = for_speed

    def harm(self, dodging: bool, penalty: float) -> float:
        return (self.dodging if dodging else self.steady).harm_at(penalty + self.for_speed)


@final
class Bracket:
    """It holds at any distance up to its limit."""

    def __init__(self, limit: float, mounts: list[Mount], lone_pilot: bool) -> None:
        self.limit = limit
        self.mounts = mounts
        self.lone_pilot = lone_pilot
        # Filled in as it is asked for. Most brackets of a large fleet never are.
        self.known: list[float] = []
        # The harm of a usual round, in which a lone pilot is also flying and the target dodges if that helps it.
        flying: i64 = 1 if lone_pilot else 0
        steady = max(self._from_best_arc(False, 1, flying), self._from_best_arc(False, 2, flying))
        dodged = max(self._from_best_arc(True, 1, flying - 1), self._from_best_arc(True, 2, flying - 1))
        self.usual = (steady + min(steady, dodged)) * 0.5

    def harm(self, dodging: bool, shots: i64, pips_lost: i64) -> float:
        """`pips_lost` is the attacker's, apart from the cost of the shots, less the dodger's."""
        if not self.known:
            self.known = [UNKNOWN] * (2 * MOST_SHOTS * (2 * MOST_DICE + 1))
        dice = max(-MOST_DICE, min(MOST_DICE, (pips_lost + 1) // DIE))
        place = ((dice + MOST_DICE) * MOST_SHOTS + shots - 1) * 2 + (1 if dodging else 0)
        harm = self.known[place]
        if harm == UNKNOWN:
            harm = self.known[place] = self._from_best_arc(dodging, shots, dice)
        return harm

    def _from_best_arc(self, dodging: bool, shots: i64, dice_lost: i64) -> float:
        penalty = as_float(dice_lost + shots - 1) * mean(DIE)
        harm = 0.0
        for arc in range(i64(4)):
            harm = max(harm, self._from_arc(arc, dodging, shots, penalty))
        return harm

    def _from_arc(self, arc: i64, dodging: bool, shots: i64, penalty: float) -> float:
        harm = 0.0
        for shot in range(shots):
            best = 0.0
            for mount in self.mounts:
                battery = mount.battery
                if battery.bears_on(arc) and shot < battery.rate * (battery.guns if self.lone_pilot else 1):
                    each = mount.harm(dodging, penalty)
                    best = max(best, each) if self.lone_pilot else best + each * as_float(battery.guns)
            harm += best
        return harm
