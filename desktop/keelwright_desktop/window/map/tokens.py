"""A ship on the map. Each side has a colour and a shape of its own, so that colour is not the only signal."""

import math
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF

from keelwright.display.blocks import Silhouette
from keelwright.display.hulls import HULLS
from keelwright.display.outlines import Outline
from keelwright.display.placing import RADIUS, places
from keelwright_desktop.window import theme

_DEGREES = 5
# In pixels. On a smaller token, plates and mounts would only blur the outline.
_LEAST_RADIUS_FOR_DETAIL = 8
# Corners, the turn of the first one, and how far out they lie: a circle, a diamond, a square, and so on.
_EMBLEMS = ((24, 0, 1.0), (4, 0, 1.25), (4, 45, 1.25), (6, 0, 1.1), (3, 0, 1.45), (5, 0, 1.15))


@cache
def _emblem(side: int) -> QPolygonF:
    corners, turn, radius = _EMBLEMS[side % len(_EMBLEMS)]
    angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
    return QPolygonF([QPointF(math.sin(angle) * radius, -math.cos(angle) * radius) for angle in angles])


def _polygon(outline: Outline) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in outline])


def faded(colour: QColor, opacity: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * opacity))


def hairline(colour: QColor, width: float = 1.0, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    """A pen whose width does not follow the painter's scale."""
    pen = QPen(colour, width, style)
    pen.setCosmetic(True)
    return pen


def draw_token(
    painter: QPainter, at: QPointF, radius: float, side: int, colour: QColor, shape: Silhouette, facing: float
) -> None:
    """From a stock of pictures, since a fleet's hundreds of outlines would take too long to fill."""
    sharpness = painter.device().devicePixelRatioF()
    picture = _picture(round(radius), side, colour.rgba(), shape, round(facing / _DEGREES) * _DEGREES % 360, sharpness)
    painter.drawPixmap(at - QPointF(picture.width(), picture.height()) / sharpness / 2, picture)


@lru_cache(maxsize=4096)
def _picture(radius: int, side: int, rgba: int, shape: Silhouette, facing: int, sharpness: float) -> QPixmap:
    size = math.ceil((3 * radius + 2) * sharpness)
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(size / 2, size / 2)
        _draw_outlines(painter, radius * sharpness, side, QColor.fromRgba(rgba), shape, facing)
    picture.setDevicePixelRatio(sharpness)
    return picture


def _draw_outlines(painter: QPainter, radius: float, side: int, colour: QColor, shape: Silhouette, facing: int) -> None:
    painter.scale(radius, radius)
    painter.setPen(hairline(faded(colour, 0.55)))
    painter.setBrush(faded(colour, 0.13))
    painter.drawPolygon(_emblem(side))
    painter.rotate(facing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.scale(1 / 108, -1 / 108)
    painter.drawPolygon(_polygon(HULLS[shape.shape].body))
    if radius >= _LEAST_RADIUS_FOR_DETAIL:
        painter.setBrush(colour.darker(150))
        for plate in HULLS[shape.shape].plates:
            painter.drawPolygon(_polygon(plate))
        painter.setBrush(colour.darker(400))
        for points in places(shape):
            for point in points:
                painter.drawEllipse(QPointF(*point), RADIUS, RADIUS)


def draw_emblem(painter: QPainter, box: QRectF, side: int, colours: theme.Colours | None = None) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(box.width() / 2.4, box.width() / 2.4)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush((colours or theme.colours()).side(side))
    painter.drawPolygon(_emblem(side))
    painter.restore()


@lru_cache(maxsize=64)
def emblem_icon(side: int | None, colours: theme.Colours) -> QIcon:
    """With no side it is blank, and only takes up the room."""
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    if side is not None:
        with QPainter(picture) as painter:
            draw_emblem(painter, QRectF(6, 6, 52, 52), side, colours)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon
