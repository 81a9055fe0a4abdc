"""The game's words for levels, speeds and maneuvers, in the order in which a fight numbers them."""

from typing import Literal, get_args

Level = Literal["very-easy", "easy", "moderate", "difficult", "very-difficult", "heroic"]
UnderWay = Literal["cautious", "cruising", "high", "all-out"]
Speed = Literal["stop", UnderWay]
Maneuver = Literal["none", "slide", "gentle-turn", "sharp-turn", "bootlegger", "rotation"]

LEVELS: tuple[Level, ...] = get_args(Level)
SPEEDS: tuple[Speed, ...] = get_args(Speed)
MANEUVERS: tuple[Maneuver, ...] = get_args(Maneuver)

BRIDGE_ORDERS = ("all stop", "ahead one-third", "ahead two-thirds", "ahead full", "ahead flank")
BANDS = ("point blank", "short", "medium", "long")


def spaced(key: str) -> str:
    return key.replace("-", " ")


def level_name(level: int) -> str:
    """`Very Difficult`, or `Heroic+2` for two levels past the last."""
    beyond = level - (len(LEVELS) - 1)
    return f"Heroic+{beyond}" if beyond > 0 else spaced(LEVELS[level]).title()
