"""Some files or a pasted text, from being read to being stored. Both run in a Lane."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import Document
from keelwright.exchange.formats import Intake
from keelwright.library.library import Library
from keelwright.library.records import Arrival, Clash, Imported
from keelwright.statblock.reading import Reading
from keelwright_desktop.window.jobs import Work

# The window cannot store an edit while an import writes, so an import writes a little at a time and then lets go.
_SHIPS_TO_A_WRITE = 12
_SECONDS_BETWEEN_WRITES = 0.002


@dataclass
class Newcomer:
    """A document that could come in, or a block that could not be read."""

    source: Path
    document: Document | None
    reading: Reading | None
    # What the library would do with it unasked, if its name is taken.
    fate: Arrival = Arrival.ADDED
    # A ship never takes the place of one from another game.
    can_replace: bool = True
    clash: Clash = Clash.KEEP_BOTH
    is_wanted: bool = True

    @property
    def clashes(self) -> bool:
        return self.fate is Arrival.RENAMED


class Batch:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.newcomers: list[Newcomer] = []
        self.errors: list[str] = []
        self.arrivals: list[Imported] = []
        # Those that are taken, for each shelf. One list is much quicker than a search for every ship.
        self._names: dict[str, set[str]] = {}

    @property
    def needs_a_look(self) -> bool:
        """Keelwright's own files come straight in, unless a name is taken."""
        return any(each.reading or each.clashes for each in self.newcomers)

    def read(self, files: Sequence[Path], text: str | None = None) -> Work[tuple[int, int]]:
        """One bad file does not stop the others, and each may name the ships of those before it."""
        earlier: dict[str, Design] = {}

        def find(name: str) -> Design | None:
            return earlier.get(name.casefold()) or self.library.design_named(name)

        for done, file in enumerate(files):
            intake = Intake(file)
            try:
                for _ in intake.read(find, text):
                    yield done, len(files)
                found = [Newcomer(file, each.design, each, is_wanted=not each.error) for each in intake.readings]
                for newcomer in found or [Newcomer(file, each, None) for each in intake.documents]:
                    if newcomer.document:
                        newcomer.fate, newcomer.can_replace = self._fate(newcomer.document)
                    self.newcomers.append(newcomer)
                    yield done, len(files)
            except KeelwrightError as error:
                self.errors += str(error).splitlines()
            earlier.update((each.name.casefold(), each) for each in intake.documents if isinstance(each, Design))

    def store(self) -> Work[tuple[int, int]]:
        wanted, done = [each for each in self.newcomers if each.is_wanted], 0
        for (_, clash), group in groupby(wanted, lambda each: (each.source, each.clash)):
            documents = [each.document for each in group if each.document]
            # Refits find their classes only among the ships that come in with them.
            has_refits = any(isinstance(each, Design) and each.base for each in documents)
            step = len(documents) if has_refits else _SHIPS_TO_A_WRITE
            for first in range(0, len(documents), step):
                try:
                    self.arrivals += self.library.take_in(documents[first : first + step], clash)
                except KeelwrightError as error:
                    self.errors += str(error).splitlines()
                    break
                if (written := len(self.arrivals) // _SHIPS_TO_A_WRITE) > done:
                    done = written
                    time.sleep(_SECONDS_BETWEEN_WRITES)
                yield min(len(self.arrivals), len(wanted) - 1), len(wanted)

    def _fate(self, document: Document) -> tuple[Arrival, bool]:
        library = self.library
        is_ship, is_encounter = isinstance(document, Design), isinstance(document, Encounter)
        shelf = library.ships if is_ship else library.encounters if is_encounter else library.voyages
        if shelf.noun not in self._names:
            self._names[shelf.noun] = {each.name.casefold() for each in shelf.entries()}
        namesake = shelf.named(document.name) if document.name.casefold() in self._names[shelf.noun] else None
        if namesake is None or namesake.document == document:
            return Arrival.KNOWN if namesake else Arrival.ADDED, True
        with library.rehearsal():
            arrivals = library.take_in([document])
        return arrivals[-1].arrival, namesake.document.rules == document.rules
