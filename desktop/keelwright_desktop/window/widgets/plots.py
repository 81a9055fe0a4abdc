"""Small plots of shares against rounds."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from keelwright.words import percent
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import draw_emblem
from keelwright_desktop.window.map.view import round_step
from keelwright_desktop.window.theme import em

_MOST_BARS = 50
_MOST_LINES = 8


class _Plot(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedHeight(em(8))
        self.rounds = 0
        self.ceiling = 1.0

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def point(self, round: float, share: float) -> QPointF:
        left, bottom = em(2.3), self.height() - em(1.2)
        across = (self.width() - left - em(0.7)) * round / (self.rounds + 0.5)
        return QPointF(left + across, bottom - (bottom - em(0.5)) * share / self.ceiling)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rounds:
            return
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setFont(theme.font(theme.SMALL))
            for share in (0.0, self.ceiling / 2, self.ceiling):
                start = self.point(0, share)
                painter.setPen(QColor(colours.line))
                painter.drawLine(start, self.point(self.rounds + 0.5, share))
                painter.setPen(QColor(colours.muted))
                box = QRectF(0, start.y() - em(0.5), start.x() - 4, em(1))
                painter.drawText(box, Qt.AlignmentFlag.AlignRight, f"{round(share * 100, 1):g}%")
            for number in range(0, self.rounds + 1, int(round_step(max(1, self.rounds / 6)))):
                foot = self.point(number, 0)
                box = QRectF(foot.x() - em(2), foot.y() + 3, em(4), em(1))
                painter.drawText(box, Qt.AlignmentFlag.AlignHCenter, str(number))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)


class LengthPlot(_Plot):
    """How many of the fights ended in each round."""

    def __init__(self) -> None:
        super().__init__("Length of the fight")
        self.bars: list[float] = []
        self.to_a_bar = 1

    def display(self, by_length: Sequence[int], rounds: int) -> None:
        self.rounds, fights = rounds, sum(by_length)
        self.to_a_bar = step = -(-max(rounds, 1) // _MOST_BARS)
        self.bars = [sum(by_length[first : first + step]) / fights for first in range(1, rounds + 1, step)]
        self.ceiling = round_step(max([0.01, *self.bars]))
        shares = (f"{1 + bar * step}: {percent(share)}" for bar, share in enumerate(self.bars) if share)
        self.setAccessibleDescription(", ".join(shares))
        self.update()

    def draw(self, painter: QPainter) -> None:
        for bar, share in enumerate(self.bars):
            first = 1 + bar * self.to_a_bar
            box = QRectF(self.point(first - 0.42, share), self.point(first + self.to_a_bar - 0.58, 0))
            painter.fillRect(box, QColor(theme.colours().plate))


class StrengthPlot(_Plot):
    """A line for each side, marked with its emblem."""

    def __init__(self) -> None:
        super().__init__("Strength over time")
        self.lines: list[list[float]] = []

    def display(self, lines: dict[str, list[float]], rounds: int) -> None:
        self.rounds = rounds
        self.lines = [line[: rounds + 1] for line in lines.values()][:_MOST_LINES]
        ends = (f"{name} from {percent(line[0])} to {percent(line[-1])}" for name, line in lines.items())
        self.setAccessibleDescription(", ".join(ends))
        self.update()

    def draw(self, painter: QPainter) -> None:
        for side, line in enumerate(self.lines):
            points = [self.point(number, share) for number, share in enumerate(line)]
            painter.setPen(QPen(theme.colours().side(side), 2))
            painter.drawPolyline(points)
            for point in points[:: -max(1, len(points) // 4)]:
                draw_emblem(painter, QRectF(point.x() - em(0.3), point.y() - em(0.3), em(0.6), em(0.6)), side)
