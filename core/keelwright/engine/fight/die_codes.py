"""Rolling a die code, with its wild die. D6 rolls everything so, and every game plots jumps so. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.roller import Roller

PIPS: Final = 3


@final
class DiceCup:
    def __init__(self, roller: Roller, has_wild_die: bool, drops_highest: bool) -> None:
        self.roller = roller
        self.has_wild_die = has_wild_die
        self.drops_highest = drops_highest
        # The last roll: its code, the sum of the ordinary dice, the wild die with its rerolls, and what a 1 took.
        self.code: i64 = 0
        self.ordinary: i64 = 0
        self.wild: i64 = 0
        self.dropped: i64 = 0

    def throw(self, pips: i64, purpose: str, side: i64) -> i64:
        """The wild die is asked for first, because after a 1 the others are needed one by one."""
        code = max(pips, i64(0))
        dice = code // PIPS
        total = code - dice * PIPS
        wild: i64 = 0
        ordinary: i64 = 0
        dropped: i64 = 0
        if dice > 0 and self.has_wild_die:
            dice -= 1
            wild = last = self.roller.roll(1, 6, "wild", side)
            while last == 6:
                last = self.roller.roll(1, 6, "wild", side)
                wild += last
        self.wild = wild
        if wild == 1 and self.drops_highest:
            for _die in range(dice):
                die = self.roller.roll(1, 6, purpose, side)
                ordinary += die
                dropped = max(dropped, die)
            dropped += wild
        elif dice > 0:
            ordinary = self.roller.roll(dice, 6, purpose, side)
        self.code, self.ordinary, self.dropped = code, ordinary, dropped
        return total + ordinary + wild - dropped
