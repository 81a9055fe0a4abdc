"""Paper sizes, in points. Nothing heavy is imported here."""

from enum import StrEnum


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (595.276, 841.89) if self is Paper.A4 else (612.0, 792.0)
