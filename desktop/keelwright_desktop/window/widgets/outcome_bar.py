"""The outcomes of many fights as one stacked bar, with a line for each below it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from keelwright.engine.model.encounter import DRAW, UNDECIDED
from keelwright.odds.result import Outcome
from keelwright_desktop.window import theme
from keelwright_desktop.window.map.tokens import draw_emblem
from keelwright_desktop.window.theme import em

_MOST_LINES = 12


def margin(outcome: Outcome) -> str:
    return f"± {max(outcome.margin * 100, 0.1):.1f}"


def _name(outcome: Outcome) -> str:
    return outcome.name.capitalize() if outcome.name in (DRAW, UNDECIDED) else outcome.name


class OutcomeBar(QWidget):
    def __init__(self, columns: int = 2) -> None:
        super().__init__()
        self.columns = columns
        self.setAccessibleName("Outcomes")
        self.outcomes: Sequence[Outcome] = ()
        self.progress: float | None = None
        self.display(())

    def display(self, outcomes: Sequence[Outcome]) -> None:
        self.outcomes = outcomes
        self.setAccessibleDescription(", ".join(f"{each.name} {each.shown}" for each in outcomes))
        self.setFixedHeight(em(1.9) + -(-min(max(len(outcomes), 4), _MOST_LINES) // self.columns) * em(1.3))
        self.update()

    def show_progress(self, share: float | None) -> None:
        self.progress = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_bar(painter)
            self._paint_lines(painter)
            if self.progress is not None:
                colours = theme.colours()
                for share, colour in ((1.0, colours.line), (self.progress, colours.muted)):
                    painter.fillRect(QRectF(0, em(1.62), self.width() * share, 2), QColor(colour))

    def _brush(self, number: int) -> QBrush:
        colours, name = theme.colours(), self.outcomes[number].name
        if name == UNDECIDED:
            return QBrush(QColor(colours.muted), Qt.BrushStyle.BDiagPattern)
        return QBrush(QColor(colours.muted) if name == DRAW else colours.side(number))

    def _paint_bar(self, painter: QPainter) -> None:
        colours = theme.colours()
        whole = QRectF(0, 0, self.width(), em(1.5))
        outline = QPainterPath()
        outline.addRoundedRect(whole, 5, 5)
        painter.fillPath(outline, QColor(colours.faint))
        painter.setFont(theme.font(theme.SMALL, bold=True))
        painter.setPen(QColor(colours.on_accent))
        left = 0.0
        for number, outcome in enumerate(self.outcomes):
            part = QRectF(left, 0, max(0.0, outcome.share * whole.width() - 1), whole.height())
            piece = QPainterPath()
            piece.addRect(part)
            painter.fillPath(outline.intersected(piece), self._brush(number))
            fits = painter.fontMetrics().horizontalAdvance(_name(outcome)) + em(0.6) < part.width()
            if fits and outcome.name != UNDECIDED:
                painter.drawText(part, Qt.AlignmentFlag.AlignCenter, _name(outcome))
            left += outcome.share * whole.width()

    def _paint_lines(self, painter: QPainter) -> None:
        """With very many sides, only the likeliest outcomes get a line."""
        colours, middle = theme.colours(), Qt.AlignmentFlag.AlignVCenter
        likeliest = sorted(range(len(self.outcomes)), key=lambda number: -self.outcomes[number].share)[:_MOST_LINES]
        width = (self.width() + em(1.2)) / self.columns - em(1.2)
        painter.setFont(theme.font(theme.SMALL))
        metrics = painter.fontMetrics()
        for place, number in enumerate(sorted(likeliest)):
            outcome = self.outcomes[number]
            line = QRectF(
                place % self.columns * (width + em(1.2)), em(1.9) + place // self.columns * em(1.3), width, em(1.3)
            )
            swatch = QRectF(line.left() + 0.5, line.center().y() - em(0.3), em(0.6), em(0.6))
            if outcome.name in (DRAW, UNDECIDED):
                painter.setPen(QColor(colours.muted))
                painter.setBrush(self._brush(number))
                painter.drawRoundedRect(swatch, 2, 2)
            else:
                draw_emblem(painter, swatch.adjusted(-1, -1, 1, 1), number)
            figures = f"{outcome.shown} {margin(outcome)}"
            room = round(width) - em(1.3) - metrics.horizontalAdvance(figures)
            name = metrics.elidedText(_name(outcome), Qt.TextElideMode.ElideRight, room)
            painter.setPen(QColor(colours.text if outcome.share else colours.muted))
            painter.drawText(line.adjusted(em(1), 0, 0, 0), middle, name)
            painter.drawText(line, middle | Qt.AlignmentFlag.AlignRight, figures)
