"""Working out combat ratings in the background: of the ships in view first, and then of the whole library."""

import time
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from keelwright.engine.model.design import Design
from keelwright.errors import KeelwrightError, reason
from keelwright.odds.rating import rating_key
from keelwright.shipyard import register
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import Lane, Work

T = TypeVar("T")

# The live odds get the workers first, and a value that is being typed is not rated at each key.
MILLISECONDS_BEFORE_RATING = 200
MILLISECONDS_BEFORE_THE_LIBRARY = 1_500
_SECONDS_BETWEEN_LISTINGS = 1.0
_MOST_REMEMBERED = 5_000


class Rater(QObject, Generic[T]):
    """Rates the things that a view shows, such as designs or placements.

    Things with the same `mark` have the same rating. A mark goes by identity, as to hash a great fleet's designs at
    each edit would hold the window up.
    """

    arrived = Signal()

    def __init__(self, desk: Desk, design_of: Callable[[T], Design], mark: Callable[[T], Hashable] = id) -> None:
        super().__init__(desk)
        self.desk = desk
        self.design_of, self.mark = design_of, mark
        self.lane = desk.lane()
        self.refusal = ""
        self._asked: dict[Hashable, T] = {}
        self._ratings: dict[Hashable, float] = {}
        # For the lane's thread alone.
        self._by_key: dict[str, float] = {}
        self._timer = QTimer(self, singleShot=True, interval=MILLISECONDS_BEFORE_RATING)
        self._timer.timeout.connect(self._start)
        desk.closing.connect(self.stop)

    def ask(self, things: Sequence[T]) -> None:
        self._asked, self.refusal = {self.mark(each): each for each in things}, ""
        self._ratings = {mark: rating for mark, rating in self._ratings.items() if mark in self._asked}
        self.stop()
        if len(self._ratings) < len(self._asked):
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self.lane.cancel()

    def rating_of(self, thing: T) -> float | None:
        return self._ratings.get(self.mark(thing))

    def _start(self) -> None:
        unrated = [each for mark, each in self._asked.items() if mark not in self._ratings]
        self.lane.start(self._work(unrated), self._take, self._fail)

    def _work(self, things: Sequence[T]) -> Work[dict[Hashable, float] | None]:
        if len(self._by_key) > _MOST_REMEMBERED:
            self._by_key.clear()
        found, told = dict[Hashable, float](), time.monotonic()
        for thing in things:
            design = self.design_of(thing)
            if (key := rating_key(design)) not in self._by_key:
                self._by_key[key] = yield from register.look_up(design, self.desk.library, self.desk.runner)
            found[self.mark(thing)] = self._by_key[key]
            if time.monotonic() - told > _SECONDS_BETWEEN_LISTINGS:
                yield dict(found)
                told = time.monotonic()
        yield found

    def _take(self, found: dict[Hashable, float] | None) -> None:
        if found:
            self._ratings |= found
            self.arrived.emit()

    def _fail(self, error: KeelwrightError) -> None:
        self.refusal = reason(error)
        self.arrived.emit()


class LibraryRater(QObject):
    """Takes one worker while nothing else is going on, and gives it up as soon as something is."""

    stored = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self.lane = desk.lane()
        self._listed = 0.0
        self._is_unlisted = False
        self._timer = QTimer(self, singleShot=True, interval=MILLISECONDS_BEFORE_THE_LIBRARY)
        self._timer.timeout.connect(self._start)
        for editing in (desk.ships, desk.encounters):
            editing.changed.connect(self.rest)
        desk.closing.connect(self._timer.stop)
        self._timer.start()

    def rest(self) -> None:
        """Stop for now, and look again in a while."""
        self.lane.cancel()
        self._timer.start()

    def _is_in_the_way(self) -> bool:
        return any(lane.is_busy and lane is not self.lane for lane in self.desk.findChildren(Lane))

    def _start(self) -> None:
        if self._is_in_the_way():
            self.rest()
            return
        work = register.rate_the_rest(self.desk.library, self.desk.runner, at_once=1)
        # Nobody asked for this, so a failure is left for the open ship's own rating to report.
        self.lane.start(work, self._step, lambda error: None, self._list)

    def _step(self, done: float | None) -> None:
        self._is_unlisted |= done is not None
        if self._is_in_the_way():
            self.rest()
        elif time.monotonic() - self._listed > _SECONDS_BETWEEN_LISTINGS:
            self._list()

    def _list(self) -> None:
        if self._is_unlisted:
            self._listed, self._is_unlisted = time.monotonic(), False
            self.stored.emit()


def library_rater(desk: Desk) -> LibraryRater:
    """There is one to a window, started by the first view that lists ratings."""
    return desk.findChild(LibraryRater) or LibraryRater(desk)
