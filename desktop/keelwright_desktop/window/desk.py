"""What the workspaces share: the library, the open documents, the workers, and ways to reach the GM."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLocale, QObject, Signal

from keelwright.errors import StorageError
from keelwright.library.library import Library
from keelwright.sheets.paper import Paper
from keelwright_desktop.window.editing import Editing
from keelwright_desktop.window.jobs import Lane

if TYPE_CHECKING:
    from keelwright.engine.model.encounter import Encounter
    from keelwright.odds.runner import OddsRunner
    from keelwright.trips.voyage import Voyage

_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


@dataclass(frozen=True)
class Notice:
    text: str
    undo: Callable[[], object] | None = None


class Desk(QObject):
    noticed = Signal(Notice)
    complained = Signal(str)
    paper_changed = Signal()
    closing = Signal()
    # A ship's id, and the encounter to test it in.
    ship_wanted = Signal(int, int)

    def __init__(self, library: Library, runner: OddsRunner | None, parent: QObject) -> None:
        super().__init__(parent)
        self.library = library
        self._runner = runner
        self.ships = Editing(library.ships, self)
        self._lanes: list[Lane] = []
        self._settings: dict[str, Any] = library.setting("window", {})

    @cached_property
    def encounters(self) -> Editing[Encounter]:
        return Editing(self.library.encounters, self)

    @cached_property
    def voyages(self) -> Editing[Voyage]:
        return Editing(self.library.voyages, self)

    @cached_property
    def runner(self) -> OddsRunner:
        from keelwright.odds.runner import OddsRunner, cores

        return self._runner or OddsRunner(cores(), gives_way=True)

    def lane(self) -> Lane:
        self._lanes.append(Lane(self))
        return self._lanes[-1]

    def tell(self, text: str, undo: Callable[[], object] | None = None) -> None:
        self.noticed.emit(Notice(text, undo))

    def complain(self, error: object) -> None:
        self.complained.emit(str(error))

    def recall(self, key: str, default: Any = None) -> Any:
        return self._settings.get(key, default)

    def remember(self, **settings: object) -> None:
        if self._settings | settings != self._settings:
            self._settings |= settings
            # On a full disk the GM can still look and print. A lost window position is not worth a message.
            with suppress(StorageError):
                self.library.remember("window", self._settings)

    @property
    def paper(self) -> Paper:
        return Paper(self.recall("paper", Paper.LETTER if QLocale().territory() in _LETTER_COUNTRIES else Paper.A4))

    def choose_paper(self, paper: Paper) -> None:
        self.remember(paper=paper)
        self.paper_changed.emit()

    def close(self) -> None:
        self.closing.emit()
        for lane in self._lanes:
            lane.cancel()
        self.runner.close()
        for lane in self._lanes:
            lane.close()
        # A job that was only just starting may have started the workers again.
        self.runner.close()
