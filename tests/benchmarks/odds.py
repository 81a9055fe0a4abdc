"""The odds command on one core and on all, and its memory as the run grows.

Run it on an installed, compiled build: python tests/benchmarks/odds.py
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine import DUELS, EXAMPLES

from keelwright.odds.runner import cores


def run(*arguments):
    """The JSON, the seconds from start to exit, and the megabytes of its largest process."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "keelwright_desktop", *map(str, arguments), "--seed", "1", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        result = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return result, time.perf_counter() - started, usage.ru_maxrss / 1024


def encounter_file(folder, rules, ships):
    first, second, distance = DUELS[rules]
    sides = [
        {"ships": [{"ship": str(EXAMPLES / f"{name}.toml"), "count": ships, "at": [x, 0]}]}
        for name, x in ((first, 0), (second, distance))
    ]
    path = Path(folder, f"{rules}-{ships}.json")
    path.write_text(json.dumps({"sides": sides}))
    return path


def main():
    print(f"{'':26} fights, s   command, s   × one core   MB")
    with tempfile.TemporaryDirectory() as folder:
        for rules in DUELS:
            for ships, fights in ((1, 10_000), (1, 100_000), (250, 100)):
                path = encounter_file(folder, rules, ships)
                alone, _, _ = run("odds", path, "--fights", fights, "--jobs", 1)
                result, seconds, megabytes = run("odds", path, "--fights", fights)
                name, gain = f"{rules} {ships} v {ships}, {fights:,}", alone["seconds"] / result["seconds"]
                print(f"{name:26} {result['seconds']:9.2f} {seconds:12.2f} {gain:12.2f} {megabytes:4.0f}")
    print(f"Engine: {result['engine']}; {cores()} cores")


if __name__ == "__main__":
    main()
