"""Where the mounts of a weapon system are drawn on the hull."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Self

from keelwright.fields import Written

EDGE = 100

Spot = tuple[int, int]

_AUTO = "auto"
_SPOT = re.compile(r"([+-]?\d{1,3}) ?, ?([+-]?\d{1,3})")


@dataclass(frozen=True)
class Spots(Written):
    """One for each of its arcs, in order. x is to starboard and y to the bow. `auto` leaves one to the program."""

    wanted: ClassVar[str] = f'places from −{EDGE} to {EDGE} such as "0, 60" or "20, 10; -20, 10"'

    places: tuple[Spot | None, ...]

    @classmethod
    def of(cls, places: Sequence[Spot | None]) -> Self | None:
        return cls(tuple(places)) if any(places) else None

    @classmethod
    def parse(cls, text: str) -> Self:
        places: list[Spot | None] = []
        for part in map(str.strip, text.split(";")):
            match = _SPOT.fullmatch(part)
            if part != _AUTO and not (match and all(abs(int(each)) <= EDGE for each in match.groups())):
                raise cls.unreadable(text)
            places.append((int(match[1]), int(match[2])) if match else None)
        return cls(tuple(places))

    def __str__(self) -> str:
        return "; ".join(f"{place[0]}, {place[1]}" if place else _AUTO for place in self.places)
