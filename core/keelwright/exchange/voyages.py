"""Voyages and routes from the tables of keys that TOML and JSON both hold."""

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput
from keelwright.exchange.documents import ShipFinder, opened, read_design
from keelwright.fields import plain_key, validate
from keelwright.trips.voyage import MOST_RIVALS, Voyage


def is_voyage(data: object) -> bool:
    return isinstance(data, dict) and not {"legs", "leg"}.isdisjoint(map(plain_key, data))


def read_voyage(data: object, find_ship: ShipFinder | None = None) -> Voyage:
    table = opened(data)

    def design(given: object, *path: str | int) -> Design:
        try:
            if isinstance(given, str) and find_ship:
                return find_ship(given)
            return read_design(given, table.get("rules"), find_ship)
        except BadInput as error:
            raise error if error.source else error.under(*path) from None

    rivals = table.get("rivals", [])
    if not isinstance(rivals, list) or len(rivals) > MOST_RIVALS:
        raise BadInput.at(("rivals",), f"must be a list of ships, within the limit of {MOST_RIVALS}.")
    ships = {
        "ship": design(table["ship"], "ship") if "ship" in table else None,
        "rivals": [design(each, "rivals", index) for index, each in enumerate(rivals)],
    }
    return validate(Voyage, table | ships)
