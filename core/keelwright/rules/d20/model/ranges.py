"""A weapon's modifiers in the four range bands."""

import re
from dataclasses import dataclass
from typing import ClassVar, Self

from keelwright.fields import Written
from keelwright.rules.d20.fight.tables import BANDS

_LABELS = ("pb", "s", "m", "l")
_VALUE = r"[+-]?\d{1,2}|n/a|-|—"
_LABELLED = re.compile(rf"((?:pb|[sml])(?:/[sml])*):? ?({_VALUE})")


@dataclass(frozen=True)
class RangeRow(Written):
    """`+0/-2/-/-`, or as stat blocks print it: `PB +0, S -2, M/L n/a`. None is a band that it cannot fire into."""

    wanted: ClassVar[str] = (
        'modifiers for point blank, short, medium and long range, such as "+0/-2/-4/-6", with "-" for out of reach'
    )

    modifiers: tuple[int | None, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = [part.strip() for part in re.split("[,;]", text.rstrip("."))]
        matches = [match for match in map(_LABELLED.fullmatch, parts) if match]
        if len(matches) == len(parts):
            by_label = {label: match[2] for match in matches for label in match[1].split("/")}
            values = [by_label.get(label, "-") for label in _LABELS]
        else:
            values = [value.strip() for value in re.split("[/,;]", text.replace("n/a", "-"))]
        if len(values) != BANDS or not all(re.fullmatch(_VALUE, value) for value in values):
            raise cls.unreadable(text)
        return cls(tuple(int(value) if value[-1].isdecimal() else None for value in values))

    def __str__(self) -> str:
        return "/".join("-" if modifier is None else f"{modifier:+}" for modifier in self.modifiers)
