"""The groups of ships that a change is made to, and how it is made."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from keelwright.engine.model.encounter import Encounter, Placement
from keelwright.fields import revise
from keelwright.words import listed

# The number of a side, and of a placement on it.
Slot = tuple[int, int]

_MOST_SIDES_NAMED = 3
_MOST_SQUADRONS = 3


@dataclass(frozen=True)
class Force:
    encounter: Encounter
    name: str
    placements: Mapping[Slot, Placement]

    @property
    def size(self) -> int:
        return sum(placement.count for placement in self.placements.values())

    @property
    def sides(self) -> list[int]:
        return sorted({side for side, _ in self.placements})

    def with_each(self, key: str, values: Sequence[object]) -> Encounter:
        pairs = zip(self.placements.items(), values, strict=True)
        return replaced(self.encounter, {slot: [amended(each, **{key: value})] for (slot, each), value in pairs})


@dataclass(frozen=True)
class Squadron(Force):
    """A side's ships of one design, however many placements they stand in."""

    ship: str
    side: int

    def ships(self, count: int) -> str:
        return f"One {self.ship}" if count == 1 else f"{count} × {self.ship}"


def camps(encounter: Encounter, side: int) -> tuple[Force, Force]:
    """A side with its allies, and everyone else."""
    allies = encounter.alliances[encounter.alliance_of(side)]
    enemies = [number for number in range(len(encounter.sides)) if number not in allies]

    def camp(sides: list[int], in_short: str) -> Force:
        name = listed(encounter.sides[each].name for each in sides) if len(sides) <= _MOST_SIDES_NAMED else in_short
        slots = {(each, number): held for each in sides for number, held in enumerate(encounter.sides[each].ships)}
        return Force(encounter, name, slots)

    name = encounter.sides[side].name
    return camp(allies, f"{name} and its allies"), camp(enemies, f"every enemy of {name}")


def squadrons(camp: Force) -> list[Squadron]:
    """Only the most numerous, so that a large encounter has no more levers than a small one."""
    grouped: dict[tuple[int, str], dict[Slot, Placement]] = {}
    for slot, placement in camp.placements.items():
        grouped.setdefault((slot[0], placement.ship.name), {})[slot] = placement
    found = []
    for (side, design), placements in grouped.items():
        names = {placement.name or design for placement in placements.values()}
        ship = names.pop() if len(names) == 1 else design
        each = "each " if sum(placement.count for placement in placements.values()) > 1 else ""
        name = f"{each}{ship} on {camp.encounter.sides[side].name}"
        found.append(Squadron(camp.encounter, name, placements, ship, side))
    return sorted(found, key=lambda squadron: -squadron.size)[:_MOST_SQUADRONS]


def amended(placement: Placement, **values: object) -> Placement:
    for key, value in values.items():
        if getattr(placement, key) != value:
            placement = revise(placement, (key,), value)
    return placement


def replaced(encounter: Encounter, changes: Mapping[Slot, Sequence[Placement]]) -> Encounter:
    """Each of these placements gives way to none, one or several."""
    sides = list(encounter.sides)
    for side in {side for side, _ in changes}:
        ships = [new for number, old in enumerate(sides[side].ships) for new in changes.get((side, number), [old])]
        sides[side] = revise(sides[side], ("ships",), tuple(ships))
    return revise(encounter, ("sides",), tuple(sides))
