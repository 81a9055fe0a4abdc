"""The `keelwright` command, as a real process."""

import statistics
import subprocess
import sys
from pathlib import Path

KEELWRIGHT = Path(sys.executable).with_name("keelwright")
SECONDS_OF_PATIENCE = 300


def run(*command):
    """What it printed."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=SECONDS_OF_PATIENCE)
    if done.returncode:
        raise RuntimeError(f"{command[1:4]} exited with {done.returncode}: {done.stderr[-2_000:]}")
    return done.stdout


def command(bench, feature, *arguments, target=None, times=1):
    """Notes the time from its start to its exit, and gives what it printed."""
    seconds = []
    for _ in range(times):
        began = bench.clock.command()
        printed = run(KEELWRIGHT, *arguments)
        seconds.append(bench.clock.command() - began)
    words = arguments[: 2 if arguments[0] in ("library", "voyage") else 1]
    bench.note(feature, f"`{' '.join(words)}`", statistics.median(seconds), target=target)
    return printed
