"""A ship's guns as they stand in a fight."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from keelwright.rules.d6.fight.blueprint import Battery


@final
@mypyc_attr(acyclic=True)
class Magazine:
    """Shared by the banks of one weapon system."""

    def __init__(self, shots: i64) -> None:
        self.shots = shots


@final
@mypyc_attr(acyclic=True)
class Bank:
    def __init__(self, battery: Battery, magazine: Magazine) -> None:
        self.battery = battery
        self.magazine = magazine
        self.guns = battery.guns
        # Of the guns that are out, those that could be mended after the fight.
        self.offline: i64 = 0
        # The last round in which it fired, and how many shots it fired then.
        self.fired_in: i64 = 0
        self.fired: i64 = 0
        # Guns given a target in the order now being checked.
        self.ordered: i64 = 0

    def works(self) -> bool:
        return self.guns > 0 and self.magazine.shots > 0

    def fired_this(self, round: i64) -> i64:
        return self.fired if self.fired_in == round else 0

    def ready(self, round: i64) -> i64:
        """How many of its guns could fire now."""
        return min(min(self.guns, self.magazine.shots), self.guns * self.battery.rate - self.fired_this(round))

    def idle(self, round: i64) -> i64:
        """How many of its guns are loaded and have not fired this round."""
        return max(i64(0), min(self.guns - self.fired_this(round), self.magazine.shots))

    def spend(self, round: i64, guns: i64) -> None:
        self.fired = self.fired_this(round) + guns
        self.fired_in = round
        self.magazine.shots -= guns

    def lose(self, guns: i64, destroyed: bool) -> None:
        self.guns -= guns
        if not destroyed:
            self.offline += guns
