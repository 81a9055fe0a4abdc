"""A ship while it is being read, with an account of what each piece of the text became."""

import re
from collections.abc import Iterator
from typing import Any

from keelwright import limits
from keelwright.engine.model.design import Design
from keelwright.errors import BadInput, path_text
from keelwright.fields import Kind, Written, validate
from keelwright.statblock.dialect import Cue, Dialect, Read, Reader, Terms
from keelwright.statblock.labels import Fields, ship_fields, weapon_fields
from keelwright.statblock.readers import reader_for
from keelwright.statblock.reading import Mark, Reading, Status
from keelwright.statblock.scan import Entry
from keelwright.statblock.values import unscanned
from keelwright.words import quoted

_LONGEST_VALUE = 2_000
_WORDS = re.compile(r"[^\W_]")
_MOST_MARKUP = 12
_LINE_HEAD = re.compile(r"^[^\w\n]*\Z", re.MULTILINE)
_LINE_TAIL = re.compile(rf"[^\w\n]{{0,{_MOST_MARKUP}}}$", re.MULTILINE)
_FIGURES = re.compile(r"\d")


class Part:
    """The ship's own values, or one weapon's, by dotted key."""

    def __init__(self, draft: "Draft", fields: Fields, terms: Terms) -> None:
        self.draft = draft
        self.fields = fields
        self.terms = terms
        self.values: dict[str, Any] = {}
        # The entry that had each key for its label.
        self.given: dict[str, Entry] = {}
        self.entries: list[Entry] = []
        self.doubts: list[str] = []
        self._before = self.values

    def read(self, key: str, entry: Entry, reader: Reader | None = None) -> bool:
        """A value that is only partly understood also goes to the notes, so that nothing is lost."""
        self.entries.append(entry)
        self._before = self.values.copy()
        self.given.setdefault(key, entry)
        spec = self.fields.specs.get(key)
        reader = reader or self.terms.readers.get(key) or reader_for(key, spec)
        is_text = key in ("@craft", "locations") or (spec is not None and spec.kind in (Kind.TEXT, Kind.WORDS))
        mended = entry.value if is_text else unscanned(entry.value[:_LONGEST_VALUE])
        cue = Cue(mended.lower().replace("×", "x").rstrip(". "), entry.value, entry.label, self.values)
        read = reader(cue) if len(entry.value) <= _LONGEST_VALUE else None
        if read is None or not all(self._fits(*each) for each in read.values.items()):
            self.draft.note(entry, Status.UNREAD, self)
            return False
        # What has a label of its own outranks what was only implied.
        self.values |= {each: value for each, value in read.values.items() if each == key or each not in self.given}
        self._account(entry, read, mended)
        return True

    def take_back(self, entry: Entry) -> None:
        """Forget what was said of the last entry, which is to be read again."""
        self.entries.pop()
        self.values = self._before
        self.doubts = [each for each in self.doubts if not each.startswith(quoted(entry.text))]
        self.draft.forget(entry)

    def assume(self, key: str, value: object, why: str) -> None:
        self.values[key] = value
        self.doubt(why, self.given.get(key))

    def doubt(self, why: str, entry: Entry | None = None) -> None:
        self.doubts.append(why)
        if entry:
            self.draft.mark(entry, Status.ASSUMED)

    def table(self) -> dict[str, Any]:
        table: dict[str, Any] = {}
        for key, value in self.values.items():
            if not key.startswith("@"):
                *outer, last = key.split(".")
                inner = table
                for step in outer:
                    inner = inner.setdefault(step, {})
                inner[last] = value
        return table

    def remarks(self) -> Iterator[str]:
        yield from self.doubts
        taken = []
        for key in self.terms.needed:
            spec = self.fields.specs[key]
            only_if = spec.only_if
            matters = not only_if or self.values.get(only_if[0], self.fields.specs[only_if[0]].default) in only_if[1:]
            if key not in self.values and matters:
                taken.append(f"{spec.label} {spec.shown(spec.default)}")
        if taken:
            yield f"Not given, so took {'; '.join(taken)}."

    def _fits(self, key: str, value: object) -> bool:
        spec = self.fields.specs.get(key)
        if spec is None or value is None or isinstance(value, Written):
            return True
        if isinstance(value, int | float):
            return (spec.low is None or value >= spec.low) and (spec.high is None or value <= spec.high)
        return not (spec.kind is Kind.TEXT and spec.longest and len(str(value)) > spec.longest)

    def _account(self, entry: Entry, read: Read, mended: str) -> None:
        self.draft.mark(entry, Status.READ)
        if entry.misspelt:
            label = next((self.fields.specs[key].label for key in read.values if key in self.fields.specs), entry.label)
            self.doubt(f"Read the label {quoted(entry.misspelt)} as {label}.", entry)
        if read.doubt:
            self.doubt(f"{quoted(entry.text)}: {read.doubt}", entry)
        elif mended != entry.value:
            self.doubt(f"{quoted(entry.text)}: took its letters for figures, as {quoted(mended)}.", entry)
        elif _FIGURES.search(read.rest) and "name" not in read.values:
            shown = [
                self.fields.specs[key].shown(value) for key, value in read.values.items() if key in self.fields.specs
            ]
            self.doubt(f"{quoted(entry.text)}: took {shown[0] if shown else 'nothing'}.", entry)
        if _WORDS.search(read.rest):
            self.draft.note(entry, Status.READ, self)


