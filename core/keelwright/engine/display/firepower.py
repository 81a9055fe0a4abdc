"""Firepower against range, in a shape that is the same for every game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self

from keelwright.geometry import FRONT, LEFT


@dataclass(frozen=True)
class Firepower:
    """What bears out to each of `ranges`, from the one before."""

    unit: str
    ranges: tuple[float, ...]
    # Front, right, rear and left, each with a figure for every range.
    arcs: tuple[tuple[float, ...], ...]

    @classmethod
    def of(cls, unit: str, ranges: Iterable[float], bearing: Callable[[int, float], float]) -> Self:
        ends = tuple(sorted(set(ranges)))
        return cls(unit, ends, tuple(tuple(bearing(arc, end) for end in ends) for arc in range(FRONT, LEFT + 1)))

    def steps(self, arc: int | None) -> list[tuple[float, float]]:
        """Ranges with their figures, as far as anything reaches. With no arc, the best arc at each range."""
        figures = self.arcs[arc] if arc is not None else tuple(map(max, *self.arcs))
        steps = list(zip(self.ranges, figures, strict=True))
        while steps and not steps[-1][1]:
            steps.pop()
        return steps
