"""Ships and encounters to and from the tables of keys that TOML and JSON both hold."""

from collections.abc import Callable
from typing import Any

from keelwright import limits
from keelwright.engine.design import Design
from keelwright.engine.encounter import Encounter
from keelwright.errors import BadInput
from keelwright.fields import Model, plain_key, to_data, validate
from keelwright.rules import DEFAULT, rule_set
from keelwright.words import quoted

FORMAT = 1

Document = Design | Encounter
Table = dict[str, Any]
# Gives the ship that an encounter names by file or by its name in the library.
ShipFinder = Callable[[str], Design]


def to_table(document: Model, *, derived: bool = False) -> Table:
    data = to_data(document, derived=derived)
    return {"format": FORMAT, **({"rules": data["rules"]} if "rules" in data else {}), **data}


def is_encounter(data: object) -> bool:
    return isinstance(data, dict) and any(plain_key(key) == "sides" for key in data)


def read_design(data: object, rules: object = None) -> Design:
    """`rules` is the rule set to assume if the table names none."""
    table = opened(data)
    game = rule_set(table.get("rules", rules))
    design: Design = validate(game.design, table | {"rules": game.key})
    return design


def read_encounter(data: object, find_ship: ShipFinder | None = None) -> Encounter:
    table = opened(data)
    ships: list[Design] = []

    def placed(placement: object) -> Table:
        if len(ships) == limits.SHIPS:
            raise BadInput.at((), f"is over the limit of {limits.SHIPS} ships in an encounter.")
        keys = _keys({"ship": placement} if isinstance(placement, str) else placement)
        if "ship" not in keys:
            raise BadInput.at(("ship",), "is missing. It must be a ship file, a name in the library, or a table.")
        try:
            ship = keys["ship"]
            ships.append(
                find_ship(ship) if isinstance(ship, str) and find_ship else read_design(ship, table.get("rules"))
            )
        except BadInput as error:
            raise error if error.source else error.under("ship") from None
        return keys | {"ship": ships[-1]}

    def sided(side: object, number: int) -> Table:
        keys = {"name": f"Side {number}"} | _keys(side)
        return keys | {"ships": _each(keys, "ships", lambda placement, _: placed(placement))}

    sides = _each(table, "sides", sided)
    game = rule_set(table.get("rules", ships[0].rules if ships else DEFAULT.key))
    for ship in ships:
        if ship.rules != game.key:
            theirs = f"{quoted(ship.name)} is a {rule_set(ship.rules).title} ship"
            raise BadInput.at(("rules",), f"{theirs}, and this encounter is {game.title}. A fight uses one rule set.")
    encounter: Encounter = validate(game.encounter, table | {"rules": game.key, "sides": sides})
    return encounter


def opened(data: object) -> Table:
    """A document's keys, without its format, once that is known to be one we can read."""
    table = _keys(data)
    version = table.pop("format", FORMAT)
    if not str(version).isdecimal() or int(version) < 1:
        raise BadInput.at(("format",), f"must be {FORMAT}, not {quoted(version)}.")
    if int(version) > FORMAT:
        newer = f"is {version}, from a newer Keelwright. This one reads format {FORMAT}: upgrade it to open the file."
        raise BadInput.at(("format",), newer)
    return table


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
