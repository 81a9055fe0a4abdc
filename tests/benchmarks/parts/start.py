"""From spawning `keelwright` to a window that shows the library and takes a key, against a bare window."""

import json
import sys
import time
from itertools import count
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import timing
from timing.clock import PROCESSOR
from timing.figures import Target
from timing.program import KEELWRIGHT, command, run

from keelwright.library.library import Library
from keelwright_desktop.window.main import WORKSPACES

WATCHER, BARE = (Path(timing.__file__).with_name(name) for name in ("first_screen.py", "bare_window.py"))
CROWDED, STARTERS = "Start with 10,000 ships", "Start with the starters"
TURNS = 9
AGAINST_BARE = Target(1.5, at_any_size=True)


def watched(bench, program, library=None, until="first"):
    """The seconds to each moment that was seen, the longest stall after the first of them, and the memory."""
    began, arguments = (time.monotonic(), 0), ("--library", library) if library else ()
    seen = json.loads(run(sys.executable, WATCHER, until, program, *arguments))
    assert program == BARE or seen["title"].endswith("Keelwright")
    clock = int(bench.clock is PROCESSOR)
    moments = {key: seen[key][clock] - began[clock] for key in ("ready", "workspace", "filled") if key in seen}
    return SimpleNamespace(**moments, stall=seen["stalls"][clock], megabytes=seen["megabytes"])


def left_in(bench, workspace):
    path = bench.library(workspace)
    with Library(path) as library:
        library.remember("window", {"workspace": workspace, "fight": library.fights.entries()[0].id})
    return path


def measure(bench):
    libraries = {name.capitalize(): left_in(bench, name) for name in (["ships"] if bench.is_large else WORKSPACES)}
    if not bench.is_large:
        # The first run caches the byte code, as installing does.
        watched(bench, KEELWRIGHT, libraries["Ships"], "idle")
    whole = watched(bench, KEELWRIGHT, libraries["Ships"], "idle")
    starts = {f"Start in {name}": lambda path=path: path for name, path in libraries.items()}
    if bench.is_large:
        crowded, starters = bench.library("crowded", 10_000), bench.folder / "starters.sqlite"
        # Their first backups are not to be timed.
        for path in (crowded, starters):
            Library(path).close()
        starts |= {CROWDED: lambda: crowded, STARTERS: lambda: starters}
    else:
        profiles = (bench.folder / f"empty-{number}" / "library.sqlite" for number in count())
        starts["First start, from an empty profile"] = lambda: next(profiles)

    bare, seconds = [], {name: [] for name in starts}
    for _ in range(TURNS):
        for place, (name, library) in enumerate(starts.items()):
            if place % 3 == 0:
                bare.append(watched(bench, BARE).ready)
            seconds[name].append(watched(bench, KEELWRIGHT, library()).ready)
    bench.note("A bare PySide6 and sqlmodel window", "script", median(bare))
    bench.note("Start, with 100 ships", "window", median(seconds["Start in Ships"]))
    if bench.is_large:
        slower = median(seconds[CROWDED]) / median(seconds[STARTERS])
        bench.note(f"{CROWDED}, against the starters alone", "window", slower, "×", Target(1.2, at_any_size=True))
        del seconds[STARTERS]
    for name, times in seconds.items():
        bench.note(f"{name}, against the bare window", "window", median(times) / median(bare), "×", AGAINST_BARE)
    bench.note("Start, until the open ship can be edited", "window", whole.workspace)
    bench.note("Start, until every workspace is ready", "window", whole.filled, stall=whole.stall)
    bench.note("Memory when idle, workers apart", "window", whole.megabytes, "MB", Target(250, at_any_size=True))
    if not bench.is_large:
        command(bench, "Help", "--help", target=Target(0.2), times=5)
        command(bench, "Version", "--version", times=3)
