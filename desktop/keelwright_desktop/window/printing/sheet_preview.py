"""The record sheet as it will print: the PDF itself, drawn again after each edit."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QWidget

from keelwright.exchange.documents import Document
from keelwright.sheets.choices import Choices
from keelwright.sheets.paper import Paper
from keelwright.words import counted
from keelwright_desktop.packs import known_rating
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Editing
from keelwright_desktop.window.jobs import WhileShown, Work
from keelwright_desktop.window.printing.choices import paper_choice
from keelwright_desktop.window.printing.pages import Pages, PageView
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.widgets.controls import OneLine, button, column, label, row

if TYPE_CHECKING:
    from keelwright.sheets.binding import Printout


def _drawn(document: Document, paper: Paper, choices: Choices) -> Work["Printout"]:
    from keelwright.sheets.binding import print_sheets

    yield print_sheets([document], paper, choices)


class SheetPreview(QWidget):
    def __init__(self, desk: Desk, transfer: Transfer, of: Editing[Any] | None = None) -> None:
        """Of the open ship, unless told otherwise."""
        super().__init__()
        self.editing = of or desk.ships
        self.desk = desk
        self.lane = desk.lane()
        self.printout: Printout | None = None
        self._while_shown = WhileShown(self, self.lane, self._draw)
        self.paper = paper_choice(desk)
        self.view = PageView("Record sheet", "Fit")
        self.length = OneLine(style="caption")
        self.save = button("Save PDF…", lambda: transfer.press.ask_to_save_sheets([self.editing.document]))
        self.send = button("Print…", lambda: transfer.press.ask_to_print([self.editing.document]), style="primary")
        self.warning = label(style="warning", wrap=True)
        self.warning.hide()
        controls = row(self.paper, self.view.zoom, self.length, self.save, self.send)
        controls.setStretch(2, 1)
        self.setLayout(column(column(controls, self.warning, margin=0.6), self.view, gap=0))
        desk.paper_changed.connect(self.refresh)

    def refresh(self) -> None:
        self._while_shown.run()

    def _draw(self) -> None:
        design, paper = self.editing.document, self.desk.paper
        self.paper.pick(paper.value)
        choices = Choices(rating_of=partial(known_rating, self.desk.library))
        self.lane.start(_drawn(design, paper, choices), self._show, self.desk.complain)

    def _show(self, printout: "Printout") -> None:
        self.printout = printout
        self.view.display(Pages(printout.pdf))
        self.length.setText(counted(printout.pages, "page"))
        self.warning.setText(printout.warning)
        self.warning.setVisible(bool(printout.warning))
