"""A ship under way. Legs are straight-line code that asks this for its rolls, whether planned or rolled."""

from typing import Any, ClassVar, NamedTuple

from keelwright.trips.checks import Check, PlotCheck, SkillCheck
from keelwright.trips.leg import Leg
from keelwright.trips.state import State, Traveller
from keelwright.words import counted

HOW_TO_GAIN_SPEED = 'Give the voyage a starting speed, or tick "Do not brake" on an earlier coast.'


class Stopped(Exception):
    """The ship can go no further. The text says why."""


class Skill(NamedTuple):
    """`missed` is the margin of failure, and 0 for a success."""

    missed: int = 0
    is_fumble: bool = False


class Plot(NamedTuple):
    jumps: bool = True
    missed: int = 0
    mishap: int = 0


class Flight:
    """As planned: every roll succeeds."""

    def __init__(self, ship: Traveller, state: State) -> None:
        self.ship = ship
        self.state = state

    def skill(self, check: SkillCheck, step: str = "") -> Skill:
        return Skill()

    def plot(self, check: PlotCheck, step: str = "") -> Plot:
        return Plot()

    def roll(self, count: int, sides: int, purpose: str) -> int:
        """Only a failure asks for one."""
        raise NotImplementedError

    def say(self, text: str) -> None:
        """What came of the last roll."""

    def change(self, **values: Any) -> None:
        self.state = self.state._replace(**values)

    def wait(self, seconds: float) -> None:
        self.change(seconds=self.state.seconds + seconds)

    def need_engines(self) -> None:
        if not self.ship.has_engines:
            raise Stopped("All its engines are knocked out, so it can neither thrust nor jump. Repair it first.")

    def need_drive(self) -> None:
        self.need_engines()
        if self.ship.has_lost_its_drive(self.state):
            raise Stopped("Its sublight drive has exploded, so it can only drift or jump.")

    def need_fuel(self, points: int) -> None:
        if not self.ship.design.fuel.burn_points:
            raise Stopped("This ship has no Burn Points. Give it some under Fuel in its design.")
        if points > self.state.burn_points:
            needed = counted(points, "Burn Point")
            raise Stopped(f"Too little fuel: this takes {needed}, and the ship has {self.state.burn_points:,} left.")

    def spend(self, points: int) -> None:
        self.need_fuel(points)
        self.change(burn_points=self.state.burn_points - points)

    def harm(self, percent: int) -> None:
        self.change(damage=self.state.damage + percent)
        if self.ship.is_wreck(self.state):
            self.say(f"Damage of {percent:,}% of its hull destroys it.")
            raise Stopped("The ship is destroyed.")
        self.say(f"It loses {percent:,}% of its hull, and is {self.ship.hull_words(self.state)}.")


class Prospects(NamedTuple):
    """The chances of a leg or of a voyage, which add up to 1. Whichever of harm and a stop comes first counts."""

    as_planned: float = 1.0
    # Unharmed, but not at the time or the speed that was planned.
    off_plan: float = 0.0
    harmed: float = 0.0
    stopped: float = 0.0

    @property
    def unharmed(self) -> float:
        return self.as_planned + self.off_plan

    def repeated(self, times: int) -> "Prospects":
        begun = sum(self.unharmed**done for done in range(times))
        as_planned = self.as_planned**times
        return Prospects(as_planned, self.unharmed**times - as_planned, self.harmed * begun, self.stopped * begun)


class Passage:
    """The rules of one kind of leg, for a ship in the state in which it begins. Any of them may raise Stopped."""

    # Whether it only hands on the speed that it began with, whatever that is.
    ignores_speed: ClassVar[bool] = False

    def __init__(self, leg: Leg, flight: Flight) -> None:
        self.leg = leg
        self.flight = flight
        self.ship = flight.ship

    @staticmethod
    def describe(leg: Leg) -> str:
        """The leg in a few words, whatever ship flies it."""
        raise NotImplementedError

    def working(self) -> list[str]:
        raise NotImplementedError

    def fly(self) -> None:
        raise NotImplementedError

    def check(self) -> Check | None:
        return None

    def rolls(self) -> int:
        """How often the check is made, if all goes well."""
        return 1

    def prospects(self) -> Prospects:
        """Unless a leg says otherwise, any roll that does not succeed does harm."""
        if not (check := self.check()):
            return Prospects()
        success = check.chances.success
        return Prospects(float(success), harmed=float(1 - success)).repeated(self.rolls())

    def speed_off_plan(self) -> float | None:
        """The speed at which it ends unharmed after a failure, if that is not the planned one."""
        return None
