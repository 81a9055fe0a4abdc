"""The record sheet as it will print: the PDF itself, drawn again after each edit."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from keelwright.sheets.paper import Paper
from keelwright.words import counted
from keelwright_desktop.window import theme
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Editing
from keelwright_desktop.window.jobs import once
from keelwright_desktop.window.printing import Pages, sheets
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.widgets.controls import Choice, OneLine, button, column, label, row

if TYPE_CHECKING:
    from keelwright.sheets.record import Printout

_ZOOMS = {"Fit": 1.0, "150%": 1.5, "200%": 2.0}


class PageStack(QWidget):
    """Pages are rendered as they come into view."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Record sheet")
        self.pages: Pages | None = None
        self._pictures: dict[int, QImage] = {}

    def display(self, pdf: bytes) -> None:
        if self.pages:
            self.pages.deleteLater()
        self.pages = Pages(pdf, self)
        self.fit(self.width())

    def fit(self, width: int) -> None:
        self._pictures.clear()
        self.setFixedWidth(width)
        if self.pages:
            self.setFixedHeight(self._place(self.pages, self.pages.pageCount() - 1).bottom() + em(0.6))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (pages := self.pages):
            return
        with QPainter(self) as painter:
            for page in range(pages.pageCount()):
                place = self._place(pages, page)
                if not place.intersects(event.rect()):
                    self._pictures.pop(page - 2, None)
                    continue
                if page not in self._pictures:
                    dots = place.width() * self.devicePixelRatioF() / pages.pagePointSize(page).width()
                    self._pictures[page] = pages.picture(page, dots)
                painter.fillRect(place.adjusted(-1, -1, 1, 1), QColor(theme.colours().edge))
                painter.fillRect(place, Qt.GlobalColor.white)
                painter.drawImage(place, self._pictures[page])

    def _place(self, pages: Pages, page: int) -> QRect:
        size, width = pages.pagePointSize(0), self.width() - 2 * em(0.6)
        height = round(width * size.height() / size.width())
        return QRect(em(0.6), 1 + page * (height + em(0.6)), width, height)


class SheetPreview(QWidget):
    def __init__(self, desk: Desk, transfer: Transfer, of: Editing[Any] | None = None) -> None:
        """Of the open ship, unless told otherwise."""
        super().__init__()
        self.editing = of or desk.ships
        self.desk = desk
        self.lane = desk.lane()
        self.printout: Printout | None = None
        self._is_stale = False
        self.paper = Choice("Paper")
        self.paper.addItem("A4", Paper.A4.value)
        self.paper.addItem("Letter", Paper.LETTER.value)
        self.paper.activated.connect(lambda: desk.choose_paper(Paper(self.paper.currentData())))
        self.zoom = Choice("Zoom")
        self.zoom.addItems(list(_ZOOMS))
        self.zoom.activated.connect(self._fit)
        self.length = OneLine(style="caption")
        self.save = button("Save PDF…", lambda: transfer.ask_to_save_sheets([self.editing.document]))
        self.send = button("Print…", lambda: transfer.ask_to_print([self.editing.document]), style="primary")
        self.warning = label(style="warning", wrap=True)
        self.warning.hide()
        self.stack = PageStack()
        self.area = QScrollArea()
        self.area.setAccessibleName("Record sheet")
        self.area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.area.setWidget(self.stack)
        controls = row(self.paper, self.zoom, self.length, self.save, self.send)
        controls.setStretch(2, 1)
        self.setLayout(column(column(controls, self.warning, margin=0.6), self.area, gap=0))
        desk.paper_changed.connect(self.refresh)

    def refresh(self) -> None:
        self._is_stale = not self.isVisible()
        if self.isVisible():
            design, paper = self.editing.document, self.desk.paper
            self.paper.pick(paper.value)
            self.lane.start(once(lambda: sheets([design], paper)), self._show, self.desk.complain)

    def showEvent(self, event: object) -> None:
        self._fit()
        if self._is_stale:
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.stack.fit(round(self.area.viewport().width() * _ZOOMS[self.zoom.currentText()]))

    def _show(self, printout: "Printout") -> None:
        self.printout = printout
        self.stack.display(printout.pdf)
        self.length.setText(counted(printout.pages, "page"))
        self.warning.setText(printout.warning)
        self.warning.setVisible(bool(printout.warning))
