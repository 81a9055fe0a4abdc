"""Getting the other workspaces ready once the first is in view, so that no visit to one holds the window up."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer

from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import once

MILLISECONDS_BEFORE_READYING = 400
_MILLISECONDS_BETWEEN_STEPS = 30


class Readying(QObject):
    def __init__(self, desk: Desk, imports: Callable[[], object], steps: Iterator[object]) -> None:
        """`imports` runs in a thread. Then each step gets a turn of its own, and yields what it made."""
        super().__init__(desk)
        self.steps = steps
        self.is_done = False
        lane = desk.lane()
        self._next = QTimer(self, singleShot=True, interval=_MILLISECONDS_BETWEEN_STEPS)
        self._next.timeout.connect(self._step)
        self._first = QTimer(self, singleShot=True, interval=MILLISECONDS_BEFORE_READYING)
        self._first.timeout.connect(lambda: lane.start(once(imports), lambda _: self._next.start(), desk.complain))
        self._first.start()

    def stop(self) -> None:
        self._first.stop()
        self._next.stop()

    def _step(self) -> None:
        self.is_done = next(self.steps, None) is None
        if not self.is_done:
            self._next.start()
