"""The editor's pages for an M.D.C. ship."""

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
    columns=("name", "count", "rate", "damage", "range"),
    keys=(
        "name",
        "kind",
        "count",
        "rate",
        "damage",
        "other_damage",
        "range",
        "arc",
        "strike",
        "points",
        "ammo",
        "volley",
        "guidance",
        "speed",
        "price",
    ),
)
LOCATIONS = Listing(
    "locations",
    noun="location",
    columns=("name", "role", "count", "points"),
    keys=("name", "role", "count", "points"),
    empty="No locations yet. Add a bridge or engines for called shots to aim at.",
)
CREW = (
    Group("Crew", ("complement", "passengers", "strike", "dodge", "initiative")),
    *stations(helm=("initiative", "dodge"), guns=("strike",)),
)
CONDITION = (
    Group(
        "Hull and shields",
        ("condition.main_body", "condition.shield_points", "condition.damage", "condition.shields"),
    ),
    Listing(
        "condition.weapons",
        noun="weapon’s losses",
        columns=("name", "lost", "spent"),
        keys=("name", "lost", "arcs", "damage", "spent"),
        empty="Every mount works and the magazines are full. Add a row to change that.",
    ),
    Listing(
        "condition.locations",
        noun="location’s damage",
        columns=("name", "lost", "damage"),
        keys=("name", "lost", "damage"),
        empty="No location is damaged. Add a row to change that.",
    ),
    DRIVE_HARM,
)

FORM = (
    Page("Ship", (IDENTITY, NOTES)),
    Page("Weapons", (WEAPONS,)),
    Page("Hull", (Group("Hull and shields", ("hull", "shields.kind", "shields.points")), LOCATIONS)),
    Page("Crew", CREW),
    Page(
        "Systems",
        (
            Group("Command and electronics", ("combat_actions", "targeting", "ecm", "eccm")),
            Group("Sublight drive", ("top_speed", "acceleration")),
            HYPERDRIVE,
            FUEL,
        ),
    ),
    *SHARED_PAGES,
    Page("Condition", CONDITION),
)
