"""Painting a rule set's blocks on screen, from the same shapes as the record sheet."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from keelwright.display.blocks import Block
from keelwright.display.layout import Layout
from keelwright.display.plain import as_tables
from keelwright.display.shapes import EDGE_WIDTH, Box, Ink, Shape, Strip, Text
from keelwright_desktop.window import theme

# Text is measured and drawn at one large size and scaled, since a font's pixel size must be whole.
_FONT_PIXELS = 100
_POINTS_TO_A_LINE = 12.0


@cache
def _font(bold: bool) -> QFont:
    font = theme.font(bold=bold)
    font.setPixelSize(_FONT_PIXELS)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@lru_cache(maxsize=8192)
def _measure(text: str, size: float, bold: bool) -> float:
    return QFontMetricsF(_font(bold)).horizontalAdvance(text) * size / _FONT_PIXELS


def _inks() -> dict[Ink, str]:
    colours = theme.colours()
    return {
        Ink.TEXT: colours.text,
        Ink.MUTED: colours.muted,
        Ink.RULE: colours.edge,
        Ink.FAINT: colours.faint,
        Ink.GROUND: colours.panel,
        Ink.SHADE: colours.accent,
        Ink.MARK: colours.accent,
        Ink.MARK_EDGE: colours.accent,
        Ink.HULL: colours.hull,
        Ink.PLATE: colours.plate,
    }


def _paint(painter: QPainter, shape: Shape, inks: dict[Ink, str]) -> None:
    if isinstance(shape, Text):
        painter.save()
        painter.translate(shape.x - shape.anchor * _measure(shape.text, shape.size, shape.bold), shape.y)
        painter.scale(shape.size / _FONT_PIXELS, shape.size / _FONT_PIXELS)
        painter.setFont(_font(shape.bold))
        painter.setPen(QColor(inks[shape.ink]))
        painter.drawText(0, 0, shape.text)
        painter.restore()
        return
    fill = QColor(inks[shape.fill]) if shape.fill else QColor(0, 0, 0)
    fill.setAlphaF(shape.opacity if shape.fill else 0)
    painter.setBrush(fill)
    painter.setPen(QPen(QColor(inks[shape.edge]), EDGE_WIDTH) if shape.edge else Qt.PenStyle.NoPen)
    if isinstance(shape, Box):
        painter.drawRoundedRect(QRectF(shape.x, shape.y, shape.width, shape.height), shape.radius, shape.radius)
    else:
        painter.drawPolygon([QPointF(*point) for point in shape.points])


def paint_shapes(painter: QPainter, shapes: Iterable[Shape]) -> None:
    inks = _inks()
    for shape in shapes:
        _paint(painter, shape, inks)


class BlocksView(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.blocks: Sequence[Block] = ()
        self._strips: list[Strip] = []
        self._scale = theme.em(1) / _POINTS_TO_A_LINE

    def display(self, blocks: Sequence[Block]) -> None:
        if blocks == self.blocks:
            return
        self.blocks = blocks
        lines = (" ".join(row) for table in as_tables(blocks) for row in ((table.title,), table.columns, *table.rows))
        self.setAccessibleDescription("\n".join(filter(None, lines)))
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        first, last = event.rect().top() / self._scale, event.rect().bottom() / self._scale
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            top = 0.0
            for strip in self._strips:
                if top <= last + 1 and top + strip.height >= first - 1:
                    paint_shapes(painter, strip.shapes)
                painter.translate(0, strip.height)
                top += strip.height

    def _lay_out(self) -> None:
        self._strips = Layout(max(self.width(), theme.em(14)) / self._scale, _measure, is_roomy=True).strips(
            self.blocks
        )
        self.setFixedHeight(round(sum(strip.height for strip in self._strips) * self._scale) + 2)
        self.update()
