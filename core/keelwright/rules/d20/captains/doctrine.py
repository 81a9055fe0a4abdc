"""How one automatic captain differs from another."""

from typing import Final, final

# After this a captain stops minding the enemy's fire, so that two wary ones still settle the matter.
ROUNDS_OF_PATIENCE: Final = 20


@final
class Doctrine:
    def __init__(self, caution: float, breaks_off_at: float, has_tricks: bool) -> None:
        # How much the enemy's fire counts against its own, in picking a range, a speed and a stance.
        self.caution = caution
        self.evades = caution > 0.0
        # The share of its hull points at which it withdraws.
        self.breaks_off_at = breaks_off_at
        # Whether it does more than fly and fire.
        self.has_tricks = has_tricks
