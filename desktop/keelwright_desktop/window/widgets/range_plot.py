"""Firepower against range, with a stepped line for each ship."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from keelwright.engine.display.side_by_side import Curve
from keelwright.words import figure
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import draw_emblem, faded
from keelwright_desktop.window.map.view import round_step
from keelwright_desktop.window.theme import em

_Style = Qt.PenStyle
# Where lines lie on each other, the lower shows through the gaps.
_STYLES = (_Style.SolidLine, _Style.DashLine, _Style.DotLine, _Style.DashDotLine)
_TICKS = 6


class RangePlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Firepower against range")
        self.setMinimumSize(em(16), em(11))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.curves: Sequence[Curve] = ()
        self._titles = ("", "")
        self._ranges: list[float] = []
        self._figures: list[float] = []

    def display(self, curves: Sequence[Curve], across: str, up: str) -> None:
        self.curves, self._titles = curves, (across, up)
        steps = [step for curve in curves for step in curve.steps]
        self._ranges, self._figures = (_ticks(max((step[axis] for step in steps), default=0)) for axis in (0, 1))
        told = ("; ".join(f"{figure(value)} to {figure(reach)}" for reach, value in each.steps) for each in curves)
        self.setAccessibleDescription("\n".join([f"{up}, by {across}", *told]))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.curves:
            return
        with QPainter(self) as painter:
            self._draw_axes(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for ship, curve in enumerate(self.curves):
                self._draw_curve(painter, ship, curve)

    def _point(self, reach: float, value: float) -> QPointF:
        left = max(self.fontMetrics().horizontalAdvance(figure(each)) for each in self._figures) + em(0.5)
        top, bottom = em(1.7), self.height() - em(2.4)
        across = (self.width() - left - em(1.2)) * reach / self._ranges[-1]
        return QPointF(left + across, bottom - (bottom - top) * value / self._figures[-1])

    def _draw_axes(self, painter: QPainter) -> None:
        colours, align = theme.colours(), Qt.AlignmentFlag
        painter.setFont(theme.font(theme.SMALL))
        for value in self._figures:
            start = self._point(0, value)
            painter.setPen(QColor(colours.line))
            painter.drawLine(start, self._point(self._ranges[-1], value))
            painter.setPen(QColor(colours.muted))
            painter.drawText(QRectF(0, start.y() - em(0.5), start.x() - 6, em(1)), align.AlignRight, figure(value))
        for reach in self._ranges:
            foot = self._point(reach, 0)
            painter.drawText(QRectF(foot.x() - em(3), foot.y() + 4, em(6), em(1)), align.AlignHCenter, figure(reach))
        painter.drawText(self.rect(), align.AlignBottom | align.AlignHCenter, self._titles[0])
        painter.drawText(self.rect(), align.AlignTop | align.AlignLeft, self._titles[1])

    def _draw_curve(self, painter: QPainter, ship: int, curve: Curve) -> None:
        colour = theme.colours().side(ship)
        corners, start = [], 0.0
        for reach, value in curve.steps:
            corners += [self._point(start, value), self._point(reach, value)]
            start = reach
        corners.append(self._point(start, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(colour, 0.07))
        painter.drawPolygon([*corners, self._point(0, 0)])
        painter.setPen(QPen(colour, 2.2, _STYLES[ship % len(_STYLES)], Qt.PenCapStyle.FlatCap))
        painter.drawPolyline(corners)
        for left, right in zip(corners[::2], corners[1::2], strict=False):
            if right.x() - left.x() > em(0.8):
                at = left + (right - left) * (ship + 1) / (len(self.curves) + 1)
                draw_emblem(painter, QRectF(at.x() - em(0.35), at.y() - em(0.35), em(0.7), em(0.7)), ship)


def _ticks(most: float) -> list[float]:
    step = round_step(max(most, 0.01) / _TICKS) if most else 1
    return [step * each for each in range(max(1, math.ceil(most / step - 1e-9)) + 1)]
