"""The sums of travel on Burn Points: coasting, gravity whips, aerobraking and hyperthrust. Speeds are in km/s."""

import math
from typing import Any, Literal, NamedTuple

from keelwright.words import figure

# Metres a second that a Movement Point adds in one round of thrust.
SPEED_PER_MP = 30
SECONDS_A_BURN = 30
# Half of that, since half of a coast's fuel goes on braking.
COASTING_SPEED = 15

AEROBRAKING_THRESHOLD = 2
BURN_POINTS_PER_HYPERTHRUST = 3

FASTEST = 300_000
# A ship slower than a metre a second is at rest.
SLOWEST = 0.001
LEAST_EFFICIENCY = 0.001

NO_POINTS = "On zero Burn Points the ship never gets under way. Spend at least 1."
NO_TIME = "No burn arrives in no time at all. Allow at least a second."

Body = Literal["mercury", "venus", "earth", "mars", "jupiter", "saturn", "uranus", "neptune", "other"]
# Mean orbital speeds, to the nearest km/s as the rules give Jupiter's.
PLANETS: dict[Body, float] = {
    "mercury": 47,
    "venus": 35,
    "earth": 30,
    "mars": 24,
    "jupiter": 13,
    "saturn": 10,
    "uranus": 7,
    "neptune": 5,
}

Angle = Literal["0°", "15°", "30°", "45°"]
ANGLES: dict[Angle, float] = {"0°": 1.0, "15°": 1.05, "30°": 1.1, "45°": 1.3}


def in_degrees(angle: Any) -> Any:
    """So that 15 and 15.0 are both read as 15°."""
    return f"{str(angle).strip().removesuffix('°').removesuffix('.0')}°"


def efficiency_fault(efficiency: float) -> str:
    """What is wrong with it, if anything."""
    if efficiency > 1:
        return f"An efficiency of {efficiency:g} is above 1, and no ship has more thrust than its bare drive section."
    if efficiency < LEAST_EFFICIENCY:
        return (
            f"An efficiency of {efficiency:g} is too little thrust to get under way. The least is {LEAST_EFFICIENCY}."
        )
    return ""


def coasting_speed(burn_points: int, efficiency: float) -> float:
    return burn_points * COASTING_SPEED * efficiency / 1000


def coasting_seconds(metres: float, burn_points: int, efficiency: float) -> float:
    return metres / (burn_points * COASTING_SPEED * efficiency)


def coasting_sum(metres: float, burn_points: int, efficiency: float) -> str:
    seconds = round(coasting_seconds(metres, burn_points, efficiency))
    return f"{figure(metres)} m ÷ ({burn_points:,} × {COASTING_SPEED} × {efficiency:.4g}) = {seconds:,} s"


def points_to_arrive(metres: float, seconds: float, efficiency: float) -> int:
    """The fewest that are in time. A hair's error in floating point must not cost a whole point."""
    return max(1, math.ceil(round(metres / (seconds * COASTING_SPEED * efficiency), 9)))


class Whip(NamedTuple):
    """A negative speed means that the course reverses."""

    threshold: int
    success: float
    failure: float


def whip(speed: float, body_speed: float, angle: Angle) -> Whip:
    """Success gains twice the difference between the two speeds, and failure half of that."""
    success, failure = (round(each * ANGLES[angle], 9) for each in (2 * body_speed - speed, body_speed))
    return Whip(math.ceil(body_speed / 10), success, failure)


def whip_sums(speed: float, body_speed: float, angle: Angle) -> list[str]:
    result, v, u = whip(speed, body_speed, angle), figure(speed), figure(body_speed)
    turned = f" × {ANGLES[angle]:g}" if ANGLES[angle] != 1 else ""
    gain = f"{v} + 2 × ({u} − {v})"
    reverses = ", so the course reverses" * (result.success < 0)
    return [
        f"Threshold: {u} km/s ÷ 10, rounded up, is {result.threshold}.",
        f"Success: {f'({gain}){turned}' if turned else gain} = {figure(result.success)} km/s{reverses}.",
        f"Failure: half the change, to {f'{u}{turned} = ' * bool(turned)}{figure(result.failure)} km/s.",
        "Fumble: it misses the rendezvous.",
    ]


def share_shed(is_shallow: bool) -> float:
    return 0.01 if is_shallow else 0.1


def burn_damage(intensity: int, die: int, is_shallow: bool) -> int:
    """In percent of the full hull. Half is rounded up."""
    return (intensity * die + 1) // 2 if is_shallow else intensity * die


def has_exploded(overthrust_lost: int, original: int) -> bool:
    return original > 0 and 2 * overthrust_lost >= original
