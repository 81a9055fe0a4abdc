"""The ships in their order of play, each with its gauges and countdowns, and who commands it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListView

from keelwright.play.outlook import ShipCard
from keelwright_desktop.window.table.ship_rows import ShipRows, commander, gauges
from keelwright_desktop.window.widgets.controls import tip
from keelwright_desktop.window.widgets.entries import Index

_ROOT = QModelIndex()


class _Model(QAbstractListModel):
    cards: Sequence[ShipCard] = ()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        card = self.cards[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return card.name
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return " · ".join(filter(None, (commander(card), gauges(card), *card.countdowns)))
            case Qt.ItemDataRole.ToolTipRole:
                return tip(f"{card.name}: {gauges(card)}")
        return None


class ShipList(QListView):
    # A place in the roster.
    switched = Signal(int)

    def __init__(self, is_the_gms: bool = True) -> None:
        super().__init__(resizeMode=QListView.ResizeMode.Adjust)
        self.setObjectName("entries")
        self.setAccessibleName("Ships in the order of play")
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.is_the_gms = is_the_gms
        self.acting: int | None = None
        self._model = _Model(self)
        self.setModel(self._model)
        self.rows = ShipRows(self)
        self.setItemDelegate(self.rows)
        self.selectionModel().currentChanged.connect(lambda: self.scheduleDelayedItemsLayout())

    @property
    def cards(self) -> Sequence[ShipCard]:
        return self._model.cards

    @property
    def current(self) -> ShipCard | None:
        index = self.currentIndex()
        return self.cards[index.row()] if index.isValid() else None

    def display(self, cards: Sequence[ShipCard], acting: int | None) -> None:
        picked, scroll = self.current, self.verticalScrollBar().value()
        self._model.beginResetModel()
        self._model.cards, self.acting = cards, acting
        self._model.endResetModel()
        if picked:
            self.pick(picked.place)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scroll)
        self.scrollTo(self.index_of(acting))

    def pick(self, place: int) -> None:
        self.setCurrentIndex(self.index_of(place))

    def index_of(self, place: int | None) -> QModelIndex:
        return self._model.index(next((row for row, card in enumerate(self.cards) if card.place == place), -1))

    def switch_of(self, row: QRect) -> QRect:
        return self.rows.spacing.switch_in(row)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        if self.is_the_gms and index.isValid() and self.switch_of(self.visualRect(index)).contains(at):
            self.switched.emit(self.cards[index.row()].place)
        else:
            super().mousePressEvent(event)
