"""What a GM asks for: a size, a role and a flag."""

from dataclasses import dataclass
from enum import StrEnum


class Size(StrEnum):
    FIGHTER = "fighter"
    GUNBOAT = "gunboat"
    CORVETTE = "corvette"
    FRIGATE = "frigate"
    CRUISER = "cruiser"
    BATTLESHIP = "battleship"
    TITAN = "titan"

    @property
    def level(self) -> int:
        return list(Size).index(self)

    @classmethod
    def nearest(cls, level: float) -> "Size":
        return min(cls, key=lambda size: (abs(size.level - level), -size.level))


class Role(StrEnum):
    INTERCEPTOR = "interceptor"
    BOMBER = "bomber"
    FREIGHTER = "freighter"
    ESCORT = "escort"
    MISSILE_BOAT = "missile-boat"
    CARRIER = "carrier"
    LINE_SHIP = "line-ship"
    STATION = "station"


class Flag(StrEnum):
    NAVY = "navy"
    PIRATE = "pirate"
    CIVILIAN = "civilian"


@dataclass(frozen=True)
class Idea:
    """The same idea always gives the same ship. Another seed gives another like it."""

    rules: str
    size: Size
    role: Role
    flag: Flag = Flag.NAVY
    seed: int = 1
