"""Ships side by side, of one game or several: their figures in rows, and their firepower as curves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from keelwright.display.forms import Listing
from keelwright.engine.display.firepower import Firepower
from keelwright.engine.model import costs
from keelwright.engine.model.design import Design
from keelwright.engine.ruleset import RuleSet
from keelwright.errors import FieldPath
from keelwright.fields import Kind, Model, fetch, spec_at
from keelwright.fields.matching import matched, name_of
from keelwright.geometry import FACE_NAMES
from keelwright.words import figure, one_line

Ship = tuple[RuleSet, Design]

_LEFT_OUT = ("name", "notes", "tags")


class Cell(NamedTuple):
    text: str = ""
    number: float | None = None


@dataclass(frozen=True)
class Row:
    section: str
    label: str
    # A ship's is None where its game has no such thing.
    cells: tuple[Cell | None, ...]

    @property
    def is_varied(self) -> bool:
        return len({cell and cell.text for cell in self.cells}) > 1


@dataclass(frozen=True)
class Curve:
    """Each step holds out to its range, from the one before."""

    steps: tuple[tuple[float, float], ...]
    caption: str


def rows(ships: Sequence[Ship]) -> list[Row]:
    """Rows that say nothing about any of the ships are left out."""
    found = [*_overview(ships), *_lists(ships), *_fields(ships)]
    sections = list(dict.fromkeys(row.section for row in found))
    said = (row for row in found if any(cell and cell.text for cell in row.cells))
    return sorted(said, key=lambda row: sections.index(row.section))


def trend(ships: Sequence[Ship], row: Row, ship: int) -> int | None:
    """Against the first ship of its own game: None if the same, 1 if more, -1 if less and 0 if otherwise."""
    first, own = row.cells[[rules for rules, _ in ships].index(ships[ship][0])], row.cells[ship]
    if first is None or own is None or first.text == own.text:
        return None
    if first.number is None or own.number is None:
        return 0
    return (own.number > first.number) - (own.number < first.number)


def is_mixed(ships: Sequence[Ship]) -> bool:
    return len({rules.key for rules, _ in ships}) > 1


@lru_cache(maxsize=12)
def firepower(ship: Ship) -> Firepower:
    """The table and the plot both want it, and again at each edit to any of the ships."""
    rules, design = ship
    return rules.firepower(design)


def curves(ships: Sequence[Ship], arc: int | None) -> list[Curve]:
    """Games share no units, so in a mixed set each axis is a percentage of the most that its own game has here."""
    powers = [firepower(ship) for ship in ships]
    found = []
    for (rules, _), power in zip(ships, powers, strict=True):
        steps, caption = power.steps(arc), "nothing bears"
        if steps:
            peak = figure(round(max(value for _, value in steps), 1))
            caption = f"{peak} at most, out to {figure(steps[-1][0])} {rules.distance_unit}"
        if steps and is_mixed(ships):
            peers = [
                step
                for (game, _), each in zip(ships, powers, strict=True)
                if game is rules
                for step in each.steps(None)
            ]
            far, high = (max(axis) or 1 for axis in zip(*peers, strict=True))
            steps = [(100 * reach / far, 100 * value / high) for reach, value in steps]
        found.append(Curve(tuple(steps), caption))
    return found


def _overview(ships: Sequence[Ship]) -> Iterator[Row]:
    def row(label: str, cells: Iterator[Cell], section: str = "Overview") -> Row:
        return Row(section, label, tuple(cells))

    def amount(number: float, unit: str = "") -> Cell:
        return Cell(f"{figure(round(number, 1))} {unit}".strip() if number else "", number)

    yield row("Game", (Cell(rules.title) for rules, _ in ships))
    yield row("Size", (Cell(*rules.bulk(design)[::-1]) for rules, design in ships))
    yield row("Follows", (Cell(design.base.name if design.base else "") for _, design in ships))
    totals = (amount(costs.total(design), "credits") if costs.is_priced(design) else Cell() for _, design in ships)
    yield row("Total cost", totals)
    powers = [(rules, firepower((rules, design))) for rules, design in ships]
    section = "Firepower, if every shot hits"
    for arc in range(len(powers[0][1].arcs)):
        yield row(FACE_NAMES[arc].title(), (amount(max(power.arcs[arc], default=0)) for _, power in powers), section)
    yield row("Counted in", (Cell(power.unit) for _, power in powers), section)
    reaches = (amount(max(power.steps(None), default=(0, 0))[0], rules.distance_unit) for rules, power in powers)
    yield row("Longest range", reaches, section)


def _fields(ships: Sequence[Ship]) -> Iterator[Row]:
    """In the order of the editor's pages. Games share a row where they share a key."""
    places: dict[str, tuple[str, str]] = {}
    labels: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    cells: dict[tuple[str, str], dict[int, Cell]] = defaultdict(dict)
    is_set: set[tuple[str, str]] = set()
    for number, (rules, design) in enumerate(ships):
        for part in (part for page in rules.form for part in page.parts if not isinstance(part, Listing)):
            for key in (key for key in part.keys if key not in _LEFT_OUT):
                path = tuple(key.split("."))
                spec, value = spec_at(rules.design, path), fetch(design, path)
                place = places.setdefault(key, (part.title, key))
                labels[place][spec.label] = None
                is_shown = value not in (None, "") and spec.applies_to(fetch(design, path[:-1]))
                is_figure = is_shown and spec.kind in (Kind.WHOLE, Kind.NUMBER)
                cells[place][number] = Cell(one_line(spec.shown(value)) * is_shown, value if is_figure else None)
                if not _is_idle(design, path):
                    is_set.add(place)
    for place, found in cells.items():
        if place in is_set:
            yield Row(place[0], " / ".join(labels[place]), tuple(map(found.get, range(len(ships)))))


