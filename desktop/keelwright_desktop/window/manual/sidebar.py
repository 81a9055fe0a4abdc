"""The manual's list of contents, which gives way to what a search finds."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeWidget, QTreeWidgetItem

from keelwright_desktop.window.manual.book import CONTENTS, Page, Place
from keelwright_desktop.window.manual.search import Hit
from keelwright_desktop.window.theme import SMALL, colours, em, font
from keelwright_desktop.window.widgets.controls import tip

Index = QModelIndex | QPersistentModelIndex


class _Entry(QTreeWidgetItem):
    def __init__(self, parent: QTreeWidget | QTreeWidgetItem, text: str, place: Place) -> None:
        super().__init__(parent, [text])
        self.place = place
        self.setToolTip(0, tip(text))


class _Places(QTreeWidget):
    picked = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setIndentation(em(0.7))
        self.setObjectName("rows")
        self.setAccessibleName(name)
        # A click on the entry that is picked already goes back to its start.
        for signal in (self.currentItemChanged, self.itemClicked):
            signal.connect(self._pick)

    def drawBranches(self, *_: object) -> None:
        """Only the page in view is unfolded, so there is nothing to click."""

    def _pick(self) -> None:
        if isinstance(entry := self.currentItem(), _Entry):
            self.picked.emit(entry.place)


class Contents(_Places):
    def __init__(self) -> None:
        super().__init__("Contents")
        self.pages: dict[str, _Entry] = {}
        for title, names in CONTENTS.items():
            part = QTreeWidgetItem(self, [title.upper()])
            part.setFlags(Qt.ItemFlag.ItemIsEnabled)
            part.setFont(0, font(SMALL, bold=True))
            self.pages |= {name: _Entry(part, "", Place(name)) for name in names}
            part.setExpanded(True)

    def add(self, page: Page) -> None:
        entry = self.pages[page.name]
        entry.setText(0, page.title)
        for section in page.sections:
            if section.level == 2:
                _Entry(entry, section.heading, section.place)

    def point_at(self, place: Place) -> None:
        page = self.pages[place.page]
        sections = (page.child(row) for row in range(page.childCount()))
        self.blockSignals(True)
        for each in self.pages.values():
            each.setExpanded(each is page)
        self.setCurrentItem(next((each for each in sections if isinstance(each, _Entry) and each.place == place), page))
        self.blockSignals(False)


class Hits(_Places):
    def __init__(self) -> None:
        super().__init__("Sections found")
        self.setItemDelegate(_TwoLines(self))

    def display(self, hits: list[Hit]) -> None:
        self.clear()
        for hit in hits:
            _Entry(self, f"{hit.title}\n{hit.excerpt}", hit.place)


class _TwoLines(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, em(2.7))

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.text = ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        title, excerpt = index.data().split("\n")
        room = option.rect.adjusted(em(0.4), em(0.35), -em(0.4), -em(0.35))
        for text, lettering, colour, edge in (
            (title, font(), colours().text, Qt.AlignmentFlag.AlignTop),
            (excerpt, font(SMALL), colours().muted, Qt.AlignmentFlag.AlignBottom),
        ):
            painter.setFont(lettering)
            painter.setPen(QColor(colour))
            painter.drawText(
                room, edge, QFontMetrics(lettering).elidedText(text, Qt.TextElideMode.ElideRight, room.width())
            )
