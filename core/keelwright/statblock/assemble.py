"""Putting one block's entries together as a ship: which are the ship's, which each weapon's, and which neither."""

import re
from dataclasses import replace

from keelwright import limits
from keelwright.fields import Kind
from keelwright.statblock.dialect import ASIDE, HEADING, WEAPONS
from keelwright.statblock.draft import Draft, Part
from keelwright.statblock.finishing import finish
from keelwright.statblock.guns import ARMS, NUMBERED, bare_figures
from keelwright.statblock.labels import weapon_fields
from keelwright.statblock.reading import Status
from keelwright.statblock.scan import Entry
from keelwright.statblock.split import is_title
from keelwright.statblock.values import NOTHING
from keelwright.words import quoted

_LONGEST_RUN = 30
_LONGEST_TITLE = 400
# So many of the ship's labels over again are another ship's, whose hull is missing.
_REPEATS_OF_ANOTHER_SHIP = 3
_NEXT_TITLE = re.compile(r"(?:[.;,)]|\d[dD]?)\s+(?=[A-Z][a-z]|\d+ [A-Z][a-z])|\)[,;] |(?<=[\ddD])[.;] ")
_CRAFT_ROW = re.compile(r"\d[\d,]* ?[-x]? [^.:]{2,60}$|[^.:]{2,40}(?:: \d+|\(\d+\))$")


