"""The time that a GM waits, or on a busy machine the processor time, which other programs disturb far less."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from resource import RUSAGE_CHILDREN, getrusage


@dataclass(frozen=True)
class Clock:
    # Each is read before and after: work in this process, a turn of the window's thread, and a whole command.
    work: Callable[[], float]
    turn: Callable[[], float]
    command: Callable[[], float]


WALL = Clock(time.monotonic, time.monotonic, time.monotonic)
PROCESSOR = Clock(time.process_time, time.thread_time, lambda: sum(getrusage(RUSAGE_CHILDREN)[:2]))
