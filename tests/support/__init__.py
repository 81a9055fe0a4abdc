"""What the tests share."""

from pathlib import Path

from keelwright.exchange.documents import read_encounter, to_table
from keelwright.exchange.formats import read_file
from keelwright.odds.runner import OddsRunner

EXAMPLES = Path(__file__).parent.parent / "examples"


def example(name):
    (document,) = read_file(EXAMPLES / f"{name}.toml")
    return document


def face_off(first, second, tactics=("balanced", "balanced"), count=1):
    sides = [
        {"name": name, "tactics": how, "ships": [{"ship": to_table(design), "count": count}]}
        for name, design, how in zip(("Red", "Blue"), (first, second), tactics, strict=True)
    ]
    return read_encounter({"sides": sides})


def shares(encounter, fights, seed=1):
    return {outcome.name: outcome.share for outcome in OddsRunner(0).run(encounter, fights, seed).outcomes}
