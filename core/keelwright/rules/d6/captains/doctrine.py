"""How one automatic captain differs from another."""

from typing import final

from mypy_extensions import i64


@final
class Doctrine:
    def __init__(
        self,
        number: i64,
        impatience: float,
        nerve: float,
        haste: float,
        dodges: bool,
        is_skilled: bool = True,
        breaks_off_at: float = 0.0,
    ) -> None:
        # Under which a matchup keeps the range that this doctrine favours.
        self.number = number
        # The harm a round that it counts a round's delay as.
        self.impatience = impatience
        # How far above a helm difficulty the pilot's mean roll must be.
        self.nerve = nerve
        # It slows to a free move if the round's exchange is then this many times as good.
        self.haste = haste
        self.dodges = dodges
        # Whether it does more than point its bow at the enemy, close, and fire once a round.
        self.is_skilled = is_skilled
        # The share of its hull at which it withdraws, unless the encounter sets one. At 0 it never does.
        self.breaks_off_at = breaks_off_at
