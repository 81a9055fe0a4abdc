"""The editor's pages for a d20 ship."""

from keelwright.display.forms import FUEL, HYPERDRIVE, IDENTITY, NOTES, SHARED_PAGES, Group, Listing, Page
from keelwright.rules.d20.model.condition import DRIVES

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

WEAPONS_USED = Listing(
    "condition.weapons",
    noun="weapon used or lost",
    columns=("name", "spent", "lost"),
    keys=("name", "spent", "lost", "arc"),
    empty="Every weapon is whole and loaded. Add a system by its name to mark ammunition spent or mounts lost.",
)


def _keys(table: str, *keys: str) -> tuple[str, ...]:
    return tuple(f"{table}.{key}" for key in keys)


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
            Group("At the helm", _keys("officers.helm", "name", "pilot", "ranks", "initiative", "attack")),
            Group("At the guns", _keys("officers.guns", "name", "attack")),
            Group("At the shields", _keys("officers.shields", "name", "shields", "repair")),
            Group("Astrogator", _keys("officers.astrogation", "name", "skill")),
        ),
    ),
    Page("Systems", (HYPERDRIVE, FUEL, Group("Stores and atmosphere", ("consumables", "atmosphere")))),
    *SHARED_PAGES,
    Page(
        "Condition",
        (
            Group("Damage", _keys("condition", "state", "hull_points", "shield_points", "ion", "damage", "shields")),
            Group("Drives", _keys("condition", *DRIVES)),
            WEAPONS_USED,
        ),
    ),
)
