"""Where the mounts of a weapon system are drawn on the hull."""

import re
from dataclasses import dataclass
from typing import ClassVar, Self

from keelwright.fields import Written

EDGE = 100

Spot = tuple[int, int]

_SPOT = re.compile(r" ?([+-]?\d{1,3}) ?, ?([+-]?\d{1,3}) ?")


@dataclass(frozen=True)
class Spots(Written):
    """One for each of its arcs, in their order. x is to starboard and y to the bow."""

    wanted: ClassVar[str] = f'places from −{EDGE} to {EDGE} such as "0, 60" or "20, 10; -20, 10"'

    places: tuple[Spot, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        matches = [_SPOT.fullmatch(part) for part in text.split(";")]
        places = tuple((int(match[1]), int(match[2])) for match in matches if match)
        if len(places) < len(matches) or any(abs(each) > EDGE for place in places for each in place):
            raise cls.unreadable(text)
        return cls(places)

    def __str__(self) -> str:
        return "; ".join(f"{x}, {y}" for x, y in self.places)
