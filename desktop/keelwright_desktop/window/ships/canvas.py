"""A ship's picture, large, with mounts to drag and arcs to click."""

import math
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from keelwright.arcs import AROUND
from keelwright.display import picture
from keelwright.display.blocks import Silhouette
from keelwright.display.outlines import Point
from keelwright.display.placing import RADIUS, places, points_at
from keelwright.display.shapes import Ink, Polygon, disc
from keelwright.geometry import FRONT, LEFT, REAR, RIGHT, arc_of
from keelwright.spots import EDGE, Spot
from keelwright_desktop.window import theme
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.blocks import paint_shapes

KEYS = (
    "Drag a mount, or move it with the arrow keys. Click the ring, or press F, R, B or L, to turn an arc on or off. "
    "T makes a turret, and Space picks the next mount."
)

_Key = Qt.Key
_MOVES = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, 1), _Key.Key_Down: (0, -1)}
_ARCS = {_Key.Key_F: FRONT, _Key.Key_R: RIGHT, _Key.Key_B: REAR, _Key.Key_L: LEFT}
_STEP, _LONG_STEP = 2, 10
# A mount dropped this near the keel is meant to be on it.
_PULL_OF_THE_KEEL = 4
_PIXELS_BEFORE_A_DRAG = 4


class MountCanvas(QWidget):
    """Mounts are known by their place in the silhouette's list."""

    picked = Signal(int)
    # The picked mount's new spot, and a token that is the same for a run of arrow keys.
    moved = Signal(object, object)
    arc_toggled = Signal(int)
    turret_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Mounts on the hull")
        self.setAccessibleDescription(KEYS)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setFixedHeight(em(15.5))
        self.ship = Silhouette("dart", (), (0, 0, 0, 0))
        self.index = 0
        self._grabbed_at: QPointF | None = None
        self._dragged_to: Spot | None = None
        self._nudging = object()

    def display(self, ship: Silhouette, index: int) -> None:
        if index != self.index:
            self._nudging = object()
        self.ship, self.index = ship, index
        self.update()

    def pixel(self, point: Point) -> QPointF:
        return self._middle + QPointF(*picture.on_page(point)) * self._scale

    def drag(self, to: QPointF) -> None:
        """Shows the picked mount there. Outside the picture, a drop would leave it where it was."""
        x, y = self._point(to)
        is_inside = self.rect().toRectF().contains(to)
        self._dragged_to = self._on_hull((0 if abs(x) < _PULL_OF_THE_KEEL else x, y)) if is_inside else None
        self.update()

    def drop(self) -> None:
        spot, self._dragged_to, self._grabbed_at = self._dragged_to, None, None
        self.update()
        if spot:
            self.moved.emit(spot, None)

    def paintEvent(self, event: QPaintEvent) -> None:
        ship = self.ship
        if self._dragged_to:
            mounts = (
                replace(each, at=self._dragged_to) if at == self.index else each for at, each in enumerate(ship.mounts)
            )
            ship = replace(ship, mounts=tuple(mounts))
        shapes = [*picture.ring(ship), *picture.hull(ship.shape)]
        if ship.mounts:
            for at in map(picture.on_page, places(ship)[self.index]):
                for arc in ship.mounts[self.index].faces & AROUND:
                    shapes.append(Polygon(picture.band(arc, 0, 17, at, 45), Ink.SHADE, opacity=0.3))
                shapes.append(disc(*at, RADIUS * picture.SCALE + 2, Ink.MARK, None))
            shapes += [Polygon(picture.band(arc), edge=Ink.TEXT) for arc in ship.mounts[self.index].faces & AROUND]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                painter.setPen(QColor(theme.colours().accent))
                painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            painter.translate(self._middle)
            painter.scale(self._scale, self._scale)
            paint_shapes(painter, [*shapes, *picture.mounts(ship)])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or not self.ship.mounts:
            return
        if (mount := self._mount_at(event.position())) is not None:
            self._grabbed_at = event.position()
            self.picked.emit(mount)
        elif (arc := self._arc_at(event.position())) is not None:
            self.arc_toggled.emit(arc)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._grabbed_at is not None:
            if self._dragged_to or (at - self._grabbed_at).manhattanLength() >= _PIXELS_BEFORE_A_DRAG:
                self.drag(at)
        elif self._mount_at(at) is not None:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        elif self.ship.mounts and self._arc_at(at) is not None:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.drop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_shifted = _Key(event.key()), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if not self.ship.mounts or event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        ):
            super().keyPressEvent(event)
        elif key in _MOVES:
            self._nudge(*_MOVES[key], _LONG_STEP if is_shifted else _STEP)
        elif key in _ARCS:
            self.arc_toggled.emit(_ARCS[key])
        elif key == _Key.Key_T:
            self.turret_wanted.emit()
        elif key == _Key.Key_Space:
            self.picked.emit((self.index + (-1 if is_shifted else 1)) % len(self.ship.mounts))
        elif key == _Key.Key_Escape:
            self._dragged_to = None
            self.drop()
        else:
            super().keyPressEvent(event)

    @property
    def _scale(self) -> float:
        return min(self.width() / picture.WIDTH, self.height() / picture.HEIGHT)

    @property
    def _middle(self) -> QPointF:
        return QPointF(self.width(), self.height()) / 2

    def _point(self, pixel: QPointF) -> Point:
        offset = (pixel - self._middle) / (self._scale * picture.SCALE)
        return offset.x(), -offset.y()

    def _on_hull(self, point: Point) -> Spot:
        x, y = points_at(self.ship.shape, self.ship.mounts[self.index], point)[0]
        return round(x), round(y)

    def _nudge(self, across: int, along: int, step: int) -> None:
        x, y = next(iter(places(self.ship)[self.index]), (0, 0))
        # Going on until the hull gives way lets a mount cross the gap between a wing and the body.
        for distance in range(step, 2 * EDGE, step):
            spot = self._on_hull((x + across * distance, y + along * distance))
            if (spot[0] - x) * across + (spot[1] - y) * along >= 1:
                self.moved.emit(spot, self._nudging)
                return

    def _mount_at(self, pixel: QPointF) -> int | None:
        point = self._point(pixel)
        near = [(math.dist(each, point), index) for index, points in enumerate(places(self.ship)) for each in points]
        distance, index = min(near, default=(math.inf, 0))
        return index if distance <= RADIUS + 3 else None

    def _arc_at(self, pixel: QPointF) -> int | None:
        x, y = self._point(pixel)
        is_on_ring = picture.INNER - 1 <= math.hypot(x, y) * picture.SCALE <= picture.WIDTH / 2
        return arc_of(0.0, 1.0, x, y) if is_on_ring else None
