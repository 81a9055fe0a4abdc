from types import SimpleNamespace

import pytest

from keelwright.engine.table.readouts import named


@pytest.mark.parametrize(
    ("names", "together"),
    [
        ("Gnat 3, Pelican, Gnat 1, Gnat 5, Gnat 2", "Gnat 1–3, 5, Pelican"),
        ("Gnat 2, Gnat, Gnat 10", "Gnat 2, 10, Gnat"),
        ("Agent 007, 12", "Agent 007, 12"),
    ],
)
def test_sister_ships_are_named_together(names, together):
    assert named(SimpleNamespace(name=name) for name in names.split(", ")) == together
