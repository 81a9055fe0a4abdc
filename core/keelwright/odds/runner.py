"""Sharing fights out among worker processes, and streaming their results back."""

import hashlib
import json
import multiprocessing
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing.process import BaseProcess
from typing import Any, Self, TypeVar

from keelwright import limits
from keelwright.engine.fight.roller import SEEDS
from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput, KeelwrightError
from keelwright.exchange.documents import to_table
from keelwright.odds import worker
from keelwright.odds.result import Odds
from keelwright.play.standing import Standing

T = TypeVar("T")

# Short enough that the workers are soon free for the next edit, long enough that handing out work costs little.
BATCH_SECONDS = 0.02
_FIRST_BATCH_SHIPS = 40
# Its pools refuse more workers.
_MOST_ON_WINDOWS = 61
# Enough for plots that hold still, and for a closest fight that is close.
USUALLY_STUDIED = 1_000


def cores() -> int:
    return (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else min(os.cpu_count() or 1, _MOST_ON_WINDOWS)
    )


def fight_seed(run_seed: int, number: int) -> int:
    """The seed of one fight in a run. Hashing keeps the runs of seeds 1 and 2 from sharing fights."""
    digest = hashlib.blake2b(str(run_seed).encode(), digest_size=8).digest()
    return (int.from_bytes(digest) + number) % SEEDS


class _InThisProcess(Executor):
    def submit(self, fn: Any, /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class OddsRunner:
    """Keeps its workers between runs. With `jobs` of 0 there are none, and the fights run in the caller."""

    def __init__(self, jobs: int, gives_way: bool = False) -> None:
        """Workers that give way run at a low priority, so that a window stays quick while they fill the cores."""
        self.jobs = jobs
        self.gives_way = gives_way
        self._executor: Executor | None = None
        self._workers: set[BaseProcess] = set()
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def start(self) -> Executor:
        with self._lock:
            if self._executor is None:
                others = set(multiprocessing.active_children())
                spawn = multiprocessing.get_context("spawn")
                self._executor = (
                    ProcessPoolExecutor(self.jobs, spawn, worker.start_up, (self.gives_way,))
                    if self.jobs
                    else _InThisProcess()
                )
                wait([self._executor.submit(worker.warm_up) for _ in range(self.jobs)])
                self._workers = set(multiprocessing.active_children()) - others
            return self._executor

    def close(self) -> None:
        with self._lock:
            executor, self._executor = self._executor, None
            # A large fight can take seconds, and nobody is waiting for its result.
            for process in self._workers:
                process.terminate()
        if executor:
            # Cancelling its futures would not wake whoever waits on them. Failing for want of workers does.
            executor.shutdown()

    def stream(
        self, start: Encounter | Standing, fights: int, seed: int, studied: int = 0
    ) -> Generator[Odds, None, None]:
        """The odds so far, after each batch. Closing the generator cancels the run.

        The first `studied` fights are watched more closely, which makes them slower and changes nothing in them.
        """
        if not 1 <= fights <= limits.FIGHTS:
            raise BadInput.at(
                ("fights",), f"must be from 1 to the limit of {limits.FIGHTS:,} in one run, not {fights:,}."
            )
        if isinstance(start, Standing):
            odds = replace(Odds.before_any_fight(start.setup.encounter, seed, start.setup.reserves), is_under_way=True)
            written, studied = json.dumps(start.to_json()), 0
        else:
            odds, written = Odds.before_any_fight(start, seed), json.dumps(to_table(start))
        first_seed = fight_seed(seed, 0)
        batch = max(1, _FIRST_BATCH_SHIPS // len(odds.roster))
        running: set[Future[Any]] = set()
        handed_out = 0
        with self._working() as executor:
            started = time.perf_counter()
            while handed_out < fights or running:
                # One batch more than there are workers, so that none of them waits for its next.
                while handed_out < fights and len(running) <= self.jobs:
                    is_studied = handed_out < studied
                    size = min(batch, (min(studied, fights) if is_studied else fights) - handed_out)
                    running.add(executor.submit(worker.play, written, first_seed + handed_out, size, is_studied))
                    handed_out += size
                done, running = wait(running, return_when=FIRST_COMPLETED)
                for future in done:
                    counts, study, seconds_each = future.result()
                    odds = odds.plus(counts, study, time.perf_counter() - started)
                    batch = max(1, min(batch * 8, int(BATCH_SECONDS / max(seconds_each, 1e-7))))
                yield odds

    def each(
        self, work: Callable[..., T], calls: Iterable[tuple[Any, ...]], at_once: int = 0
    ) -> Generator[T, None, None]:
        """What `work` gives for each set of arguments, in order. Unless told otherwise, it keeps every worker busy."""
        running: deque[Future[T]] = deque()
        with self._working() as executor:
            for arguments in calls:
                running.append(executor.submit(work, *arguments))
                if len(running) >= (at_once or self.jobs + 1):
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()

    @contextmanager
    def _working(self) -> Iterator[Executor]:
        try:
            yield self.start()
        except BrokenExecutor as error:
            self.close()
            raise KeelwrightError("A worker process stopped before the odds were finished.") from error

    def run(self, start: Encounter | Standing, fights: int, seed: int, studied: int = 0) -> Odds:
        for odds in self.stream(start, fights, seed, studied):  # noqa: B007 (only the last is wanted)
            pass
        return odds
