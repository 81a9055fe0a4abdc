"""The library as a whole."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from keelwright.engine.design import Design
from keelwright.exchange.documents import Document
from keelwright.exchange.starters import starter_encounters, starter_ships, starter_weapons
from keelwright.library.catalogue import Catalogue
from keelwright.library.database import Database
from keelwright.library.house_rules import HouseRules
from keelwright.library.ratings import Ratings
from keelwright.library.records import Arrival, Clash
from keelwright.library.rows import SettingRow
from keelwright.library.shelves import Encounters, Ships
from keelwright.rules import RULE_SETS


@dataclass(frozen=True)
class Imported:
    id: int
    document: Document
    arrival: Arrival

    def __str__(self) -> str:
        return f"{self.document.name}: {self.arrival}"


class _DryRun(Exception):
    pass


class Library:
    """Created on first use, with the starters of every rule set."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = Database(path)
        self.ships = Ships(self.database)
        self.ratings = Ratings(self.database)
        self.encounters = Encounters(self.database)
        self.catalogue = Catalogue(self.database)
        self.house_rules = HouseRules(self.database)
        if any(rules.key not in self.setting("starters", []) for rules in RULE_SETS):
            self._add_starters()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        with self.database.transaction(write=True):
            yield

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """What is written inside is seen inside, and then undone."""
        with suppress(_DryRun), self.all_or_nothing():
            yield
            raise _DryRun

    def design_named(self, name: str) -> Design | None:
        stored = self.ships.named(name)
        return stored.document if stored else None

    def take_in(self, documents: Sequence[Document], clash: Clash = Clash.KEEP_BOTH) -> list[Imported]:
        """An encounter brings its ships in before it, and then follows them."""
        with self.all_or_nothing():
            return [each for document in documents for each in self._take_in(document, clash)]

    def setting(self, key: str, default: Any = None) -> Any:
        with self.database.transaction() as session:
            row = session.get(SettingRow, key)
            return json.loads(row.value) if row else default

    def remember(self, key: str, value: object) -> None:
        with self.database.transaction(write=True) as session:
            session.merge(SettingRow(key=key, value=json.dumps(value)))

    def _take_in(self, document: Document, clash: Clash) -> list[Imported]:
        if isinstance(document, Design):
            ship, arrival = self.ships.take_in(document, clash)
            return [Imported(ship.id, ship.document, arrival)]
        ships: dict[Design, Imported] = {}
        for design in dict.fromkeys(placement.ship for placement in document.placements):
            # Two different ships of one name in a file must not replace each other.
            is_rival = any(each.name.casefold() == design.name.casefold() for each in ships)
            (ships[design],) = self._take_in(design, Clash.KEEP_BOTH if is_rival else clash)
        ship_ids = tuple(ships[placement.ship].id for placement in document.placements)
        encounter, arrival = self.encounters.take_in(document, clash, ship_ids)
        return [*ships.values(), Imported(encounter.id, encounter.document, arrival)]

    def _add_starters(self) -> None:
        """Once for each rule set, so that what the GM deletes stays deleted."""
        with self.all_or_nothing():
            done = self.setting("starters", [])
            for rules in RULE_SETS:
                if rules.key not in done:
                    self.take_in([*starter_ships(rules), *starter_encounters(rules)])
                    for weapon in starter_weapons(rules):
                        self.catalogue.add(rules, weapon)
                    done.append(rules.key)
            self.remember("starters", done)
