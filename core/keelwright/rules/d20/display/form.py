"""The editor's pages for a d20 ship."""

from keelwright.display.forms import Group, Listing, Page
from keelwright.engine.display.common_pages import (
    DRIVE_HARM,
    FUEL,
    HYPERDRIVE,
    IDENTITY,
    NOTES,
    SHARED_PAGES,
    stations,
    weapons,
)

WEAPONS = weapons(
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
)

WEAPONS_USED = Listing(
    "condition.weapons",
    noun="weapon used or lost",
    columns=("name", "spent", "lost"),
    keys=("name", "spent", "lost", "arc"),
    empty="Every weapon is whole and loaded. Add a system by its name to mark ammunition spent or mounts lost.",
)


FORM = (
    Page("Ship", (IDENTITY, NOTES)),
    Page("Weapons", (WEAPONS,)),
    Page(
        "Hull",
        (
            Group("Size and speed", ("size", "category", "length", "max_speed")),
            Group("Hull and shields", ("hull", "shields", "dr", "armor")),
            Group("Totals from a stat block", ("defense", "initiative", "maneuver")),
        ),
    ),
    Page(
        "Crew",
        (
            Group("Crew", ("crew_quality", "pilot_ranks", "complement", "passengers")),
            *stations(helm=("pilot", "ranks", "initiative", "attack"), guns=("attack",), shields=("shields", "repair")),
        ),
    ),
    Page("Systems", (HYPERDRIVE, FUEL, Group("Stores and atmosphere", ("consumables", "atmosphere")))),
    *SHARED_PAGES,
    Page(
        "Condition",
        (
            Group.under("Damage", "condition", "state", "hull_points", "shield_points", "ion", "damage", "shields"),
            DRIVE_HARM,
            WEAPONS_USED,
        ),
    ),
)
