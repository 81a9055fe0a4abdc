"""While a library is open: taking its backups, and noticing what other programs do to it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from keelwright.errors import KeelwrightError
from keelwright.library.backups import SECONDS_BETWEEN_BACKUPS, Reason
from keelwright.library.records import Damaged, News
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import once

MILLISECONDS_BETWEEN_LOOKS = 300
MILLISECONDS_BEFORE_THE_FIRST_BACKUP = 3_000
_MILLISECONDS_BETWEEN_CHECKS = 60_000


class Keeper(QObject):
    changed = Signal()
    replaced = Signal()
    damaged = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self.library = desk.library
        self.backing_up, self.exporting = desk.lane(), desk.lane()
        self._has_warned = False
        self._seconds_apart = 0
        self._looking = QTimer(self, interval=MILLISECONDS_BETWEEN_LOOKS)
        self._looking.timeout.connect(self._look)
        self._looking.start()
        self._checking = QTimer(self, interval=MILLISECONDS_BEFORE_THE_FIRST_BACKUP)
        self._checking.timeout.connect(self._back_up_if_due)
        self._checking.start()
        desk.closing.connect(self.stop)

    def stop(self) -> None:
        self._looking.stop()
        self._checking.stop()

    def back_up(self) -> None:
        work = once(partial(self.library.backups.take, Reason.ASKED))
        self.backing_up.start(work, lambda _: self.desk.tell("The library is backed up."), self._fail)

    def export(self, path: Path) -> None:
        if self.exporting.is_busy:
            raise KeelwrightError("The last export is still being written. Try again in a moment.")
        work = once(partial(self.library.backups.export, path))
        self.exporting.start(work, lambda _: self.desk.tell(f"Wrote the whole library to {path}."), self._fail)

    def _look(self) -> None:
        match self.library.database.news():
            case News.CHANGED:
                self.changed.emit()
            case News.REPLACED:
                self.stop()
                self.replaced.emit()
            case News.DAMAGED:
                self.stop()
                self.damaged.emit()

    def _back_up_if_due(self) -> None:
        self._checking.setInterval(_MILLISECONDS_BETWEEN_CHECKS)
        if not self.backing_up.is_busy:
            work = once(partial(self.library.back_up_if_due, self._seconds_apart))
            self.backing_up.start(work, lambda _: None, self._warn)
            self._seconds_apart = SECONDS_BETWEEN_BACKUPS

    def _warn(self, error: KeelwrightError) -> None:
        if not self._has_warned and not isinstance(error, Damaged):
            self._has_warned = True
            self.desk.tell(f"The library could not be backed up. {error}")

    def _fail(self, error: KeelwrightError) -> None:
        if isinstance(error, Damaged):
            self.library.database.refusal = error
            self.damaged.emit()
        else:
            self.desk.complain(error)
