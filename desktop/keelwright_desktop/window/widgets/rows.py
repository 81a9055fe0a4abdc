"""A table of plain text whose first column takes the spare width."""

from collections.abc import Sequence
from heapq import nlargest
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeView

from keelwright.display.layout import fitted
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import emblem_icon
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import tip
from keelwright_desktop.window.widgets.entries import Index

_ROOT = QModelIndex()
# Of the table's width: what the first column keeps, however long the others are.
_FIRST_COLUMN = 0.3
# The text with the most letters is not always the widest: "100%" is wider than "Hits".
_MOST_MEASURED = 8


class _Model(QAbstractTableModel):
    columns: Sequence[str] = ()
    cells: Sequence[Sequence[str]] = ()
    sides: Sequence[int | None] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cells)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.columns)

    def headerData(self, section: int, way: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        return self.columns[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.cells[index.row()][index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(self.cells[index.row()][index.column()])
        if role == Qt.ItemDataRole.DecorationRole and self.sides and index.column() == 0:
            return emblem_icon(self.sides[index.row()], theme.colours())
        if role == Qt.ItemDataRole.FontRole and None in self.sides and self.sides[index.row()] is not None:
            return theme.font(bold=True)
        return None


class Rows(QTreeView):
    picked = Signal(int)

    def __init__(self, name: str, columns: Sequence[str], most_in_view: int) -> None:
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self.setObjectName("rows")
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.most_in_view = most_in_view
        self._widths: list[int] = []
        self._is_picking = False
        self._model = _Model(self)
        self._model.columns = columns
        self.setModel(self._model)
        self.header().setStretchLastSection(False)
        self.header().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.selectionModel().currentRowChanged.connect(self._pick)

    @property
    def cells(self) -> Sequence[Sequence[str]]:
        return self._model.cells

    def display(self, cells: Sequence[Sequence[str]], sides: Sequence[int | None] = ()) -> None:
        """`sides` gives each row an emblem. Among rows that have none, those that do are headings."""
        is_resized = len(cells) != len(self.cells)
        if is_resized:
            self._model.beginResetModel()
        self._model.cells, self._model.sides = cells, sides
        if is_resized:
            self._model.endResetModel()
            self.ensurePolished()
            rows = min(self.most_in_view, len(cells)) * self.sizeHintForRow(0)
            self.setFixedHeight(self.header().sizeHint().height() + rows + 2 * self.frameWidth())
        # Qt's own fitting asks for every cell, which takes seconds for a great fleet.
        longest = (
            nlargest(_MOST_MEASURED, set(column), len) for column in zip(self._model.columns, *cells, strict=True)
        )
        self._widths = [max(map(self.fontMetrics().horizontalAdvance, texts)) + em(0.9) for texts in longest]
        self._fit_columns()
        self.viewport().update()

    def pick(self, row: int) -> None:
        self._is_picking = True
        self.setCurrentIndex(self._model.index(row, 0))
        self._is_picking = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        widths = fitted([*self._widths[1:]], self.viewport().width() * (1 - _FIRST_COLUMN)) if self._widths else []
        for column, (width, natural) in enumerate(zip(widths, self._widths[1:], strict=True), 1):
            self.setColumnWidth(column, min(natural, int(width)))

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid() and not self._is_picking:
            self.picked.emit(index.row())
