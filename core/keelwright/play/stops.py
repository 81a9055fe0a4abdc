"""Where a fight can stand waiting for the GM."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from keelwright.engine.table.questions import Prompt, Question
from keelwright.errors import BadInput


@dataclass(frozen=True)
class BetweenRounds:
    key = "round"


@dataclass(frozen=True)
class Asking:
    place: int
    question: Question[Any]
    proposal: object

    @property
    def key(self) -> str:
        return f"{self.question.kind} {self.place}"

    @cached_property
    def prompt(self) -> Prompt:
        return self.question.prompt(self.proposal)


@dataclass(frozen=True)
class Rolling:
    count: int
    sides: int
    purpose: str
    side: int

    @property
    def key(self) -> str:
        return f"{self.purpose} {self.dice} {self.side}"

    @property
    def dice(self) -> str:
        return f"{self.count}d{self.sides}"

    def total(self, typed: str) -> int:
        """From the sum, or from each die: `11`, `5 6` or `5+6`. Raises BadInput for what these dice cannot show."""
        faces = re.split(r"[\s,+]+", typed.strip())
        if not all(re.fullmatch(r"[0-9]{1,12}", face) for face in faces):
            raise BadInput.at((), f"Type what {self.dice} came to, as a whole number.")
        # Percentile dice show a hundred as two noughts.
        numbers = [100 if self.sides == 100 and face == "00" else int(face) for face in faces]
        if len(numbers) == 1:
            if not self.count <= numbers[0] <= self.count * self.sides:
                raise BadInput.at((), f"{self.dice} gives {self.count} to {self.count * self.sides}, not {numbers[0]}.")
        elif len(numbers) != self.count:
            raise BadInput.at((), f"That is {len(numbers)} dice, and this roll is {self.dice}.")
        elif wrong := [number for number in numbers if not 1 <= number <= self.sides]:
            raise BadInput.at((), f"A d{self.sides} cannot show {wrong[0]}.")
        return sum(numbers)


Stop = BetweenRounds | Asking | Rolling
