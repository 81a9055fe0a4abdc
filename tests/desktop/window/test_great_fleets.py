"""An encounter that is too long to read on the window's thread."""

import pytest

from keelwright.fields import revise


@pytest.fixture
def armada(gm):
    gm.keys("Ctrl+2")
    ships = [{"ship": gm.document.placements[0].ship}] * 60
    fleet = revise(revise(gm.document, ("name",), "Armada"), ("sides", 0, "ships"), ships)
    stored = gm.library.take_in([fleet])[-1]
    assert gm.library.encounters.is_long(stored.id)
    gm.space.shelf.refresh()
    return stored.document


def test_it_opens_once_it_has_been_read(gm, armada):
    gm.open("Armada")
    gm.wait_for(gm.space.reading)
    assert (gm.document, gm.space.shelf.list.current.name) == (armada, "Armada")


def test_a_later_pick_is_not_overtaken_by_it(gm, armada):
    gm.open("Armada")
    gm.open("Heave to")
    assert not gm.space.reading.is_busy
    assert gm.document.name == "Heave to"
