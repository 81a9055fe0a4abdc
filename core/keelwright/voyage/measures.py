"""Distances and times as a GM types and reads them."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, Self

from keelwright.fields import Written
from keelwright.words import figure

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 365 * DAY

AU = 149_597_870_700
FARTHEST_AU = 1_000_000
LONGEST_YEARS = 1_000

_NUMBER = r"((?:[1-9]\d{0,2}(?:[, ]\d{3})+|\d+)(?:\.\d*)?(?:e[+-]?\d+)?|\.\d+)"
_DISTANCE = re.compile(rf"{_NUMBER} ?(million|billion)? ?([a-z]*)\.?")
_TIME_PART = re.compile(rf"{_NUMBER} ?([a-z]+)\.?,? ?(?:and (?=\S))?")
_TIMES_OVER = {None: 1, "million": 10**6, "billion": 10**9}

_METRES = {"m": 1.0, "km": 1_000.0, "miles": 1_609.344, "AU": float(AU)}
_DISTANCE_SPELLINGS = {
    "m": ("m", "metre", "metres", "meter", "meters"),
    "km": ("", "km", "kms", "kilometre", "kilometres", "kilometer", "kilometers"),
    "miles": ("mi", "mile", "miles"),
    "AU": ("au", "aus"),
}
_TIME_SPELLINGS = {
    YEAR: ("y", "yr", "yrs", "year", "years"),
    7 * DAY: ("w", "wk", "wks", "week", "weeks"),
    DAY: ("d", "day", "days"),
    HOUR: ("h", "hr", "hrs", "hour", "hours"),
    MINUTE: ("min", "m", "mins", "minute", "minutes"),
    1: ("s", "sec", "secs", "second", "seconds"),
}
_SECONDS = {spelling: seconds for seconds, spellings in _TIME_SPELLINGS.items() for spelling in spellings}
_SPOKEN = ((YEAR, "y"), (DAY, "d"), (HOUR, "h"), (MINUTE, "min"), (1, "s"))


def _number(digits: str) -> float:
    return float(re.sub("[, ]", "", digits))


@dataclass(frozen=True)
class Distance(Written):
    """It keeps the unit that it was typed in. A bare number is km."""

    wanted: ClassVar[str] = "a distance in m, km, miles or AU, such as 384,400 km or 1.5 AU"

    amount: float
    unit: str

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _DISTANCE.fullmatch(text)
        unit = next((unit for unit, spellings in _DISTANCE_SPELLINGS.items() if match and match[3] in spellings), None)
        if not match or not unit:
            raise cls.unreadable(text)
        distance = cls(_number(match[1]) * _TIMES_OVER[match[2]], unit)
        if distance.metres > FARTHEST_AU * AU:
            raise ValueError(f"is over the limit of {FARTHEST_AU:,} AU.")
        return distance

    @property
    def metres(self) -> float:
        return self.amount * _METRES[self.unit]

    def __str__(self) -> str:
        return f"{self.amount:,.15g} {self.unit}"


@dataclass(frozen=True)
class Duration(Written):
    """Whole seconds. A bare number is hours."""

    wanted: ClassVar[str] = "a time such as 2 d 4 h, 90 min or 45 s"

    seconds: int

    @classmethod
    def parse(cls, text: str) -> Self:
        spelt = f"{text} h" if re.fullmatch(_NUMBER, text) else text
        seconds, at = 0.0, 0
        while not at or at < len(spelt):
            part = _TIME_PART.match(spelt, at)
            if not part or part[2] not in _SECONDS:
                raise cls.unreadable(text)
            seconds, at = seconds + _number(part[1]) * _SECONDS[part[2]], part.end()
        if seconds > LONGEST_YEARS * YEAR:
            raise ValueError(f"is over the limit of {LONGEST_YEARS:,} years.")
        return cls(round(seconds))

    def __str__(self) -> str:
        return _in_units(self.seconds)


def spoken(seconds: float) -> str:
    """`2 d 4 h`: rounded to its two largest units."""
    finest = next((lesser for (size, _), (lesser, _) in pairwise(_SPOKEN) if seconds >= size), 1)
    return _in_units(round(seconds / finest) * finest)


def pace(km_a_second: float) -> str:
    return f"{figure(km_a_second)} km/s"


def _in_units(seconds: int) -> str:
    parts = []
    for size, unit in _SPOKEN:
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count:,} {unit}")
    return " ".join(parts) or "0 s"
