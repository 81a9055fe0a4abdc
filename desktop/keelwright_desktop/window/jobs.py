"""All long work runs through here, off the window's thread."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from keelwright.errors import KeelwrightError

T = TypeVar("T")

# Work is a generator, which does nothing until it is run. It reports by yielding, and can be stopped at each yield.
Work = Generator[T, None, None]


def once(compute: Callable[[], T]) -> Work[T]:
    yield compute()


class Lane(QObject):
    """Runs one job at a time. A new job cancels the last, and a cancelled job is never heard from again."""

    busy_changed = Signal(bool)
    _arrived = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1)
        self._job: object = None
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(
        self,
        work: Work[T],
        report: Callable[[T], object],
        fail: Callable[[KeelwrightError], object],
        finish: Callable[[], object] = lambda: None,
    ) -> None:
        self._job = work
        self._thread.submit(self._run, work, report, fail, finish)
        self.busy_changed.emit(True)

    def cancel(self) -> None:
        if self.is_busy:
            self._job = None
            self.busy_changed.emit(False)

    def close(self) -> None:
        self.cancel()
        self._thread.shutdown()

    def _run(
        self,
        work: Work[T],
        report: Callable[[T], object],
        fail: Callable[[KeelwrightError], object],
        finish: Callable[[], object],
    ) -> None:
        try:
            with closing(work):
                while self._job is work:
                    self._arrived.emit(work, partial(report, next(work)))
        except StopIteration:
            self._arrived.emit(work, partial(self._end, finish))
        except KeelwrightError as error:
            self._arrived.emit(work, partial(self._end, partial(fail, error)))
        except Exception as error:
            self._arrived.emit(work, partial(self._end, partial(_raise, error)))

    def _end(self, then: Callable[[], object]) -> None:
        self.cancel()
        then()

    def _deliver(self, job: object, news: Callable[[], object]) -> None:
        if job is self._job:
            news()


class WhileShown(QObject):
    """Work that nobody can see would only take the cores from work that somebody can. It waits until it is shown."""

    def __init__(self, view: QWidget, lane: Lane, start: Callable[[], object]) -> None:
        super().__init__(view)
        self.view, self.lane, self.start = view, lane, start
        self.is_due = False
        view.installEventFilter(self)

    def run(self) -> None:
        self.is_due = not self.view.isVisible()
        if not self.is_due:
            self.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self.is_due:
            self.run()
        elif event.type() == QEvent.Type.Hide and self.lane.is_busy:
            self.is_due = True
            self.lane.cancel()
        return False


def _raise(error: Exception) -> None:
    """A fault in the program is raised again on the window's thread, where it is shown and logged."""
    raise error
