"""The seconds of a melee on which guns fire and combat actions fall."""

import re
from dataclasses import dataclass
from typing import ClassVar, Self

from keelwright import limits
from keelwright.fields import Written

SECONDS = 15

_RATE = re.compile(r"(\d+)(?: ?/ ?(\d+))?(?:\.0)?(?: per melee)?")


def standard_row(uses: int) -> tuple[int, ...]:
    """Evenly spaced about the middle of the melee, halves rounded up."""
    if uses < 2:
        return (8,) * uses
    first = min(max(7 - uses, 1), 4)
    span, gaps = 16 - 2 * first, uses - 1
    return tuple(first + (2 * use * span + gaps) // (2 * gaps) for use in range(uses))


@dataclass(frozen=True)
class Rate(Written):
    """So many shots a melee, or one shot in so many melees."""

    wanted: ClassVar[str] = "1 to 15 shots a melee, or a fraction such as 1/3 for once in three melees"

    shots: int
    melees: int = 1

    @classmethod
    def parse(cls, text: str) -> Self:
        if match := _RATE.fullmatch(text):
            shots, melees = int(match[1]), int(match[2] or 1)
            if 1 <= shots <= SECONDS and 1 <= melees <= limits.ROUNDS and 1 in (shots, melees):
                return cls(shots, melees)
        raise cls.unreadable(text)

    @property
    def per_melee(self) -> float:
        return self.shots / self.melees

    def stored(self) -> object:
        return self.shots if self.melees == 1 else str(self)

    def __str__(self) -> str:
        return str(self.shots) if self.melees == 1 else f"1/{self.melees}"


@dataclass(frozen=True)
class FiringRows(Written):
    """The rows of the firing table that a GM has replaced."""

    wanted: ClassVar[str] = (
        'rows such as "2: 5, 11; 3: 3, 8, 13", each with as many different seconds (1 to 15) as uses'
    )

    replaced: tuple[tuple[int, ...], ...] = ()

    @classmethod
    def as_text(cls, value: object) -> str:
        if isinstance(value, dict):
            return "; ".join(f"{uses}: {Written.as_text(seconds)}" for uses, seconds in value.items())
        return str(value)

    @classmethod
    def parse(cls, text: str) -> Self:
        rows = {}
        for row in filter(str.strip, text.split(";")):
            if not re.fullmatch(r" ?\d+ ?:[\d, ]+", row):
                raise cls.unreadable(text)
            uses, *seconds = map(int, re.findall(r"\d+", row))
            in_melee = {second for second in seconds if 1 <= second <= SECONDS}
            if not 0 < uses == len(seconds) == len(in_melee) or uses in rows:
                raise cls.unreadable(text)
            rows[uses] = tuple(sorted(seconds))
        return cls(tuple(rows[uses] for uses in sorted(rows)))

    def seconds(self, uses: int) -> tuple[int, ...]:
        return next((row for row in self.replaced if len(row) == uses), standard_row(uses))

    def stored(self) -> object:
        return {str(len(row)): list(row) for row in self.replaced}

    def __str__(self) -> str:
        return "; ".join(f"{len(row)}: {', '.join(map(str, row))}" for row in self.replaced)
