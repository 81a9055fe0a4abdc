"""A voyage worked out: each leg as it goes if every roll succeeds, and the exact chances that it does not."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from keelwright.engine.design import Design
from keelwright.trips.checks import Check
from keelwright.trips.flight import Flight, Prospects, Stopped
from keelwright.trips.leg import Leg
from keelwright.trips.passages import PASSAGES
from keelwright.trips.state import State, Traveller
from keelwright.trips.voyage import Voyage


@dataclass(frozen=True)
class PlannedLeg:
    """A leg with a problem cannot be flown. It changes nothing, so that those after it can still be worked out."""

    leg: Leg
    before: State
    after: State
    working: tuple[str, ...] = ()
    check: Check | None = None
    rolls: int = 0
    prospects: Prospects = Prospects(0, stopped=1)  # noqa: RUF009
    speed_off_plan: float | None = None
    problem: str = ""
    warning: str = ""

    @property
    def seconds(self) -> float:
        return self.after.seconds - self.before.seconds

    @property
    def burn_points(self) -> int:
        return self.before.burn_points - self.after.burn_points


def plan_leg(leg: Leg, ship: Traveller, before: State) -> PlannedLeg:
    flight, planned = Flight(ship, before), PlannedLeg(leg, before, before)
    passage = PASSAGES[leg.kind](leg, flight)
    try:
        if ship.hull_lost(before) == 1:
            raise Stopped("This ship was put out of its last fight. Repair it first.")
        planned = replace(planned, working=tuple(passage.working()))
        check, prospects, other_speed = passage.check(), passage.prospects(), passage.speed_off_plan()
        passage.fly()
    except Stopped as stop:
        return replace(planned, problem=str(stop))
    short = ship.reserve - flight.state.burn_points
    is_digging = short > 0 and flight.state.burn_points < before.burn_points
    warning = f"This leaves the ship {short:,} short of its combat reserve of {ship.reserve:,} Burn Points."
    return PlannedLeg(
        leg,
        before,
        flight.state,
        planned.working,
        check,
        passage.rolls(),
        prospects,
        other_speed,
        "",
        warning * is_digging,
    )


class Plan:
    def __init__(self, voyage: Voyage, ship: Design) -> None:
        self.voyage = voyage
        self.ship = Traveller.setting_out(voyage, ship)
        self.legs: list[PlannedLeg] = []
        self.end = self.ship.start
        for leg in voyage.legs:
            self.legs.append(plan_leg(leg, self.ship, self.end))
            self.end = self.legs[-1].after

    @property
    def problem(self) -> str:
        """The first reason that it cannot be flown, if there is one."""
        return next((f"Leg {number}: {each.problem}" for number, each in enumerate(self.legs, 1) if each.problem), "")

    @cached_property
    def prospects(self) -> Prospects:
        """Unharmed ships differ only in their time and speed, and time changes no chance. So each speed is followed."""
        speeds = {(self.ship.start.speed, True): 1.0}
        harmed = stopped = 0.0
        for planned in self.legs:
            before, speeds = speeds, defaultdict(float)
            for (speed, is_on_plan), chance in before.items():
                flown = self._begun_at(planned, speed)
                harmed += chance * flown.prospects.harmed
                stopped += chance * flown.prospects.stopped
                speeds[flown.after.speed, is_on_plan] += chance * flown.prospects.as_planned
                speeds[flown.speed_off_plan or flown.after.speed, False] += chance * flown.prospects.off_plan
            speeds = {key: chance for key, chance in speeds.items() if chance}
        as_planned, off_plan = (sum(chance for key, chance in speeds.items() if key[1] is on) for on in (True, False))
        return Prospects(as_planned, off_plan, harmed, stopped)

    def _begun_at(self, planned: PlannedLeg, speed: float) -> PlannedLeg:
        if speed == planned.before.speed:
            return planned
        if PASSAGES[planned.leg.kind].ignores_speed:
            return replace(planned, after=planned.after._replace(speed=speed))
        return plan_leg(planned.leg, self.ship, planned.before._replace(speed=speed))


def race(voyage: Voyage) -> list[Plan]:
    """Who gets there first, as planned. Those that cannot fly the route come last."""
    plans = (Plan(voyage, ship) for ship in voyage.ships)
    return sorted(plans, key=lambda plan: (bool(plan.problem), round(plan.end.seconds), -plan.prospects.unharmed))
