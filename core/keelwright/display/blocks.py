"""The blocks that record sheets and live panels are made of."""

from dataclasses import dataclass, replace
from itertools import chain, repeat
from typing import Self

from keelwright.display.bars import Bars
from keelwright.display.hulls import HullShape
from keelwright.fields import Model, fetch, spec_at
from keelwright.words import figure, short_figure


@dataclass(frozen=True)
class Facts:
    title: str
    items: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, title: str, model: Model, *keys: str) -> Self:
        """Fields under their declared labels, leaving out those that are not set."""
        items = []
        for key in keys:
            path = tuple(key.split("."))
            spec, value = spec_at(type(model), path), fetch(model, path)
            if value is not None:
                items.append((spec.label, spec.shown(value)))
        return cls(title, tuple(items))


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class ChartRow:
    label: str
    marks: frozenset[str]
    # Columns marked with a ring rather than a box. The chart's legend says what that means.
    rings: frozenset[str] = frozenset()
    # It names the ship that the rows below it belong to.
    is_heading: bool = False


@dataclass(frozen=True)
class Chart:
    """What happens when: a box to tick in each marked column."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[ChartRow, ...]
    legend: str = ""


@dataclass(frozen=True)
class Heat:
    """Figures, shaded by size."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[float, ...]], ...]
    legend: str = ""

    @staticmethod
    def shown(value: float) -> str:
        return figure(round(value, 1 if value < 10 else 0))


@dataclass(frozen=True)
class Grid:
    """Cells to write in. Each row has a label, and for each column what is already written there."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[str, ...]], ...]
    legend: str = ""


@dataclass(frozen=True)
class Track:
    """Boxes to cross off, in groups that stay together where they fit. Each box holds a caption."""

    label: str
    note: str
    groups: tuple[tuple[str, ...], ...]
    # For each group in turn, how many of its first boxes are already crossed off.
    crossed: tuple[int, ...] = ()

    @classmethod
    def of_points(cls, label: str, full: str, points: int, left: int, most_boxes: int, *more: tuple[str, ...]) -> Self:
        """A countdown of `points`, which `full` puts into words, crossed off down to those that are `left`."""
        worth = box_worth(points, most_boxes)
        note = full if left == points else f"{figure(left)} of {full}"
        return cls(label, note, (countdown(points, worth), *more), (boxes_gone(points, worth, left),))

    def thinned(self, most: int) -> Self:
        """A countdown in about so many boxes, each worth more. The figures that stay are still round ones."""
        longest = max(map(len, self.groups))
        step = 1
        while longest > step and sum(1 + (len(group) - 1) // step for group in self.groups if any(group)) > most:
            step = box_worth(step + 1, 1)
        groups, crossed = [], []
        for group, gone in zip(self.groups, chain(self.crossed, repeat(0)), strict=False):
            kept = [place for place in range(len(group)) if not place or (len(group) - place) % step == 0]
            groups.append(tuple(group[place] for place in kept))
            crossed.append(sum(end <= gone for end in (*kept[1:], len(group))))
        return replace(self, groups=tuple(groups), crossed=tuple(crossed))


@dataclass(frozen=True)
class Tracks:
    title: str
    tracks: tuple[Track, ...]
    legend: str = ""


@dataclass(frozen=True)
class Prose:
    """Paragraphs, each with a lead in bold that may be empty. Small print is set in two columns."""

    title: str
    paragraphs: tuple[tuple[str, str], ...]
    small_print: bool = False


@dataclass(frozen=True)
class Mount:
    """A weapon system, by its number on the sheet, and the faces that it covers."""

    number: int
    faces: frozenset[int]
    guns: int = 1
    # Where the designer put it on the hull, if anywhere.
    at: tuple[int, int] | None = None


@dataclass(frozen=True)
class Silhouette:
    shape: HullShape
    mounts: tuple[Mount, ...]
    # Front, right, rear and left, in any unit. The strongest arc is shaded darkest.
    firepower: tuple[float, ...]


@dataclass(frozen=True)
class Beside:
    """The ship's picture, with a few short blocks to its right where there is room and below it otherwise."""

    picture: Silhouette
    blocks: tuple[Facts | Heat, ...]


@dataclass(frozen=True)
class Columns:
    """Two columns that never break across pages, so both must be short."""

    left: tuple["Block", ...]
    right: tuple["Block", ...]


Block = Bars | Facts | Table | Chart | Heat | Grid | Tracks | Prose | Silhouette | Beside | Columns


def box_worth(points: int, most_boxes: int) -> int:
    """The smallest round number of points to a box that keeps a track within so many boxes."""
    scale = 1
    while True:
        for worth in (scale, 2 * scale, 5 * scale // 2, 5 * scale):
            if worth * most_boxes >= points:
                return worth
        scale *= 10


def boxes_gone(start: int, worth: int, left: int) -> int:
    """How many boxes of a `countdown` are wholly used up when so much is `left`."""
    return sum(left <= floor for floor in (*_multiples_below(start, worth, 0), 0))


def countdown(start: int, worth: int, stop: int = 0) -> tuple[str, ...]:
    """Captions that count down from `start` through the multiples of `worth`, ending above `stop`."""
    return tuple(map(short_figure, (start, *_multiples_below(start, worth, stop))))


def _multiples_below(start: int, worth: int, stop: int) -> range:
    return range((start - 1) // worth * worth, stop, -worth)
