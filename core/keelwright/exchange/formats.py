"""TOML and JSON files."""

import json
import os
import re
import tomllib
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import tomli_w

from keelwright.engine.design import Design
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
from keelwright.fields import plain_key
from keelwright.files import expanded, names_a_file, read_text, write_whole
from keelwright.words import listed, printable, quoted

ENDINGS = (".toml", ".json")

# Gives the library's ship of that name, if it has one.
LibraryLookup = Callable[[str], Design | None]

_LISTS = ("ships", "encounters")
_MOST_FILES_DEEP = 20


def read_file(path: Path, in_library: LibraryLookup = lambda name: None) -> list[Document]:
    """The ship or encounter in a file, or the several under its `ships` and `encounters`."""

    find_ship = _finder(path, in_library)

    def read(data: object) -> Document:
        if isinstance(data, dict) and is_encounter(data):
            is_named = any(plain_key(key) == "name" for key in data)
            return read_encounter(data if is_named else {"name": path.stem, **data}, find_ship)
        return read_design(data, find_ship=find_ship)

    try:
        data = _parse(path)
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
    except BadInput as error:
        raise error.within(path) from None
    return documents


def write_file(path: Path, documents: Sequence[Document]) -> None:
    """An encounter carries its ships inside it."""
    table: Table = {"format": FORMAT}
    for document in documents:
        table.setdefault("ships" if isinstance(document, Design) else "encounters", []).append(to_table(document))
    if len(documents) == 1:
        table = to_table(documents[0])
    match path.suffix.casefold():
        case ".toml":
            text = tomli_w.dumps(table, multiline_strings=True)
        case ".json":
            text = json.dumps(table, indent=2, ensure_ascii=False) + "\n"
        case _:
            raise BadInput.at((), f"must end in {listed(ENDINGS, 'or')}, which picks the format.").within(path)
    write_whole(path, text.encode())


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
            return read_design(_parse(beside), find_ship=partial(find_ship, beside.parent))
        except BadInput as error:
            raise error.within(beside) from None
        finally:
            being_read.pop()

    return partial(find_ship, path.parent)


def _parse(path: Path) -> Any:
    text = printable(read_text(path))
    if not text.strip():
        return {}
    language = "JSON" if path.suffix.casefold() == ".json" or text.lstrip().startswith("{") else "TOML"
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
