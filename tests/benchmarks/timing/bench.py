"""One part at one size: its inputs, its own profile, and the figures that it has taken."""

import os
import shutil
import sys
import traceback
from functools import cached_property
from importlib import import_module
from itertools import count

from keelwright.exchange.formats import write_file
from keelwright.library.library import Library
from timing.clock import PROCESSOR, WALL
from timing.figures import Figure
from timing.inputs import Inputs

USUAL, LARGE = 1, 10
SHIPS_IN_A_LIBRARY = 100


class Bench:
    def __init__(self, part, scale, seed, clock, folder):
        self.part, self.scale, self.clock, self.folder = part, scale, clock, folder
        self.is_large = scale == LARGE
        self.inputs = Inputs(seed)
        self.figures = []
        self._files = count()
        # Changing library is remembered in the profile, so the real one must stay out of it.
        os.environ["XDG_DATA_HOME"] = str(folder / "profile")
        os.environ.pop("KEELWRIGHT_LIBRARY", None)
        folder.mkdir(exist_ok=True)

    def note(self, feature, way_in, value, unit="s", target=None, stall=None):
        self.figures.append(Figure(self.part, feature, way_in, self.is_large, value, unit, target, stall))

    def file(self, document):
        path = self.folder / f"{next(self._files)}.toml"
        write_file(path, [document])
        return path

    @cached_property
    def commands_library(self):
        """With its backup taken already, as it is for all but the first command of a sitting."""
        with Library(self.library("commands")) as library:
            return library.path

    def library(self, name="campaign", ships=None):
        """The path of a fresh copy. Each size of library is filled once in a run."""
        ships = ships or SHIPS_IN_A_LIBRARY * self.scale
        original, copy = self.folder.parent / f"{ships}.sqlite", self.folder / f"{name}.sqlite"
        if not original.exists():
            self.inputs.fill(original, ships)
        return shutil.copy(original, copy)


def run_part(part, scale, seed, processor_time, scratch):
    """Its figures, and what stopped it if it did not finish."""
    bench = Bench(part, scale, seed, PROCESSOR if processor_time else WALL, scratch / f"{part}-{scale}")
    try:
        import_module(f"parts.{part}").measure(bench)
    except Exception as error:
        traceback.print_exc(file=sys.stderr)
        return bench.figures, repr(error)
    return bench.figures, None
