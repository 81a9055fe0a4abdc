"""Files in, and files and paper out."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QProgressDialog, QWidget

from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import Document
from keelwright.exchange.formats import (
    FORMATS,
    FOUNDRY,
    PASTED,
    ending_of,
    endings_for,
    file_content,
    left_out,
    written,
)
from keelwright.files import write_whole
from keelwright.library.records import Arrival, Imported
from keelwright.sheets.choices import Choices
from keelwright.words import counted, quoted
from keelwright_desktop.packs import Step, known_rating, making
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import Work
from keelwright_desktop.window.printing.printer import send_to_printer

if TYPE_CHECKING:
    from keelwright.sheets.moment import Moment

_MILLISECONDS_BEFORE_PROGRESS_SHOWS = 400
_MOST_NAMED = 4
_MOST_READ_AT_ONCE = 20
_MOST_COLONS_IN_A_VALUE = 5
_MOST_ERROR_LINES = 15


class Transfer(QObject):
    imported = Signal(list)
    pdf_saved = Signal()

    def __init__(self, desk: Desk, window: QWidget) -> None:
        super().__init__(window)
        self.desk = desk
        self.window = window
        self.lane = desk.lane()
        # For the Print dialog, which may close before its last page is drawn.
        self.previews = desk.lane()
        # The Table puts its own here, so that what is printed from it has the fight's damage.
        self.moment: Callable[[], Moment | None] = lambda: None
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
        dialog = self._dialog("Open ships or encounters", f"Ships and encounters (*{endings});;All files (*)")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: self.bring_in([Path(name) for name in names]))
        dialog.open()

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
            self._run("Reading the selection…", work(), lambda: act(documents))

    def ask_to_export(self, documents: Sequence[Document]) -> None:
        def write(path: Path) -> None:
            # On a change of format, the dialog keeps only the last part of the ending .foundry.json.
            is_an_actor = FOUNDRY in dialog.selectedNameFilter() and path.suffix == ".json"
            self.export(documents, path, FOUNDRY if is_an_actor else ending_of(path))

        dialog = self.ask_where("Export", _name_of(documents), endings_for(documents), write)

    def ask_to_save_sheets(self, documents: Sequence[Document]) -> None:
        self.ask_where("Save record sheets", _name_of(documents), (".pdf",), partial(self.save_sheets, documents))

    def ask_to_print(self, documents: Sequence[Document]) -> None:
        from keelwright_desktop.window.printing.dialog import PrintDialog

        PrintDialog(self, documents, _name_of(documents)).open()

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
            self._run("Bringing them in…", batch.store(), report, also_if_cancelled=True)

        def show() -> None:
            if not batch.needs_a_look:
                return store()
            preview = Preview(batch, self.window)
            preview.accepted.connect(store)
            preview.open()
            return complain()

        self._run("Reading…", batch.read(files, text), show)

    def copy(self, documents: Sequence[Document], ending: str = ".txt") -> None:
        texts: list[str] = []

        def work() -> Work[tuple[int, int]]:
            texts.append(written(documents, ending))
            yield 0, 0

        def hand_over() -> None:
            QApplication.clipboard().setText(texts[0])
            what = quoted(documents[0].name) if len(documents) == 1 else f"all {len(documents):,}"
            self.desk.tell(f"Copied {what} to the clipboard. {left_out(documents, ending)}".strip())

        self._run("Copying…", work(), hand_over)

    def export(self, documents: Sequence[Document], path: Path, ending: str) -> None:
        def work() -> Work[tuple[int, int]]:
            content = file_content(documents, ending)
            # The last chance to cancel, with the old file still whole.
            yield 0, 0
            write_whole(path, content)

        self._run(
            "Exporting…",
            work(),
            lambda: self.desk.tell(f"Wrote {path}. {left_out(documents, ending)}".strip()),
        )

    def save_sheets(self, documents: Sequence[Document], path: Path) -> None:
        """With the usual choices."""
        choices = Choices(moment=self.moment(), rating_of=partial(known_rating, self.desk.library))
        self.save_printout(making(documents, self.desk.paper, choices, self.desk.runner, {}), path)

    def save_printout(self, steps: Iterable[Step], path: Path) -> None:
        news = []

        def work() -> Work[tuple[int, int]]:
            for step in steps:
                # The last of these is the last chance to cancel, with the old file still whole.
                yield step.done, step.total + 1
                if printout := step.printout:
                    write_whole(path, printout.pdf)
                    news.append(f"Wrote {path}: {counted(printout.pages, 'page')}. {printout.warning}".strip())

        def finish() -> None:
            self.desk.tell(news[0])
            self.pdf_saved.emit()

        self._run("Making the PDF…", work(), finish)

    def print_on(self, printer: QPrinter, pdf: bytes) -> None:
        self._run("Printing…", send_to_printer(pdf, printer), lambda: self.desk.tell("Sent to the printer."))

    def _watch_for_pastes(self, before: QWidget | None, now: QWidget | None) -> None:
        if isinstance(now, QLineEdit) and now.window() is self.window:
            now.installEventFilter(self)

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

    def _dialog(self, title: str, filters: str, over: QWidget | None = None) -> QFileDialog:
        dialog = QFileDialog(over or self.window, title, self.desk.recall("folder", str(Path.home())), filters)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(lambda names: self.desk.remember(folder=str(Path(names[0]).parent)))
        return dialog

    def ask_where(
        self, title: str, name: str, endings: Sequence[str], write: Callable[[Path], None], over: QWidget | None = None
    ) -> QFileDialog:
        filters = {f"{FORMATS.get(ending, ending[1:].upper())} (*{ending})": ending for ending in endings}
        dialog = self._dialog(title, ";;".join(filters), over)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(endings[0])
        stem = re.sub(r"[^\w()&'+,-]+", " ", name).strip()[:80].strip() or "Keelwright"
        dialog.selectFile(stem + endings[0])
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
        dialog.fileSelected.connect(lambda chosen: write(Path(chosen)))
        dialog.open()
        return dialog


def _holds_a_ship(text: str) -> bool:
    return text.strip().count("\n") > 1 or text.count(":") > _MOST_COLONS_IN_A_VALUE


def _name_of(documents: Sequence[Document]) -> str:
    name = documents[0].name[:60]
    return name if len(documents) == 1 else f"{name} and {len(documents) - 1} more"


def _summary(arrivals: Sequence[Imported]) -> str:
    if len(arrivals) <= _MOST_NAMED:
        return " ".join(f"{each}." for each in arrivals)
    counts = {kind: sum(each.arrival is kind for each in arrivals) for kind in Arrival}
    return " ".join(f"{count:,} {kind}." for kind, count in counts.items() if count)
