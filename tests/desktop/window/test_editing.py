import pytest
from PySide6.QtCore import QObject

from keelwright.engine.model.refits import refit_of
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_design
from keelwright_desktop.window.editing import Editing


@pytest.fixture
def editing(qapp, library):
    owner = QObject()
    yield Editing(library.ships, owner)


@pytest.fixture
def flea(library):
    return library.ships.add(read_design({"name": "Flea", "rules": "mdc", "hull": 100}))


def test_undo_and_redo_in_a_refit_never_bring_back_an_old_base(library, editing, flea):
    midge = library.ships.add(refit_of(flea.document, "Midge"))
    editing.open(midge.id)
    editing.edit("notes", ("notes",), "Own")
    editing.open(flea.id)
    editing.edit("hull", ("hull",), 77)
    editing.open(midge.id)
    assert [step.label for step in editing.history.done] == ["notes"]
    for travel, notes in ((editing.undo, ""), (editing.redo, "Own")):
        travel()
        assert editing.document == library.design_named("Midge")
        assert (editing.document.notes, editing.document.hull, editing.document.base.hull) == (notes, 77, 77)


def test_a_craft_that_is_brought_in_stays_linked_through_undo(library, editing, flea):
    barn = library.ships.add(read_design({"name": "Barn", "rules": "mdc", "hull": 900}))
    editing.open(barn.id)
    editing.edit("craft", ("hangar", "craft"), [{"ship": flea.document}], ship=flea)
    editing.edit("no craft", ("hangar", "craft"), [])
    editing.open(flea.id)
    editing.edit("hull", ("hull",), 77)
    editing.open(barn.id)
    editing.undo()
    assert (editing.stored.craft_ids, editing.document.hangar.craft[0].ship.hull) == ((flea.id,), 77)
    carrier = editing.stored
    editing.open(flea.id)
    with pytest.raises(BadInput, match="be its own base"):
        editing.edit("base", ("base",), carrier.document, ship=carrier)
    assert editing.document.base is None
