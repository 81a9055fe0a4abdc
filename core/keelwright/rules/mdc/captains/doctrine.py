"""How one automatic captain differs from another."""

from typing import final


@final
class Doctrine:
    def __init__(self, impatience: float, gives_ground: bool, breaks_off_at: float) -> None:
        # The share of its own strength that the ship would give to end the fight a melee sooner.
        self.impatience = impatience
        # Whether it backs away, dodges, calls its shots, and turns guns that have a target onto missiles.
        self.gives_ground = gives_ground
        # The share of its main body at which it withdraws, unless the encounter sets another.
        self.breaks_off_at = breaks_off_at
