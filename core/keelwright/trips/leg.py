"""One leg of a route. It holds no figure of any ship, so that every ship can fly it."""

from typing import Any, Literal

from pydantic import field_validator

from keelwright import limits
from keelwright.fields import Model, field
from keelwright.voyage.burns import PLANETS, Angle, Body, in_degrees
from keelwright.voyage.hyperspace import Plotting
from keelwright.voyage.measures import Distance, Duration

MOST_REPEATS = 100

LegKind = Literal["sublight", "jump", "micro-jump", "scout", "coast", "aerobrake", "whip", "hyperthrust"]
Run = Literal["jump-point", "moon", "next-planet", "system-edge"]
Course = Literal["known-route", "known-systems", "new-system", "lost", "blind"]

KINDS: dict[LegKind, str] = {
    "sublight": "Sublight run",
    "jump": "Hyperspace jump",
    "micro-jump": "Micro-jump",
    "scout": "Scouting",
    "coast": "Coast",
    "aerobrake": "Aerobraking",
    "whip": "Gravity whip",
    "hyperthrust": "Hyperthrust",
}

_JUMPS = ("kind", "jump", "micro-jump", "scout")
_COAST = ("kind", "coast")
_WHIP = ("kind", "whip")


def _repeats(label: str, help: str, kind: LegKind, default: int = 1) -> Any:
    return field(label, help, default=default, low=1, high=MOST_REPEATS, only_if=("kind", kind))