class Assembly:
    def __init__(self, draft: Draft, entries: list[Entry]) -> None:
        self.draft = draft
        self.entries = entries
        self.ship = draft.ship
        self.ship_keys = draft.ship.fields.keys
        self.weapon_keys = weapon_fields(draft.dialect).keys
        self.weapon: Part | None = None
        # The ship's key that was met last, and the lines since the last label that have no meaning yet.
        self.section = ""
        self.waiting: list[Entry] = []
        self.repeats: set[str] = set()

    def run(self, fallback_name: str) -> None:
        first = next((place for place, entry in enumerate(self.entries) if self._is_known(entry)), 0)
        for place, entry in enumerate(self.entries[first:], first):
            if len(self.repeats) >= _REPEATS_OF_ANOTHER_SHIP:
                self.draft.note(entry, Status.UNREAD)
            elif not self._is_known(entry):
                self._unlabelled(entry)
            elif entry.label in self.weapon_keys and self._to_weapon(entry, place):
                self._settle()
            elif entry.label in self.ship_keys:
                self._to_ship(entry, self.ship_keys[entry.label])
            else:
                self._unlabelled(entry)
        self._settle()
        self._name(self.entries[:first], fallback_name)
        finish(self.draft)

    def _is_known(self, entry: Entry) -> bool:
        return entry.label in self.ship_keys or entry.label in self.weapon_keys

    def _unlabelled(self, entry: Entry) -> None:
        if self.section == "carried" and not entry.gap and _CRAFT_ROW.match(entry.text) and not ARMS.search(entry.text):
            self.ship.read("carried", replace(entry, value=entry.text))
        elif not self._bare_weapon(entry) and not self.draft.dialect.read_row(self.draft, entry, self.section):
            self.waiting.append(entry)

    def _bare_weapon(self, entry: Entry) -> bool:
        found = self.section == WEAPONS and len(entry.text) <= _LONGEST_TITLE and bare_figures(entry.text)
        if not found or not found[1].keys() <= set(self.weapon_keys.values()):
            return False
        weapon = self._open_weapon(replace(entry, text=found[0]))
        for key, value in found[1].items():
            weapon.read(key, replace(entry, value=value))
        taken = ", ".join(f"{value} for its {key}" for key, value in found[1].items())
        weapon.doubt(f"Its figures have no labels, so took {taken}.", entry)
        return True

    def _settle(self) -> None:
        for entry in self.waiting:
            self.draft.note(entry, Status.KEPT if self.section == "notes" else Status.UNREAD)
        self.waiting = []

    def _to_ship(self, entry: Entry, key: str) -> None:
        self._settle()
        spec = self.ship.fields.specs.get(key)
        is_heading = key == HEADING or (spec and spec.kind is Kind.TABLE and not entry.value)
        self.draft.mark(entry, Status.READ)
        if key == WEAPONS:
            self.weapon = None
            if entry.value and not NOTHING.match(entry.value.lower()):
                title = replace(entry, text=entry.value, label=WEAPONS)
                self.section = WEAPONS
                if not self._bare_weapon(title):
                    self.waiting.append(title)
        elif key == "notes":
            if entry.value:
                self.draft.note(entry, Status.KEPT, text=entry.value)
        elif key == ASIDE or (is_heading and entry.value):
            self.draft.note(entry, Status.KEPT)
        elif key in self.ship.given and key != "carried" and entry.value:
            is_synonym = entry.label != self.ship.given[key].label
            if not is_synonym and "hull" in self.ship.given and "." not in key:
                self.repeats.add(key)
            if is_synonym and key not in self.ship.values:
                self.ship.read(key, entry)
            else:
                self.draft.note(entry, Status.KEPT if is_synonym else Status.UNREAD)
        elif entry.value:
            self.repeats.clear()
            self.ship.read(key, entry)
        if key not in ("notes", ASIDE):
            self.weapon = None
        # A list of hit locations goes on after the hull and the shields, which are rows of it.
        if key != ASIDE and not (self.section == "@locations" and key in ("hull", "shields")):
            self.section = key

    def _to_weapon(self, entry: Entry, place: int) -> bool:
        """Says whether it is a weapon's. Some labels, such as Scale and Crew, may be the ship's as well."""
        key = self._weapon_key(entry)
        weapon = self.weapon
        is_repeat = weapon is not None and key in weapon.given
        if weapon is None or self.waiting or is_repeat or key.startswith(ASIDE):
            run = self._run(place)
            is_weapons_own = any(each.label not in self.ship_keys and not each.is_doubtful for each in run)
            keys = {self._weapon_key(each) for each in run}
            title = self._title()
            if weapon is None:
                is_new = is_weapons_own and (
                    self._has_damage(run) or (title is not None and self._may_be_weapons(keys))
                )
                is_new &= not (title is None and entry.label in self.ship_keys and self._is_missing(entry))
            elif title:
                is_new = is_weapons_own and bool(keys & weapon.given.keys() or NUMBERED.match(title.text))
            else:
                is_new = is_repeat and is_weapons_own and len(keys & weapon.given.keys()) > 1
            if is_new:
                weapon = self._open_weapon(title or self._title_in_last_value(place))
            elif weapon is None or (entry.label in self.ship_keys and self._is_missing(entry) and not is_weapons_own):
                return False
        if not entry.value:
            self.draft.mark(entry, Status.READ)
        elif key == "name":
            weapon.read("name", entry, self.draft.dialect.read_title)
        elif key.startswith(ASIDE) or (key in weapon.given and key in weapon.values):
            weapon.entries.append(entry)
            weapon.given.setdefault(key, entry)
            self.draft.note(entry, Status.KEPT if key.startswith(ASIDE) else Status.UNREAD, weapon)
        else:
            weapon.read(key, entry)
        return True

    def _has_damage(self, run: list[Entry]) -> bool:
        return any(self._weapon_key(each) == "damage" and each.value for each in run)

    def _may_be_weapons(self, keys: set[str]) -> bool:
        return self.section == WEAPONS or len(keys) > 2

    def _is_missing(self, entry: Entry) -> bool:
        is_likelier = self.section != WEAPONS or self.weapon_keys[entry.label] == ASIDE
        return is_likelier and self.ship_keys[entry.label] not in self.ship.given

    def _weapon_key(self, entry: Entry) -> str:
        key = self.weapon_keys[entry.label]
        return key + entry.label if key == ASIDE else key

    def _run(self, place: int) -> list[Entry]:
        """The weapon's labels that follow on from here without a break."""
        run = []
        for entry in self.entries[place : place + _LONGEST_RUN]:
            if entry.label not in self.weapon_keys:
                break
            run.append(entry)
        return run

    def _title(self) -> Entry | None:
        """Which of the waiting lines would be the title of a weapon that starts here."""
        lines = self.waiting[: -_LONGEST_RUN - 1 : -1]
        short = [each for each in lines if len(each.text) <= _LONGEST_TITLE and ": " not in each.text[:25]]
        tests = (
            (each for each in lines if each.label == WEAPONS or NUMBERED.match(each.text)),
            (each for each in short if is_title(each) and ARMS.search(each.text)),
            (each for each in lines if ARMS.search(re.split(r"[(:.]", each.text[:60])[0]) and each.text[-1] != "."),
            (each for each in short if is_title(each)),
            (each for each in lines[:1] if ARMS.search(each.text[:40]) or self.weapon is None),
        )
        return next((each for test in tests for each in test), None)

    def _title_in_last_value(self, place: int) -> Entry | None:
        """Where a block is all one paragraph, a title runs on from the value before it."""
        last = self.entries[place - 1]
        if self._weapon_key(self.entries[place]) == "name" or not (gap := _NEXT_TITLE.search(last.value[:200])):
            return None
        text = last.value[gap.end() :]
        title = Entry(max(last.start + 1, last.end - len(text)), last.end, text)
        part = next((each for each in (*self.draft.weapons[-1:], self.ship) if last in each.entries[-1:]), None)
        if part:
            part.take_back(last)
            shorter = replace(
                last, end=title.start, text=last.text[: -len(text)], value=last.value[: gap.end()].strip()
            )
            part.read(part.fields.keys[last.label], shorter)
        return title

    def _open_weapon(self, title: Entry | None) -> Part:
        self.weapon = self.draft.add_weapon()
        if title:
            self.waiting = [each for each in self.waiting if each is not title]
            self.weapon.read("name", replace(title, value=title.text[:_LONGEST_TITLE]), self.draft.dialect.read_title)
        self._settle()
        self.section = WEAPONS
        return self.weapon

    def _name(self, before: list[Entry], fallback: str) -> None:
        values = self.ship.values
        craft = values.get("@craft", "")
        if before and "|" in before[-1].text:
            # The headings of a table's columns.
            self.draft.mark(before.pop(), Status.READ)
        titles = [each for each in before if is_title(each)]
        if titles and titles[-1] is not before[-1]:
            # Prose stands between, so it may be the heading of a chapter.
            named = set(craft.split())
            titles = [each for each in titles[:1] if len(named) < 3 or named & set(each.text.split())]
        title = None if "name" in values or not titles else titles[-1]
        if title and len(titles) > 1 and titles[-2] is before[-2] and not craft and not title.gap:
            # The second of two is a subtitle.
            title = titles[-2]
        for entry in before:
            if entry is title:
                self.draft.mark(entry, Status.READ)
                values["name"] = entry.text.rstrip(".:")
            else:
                self.draft.note(entry, Status.UNREAD)
        if "name" not in values:
            name = (craft or values.get("class") or fallback)[: limits.NAME_LENGTH]
            values["name"] = name
            if not craft:
                self.ship.doubt(f"It has no title, so it is named {quoted(name)}.")
        if craft and "class" not in values:
            values["class"] = craft[: limits.NAME_LENGTH]
        elif craft and craft != values["name"]:
            self.draft.note(self.ship.given["@craft"], Status.KEPT)
