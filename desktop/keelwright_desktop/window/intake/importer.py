"""Bringing in what is opened, pasted or dropped."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QWidget

from keelwright.exchange.formats import (
    FORMATS,
    FOUNDRY,
    PASTED,
)
from keelwright.library.records import Arrival, Imported

if TYPE_CHECKING:
    from keelwright_desktop.window.transfer import Transfer

_MOST_NAMED = 4
_MOST_COLONS_IN_A_VALUE = 5
_MOST_ERROR_LINES = 15


class Importer(QObject):
    imported = Signal(list)

    def __init__(self, transfer: "Transfer") -> None:
        super().__init__(transfer)
        self.transfer, self.desk = transfer, transfer.desk
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._watch_for_pastes)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A whole stat block is never meant for a one-line box, so Paste goes to the menu and not to the box."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
            return False
        return event.matches(QKeySequence.StandardKey.Paste) and _holds_a_ship(QApplication.clipboard().text())

    def ask_to_open(self) -> None:
        endings = " *".join(each for each in (*FORMATS, ".tsv") if each != FOUNDRY)
        dialog = self.transfer.file_dialog(
            "Open ships or encounters", f"Ships and encounters (*{endings});;All files (*)"
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: self.bring_in([Path(name) for name in names]))
        dialog.open()

    def paste(self) -> None:
        self.receive(QApplication.clipboard().mimeData())

    def receive(self, data: QMimeData | None) -> None:
        """Files or text, from the clipboard or a drop."""
        if files := [Path(url.toLocalFile()) for url in (data.urls() if data else []) if url.isLocalFile()]:
            self.bring_in(files)
        elif data and data.text().strip():
            self.bring_in([PASTED], data.text())
        else:
            self.desk.tell("There is no text to paste. Copy a stat block from a book or a web page first.")

    def bring_in(self, files: Sequence[Path], text: str | None = None) -> None:
        from keelwright_desktop.window.intake.batch import Batch
        from keelwright_desktop.window.intake.preview import Preview

        batch = Batch(self.desk.library)

        def complain() -> None:
            if errors := batch.errors:
                more = [f"and {len(errors) - _MOST_ERROR_LINES:,} more"] * (len(errors) > _MOST_ERROR_LINES)
                self.desk.complain("\n\n".join(errors[:_MOST_ERROR_LINES] + more))
                batch.errors = []

        def report() -> None:
            if batch.arrivals:
                self.imported.emit(batch.arrivals)
                self.desk.tell(_summary(batch.arrivals))
            complain()

        def store() -> None:
            self.transfer.run("Bringing them in…", batch.store(), report, also_if_cancelled=True)

        def show() -> None:
            if not batch.needs_a_look:
                return store()
            preview = Preview(batch, self.transfer.window)
            preview.accepted.connect(store)
            preview.open()
            return complain()

        self.transfer.run("Reading…", batch.read(files, text), show)

    def _watch_for_pastes(self, before: QWidget | None, now: QWidget | None) -> None:
        if isinstance(now, QLineEdit) and now.window() is self.transfer.window:
            now.installEventFilter(self)


def _holds_a_ship(text: str) -> bool:
    return text.strip().count("\n") > 1 or text.count(":") > _MOST_COLONS_IN_A_VALUE


def _summary(arrivals: Sequence[Imported]) -> str:
    if len(arrivals) <= _MOST_NAMED:
        return " ".join(f"{each}." for each in arrivals)
    counts = {kind: sum(each.arrival is kind for each in arrivals) for kind in Arrival}
    return " ".join(f"{count:,} {kind}." for kind, count in counts.items() if count)
