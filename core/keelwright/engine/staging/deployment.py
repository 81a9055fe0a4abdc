"""Turning an encounter's placements into single ships, each with a name and a place."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic

from keelwright.engine.model.encounter import Encounter, P, Placement, Tactics
from keelwright.errors import FieldPath
from keelwright.geometry import facing_of, heading

Point = tuple[float, float]

_LONGEST_SINGLE_RANK = 8


@dataclass(frozen=True)
class Berth(Generic[P]):
    name: str
    # Allies fight as one side. `party` is the encounter's own side, and `group` the number of the placement.
    side: int
    party: int
    group: int
    placement: P
    tactics: Tactics
    x: float
    y: float
    facing: float
    # For a craft in a hangar: its carrier's place in the roster.
    carrier: int | None = None
    # It takes no part until the GM brings it in at the table.
    is_reserve: bool = False

    @property
    def is_stowed(self) -> bool:
        return self.is_reserve or self.carrier is not None


@dataclass(frozen=True)
class Landmark:
    """Something on the map that is not a ship. `path` leads to its position in the encounter."""

    name: str
    path: FieldPath
    x: float
    y: float
    radius: float
    is_a_goal: bool = False


def deploy(encounter: Encounter[P, Any], opening_range: float, spacing: float) -> list[Berth[P]]:
    """Sides that were given no place start `opening_range` apart. Ships in formation are `spacing` apart."""
    centres = _centres(encounter, opening_range, spacing)
    names = _names(encounter.placements)
    berths = []
    groups = count()
    for index, side in enumerate(encounter.sides):
        alliance = encounter.alliance_of(index)
        allies = encounter.alliances[alliance]
        enemy = _middle([centre for other, centre in enumerate(centres) if other not in allies] or centres)
        unplaced = sum(placement.count for placement in side.ships if placement.at is None)
        front = _facing(centres[index], enemy)
        # They keep clear of any friends that were given a place.
        astern = 0.0 if unplaced == side.size else 2 * spacing
        free_spots = _formation(_moved(centres[index], front, -astern), front, unplaced, spacing)
        for placement in side.ships:
            facing, spots, group = placement.facing, free_spots, next(groups)
            if placement.at is not None:
                centre = (placement.at.x, placement.at.y)
                facing = _facing(centre, enemy) if facing is None else facing
                spots = _formation(centre, facing, placement.count, spacing)
            for _ in range(placement.count):
                x, y = next(spots)
                tactics = placement.tactics or side.tactics
                faces = (front if facing is None else facing) % 360
                berths.append(Berth(next(names), alliance, index, group, placement, tactics, x, y, faces))
    return berths


def place_of(formation: Sequence[Berth[Any]]) -> Point:
    """The middle of its first rank, which is what a placement's `at` gives."""
    x, y = _middle([(berth.x, berth.y) for berth in formation])
    east, north = heading(formation[0].facing)
    ahead = max((berth.x - x) * east + (berth.y - y) * north for berth in formation)
    return x + east * ahead, y + north * ahead


def _centres(encounter: Encounter[Any, Any], opening_range: float, spacing: float) -> list[Point]:
    """Alliances with no place stand round a circle, and a side with none stands abreast of its allies."""
    given = [[(each.at.x, each.at.y) for each in side.ships if each.at is not None] for side in encounter.sides]
    placed = [point for points in given for point in points]
    camps = max(2, len(encounter.alliances))
    if placed:
        hub, radius = _middle(placed), opening_range
    else:
        hub, radius = (0.0, 0.0), opening_range / 2 / math.sin(math.pi / camps)
    centres = [hub] * len(given)
    for number, members in enumerate(encounter.alliances):
        bearing = 270 + 360 * number / camps
        ours = [point for side in members for point in given[side]]
        camp = _middle(ours) if ours else _moved(hub, bearing, radius)
        abreast = count(1 if ours else 0)
        front = spacing * max(_rank_width(encounter.sides[side].size) for side in members)
        for side in members:
            offset = 0.0 if given[side] else next(abreast) * front
            centres[side] = _middle(given[side]) if given[side] else _moved(camp, bearing + 90, offset)
    return centres


def _formation(centre: Point, facing: float, ships: int, spacing: float) -> Iterator[Point]:
    """Line abreast, with further ranks behind for a large group."""
    width = _rank_width(ships)
    for ship in range(ships):
        rank, file = divmod(ship, width)
        abreast = min(width, ships - rank * width)
        yield _moved(_moved(centre, facing, -rank * spacing), facing + 90, (file - (abreast - 1) / 2) * spacing)


def _rank_width(ships: int) -> int:
    return max(_LONGEST_SINGLE_RANK, math.ceil(math.sqrt(2 * ships)))


def _names(placements: Sequence[Placement[Any]]) -> Iterator[str]:
    """Ships that would share a name are numbered."""
    names = [placement.name or placement.ship.name for placement in placements for _ in range(placement.count)]
    bearers = Counter(names)
    numbers = {name: count(1) for name in bearers}
    for name in names:
        if bearers[name] == 1:
            yield name
        else:
            yield next(numbered for number in numbers[name] if (numbered := f"{name} {number}") not in bearers)


def _moved(point: Point, facing: float, distance: float) -> Point:
    x, y = heading(facing)
    return round(point[0] + x * distance, 10), round(point[1] + y * distance, 10)


def _facing(origin: Point, target: Point) -> float:
    return facing_of(target[0] - origin[0], target[1] - origin[1])


def _middle(points: list[Point]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
