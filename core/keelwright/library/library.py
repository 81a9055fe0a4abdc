"""The library as a whole."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from keelwright.errors import StorageError
from keelwright.exchange.documents import Document
from keelwright.library import ready_made
from keelwright.library.backups import SECONDS_BETWEEN_BACKUPS, Backups
from keelwright.library.database import Database
from keelwright.library.location import check_free, check_present
from keelwright.library.ratings import Ratings
from keelwright.library.records import Clash, Damaged, Imported
from keelwright.library.rows import SettingRow
from keelwright.library.ships import Ships
from keelwright.rules import TITLES, rule_sets

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design
    from keelwright.library.catalogue import Catalogue
    from keelwright.library.encounters import Encounters
    from keelwright.library.fights import Fights
    from keelwright.library.house_rules import HouseRules
    from keelwright.library.voyages import Voyages

_VOYAGES = "voyages"


class _DryRun(Exception):
    pass


class Library:
    """Created on first use, with the starters of every rule set. Most parts are imported when first wanted."""

    def __init__(self, path: Path, backs_up: bool = True, is_new: bool = False) -> None:
        """The window takes its backups in the background, and so passes `backs_up=False`."""
        self.path = path
        (check_free if is_new else check_present)(path)
        self.database = Database(path, ready_made.READY_MADE)
        self.backups = Backups(path)
        self.ships = Ships(self.database)
        self.ratings = Ratings(self.database)
        try:
            given = set(self.setting("starters", []))
            if not given:
                self._add_starters()
                return
        except StorageError:
            self.close()
            raise
        # With no room to write, or with damage, the GM can still look and print.
        if {_VOYAGES, *TITLES} - given:
            with suppress(StorageError):
                self._add_starters()
        elif backs_up and not self.database.is_ready_made:
            with suppress(StorageError):
                self.back_up_if_due()

    @cached_property
    def encounters(self) -> Encounters:
        from keelwright.library.encounters import Encounters

        return Encounters(self.database)

    @cached_property
    def voyages(self) -> Voyages:
        from keelwright.library.voyages import Voyages

        return Voyages(self.database)

    @cached_property
    def fights(self) -> Fights:
        from keelwright.library.fights import Fights

        return Fights(self.database)

    @cached_property
    def catalogue(self) -> Catalogue:
        from keelwright.library.catalogue import Catalogue

        return Catalogue(self.database)

    @cached_property
    def house_rules(self) -> HouseRules:
        from keelwright.library.house_rules import HouseRules

        return HouseRules(self.database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def back_up_if_due(self, seconds_apart: float = SECONDS_BETWEEN_BACKUPS) -> None:
        """This reads every page. If it finds damage, nothing more is written to the file."""
        try:
            self.backups.take_if_due(seconds_apart)
        except Damaged as error:
            self.database.refusal = error
            raise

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
        """An encounter, a refit or a carrier brings its ships in before it, and then follows them."""
        from keelwright.library.importing import Import

        with self.all_or_nothing():
            return Import(self, documents, clash).run()

    def setting(self, key: str, default: Any = None) -> Any:
        with self.database.transaction() as session:
            row = session.get(SettingRow, key)
            return json.loads(row.value) if row else default

    def remember(self, key: str, value: object) -> None:
        with self.database.transaction(write=True) as session:
            session.merge(SettingRow(key=key, value=json.dumps(value)))

    def _add_starters(self) -> None:
        """Once for each rule set and once for voyages, so that what the GM deletes stays deleted."""
        from keelwright.exchange.starters import starter_encounters, starter_ships, starter_voyages, starter_weapons

        with self.all_or_nothing():
            done = self.setting("starters", [])
            for rules in rule_sets():
                if rules.key not in done:
                    self.take_in([*starter_ships(rules), *starter_encounters(rules)])
                    for weapon in starter_weapons(rules):
                        self.catalogue.add(rules, weapon)
                    done.append(rules.key)
            if _VOYAGES not in done:
                self.voyages.add_starters(starter_voyages(), self.ships.named)
                done.append(_VOYAGES)
            self.remember("starters", done)
