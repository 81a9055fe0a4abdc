"""The map on which a fight is watched: tracks, volleys, missiles and gauges."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from keelwright.engine.fight.base import DESTROYED, FATE_NAMES, PRESENT
from keelwright.engine.staging.deployment import Landmark
from keelwright.engine.staging.scene import Scene
from keelwright.play.frames import Frame, ShipState
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import draw_token, faded, hairline
from keelwright_desktop.window.map.view import MapView, Region
from keelwright_desktop.window.theme import em

# Shared among all the ships, so that a fleet's tracks cost no more to draw than a duel's.
_TRACK_POINTS = 900
_MOST_TRACERS = 200
_HANDFUL = 12
_CROWD = 50
# The pixels that they take above a token.
_GAUGES = 10
# The view takes in this many frames either way, which keeps it from jumping.
_FRAMES_IN_VIEW = 10


class PlaybackMap(MapView):
    def __init__(self, name: str = "Map of the fight") -> None:
        super().__init__(name)
        self.frames: Sequence[Frame] = ()
        self.scene: Scene | None = None
        # A fraction is on the way to the next frame.
        self.moment = 0.0
        # Where each ship in the fight was last drawn, by its place in the roster, and how big.
        self.tokens: dict[int, QPointF] = {}
        self.radius = 0.0
        # The only side whose gauges and goals may be seen, if not all.
        self.seen_by: int | None = None
        # The ship whose turn it is, which is named however crowded the map.
        self.acting: int | None = None
        self._tracks: tuple[int, list[QPolygonF]] = (-1, [])

    def display(self, frames: Sequence[Frame], scene: Scene | None, moment: float = 0.0, afresh: bool = True) -> None:
        self.frames, self.scene, self._tracks = frames, scene, (-1, [])
        if scene:
            self.unit, self.has_grid = scene.rules.distance_unit, scene.rules.has_grid
        self.frames_itself |= afresh
        self.show_moment(moment)

    def show_moment(self, moment: float) -> None:
        self.moment = moment
        if self.frames_itself:
            self.reframe()
        self.update()

    def region(self) -> Region:
        if not self.frames:
            return Region(0, 0, 0, 0)
        index, part = divmod(self.moment, 1)
        edges = zip(self._bounds(int(index)), self._bounds(int(index) + 1), strict=True)
        return Region(*(now + (then - now) * part for now, then in edges))

    def draw(self, painter: QPainter) -> None:
        if not (self.frames and self.scene):
            return
        frames, berths, colours = self.frames, self.scene.roster, theme.colours()
        index, part = int(self.moment), self.moment % 1
        now, then = frames[index], frames[index + 1 if part else index]
        # Smoothing hundreds of long lines takes longer than all the rest.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, len(berths) <= _CROWD)
        self._draw_tracks(painter, index)
        ships = [(_between(now.ship(place), then.ship(place), part), berth) for place, berth in enumerate(berths)]
        places = [place for place in range(len(ships)) if now.is_on_the_map(place)]
        places.sort(key=lambda place: -ships[place][0].fate)
        ships = [ships[place] for place in places]
        radius: float = em(0.75 if len(ships) <= _HANDFUL else 0.55 if len(ships) <= _CROWD else 0.38)
        # Where the squares can be seen, a ship is shown on its own, however close the next one.
        is_on_its_square = self.has_grid and self.scale >= em(0.6)
        if is_on_its_square:
            radius = min(radius, max(em(0.45), self.scale * 0.6))
        self.radius = radius
        pixels = [self.pixel(ship.x, ship.y) for ship, _ in ships]
        self.tokens = dict(zip(places, pixels, strict=True))
        present = [at for at, (ship, _) in zip(pixels, ships, strict=True) if ship.fate == PRESENT]
        _spread([] if is_on_its_square else present, radius * 2 + _GAUGES + 2)
        nudged = [(self.pixel(ship.x, ship.y), at) for (ship, _), at in zip(ships, pixels, strict=True)]
        self._draw_fire(painter, then, nudged if len(ships) <= 2 * _HANDFUL else [])
        for (ship, berth), (true_place, at) in zip(ships, nudged, strict=True):
            if at != true_place:
                painter.setPen(hairline(faded(colours.side(berth.side), 0.3)))
                painter.drawLine(true_place, at)
            colour = faded(colours.side(berth.side), 1.0 if ship.fate == PRESENT else 0.4)
            if ship.fate == DESTROYED:
                painter.setPen(hairline(colour, 2))
                for slant in (1, -1):
                    painter.drawLine(at - QPointF(1, slant) * radius / 2, at + QPointF(1, slant) * radius / 2)
                continue
            draw_token(painter, at, radius, berth.side, colour, self.scene.shapes[berth.group], ship.facing)
            if ship.fate == PRESENT and self.seen_by in (None, berth.side):
                _draw_gauges(painter, at, radius, ship, colour, colours)
        if len(ships) <= _CROWD:
            named = [
                (place == self.acting, ship, berth.name, self.keep_clear([at, at - QPointF(0, _GAUGES)], radius))
                for place, (ship, berth), at in zip(places, ships, pixels, strict=True)
                if ship.fate == PRESENT or len(ships) <= _HANDFUL
            ]
            named.sort(key=lambda each: each[0])
            for acts, ship, name, box in reversed(named):
                text = name if ship.fate == PRESENT else f"{name}, {FATE_NAMES[int(ship.fate)]}"
                self.label(painter, box, text, QColor(colours.text if ship.fate == PRESENT else colours.muted), acts)
        self.draw_landmarks(painter, ((each, self.pixel(each.x, each.y)) for each in self._landmarks()))

    def _landmarks(self) -> list[Landmark]:
        return self.scene.landmarks_known_to(self.seen_by) if self.scene else []

    def _bounds(self, index: int) -> tuple[float, ...]:
        near = self.frames[max(0, index - _FRAMES_IN_VIEW) : index + _FRAMES_IN_VIEW]
        goals = [(each.x, each.y) * 2 for each in self._landmarks() if each.is_a_goal]
        lefts, bottoms, rights, tops = zip(*(frame.bounds for frame in near), *goals, strict=True)
        return min(lefts), min(bottoms), max(rights), max(tops)

    def _draw_tracks(self, painter: QPainter, index: int) -> None:
        assert self.scene
        berths = self.scene.roster
        if self._tracks[0] != index:
            points = max(2, _TRACK_POINTS // len(berths))
            stride = 1 if len(berths) <= _HANDFUL else 3
            past = self.frames[max(0, index - points * stride) : index + 1]
            past = past[(len(past) - 1) % stride :: stride]
            tracks = [
                QPolygonF([QPointF(*frame.place(place)) for frame in past if frame.is_on_the_map(place)])
                for place in range(len(berths))
            ]
            self._tracks = index, tracks
        origin = self.pixel(0, 0)
        to_pixels = QTransform(self.scale, 0, 0, -self.scale, origin.x(), origin.y())
        pens = {side: hairline(faded(theme.colours().side(side), 0.3)) for side in {berth.side for berth in berths}}
        for berth, track in zip(berths, self._tracks[1], strict=True):
            painter.setPen(pens[berth.side])
            painter.drawPolyline(to_pixels.map(track))

    def _draw_fire(self, painter: QPainter, frame: Frame, nudged: list[tuple[QPointF, QPointF]]) -> None:
        """A hit is a solid line that ends in a flash. A miss is dotted."""
        colours = theme.colours()

        @cache
        def end(x: float, y: float) -> QPointF:
            """At the token of the ship that is there, wherever that was nudged to."""
            at = self.pixel(x, y)
            true_place, token = min(nudged, key=lambda each: (each[0] - at).manhattanLength(), default=(at, at))
            return at + token - true_place if (true_place - at).manhattanLength() < em(1.5) else at

        for tracer in frame.tracers[-_MOST_TRACERS:]:
            colour = colours.side(tracer.side)
            line = QLineF(end(tracer.from_x, tracer.from_y), end(tracer.to_x, tracer.to_y))
            painter.setPen(
                hairline(
                    colour, 1.0 if not nudged else 1.8, Qt.PenStyle.SolidLine if tracer.is_hit else Qt.PenStyle.DotLine
                )
            )
            painter.drawLine(line)
            if tracer.is_hit:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(colour, 0.3))
                painter.drawEllipse(line.p2(), em(0.9), em(0.9))
        for missile in frame.missiles[-_MOST_TRACERS:]:
            painter.setPen(hairline(QColor(colours.text)))
            painter.setBrush(colours.side(missile.side))
            painter.drawEllipse(self.pixel(missile.x, missile.y), em(0.17), em(0.17))


def _spread(pixels: list[QPointF], gap: float) -> None:
    """Nudge tokens apart, since ships in close formation would hide each other."""
    if len(pixels) > 2 * _HANDFUL:
        return
    # Complex numbers cost far less than Qt's points.
    places = [complex(each.x(), each.y()) for each in pixels]
    for _ in range(6):
        for one, other in combinations(range(len(places)), 2):
            if (apart := abs(between := places[other] - places[one])) < gap:
                push = (between / apart if apart else 1) * (gap - apart) / 2
                places[one] -= push
                places[other] += push
    for pixel, place in zip(pixels, places, strict=True):
        pixel.setX(place.real)
        pixel.setY(place.imag)


def _between(now: ShipState, then: ShipState, part: float) -> ShipState:
    # A craft that is about to be launched has no place to come from.
    if not part or now.fate != PRESENT:
        return now
    turn = (then.facing - now.facing + 180) % 360 - 180
    x, y = now.x + (then.x - now.x) * part, now.y + (then.y - now.y) * part
    return ShipState(x, y, now.facing + turn * part, now.hull, now.shields, now.fate)


def _draw_gauges(
    painter: QPainter, at: QPointF, radius: float, ship: ShipState, colour: QColor, colours: theme.Colours
) -> None:
    """The hull, and above it a thinner bar for any shields."""
    hull = QRectF(at.x() - radius, at.y() - radius - _GAUGES + 3, 2 * radius, 3.5)
    painter.fillRect(hull, QColor(colours.edge))
    painter.fillRect(QRectF(hull.x(), hull.y(), hull.width() * ship.hull, hull.height()), colour)
    painter.fillRect(QRectF(hull.x(), hull.y() - 3, hull.width() * min(1.0, ship.shields), 1.8), QColor(colours.text))
