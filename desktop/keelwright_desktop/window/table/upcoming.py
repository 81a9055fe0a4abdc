"""What fires now and next, above the map."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame

from keelwright.engine.table.readouts import Due
from keelwright_desktop.window import theme
from keelwright_desktop.window.table.tracker import WRAPPED, wrapped_height
from keelwright_desktop.window.theme import SMALL, em, font
from keelwright_desktop.window.widgets.controls import tip

# In lines.
_LEAST, _MOST_IN_FULL, _MOST = 2, 9, 13
# In letters. Nothing longer could be shown, so it is not measured.
_LONGEST = 2_000


class Line(NamedTuple):
    when: str
    text: str
    box: QRect


class Upcoming(QFrame):
    """It grows to hold what is due, and shrinks only between rounds, so that the map seldom moves."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setAccessibleName("Now and next")
        self.lines: list[Line] = []
        self._due: Sequence[Due] = ()

    def display(self, due: Sequence[Due], may_shrink: bool) -> None:
        self._due = due
        told = [f"{each.when}: {each.text}" for each in due]
        self.setAccessibleDescription(". ".join(told))
        self.setToolTip("<br>".join(tip(each[:_LONGEST]) for each in told))
        self._lay_out(may_shrink)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out(may_shrink=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            for when, text, box in self.lines:
                painter.setFont(font(SMALL, bold=True))
                painter.setPen(QColor(colours.accent))
                painter.drawText(QRect(em(0.5), box.top(), box.left(), box.height()), when.upper())
                painter.setFont(font(SMALL))
                painter.setPen(QColor(colours.text))
                painter.drawText(box, WRAPPED, text)

    def _lay_out(self, may_shrink: bool) -> None:
        left, top, gap, line = em(5), em(0.35), em(0.2), QFontMetrics(font(SMALL)).lineSpacing()
        width = self.width() - left - em(0.4)
        self.lines = []
        for due, text in zip(self._due, self._texts(width, line), strict=True):
            self.lines.append(Line(due.when, text, QRect(left, top, width, wrapped_height(text, width))))
            top += self.lines[-1].box.height() + gap
        least = em(0.35) + _LEAST * (line + gap)
        self.setFixedHeight(max(top + gap, least + gap, 0 if may_shrink else self.minimumHeight()))
        self.update()

    def _texts(self, width: int, line: int) -> list[str]:
        """In full, or else in brief, or else as much of each as there is room for."""
        full = [each.text[:_LONGEST] for each in self._due]
        brief = [(each.brief or each.text)[:_LONGEST] for each in self._due]
        for texts, lines in ((full, _MOST_IN_FULL), (brief, _MOST)):
            if sum(wrapped_height(text, width) for text in texts) <= lines * line:
                return texts
        return [_cut(text, width, _MOST // len(brief) * line) for text in brief]


def _cut(text: str, width: int, height: int) -> str:
    if wrapped_height(text, width) <= height:
        return text
    words = text.split(" ")

    def first(count: int) -> str:
        return " ".join([*words[:count], "…"])

    return first(bisect_right(range(1, len(words)), height, key=lambda count: wrapped_height(first(count), width)))