class Leg(Model):
    kind: LegKind = field(
        "Kind",
        "A sublight run takes a set time. A jump, a micro-jump and scouting roll astrogation. A coast trades Burn "
        "Points for time. Aerobraking sheds speed, and a gravity whip or hyperthrust changes it, each on a skill "
        "roll.",
        default="sublight",
    )
    name: str = field("Name", "What the plan calls it.", default="", blank="by kind", longest=limits.NAME_LENGTH)

    to: Run = field(
        "To",
        "A jump point takes 5 minutes, a moon 30, the next planet 2 to 6 hours, and the system's edge 10 to 48.",
        default="jump-point",
        only_if=("kind", "sublight"),
    )

    duration: Duration = field(
        "Route duration",
        "How long the route takes with a class 1 drive, such as 2 d 4 h.",
        default="12 h",
        only_if=("kind", "jump", "scout"),
    )
    course: Course = field(
        "Course",
        "Plotting takes a minute on a known route, 30 minutes between known systems, 4 hours to a new one and a day "
        "when lost. A blind jump takes a minute and is Heroic.",
        default="known-route",
        only_if=("kind", "jump"),
    )
    hops: int = _repeats("Micro-jumps", "How many short jumps the route is cut into. Each is rolled.", "scout", 24)
    scan: Duration = field(
        "Scan before each",
        "The time spent looking ahead, which spares a near miss or a collision.",
        default="1 h",
        only_if=("kind", "scout"),
    )
    drive: Literal["main", "backup"] = field(
        "Drive", "A ship whose main drive is out uses its backup anyway.", default="main", only_if=_JUMPS
    )
    plotting: Plotting = field(
        "Plotting",
        "Stored coordinates halve the time to plot. Rushing takes one round and doubles the difficulty.",
        default="plotted",
        only_if=("kind", "jump", "micro-jump"),
    )
    difficulty: int | None = field(
        "Difficulty",
        "Usually 15 (Moderate). A blind jump is 31 (Heroic), and a scout's scanned hop 5 (Very Easy).",
        default=None,
        low=1,
        high=100,
        blank="usual",
        only_if=_JUMPS,
    )
    obstacles: int = field(
        "Obstacles", "Added to the difficulty for what lies in the way.", default=0, low=0, high=30, only_if=_JUMPS
    )
    ionized: int = field("Ionized results", "Each adds 5 to the difficulty.", default=0, low=0, high=10, only_if=_JUMPS)
    hours_saved: int = field(
        "Hours saved",
        "Each hour cut from the trip adds 1 to the difficulty. Below 0, each hour added takes 1 off.",
        default=0,
        low=-100,
        high=100,
        only_if=("kind", "jump"),
    )

    distance: Distance = field(
        "Distance", "How far to coast, in m, km, miles or AU.", default="384,400 km", only_if=_COAST
    )
    burn: Literal["set-points", "to-a-deadline", "all-but-reserve", "drift"] = field(
        "Burn",
        "Spend a set number of Burn Points, the fewest that meet a deadline, or all above the combat reserve. "
        "Or spend none, and drift at the speed that the last leg handed on.",
        default="set-points",
        only_if=_COAST,
    )
    burn_points: int = field(
        "Burn Points",
        "The fuel to spend, braking included.",
        default=100,
        low=0,
        high=limits.POINTS,
        only_if=("burn", "set-points"),
    )
    deadline: Duration = field(
        "Arrive within", "The longest that this leg may take.", default="1 d", only_if=("burn", "to-a-deadline")
    )
    efficiency: float | None = field(
        "Efficiency",
        "The ship's thrust over that of its bare drive section: above 0, and at most 1.",
        default=None,
        low=0,
        high=1_000,
        blank="the ship’s",
        only_if=("burn", "set-points", "to-a-deadline", "all-but-reserve"),
    )
    keep_speed: bool = field(
        "Do not brake",
        "Hand the coasting speed on, for a whip or for aerobraking.",
        default=False,
        only_if=("burn", "set-points", "to-a-deadline", "all-but-reserve"),
    )

    passes: int = _repeats("Passes", "Each is rolled, and sheds a share of the speed that is left.", "aerobrake")
    shallow: bool = field(
        "Shallow passes",
        "Shed 1% a pass and risk half the damage, as a ship with no re-entry system must.",
        default=False,
        only_if=("kind", "aerobrake"),
    )

    body: Body = field(
        "Body",
        "A planet of the Solar System, which sets the orbital speed, or any other.",
        default="jupiter",
        only_if=_WHIP,
    )
    body_speed: float = field(
        "Body speed",
        "Its orbital speed. A whip changes the ship's speed by twice the difference between the two, and needs a "
        "roll of a tenth of this.",
        default=13,
        unit="km/s",
        low=0.001,
        high=1_000,
        only_if=("body", "other"),
    )
    angle: Angle = field(
        "Angle",
        "Between the ship's path and the body's. 15° (far) multiplies the speed by 1.05, 30° (average) by 1.1 and "
        "45° (close) by 1.3.",
        default="0°",
        only_if=_WHIP,
    )

    rounds: int = _repeats("Rounds", "Each lasts 30 seconds and is rolled.", "hyperthrust")
    thrust: int | None = field(
        "Thrust used",
        "Up to twice the ship's overthrust, at 3 Burn Points each a round.",
        default=None,
        unit="MP",
        low=1,
        high=limits.POINTS,
        blank="all",
        only_if=("kind", "hyperthrust"),
    )
    braking: bool = field(
        "To slow down", "Thrust against the ship's course.", default=False, only_if=("kind", "hyperthrust")
    )

    time: Duration | None = field(
        "Time taken",
        "In place of the usual time of a sublight run. A whip or aerobraking takes no time unless you give one.",
        default=None,
        blank="usual",
        only_if=("kind", "sublight", "aerobrake", "whip"),
    )

    @field_validator("angle", mode="before")
    @classmethod
    def _read_angle(cls, angle: Any) -> Any:
        return in_degrees(angle)

    @classmethod
    def complete(cls, data: dict[str, Any]) -> dict[str, Any]:
        """In a file, a deadline or a body's speed says by itself which choice is meant."""
        if data.get("kind") == "coast" and "deadline" in data:
            return {"burn": "to-a-deadline"} | data
        return {"body": "other"} | data if data.get("kind") == "whip" and "body_speed" in data else data

    @property
    def title(self) -> str:
        if self.name:
            return self.name
        if self.kind == "sublight":
            return f"Run to {'a' if self.to in ('jump-point', 'moon') else 'the'} {self.to.replace('-', ' ')}"
        if self.kind == "whip" and self.body != "other":
            return f"Whip past {self.body.capitalize()}"
        return "Blind jump" if (self.kind, self.course) == ("jump", "blind") else KINDS[self.kind]

    @property
    def orbital_speed(self) -> float:
        return PLANETS.get(self.body, self.body_speed)
