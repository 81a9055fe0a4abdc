"""Parts of the ship editor that are the same in every game."""

from keelwright.display.forms import HANGAR, MANIFEST, Bill, Drawing, Group, Listing, Page
from keelwright.engine.model.condition import DRIVES

IDENTITY = Group("Identity", ("name", "class", "tags"))
NOTES = Group("Notes", ("notes",))
HYPERDRIVE = Group.under("Hyperdrive", "hyperdrive", "class", "backup", "nav_computer", "astromech", "astrogation")
FUEL = Group.under(
    "Fuel", "fuel", "burn_points", "reentry", "thrust", "overthrust", "drive_thrust", "piloting", "navigation"
)
DRIVE_HARM = Group.under("Drives", "condition", *DRIVES)

SHARED_PAGES = (
    Page("Picture", (Drawing("Silhouette", ("silhouette",)),)),
    Page("Hold", (Group("Hangar", ("hangar.rate", "carried")), HANGAR, Group("Cargo", ("cargo",)), MANIFEST)),
    Page("Cost", (Bill("Prices", ("hull_price", "budget", "cost")),)),
)


def weapons(columns: tuple[str, ...], keys: tuple[str, ...]) -> Listing:
    return Listing(
        "weapons", "weapon system", columns, keys, "No weapons yet. Add a blank system, or pick one from the catalogue."
    )


def stations(helm: tuple[str, ...] = (), guns: tuple[str, ...] = (), shields: tuple[str, ...] = ()) -> list[Group]:
    """The officers, given the keys of the skills at each station."""
    return [
        Group.under("At the helm", "officers.helm", "name", *helm),
        Group.under("At the guns", "officers.guns", "name", *guns),
        Group.under("At the shields", "officers.shields", "name", *shields),
        Group.under("Astrogator", "officers.astrogation", "name", "skill"),
    ]
