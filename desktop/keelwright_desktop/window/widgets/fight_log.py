"""One fight, told line by line."""

import secrets
from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QTextBlockFormat, QTextCharFormat, QTextCursor, QTextOption
from PySide6.QtWidgets import QCheckBox, QSpinBox, QTextEdit, QWidget

from keelwright.engine.encounter import Encounter
from keelwright.engine.log import Line, Tone
from keelwright.errors import BadInput, KeelwrightError
from keelwright.odds.story import Story, tell
from keelwright_desktop.window import theme
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import once
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, button, column, label, row, tip, tool

_SEEDS = 1_000_000
# A large fight has a million lines, so they are set as the reader comes to them.
_LINES_AT_A_TIME = 150


class FightLog(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.lane = desk.lane()
        self.story: Story | None = None
        self._encounter: Encounter | None = None
        self._is_stale = False
        self._lines: Iterator[tuple[int, Line]] = iter(())

        self.verdict = label(style="strong", wrap=True)
        self.another = button("Another fight", lambda: self.seed.setValue(secrets.randbelow(_SEEDS)), "dice")
        self.seed = QSpinBox(minimum=0, maximum=2**31 - 1, value=1, prefix="Seed ")
        self.seed.setKeyboardTracking(False)
        self.seed.setAccessibleName("Seed")
        self.seed.setFixedWidth(em(6.2))
        self.seed.setToolTip(tip("The same seed gives the same fight, here and on the command line."))
        self.detail = QCheckBox("Helm")
        self.detail.setToolTip(tip("Show helm orders and changes of target too."))
        self.copy = action(self, "Copy the whole log", self._copy, picture="duplicate")
        self.text = QTextEdit(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.text.setObjectName("log")
        self.text.setAccessibleName("Log of the fight")
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        controls = row(self.another, self.seed, self.detail, None, tool(self.copy))
        self.setLayout(column(controls, self.verdict, self.text, margin=0.7))

        self.seed.valueChanged.connect(self._play)
        self.detail.toggled.connect(self._rewrite)
        self.text.verticalScrollBar().valueChanged.connect(self._write_on)
        self.text.verticalScrollBar().rangeChanged.connect(self._write_on, Qt.ConnectionType.QueuedConnection)

    def follow(self, encounter: Encounter) -> None:
        self._encounter = encounter
        self._play()

    def showEvent(self, event: object) -> None:
        if self._is_stale:
            self._play()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.story:
            self._rewrite()

    def _play(self) -> None:
        self._is_stale = not self.isVisible()
        if self.isVisible() and (encounter := self._encounter):
            seed = self.seed.value()
            self.lane.start(once(lambda: tell(encounter, seed)), self._show, self._fail)

    def _fail(self, error: KeelwrightError) -> None:
        self._show(None)
        self.verdict.setText(error.problems[0].message if isinstance(error, BadInput) else str(error))

    def _show(self, story: Story | None) -> None:
        self.story = story
        self.verdict.setText(story.verdict if story else "")
        self.copy.setEnabled(story is not None)
        self._rewrite()

    def _rewrite(self) -> None:
        self._lines = iter(())
        self.text.clear()
        if self.story:
            self._lines = self.story.script(self.detail.isChecked())
            self._write_on()

    def _write_on(self) -> None:
        bar = self.text.verticalScrollBar()
        if bar.value() < bar.maximum() - 2 * bar.pageStep():
            return
        colours = theme.colours()
        inks = {Tone.DETAIL: colours.muted, Tone.STATUS: colours.muted, Tone.MISS: colours.muted}
        inks |= {Tone.LOSS: colours.error, Tone.HEADING: colours.accent}
        cursor = QTextCursor(self.text.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for _, line in islice(self._lines, _LINES_AT_A_TIME):
            is_heading = line.tone is Tone.HEADING
            indent = 0 if is_heading or not (self.story and self.story.has_moments) else em(4.2)
            block = QTextBlockFormat()
            block.setLeftMargin(indent)
            block.setTextIndent(-indent)
            block.setTabPositions([QTextOption.Tab(indent, QTextOption.TabType.LeftTab)])
            block.setTopMargin(em(0.9 if is_heading else 0.4 if line.when else 0.2))
            if cursor.atStart():
                cursor.setBlockFormat(block)
            else:
                cursor.insertBlock(block)
            if indent:
                cursor.insertText(f"{line.when}\t", _style(colours.muted, False))
            is_bold = is_heading or line.tone is Tone.LOSS
            cursor.insertText(line.text, _style(inks.get(line.tone, colours.text), is_bold))
        cursor.endEditBlock()

    def _copy(self) -> None:
        if self.story:
            QGuiApplication.clipboard().setText(self.story.as_text(self.detail.isChecked()))
            self.desk.tell("The log is on the clipboard.")


def _style(colour: str, bold: bool) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setForeground(QColor(colour))
    style.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    return style
