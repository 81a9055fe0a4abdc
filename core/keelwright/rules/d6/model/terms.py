"""The game's words for levels, speeds, maneuvers and results, in the order in which a fight numbers them."""

from typing import Literal, get_args

from keelwright.arcs import GunGroup

Level = Literal["very-easy", "easy", "moderate", "difficult", "very-difficult", "heroic"]
UnderWay = Literal["cautious", "cruising", "high", "all-out"]
Speed = Literal["stop", UnderWay]
Maneuver = Literal["none", "slide", "gentle-turn", "sharp-turn", "bootlegger", "rotation"]

LEVELS: tuple[Level, ...] = get_args(Level)
SPEEDS: tuple[Speed, ...] = get_args(Speed)
MANEUVERS: tuple[Maneuver, ...] = get_args(Maneuver)

BRIDGE_ORDERS: dict[Speed, str] = {
    "stop": "all stop",
    "cautious": "ahead one-third",
    "cruising": "ahead two-thirds",
    "high": "ahead full",
    "all-out": "ahead flank",
}
BANDS = ("point-blank", "short", "medium", "long")
DODGES = ("none", "dodge", "full-dodge")
_RESULTS = ("none", "shields-blown", "light", "heavy", "severe", "destroyed")


def spaced(key: str) -> str:
    return key.replace("-", " ")


def arcs_name(bank: GunGroup) -> str:
    """Guns that bear in all four arcs are a turret."""
    return "turret" if len(bank.faces) == 4 else bank.name


def level_key(level: int) -> str:
    """`very-difficult`, or `heroic+2` for two levels past the last."""
    beyond = level - (len(LEVELS) - 1)
    return f"{LEVELS[-1]}+{beyond}" if beyond > 0 else LEVELS[level]


def level_name(level: int) -> str:
    return spaced(level_key(level)).title()


def result_key(result: int) -> str:
    return _RESULTS[result + 1]
