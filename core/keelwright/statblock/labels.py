"""The labels of a game, gathered from its fields, and telling a misspelt one."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from keelwright.fields import Kind, Model, Spec, specs
from keelwright.statblock.dialect import ASIDE, HEADING, WEAPONS, Dialect

_SHIP_LABELS = {
    "name": "ship name, ship, vessel, vessel name, starship",
    "class": "ship type, ship class, classification, role",
    "complement": "total crew, crew size, crew complement, ship's crew",
    "cargo": "cargo space, cargo hold",
    "cost": "market cost, market price, black market cost, value",
    "notes": "note, capsule, game notes, general notes, gm notes, history, background, special, comments",
    "carried": "complement, compliment, fighters, starfighters, craft carried, support craft, small craft, hangar, "
    "hangars, vehicles, vehicles carried, auxiliary craft, embarked craft, shuttles",
    "hyperdrive": "hyperdrive multiplier, hyperdrive rating, hyperdrive class, hyperdrive mod, hyperdrive modifier",
    "hyperdrive.backup": "backup hyperdrive, backup, hyper backup, backup multiplier, hyperdrive backup multiplier",
    "hyperdrive.nav_computer": "navicomputer, navigation computer, nav com, nav comp, navicomp",
    WEAPONS: "weapon, weapon system, weapons systems, weapon type, weapon name, armament, armaments, weaponry",
    HEADING: "statistics, stats, statistical data, game stats, game statistics",
    ASIDE: "source, sources, era, affiliation, manufacturer, availability, skeleton crew, height, width, weight, mass",
}
_WEAPON_LABELS = {
    "count": "number, quantity, qty",
    "arc": "fire arcs, firing arc, firing arcs, arc of fire, facing",
    "damage": "dmg, dam",
    "range": "ranges, effective range, maximum range, max range, maximum effective range",
    ASIDE: "type, purpose, primary purpose, secondary purpose, blast radius, cost, price, availability, length, weight",
}
LONGEST_LABEL = 45
# Shorter labels are too like other words to be guessed at.
_SHORTEST_MISSPELT = 6
_SHORTEST_TWICE_MISSPELT = 11
_NOT_LETTERS = re.compile("[^a-z]+")


@lru_cache(maxsize=5_000)
def letters(label: str) -> str:
    """`Back-Up`, `back up` and `BACKUP` are one label."""
    return _NOT_LETTERS.sub("", label.lower())


class Fields:
    """The labels of a ship or of a weapon."""

    def __init__(self, model: type[Model], *more: dict[str, str]) -> None:
        self.specs: dict[str, Spec] = {}
        # Each field's own labels, the best first.
        self.spellings: dict[str, list[str]] = {}
        self._gather(model, "", "", False)
        self.keys: dict[str, str] = {}
        # A ship's own field has first call on a label, and a label comes before a key.
        for key in sorted(self.specs, key=lambda key: key.count(".")):
            for spelling in self.spellings[key]:
                self.keys.setdefault(letters(spelling), key)
        for key in self.specs:
            self.keys.setdefault(letters(key), key)
        for labels in more:
            self.keys |= {letters(label): key for key, each in labels.items() for label in each.split(",")}
        speeds = {label: key for label, key in self.keys.items() if label.endswith("speed") and label[:3] != "max"}
        self.keys = {most + label: key for label, key in speeds.items() for most in ("max", "maximum")} | self.keys

    def label_for(self, key: str) -> str:
        """One that reads back as this field, or nothing."""
        return next((each for each in self.spellings[key] if self.keys[letters(each)] == key), "")

    def _gather(self, model: type[Model], path: str, table: str, is_rare: bool) -> None:
        for key, spec in specs(model).items():
            if spec.kind is Kind.COPY or (spec.kind is Kind.TABLES and key != WEAPONS):
                continue
            self.specs[path + key] = spec
            # The fields of a seldom used table, such as a condition's damage, go only by their full names.
            own = [] if is_rare else [spec.label, *spec.aliases]
            self.spellings[path + key] = [*own, f"{table} {spec.label.lower()}"] if table else own
            if spec.kind is Kind.TABLE:
                name = f"{table} {spec.label.lower()}" if table else spec.label
                self._gather(spec.holds, f"{path}{key}.", name, is_rare or spec.rare)


@cache
def ship_fields(dialect: Dialect) -> Fields:
    return Fields(dialect.design, _SHIP_LABELS, dialect.ship_terms.labels)


@cache
def weapon_fields(dialect: Dialect) -> Fields:
    return Fields(dialect.weapon, _WEAPON_LABELS, dialect.weapon_terms.labels)


class Vocabulary:
    """The labels of all the games together, for taking a text apart before its game is known."""

    def __init__(self, dialects: Sequence[Dialect]) -> None:
        ships, weapons = [ship_fields(each) for each in dialects], [weapon_fields(each) for each in dialects]

        def meaning(*keys: str) -> set[str]:
            return {label for fields in ships for label, key in fields.keys.items() if key in keys}

        self.of_ships = {label for fields in ships for label in fields.keys}
        self.of_weapons = {label for fields in weapons for label in fields.keys}
        self.all = self.of_ships | self.of_weapons
        self.only_of_weapons = self.of_weapons - self.of_ships
        self.hulls = meaning("hull")
        self.openers = meaning("name", "class", "@craft", "rules")
        self.prose = meaning("notes")
        # Their values are lists, whose commas do not start another field.
        self.lists = meaning("crew", "carried", "tags", "@bonuses") | self.prose
        self.headings = meaning(WEAPONS, HEADING, "sensors", "@locations") | self.lists
        self.weapon_headings = meaning(WEAPONS)
        self.location_headings = meaning("@locations")
        self.skills = meaning("crew.piloting", "crew.gunnery", WEAPONS)
        choices = (spec.choices for fields in ships + weapons for spec in fields.specs.values())
        self.choices = {choice.split("-")[0] for each in choices for choice in each}
        self._slips: dict[str, str] = {}
        for label in sorted(self.all, key=lambda label: (-len(label), label)):
            if len(label) >= _SHORTEST_MISSPELT:
                slips = [label, *_less_a_letter([label])]
                slips += _less_a_letter(slips) if len(label) >= _SHORTEST_TWICE_MISSPELT else []
                self._slips |= dict.fromkeys(slips, label)
        self.meant = lru_cache(maxsize=5_000)(self._meant)

    def _meant(self, label: str) -> str:
        """The label that these letters spell, or miss by a letter or two. Nothing if there is none."""
        if label in self.all:
            return label
        if label.endswith(("complement", "compliment")):
            return "carriedcraft"
        return next((self._slips[slip] for slip in (label, *_less_a_letter([label])) if slip in self._slips), "")


def _less_a_letter(words: Iterable[str]) -> list[str]:
    return [word[:place] + word[place + 1 :] for word in words for place in range(len(word))]
