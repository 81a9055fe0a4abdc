"""The ships in their order of play, each with its gauges and countdowns, and who commands it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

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
# With more than this, the rows close up, and a countdown that fits goes beside the name.
_CROWD = 9


class _Spacing(NamedTuple):
    """Heights, and the width of the switch between hand and captain."""

    margin: int
    name: int
    bars: int
    switch: int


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
        margin, line, _, width = self.spacing_of_rows
        return QRect(row.right() - em(0.4) - width, row.top() + margin, width, line)

    @property
    def is_crowded(self) -> bool:
        return len(self.cards) > _CROWD

    @property
    def spacing_of_rows(self) -> _Spacing:
        if self.is_crowded:
            return _Spacing(1, em(0.9), em(0.25), em(2.2) * self.is_the_gms)
        return _Spacing(em(0.35), em(1.15), em(0.65), em(3.9) * self.is_the_gms)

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
        spacing, (_, *below) = self.view.spacing_of_rows, self._texts(card)
        lines = sum(map(self._height, below))
        return QSize(em(8), 2 * spacing.margin + spacing.name + spacing.bars * card.is_present + lines)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, colours = self.view.cards[index.row()], theme.colours()
        is_acting = card.place == self.view.acting
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_focus, is_picked = (bool(option.state & flag) for flag in (_STATE.State_HasFocus, _STATE.State_Selected))
        painter.setPen(QColor(colours.accent if has_focus else colours.edge) if is_picked else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.selected) if is_acting else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        margin, line, bars, _ = self.view.spacing_of_rows
        room, (beside, *below) = option.rect.adjusted(em(0.4), margin, -em(0.4), 0), self._texts(card)
        draw_emblem(painter, QRectF(room.left(), room.top() + (line - em(0.75)) / 2, em(0.75), em(0.75)), card.side)
        name = QRect(room.left() + em(1), room.top(), self._room_for_a_name(), line)
        painter.setFont(theme.font(theme.SMALL if self.view.is_crowded else 1, bold=card.is_present))
        painter.setPen(QColor(colours.text if card.is_present else colours.muted))
        text = painter.fontMetrics().elidedText(self._name(card), Qt.TextElideMode.ElideMiddle, name.width())
        painter.drawText(name, Qt.AlignmentFlag.AlignVCenter, text)
        painter.setFont(theme.font(theme.SMALL))
        painter.drawText(name, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, beside)
        if self.view.is_the_gms:
            _paint_switch(painter, self.view.switch_of(option.rect), card, self.view.is_crowded)
        room.setTop(room.top() + line)
        if card.is_present:
            # In a crowd they end the row, or they would seem to part a ship from its countdowns.
            top = option.rect.bottom() - bars if self.view.is_crowded else room.top()
            _paint_bars(painter, QRectF(room.left(), top + bars * 0.2, room.width(), bars * 0.7), card)
            room.setTop(room.top() + bars * (not self.view.is_crowded))
        for text, colour in zip(below, (colours.muted, colours.text), strict=True):
            painter.setPen(QColor(colour))
            painter.drawText(room, Qt.TextFlag.TextWordWrap, text)
            room.setTop(room.top() + self._height(text))
        painter.restore()

    def _name(self, card: ShipCard) -> str:
        return "▶ " * (card.place == self.view.acting) + card.name

    def _room_for_a_name(self) -> int:
        return self.view.viewport().width() - em(2) - self.view.spacing_of_rows.switch

    def _texts(self, card: ShipCard) -> tuple[str, str, str]:
        """What goes beside the name, and then the gauges and the countdowns that go below it."""
        view, countdowns = self.view, card.countdowns
        is_spelt_out = card is view.current or (
            card.is_present and (card.place == view.acting or len(view.cards) <= _HANDFUL)
        )
        beside = ""
        if view.is_crowded and countdowns:
            needed = _small(True).horizontalAdvance(self._name(card)) + _small().horizontalAdvance(f" {countdowns[0]}")
            if needed <= self._room_for_a_name():
                beside, *countdowns = countdowns
        return beside, _gauges(card) * is_spelt_out, " · ".join(countdowns)

    def _height(self, text: str) -> int:
        box = QRect(0, 0, self.view.viewport().width() - 2 * em(0.4), 0)
        return _small().boundingRect(box, Qt.TextFlag.TextWordWrap, text).height() if text else 0


def _small(is_bold: bool = False) -> QFontMetrics:
    return QFontMetrics(theme.font(theme.SMALL, is_bold))


_STATE = QStyle.StateFlag


def _paint_switch(painter: QPainter, box: QRect, card: ShipCard, is_small: bool) -> None:
    colours = theme.colours()
    painter.setPen(QColor(colours.accent if card.is_by_hand else colours.edge))
    painter.setBrush(QColor(colours.accent) if card.is_by_hand else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2, box.height() / 2)
    painter.setPen(QColor(colours.on_accent if card.is_by_hand else colours.muted))
    painter.drawText(
        box, Qt.AlignmentFlag.AlignCenter, ("Capt", "Hand")[card.is_by_hand] if is_small else _commander(card)
    )


def _paint_bars(painter: QPainter, room: QRectF, card: ShipCard) -> None:
    """The hull, and above it a thinner bar for any shields, as on the map."""
    colours = theme.colours()
    hull = room.adjusted(0, room.height() * 0.45, 0, 0)
    painter.fillRect(hull, QColor(colours.edge))
    painter.fillRect(QRectF(hull.x(), hull.y(), hull.width() * card.hull, hull.height()), colours.side(card.side))
    painter.fillRect(
        QRectF(hull.x(), room.top(), hull.width() * min(1.0, card.shields), room.height() / 4), QColor(colours.text)
    )


def _commander(card: ShipCard) -> str:
    return "By hand" if card.is_by_hand else "Captain"


def _gauges(card: ShipCard) -> str:
    return " · ".join(f"{label} {text}" for label, text in card.gauges)
