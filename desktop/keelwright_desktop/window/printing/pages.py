"""A printout's pages, as pictures and as a view to scroll through."""

from PySide6.QtCore import QBuffer, QByteArray, QObject, QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtPdf import QPdfDocument, QPdfDocumentRenderOptions
from PySide6.QtWidgets import QScrollArea, QWidget

from keelwright_desktop.window import theme
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import Choice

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
        self.setObjectName("reading")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.stack = PageStack()
        self.setWidget(self.stack)
        self.zoom = Choice(
            "Zoom", "Page shows a whole page, and Fit its whole width. It does not change what is printed."
        )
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
