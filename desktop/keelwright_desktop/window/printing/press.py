"""Making PDFs, and sending them to a file or a printer."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtPrintSupport import QPrinter

from keelwright.exchange.documents import Document
from keelwright.files import write_whole
from keelwright.sheets.choices import Choices
from keelwright.words import counted
from keelwright_desktop.packs import Step, known_rating, making
from keelwright_desktop.window.exporter import name_of
from keelwright_desktop.window.jobs import Work
from keelwright_desktop.window.printing.printer import send_to_printer

if TYPE_CHECKING:
    from keelwright.sheets.moment import Moment
    from keelwright_desktop.window.transfer import Transfer


class Press(QObject):
    pdf_saved = Signal()

    def __init__(self, transfer: "Transfer") -> None:
        super().__init__(transfer)
        self.transfer, self.desk = transfer, transfer.desk
        # For the Print dialog, which may close before its last page is drawn.
        self.previews = self.desk.lane()
        # The Table puts its own here, so that what is printed from it has the fight's damage.
        self.moment: Callable[[], Moment | None] = lambda: None

    def ask_to_save_sheets(self, documents: Sequence[Document]) -> None:
        self.transfer.ask_where(
            "Save record sheets", name_of(documents), (".pdf",), partial(self.save_sheets, documents)
        )

    def ask_to_print(self, documents: Sequence[Document]) -> None:
        from keelwright_desktop.window.printing.dialog import PrintDialog

        PrintDialog(self.transfer, documents, name_of(documents)).open()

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

        self.transfer.run("Making the PDF…", work(), finish)

    def print_on(self, printer: QPrinter, pdf: bytes) -> None:
        self.transfer.run("Printing…", send_to_printer(pdf, printer), lambda: self.desk.tell("Sent to the printer."))
