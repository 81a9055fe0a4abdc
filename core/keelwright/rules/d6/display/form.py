"""The editor's pages for a D6 ship."""

from keelwright.display.forms import Group, Listing, Page
from keelwright.engine.display.common_pages import (
    FUEL,
    HYPERDRIVE,
    IDENTITY,
    NOTES,
    SHARED_PAGES,
    stations,
    weapons,
)

WEAPONS = weapons(
    columns=("name", "count", "range", "damage"),
    keys=(
        *("name", "kind", "count", "arc", "fire_control", "damage", "range", "scale", "rate", "ammo"),
        *("fire_linked", "set_size", "damage_medium", "damage_long", "other_damage", "crew", "skill", "atmosphere"),
        "price",
    ),
)
LOSSES = Listing(
    "condition.weapons",
    noun="loss",
    columns=("name", "arc", "destroyed", "offline", "fired"),
    keys=("name", "arc", "destroyed", "offline", "fired", "namesake"),
    empty="Every gun works and is loaded. Add a loss for guns that are out or shots that are spent.",
)
SKILLS = ("crew.piloting", "crew.gunnery", "crew.shields", "crew.perception")
OFFICERS = stations(helm=("piloting", "perception"), guns=("gunnery",), shields=("skill",))
SENSORS = ("sensors.passive", "sensors.scan", "sensors.search", "sensors.focus")
PARTICULARS = ("length", "atmosphere", "consumables", "skill")
_HARM = {
    "Damage": ("level", "ended", "lost_moves", "maneuverability_lost", "shields_blown", "damage", "shields"),
    "Drives": ("hyperdrive_out", "backup_out", "plots_slowly", "astrogation", "burn_points", "overthrust"),
}
HARM = tuple(Group.under(title, "condition", *keys) for title, keys in _HARM.items())

FORM = (
    Page("Ship", (IDENTITY, Group("Hull and drive", ("scale", "space", "hull", "shields", "maneuverability")), NOTES)),
    Page("Weapons", (WEAPONS,)),
    Page("Crew", (Group("Skills", SKILLS), Group("Aboard", ("complement", "passengers", "crew.manning")), *OFFICERS)),
    Page("Systems", (HYPERDRIVE, FUEL, Group("Sensors", SENSORS), Group("Particulars", PARTICULARS))),
    *SHARED_PAGES,
    Page("Condition", (*HARM, LOSSES)),
)
