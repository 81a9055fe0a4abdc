"""Finding what a command names: a file, or else something in the library."""

import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.exchange.documents import Document
from keelwright.exchange.formats import Intake, read_intake
from keelwright.files import names_a_file
from keelwright.library.records import Entry
from keelwright.words import nearest

if TYPE_CHECKING:
    from keelwright.library.library import Library


def did_you_mean(name: str, entries: list[Entry]) -> str:
    guess = nearest(name, (entry.name for entry in entries))
    return f' Did you mean "{guess}"?' if guess else ""


def remarks(intake: Intake) -> Iterator[str]:
    """What was assumed of each ship, and what was not understood."""
    for reading in intake.readings:
        if reading.design and (reading.assumed or reading.unread):
            yield f"\n{reading.design.name}"
            yield from (f"  assumed: {each}" for each in reading.assumed)
            yield from (f"  not understood, kept in the notes: {each}" for each in reading.unread)


class Sources:
    def __init__(self, library_path: Path) -> None:
        self.library_path = library_path

    @cached_property
    def library(self) -> "Library":
        """Opened only when needed: a command on files alone is quicker without it, and creates nothing."""
        from keelwright.library.library import Library

        return Library(self.library_path)

    def intake(self, path: Path) -> Intake:
        return read_intake(path, lambda name: self.library.design_named(name))

    def read(self, path: Path) -> list[Document]:
        intake = self.intake(path)
        if intake.error:
            raise intake.error
        for line in remarks(intake):
            print(line, file=sys.stderr)
        return intake.documents

    def documents(self, name: str, encounters_first: bool = False) -> list[Document]:
        if names_a_file(name):
            return self.read(Path(name))
        library = self.library
        ship, encounter = library.ships.named(name), library.encounters.named(name)
        if stored := (encounter or ship if encounters_first else ship or encounter) or library.voyages.named(name):
            return [stored.document]
        hint = did_you_mean(name, library.ships.entries() + library.encounters.entries() + library.voyages.entries())
        raise BadInput.at((), f"is neither a file nor a name in the library.{hint}").within(name or '""')

    def ship(self, name: str) -> Design:
        match self.documents(name):
            case [Design() as design]:
                return design
        raise BadInput.at((), "must be a single ship, not an encounter or a list.").within(name)

    def encounter(self, name: str) -> Encounter:
        match self.documents(name, encounters_first=True):
            case [Encounter() as encounter]:
                return encounter
        raise BadInput.at((), "must be a single encounter, with two or more [[sides]].").within(name)
