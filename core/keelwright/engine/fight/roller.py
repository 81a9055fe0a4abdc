"""Where a fight's dice come from. This module is compiled."""

from typing import Final, final

from librt.random import Random
from mypy_extensions import i64, mypyc_attr

# A fight's seed and a round's number must fit one machine word together.
SEEDS: Final = 1 << 50
ROUNDS_PER_SEED: Final = 1 << 10


@mypyc_attr(allow_interpreted_subclasses=True)
class Roller:
    """Rules ask for every roll by its purpose and by the side that makes it, so that anyone can answer."""

    def begin_round(self, number: i64) -> None:
        """Called before each round."""

    def roll(self, count: i64, sides: i64, purpose: str, side: i64) -> i64:
        """The sum of `count` dice."""
        raise NotImplementedError


@final
class SeededRoller(Roller):
    """Reseeds each round, so that a round's dice do not depend on how many were rolled before it."""

    def __init__(self, seed: int) -> None:
        self.seed: i64 = seed % SEEDS
        self.random = Random(self.seed * ROUNDS_PER_SEED)

    def begin_round(self, number: i64) -> None:
        self.random.seed(self.seed * ROUNDS_PER_SEED + number)

    def roll(self, count: i64, sides: i64, purpose: str, side: i64) -> i64:
        total = count
        for _die in range(count):
            total += self.random.randrange(sides)
        return total
