"""A map that pans and zooms, with a grid and a scale. +y is up."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from keelwright import limits
from keelwright.engine.model.position import Position
from keelwright.engine.staging.deployment import Landmark
from keelwright.words import figure
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import faded, hairline
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, column, row, tool

_ZOOM_STEP = 1.3
_PIXELS_TO_A_UNIT = (1e-7, 200.0)
_LEAST_SPAN = 8.0
_MOST_LABELS = 40

ARROWS = {
    Qt.Key.Key_Left.value: QPointF(-1, 0),
    Qt.Key.Key_Right.value: QPointF(1, 0),
    Qt.Key.Key_Up.value: QPointF(0, 1),
    Qt.Key.Key_Down.value: QPointF(0, -1),
}
VIEW_KEYS = "+ and - zoom, Ctrl with an arrow pans, and 0 shows everything."


@dataclass(frozen=True)
class Region:
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[tuple[float, float]]) -> Self:
        xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10 and so on that is at least this."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * step for step in (1, 2, 5, 10) if power * step >= least)


class MapView(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAccessibleDescription(VIEW_KEYS)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(em(8))
        self.unit = ""
        self.has_grid = False
        self.centre = QPointF()
        self.scale = 10.0
        # Until the GM pans or zooms, the map frames itself.
        self.frames_itself = True
        self._grabbed: QPointF | None = None
        self._taken: list[QRectF] = []
        self._labels_tried = 0
        self.zoom_in = action(self, "Zoom in", lambda: self.zoom(_ZOOM_STEP), picture="add")
        self.zoom_out = action(self, "Zoom out", lambda: self.zoom(1 / _ZOOM_STEP), picture="zoom-out")
        self.fit = action(self, "Show everything", self.reframe, picture="fit")
        tools = [tool(each) for each in (self.zoom_in, self.zoom_out, self.fit)]
        # Along the top, for an owner's own buttons too.
        self.corner = row(None, *tools, gap=0.1)
        self.setLayout(column(self.corner, None, margin=0.25))

    def region(self) -> Region:
        """What should be in view."""
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def pixel(self, x: float, y: float) -> QPointF:
        return QPointF(
            self.width() / 2 + (x - self.centre.x()) * self.scale,
            self.height() / 2 - (y - self.centre.y()) * self.scale,
        )

    def place(self, pixel: QPointF) -> QPointF:
        offset = QPointF(pixel.x() - self.width() / 2, self.height() / 2 - pixel.y())
        return self.centre + offset / self.scale

    def grain(self) -> float:
        return 1.0 if self.has_grid else round_step(em(0.3) / self.scale)

    def snapped(self, place: QPointF) -> Position:
        grain = self.grain()
        x, y = (min(max(each, -limits.POINTS), limits.POINTS) for each in (place.x(), place.y()))
        return Position(round(round(x / grain) * grain, 6), round(round(y / grain) * grain, 6))

    def reframe(self) -> None:
        self.frames_itself = True
        region = self.region()
        self.centre = QPointF(region.left + region.right, region.bottom + region.top) / 2
        across = max(em(2), self.width() - em(8)) / max(_LEAST_SPAN, region.right - region.left)
        self.scale = min(across, max(em(2), self.height() - em(7)) / max(_LEAST_SPAN, region.top - region.bottom))
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = about or self.rect().toRectF().center()
        held = self.place(about)
        self.scale = min(max(self.scale * factor, _PIXELS_TO_A_UNIT[0]), _PIXELS_TO_A_UNIT[1])
        self._pan(held - self.place(about))

    def keep_clear(self, pixels: list[QPointF], radius: float) -> QRectF:
        """No label will cover the box around these."""
        self._taken.append(QPolygonF(pixels).boundingRect().adjusted(-radius, -radius, radius, radius))
        return self._taken[-1]

    def label(self, painter: QPainter, thing: QRectF, text: str, colour: QColor, insists: bool = False) -> None:
        """Below the thing, or on whichever side is free. With none free, it is left out."""
        room = self.rect().toRectF()
        if self._labels_tried >= _MOST_LABELS or not room.contains(thing.center()):
            return
        self._labels_tried += 1
        metrics = painter.fontMetrics()
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, em(11))
        width, height = metrics.horizontalAdvance(text) + 6, metrics.height()
        middle = min(max(2.0, thing.center().x() - width / 2), self.width() - width - 2)
        level = thing.center().y() - height / 2
        for x, y in (
            (middle, thing.bottom() + 1),
            (thing.right() + 1, level),
            (thing.left() - width - 1, level),
            (middle, thing.top() - height - 1),
            (middle, thing.bottom() + height + 1),
        ):
            box = QRectF(x, y, width, height)
            is_far = y > thing.bottom() + height
            if (insists and is_far) or (room.contains(box) and not any(map(box.intersects, self._taken))):
                self._taken.append(box)
                if is_far:
                    # Or it would read as the name of whatever lies between.
                    painter.setPen(hairline(colour))
                    painter.drawLine(QPointF(thing.center().x(), thing.bottom()), QPointF(thing.center().x(), y))
                painter.fillRect(box, faded(QColor(theme.colours().field), 0.7))
                painter.setPen(colour)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                return

    def draw_landmarks(self, painter: QPainter, landmarks: Iterable[tuple[Landmark, QPointF]]) -> None:
        muted = QColor(theme.colours().muted)
        for landmark, at in sorted(landmarks, key=lambda each: not each[0].is_a_goal):
            radius = max(em(0.35), landmark.radius * self.scale)
            painter.setPen(hairline(muted, 1, Qt.PenStyle.DashLine if landmark.is_a_goal else Qt.PenStyle.SolidLine))
            painter.setBrush(faded(muted, 0.08 if landmark.is_a_goal else 0.4))
            painter.drawEllipse(at, radius, radius)
            self.label(painter, self.keep_clear([at], min(radius, em(1))), landmark.name, muted)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        # The scale and the hint are along the foot, and the buttons at the top right.
        foot = QRectF(0, self.height() - em(1.8), self.width(), em(1.8))
        self._taken, self._labels_tried = [foot, QRectF(self.width() - em(6), 0, em(6), em(2))], 0
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.field))
            painter.setFont(theme.font(theme.SMALL))
            step = self._draw_grid(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            start = QPointF(em(0.7), self.height() - em(0.7))
            painter.setPen(hairline(QColor(colours.muted), 2))
            painter.drawLine(start, start + QPointF(step * self.scale, 0))
            painter.drawText(
                start - QPointF(0, em(0.3)), f"{figure(step)} {self.unit.removesuffix('s') if step == 1 else self.unit}"
            )
            painter.setPen(QColor(colours.accent if self.hasFocus() else colours.line))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.frames_itself:
            self.reframe()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(_ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed = self.place(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed is not None:
            self._pan(self._grabbed - self.place(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if does := {"+": self.zoom_in, "=": self.zoom_in, "-": self.zoom_out, "0": self.fit}.get(event.text()):
            does.trigger()
        elif event.key() in ARROWS and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._pan(ARROWS[event.key()] * em(3) / self.scale)
        else:
            event.ignore()

    def _pan(self, by: QPointF) -> None:
        self.frames_itself = False
        self.centre += by
        self.update()

    def _draw_grid(self, painter: QPainter) -> float:
        """Gives the step for the scale bar. Where ships stand on squares and those are big enough, it draws them."""
        step = round_step(em(2.5) / self.scale)
        has_squares = self.has_grid and self.scale >= em(0.5)
        gap, shift = (1.0, 0.5) if has_squares else (step, 0.0)
        first, last = self.place(QPointF(0, self.height())), self.place(QPointF(self.width(), 0))
        lines = []
        for index in range(math.floor(first.x() / gap), math.ceil(last.x() / gap)):
            x = self.pixel(index * gap + shift, 0).x()
            lines.append(QLineF(x, 0, x, self.height()))
        for index in range(math.floor(first.y() / gap), math.ceil(last.y() / gap)):
            y = self.pixel(0, index * gap + shift).y()
            lines.append(QLineF(0, y, self.width(), y))
        painter.setPen(QColor(theme.colours().faint))
        painter.drawLines(lines)
        return step
