"""A ship as a stat block that reads back as the same ship.

The game's usual layout is written and read back. Each field that did not survive gets a line under its own label, and
what no line can carry goes into one last line of corrections.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from keelwright.engine.model.design import Design
from keelwright.errors import FieldPath, readers_limits
from keelwright.fields import Kind, Model, Spec, fetch, specs
from keelwright.markdown import escaped
from keelwright.statblock import exact
from keelwright.statblock.dialect import Layout, Row
from keelwright.statblock.labels import Fields, ship_fields, weapon_fields
from keelwright.statblock.read import BlockReader

_PLAIN_NAME = re.compile(r"\w[^:=]*(?<![.,;])")
_BETWEEN = "\n---\n\n"
_HAVE_A_PLACE = ("name", "notes", "carried")


def rows(model: Model, *wanted: tuple[str, str]) -> list[Row]:
    """A row for each label and dotted key whose field is set."""
    found = ((label, fetch(model, tuple(key.split(".")))) for label, key in wanted)
    return [
        (label, f"{value:,.15g}" if isinstance(value, int | float) else str(value))
        for label, value in found
        if value not in (None, "")
    ]


def drive_rows(design: Design) -> list[Row]:
    """For a game whose books have no way of their own."""
    return rows(design, ("Hyperdrive Class", "hyperdrive.class"), ("Hyperdrive Backup", "hyperdrive.backup"))


def craft_rows(design: Design) -> list[Row]:
    craft = [*(f"{each.count} {each.name}" for each in design.hangar.craft), *filter(None, [design.carried])]
    return [("Carried Craft", ", ".join(craft))] if craft else []


@dataclass(frozen=True)
class BlockWriter:
    reader: BlockReader
    markdown: bool = False

    def write(self, ships: list[Design]) -> str:
        # Reading each block back is the slow part, and only ever adds lines.
        self._within_limits([self._text(ship, self.reader.dialects[ship.rules].layout(ship)) for ship in ships])
        blocks = [self._block(ship) for ship in ships]
        text = self._within_limits(blocks)
        # One reading of the whole costs half as much as reading each pair, which is seldom needed.
        if len(ships) == 1 or [each.design for each in self.reader.read(text)] == ships:
            return text
        for place in range(1, len(ships)):
            # Each must also be the same ship after the one before it.
            pair = self.reader.read(_BETWEEN.join(blocks[place - 1 : place + 1]))
            if [each.design for each in pair] != ships[place - 1 : place + 1]:
                blocks[place] = self._bare(ships[place])
        return self._within_limits(blocks)

    def _within_limits(self, blocks: list[str]) -> str:
        text = _BETWEEN.join(blocks)
        with readers_limits():
            self.reader.check_size(text)
        return text

    def _block(self, design: Design) -> str:
        dialect = self.reader.dialects[design.rules]
        layout = dialect.layout(design)
        text = self._text(design, layout)
        read = self._read_back(text, design)
        if read and read != design:
            layout.ship += _more_rows(read, design, ship_fields(dialect))
            if len(read.weapon_systems) == len(design.weapon_systems):
                for ours, theirs, (_, lines) in zip(
                    design.weapon_systems, read.weapon_systems, layout.weapons, strict=True
                ):
                    lines += _more_rows(theirs, ours, weapon_fields(dialect))
            text = self._text(design, layout)
            read = self._read_back(text, design)
        return self._corrected(text, read, design) if read else self._bare(design)

    def _bare(self, design: Design) -> str:
        """For a ship whose names are so like stat blocks themselves that only its hull can be written plainly."""
        text = f"A ship\nRules: {design.rules}\nHull: {fetch(design, ('hull',))}\n"
        read = self._read_back(text, design)
        assert read
        return self._corrected(text, read, design)

    def _corrected(self, text: str, read: Design, design: Design) -> str:
        if not (changes := exact.corrections(read, design)):
            return text
        return text + (f"\n<!-- {exact.written(changes)} -->\n" if self.markdown else f"{exact.written(changes)}\n")

    def _read_back(self, text: str, design: Design) -> Design | None:
        dialect = self.reader.dialects[design.rules]
        readings = list(self.reader.read(text))
        read = readings[0].design if len(readings) == 1 else None
        return read if isinstance(read, dialect.design) else None

    def _text(self, design: Design, layout: Layout) -> str:
        # A name that could be taken for anything else gets a label.
        name = design.name if _PLAIN_NAME.fullmatch(design.name) else f"Name: {design.name}"
        lines = [f"## {self._safe(name)}\n" if self.markdown else name, *self._lines(layout.ship)]
        if layout.weapons and layout.weapons_heading:
            lines.append(f"\n### {layout.weapons_heading}" if self.markdown else f"{layout.weapons_heading}:")
        for title, fields in layout.weapons:
            if layout.runs_on:
                paragraph = "; ".join(self._row(*each) for each in [("Weapon", title), *fields])
                lines.append(f"\n{paragraph}." if self.markdown else f"{paragraph}.")
            elif self.markdown:
                lines += [f"\n**{self._safe(title)}**\n", *self._lines(fields)]
            else:
                lines += [title, *(f"  {line}" for line in self._lines(fields))]
        if design.notes:
            notes = self._safe_notes(design.notes).split("\n")
            lines += ["\n**Notes:**" if self.markdown else "Notes:", *(f"> {line}" if line else ">" for line in notes)]
        return "\n".join(lines) + "\n"

    def _lines(self, fields: list[Row]) -> list[str]:
        return [("- " if self.markdown else "") + self._row(*each) for each in fields]

    def _row(self, label: str, value: str) -> str:
        return (f"**{self._safe(label)}:** {self._safe(value)}" if self.markdown else f"{label}: {value}").rstrip()

    def _safe(self, text: str) -> str:
        return escaped(text) if self.markdown else text

    def _safe_notes(self, notes: str) -> str:
        """Their own Markdown may stand, but nothing that would run or be fetched."""
        return notes.replace("<", "&lt;").replace("![", "!\\[") if self.markdown else notes


def _more_rows(read: Model, meant: Model, fields: Fields) -> Iterator[Row]:
    for path, spec in _leaves(type(meant), ()):
        key, value = ".".join(map(str, path)), fetch(meant, path)
        if key not in _HAVE_A_PLACE and value != fetch(read, path) and (label := fields.label_for(key)):
            yield (
                label[0].upper() + label[1:],
                spec.blank if value is None else f"{spec.typed(value)} {spec.unit}".strip(),
            )


def _leaves(model: type[Model], path: FieldPath) -> Iterator[tuple[FieldPath, Spec]]:
    for key, spec in specs(model).items():
        if spec.kind is Kind.TABLE:
            yield from _leaves(spec.holds, (*path, key))
        elif spec.kind not in (Kind.TABLES, Kind.COPY):
            yield (*path, key), spec
