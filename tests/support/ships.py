from keelwright.exchange.documents import read_design, to_table
from support import example

WORDY = "A very long name with <b>markup</b> & 宇宙戦艦 Жук " * 3


def outlandish(name, systems=3):
    """An example ship with long names, long notes and as many guns as can be."""
    table = to_table(example(name))
    weapon = table["weapons"][0] | {"count": 10_000, "arc": "5000 front/left, 2500 right/rear, 2500 top"}
    weapons = [weapon | {"name": WORDY}, weapon | {"name": "W" * 200}, *[weapon] * (systems - 2)]
    words = {"name": WORDY, "class": WORDY, "notes": f"{WORDY}\n\n{'x' * 500}"}
    return read_design(table | words | {"complement": 10**9, "weapons": weapons})
