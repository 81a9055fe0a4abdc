"""`ships`, `encounters`, `show` and `edit`."""

from pathlib import Path

from keelwright.display.plain import as_tables
from keelwright.errors import BadInput, path_text
from keelwright.exchange.documents import to_table
from keelwright.fields import fetch, find_path, revise
from keelwright.files import names_a_file
from keelwright.library.records import Entry, Order
from keelwright.rules import rule_set
from keelwright.words import counted, listed, quoted
from keelwright_desktop.cli.output import console, print_json, print_table
from keelwright_desktop.cli.sources import Sources, did_you_mean

_WIDEST_NAME = 40


def list_ships(library: Path, search: str, tag: str, order: Order, as_json: bool) -> None:
    _list(Sources(library).library.ships.entries(search, tag, order), as_json, "No ships found.")


def list_encounters(library: Path, as_json: bool) -> None:
    _list(Sources(library).library.encounters.entries(), as_json, "No encounters found.", hidden=("id", "rating"))


def _list(entries: list[Entry], as_json: bool, nothing: str, hidden: tuple[str, ...] = ("id",)) -> None:
    if as_json:
        print_json([{key: value for key, value in entry._asdict().items() if key not in hidden} for entry in entries])
        return
    # Plain columns: a table that measures every cell takes seconds for a large library.
    width = min(_WIDEST_NAME, max((len(entry.name) for entry in entries), default=0))
    for entry in entries:
        tags = f"  [{', '.join(entry.tags)}]" if entry.tags else ""
        print(f"{entry.name:{width}}  {entry.rules:3}  {entry.description}{tags}")
    if not entries:
        print(nothing)


def show(library: Path, name: str, as_json: bool) -> None:
    design = Sources(library).ship(name)
    if as_json:
        print_json(to_table(design, derived=True))
        return
    rules = rule_set(design.rules)
    console().print(" · ".join(filter(None, (design.name, design.ship_class, rules.title))), style="bold")
    for table in as_tables(rules.sheet(design)):
        print_table(table.title, table.columns, table.rows)
    print_table("Warnings", (), [(warning,) for warning in rules.warnings(design)])


def edit(library: Path, name: str, changes: list[str]) -> None:
    ships = Sources(library).library.ships
    try:
        stored = ships.named(name)
        if stored is None:
            hint = " Import the file first." if names_a_file(name) else did_you_mean(name, ships.entries())
            raise BadInput.at((), f"is not a ship in the library.{hint}")
        design, paths = stored.document, []
        for change in changes:
            keys, equals, value = change.partition("=")
            path = find_path(design, keys)
            if not equals or path == ("rules",):
                raise BadInput.at((), f"{quoted(change)} must be a key other than rules, an = sign and a value.")
            design = revise(design, path, value)
            paths.append(path)
        ships.keep_version(stored.id)
        ships.save(ships.revised(stored, design))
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
