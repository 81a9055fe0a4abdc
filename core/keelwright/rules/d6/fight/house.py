"""An encounter's house rules as plain numbers."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.rules.d6.fight.tables import HEROIC
from keelwright.rules.d6.model.encounter import D6Options

ROUNDS_A_MINUTE: Final = 12


@final
class HouseRules:
    def __init__(self, options: D6Options) -> None:
        self.levels: list[i64] = list(options.levels.numbers)
        self.beyond_heroic: i64 = options.beyond_heroic
        self.has_wild_die: bool = options.wild_die != "none"
        self.drops_highest: bool = options.wild_die == "drop-highest"
        self.combined_fire: bool = options.combined_fire
        # Rounds between strain checks.
        printed = options.strain == "printed"
        self.high_strain: i64 = 10 if printed else 60 * ROUNDS_A_MINUTE
        self.all_out_strain: i64 = 5 if printed else 10 * ROUNDS_A_MINUTE

    def difficulty(self, level: i64) -> i64:
        if level <= HEROIC:
            return self.levels[level]
        return self.levels[HEROIC] + (level - HEROIC) * self.beyond_heroic
