"""The legs that need no roll: sublight runs and coasting."""

from keelwright.trips.flight import HOW_TO_GAIN_SPEED, Passage, Stopped
from keelwright.trips.leg import Leg, Run
from keelwright.voyage import burns
from keelwright.voyage.measures import HOUR, MINUTE, pace, spoken
from keelwright.words import counted

_RUNS: dict[Run, tuple[int, str]] = {
    "jump-point": (5 * MINUTE, "From orbit to a safe jump point takes about 5 minutes."),
    "moon": (30 * MINUTE, "From a planet to one of its moons takes about half an hour."),
    "next-planet": (4 * HOUR, "To the nearest planet takes 2 to 6 hours, by distance and hazards."),
    "system-edge": (24 * HOUR, "From a star to its system's edge takes 10 to 48 hours, by distance and hazards."),
}


def _run_time(leg: Leg) -> int:
    return leg.time.seconds if leg.time else _RUNS[leg.to][0]


class SublightRun(Passage):
    @staticmethod
    def describe(leg: Leg) -> str:
        return f"{spoken(_run_time(leg))} at sublight"

    def working(self) -> list[str]:
        return [_RUNS[self.leg.to][1]]

    def fly(self) -> None:
        self.flight.need_drive()
        self.flight.wait(_run_time(self.leg))


class Coast(Passage):
    @staticmethod
    def describe(leg: Leg) -> str:
        burn = {
            "set-points": f"on {counted(leg.burn_points, 'Burn Point')}",
            "to-a-deadline": f"within {leg.deadline}",
            "all-but-reserve": "on all but the reserve",
            "drift": "adrift",
        }
        return f"{leg.distance} {burn[leg.burn]}"

    def working(self) -> list[str]:
        leg, state, metres = self.leg, self.flight.state, self.leg.distance.metres
        if leg.burn == "drift":
            return [f"{leg.distance} at {pace(state.speed)} takes {spoken(self._drifting())}, for no fuel."]
        efficiency = self._efficiency()
        points, spare = self._points(), state.burn_points - self.ship.reserve
        lines = []
        if leg.burn == "to-a-deadline":
            lines.append(f"To arrive within {leg.deadline} takes {counted(points, 'Burn Point')}.")
        elif leg.burn == "all-but-reserve":
            lines.append(f"{state.burn_points:,} Burn Points less a reserve of {self.ship.reserve:,} is {points:,}.")
        speed = burns.coasting_speed(points, efficiency)
        braking = f"and ends at the {pace(state.speed)} it began with" if state.speed else "and brakes at the end"
        end = "and does not brake" if leg.keep_speed else braking
        lines.append(f"{burns.coasting_sum(metres, points, efficiency)}. It coasts at {pace(speed)} {end}.")
        if 0 < spare < points:
            soonest = spoken(burns.coasting_seconds(metres, spare, efficiency))
            lines.append(f"Keeping the reserve, it could spend {spare:,} and take {soonest}.")
        if state.speed > speed:
            lines.append(f"Drifting at its {pace(state.speed)} would be quicker, and cost nothing.")
        return lines

    def fly(self) -> None:
        if self.leg.burn == "drift":
            self.flight.wait(self._drifting())
            return
        self.flight.need_drive()
        points, efficiency = self._points(), self._efficiency()
        self.flight.spend(points)
        self.flight.wait(burns.coasting_seconds(self.leg.distance.metres, points, efficiency))
        if self.leg.keep_speed:
            self.flight.change(speed=burns.coasting_speed(points, efficiency))

    def points_within(self, seconds: float) -> int:
        return burns.points_to_arrive(self.leg.distance.metres, seconds, self._efficiency())

    def _drifting(self) -> float:
        if self.flight.state.speed < burns.SLOWEST:
            raise Stopped(f"The ship is at rest, so it cannot drift. {HOW_TO_GAIN_SPEED}")
        return self.leg.distance.metres / 1000 / self.flight.state.speed

    def _efficiency(self) -> float:
        efficiency = self.ship.design.fuel.efficiency if self.leg.efficiency is None else self.leg.efficiency
        if fault := burns.efficiency_fault(efficiency):
            raise Stopped(fault)
        return efficiency

    def _points(self) -> int:
        leg, flight = self.leg, self.flight
        if leg.burn == "to-a-deadline":
            if not leg.deadline.seconds:
                raise Stopped(burns.NO_TIME)
            return self.points_within(leg.deadline.seconds)
        if leg.burn == "all-but-reserve":
            flight.need_fuel(1)
            if flight.state.burn_points <= self.ship.reserve:
                raise Stopped(f"Too little fuel: nothing is left above the reserve of {self.ship.reserve:,}.")
            return flight.state.burn_points - self.ship.reserve
        if not leg.burn_points:
            raise Stopped(burns.NO_POINTS)
        return leg.burn_points
