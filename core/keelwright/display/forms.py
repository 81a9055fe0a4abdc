"""How a rule set lays its fields out in the editor. A field is named by its keys, as in `shields.points`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Group:
    title: str
    keys: tuple[str, ...]


@dataclass(frozen=True)
class Listing:
    """A list of tables: one row each, showing `columns`, and a form of `keys` for the row that is picked."""

    key: str
    noun: str
    columns: tuple[str, ...]
    keys: tuple[str, ...]
    empty: str


@dataclass(frozen=True)
class Page:
    title: str
    parts: tuple[Group | Listing, ...]


IDENTITY = Group("Identity", ("name", "class", "tags", "silhouette"))
NOTES = Group("Notes", ("notes",))
HYPERDRIVE = Group(
    "Hyperdrive",
    (
        "hyperdrive.class",
        "hyperdrive.backup",
        "hyperdrive.nav_computer",
        "hyperdrive.astromech",
        "hyperdrive.astrogation",
    ),
)
FUEL = Group("Fuel", ("fuel.burn_points", "fuel.reentry", "fuel.thrust", "fuel.overthrust"))
