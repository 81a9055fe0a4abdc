"""TOML and JSON, which hold a document's keys as they are."""

import json
import os
import re
import tomllib
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import tomli_w

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput
from keelwright.exchange.documents import (
    FORMAT,
    Document,
    ShipFinder,
    Table,
    is_encounter,
    opened,
    read_design,
    read_encounter,
    to_table,
)
from keelwright.exchange.voyages import is_voyage, read_voyage
from keelwright.fields import plain_key
from keelwright.files import expanded, names_a_file, read_text
from keelwright.trips.voyage import Voyage
from keelwright.words import printable, quoted

# Gives the library's ship of that name, if it has one.
LibraryLookup = Callable[[str], Design | None]

JSON_START = re.compile(r"\s*+(?:\[\s*+)?\{(?!\{)")

_LISTS = ("ships", "encounters", "voyages")
_MOST_FILES_DEEP = 20


def read_documents(data: object, path: Path, in_library: LibraryLookup) -> list[Document]:
    """The one document in a file's keys, or the several under its `ships`, `encounters` and `voyages`."""
    find_ship = _finder(path, in_library)

    def read(data: object) -> Document:
        if not isinstance(data, dict) or not (is_voyage(data) or is_encounter(data)):
            return read_design(data, find_ship=find_ship)
        named = data if any(plain_key(key) == "name" for key in data) else {"name": path.stem, **data}
        return (read_voyage if is_voyage(data) else read_encounter)(named, find_ship)

    table = {"ships": data} if isinstance(data, list) else opened(data)
    if not table:
        raise BadInput.at((), "is empty. A ship needs name, rules and hull.")
    if not all(key in _LISTS and isinstance(items, list) for key, items in table.items()):
        return [read(table)]
    documents = []
    for key, items in table.items():
        for index, item in enumerate(items):
            try:
                documents.append(read(item))
            except BadInput as error:
                raise error if error.source else error.under(key, index) from None
    if not documents:
        raise BadInput.at((), "holds no ship or encounter.")
    return documents


def as_toml(documents: Sequence[Document]) -> str:
    return tomli_w.dumps(_table(documents), multiline_strings=True)


def as_json(documents: Sequence[Document]) -> str:
    return json.dumps(_table(documents), indent=2, ensure_ascii=False) + "\n"


def _table(documents: Sequence[Document]) -> Table:
    """An encounter carries its ships inside it."""
    if len(documents) == 1:
        return to_table(documents[0])
    table: Table = {"format": FORMAT}
    for document in documents:
        key = "ships" if isinstance(document, Design) else "voyages" if isinstance(document, Voyage) else "encounters"
        table.setdefault(key, []).append(to_table(document))
    return table


def _finder(path: Path, in_library: LibraryLookup) -> ShipFinder:
    """Finds the ships that a file names, and those that their own files name in turn."""
    being_read: list[str] = []

    @cache
    def find_ship(folder: Path, name: str) -> Design:
        beside = folder / expanded(name.replace("\\", "/"))
        if not names_a_file(beside):
            if ship := in_library(name):
                return ship
            raise BadInput.at((), f"{quoted(name)} is neither a file in {folder.resolve()} nor a ship in the library.")
        real = os.path.realpath(beside)
        if real in being_read:
            raise BadInput.at((), f"names {quoted(name)}, which leads back to this file. A ship cannot hold itself.")
        if len(being_read) > _MOST_FILES_DEEP:
            raise BadInput.at((), f"is over the limit of {_MOST_FILES_DEEP} ship files that each name the next.")
        being_read.append(real)
        try:
            return read_design(parse(read_text(beside), beside), find_ship=partial(find_ship, beside.parent))
        except BadInput as error:
            raise error.within(beside) from None
        finally:
            being_read.pop()

    return partial(find_ship, path.parent)


def parse(text: str, path: Path) -> Any:
    text = printable(text)
    if not text.strip():
        return {}
    language = "JSON" if path.suffix.casefold() == ".json" or JSON_START.match(text) else "TOML"
    try:
        return (
            json.loads(text, object_pairs_hook=_without_repeats) if language == "JSON" else tomllib.loads(text + "\n")
        )
    except ValueError as error:
        raise BadInput.at((), f"is not valid {language}: {error}.{_advice(text, error)}") from None
    except RecursionError:
        raise BadInput.at((), "has brackets nested too deeply to be a ship or an encounter.") from None


def _advice(text: str, error: ValueError) -> str:
    """The parsers give only a position, and most slips are a value that lacks its quotes."""
    lines = text.split("\n")
    number = re.search(r"\bline (\d+)", str(error))
    if not number or int(number[1]) > len(lines):
        return ""
    line = lines[int(number[1]) - 1]
    advice = f" That line is {quoted(line)}."
    if re.match(r"[\w ]+= *[^ \"'\[{]", line) and "overwrite" not in str(error):
        advice += ' Text and dice go in straight quotes, as in damage = "2D6x10", and numbers have no commas.'
    return advice


def _without_repeats(pairs: list[tuple[str, Any]]) -> Table:
    table: Table = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {quoted(key)} is given twice")
        table[key] = value
    return table
