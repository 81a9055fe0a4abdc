"""A place on the map."""

import re
from dataclasses import dataclass
from typing import ClassVar, Self

from keelwright import limits
from keelwright.fields import Written


@dataclass(frozen=True)
class Position(Written):
    wanted: ClassVar[str] = f"two numbers such as [25, 0], each within {limits.POINTS:,} of zero"

    x: float
    y: float

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            x, y = map(float, re.split(r" ?[,;] ?| ", text.strip("[]() ").replace("+", "")))
        except ValueError:
            raise cls.unreadable(text) from None
        if not (abs(x) <= limits.POINTS and abs(y) <= limits.POINTS):
            raise cls.unreadable(text)
        return cls(x, y)

    def stored(self) -> object:
        return [self.x, self.y]

    def __str__(self) -> str:
        return f"{self.x:.15g}, {self.y:.15g}"
