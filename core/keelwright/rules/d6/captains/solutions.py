"""How one battery does best against one design."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.arithmetic import as_float
from keelwright.rules.d6.captains.estimates import chance, harm_of_a_hit, mean, variance
from keelwright.rules.d6.fight.blueprint import ION, TRACTOR, Battery, Blueprint
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.fight.tables import COMBINED_FIRE, DIE, combined_bonus

# Guns combine if that does this share of the harm that smaller groups would: a GM would sooner roll once.
NEARLY_AS_MUCH: Final = 0.9
# And so do guns that have less than this chance to hit even then.
LONG_SHOT: Final = 0.08


@final
class Solution:
    """For one range band, and a target that dodges or does not."""

    def __init__(self, together: i64, margin: float, spread: float, on_hit: float, on_bare_hull: float) -> None:
        self.together = together
        self.margin = margin
        self.spread = spread
        # For each gun: the harm of a hit through all the shields, and how many times that it does with none there.
        self.on_hit = on_hit
        self.bare_hull_gain = on_bare_hull / on_hit if on_hit > 0.0 else 1.0
        # The harm to expect of a shot. Gunners are mostly a die down, for a second shot or a dodge.
        self.harm = self.harm_at(mean(DIE))

    def harm_at(self, penalty: float) -> float:
        return self.on_hit * chance(self.margin - penalty, self.spread)


def solve(
    ship: Blueprint, battery: Battery, target: Blueprint, band: i64, dodging: bool, house: HouseRules
) -> Solution:
    """Try each size of group that the guns could combine in."""
    larger_by = max(i64(0), battery.scale - target.scale)
    smaller_by = max(i64(0), target.scale - battery.scale)
    dodge = target.piloting + target.maneuverability
    needed = mean(larger_by) + (mean(dodge) if dodging else as_float(house.difficulty(band)))
    spread = as_float(larger_by) + (variance(dodge) if dodging else 0.0)
    attack = ship.gunnery + battery.fire_control + smaller_by
    hull = target.hull + smaller_by
    shields = 0 if battery.kind in (ION, TRACTOR) else target.shields

    sizes: list[i64] = [1]
    if house.combined_fire and not ship.lone_pilot:
        # Guns left over join the groups.
        sizes += [-(-battery.guns // (battery.guns // least)) for least, _ in COMBINED_FIRE if least <= battery.guns]
    best: Solution | None = None
    most = 0.0
    for together in sizes:
        bonus = combined_bonus(together)
        damage = battery.damages[band] + bonus + larger_by
        solution = Solution(
            together,
            mean(attack + bonus) - needed,
            spread + variance(attack + bonus),
            harm_of_a_hit(battery.kind, damage, hull + shields, target.maneuverability) / as_float(together),
            harm_of_a_hit(battery.kind, damage, hull, target.maneuverability) / as_float(together),
        )
        most = max(most, solution.harm)
        if solution.harm >= most * NEARLY_AS_MUCH or solution.harm < solution.on_hit * LONG_SHOT:
            best = solution
    assert best is not None
    return best
