"""Dice as players write them."""

import re
from dataclasses import dataclass
from typing import ClassVar, Self

from keelwright import limits
from keelwright.fields import Written

_DICE = re.compile(r"(\d*)d(\d+|%)(?:[x×*](\d+))?([+-]\d+)?")
_DIE_CODE = re.compile(r"(?:(\d+)d6?)?([+-]\d+)?")
_THOUSANDS_MARK = re.compile(r"(?<=\d)[, ](?=\d{3}(?!\d))")
_SPACE_BY_SIGN = re.compile(r" (?=\D)|(?<=\D) ")

MOST_SIDES = 1_000
PIPS_PER_DIE = 3


def _compact(text: str) -> str:
    return _SPACE_BY_SIGN.sub("", _THOUSANDS_MARK.sub("", text))


@dataclass(frozen=True)
class Dice(Written):
    """`2D6x100+50`: the sum of the dice, times the multiplier, plus the rest. A bare number is no dice at all."""

    wanted: ClassVar[str] = "dice such as 2D6x100, 4D6+10 or 50"

    count: int
    sides: int
    times: int = 1
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        compact = _compact(text)
        if compact.isdecimal():
            dice = cls(0, 1, 1, int(compact))
        elif match := _DICE.fullmatch(compact):
            count, sides, times, plus = match.groups()
            dice = cls(int(count or 1), 100 if sides == "%" else int(sides), int(times or 1), int(plus or 0))
            if 0 in (dice.count, dice.sides, dice.times):
                raise cls.unreadable(text)
        else:
            raise cls.unreadable(text)
        if dice.count > limits.DICE:
            raise ValueError(f"is over the limit of {limits.DICE:,} dice in one roll.")
        if dice.sides > MOST_SIDES:
            raise ValueError(f"is over the limit of {MOST_SIDES:,} sides to a die.")
        if max(dice.most, dice.times, abs(dice.plus)) > limits.POINTS:
            raise ValueError(f"can come to more than the limit of {limits.POINTS:,} points.")
        return dice

    @property
    def most(self) -> int:
        return self.count * self.sides * self.times + self.plus

    @property
    def mean(self) -> float:
        return max(0.0, self.count * (self.sides + 1) / 2 * self.times + self.plus)

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        times = f"x{self.times}" if self.times != 1 else ""
        plus = f"{self.plus:+}" if self.plus else ""
        return f"{self.count}D{self.sides}{times}{plus}"


@dataclass(frozen=True)
class DieCode(Written):
    """`3D+2`: six-sided dice and pips."""

    wanted: ClassVar[str] = "a die code such as 4D or 3D+2"

    dice: int
    pips: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        if text == "0":
            return cls(0)
        match = _DIE_CODE.fullmatch(_compact(text))
        if not text or not match:
            raise cls.unreadable(text)
        code = cls(int(match[1] or 0), int(match[2] or 0))
        if max(code.dice, abs(code.pips) // PIPS_PER_DIE) > limits.DICE:
            raise ValueError(f"is over the limit of {limits.DICE:,} dice in one roll.")
        return code

    @classmethod
    def of_pips(cls, total: int) -> Self:
        return cls(*divmod(total, PIPS_PER_DIE))

    @property
    def in_pips(self) -> int:
        return self.dice * PIPS_PER_DIE + self.pips

    def __str__(self) -> str:
        return f"{self.dice}D{self.pips:+}" if self.pips else f"{self.dice}D"
