"""The map of a fight in play: whose turn it is, what an order would do, and ships that the GM can drag."""

from PySide6.QtCore import QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPolygonF

from keelwright.engine.fight.base import DESTROYED, DISABLED, FATE_NAMES
from keelwright.engine.staging.deployment import Point
from keelwright.engine.table.questions import Preview
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.arcs import draw_arcs
from keelwright_desktop.window.map.playback import PlaybackMap
from keelwright_desktop.window.map.tokens import draw_token, faded, hairline
from keelwright_desktop.window.map.view import Region
from keelwright_desktop.window.table.playing import InPlay
from keelwright_desktop.window.theme import em

_PIXELS_BEFORE_A_DRAG = 8
_WRECKED = (FATE_NAMES[DISABLED], FATE_NAMES[DESTROYED])


class Board(PlaybackMap):
    def __init__(self) -> None:
        super().__init__()
        self._wrecks: list[Point] = []

    def show_play(self, now: InPlay) -> None:
        self.acting = now.outlook.acting
        lost = (card.place for card in now.outlook.ships if card.fate in _WRECKED) if now.session.is_over else ()
        self._wrecks = [now.outlook.frame.place(place) for place in lost]
        self.display(list(now.frames.values()), now.scene, len(now.frames) - 1, now.is_newly_opened)

    def region(self) -> Region:
        ships = super().region()
        return Region.around([(ships.left, ships.bottom), (ships.right, ships.top), *self.also_in_view()])

    def also_in_view(self) -> list[Point]:
        """When it is over, the losers too."""
        return self._wrecks

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self.acting in self.tokens:
            painter.setPen(hairline(QColor(theme.colours().text), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(self.tokens[self.acting], self.radius * 1.35, self.radius * 1.35)


class GmBoard(Board):
    # The ship there, if any, and the place as x, y.
    pointed_at = Signal(object, object)
    dragged = Signal(int, object)
    opened = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleDescription("Click to aim an order. Drag a ship to move it, or double-click to overrule it.")
        self.preview = Preview()
        self._pressed = QPointF()
        self._held: int | None = None
        self._dragged_to: QPointF | None = None

    def show_preview(self, preview: Preview) -> None:
        self.preview = preview
        in_view = self.rect().toRectF()
        if self.frames_itself and not all(in_view.contains(self.pixel(*point)) for point in preview.track):
            self.reframe()
        self.update()

    def also_in_view(self) -> list[Point]:
        return [*super().also_in_view(), *self.preview.track]

    def draw(self, painter: QPainter) -> None:
        if not (self.frames and (scene := self.scene)):
            return
        frame, colours = self.frames[-1], theme.colours()
        if self.acting is not None:
            berth, ship = scene.roster[self.acting], frame.ship(self.acting)
            start, colour = self.pixel(ship.x, ship.y), colours.side(berth.side)
            track = [start, *(self.pixel(*point) for point in self.preview.track)]
            facing = ship.facing if self.preview.facing is None else self.preview.facing
            draw_arcs(self, painter, berth.placement.ship, track[-1], facing, colour)
            painter.setPen(hairline(QColor(colours.text), 1.6, Qt.PenStyle.DashLine))
            painter.drawPolyline(QPolygonF(track))
        super().draw(painter)
        # After the ships, whose size it takes.
        if self.acting is not None and (self.preview.track or self.preview.facing is not None):
            self._draw_ghost(painter, self.acting, track[-1], facing)
        for aim in self.preview.aims if self.acting is not None else ():
            self._draw_sights(painter, self.pixel(*aim))
        if self._held is not None and self._dragged_to:
            self._draw_ghost(painter, self._held, self._dragged_to, frame.ship(self._held).facing)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed, self._held = event.position(), self._ship_at(event.position())
        if self._held is None:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragged_to is None and (event.position() - self._pressed).manhattanLength() < _PIXELS_BEFORE_A_DRAG:
            return
        self._dragged_to = event.position()
        super().mouseMoveEvent(event)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        held, was_dragged = self._held, self._dragged_to is not None
        self._held = self._dragged_to = None
        place = self.snapped(self.place(event.position()))
        if not was_dragged:
            self.pointed_at.emit(held, self.frames[-1].place(held) if held is not None else (place.x, place.y))
        elif held is not None:
            self.dragged.emit(held, (place.x, place.y))
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._held = self._ship_at(event.position())
        if self._held is not None:
            self.opened.emit(self._held)

    def _ship_at(self, pixel: QPointF) -> int | None:
        gaps = {place: QLineF(pixel, at).length() for place, at in self.tokens.items()}
        return min((place for place in gaps if gaps[place] <= self.radius + 3), key=gaps.__getitem__, default=None)

    def _draw_ghost(self, painter: QPainter, place: int, at: QPointF, facing: float) -> None:
        assert self.scene
        berth = self.scene.roster[place]
        colour = faded(theme.colours().side(berth.side), 0.55)
        draw_token(painter, at, self.radius, berth.side, colour, self.scene.shapes[berth.group], facing)

    def _draw_sights(self, painter: QPainter, at: QPointF) -> None:
        """On the token of the ship that is there, wherever that was nudged to."""
        frame = self.frames[-1]
        at = next((token for place, token in self.tokens.items() if self.pixel(*frame.place(place)) == at), at)
        painter.setPen(hairline(QColor(theme.colours().error), 1.6))
        for way in (QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1), QPointF(-1, -1)):
            corner = at + way * self.radius * 1.2
            painter.drawPolyline(
                [corner - QPointF(way.x(), 0) * em(0.35), corner, corner - QPointF(0, way.y()) * em(0.35)]
            )
