"""A weapon's range bands."""

import re
from dataclasses import dataclass
from typing import ClassVar, Self

from keelwright import limits
from keelwright.fields import Written

_UNITS = r" ?(\d+\.?\d*|\.\d+) ?"
_BANDS = re.compile(rf"(?:{_UNITS}-)?{_UNITS}/{_UNITS}/{_UNITS}")


@dataclass(frozen=True)
class Ranges(Written):
    """`1-3/12/25`: short from 1 to 3, medium to 12, long to 25. Closer than short is point blank."""

    wanted: ClassVar[str] = "short, medium and long range, such as 1-3/12/25 or 1/3/7"

    point_blank: float
    short: float
    medium: float
    long: float

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _BANDS.fullmatch(text)
        if not match:
            raise cls.unreadable(text)
        edges = [round(float(each or 0), 3) for each in match.groups()]
        if edges != sorted(edges):
            raise ValueError("must grow from short to long, as 1-3/12/25 does.")
        if edges[-1] > limits.POINTS:
            raise ValueError(f"is over the limit of {limits.POINTS:,} units.")
        return cls(*edges)

    def __str__(self) -> str:
        start = f"{self.point_blank:.15g}-" if self.point_blank else ""
        return f"{start}{self.short:.15g}/{self.medium:.15g}/{self.long:.15g}"
