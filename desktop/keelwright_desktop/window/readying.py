"""Getting the workspaces ready once the window is in view, in steps that are too short to hold it up."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer

from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import once

MILLISECONDS_BEFORE_READYING = 400
_MILLISECONDS_BETWEEN_STEPS = 30


class OffThread(NamedTuple):
    """A step that makes no widget, such as importing."""

    work: Callable[[], object]


class Pause:
    """The steps after this one are not pressing, and give way to the first odds."""


class Readying(QObject):
    def __init__(self, desk: Desk, steps: Iterator[object]) -> None:
        """Each step gets a turn of its own, and yields what it made."""
        super().__init__(desk)
        self.desk, self.steps, self.lane = desk, steps, desk.lane()
        self.is_done = False
        self._between = 0
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._step)

    def go_on(self) -> None:
        self._next.start(self._between)

    def stop(self) -> None:
        self._next.stop()
        self.lane.cancel()

    def _step(self) -> None:
        match next(self.steps, None):
            case None:
                self.is_done = True
            case OffThread(work):
                self.lane.start(once(work), lambda _: self.go_on(), self.desk.complain)
            case Pause():
                self._between = _MILLISECONDS_BETWEEN_STEPS
                self._next.start(MILLISECONDS_BEFORE_READYING)
            case _:
                self.go_on()
