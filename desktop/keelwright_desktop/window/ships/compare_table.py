"""The figures of several ships, a column to each, with those that differ marked."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableWidget, QTableWidgetItem

from keelwright.engine.display.side_by_side import Row, Ship, trend
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import emblem_icon
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import tip
from keelwright_desktop.window.widgets.entries import Index
from keelwright_desktop.window.widgets.marks import MARK

_TRENDS = {1: "▲", -1: "▼", 0: MARK}


class _Tinted(QStyledItemDelegate):
    """The style sheet would ignore a cell's own background, and its padding when wrapping."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        option.rect.adjust(0, 0, -em(0.5), 0)
        return super().sizeHint(option, index)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if ground := index.data(Qt.ItemDataRole.BackgroundRole):
            painter.fillRect(option.rect.adjusted(0, 1, -2, -1), ground)
        super().paint(painter, option, index)


class CompareTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setObjectName("rows")
        self.setAccessibleName("Ships side by side")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setIconSize(QSize(em(0.8), em(0.8)))
        self.setItemDelegate(_Tinted(self))
        self.verticalHeader().hide()
        # Opening the window resizes the table several times, and each fitting measures every cell.
        self._fitting = QTimer(self, singleShot=True, interval=0)
        self._fitting.timeout.connect(self._fit_the_rows_in_view)
        self.verticalScrollBar().valueChanged.connect(lambda: self._fitting.start())
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setTextElideMode(Qt.TextElideMode.ElideRight)
        header.setSectionsClickable(False)
        header.setStyleSheet("QHeaderView::section { font-weight: bold; color: palette(text); }")

    def display(self, ships: Sequence[Ship], rows: Sequence[Row]) -> None:
        colours, top = theme.colours(), max(0, self.rowAt(0))
        self.setRowCount(0)
        self.setColumnCount(len(ships) + 1)
        self.setHorizontalHeaderItem(0, QTableWidgetItem())
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(0, em(10))
        for place, (_, design) in enumerate(ships):
            heading = QTableWidgetItem(emblem_icon(place, colours), design.name)
            heading.setToolTip(tip(design.name))
            self.setHorizontalHeaderItem(place + 1, heading)
        for section, members in groupby(rows, key=lambda row: row.section):
            title = self._add_line(section.upper(), colours.accent)
            title.setFont(theme.font(theme.SMALL, bold=True))
            self.setSpan(title.row(), 0, 1, self.columnCount())
            for row in members:
                line = self._add_line(row.label, colours.muted).row()
                for place in range(len(ships)):
                    self.setItem(line, place + 1, _item(ships, row, place))
        self.updateGeometries()
        self.scrollTo(self.model().index(top, 0), QTableWidget.ScrollHint.PositionAtTop)
        self._fitting.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fitting.start()

    def _fit_the_rows_in_view(self) -> None:
        row = max(0, self.rowAt(0))
        while row < self.rowCount() and self.rowViewportPosition(row) < self.viewport().height():
            self.resizeRowToContents(row)
            row += 1

    def _add_line(self, text: str, colour: str) -> QTableWidgetItem:
        item = QTableWidgetItem(text)
        item.setToolTip(tip(text))
        item.setForeground(QColor(colour))
        self.insertRow(self.rowCount())
        self.setItem(self.rowCount() - 1, 0, item)
        return item


def _item(ships: Sequence[Ship], row: Row, place: int) -> QTableWidgetItem:
    cell = row.cells[place]
    text = "" if cell is None else cell.text or "–"
    if (way := trend(ships, row, place)) is None:
        return QTableWidgetItem(text)
    item = QTableWidgetItem(f"{_TRENDS[way]} {text}")
    item.setForeground(QColor(theme.colours().warning))
    item.setBackground(QColor(theme.colours().warning_ground))
    return item
