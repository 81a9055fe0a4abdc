"""What importing, exporting and printing share: asking for a file, and one job at a time with progress and Cancel."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QProgressDialog, QWidget

from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import Document
from keelwright.exchange.formats import (
    FORMATS,
)
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.exporter import Exporter
from keelwright_desktop.window.intake.importer import Importer
from keelwright_desktop.window.jobs import Work
from keelwright_desktop.window.printing.press import Press

_MILLISECONDS_BEFORE_PROGRESS_SHOWS = 400
_MOST_READ_AT_ONCE = 5


class Transfer(QObject):
    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(window)
        self.desk = desk
        self.window = window
        self.lane = desk.lane()
        self.importer, self.exporter, self.press = Importer(self), Exporter(self), Press(self)

    def gather(self, chosen: Iterable[Document], act: Callable[[Sequence[Document]], None]) -> None:
        """A large selection is read from the library off the window's thread."""
        unread = iter(chosen)
        documents = list(islice(unread, _MOST_READ_AT_ONCE))

        def work() -> Work[tuple[int, int]]:
            for document in unread:
                documents.append(document)
                yield 0, 0

        if len(documents) < _MOST_READ_AT_ONCE:
            act(documents)
        else:
            self.run("Reading the selection…", work(), lambda: act(documents))

    def run(
        self, title: str, work: Work[tuple[int, int]], finish: Callable[[], None], also_if_cancelled: bool = False
    ) -> None:
        if self.lane.is_busy:
            raise KeelwrightError("The last file is still being read or written. Try again in a moment.")
        progress = QProgressDialog(title, "Cancel", 0, 0, self.window)
        progress.setWindowTitle("Keelwright")
        progress.setMinimumDuration(_MILLISECONDS_BEFORE_PROGRESS_SHOWS)
        progress.setValue(0)

        def cancel() -> None:
            self.lane.cancel()
            if also_if_cancelled:
                finish()

        def advance(step: tuple[int, int]) -> None:
            progress.setMaximum(step[1])
            progress.setValue(step[0])

        progress.canceled.connect(cancel)
        self.lane.start(work, advance, self.desk.complain, finish)
        self.lane.busy_changed.connect(progress.deleteLater, Qt.ConnectionType.SingleShotConnection)

    def file_dialog(self, title: str, filters: str, over: QWidget | None = None) -> QFileDialog:
        dialog = QFileDialog(over or self.window, title, self.desk.recall("folder", str(Path.home())), filters)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(lambda names: self.desk.remember(folder=str(Path(names[0]).parent)))
        return dialog

    def ask_where(
        self, title: str, name: str, endings: Sequence[str], write: Callable[[Path], None], over: QWidget | None = None
    ) -> QFileDialog:
        filters = {f"{FORMATS.get(ending, ending[1:].upper())} (*{ending})": ending for ending in endings}
        dialog = self.file_dialog(title, ";;".join(filters), over)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(endings[0])
        stem = re.sub(r"[^\w()&'+,-]+", " ", name).strip()[:80].strip() or "Keelwright"
        dialog.selectFile(stem + endings[0])
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
        dialog.fileSelected.connect(lambda chosen: write(Path(chosen)))
        dialog.open()
        return dialog
