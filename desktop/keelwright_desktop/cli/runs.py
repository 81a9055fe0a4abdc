"""What the commands that play many fights share: a seed, workers and a progress bar."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker
from typing import TypeVar

from rich.progress import Progress

from keelwright import limits
from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.odds.result import Odds
from keelwright.odds.runner import OddsRunner, cores
from keelwright.odds.story import any_seed
from keelwright_desktop.cli.output import console
from keelwright_desktop.cli.sources import Sources

T = TypeVar("T")


def chosen_seed(given: int | None) -> int:
    return any_seed() if given is None else given


def ready_encounter(sources: Sources, name: str) -> Encounter:
    """One that cannot be fought is refused under its own name, before any worker starts."""
    encounter = sources.encounter(name)
    try:
        Odds.before_any_fight(encounter, 0)
    except BadInput as error:
        raise error.within(name) from None
    return encounter


@contextmanager
def workers(jobs: int | None, fights: int = limits.FIGHTS) -> Iterator[OddsRunner]:
    count = min(jobs or cores(), cores(), fights)
    with OddsRunner(count if count > 1 else 0) as runner:
        _start(runner)
        yield runner


def last_of(stream: Iterable[T], doing: str, done: Callable[[T], float]) -> T:
    """Runs the stream to its end, with a progress bar if standard error is a terminal."""
    with Progress(console=console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as progress:
        task = progress.add_task(doing, total=1)
        for so_far in stream:
            progress.update(task, completed=done(so_far))
    return so_far


def _start(runner: OddsRunner) -> None:
    """Ctrl+C waits until they are up: it reaches them too, and one that is still importing prints a traceback."""
    if sys.platform == "win32" or not runner.jobs:
        return
    # It unblocks the signal as it starts.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        runner.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
