"""Reading stat blocks in tests."""

from pathlib import Path

from keelwright.exchange.formats import PASTED, read_intake
from keelwright.fields import fetch, find_path

BLOCKS = Path(__file__).parents[1] / "core" / "statblock" / "blocks"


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
