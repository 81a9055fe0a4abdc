"""One sum at a time, with no ship: what `voyage jump`, `voyage coast` and `voyage whip` print."""

from typing import Any

from pydantic import field_validator

from keelwright import limits
from keelwright.engine.calculator import Answer
from keelwright.errors import BadInput
from keelwright.fields import Model, field, validate
from keelwright.voyage import burns, hyperspace
from keelwright.voyage.drives import without_times_sign
from keelwright.voyage.measures import HOUR, LONGEST_YEARS, YEAR, Distance, Duration, pace, spoken
from keelwright.words import counted, figure

Given = dict[str, str | None]


class JumpQuestion(Model):
    hours: float = field("Hours", "The route's duration.", unit="h", low=0, high=LONGEST_YEARS * YEAR / HOUR)
    drive_class: float = field("Class", "The hyperdrive's class.", key="class", low=0.01, high=1_000)

    @field_validator("drive_class", mode="before")
    @classmethod
    def _read_class(cls, value: Any) -> Any:
        return without_times_sign(value)


class CoastQuestion(Model):
    km: Distance = field("Distance", "How far to go.")
    burn_points: int | None = field("Burn Points", "The fuel to spend.", default=None, low=0, high=limits.POINTS)
    within: Duration | None = field("Within", "The deadline.", default=None)
    efficiency: float = field("Efficiency", "The ship's thrust over its bare drive's.", default=1)


class WhipQuestion(Model):
    speed: float = field("Speed", "The ship's speed.", unit="km/s", low=0, high=burns.FASTEST)
    body: burns.Body = field("Body", "A planet of the Solar System.", default="other")
    body_speed: float | None = field(
        "Body speed", "Its orbital speed.", default=None, unit="km/s", low=0.001, high=1_000
    )
    angle: burns.Angle = field("Angle", "Between the two paths.", default="0°")

    @field_validator("angle", mode="before")
    @classmethod
    def _read_angle(cls, angle: Any) -> Any:
        return burns.in_degrees(angle)


def jump(given: Given) -> Answer:
    asked = validate(JumpQuestion, given)
    hours = round(hyperspace.trip_time(asked.hours, asked.drive_class), 9)
    line = f"{figure(asked.hours)} h × class {figure(asked.drive_class)} = {figure(hours)} h"
    time = spoken(hours * HOUR)
    return Answer({"hours": hours}, (f"{line}." if line.endswith(f"= {time}") else f"{line}, or {time}.",))


def coast(given: Given) -> Answer:
    asked = validate(CoastQuestion, given)
    metres, points, lines = asked.km.metres, asked.burn_points, []
    if fault := burns.efficiency_fault(asked.efficiency):
        raise BadInput.at(("efficiency",), fault)
    if (points is None) == (asked.within is None):
        raise BadInput.at((), "Give either --burn-points, for the time taken, or --within, for the points needed.")
    if asked.within:
        if not asked.within.seconds:
            raise BadInput.at(("within",), burns.NO_TIME)
        points = burns.points_to_arrive(metres, asked.within.seconds, asked.efficiency)
        lines.append(f"To arrive within {asked.within} takes {counted(points, 'Burn Point')}.")
    if not points:
        raise BadInput.at(("burn_points",), burns.NO_POINTS)
    seconds = burns.coasting_seconds(metres, points, asked.efficiency)
    speed = burns.coasting_speed(points, asked.efficiency)
    lines.append(f"{burns.coasting_sum(metres, points, asked.efficiency)}, or {spoken(seconds)}, at {pace(speed)}.")
    return Answer({"seconds": seconds, "burn_points": points, "speed": speed}, tuple(lines))


def whip(given: Given) -> Answer:
    asked = validate(WhipQuestion, given)
    body_speed = burns.PLANETS.get(asked.body, asked.body_speed)
    if body_speed is None or (asked.body_speed and asked.body != "other"):
        raise BadInput.at((), "Give either --body-speed in km/s, or --body with a planet of the Solar System.")
    result = burns.whip(asked.speed, body_speed, asked.angle)
    return Answer(result._asdict(), tuple(burns.whip_sums(asked.speed, body_speed, asked.angle)))
