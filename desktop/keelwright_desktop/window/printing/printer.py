"""Sending a printout to a printer."""

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrinter

from keelwright.errors import KeelwrightError
from keelwright_desktop.window.jobs import Work
from keelwright_desktop.window.printing.pages import Pages

_PRINTER_DOTS_PER_POINT = 300 / 72
_DOTS_IN_A_BAND = 400


def send_to_printer(pdf: bytes, printer: QPrinter) -> Work[tuple[int, int]]:
    """Reports the pages sent, out of how many."""
    pages = Pages(pdf)
    wanted = range(pages.pageCount())[max(0, printer.fromPage() - 1) : printer.toPage() or None]
    printer.setFullPage(True)
    with QPainter(printer) as painter:
        if not painter.isActive():
            raise KeelwrightError("The printer did not take the job. Check that it is on, or save a PDF instead.")
        for sent, page in enumerate(wanted):
            if sent:
                printer.newPage()
            size = (pages.pagePointSize(page) * _PRINTER_DOTS_PER_POINT).toSize()
            room = painter.viewport()
            scale = min(room.width() / size.width(), room.height() / size.height())
            # A whole page at once would hold the window up. The bands overlap by a dot, so that no seam shows.
            for top in range(0, size.height(), _DOTS_IN_A_BAND):
                band = pages.part(
                    page, size, QRect(0, top, size.width(), min(_DOTS_IN_A_BAND + 1, size.height() - top))
                )
                place = QRectF(room.x(), room.y() + top * scale, band.width() * scale, band.height() * scale)
                painter.drawImage(place, band)
            try:
                yield sent + 1, len(wanted)
            except GeneratorExit:
                printer.abort()
                raise
