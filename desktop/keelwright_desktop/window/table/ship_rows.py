"""Laying out and painting one ship in the order of play."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from keelwright.play.outlook import ShipCard
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import draw_emblem
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.entries import Index

if TYPE_CHECKING:
    from keelwright_desktop.window.table.ships import ShipList

# With more ships than this, only the one that acts and the one that is picked spell their gauges out.
_HANDFUL = 5
# With more than this, the rows close up, and the countdowns that fit go beside the name.
_CROWD = 6
# With more than this, they lose their margins too.
_THRONG = 9
_STATE = QStyle.StateFlag
_DOT = " · "


class _Spacing(NamedTuple):
    is_crowded: bool
    name_font: QFont
    small: QFont
    # Heights.
    margin: int
    name: int
    bars: int
    # Widths.
    edge: int
    emblem: int
    switch: int

    def switch_in(self, row: QRect) -> QRect:
        return QRect(row.right() - self.edge - self.switch, row.top() + self.margin, self.switch, self.name)

    def room_for_a_name(self, width: int) -> int:
        return width - 3 * self.edge - self.emblem - self.switch


class _Words(NamedTuple):
    name: str
    beside: str
    # The gauges and the countdowns, each with its height.
    below: tuple[tuple[str, int], ...]


class ShipRows(QStyledItemDelegate):
    def __init__(self, view: "ShipList") -> None:
        super().__init__(view)
        self.view = view

    @property
    def spacing(self) -> _Spacing:
        return _spacing(len(self.view.cards), self.view.is_the_gms, em(1))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        card, spacing = self.view.cards[index.row()], self.spacing
        below = sum(height for _, height in self._words(card, spacing).below)
        return QSize(spacing.switch, 2 * spacing.margin + spacing.name + spacing.bars * card.is_present + below)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, colours, spacing, row = self.view.cards[index.row()], theme.colours(), self.spacing, option.rect
        words, is_acting = self._words(card, spacing), card.place == self.view.acting
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_focus, is_picked = (bool(option.state & flag) for flag in (_STATE.State_HasFocus, _STATE.State_Selected))
        if is_picked or is_acting:
            painter.setPen(QColor(colours.accent if has_focus else colours.edge) if is_picked else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.selected) if is_acting else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(row.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        room, size = row.adjusted(spacing.edge, spacing.margin, -spacing.edge, 0), spacing.emblem * 0.75
        draw_emblem(painter, QRectF(room.left(), room.top() + (spacing.name - size) / 2, size, size), card.side)
        line = QRect(room.left() + spacing.emblem, room.top(), spacing.room_for_a_name(row.width()), spacing.name)
        painter.setFont(spacing.name_font)
        painter.setPen(QColor(colours.text if card.is_present else colours.muted))
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, words.name)
        painter.setFont(spacing.small)
        painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight, words.beside)
        if spacing.switch:
            _paint_switch(painter, spacing.switch_in(row), card, spacing.is_crowded)
        top, bars = room.top() + spacing.name, spacing.bars
        if card.is_present:
            # In a crowd they end the row, or they would seem to part a ship from its countdowns.
            at = row.bottom() - bars if spacing.is_crowded else top
            _paint_bars(painter, QRectF(room.left(), at + bars * 0.2, room.width(), bars * 0.7), card)
            top += 0 if spacing.is_crowded else bars
        for (text, height), colour in zip(words.below, (colours.muted, colours.text), strict=True):
            if text:
                painter.setPen(QColor(colour))
                painter.drawText(QRect(room.left(), top, room.width(), height), Qt.TextFlag.TextWordWrap, text)
                top += height
        painter.restore()

    def _words(self, card: ShipCard, spacing: _Spacing) -> _Words:
        view = self.view
        is_acting = card.place == view.acting
        is_spelt_out = card is view.current or (card.is_present and (is_acting or len(view.cards) <= _HANDFUL))
        name, told = "▶ " * is_acting + card.name, gauges(card) if is_spelt_out else ""
        return _laid_out(name, told, tuple(card.countdowns), view.viewport().width(), spacing)


@lru_cache(maxsize=8)
def _spacing(ships: int, has_switches: bool, size_of_type: int) -> _Spacing:
    is_crowded = ships > _CROWD
    margin = 0.06 if ships > _THRONG else 0.2 if is_crowded else 0.35
    name, bars, switch = (0.9, 0.25, 2.2) if is_crowded else (1.15, 0.65, 3.9)
    fonts = theme.font(theme.SMALL if is_crowded else 1, bold=True), theme.font(theme.SMALL)
    return _Spacing(is_crowded, *fonts, em(margin), em(name), em(bars), em(0.4), em(1), em(switch) * has_switches)


# Few rows change from one answer to the next, and measuring them all took longer than playing the round.
@lru_cache(maxsize=1024)
def _laid_out(name: str, gauges: str, countdowns: tuple[str, ...], width: int, spacing: _Spacing) -> _Words:
    bold, small, room = QFontMetrics(spacing.name_font), QFontMetrics(spacing.small), spacing.room_for_a_name(width)
    left, fit = room - bold.horizontalAdvance(f"{name} "), 0
    while spacing.is_crowded and fit < len(countdowns):
        if small.horizontalAdvance(_DOT.join(countdowns[: fit + 1])) > left:
            break
        fit += 1
    box = QRect(0, 0, width - 2 * spacing.edge, 0)
    below = tuple(
        (text, small.boundingRect(box, Qt.TextFlag.TextWordWrap, text).height() if text else 0)
        for text in (gauges, _DOT.join(countdowns[fit:]))
    )
    return _Words(bold.elidedText(name, Qt.TextElideMode.ElideMiddle, room), _DOT.join(countdowns[:fit]), below)


def _paint_switch(painter: QPainter, box: QRect, card: ShipCard, is_small: bool) -> None:
    colours = theme.colours()
    painter.setPen(QColor(colours.accent if card.is_by_hand else colours.edge))
    painter.setBrush(QColor(colours.accent) if card.is_by_hand else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2, box.height() / 2)
    painter.setPen(QColor(colours.on_accent if card.is_by_hand else colours.muted))
    short = "Hand" if card.is_by_hand else "Capt"
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, short if is_small else commander(card))


def _paint_bars(painter: QPainter, room: QRectF, card: ShipCard) -> None:
    """The hull, and above it a thinner bar for any shields, as on the map."""
    colours = theme.colours()
    hull = room.adjusted(0, room.height() * 0.45, 0, 0)
    shields = QRectF(room.x(), room.y(), room.width() * min(1.0, card.shields), room.height() / 4)
    painter.fillRect(hull, QColor(colours.edge))
    painter.fillRect(QRectF(hull.x(), hull.y(), hull.width() * card.hull, hull.height()), colours.side(card.side))
    painter.fillRect(shields, QColor(colours.text))


def commander(card: ShipCard) -> str:
    return "By hand" if card.is_by_hand else "Captain"


def gauges(card: ShipCard) -> str:
    return _DOT.join(f"{label} {text}" for label, text in card.gauges)
