"""The Print dialog. What it shows is the very PDF that it saves or prints."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QProgressBar

from keelwright.engine.model.encounter import Encounter
from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import Document
from keelwright.sheets.choices import Choices, Forecast
from keelwright.sheets.paper import Paper
from keelwright.words import counted
from keelwright_desktop.packs import Step, making
from keelwright_desktop.window.jobs import Work
from keelwright_desktop.window.printing.choices import ChoicesPanel
from keelwright_desktop.window.printing.pages import Pages, PageView
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import Choice, OneLine, button, column, label, row, scrolled

if TYPE_CHECKING:
    from keelwright.sheets.binding import Printout
    from keelwright_desktop.window.transfer import Transfer

_MOST_UPDATES = 200
_DRAFT = "Drafted"


class PrintDialog(QDialog):
    def __init__(self, transfer: "Transfer", documents: Sequence[Document], name: str) -> None:
        moment = transfer.press.moment()
        super().__init__(transfer.window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"Print {name}")
        self.transfer, self.desk, self.lane = transfer, transfer.desk, transfer.press.previews
        self.documents, self.name = documents, name
        self.printout: Printout | None = None
        self._odds: dict[int, Forecast] = {}

        self.panel = ChoicesPanel(self.desk, documents, moment)
        self.view = PageView("Preview", "Page")
        self.contents = Choice("Go to", "Turns the preview to a part of the printout.")
        self.contents.activated.connect(lambda: self.view.turn_to(self.contents.currentData()))
        self.status = OneLine(style="caption")
        self.progress = QProgressBar()
        self.progress.setAccessibleName("Progress")
        self.warning = label(style="warning", wrap=True)
        self.save = button("Save PDF…", self._ask_where)
        self.send = button("Print…", self._ask_for_a_printer, style="primary")
        cancel = button("Cancel", self.reject)
        choices = scrolled(column(self.panel))
        choices.setFixedWidth(em(21))
        tools = row(label("Go to"), self.contents, label("Zoom"), self.view.zoom)
        tools.setStretch(1, 1)
        foot = row(self.status, self.progress, cancel, self.save, self.send)
        foot.setStretch(0, 1)
        self.setLayout(column(row(choices, column(tools, self.warning, self.view), gap=0.8), foot, margin=0.8))
        self.send.setDefault(True)
        self.resize(min(em(68), transfer.window.width()), min(em(68), transfer.window.height() - em(1)))

        self.panel.changed.connect(self._draw)
        self.desk.paper_changed.connect(self._draw)
        transfer.press.pdf_saved.connect(self.accept)
        self.finished.connect(self.lane.cancel)
        self._draw()

    def _draw(self) -> None:
        self._hold(None, "Drawing the pages…")
        self.progress.setRange(0, 0)
        self.progress.show()
        self.lane.start(self._work(self.desk.paper, self.panel.choices), self._advance, self._fail)

    def _work(self, paper: Paper, choices: Choices) -> Work[Step]:
        """The odds take a while, so there is a draft without them to look at meanwhile."""
        fought = {place for place, each in enumerate(self.documents) if isinstance(each, Encounter)}
        if choices.wants_odds and fought - self._odds.keys():
            for step in making(self.documents, paper, replace(choices, odds=False), self.desk.runner, {}):
                yield step._replace(doing=_DRAFT) if step.printout else step
        yield from making(self.documents, paper, choices, self.desk.runner, self._odds)

    def _advance(self, step: Step) -> None:
        if not (printout := step.printout):
            # A repaint for every page of a thousand would slow the drawing.
            if (
                step.total == self.progress.maximum()
                and 0 <= step.done - self.progress.value() < step.total // _MOST_UPDATES
            ):
                return
            self.status.setText(f"{step.doing}: {step.done:,} of {step.total:,}" if step.total else f"{step.doing}…")
            self.progress.setRange(0, step.total)
            self.progress.setValue(step.done)
            return
        self.view.display(Pages(printout.pdf))
        self.contents.clear()
        for title, page in printout.contents:
            self.contents.addItem(f"{page + 1} · {title}", page)
        self.contents.setEnabled(True)
        self.view.stack.show()
        if step.doing != _DRAFT:
            self._hold(printout, counted(printout.pages, "page"), printout.warning)

    def _fail(self, error: KeelwrightError) -> None:
        self._hold(None, "Nothing to print", str(error))
        self.view.stack.hide()

    def _hold(self, printout: "Printout | None", status: str, warning: str = "") -> None:
        """Pages that no longer match the choices cannot be saved or printed."""
        self.printout = printout
        self.status.setText(status)
        self.warning.setText(warning)
        self.warning.setVisible(bool(warning))
        self.progress.hide()
        for each in (self.save, self.send, self.contents):
            each.setEnabled(bool(printout))

    def _ask_where(self) -> None:
        assert self.printout
        # So that it does not replace the GM's own copy.
        name = self.name + " - players" * self.panel.choices.players
        self.transfer.ask_where("Save as PDF", name, (".pdf",), partial(self._save, self.printout), self)

    def _save(self, printout: "Printout", path: Path) -> None:
        """The dialog stays open if that fails, with its choices."""
        self.transfer.press.save_printout([Step("Saving", 0, 0, printout)], path)

    def _ask_for_a_printer(self) -> None:
        assert self.printout
        printout, printer = self.printout, QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageSize(QPageSize.PageSizeId.A4 if self.desk.paper is Paper.A4 else QPageSize.PageSizeId.Letter)
        printer.setDocName(self.name)
        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, printout.pages)
        if dialog.exec():
            self._print(printout, printer)
        dialog.deleteLater()

    def _print(self, printout: "Printout", printer: QPrinter) -> None:
        if printer.outputFileName():
            # "Print to file" would get pictures of pages, and would not spare the old file on a failure.
            self._save(printout, Path(printer.outputFileName()))
        else:
            self.accept()
            self.transfer.press.print_on(printer, printout.pdf)
