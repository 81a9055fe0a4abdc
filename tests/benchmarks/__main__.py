"""Times every feature, in the window and at the command line, on a usual input and on one ten times larger.

It prints Markdown for docs/speed.md. Run it on an installed, compiled build, with the machine otherwise idle.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from parts import PARTS
from timing.bench import LARGE, USUAL, run_part
from timing.program import untimed_commands
from timing.report import markdown


def options():
    parser = argparse.ArgumentParser("python tests/benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"only these, of: {', '.join(PARTS)}")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="makes the inputs; left out, any")
    sizes = parser.add_mutually_exclusive_group()
    sizes.add_argument("--usual", dest="scales", action="store_const", const=[USUAL], help="only the usual inputs")
    sizes.add_argument("--larger", dest="scales", action="store_const", const=[LARGE], help="only the larger inputs")
    parser.add_argument("--processor", action="store_true", help="give processor time, for a busy machine")
    chosen = parser.parse_args()
    if unknown := set(chosen.parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}. The parts are {', '.join(PARTS)}.")
    return chosen


def main():
    chosen, figures, failures, began = options(), [], [], time.monotonic()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # The tests' own helpers work the window.
    sys.path.append(str(Path(__file__).parents[1]))
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as scratch:
        for part in chosen.parts or PARTS:
            for scale in chosen.scales or (USUAL, LARGE):
                print(f"{time.monotonic() - began:4.0f} s  {part} × {scale}", file=sys.stderr)
                # A process to each, so that none profits from what another has imported or cached.
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    job = process.submit(run_part, part, scale, chosen.seed, chosen.processor, Path(scratch))
                    found, failure = job.result()
                figures += found
                failures += [f"{part} × {scale} did not finish: {failure}"] if failure else []
    if not chosen.parts:
        failures += [f"No part times `keelwright {each}`." for each in untimed_commands(figures)]
    print(markdown(figures, failures, chosen.seed, chosen.processor, time.monotonic() - began))
    return bool(failures)


sys.exit(main())
