"""One fight, told line by line."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Any, Self

from PySide6.QtCore import QAbstractTableModel, QItemSelection, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QHeaderView, QTableView, QWidget

from keelwright.engine.log import Line, Tone
from keelwright.play.story import Story
from keelwright_desktop.window import theme
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import once
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, column, label, row, tip, tool
from keelwright_desktop.window.widgets.entries import Index

_ROOT = QModelIndex()
_QUIET = (Tone.DETAIL, Tone.STATUS, Tone.MISS)


@dataclass(frozen=True)
class Script:
    """Each line, and the number of the event that it tells."""

    events: tuple[int, ...] = ()
    lines: tuple[Line, ...] = ()

    @classmethod
    def of(cls, story: Story, detail: bool) -> Self:
        return cls(*zip(*story.script(detail), strict=True))


class _Model(QAbstractTableModel):
    script = Script()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.script.lines)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 2

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        line, is_text = self.script.lines[index.row()], index.column() == 1
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return line.text if is_text else line.when
            case Qt.ItemDataRole.TextAlignmentRole:
                return Qt.AlignmentFlag.AlignBottom if line.tone is Tone.HEADING else Qt.AlignmentFlag.AlignTop
            case Qt.ItemDataRole.FontRole if is_text and line.tone in (Tone.HEADING, Tone.LOSS):
                return theme.font(bold=True)
            case Qt.ItemDataRole.ForegroundRole:
                colours = theme.colours()
                loud = {Tone.HEADING: colours.accent, Tone.LOSS: colours.error}.get(line.tone, colours.text)
                return QColor(loud if is_text and line.tone not in _QUIET else colours.muted)
        return None


class _Lines(QTableView):
    """A fleet fight has 200,000 lines, so only those that come into view are measured."""

    def __init__(self, model: _Model) -> None:
        super().__init__(showGrid=False, wordWrap=True)
        self.setObjectName("log")
        self.setAccessibleName("Log of the fight")
        self.setModel(model)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(em(1.3))
        self.setColumnWidth(0, em(4.3))
        self._model = model
        self._measured: set[int] = set()
        self._follows_the_end = False
        self.verticalScrollBar().actionTriggered.connect(self._leave_the_end)
        # Queued, since a stretched column tells of its new width before it has it.
        self.horizontalHeader().sectionResized.connect(self._measure_again, Qt.ConnectionType.QueuedConnection)
        model.modelReset.connect(self._measured.clear)
        self.verticalScrollBar().valueChanged.connect(lambda: self.measure())

    def measure(self) -> None:
        room, row = self.height(), max(0, self.rowAt(0))
        while room > 0 and row < len(self._model.script.lines):
            room -= self._fit(row)
            row += 1

    def _fit(self, row: int) -> int:
        if row not in self._measured:
            self._measured.add(row)
            gap = em(0.8 if self._model.script.lines[row].tone is Tone.HEADING else 0.25)
            self.setRowHeight(row, self.sizeHintForRow(row) + gap)
        return self.rowHeight(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._measure_again()

    def _measure_again(self) -> None:
        self._measured.clear()
        (self.show_the_end if self._follows_the_end else self.measure)()

    def _leave_the_end(self) -> None:
        self._follows_the_end = False

    def show_the_end(self) -> None:
        """It measures back from the last line, as far as fills the view."""
        room, top = self.height(), len(self._model.script.lines)
        while room > 0 and top > 0:
            top -= 1
            room -= self._fit(top)
        # Or the scroll bar would keep the range of the old heights until the next event.
        self.updateGeometries()
        self.scrollToBottom()
        self._follows_the_end = True


class FightLog(QWidget):
    # The number of the event that the reader went to.
    event_picked = Signal(int)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.lane = desk.lane()
        self.story: Story | None = None
        self._marked = range(0)
        self._model = _Model(self)
        self.verdict = label(style="strong", wrap=True)
        self.detail = QCheckBox("Helm orders")
        self.detail.setAccessibleName("Helm orders")
        self.detail.setToolTip(tip("Show helm orders and changes of target too."))
        self.detail.toggled.connect(lambda: self.display(self.story))
        self.copy = action(self, "Copy the whole log", self._copy, picture="duplicate")
        self.view = _Lines(self._model)
        self.view.selectionModel().currentRowChanged.connect(self._pick)
        head = row(self.verdict, self.detail, tool(self.copy))
        head.setStretch(0, 1)
        self.setLayout(column(head, self.view))

    @property
    def lines(self) -> tuple[Line, ...]:
        return self._model.script.lines

    def display(self, story: Story | None, instead: str = "") -> None:
        self.story = story
        self.verdict.setText(story.verdict if story else instead)
        self.copy.setEnabled(story is not None)
        if story:
            detail = self.detail.isChecked()
            self.lane.start(once(lambda: Script.of(story, detail)), self._show, self.desk.complain)
        else:
            self.lane.cancel()
            self._show(Script())

    def display_ready(self, story: Story, script: Script) -> None:
        """For a caller that has had the story put into words already."""
        self.display(None, story.verdict)
        self.story = story
        self.copy.setEnabled(True)
        self._show(script)

    def show_the_end(self, script: Script, events: range) -> None:
        """With these events highlighted."""
        self._fill(script)
        self._highlight(events)
        self.view.show_the_end()

    def mark(self, events: range) -> None:
        """Highlight these events, and bring them into view."""
        first, stop = self._highlight(events)
        is_in_view = self.view.rowAt(0) <= first and self.view.rowViewportPosition(stop - 1) < self.view.height() * 0.8
        if self.lines and not (is_in_view and stop > 0):
            self.view.verticalScrollBar().setValue(max(0, first - 3))

    def _highlight(self, events: range) -> tuple[int, int]:
        self._marked = events
        numbers, model = self._model.script.events, self._model
        first, stop = bisect_left(numbers, events.start), bisect_left(numbers, events.stop)
        # If they are all hidden, the line before them stays marked.
        first = max(0, min(first, stop - 1))
        rows = QItemSelection(model.index(first, 0), model.index(stop - 1, 1)) if stop > first else QItemSelection()
        self.view.selectionModel().select(rows, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        return first, stop

    def _fill(self, script: Script) -> None:
        self._model.beginResetModel()
        self._model.script = script
        self._model.endResetModel()
        self.view.verticalScrollBar().setVisible(bool(script.lines))
        self.view.setColumnHidden(0, not (self.story and self.story.has_moments))

    def _show(self, script: Script) -> None:
        self._fill(script)
        self.view.scrollToTop()
        self.view.measure()
        self.mark(self._marked)

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.event_picked.emit(self._model.script.events[index.row()])

    def _copy(self) -> None:
        if self.story:
            QGuiApplication.clipboard().setText(self.story.as_text(self.detail.isChecked()))
            self.desk.tell("The log is on the clipboard.")
