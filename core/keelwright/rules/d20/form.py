"""The editor's pages for a d20 ship."""

from keelwright.display.forms import FUEL, HYPERDRIVE, IDENTITY, NOTES, SHARED_PAGES, Group, Listing, Page

WEAPONS = Listing(
    "weapons",
    noun="weapon system",
    columns=("name", "count", "arc", "damage"),
    keys=(
        "name",
        "kind",
        "count",
        "arc",
        "damage",
        "range",
        "ammo",
        "fired_by",
        "quality",
        "fire_control",
        "attack",
        "point_defense",
        "mount",
        "set_size",
        "price",
    ),
    empty="No weapons yet. Add a blank system, or pick one from the catalogue.",
)

FORM = (
    Page("Ship", (IDENTITY, Group("Crew", ("crew_quality", "pilot_ranks", "complement", "passengers")), NOTES)),
    Page("Weapons", (WEAPONS,)),
    Page(
        "Hull",
        (
            Group("Size and speed", ("size", "category", "length", "max_speed")),
            Group("Hull and shields", ("hull", "shields", "dr", "armor")),
            Group("Totals from a stat block", ("defense", "initiative", "maneuver")),
        ),
    ),
    Page("Systems", (HYPERDRIVE, FUEL, Group("Stores and atmosphere", ("consumables", "atmosphere")))),
    *SHARED_PAGES,
)
