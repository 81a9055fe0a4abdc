"""The editor's pages for a D6 ship."""

from keelwright.display.forms import FUEL, HYPERDRIVE, IDENTITY, NOTES, Group, Listing, Page

WEAPONS = Listing(
    "weapons",
    noun="weapon system",
    columns=("name", "count", "fire_control", "range", "damage"),
    keys=("name", "kind", "count", "arc", "fire_control", "damage", "range", "scale", "rate", "ammo", "fire_linked"),
    empty="No weapons yet. Add a blank system, or pick one from the catalogue.",
)
SKILLS = ("crew.piloting", "crew.gunnery", "crew.shields", "crew.perception")
SENSORS = ("sensors.passive", "sensors.scan", "sensors.search", "sensors.focus")
PARTICULARS = ("length", "atmosphere", "cargo", "consumables", "cost")

FORM = (
    Page("Ship", (IDENTITY, Group("Hull and drive", ("scale", "space", "hull", "shields", "maneuverability")), NOTES)),
    Page("Weapons", (WEAPONS,)),
    Page("Crew", (Group("Skills", SKILLS), Group("Aboard", ("complement", "passengers", "crew.manning")))),
    Page("Systems", (HYPERDRIVE, FUEL, Group("Sensors", SENSORS), Group("Particulars", PARTICULARS))),
)
