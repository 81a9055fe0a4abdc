"""A list of named things, each with a line about it and perhaps a picture."""

import time
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    QTimer,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from keelwright.display.hulls import HULLS, HullShape
from keelwright.library.records import Entry
from keelwright.rules import TITLES
from keelwright_desktop.window import theme
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import tip

Index = QModelIndex | QPersistentModelIndex
# Gives the hull to draw beside an entry.
Pictures = Callable[[Entry], HullShape | None]

_MILLISECONDS_BEFORE_READING = 5
_SECONDS_OF_READING = 0.01


class _Model(QStringListModel):
    """Its blank strings only give the count. Qt asks for that once a row, which is slow to answer in Python."""

    entries: Sequence[Entry] = ()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return entry.name
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return entry.description
        return tip(f"{entry.name}: {entry.description}") if role == Qt.ItemDataRole.ToolTipRole else None


class EntryList(QListView):
    def __init__(self, name: str, pictures: Pictures | None = None) -> None:
        super().__init__(uniformItemSizes=True)
        self.setObjectName("entries")
        self.setAccessibleName(name)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.pictures = pictures
        self.when_empty = ""
        self._shapes: dict[int, tuple[int, HullShape | None]] = {}
        self._unpictured: list[Entry] = []
        self._reading = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_READING)
        self._reading.timeout.connect(self._read_pictures)
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))

    @property
    def entries(self) -> Sequence[Entry]:
        return self._model.entries

    @property
    def current(self) -> Entry | None:
        index = self.currentIndex()
        return self.entries[index.row()] if index.isValid() else None

    @property
    def selected(self) -> list[Entry]:
        return [self.entries[row] for row in sorted(index.row() for index in self.selectedIndexes())]

    def display(self, entries: Sequence[Entry]) -> None:
        if [entry.id for entry in entries] == [entry.id for entry in self.entries]:
            self._model.entries = entries
            self.viewport().update()
            return
        self._model.entries = entries
        self._model.setStringList([""] * len(entries))

    def reorder(self, entries: Sequence[Entry]) -> None:
        """As `display`, but what was selected stays selected, and the list scrolls only to follow a renaming."""
        chosen, current = {entry.id for entry in self.selected}, self.current
        scroll = self.verticalScrollBar().value()
        self.display(entries)
        if self.selectionModel().hasSelection():
            return
        selection, rows = QItemSelection(), [row for row, entry in enumerate(entries) if entry.id in chosen]
        for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            together = [row for _, row in run]
            selection.select(self._model.index(together[0]), self._model.index(together[-1]))
        for row in rows:
            if current and entries[row].id == current.id:
                self.selectionModel().setCurrentIndex(
                    self._model.index(row), QItemSelectionModel.SelectionFlag.NoUpdate
                )
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scroll)
        if current and self.current and self.current.name != current.name:
            self.scrollTo(self.currentIndex())

    def pick(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(row))

    def picture_of(self, entry: Entry) -> HullShape | None:
        """Each takes a ship to be read, so a new one comes with a later painting."""
        revision, shape = self._shapes.get(entry.id, (None, None))
        if revision != entry.revision:
            self._unpictured.append(entry)
            self._reading.start()
        return shape

    def paintEvent(self, event: QPaintEvent) -> None:
        self._unpictured.clear()
        super().paintEvent(event)
        if not self.entries:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.colours().muted))
                flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(em(1), em(2), -em(1), 0), flags, self.when_empty)

    def _read_pictures(self) -> None:
        assert self.pictures
        deadline = time.perf_counter() + _SECONDS_OF_READING
        while self._unpictured and time.perf_counter() < deadline:
            entry = self._unpictured.pop(0)
            self._shapes[entry.id] = entry.revision, self.pictures(entry)
        self.viewport().update()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: EntryList) -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(8), em(2.7))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, colours = self.view.entries[index.row()], theme.colours()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.setPen(QColor(colours.accent) if option.state & QStyle.StateFlag.State_HasFocus else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.selected) if selected else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 1.5, -0.5, -1.5), 6, 6)
        room = option.rect.adjusted(em(0.45), em(0.4), -em(0.45), -em(0.4))
        if self.view.pictures:
            if shape := self.view.picture_of(entry):
                _draw_hull(painter, shape, room, QColor(colours.accent if selected else colours.plate))
            room.setLeft(room.left() + room.height() + em(0.35))

        def write(text: str, box: QRect, colour: str, align: Qt.AlignmentFlag) -> None:
            painter.setPen(QColor(colour))
            painter.drawText(
                box, align, painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            )

        painter.setFont(theme.font(theme.SMALL))
        below = QRect(room)
        if rating := entry.rating_text:
            corner = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight
            write(f"★ {rating}", room, colours.text, corner)
            below.setRight(room.right() - painter.fontMetrics().horizontalAdvance(f"  ★ {rating}"))
        write(entry.summary, below, colours.muted, Qt.AlignmentFlag.AlignBottom)
        if entry.rules:
            game = TITLES[entry.rules]
            write(game, room, colours.muted, Qt.AlignmentFlag.AlignRight)
            room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(f" {game}"))
        painter.setFont(theme.font(bold=True))
        write(entry.name, room, colours.text, Qt.AlignmentFlag.AlignTop)
        painter.restore()


def _draw_hull(painter: QPainter, shape: HullShape, room: QRect, colour: QColor) -> None:
    radius = room.height() / 2
    x, y, scale = room.left() + radius, room.top() + radius, radius / 100
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon([QPointF(x + right * scale, y - ahead * scale) for right, ahead in HULLS[shape].body])
