"""A voyage worked out: each leg as it goes if every roll succeeds, and the exact chances that it does not."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from keelwright.engine.model.design import Design
from keelwright.trips.checks import Check
from keelwright.trips.cruising import Coast
from keelwright.trips.flight import Flight, Prospects, Stopped
from keelwright.trips.leg import Leg
from keelwright.trips.passages import PASSAGES
from keelwright.trips.state import State, Stretch, Traveller
from keelwright.trips.voyage import Voyage
from keelwright.words import counted


@dataclass(frozen=True)
class PlannedLeg(Stretch):
    """A leg with a problem cannot be flown. It changes nothing, so that those after it can still be worked out."""

    working: tuple[str, ...] = ()
    check: Check | None = None
    rolls: int = 0
    prospects: Prospects = Prospects(0, stopped=1)  # noqa: RUF009
    speed_off_plan: float | None = None
    problem: str = ""
    warning: str = ""


def plan_leg(leg: Leg, ship: Traveller, before: State) -> PlannedLeg:
    flight, planned = Flight(ship, before), PlannedLeg(leg, before, before)
    passage = PASSAGES[leg.kind](leg, flight)
    try:
        if ship.is_wreck(before):
            raise Stopped("This ship is a wreck, and cannot travel. Repair it first.")
        planned = replace(planned, working=tuple(passage.working()))
        check, prospects, other_speed = passage.check(), passage.prospects(), passage.speed_off_plan()
        passage.fly()
    except Stopped as stop:
        return replace(planned, problem=str(stop))
    short = ship.reserve - flight.state.burn_points
    is_digging = short > 0 and flight.state.burn_points < before.burn_points
    warning = f"This leaves the ship {short:,} short of its combat reserve of {ship.reserve:,} Burn Points."
    return replace(
        planned,
        after=flight.state,
        check=check,
        rolls=passage.rolls(),
        prospects=prospects,
        speed_off_plan=other_speed,
        warning=warning * is_digging,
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
        if voyage.deadline and not self.problem:
            slack = voyage.deadline.seconds - self.end.seconds
            self.legs = [self._advised(index, slack) for index in range(len(self.legs))]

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

    def _advised(self, index: int, slack: float) -> PlannedLeg:
        """A coast also says what it must burn for the whole voyage to be in time, with the other legs as they are."""
        planned = self.legs[index]
        leg = planned.leg
        if leg.kind != "coast" or leg.burn == "drift":
            return planned
        later = {each.leg.burn for each in self.legs[index + 1 :] if each.leg.kind == "coast"}
        # Their times would change with this burn, through the fuel or the speed that it hands on.
        if "all-but-reserve" in later or (leg.keep_speed and "drift" in later):
            return planned
        advice = "The other legs use up the voyage's deadline, so no burn here can meet it."
        if (allowed := planned.seconds + slack) > 0:
            points = Coast(leg, Flight(self.ship, planned.before)).points_within(allowed)
            left = self.end.burn_points + planned.burn_points - points
            cost = ", which cuts into the reserve" * (left < self.ship.reserve)
            cost = f", {-left:,} more than it has for this leg" if left < 0 else cost
            advice = f"To meet the voyage's deadline takes {counted(points, 'Burn Point')} here{cost}."
        return replace(planned, working=(*planned.working, advice))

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
