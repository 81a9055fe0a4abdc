"""Reading stat blocks in tests."""

import re
from pathlib import Path

from keelwright.exchange.formats import PASTED, read_intake
from keelwright.fields import fetch, find_path

BLOCKS = Path(__file__).parents[1] / "core" / "statblock" / "blocks"
_FILE = BLOCKS.with_name("more-layouts.txt").read_text(encoding="utf-8")
MORE_LAYOUTS = {name: both for name, *both in re.findall(r"(?ms)^@@ (\S+)\n(.*?)^-->\n(.*?)(?=^@@|\Z)", _FILE)}
_KEYS = {
    "d6": (
        "name scale hull shields space hyperdrive.class",
        "name count kind fire_linked arc fire_control range damage",
    ),
    "d20": ("name size hull shields dr max_speed defense", "name count kind mount arc attack range damage ammo"),
    "mdc": ("name hull shields.kind shields.points top_speed", "name count kind rate range damage ammo points"),
}


def block(name):
    return (BLOCKS / f"{name}.txt").read_text(encoding="utf-8")


def readings(text, name=PASTED, in_library=lambda name: None):
    return read_intake(Path(name), in_library, text).readings


def reading(text, name=PASTED):
    (only,) = readings(text, name)
    return only


def figures(model, keys):
    """The values of these dotted keys, as one would type them, with bars between."""
    values = (fetch(model, find_path(model, key)) for key in keys.split())
    return " | ".join(f"{each:g}" if isinstance(each, float) else str(each) for each in values)


def told(text):
    lines = []
    for ship in (each.design for each in readings(text)):
        ship_keys, weapon_keys = _KEYS[ship.rules]
        lines += [figures(ship, ship_keys), *(figures(weapon, weapon_keys) for weapon in ship.weapons)]
    return lines
