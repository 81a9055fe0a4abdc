"""A line that floats at the foot of the window, and says what was just done."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from keelwright_desktop.window.desk import Notice
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, button, label, row, tool

# It covers part of the window, so it stays only long enough to be read, or to reach for its Undo.
_MILLISECONDS_SHOWN = 15_000
_MILLISECONDS_TO_NOTICE = 3_000
_MILLISECONDS_A_LETTER = 60


class NoticeBar(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.over = over
        self.setObjectName("notice")
        self.notice = Notice("")
        self.text = label(wrap=True)
        self.undo = button("Undo", self.take_back, "undo")
        line = row(self.text, self.undo, tool(action(self, "Dismiss", self.hide, picture="close")), margin=0.4)
        line.setStretch(0, 1)
        self.setLayout(line)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def display(self, notice: Notice) -> None:
        self.notice = notice
        self.text.setText(notice.text)
        self.undo.setVisible(notice.undo is not None)
        self.show()
        self.place()
        to_read = _MILLISECONDS_TO_NOTICE + _MILLISECONDS_A_LETTER * len(notice.text)
        self._timer.start(_MILLISECONDS_SHOWN if notice.undo else min(to_read, _MILLISECONDS_SHOWN))

    def place(self) -> None:
        words = self.fontMetrics().horizontalAdvance(self.notice.text) + em(8.5 if self.notice.undo else 3.5)
        width = min(words, em(34), self.over.width() - em(2))
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        self.setGeometry((self.over.width() - width) // 2, self.over.height() - height - em(3), width, height)
        self.raise_()

    def take_back(self) -> None:
        notice, self.notice = self.notice, Notice("")
        self.hide()
        if notice.undo:
            notice.undo()
