"""How a rule set lays its fields out in the editor. A field is named by its keys, as in `shields.points`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Group:
    title: str
    keys: tuple[str, ...]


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


IDENTITY = Group("Identity", ("name", "class", "tags"))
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
FUEL = Group(
    "Fuel",
    (
        "fuel.burn_points",
        "fuel.reentry",
        "fuel.thrust",
        "fuel.overthrust",
        "fuel.drive_thrust",
        "fuel.piloting",
        "fuel.navigation",
    ),
)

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

# The pages that are the same in every game.
SHARED_PAGES = (
    Page("Picture", (Drawing("Silhouette", ("silhouette",)),)),
    Page("Hold", (Group("Hangar", ("hangar.rate", "carried")), HANGAR, Group("Cargo", ("cargo",)), MANIFEST)),
    Page("Cost", (Bill("Prices", ("hull_price", "budget", "cost")),)),
)
