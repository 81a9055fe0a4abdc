"""The legs through hyperspace: jumps, micro-jumps and scouting."""

from fractions import Fraction
from functools import cache

from keelwright.trips.checks import PlotCheck
from keelwright.trips.flight import Passage, Plot, Prospects, Stopped
from keelwright.trips.leg import Course, Leg
from keelwright.voyage import hyperspace
from keelwright.voyage.measures import DAY, HOUR, MINUTE, spoken
from keelwright.words import counted, figure, signed

_MINUTES_TO_PLOT: dict[Course, int] = {
    "known-route": 1,
    "known-systems": 30,
    "new-system": 4 * 60,
    "lost": 24 * 60,
    "blind": 1,
}
_COURSES: dict[Course, str] = {
    "known-route": "on a known route",
    "known-systems": "between known systems",
    "new-system": "to a new system",
    "lost": "while lost",
    "blind": "blind",
}
_ONLY_DELAYS = (hyperspace.TIME_CHANGES, hyperspace.PARASITES)
_PLOT_AGAIN = (hyperspace.CUTS_OUT, hyperspace.OFF_COURSE)
_DAMAGE = {hyperspace.NEAR_MISS: hyperspace.LIGHT_DAMAGE, hyperspace.COLLISION: hyperspace.HEAVY_DAMAGE}


@cache
def _share_of_mishaps(rows: tuple[int, ...]) -> Fraction:
    return Fraction(sum(6 - abs(total - 7) for total in range(2, 13) if hyperspace.mishap_row(total) in rows), 36)


class MicroJump(Passage):
    """The flight itself takes no time worth counting."""

    ignores_speed = True

    @staticmethod
    def describe(leg: Leg) -> str:
        return f"within a system, {leg.plotting}"

    def check(self) -> PlotCheck:
        needed = hyperspace.difficulty(self._base(), self._added(), self._plotting == "rushed")
        return PlotCheck(self.ship.design.hyperdrive.astrogation, needed, self.ship.options.wild_die)

    def prospects(self) -> Prospects:
        success, mishap, no_jump = self.check().chances
        again = no_jump + mishap * _share_of_mishaps((*_PLOT_AGAIN, *self._foreseen))
        tries = sum(again**done for done in range(self.ship.options.tries))
        unharmed, stopped = (success + mishap * _share_of_mishaps(_ONLY_DELAYS)) * tries, again**self.ship.options.tries
        one_jump = Prospects(*map(float, (success, unharmed - success, 1 - unharmed - stopped, stopped)))
        return one_jump.repeated(self.rolls())

    def working(self) -> list[str]:
        drive = "backup" if self._is_on_backup() else "main"
        return [f"On the {drive} drive. Plotting takes {spoken(self._plot_time())}.", *self._plot_working()]

    def fly(self) -> None:
        self._jump(0)

    def _jump(self, route_time: float, step: str = "") -> None:
        """Plots until the ship is there. Each time that it drops out, half the way is left."""
        flight, share_left, is_lost = self.flight, 1.0, False
        for _try in range(self.ship.options.tries):
            seconds = self._travel_time(route_time) * share_left
            flight.wait(self._plot_time(is_lost))
            plot = flight.plot(self.check(), step)
            if not plot.jumps:
                continue
            row = hyperspace.mishap_row(plot.mishap) if plot.mishap else None
            if row not in (hyperspace.DRIVE_DAMAGED, *_PLOT_AGAIN, *self._foreseen):
                flight.wait(seconds)
                self._suffer(plot, row, seconds)
                return
            is_lost, share_left = row == hyperspace.OFF_COURSE, share_left / 2
            flight.wait(seconds if is_lost else seconds / 2)
            if row == hyperspace.DRIVE_DAMAGED:
                flight.change(**{"backup_out" if self._is_on_backup() else "main_drive_out": True})
            elif row in self._foreseen:
                flight.say("Its scan averts that: it drops out in time, unharmed.")
            flight.say("Half the way is left to plot again.")
        raise Stopped(f"The navigator gives up after {counted(self.ship.options.tries, 'try', 'tries')}.")

    def _suffer(self, plot: Plot, row: int | None, seconds: float) -> None:
        flight = self.flight
        if row == hyperspace.TIME_CHANGES:
            hours = flight.roll(plot.missed, 6, "hours") * HOUR
            change = hours if plot.mishap == hyperspace.TIME_CHANGES else -min(hours, seconds / 2)
            flight.wait(change)
            how = (
                f"{spoken(abs(change))} {'longer' if change > 0 else 'shorter'}" if change else "as short as it can be"
            )
            flight.say(f"The trip is {how}.")
        elif row == hyperspace.PARASITES:
            flight.wait(flight.roll(1, 6, "days") * DAY)
        elif plot.mishap == hyperspace.MASS_SHADOW and self.ship.options.mass_shadows_destroy:
            flight.say("It touches a mass shadow.")
            flight.harm(100)
        elif row in _DAMAGE:
            flight.harm(round(100 * _DAMAGE[row]))

    def _is_on_backup(self) -> bool:
        drives, state = self.ship.design.hyperdrive, self.flight.state
        has_main = drives.drive_class is not None and not state.main_drive_out
        has_backup = drives.backup is not None and not state.backup_out
        if not drives.is_fitted:
            raise Stopped("This ship has no hyperdrive, so it cannot jump.")
        self.flight.need_engines()
        if self.leg.drive == "backup" and drives.backup is None:
            raise Stopped("This ship has no backup hyperdrive. Use the main drive.")
        if not (has_main or has_backup):
            raise Stopped("Its hyperdrive is damaged and it has no working backup, so it cannot jump.")
        return has_backup and (self.leg.drive == "backup" or not has_main)

    def _drive_class(self) -> float:
        drives = self.ship.design.hyperdrive
        drive_class = drives.backup if self._is_on_backup() else drives.drive_class
        assert drive_class is not None
        return drive_class

    def _travel_time(self, route_time: float) -> float:
        return hyperspace.trip_time(route_time, self._drive_class())

    def _route_working(self) -> str:
        route, drive_class = self.leg.duration, self._drive_class()
        drive = "the backup's class" if self._is_on_backup() else "class"
        return f"{route} × {drive} {figure(drive_class)} = {spoken(hyperspace.trip_time(route.seconds, drive_class))}"

    @property
    def _plotting(self) -> hyperspace.Plotting:
        return self.leg.plotting

    @property
    def _foreseen(self) -> tuple[int, ...]:
        """The mishaps that only make it drop out."""
        return ()

    def _minutes_to_plot(self, is_lost: bool) -> int:
        return 1

    def _plot_time(self, is_lost: bool = False) -> float:
        a_minute = self.ship.rounds_a_minute
        rounds = hyperspace.rounds_to_plot(self._plotting, a_minute * self._minutes_to_plot(is_lost))
        return rounds * MINUTE / a_minute * (2 if self.ship.design.condition.is_slow_to_plot else 1)

    def _base(self) -> int:
        return self.leg.difficulty or hyperspace.MODERATE

    def _added(self) -> list[tuple[str, int]]:
        design = self.ship.design
        has_navigator = design.hyperdrive.nav_computer or design.hyperdrive.astromech
        own = [("ionization", self.leg.ionized * hyperspace.IONIZED), ("obstacles", self.leg.obstacles)]
        hull = hyperspace.hindrances(has_navigator, self.ship.hull_lost(self.flight.state))
        return hull + design.condition.jump_hindrances() + own

    def _plot_working(self) -> list[str]:
        added = [f"{signed(value)} for {reason}" for reason, value in self._added() if value]
        steps = [*added, *["doubled for rushing"] * (self._plotting == "rushed")]
        lines = ["Damage has doubled the time to plot."] * self.ship.design.condition.is_slow_to_plot
        return lines + [f"Difficulty {self._base()}, {', '.join(steps)}: {self.check().difficulty}."] * bool(steps)


