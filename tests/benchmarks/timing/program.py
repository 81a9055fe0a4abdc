"""The `keelwright` command, as a real process."""

import re
import statistics
import subprocess
import sys
from pathlib import Path

KEELWRIGHT = Path(sys.executable).with_name("keelwright")
GROUPS = ("library", "voyage")
SECONDS_OF_PATIENCE = 120


def run(*command):
    """What it printed."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=SECONDS_OF_PATIENCE)
    if done.returncode:
        raise RuntimeError(f"{command[1:6]} exited with {done.returncode}: {done.stderr[-2_000:]}")
    return done.stdout


def command(bench, feature, *arguments, target=None, times=1):
    """Notes the time from its start to its exit, and gives what it printed. It has the bench's own library."""
    seconds, library = [], bench.commands_library
    for _ in range(times):
        began = bench.clock.command()
        printed = run(KEELWRIGHT, "--library", library, *arguments)
        seconds.append(bench.clock.command() - began)
    words = arguments[: 2 if arguments[0] in GROUPS else 1]
    bench.note(feature, f"`{' '.join(words)}`", statistics.median(seconds), target=target)
    return printed


def most_memory(*arguments):
    """In megabytes. A child starts with its parent's record, so a small Python stands between."""
    between = "import os, subprocess as s, sys; print(os.wait4(s.Popen(sys.argv[1:], stdout=s.DEVNULL).pid, 0)[2][2])"
    return int(run(sys.executable, "-c", between, KEELWRIGHT, *arguments)) * 1_024 / 1e6


def untimed_commands(figures):
    def offered(*group):
        listed = run(KEELWRIGHT, *group, "--help").partition("Commands:")[2]
        return [" ".join((*group, name)) for name in re.findall(r"^  (\S+)", listed, re.MULTILINE)]

    every = [each for group in ((), *zip(GROUPS)) for each in offered(*group) if each not in GROUPS]
    return [each for each in every if all(figure.way_in != f"`{each}`" for figure in figures)]
