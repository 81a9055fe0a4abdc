"""How a rule set lays its fields out in the editor. A field is named by its keys, as in `shields.points`."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Group:
    title: str
    keys: tuple[str, ...]

    @classmethod
    def under(cls, title: str, table: str, *keys: str) -> Self:
        return cls(title, tuple(f"{table}.{key}" for key in keys))


@dataclass(frozen=True)
class Drawing(Group):
    """The ship's picture, on which its outline is chosen and its mounts are placed and aimed."""


@dataclass(frozen=True)
class Bill(Group):
    """Prices, above the running total that they come to."""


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

    @property
    def keys(self) -> set[str]:
        """Every field and list that is edited here, a list's fields as `weapons.count`."""
        found = set()
        for part in self.parts:
            found |= (
                {part.key, *(f"{part.key}.{key}" for key in part.keys)} if isinstance(part, Listing) else {*part.keys}
            )
            if isinstance(part, Drawing):
                found.add("weapons.spots")
        return found


# The window has an editor of its own for each of these.
HANGAR = Listing(
    "hangar.craft",
    noun="craft",
    columns=("ship", "count"),
    keys=("count",),
    empty="No craft aboard. Add ships from the library for it to launch in a fight.",
)
MANIFEST = Listing(
    "manifest",
    noun="cargo",
    columns=("name", "count", "tons"),
    keys=("name", "count", "tons"),
    empty="The hold is empty. Add cargo to weigh it against the capacity.",
)