class Jump(MicroJump):
    @staticmethod
    def describe(leg: Leg) -> str:
        return f"{leg.duration} at class 1, {_COURSES[leg.course]}"

    def working(self) -> list[str]:
        saved = self.leg.hours_saved
        change = f", {'less' if saved > 0 else 'plus'} {abs(saved)} h" if saved else ""
        plotting = f"Plotting {_COURSES[self.leg.course]} takes {spoken(self._plot_time())}"
        how = f" ({self._plotting})" * (self._plotting != "plotted")
        return [f"{self._route_working()}{change}. {plotting}{how}.", *self._plot_working()]

    def fly(self) -> None:
        self._jump(self.leg.duration.seconds)

    def _travel_time(self, route_time: float) -> float:
        usual, saved = super()._travel_time(route_time), self.leg.hours_saved
        if saved > 0 and saved * HOUR >= usual:
            raise Stopped(f"It cannot save {saved} h on a trip of {spoken(usual)}.")
        return usual - saved * HOUR

    def _minutes_to_plot(self, is_lost: bool) -> int:
        return _MINUTES_TO_PLOT["lost" if is_lost else self.leg.course]

    def _base(self) -> int:
        return self.leg.difficulty or (hyperspace.HEROIC if self.leg.course == "blind" else hyperspace.MODERATE)

    def _added(self) -> list[tuple[str, int]]:
        saved = self.leg.hours_saved
        return [*super()._added(), ("hours saved" if saved > 0 else "hours added", saved)]


class Scouting(MicroJump):
    @staticmethod
    def describe(leg: Leg) -> str:
        return f"{leg.duration} at class 1, in {counted(leg.hops, 'micro-jump')}"

    def rolls(self) -> int:
        return self.leg.hops

    def working(self) -> list[str]:
        hops = f"in {counted(self.leg.hops, 'micro-jump')}"
        each = f"Before each, {self.leg.scan} to scan and {spoken(self._plot_time())} to plot."
        warned = " The scan turns a near miss or a collision into a safe drop-out." * bool(self._foreseen)
        return [f"{self._route_working()}, {hops}. {each}{warned}", *self._plot_working()]

    def fly(self) -> None:
        for number in range(1, self.leg.hops + 1):
            self.flight.wait(self.leg.scan.seconds)
            self._jump(self.leg.duration.seconds / self.leg.hops, f"Hop {number}")

    @property
    def _plotting(self) -> hyperspace.Plotting:
        return "plotted"

    @property
    def _foreseen(self) -> tuple[int, ...]:
        """Or dozens of rolls on the table would wreck more scouts than blind jumps do, and the text says otherwise."""
        return tuple(_DAMAGE) if self.leg.scan.seconds else ()

    def _base(self) -> int:
        return self.leg.difficulty or hyperspace.VERY_EASY