def _is_idle(design: Design, path: FieldPath) -> bool:
    """A seldom used field at its default, or any in a table that the ship has left alone, such as its fuel."""
    outer, spec = spec_at(type(design), path[:1]), spec_at(type(design), path)
    if spec.rare or outer.rare:
        return spec.is_default(fetch(design, path))
    return len(path) > 1 and outer.is_default(fetch(design, path[:1]))


def _lists(ships: Sequence[Ship]) -> Iterator[Row]:
    listings: dict[str, dict[int, Listing]] = defaultdict(dict)
    for number, (rules, _) in enumerate(ships):
        for part in (part for page in rules.form for part in page.parts if isinstance(part, Listing)):
            listings[part.key][number] = part
    for key, owners in listings.items():
        path = tuple(key.split("."))
        first, listing = next(iter(owners.items()))
        section = spec_at(ships[first][0].design, path).label
        for place, entries in enumerate(_lined_up({ship: fetch(ships[ship][1], path) for ship in owners}), 1):
            cells = {ship: Cell(_entry(entries[ship], owners[ship], list(entries.values()))) for ship in entries}
            shown = tuple(cells.get(ship, Cell() if ship in owners else None) for ship in range(len(ships)))
            yield Row(section, f"{listing.noun.capitalize()} {place}", shown)


def _lined_up(lists: dict[int, Sequence[Model]]) -> list[dict[int, Model]]:
    """Entries that are the same thing share a line, and the rest fill the gaps."""
    lines: list[dict[int, Model]] = []
    for ship, entries in lists.items():
        pairs = matched(entries, [next(iter(line.values())) for line in lines])
        for index in sorted(range(len(entries)), key=lambda each: each not in pairs):
            line = lines[pairs[index]] if index in pairs else next((each for each in lines if ship not in each), None)
            if line is None:
                lines.append({ship: entries[index]})
            else:
                line[ship] = entries[index]
    return lines


def _entry(entry: Model, listing: Listing, line: Sequence[Model]) -> str:
    """Its name and main figures, and any other in which it differs from a namesake."""
    namesakes = [
        each for each in line if each != entry and type(each) is type(entry) and name_of(each) == name_of(entry)
    ]
    details = []
    for key in dict.fromkeys((*listing.columns, *listing.keys)):
        spec = entry.spec(key)
        value = getattr(entry, spec.name)
        is_telling = key in listing.columns or any(getattr(each, spec.name) != value for each in namesakes)
        if is_telling and key not in ("name", "count") and spec.kind is not Kind.COPY and spec.applies_to(entry):
            label = " ".join(word.lower() if word[1:].islower() else word for word in spec.label.split())
            details.append(f"{label} {spec.shown(value)}")
    count = f"{figure(getattr(entry, 'count'))} × " if "count" in listing.keys else ""  # noqa: B009
    return f"{count}{name_of(entry)}\n{', '.join(details)}".strip()
