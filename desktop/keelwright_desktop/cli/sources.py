"""Finding what a command names: a file, or else something in the library."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from keelwright.engine.design import Design
from keelwright.engine.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.exchange.documents import Document
from keelwright.exchange.formats import read_file
from keelwright.files import names_a_file
from keelwright.library.records import Entry
from keelwright.words import nearest

if TYPE_CHECKING:
    from keelwright.library.library import Library


def did_you_mean(name: str, entries: list[Entry]) -> str:
    guess = nearest(name, (entry.name for entry in entries))
    return f' Did you mean "{guess}"?' if guess else ""


class Sources:
    def __init__(self, library_path: Path) -> None:
        self.library_path = library_path

    @cached_property
    def library(self) -> "Library":
        """Opened only when needed: a command on files alone is quicker without it, and creates nothing."""
        from keelwright.library.library import Library

        return Library(self.library_path)

    def read(self, path: Path) -> list[Document]:
        return read_file(path, lambda name: self.library.design_named(name))

    def documents(self, name: str, encounters_first: bool = False) -> list[Document]:
        if names_a_file(name):
            return self.read(Path(name))
        ship, encounter = self.library.ships.named(name), self.library.encounters.named(name)
        if stored := (encounter or ship if encounters_first else ship or encounter):
            return [stored.document]
        hint = did_you_mean(name, self.library.ships.entries() + self.library.encounters.entries())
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
