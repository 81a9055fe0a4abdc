"""Plotting a jump: how long it takes, how hard it is, and what a miss does."""

from typing import Final, Literal

Plotting = Literal["plotted", "stored", "rushed"]

MODERATE: Final = 15
# A roll that misses by this much finds no course at all.
NO_JUMP: Final = 10
# The worst roll on the mishap table.
MASS_SHADOW: Final = 12

# Shares of the hull lost.
LIGHT_DAMAGE: Final = 0.1
HEAVY_DAMAGE: Final = 0.33
SEVERE_DAMAGE: Final = 0.66

_MISHAPS_UP_TO = (
    (2, "the drive cuts out, damaged"),
    (4, "the trip's time changes by 1D hours for each point missed"),
    (6, "the drive cuts out, unharmed"),
    (8, "it comes out off course"),
    (9, "parasites add 1D days to the trip"),
    (10, "a near miss damages one system"),
    (12, "a collision does heavy damage"),
)


def rounds_to_plot(plotting: Plotting, rounds_a_minute: int) -> int:
    """A micro-jump takes a minute, or half that from stored coordinates."""
    return {"plotted": rounds_a_minute, "stored": rounds_a_minute // 2, "rushed": 1}[plotting]


def hindrances(has_navigator: bool, hull_lost: float) -> list[tuple[str, int]]:
    """What adds to the difficulty. `has_navigator` is a nav computer or a droid."""
    found = [] if has_navigator else [("no nav computer", 30)]
    # A tenth, worked out in floating point, may fall just short of itself.
    if hull_lost + 1e-9 >= HEAVY_DAMAGE:
        found.append(("heavy damage", 10))
    elif hull_lost + 1e-9 >= LIGHT_DAMAGE:
        found.append(("light damage", 5))
    return found


def difficulty(base: int, added: list[tuple[str, int]], is_rushed: bool) -> int:
    """Rushing doubles the whole of it."""
    return (base + sum(value for _, value in added)) * (2 if is_rushed else 1)


def mishap(two_dice: int) -> str:
    return next(text for highest, text in _MISHAPS_UP_TO if two_dice <= highest)
