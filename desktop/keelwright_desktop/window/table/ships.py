"""The ships in their order of play, each with its gauges and countdowns, and who commands it."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListView

from keelwright.play.outlook import ShipCard
from keelwright_desktop.window.table.ship_rows import ShipRows, commander
from keelwright_desktop.window.table.tracker import DOT, Plan, gauges, in_full
from keelwright_desktop.window.widgets.controls import tip
from keelwright_desktop.window.widgets.entries import Index

_ROOT = QModelIndex()


class _Model(QAbstractListModel):
    plan = Plan()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.plan.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        card = self.plan.rows[index.row()].card
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return card.name
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return DOT.join(filter(None, (commander(card), in_full(card), gauges(card))))
            case Qt.ItemDataRole.ToolTipRole:
                return "<br>".join(map(tip, filter(None, (card.name, in_full(card), gauges(card)))))
        return None


class ShipList(QListView):
    # A place in the roster.
    switched = Signal(int)

    def __init__(self) -> None:
        super().__init__(resizeMode=QListView.ResizeMode.Adjust)
        self.setObjectName("entries")
        self.setAccessibleName("Ships in the order of play")
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.acting: int | None = None
        self._model = _Model(self)
        self.setModel(self._model)
        self.rows = ShipRows(self)
        self.setItemDelegate(self.rows)

    @property
    def plan(self) -> Plan:
        return self._model.plan

    @property
    def cards(self) -> list[ShipCard]:
        return [row.card for row in self.plan.rows]

    @property
    def current(self) -> ShipCard | None:
        index = self.currentIndex()
        return self.plan.rows[index.row()].card if index.isValid() else None

    def display(self, plan: Plan, acting: int | None) -> None:
        """A new turn scrolls back to the top, where all that matters is, and lets go of the ship that was picked."""
        is_same_turn = acting == self.acting
        picked = self.current if is_same_turn or self.hasFocus() else None
        scroll = self.verticalScrollBar().value() * is_same_turn
        self._model.beginResetModel()
        self._model.plan, self.acting = plan, acting
        self._model.endResetModel()
        if picked:
            self.pick(picked.place)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(scroll)

    def out_of_view(self) -> list[ShipCard]:
        in_view = self.viewport().rect()
        boxes = (self.visualRect(self._model.index(row)) for row in range(len(self.plan.rows)))
        return [card for card, box in zip(self.cards, boxes, strict=True) if not in_view.contains(box)]

    def pick(self, place: int) -> None:
        self.setCurrentIndex(self.index_of(place))

    def index_of(self, place: int | None) -> QModelIndex:
        return self._model.index(next((row for row, card in enumerate(self.cards) if card.place == place), -1))

    def switch_of(self, row: QRect) -> QRect:
        return self.rows.switch_in(row)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        if index.isValid() and self.switch_of(self.visualRect(index)).contains(at):
            self.switched.emit(self.cards[index.row()].place)
        else:
            super().mousePressEvent(event)
