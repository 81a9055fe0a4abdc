"""A line at the foot of the window that says what was just done."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame

from keelwright_desktop.window.desk import Notice
from keelwright_desktop.window.widgets.controls import action, button, label, row, tool

_MILLISECONDS_SHOWN = 15_000


class NoticeBar(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("notice")
        self.notice = Notice("")
        self.text = label(wrap=True)
        self.undo = button("Undo", self._undo, "undo")
        line = row(self.text, self.undo, tool(action(self, "Dismiss", self.hide, picture="close")), margin=0.4)
        line.setStretch(0, 1)
        self.setLayout(line)
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_SHOWN)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def display(self, notice: Notice) -> None:
        self.notice = notice
        self.text.setText(notice.text)
        self.undo.setVisible(notice.undo is not None)
        self.show()
        self._timer.start()

    def _undo(self) -> None:
        self.hide()
        if self.notice.undo:
            self.notice.undo()
