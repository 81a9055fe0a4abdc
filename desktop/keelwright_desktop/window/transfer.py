"""Files in, and files and paper out."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QProgressDialog, QWidget

from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import Document
from keelwright.exchange.formats import WHOLE as ENDINGS
from keelwright.exchange.formats import read_file, write_file
from keelwright.files import write_whole
from keelwright.library.library import Imported
from keelwright.library.records import Arrival
from keelwright.sheets.paper import Paper
from keelwright.words import counted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import Work
from keelwright_desktop.window.printing import send_to_printer, sheets

T = TypeVar("T")

_MILLISECONDS_BEFORE_PROGRESS_SHOWS = 400
_MOST_NAMED = 4
_MOST_ERROR_LINES = 15


class Transfer(QObject):
    imported = Signal(list)

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(window)
        self.desk = desk
        self.window = window
        self.lane = desk.lane()

    def ask_to_open(self) -> None:
        dialog = self._dialog(
            "Open ships or encounters", f"Ships and encounters (*{' *'.join(ENDINGS)});;All files (*)"
        )
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: self.bring_in([Path(name) for name in names]))
        dialog.open()

    def ask_to_export(self, documents: Sequence[Document]) -> None:
        self.ask_where("Export", _name_of(documents), ENDINGS, partial(self.export, documents))

    def ask_to_save_sheets(self, documents: Sequence[Document]) -> None:
        self.ask_where("Save record sheets", _name_of(documents), (".pdf",), partial(self.save_sheets, documents))

    def ask_to_print(self, documents: Sequence[Document]) -> None:
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize.PageSizeId.A4 if self.desk.paper is Paper.A4 else QPageSize.PageSizeId.Letter)
        printer.setDocName(_name_of(documents))
        dialog = QPrintDialog(printer, self.window)
        if dialog.exec():
            self.print_on(printer, documents)
        dialog.deleteLater()

    def bring_in(self, files: Sequence[Path]) -> None:
        """One bad file does not stop the others."""
        library = self.desk.library
        arrivals: list[Imported] = []
        errors: list[str] = []

        def work() -> Work[tuple[int, int]]:
            for done, file in enumerate(files, 1):
                try:
                    arrivals.extend(library.take_in(read_file(file, library.design_named)))
                except KeelwrightError as error:
                    errors.extend(str(error).splitlines())
                yield done, len(files)

        def report() -> None:
            if arrivals:
                self.imported.emit(arrivals)
                self.desk.tell(_summary(arrivals))
            if errors:
                more = [f"and {len(errors) - _MOST_ERROR_LINES:,} more"] * (len(errors) > _MOST_ERROR_LINES)
                self.desk.complain("\n\n".join(errors[:_MOST_ERROR_LINES] + more))

        self._run("Bringing files in…", work(), report, also_if_cancelled=True)

    def export(self, documents: Sequence[Document], path: Path) -> None:
        write_file(path, documents)
        self.desk.tell(f"Wrote {path}.")

    def save_sheets(self, documents: Sequence[Document], path: Path) -> None:
        paper, news = self.desk.paper, []

        def work() -> Work[tuple[int, int]]:
            printout = sheets(documents, paper)
            # The last chance to cancel, with the old file still whole.
            yield 0, 0
            write_whole(path, printout.pdf)
            news.append(f"Wrote {path}: {counted(printout.pages, 'page')}. {printout.warning}".strip())

        self._run("Drawing the sheets…", work(), lambda: self.desk.tell(news[0]))

    def print_on(self, printer: QPrinter, documents: Sequence[Document]) -> None:
        if printer.outputFileName():
            # "Print to file" would get pictures of pages, and would not spare the old file on a failure.
            self.save_sheets(documents, Path(printer.outputFileName()))
        else:
            work = send_to_printer(documents, self.desk.paper, printer)
            self._run("Printing…", work, lambda: self.desk.tell("Sent to the printer."))

    def _run(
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

    def _dialog(self, title: str, filters: str) -> QFileDialog:
        dialog = QFileDialog(self.window, title, self.desk.recall("folder", str(Path.home())), filters)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(lambda names: self.desk.remember(folder=str(Path(names[0]).parent)))
        return dialog

    def ask_where(self, title: str, name: str, endings: Sequence[str], write: Callable[[Path], None]) -> None:
        filters = {f"{ending[1:].upper()} files (*{ending})": ending for ending in endings}
        dialog = self._dialog(title, ";;".join(filters))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(endings[0])
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
        dialog.selectFile((re.sub(r"[^\w()&'+,-]+", " ", name).strip()[:80].strip() or "Keelwright") + endings[0])
        dialog.fileSelected.connect(lambda chosen: write(Path(chosen)))
        dialog.open()


def _name_of(documents: Sequence[Document]) -> str:
    name = documents[0].name[:60]
    return name if len(documents) == 1 else f"{name} and {len(documents) - 1} more"


def _summary(arrivals: Sequence[Imported]) -> str:
    if len(arrivals) <= _MOST_NAMED:
        return " ".join(f"{each}." for each in arrivals)
    counts = {kind: sum(each.arrival is kind for each in arrivals) for kind in Arrival}
    return " ".join(f"{count:,} {kind}." for kind, count in counts.items() if count)
