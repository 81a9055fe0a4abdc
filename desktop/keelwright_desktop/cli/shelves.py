"""`ships`, `encounters`, `fights`, `show`, `edit` and `versions`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from keelwright.display.plain import as_tables
from keelwright.engine.model.design import Design
from keelwright.errors import BadInput, StorageError, path_text
from keelwright.exchange.documents import to_table
from keelwright.fields import fetch, find_path, revise
from keelwright.files import names_a_file
from keelwright.library.records import Entry, Order, Stored, moment
from keelwright.rules import rule_set
from keelwright.words import counted, listed, quoted
from keelwright_desktop.cli.output import console, print_json, print_table
from keelwright_desktop.cli.sources import Sources, did_you_mean

if TYPE_CHECKING:
    from keelwright.library.library import Library

_WIDEST_NAME = 40


def list_ships(library: Path, search: str, tag: str, order: Order, as_json: bool) -> None:
    opened = Sources(library).library
    if order is Order.RATING:
        from keelwright_desktop.cli.shipyard import rate_the_library

        # A library that cannot be written is listed by the ratings that it has.
        with suppress(StorageError):
            rate_the_library(opened)
    _list(opened.ships.entries(search, tag, order), as_json, "No ships found.", is_rated=True)


def list_encounters(library: Path, as_json: bool) -> None:
    _list(Sources(library).library.encounters.entries(), as_json, "No encounters found.")


def list_fights(library: Path, as_json: bool) -> None:
    entries = Sources(library).library.fights.entries(order=Order.EDITED)
    _list(entries, as_json, "No saved fights found.")


def _list(entries: list[Entry], as_json: bool, nothing: str, is_rated: bool = False) -> None:
    if as_json:
        keys = ("name", "rules", "summary", "tags", *["rating"] * is_rated)
        print_json([{key: getattr(entry, key) for key in keys} for entry in entries])
        return
    # Plain columns: a table that measures every cell takes seconds for a large library.
    width = min(_WIDEST_NAME, max((len(entry.name) for entry in entries), default=0))
    for entry in entries:
        tags = f"  [{', '.join(entry.tags)}]" if entry.tags else ""
        print(f"{entry.name:{width}}  {entry.rules:3}  {entry.description}{tags}")
    if not entries:
        print(nothing)


def show(library: Path, name: str, as_json: bool) -> None:
    _show(Sources(library).ship(name), as_json)


def _show(design: Design, as_json: bool) -> None:
    if as_json:
        print_json(to_table(design, derived=True))
        return
    rules = rule_set(design.rules)
    console().print(" · ".join(filter(None, (design.name, design.ship_class, rules.title))), style="bold")
    for table in as_tables(rules.sheet(design)):
        print_table(table.title, table.columns, table.rows)
    print_table("Warnings", (), [(warning,) for warning in rules.warnings(design)])


def versions(path: Path, name: str, number: int | None, restore: bool, as_json: bool) -> None:
    from keelwright.library.changes import changes, gist

    library = Sources(path).library
    ships = library.ships
    stored = _stored(library, name)
    found = ships.versions(stored.id)
    if number is None and not restore:
        earlier = [(at, each, ships.as_it_was(stored, each).document) for at, each in enumerate(found, 1)]
        if as_json:
            print_json(
                [
                    {"number": at, "time": each.edited_at, "changes": [*map(str, changes(design, stored.document))]}
                    for at, each, design in earlier
                ]
            )
            return
        later = stored.document
        for at, each, design in earlier:
            print(f"{at:3}  {moment(each.edited_at):26}  {gist(design, later)}")
            later = design
        if not found:
            print(f"{stored.document.name} has no earlier versions.")
        return
    if number is None or not 1 <= number <= len(found):
        wanted = "Give the number of the one to restore." if number is None else f"There is no number {number}."
        raise BadInput.at((), f"has {counted(len(found), 'earlier version')}. {wanted}").within(name)
    was = ships.as_it_was(stored, found[number - 1])
    if not restore:
        _show(was.document, as_json)
        return
    with library.all_or_nothing():
        ships.keep_version(stored.id)
        design = ships.save(was, rename_if_taken=True).document
    if as_json:
        _show(design, as_json)
    else:
        print(f"{design.name}: brought back the version of {moment(found[number - 1].edited_at)}.")


def _stored(library: "Library", name: str) -> Stored[Design]:
    if stored := library.ships.named(name):
        return stored
    hint = " Import the file first." if names_a_file(name) else did_you_mean(name, library.ships.entries())
    raise BadInput.at((), f"is not a ship in the library.{hint}").within(name)


def edit(library_path: Path, name: str, changes: list[str]) -> None:
    library = Sources(library_path).library
    try:
        # Read and written in one go, so that an edit in the window cannot come between.
        with library.all_or_nothing():
            stored = _stored(library, name)
            design, paths = stored.document, []
            for change in changes:
                keys, equals, value = change.partition("=")
                path = find_path(design, keys)
                if not equals or path == ("rules",):
                    raise BadInput.at((), f"{quoted(change)} must be a key other than rules, an = sign and a value.")
                design = revise(design, path, value)
                paths.append(path)
            library.ships.keep_version(stored.id)
            library.ships.save(library.ships.revised(stored, design))
    except BadInput as error:
        raise error.within(name) from None
    print(f"{design.name}: stored {counted(len(changes), 'change')}.")
    for path in paths:
        table = fetch(design, path[:-1])
        if not (spec := table.spec(path[-1])).applies_to(table):
            key, *values = spec.only_if
            print(f"Warning: {path_text(path)} has no effect unless {key} is {listed(values, 'or')}.")
    for warning in rule_set(design.rules).warnings(design):
        print(f"Warning: {warning}")
