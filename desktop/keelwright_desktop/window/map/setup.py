"""The map on which a scene is set: ships are dropped, moved and turned on it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent, QPainter

from keelwright.engine.model.position import Position
from keelwright.engine.staging.deployment import Landmark
from keelwright.engine.staging.scene import Formation, Scene
from keelwright.errors import FieldPath
from keelwright.geometry import facing_of, heading
from keelwright.words import figure
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.arcs import draw_arcs
from keelwright_desktop.window.map.tokens import draw_token, faded, hairline
from keelwright_desktop.window.map.view import ARROWS, VIEW_KEYS, MapView, Region
from keelwright_desktop.window.theme import em

SHIP_DRAG = "application/x-keelwright-ship"

_KEYS = (
    "Space picks the next ships, planet or goal. The arrow keys move what is picked, further with Shift. "
    f"[ and ] turn ships, and Delete removes them. {VIEW_KEYS}"
)


@dataclass
class _Drag:
    """`path` leads to the field that the drag will set, and `value` is what it would be now."""

    path: FieldPath
    start: QPointF
    measure: Callable[[QPointF], Position | float]
    value: Position | float | None = None


class SetupMap(MapView):
    picked = Signal(object)
    # A field's path and its new value.
    moved = Signal(object, object)
    # A library ship's id, where it was dropped, and that point on the screen.
    dropped = Signal(int, object, object)
    removed = Signal()

    def __init__(self) -> None:
        super().__init__("Map of the start")
        self.setAccessibleDescription(_KEYS)
        self.setAcceptDrops(True)
        self.setMouseTracking(True)
        self.scene: Scene | None = None
        self.picked_path: FieldPath = ()
        # A landmark that the keys move, in place of the picked ships.
        self._marked: FieldPath = ()
        self._drag: _Drag | None = None
        self._spacing = math.inf

    @property
    def formation(self) -> Formation | None:
        return next((each for each in self._formations() if each.path == self.picked_path), None)

    @property
    def landmark(self) -> Landmark | None:
        return next((each for each in self._landmarks() if each.path == self._marked), None)

    def display(self, scene: Scene, afresh: bool) -> None:
        self.scene, self._drag = scene, None
        self.unit, self.has_grid = scene.rules.distance_unit, scene.rules.has_grid
        gaps = (math.dist((a.x, a.y), (b.x, b.y)) for a, b in pairwise(scene.berths))
        self._spacing = min(filter(None, gaps), default=math.inf)
        region, room = self.region(), self.rect().toRectF()
        corners = self.pixel(region.left, region.top), self.pixel(region.right, region.bottom)
        if afresh or (self.frames_itself and not all(map(room.contains, corners))):
            self.reframe()
        self.update()

    def pick(self, path: FieldPath) -> None:
        if path != self.picked_path:
            self.picked_path, self._marked = path, ()
        self.update()

    def region(self) -> Region:
        if not self.scene or not self.scene.berths:
            return Region(-20, -12, 20, 12)
        ships = [(each.x, each.y) for each in self.scene.berths]
        return Region.around(ships + [(each.x, each.y) for each in self.scene.landmarks])

    def draw(self, painter: QPainter) -> None:
        if not (scene := self.scene):
            return
        colours, picked, radius = theme.colours(), self.formation, self._radius()
        if picked:
            first, middle = picked.berths[0], self._middle(picked)
            draw_arcs(self, painter, first.placement.ship, middle, self._facing(picked), colours.side(first.side))
        pixels = {formation.path: self._pixels(formation) for formation in scene.formations}
        for formation in scene.formations:
            first = formation.berths[0]
            colour = faded(colours.side(first.side), 0.5 if first.placement.arrives > 1 else 1.0)
            for at in pixels[formation.path]:
                draw_token(painter, at, radius, first.side, colour, formation.shape, self._facing(formation))
        if landmark := self.landmark:
            painter.setPen(hairline(QColor(colours.accent), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            ring = max(em(0.35), landmark.radius * self.scale) + em(0.2)
            painter.drawEllipse(self.pixel(landmark.x, landmark.y), ring, ring)
        elif picked:
            self._draw_handle(painter, picked)
        in_order = sorted(scene.formations, key=lambda each: each is not picked)
        boxes = [self.keep_clear(pixels[formation.path], radius * 1.2) for formation in in_order]
        for formation, box in zip(in_order, boxes, strict=True):
            self.label(painter, box, formation.caption, QColor(colours.text), insists=formation is picked)
        places = (self.pixel(*self._dragged(each.path, each.x, each.y)) for each in scene.landmarks)
        self.draw_landmarks(painter, zip(scene.landmarks, places, strict=True))
        painter.setPen(QColor(colours.muted))
        corner = Qt.AlignmentFlag.AlignBottom | Qt.AlignmentFlag.AlignRight
        painter.drawText(self.rect().adjusted(0, 0, -em(0.6), -em(0.5)), corner, self._hint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._marked = ()
        self._drag = self._grab(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        if self._drag is None:
            super().mousePressEvent(event)
        elif self._drag.path[:-1] in (each.path for each in self._formations()):
            self.picked.emit(self._drag.path[:-1])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons():
            is_over = self._grab(event.position()) is not None
            self.setCursor(Qt.CursorShape.OpenHandCursor if is_over else Qt.CursorShape.ArrowCursor)
        elif self._drag is None:
            super().mouseMoveEvent(event)
        elif self._drag.value is not None or (event.position() - self._drag.start).manhattanLength() > 4:
            self._drag.value = self._drag.measure(event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        drag, self._drag = self._drag, None
        self.update()
        if drag and drag.value is not None:
            self.moved.emit(drag.path, drag.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        landmark, modifiers = self.landmark, event.modifiers()
        picked, is_shifted = None if landmark else self.formation, bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        arrow = None if modifiers & Qt.KeyboardModifier.ControlModifier else ARROWS.get(event.key())
        step = (arrow or QPointF()) * self.grain() * (5 if is_shifted else 1)
        if event.key() == Qt.Key.Key_Space:
            self._pick_another(-1 if is_shifted else 1)
        elif landmark and arrow:
            self.moved.emit(landmark.path, self.snapped(QPointF(landmark.x, landmark.y) + step))
        elif picked and arrow:
            self.moved.emit((*picked.path, "at"), self.snapped(QPointF(picked.centre.x, picked.centre.y) + step))
        elif picked and event.text() in ("[", "]"):
            turn = (45 if self.has_grid else 15) * (1 if event.text() == "]" else -1)
            self.moved.emit((*picked.path, "facing"), self._snapped_turn(self._facing(picked) + turn))
        elif picked and event.key() == Qt.Key.Key_Delete:
            self.removed.emit()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(SHIP_DRAG))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        ship_id = int(bytes(event.mimeData().data(SHIP_DRAG).data()))
        at = event.position()
        self.dropped.emit(ship_id, self.snapped(self.place(at)), self.mapToGlobal(at).toPoint())

    def _formations(self) -> list[Formation]:
        return self.scene.formations if self.scene else []

    def _landmarks(self) -> list[Landmark]:
        return self.scene.landmarks if self.scene else []

    def _pick_another(self, way: int) -> None:
        ships = [each.path for each in self._formations()]
        if paths := ships + [each.path for each in self._landmarks()]:
            now = self._marked if self.landmark else self.picked_path
            path = paths[(paths.index(now) + way) % len(paths)] if now in paths else paths[0]
            self._marked = () if path in ships else path
            if path in ships:
                self.picked.emit(path)
            self.update()

    def _hint(self) -> str:
        value = self._drag.value if self._drag else None
        if value is not None:
            return f"At {value}" if isinstance(value, Position) else f"Facing {figure(value)}°"
        if not self._formations():
            return "Drag ships here"
        return "Space picks, arrows move, [ ] turn" if self.hasFocus() else "Drag to move; the knob turns"

    def _radius(self) -> float:
        return min(max(self._spacing * self.scale * 0.6, em(0.55)), em(0.9))

    def _snapped_turn(self, facing: float) -> float:
        grain = 45 if self.has_grid else 5
        return round(facing / grain) * grain % 360

    def _dragged(self, path: FieldPath, x: float, y: float) -> tuple[float, float]:
        value = self._drag.value if self._drag and self._drag.path == path else None
        return (value.x, value.y) if isinstance(value, Position) else (x, y)

    def _middle(self, formation: Formation) -> QPointF:
        return self.pixel(*self._dragged((*formation.path, "at"), formation.centre.x, formation.centre.y))

    def _pixels(self, formation: Formation) -> list[QPointF]:
        if self._drag is None:
            return [self.pixel(berth.x, berth.y) for berth in formation.berths]
        shift = self._middle(formation) - self.pixel(formation.centre.x, formation.centre.y)
        return [self.pixel(berth.x, berth.y) + shift for berth in formation.berths]

    def _facing(self, formation: Formation) -> float:
        value = self._drag.value if self._drag and self._drag.path == (*formation.path, "facing") else None
        facing = value if isinstance(value, float | int) else formation.berths[0].facing
        return self._snapped_turn(facing) if self.has_grid else facing

    def _knob(self, formation: Formation) -> QPointF:
        x, y = heading(self._facing(formation))
        return self._middle(formation) + QPointF(x, -y) * em(2.4)

    def _grab(self, at: QPointF) -> _Drag | None:
        def is_near(pixel: QPointF, radius: float) -> bool:
            return QLineF(at, pixel).length() <= radius + 3

        def move(path: FieldPath, x: float, y: float) -> _Drag:
            offset = QPointF(x, y) - self.place(at)
            return _Drag(path, at, lambda to: self.snapped(self.place(to) + offset))

        if (picked := self.formation) and is_near(self._knob(picked), em(0.4)):
            middle = self._middle(picked)
            return _Drag(
                (*picked.path, "facing"),
                at,
                lambda to: self._snapped_turn(facing_of(to.x() - middle.x(), middle.y() - to.y())),
            )
        for formation in sorted(self._formations(), key=lambda each: each is not picked):
            if any(is_near(pixel, self._radius()) for pixel in self._pixels(formation)):
                return move((*formation.path, "at"), formation.centre.x, formation.centre.y)
        for landmark in self._landmarks():
            if is_near(self.pixel(landmark.x, landmark.y), min(max(landmark.radius * self.scale, em(0.4)), em(3))):
                return move(landmark.path, landmark.x, landmark.y)
        return None

    def _draw_handle(self, painter: QPainter, formation: Formation) -> None:
        colours, knob, middle = theme.colours(), self._knob(formation), self._middle(formation)
        painter.setPen(hairline(QColor(colours.text), 1.3))
        painter.drawLine(middle + (knob - middle) * (self._radius() / em(2.4)), knob)
        painter.setBrush(QColor(colours.field))
        painter.drawEllipse(knob, em(0.3), em(0.3))
        self.keep_clear([knob], em(0.4))
