"""Record sheets as pages to look at or to send to a printer."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QByteArray, QObject, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter

from keelwright.exchange.documents import Document
from keelwright.sheets.paper import Paper
from keelwright_desktop.window.jobs import Work

if TYPE_CHECKING:
    from keelwright.sheets.record import Printout

_PRINTER_DOTS_PER_POINT = 300 / 72
# A reportlab font keeps its place in its file, so two threads cannot embed it at once.
_ONE_AT_A_TIME = threading.Lock()


def sheets(documents: Sequence[Document], paper: Paper) -> "Printout":
    from keelwright.sheets.record import print_sheets

    with _ONE_AT_A_TIME:
        return print_sheets(documents, paper)


class Pages(QPdfDocument):
    def __init__(self, pdf: bytes, parent: QObject | None = None) -> None:
        super().__init__()
        self.setParent(parent)
        source = QBuffer(self)
        source.setData(QByteArray(pdf))
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        self.load(source)

    def picture(self, page: int, dots_per_point: float) -> QImage:
        """Its background is transparent."""
        size = self.pagePointSize(page) * dots_per_point
        return self.render(page, QSize(round(size.width()), round(size.height())))


def send_to_printer(documents: Sequence[Document], paper: Paper, printer: QPrinter) -> Work[tuple[int, int]]:
    """Reports the pages sent, out of how many."""
    pages = Pages(sheets(documents, paper).pdf)
    wanted = range(pages.pageCount())[max(0, printer.fromPage() - 1) : printer.toPage() or None]
    printer.setFullPage(True)
    with QPainter(printer) as painter:
        for sent, page in enumerate(wanted):
            if sent:
                printer.newPage()
            picture = pages.picture(page, _PRINTER_DOTS_PER_POINT)
            room = painter.viewport()
            scale = min(room.width() / picture.width(), room.height() / picture.height())
            room.setSize(picture.size() * scale)
            painter.drawImage(room, picture)
            try:
                yield sent + 1, len(wanted)
            except GeneratorExit:
                printer.abort()
                raise
