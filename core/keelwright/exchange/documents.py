"""Ships and encounters to and from the tables of keys that TOML and JSON both hold.

The library needs this to list its ships, so the models are left to be imported with their rule set.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Union

from keelwright import limits
from keelwright.errors import BadInput
from keelwright.fields import Model, plain_key, to_data, validate
from keelwright.rules import DEFAULT, rule_set
from keelwright.words import nearest, quoted

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design
    from keelwright.engine.model.encounter import Encounter
    from keelwright.trips.voyage import Voyage

FORMAT = 1

Document = Union["Design", "Encounter", "Voyage"]
Table = dict[str, Any]
# Gives the ship that an encounter names by file or by its name in the library.
ShipFinder = Callable[[str], "Design"]


def to_table(document: Model, *, derived: bool = False) -> Table:
    data = to_data(document, derived=derived)
    return {"format": FORMAT, **({"rules": data["rules"]} if "rules" in data else {}), **data}


def is_encounter(data: object) -> bool:
    """One with a misspelt [[sides]] counts, so that it is not faulted for lacking a hull."""
    # Looking for misspellings would be a fifth of the time that it takes to read a ship.
    if not isinstance(data, dict) or ("hull" in data and "sides" not in data):
        return False
    return nearest("sides", map(plain_key, data), cutoff=0.8) is not None


def read_design(data: object, rules: object = None, find_ship: ShipFinder | None = None) -> Design:
    """`rules` is the rule set to assume if the table names none."""
    table = opened(data)
    if is_encounter(table):
        raise BadInput.at((), "is an encounter, where a ship is needed.")
    if "legs" in table:
        raise BadInput.at((), "is a voyage, where a ship is needed.")
    table = _found(table, find_ship)
    game = rule_set(table.get("rules", rules))
    design: Design = validate(game.design, table | {"rules": game.key})
    return design


def read_encounter(data: object, find_ship: ShipFinder | None = None) -> Encounter:
    table = opened(data)
    game = rule_set(table["rules"]) if "rules" in table else None
    ships: list[Design] = []
    designs: dict[str, Design] = {}

    def read_once(given: object) -> Design:
        """A fleet repeats its designs."""
        if (text := repr(given)) not in designs:
            designs[text] = read_design(given, game and game.key, find_ship)
        return designs[text]

    def placed(placement: object) -> Table:
        nonlocal game
        if len(ships) == limits.SHIPS:
            raise BadInput.at((), f"is over the limit of {limits.SHIPS} ships in an encounter.")
        keys = _keys({"ship": placement} if isinstance(placement, str) else placement)
        if "ship" not in keys:
            if misspelt := nearest("ship", keys):
                raise BadInput.at((quoted(misspelt)[1:-1],), 'is not a known key. The nearest is "ship".')
            raise BadInput.at(("ship",), "is missing. It must be a ship file, a name in the library, or a table.")
        try:
            given = keys["ship"]
            ship = find_ship(given) if isinstance(given, str) and find_ship else read_once(given)
            game = game or rule_set(ship.rules)
            if ship.rules != game.key:
                clash = f'{quoted(ship.name)} has rules = "{ship.rules}", but this encounter has rules = "{game.key}".'
                raise BadInput.at((), f"{clash} All the ships in a fight must be of one rule set.")
        except BadInput as error:
            raise error if error.source else error.under("ship") from None
        ships.append(ship)
        return keys | {"ship": ship}

    def sided(side: object, number: int) -> Table:
        keys = {"name": f"Side {number}"} | _keys(side)
        return keys | {"ships": _each(keys, "ships", lambda placement, _: placed(placement))}

    sides = _each(table, "sides", sided)
    game = game or rule_set(DEFAULT)
    encounter: Encounter = validate(game.encounter, table | {"rules": game.key, "sides": sides})
    return encounter


def opened(data: object) -> Table:
    """A document's keys, without its format, once that is known to be one we can read."""
    table = _keys(data)
    version = table.pop("format", FORMAT)
    if not re.fullmatch(r"[1-9]\d{0,8}(\.0)?", str(version)):
        raise BadInput.at(("format",), f"must be {FORMAT}, not {quoted(version)}.")
    if float(version) > FORMAT:
        newer = f"is {version}, from a newer Keelwright. This one reads format {FORMAT}: upgrade it to open the file."
        raise BadInput.at(("format",), newer)
    return table


def _found(ship: Table, find_ship: ShipFinder | None, depth: int = 0) -> Table:
    """With the ships that it names, as its base or in its hangar, in place of their names."""
    from keelwright.engine.model.design import HANGAR_DEPTH, Design
    from keelwright.engine.model.refits import filled_from

    def named(given: object, key: str) -> object:
        try:
            if isinstance(given, dict) and depth <= HANGAR_DEPTH:
                return _found(opened(given), find_ship, depth + 1)
            return find_ship(given) if find_ship and isinstance(given, str) else given
        except BadInput as error:
            raise error if error.source else error.under(key) from None

    def craft(entry: object, number: int) -> Table:
        keys = _keys({"ship": entry} if isinstance(entry, str) else entry)
        return keys | ({"ship": named(keys["ship"], "ship")} if "ship" in keys else {})

    try:
        if isinstance(ship.get("hangar"), dict) and "craft" in (hangar := _keys(ship["hangar"])):
            ship = ship | {"hangar": hangar | {"craft": _each(hangar, "craft", craft)}}
    except BadInput as error:
        raise error if error.source else error.under("hangar") from None
    if "base" not in ship:
        return ship
    base = named(ship["base"], "base")
    # An exported refit holds its class as a table, and is whole: a key that it lacks is one that it cleared.
    is_typed = isinstance(ship["base"], str)
    return (filled_from(base, ship) if is_typed and isinstance(base, Design) else ship) | {"base": base}


def _keys(data: object) -> Table:
    if not isinstance(data, dict):
        raise BadInput.at((), f"must be a table of keys and values, not {quoted(data)}.")
    table = {plain_key(key): value for key, value in data.items()}
    if len(table) < len(data):
        raise BadInput.at((), "has one key twice, spelt in two ways. Keep one.")
    return {key: value for key, value in table.items() if value is not None}


def _each(table: Table, key: str, read: Callable[[object, int], Table]) -> list[Table]:
    items = table.get(key, [])
    if not isinstance(items, list):
        raise BadInput.at((key,), "must be a list of tables, each under a heading in double brackets.")
    if len(items) > limits.SHIPS:
        raise BadInput.at((key,), f"is over the limit of {limits.SHIPS} ships in an encounter.")
    tables = []
    for index, item in enumerate(items):
        try:
            tables.append(read(item, index + 1))
        except BadInput as error:
            raise error if error.source else error.under(key, index) from None
    return tables
