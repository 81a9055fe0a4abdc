"""Telling what a file or a pasted text is, and writing the format that an ending asks for.

What reads stat blocks and spreadsheets is imported late: the starters and the first screen need none of it.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput, Problem, readers_limits
from keelwright.exchange import keyed
from keelwright.exchange.documents import Document
from keelwright.exchange.keyed import LibraryLookup
from keelwright.files import check_size, read_text, write_whole
from keelwright.rules import rule_set
from keelwright.statblock.reading import Reading
from keelwright.trips.voyage import Voyage
from keelwright.words import listed

FOUNDRY = ".foundry.json"
# These hold any document whole. The others hold only ships.
WHOLE = (".toml", ".json")
FORMATS = {
    ".toml": "TOML",
    ".json": "JSON",
    ".txt": "Stat blocks",
    ".md": "Stat blocks in Markdown",
    ".csv": "Spreadsheet",
    FOUNDRY: "Foundry VTT actor",
}
PASTED = Path("Pasted text")

_TOML_START = re.compile(r'(?:\s*+#.*+)*+\s*+(?:\[|[\w" .-]++=)')
_TOML_LINE = re.compile(
    r"""^ *(?:(?:name|rules) *= *["']|format *= *\d|\[\[[\w.]+\]\] *\r?$)""", re.IGNORECASE | re.MULTILINE
)


@dataclass
class Intake:
    """What one file or text holds. Whatever was not in Keelwright's own keys also has a reading."""

    path: Path
    documents: list[Document] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)

    @property
    def error(self) -> BadInput | None:
        """The blocks that could not be read. They do not stop the others."""
        problems = [Problem((), each.error) for each in self.readings if each.error]
        return BadInput(*problems, source=str(self.path)) if problems else None

    def read(self, in_library: LibraryLookup = lambda name: None, text: str | None = None) -> Iterator[None]:
        """Read the file, or `text` in its place. It pauses after each ship, so that it can be cancelled."""
        try:
            text = read_text(self.path) if text is None else text
            check_size(len(text))
            ending = self.path.suffix.casefold()
            data = None
            if ending in WHOLE or not text.strip() or keyed.JSON_START.match(text) or _is_toml(text):
                data = keyed.parse(text, self.path)
                if not _holds_actors(data):
                    self.documents = keyed.read_documents(data, self.path, in_library)
                    return
            from keelwright.exchange import carried, foreign

            for reading in foreign.read_actors(data) if data else foreign.read_text(text, self.path):
                if reading:
                    self.readings.append(reading)
                yield
        except BadInput as error:
            raise error.within(self.path) from None
        self.readings = carried.linked(self.readings, in_library)
        self.documents = [each.design for each in self.readings if each.design]


def read_intake(path: Path, in_library: LibraryLookup = lambda name: None, text: str | None = None) -> Intake:
    intake = Intake(path)
    list(intake.read(in_library, text))
    return intake


def read_file(path: Path, in_library: LibraryLookup = lambda name: None) -> list[Document]:
    """Everything in a file, or else an error."""
    intake = read_intake(path, in_library)
    if error := intake.error:
        raise error
    return intake.documents


def ending_of(path: Path) -> str:
    if ending := max((each for each in FORMATS if path.name.casefold().endswith(each)), key=len, default=None):
        return ending
    raise BadInput.at((), f"must end in {listed(FORMATS, 'or')}, which picks the format.").within(path)


def written(documents: Sequence[Document], ending: str) -> str:
    if ending in WHOLE:
        return keyed.as_toml(documents) if ending == ".toml" else keyed.as_json(documents)
    from keelwright.exchange import foreign, spreadsheet

    ships = _ships(documents)
    if ending == ".csv":
        return spreadsheet.write(ships)
    ships = [_without_pictures(each) for each in ships]
    return foreign.write_actor(ships) if ending == FOUNDRY else foreign.write_blocks(ships, markdown=ending == ".md")


def left_out(documents: Sequence[Document], ending: str) -> str:
    """A warning, if the format cannot hold all of them."""
    if ending in WHOLE:
        return ""
    ships = [each for each in documents if isinstance(each, Design)]
    if len(ships) < len(documents):
        return "It holds only the ships. To share a whole encounter, export it as .toml or .json."
    if ending != ".csv" and any(_without_pictures(each) != each for each in ships):
        return "Pictures are left out. To share them too, export as .toml or .json."
    return ""


def endings_for(documents: Sequence[Document]) -> list[str]:
    """The formats that hold such documents."""
    if not all(isinstance(each, Design) for each in documents):
        return list(WHOLE)
    is_an_actor = len(documents) == 1 and rule_set(documents[0].rules).dialect().has_actors
    return [each for each in FORMATS if each != FOUNDRY or is_an_actor]


def file_content(documents: Sequence[Document], ending: str) -> bytes:
    """Excel takes a CSV file for UTF-8 only if it starts with the mark."""
    content = written(documents, ending).encode("utf-8-sig" if ending == ".csv" else "utf-8")
    with readers_limits():
        check_size(len(content))
    return content


def write_file(path: Path, documents: Sequence[Document]) -> None:
    try:
        write_whole(path, file_content(documents, ending_of(path)))
    except BadInput as error:
        raise error.within(path) from None


def _ships(documents: Sequence[Document]) -> list[Design]:
    ships: list[Design] = []
    for document in documents:
        if isinstance(document, Voyage):
            raise BadInput.at((), "A voyage is written as .toml or .json.")
        ships += (
            [document] if isinstance(document, Design) else dict.fromkeys(each.ship for each in document.placements)
        )
    if not ships:
        raise BadInput.at((), "There is no ship to write.")
    return ships


def _without_pictures(ship: Design) -> Design:
    """A picture would be pages of code in a text that is meant for people."""
    craft = tuple(each.model_copy(update={"ship": _without_pictures(each.ship)}) for each in ship.hangar.craft)
    hangar, base = ship.hangar.model_copy(update={"craft": craft}), ship.base and _without_pictures(ship.base)
    return ship.model_copy(update={"portrait": None, "hangar": hangar, "base": base})


def _is_toml(text: str) -> bool:
    return bool(_TOML_START.match(text) and _TOML_LINE.search(text))


def _holds_actors(data: object) -> bool:
    first = data[0] if isinstance(data, list) and data else data
    return isinstance(first, dict) and "type" in first and not {"system", "data"}.isdisjoint(first)
