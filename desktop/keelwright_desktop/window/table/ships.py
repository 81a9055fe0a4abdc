"""The ships in their order of play, each with its gauges and countdowns, and who commands it."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from keelwright.play.outlook import ShipCard
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import draw_emblem
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import tip
from keelwright_desktop.window.widgets.entries import Index

_ROOT = QModelIndex()
# With more ships than this, only the one that acts and the one that is picked spell their gauges out.
_HANDFUL = 5
# With more than this, the rows close up, and only the one that is picked does.
_CROWD = 9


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
                return " · ".join(filter(None, (_commander(card), _gauges(card), *card.countdowns)))
            case Qt.ItemDataRole.ToolTipRole:
                return tip(f"{card.name}: {_gauges(card)}")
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
        self.setItemDelegate(_Delegate(self))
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
        margin, line = self.spacing_of_rows
        return QRect(row.right() - em(4.3), row.top() + margin, em(3.9), line)

    @property
    def is_crowded(self) -> bool:
        return len(self.cards) > _CROWD

    @property
    def spacing_of_rows(self) -> tuple[int, int]:
        """The margin above and below a row, and the height of its name."""
        return (1, em(0.95)) if self.is_crowded else (em(0.35), em(1.15))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        index = self.indexAt(at)
        if self.is_the_gms and index.isValid() and self.switch_of(self.visualRect(index)).contains(at):
            self.switched.emit(self.cards[index.row()].place)
        else:
            super().mousePressEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: ShipList) -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        card = self.view.cards[index.row()]
        lines = sum(self._height(text) for text in self._texts(card))
        margin, line = self.view.spacing_of_rows
        return QSize(em(8), 2 * margin + line + self._bars_height(card) + lines)

    def _bars_height(self, card: ShipCard) -> int:
        """In a crowd they go beside the name."""
        return em(0.65) if card.is_present and not self.view.is_crowded else 0

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, colours = self.view.cards[index.row()], theme.colours()
        is_acting = card.place == self.view.acting
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_focus, is_picked = (bool(option.state & flag) for flag in (_STATE.State_HasFocus, _STATE.State_Selected))
        painter.setPen(QColor(colours.accent if has_focus else colours.edge) if is_picked else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.selected) if is_acting else Qt.BrushStyle.NoBrush)
        is_crowded, (margin, line) = self.view.is_crowded, self.view.spacing_of_rows
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        room = option.rect.adjusted(em(0.4), margin, -em(0.4), 0)
        draw_emblem(painter, QRectF(room.left(), room.top() + (line - em(0.75)) / 2, em(0.75), em(0.75)), card.side)
        name = QRect(room.left() + em(1), room.top(), room.width() - em(1 + 4.1 * self.view.is_the_gms), line)
        if card.is_present and is_crowded:
            name.setRight(name.right() - em(2.2))
            _paint_bars(painter, QRect(name.right() + em(0.2), name.center().y() - 3, em(2), line), card)
        elif card.is_present:
            _paint_bars(painter, room.adjusted(0, line + em(0.15), 0, 0), card)
        painter.setFont(theme.font(theme.SMALL if is_crowded else 1, bold=card.is_present))
        painter.setPen(QColor(colours.text if card.is_present else colours.muted))
        text = painter.fontMetrics().elidedText(
            "▶ " * is_acting + card.name, Qt.TextElideMode.ElideMiddle, name.width()
        )
        painter.drawText(name, Qt.AlignmentFlag.AlignVCenter, text)
        painter.setFont(theme.font(theme.SMALL))
        if self.view.is_the_gms:
            _paint_switch(painter, self.view.switch_of(option.rect), card)
        room.setTop(room.top() + line + self._bars_height(card))
        for text, colour in zip(self._texts(card), (colours.muted, colours.text), strict=True):
            painter.setPen(QColor(colour))
            painter.drawText(room, Qt.TextFlag.TextWordWrap, text)
            room.setTop(room.top() + self._height(text))
        painter.restore()

    def _texts(self, card: ShipCard) -> tuple[str, str]:
        view = self.view
        is_spelt_out = card is view.current or (
            card.is_present and not view.is_crowded and (card.place == view.acting or len(view.cards) <= _HANDFUL)
        )
        return _gauges(card) * is_spelt_out, " · ".join(card.countdowns)

    def _height(self, text: str) -> int:
        box = QRect(0, 0, self.view.viewport().width() - 2 * em(0.4), 0)
        return (
            QFontMetrics(theme.font(theme.SMALL)).boundingRect(box, Qt.TextFlag.TextWordWrap, text).height()
            if text
            else 0
        )


_STATE = QStyle.StateFlag


def _paint_switch(painter: QPainter, box: QRect, card: ShipCard) -> None:
    colours = theme.colours()
    painter.setPen(QColor(colours.accent if card.is_by_hand else colours.edge))
    painter.setBrush(QColor(colours.accent) if card.is_by_hand else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2, box.height() / 2)
    painter.setPen(QColor(colours.on_accent if card.is_by_hand else colours.muted))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, _commander(card))


def _paint_bars(painter: QPainter, room: QRect, card: ShipCard) -> None:
    """The hull, and above it a thinner bar for any shields, as on the map."""
    colours = theme.colours()
    hull = QRectF(room.left(), room.top() + 3, room.width(), 3.5)
    painter.fillRect(hull, QColor(colours.edge))
    painter.fillRect(QRectF(hull.x(), hull.y(), hull.width() * card.hull, hull.height()), colours.side(card.side))
    painter.fillRect(QRectF(hull.x(), room.top(), hull.width() * min(1.0, card.shields), 1.5), QColor(colours.text))


def _commander(card: ShipCard) -> str:
    return "By hand" if card.is_by_hand else "Captain"


def _gauges(card: ShipCard) -> str:
    return " · ".join(f"{label} {text}" for label, text in card.gauges)
