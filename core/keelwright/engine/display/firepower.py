"""Firepower by arc and range, in shapes that are the same for every game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

from keelwright.arcs import AROUND
from keelwright.display.blocks import Heat, Mount, Silhouette
from keelwright.display.hulls import HullShape
from keelwright.engine.model.design import Design
from keelwright.geometry import FACE_NAMES

R = TypeVar("R")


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
        return cls(unit, ends, tuple(tuple(bearing(arc, end) for end in ends) for arc in sorted(AROUND)))

    def steps(self, arc: int | None) -> list[tuple[float, float]]:
        """Ranges with their figures, as far as anything reaches. With no arc, the best arc at each range."""
        figures = self.arcs[arc] if arc is not None else tuple(map(max, *self.arcs))
        steps = list(zip(self.ranges, figures, strict=True))
        while steps and not steps[-1][1]:
            steps.pop()
        return steps


def by_arc_and_range(
    columns: Sequence[tuple[str, R]], bearing: Callable[[int, R], float], legend: str, faces: Iterable[int] = AROUND
) -> Heat:
    """Each column is its heading, and the range that `bearing` is asked about."""
    rows = tuple(
        (FACE_NAMES[face].title(), tuple(bearing(face, reach) for _, reach in columns)) for face in sorted(faces)
    )
    return Heat("Firepower by arc and range", tuple(title for title, _ in columns), rows if columns else (), legend)


def drawn(design: Design, by_size: HullShape, bearing: Callable[[int], float]) -> Silhouette:
    """`by_size` is its outline if the GM has picked none."""
    mounts = tuple(
        Mount(number, group.faces, group.guns, spot)
        for number, weapon in enumerate(design.weapon_systems, 1)
        for group, spot in zip(weapon.groups, weapon.group_spots, strict=True)
    )
    return Silhouette(design.silhouette or by_size, mounts, tuple(map(bearing, sorted(AROUND))))
