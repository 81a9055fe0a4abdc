"""Plotting a jump: how long it takes, how hard it is, and what a miss does."""

from typing import Final, Literal

Plotting = Literal["plotted", "stored", "rushed"]

VERY_EASY: Final = 5
MODERATE: Final = 15
HEROIC: Final = 31
# Added for each ionized result.
IONIZED: Final = 5
# A roll that misses by this much finds no course at all.
NO_JUMP: Final = 10
# The worst roll on the mishap table.
MASS_SHADOW: Final = 12

# Shares of the hull lost.
LIGHT_DAMAGE: Final = 0.1
HEAVY_DAMAGE: Final = 0.33
SEVERE_DAMAGE: Final = 0.66

# Each mishap goes by the highest 2D that gives it.
DRIVE_DAMAGED: Final = 2
TIME_CHANGES: Final = 4
CUTS_OUT: Final = 6
OFF_COURSE: Final = 8
PARASITES: Final = 9
NEAR_MISS: Final = 10
COLLISION: Final = 12

_MISHAPS: Final = {
    DRIVE_DAMAGED: "the drive cuts out, damaged",
    TIME_CHANGES: "the trip's time changes by 1D hours for each point missed",
    CUTS_OUT: "the drive cuts out, unharmed",
    OFF_COURSE: "it comes out off course",
    PARASITES: "parasites add 1D days to the trip",
    NEAR_MISS: "a near miss damages one system",
    COLLISION: "a collision does heavy damage",
}


def trip_time(route_time: float, drive_class: float) -> float:
    return route_time * drive_class


def damage_steps(hull_lost: float) -> int:
    """0 for a sound ship, 1 for light damage and 2 for anything worse."""
    # A tenth, worked out in floating point, may fall just short of itself.
    return int(hull_lost + 1e-9 >= LIGHT_DAMAGE) + int(hull_lost + 1e-9 >= HEAVY_DAMAGE)


def rounds_to_plot(plotting: Plotting, usual_rounds: int) -> int:
    """`usual_rounds` is a minute's worth for a micro-jump, and more for a harder course."""
    return {"plotted": usual_rounds, "stored": usual_rounds // 2, "rushed": 1}[plotting]


def hindrances(has_navigator: bool, hull_lost: float) -> list[tuple[str, int]]:
    """What adds to the difficulty. `has_navigator` is a nav computer or a droid."""
    found = [] if has_navigator else [("no nav computer", 30)]
    steps = damage_steps(hull_lost)
    if steps > 0:
        found.append(("heavy damage", 10) if steps > 1 else ("light damage", 5))
    return found


def difficulty(base: int, added: list[tuple[str, int]], is_rushed: bool) -> int:
    """Rushing doubles the whole of it."""
    return max(0, base + sum(value for _, value in added)) * (2 if is_rushed else 1)


def mishap_row(two_dice: int) -> int:
    return next(highest for highest in _MISHAPS if two_dice <= highest)


def mishap(two_dice: int) -> str:
    return _MISHAPS[mishap_row(two_dice)]
