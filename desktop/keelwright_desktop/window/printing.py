"""A printout's pages, to look at or to send to a printer."""

from PySide6.QtCore import QBuffer, QByteArray, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPdf import QPdfDocument, QPdfDocumentRenderOptions
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QScrollArea, QWidget

from keelwright.errors import KeelwrightError
from keelwright_desktop.window import theme
from keelwright_desktop.window.jobs import Work
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import Choice

_PRINTER_DOTS_PER_POINT = 300 / 72
_DOTS_IN_A_BAND = 400
# As a share of the view's width. None is the whole page.
_ZOOMS = {"Page": None, "Fit": 1.0, "150%": 1.5, "200%": 2.0}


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

    def part(self, page: int, whole: QSize, part: QRect) -> QImage:
        options = QPdfDocumentRenderOptions()
        options.setScaledSize(whole)
        # Qt measures the clip from its first dot to its last, and would shrink the page by one dot in each part.
        options.setScaledClipRect(part.adjusted(0, 0, 1, 1))
        return self.render(page, part.size(), options)


class PageStack(QWidget):
    """Pages are rendered as they come into view."""

    def __init__(self) -> None:
        super().__init__()
        self.pages: Pages | None = None
        self._pictures: dict[int, QImage] = {}

    @property
    def tallness(self) -> float:
        size = self.pages.pagePointSize(0) if self.pages else QSize(1, 1)
        return size.height() / size.width()

    def display(self, pages: Pages) -> None:
        if self.pages:
            self.pages.deleteLater()
        self.pages = pages
        pages.setParent(self)

    def fit(self, width: int) -> None:
        self._pictures.clear()
        self.setFixedWidth(width)
        self.setFixedHeight(self.place(self.pages.pageCount() if self.pages else 0).top())
        self.update()

    def place(self, page: int) -> QRect:
        width = max(1, self.width() - 2 * em(0.6))
        height = round(width * self.tallness)
        return QRect(em(0.6), 1 + page * (height + em(0.6)), width, height)

    def page_at(self, y: int) -> int:
        return y // (self.place(1).top() - self.place(0).top())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (pages := self.pages):
            return
        first, last = self.page_at(event.rect().top()), min(pages.pageCount() - 1, self.page_at(event.rect().bottom()))
        self._pictures = {page: each for page, each in self._pictures.items() if first - 2 <= page <= last + 2}
        with QPainter(self) as painter:
            for page in range(first, last + 1):
                place = self.place(page)
                if page not in self._pictures:
                    dots = place.width() * self.devicePixelRatioF() / pages.pagePointSize(page).width()
                    self._pictures[page] = pages.picture(page, dots)
                painter.fillRect(place.adjusted(-1, -1, 1, 1), QColor(theme.colours().edge))
                painter.fillRect(place, Qt.GlobalColor.white)
                painter.drawImage(place, self._pictures[page])


class PageView(QScrollArea):
    """The PDF itself. Its owner finds a place for `zoom`."""

    def __init__(self, name: str, zoom: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.stack = PageStack()
        self.setWidget(self.stack)
        self.zoom = Choice("Zoom")
        self.zoom.addItems(list(_ZOOMS))
        self.zoom.setCurrentText(zoom)
        self.zoom.activated.connect(self._fit)

    def display(self, pages: Pages) -> None:
        self.stack.display(pages)
        self._fit()

    def turn_to(self, page: int) -> None:
        self.verticalScrollBar().setValue(self.stack.place(page).top() - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        room, share, bar = self.viewport().size(), _ZOOMS[self.zoom.currentText()], self.verticalScrollBar()
        whole = min(room.width(), (room.height() - em(0.6)) / self.stack.tallness + 2 * em(0.6))
        # The same place stays in view.
        place = bar.value() / max(1, self.stack.place(1).top())
        self.stack.fit(round(room.width() * share if share else whole))
        bar.setValue(round(place * self.stack.place(1).top()))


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
