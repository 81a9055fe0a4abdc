"""A ship's arcs and ranges on a map."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from keelwright.engine.model.design import Design
from keelwright.geometry import LEFT, heading
from keelwright.words import figure
from keelwright_desktop.window.map.tokens import faded, hairline
from keelwright_desktop.window.map.view import MapView
from keelwright_desktop.window.theme import em

_MOST_RINGS = 12


def draw_arcs(view: MapView, painter: QPainter, design: Design, middle: QPointF, facing: float, colour: QColor) -> None:
    """A ring for each range, shaded in the arcs that bear. Arcs that more systems cover are darker."""
    rings: dict[float, set[int]] = {}
    for weapon in design.weapon_systems:
        faces = {face for group in weapon.groups for face in group.faces if face <= LEFT}
        rings.setdefault(weapon.reach, set()).update(faces)
    for reach in sorted(filter(None, rings))[:_MOST_RINGS]:
        # Past this the ring is far out of view, and Qt is slow to draw it.
        radius = min(reach * view.scale, 8.0 * (view.width() + view.height()))
        box = QRectF(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius)
        for face in range(LEFT + 1):
            start = round((45 - facing - 90 * face) * 16)
            bears = face in rings[reach]
            if bears:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(colour, 0.055))
                painter.drawPie(box, start, 90 * 16)
            painter.setPen(hairline(faded(colour, 0.75 if bears else 0.2)))
            painter.drawArc(box, start, 90 * 16)
        x, y = heading(facing + 90 * min(rings[reach], default=0) - 25)
        on_ring = middle + QPointF(x, -y) * radius - QPointF(0, em(0.45))
        view.label(painter, QRectF(on_ring, on_ring), figure(reach), colour)
