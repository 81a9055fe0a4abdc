"""The editor's pages for an M.D.C. ship."""

from keelwright.display.forms import FUEL, HYPERDRIVE, IDENTITY, NOTES, Group, Listing, Page

WEAPONS = Listing(
    "weapons",
    noun="weapon system",
    columns=("name", "count", "rate", "damage", "range"),
    keys=(
        "name",
        "kind",
        "count",
        "rate",
        "damage",
        "range",
        "arc",
        "strike",
        "points",
        "ammo",
        "volley",
        "guidance",
        "speed",
    ),
    empty="No weapons yet. Add a blank system, or pick one from the catalogue.",
)
LOCATIONS = Listing(
    "locations",
    noun="location",
    columns=("name", "role", "count", "points"),
    keys=("name", "role", "count", "points"),
    empty="No locations yet. Add a bridge or engines for called shots to aim at.",
)

FORM = (
    Page("Ship", (IDENTITY, Group("Crew", ("complement", "passengers", "strike", "dodge", "initiative")), NOTES)),
    Page("Weapons", (WEAPONS,)),
    Page("Hull", (Group("Hull and shields", ("hull", "shields.kind", "shields.points")), LOCATIONS)),
    Page(
        "Systems",
        (
            Group("Command and electronics", ("combat_actions", "targeting", "ecm", "eccm")),
            Group("Sublight drive", ("top_speed", "acceleration")),
            HYPERDRIVE,
            FUEL,
        ),
    ),
)