class Draft:
    def __init__(self, dialect: Dialect, rules: str, source: str) -> None:
        self.dialect = dialect
        self.rules = rules
        self.source = source
        self.ship = Part(self, ship_fields(dialect), dialect.ship_terms)
        self.weapons: list[Part] = []
        self._marks: dict[int, Mark] = {}
        self._notes: dict[int, tuple[str, Part | None]] = {}

    def add_weapon(self) -> Part:
        if len(self.weapons) == limits.WEAPON_SYSTEMS:
            raise BadInput.at(("weapons",), f"has more than the limit of {limits.WEAPON_SYSTEMS} entries.")
        self.weapons.append(Part(self, weapon_fields(self.dialect), self.dialect.weapon_terms))
        return self.weapons[-1]

    def entry(self, label: str, value: str) -> Entry:
        """For a value that comes from a table and not from a text. It becomes a line of the source."""
        text = f"{label}: {value}"
        self.source += text + "\n"
        return Entry(len(self.source) - len(text) - 1, len(self.source) - 1, text, label.lower(), value)

    def mark(self, entry: Entry, status: Status) -> None:
        earlier = self._marks.get(entry.start)
        self._marks[entry.start] = Mark(entry.start, entry.end, max(status, earlier.status) if earlier else status)

    def note(self, entry: Entry, status: Status, part: Part | None = None, text: str | None = None) -> None:
        self.mark(entry, status)
        self._notes[entry.start] = (self._as_written(entry.start, entry.end) if text is None else text, part)

    def forget(self, entry: Entry) -> None:
        self._marks.pop(entry.start, None)
        self._notes.pop(entry.start, None)

    def demote(self, weapon: Part, why: str) -> None:
        """It stays in the notes as it was written."""
        self.weapons.remove(weapon)
        for entry in weapon.entries:
            self.forget(entry)
            self.note(entry, Status.KEPT)
        self.ship.doubt(f"{quoted(weapon.values.get('name', 'A weapon'))} {why}, so it is only in the notes.")

    def finish(self, start: int = 0, end: int | None = None) -> Reading:
        design, error = None, ""
        try:
            design = self._design()
        except BadInput as refusal:
            error = f"{self.ship.values.get('name', 'A ship')}: {refusal}"
        marks = sorted(self._marks.values())
        assumed = list(self.ship.remarks())
        for weapon in self.weapons:
            assumed += (f"{weapon.values.get('name', 'Weapon')}: {remark}" for remark in weapon.remarks())
        unread = [self._as_written(mark.start, mark.end) for mark in marks if mark.status is Status.UNREAD]
        return Reading(
            design,
            self.source[start:end],
            tuple(Mark(mark.start - start, mark.end - start, mark.status) for mark in marks),
            tuple(assumed),
            tuple(line.strip() for text in unread for line in text.split("\n") if line.strip()),
            error,
        )

    def _as_written(self, start: int, end: int) -> str:
        """With the footnote stars or the markup at either end of its line."""
        before = _LINE_HEAD.search(self.source, max(0, start - _MOST_MARKUP), start)
        after = _LINE_TAIL.match(self.source, end)
        return self.source[before.start() if before else start : after.end() if after else end].strip()

    def _design(self) -> Design:
        if "hull" not in self.ship.values:
            hull, wanted = self.ship.given.get("hull"), self.ship.fields.specs["hull"].wanted
            fault = f"must be {wanted}, not {quoted(hull.value)}" if hull else f"is missing. It must be {wanted}"
            raise BadInput.at(("hull",), f"{fault}.")
        table = self.ship.table() | {"rules": self.rules, "weapons": [each.table() for each in self.weapons]}
        table["notes"] = self._written_notes()
        try:
            design: Design = validate(self.dialect.design, table)
        except BadInput as error:
            # Values that are each right may still not go together.
            for problem in error.problems:
                if problem.path[:1] not in ((), ("name",), ("hull",), ("weapons",)):
                    table.pop(str(problem.path[0]), None)
                    self.ship.doubt(f"Left out {problem.path[0]}, as {path_text(problem.path)} {problem.message}")
            design = validate(self.dialect.design, table)
        return design

    def _written_notes(self) -> str:
        lines = []
        for _, (text, part) in sorted(self._notes.items(), key=lambda each: each[0]):
            is_a_weapons = part is not None and part is not self.ship and part.values.get("name", "") not in text
            lines.append(f"{part.values['name']}, {text}" if part and is_a_weapons else text)
        notes = "\n".join(lines)
        if len(notes) > limits.NOTES_LENGTH:
            self.ship.doubt(f"The notes were cut at the limit of {limits.NOTES_LENGTH:,} characters.")
        return notes[: limits.NOTES_LENGTH]
