"""Painting one ship in the order of play."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from keelwright.engine.table.readouts import Urgency
from keelwright.play.outlook import ShipCard
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import draw_emblem, faded
from keelwright_desktop.window.table.tracker import EDGE, EMBLEM, GAP, WRAPPED, Plan, Row, wrapped_height
from keelwright_desktop.window.theme import SMALL, Colours, em, font
from keelwright_desktop.window.widgets.entries import Index

if TYPE_CHECKING:
    from keelwright_desktop.window.table.ships import ShipList

_STATE = QStyle.StateFlag
_MIDDLE = Qt.AlignmentFlag.AlignVCenter


class ShipRows(QStyledItemDelegate):
    def __init__(self, view: "ShipList") -> None:
        super().__init__(view)
        self.view = view
        self.small, self.small_bold, self.bold = font(SMALL), font(SMALL, bold=True), font(bold=True)
        self.edge, self.emblem, self.gap = em(EDGE), em(EMBLEM), em(GAP)
        self.bars, self.pill = em(0.22), em(0.9)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self.view.plan.rows[index.row()].height)

    def switch_in(self, box: QRect) -> QRect:
        plan = self.view.plan
        height = self.pill + self.bars * plan.is_spelt_out
        top = box.top() + (plan.line - 2 * self.bars * plan.is_spelt_out - height) // 2
        return QRect(box.right() - self.edge - plan.switch + 1, top, plan.switch, height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        plan, colours, box = self.view.plan, theme.colours(), option.rect
        row = plan.rows[index.row()]
        card, is_acting = row.card, row.card.place == self.view.acting
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_focus, is_picked = (bool(option.state & flag) for flag in (_STATE.State_HasFocus, _STATE.State_Selected))
        is_striped = index.row() % 2 and not plan.is_spelt_out
        if is_picked or is_acting or is_striped:
            painter.setPen(QColor(colours.accent if has_focus else colours.edge) if is_picked else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.selected if is_acting else colours.window if is_striped else colours.panel))
            painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        self._paint_name(painter, box, card, plan, is_acting, colours)
        painter.setFont(self.small)
        self._paint_countdowns(painter, box, row, plan, colours)
        if plan.switch:
            _paint_switch(painter, self.switch_in(box), card, plan.is_spelt_out, colours)
        painter.restore()

    def _paint_name(
        self, painter: QPainter, box: QRect, card: ShipCard, plan: Plan, is_acting: bool, colours: Colours
    ) -> None:
        """In a table it is written on its gauge. The ship whose turn it is has an arrow for its emblem."""
        left, bars = box.left() + self.edge, 2 * self.bars * plan.is_spelt_out
        name = QRect(left + self.emblem, box.top(), plan.name, plan.line - bars)
        emblem = QRectF(left, name.center().y() + 1 - self.emblem * 0.4, self.emblem * 0.8, self.emblem * 0.8)
        painter.setFont(self.bold if plan.is_spelt_out else self.small_bold)
        if is_acting:
            painter.setPen(colours.side(card.side))
            painter.drawText(emblem, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, "▶")
        else:
            draw_emblem(painter, emblem, card.side, colours)
        if plan.is_spelt_out:
            _paint_bars(
                painter, QRect(left, name.bottom() - self.bars // 2, box.width() - 2 * self.edge, bars), card, colours
            )
        elif card.is_present:
            _paint_gauge(painter, name.adjusted(0, 2, 0, -1), card, colours)
        name.adjust(self.gap // 2, 0, 0, 0)
        painter.setPen(QColor(colours.text if card.is_present else colours.muted))
        painter.drawText(
            name, _MIDDLE, painter.fontMetrics().elidedText(card.name, Qt.TextElideMode.ElideMiddle, name.width())
        )

    def _paint_countdowns(self, painter: QPainter, box: QRect, row: Row, plan: Plan, colours: Colours) -> None:
        for topic, left, width in plan.columns:
            if text := row.cells.get(topic):
                painter.setPen(QColor(colours.muted if topic.urgency is Urgency.NOTE else colours.text))
                painter.drawText(QRect(box.left() + left, box.top(), width, plan.line), _MIDDLE, text)
        room = box.adjusted(self.edge + self.emblem * (not plan.is_spelt_out), plan.line, -self.edge, 0)
        painter.setPen(QColor(colours.muted))
        if row.beside:
            left = room.left() + plan.name + self.gap
            painter.drawText(QRect(left, box.top(), room.width(), plan.line), _MIDDLE, row.beside)
        if row.gauges:
            painter.drawText(room, WRAPPED, row.gauges)
        if row.below:
            painter.setPen(QColor(colours.text if plan.is_spelt_out else colours.warning))
            painter.drawText(room.adjusted(0, wrapped_height(row.gauges, room.width()), 0, 0), WRAPPED, row.below)


def _paint_switch(painter: QPainter, box: QRect, card: ShipCard, is_wide: bool, colours: Colours) -> None:
    painter.setPen(QColor(colours.accent) if card.is_by_hand else QColor(colours.edge))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 2, box.height() / 2)
    painter.setPen(QColor(colours.accent if card.is_by_hand else colours.muted))
    short = "Hand" if card.is_by_hand else "Capt"
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, commander(card) if is_wide else short)


def _paint_bars(painter: QPainter, room: QRect, card: ShipCard, colours: Colours) -> None:
    """The hull, and above it a thinner bar for any shields, as on the map."""
    x, y, width, height = room.x(), room.y(), room.width(), room.height()
    painter.fillRect(QRectF(x, y, width * min(1.0, card.shields), height / 4), QColor(colours.muted))
    painter.fillRect(QRectF(x, y + height / 2, width, height / 2), QColor(colours.edge))
    painter.fillRect(QRectF(x, y + height / 2, width * card.hull, height / 2), colours.side(card.side))


def _paint_gauge(painter: QPainter, room: QRect, card: ShipCard, colours: Colours) -> None:
    """The hull as a tint that a name can be read on, and any shields as a line along its top."""
    x, y, width, colour = room.x(), room.y(), room.width(), colours.side(card.side)
    painter.fillRect(room, faded(colour, 0.08))
    painter.fillRect(QRectF(x, y, width * card.hull, room.height()), faded(colour, 0.26))
    painter.fillRect(QRectF(x, y, width * min(1.0, card.shields), 1), colour)


def commander(card: ShipCard) -> str:
    return "By hand" if card.is_by_hand else "Captain"
