import sqlite3
from contextlib import closing

from PySide6.QtCore import Qt

from keelwright.library.records import Order


def choose(box, data):
    box.pick(data)
    assert box.currentData() == data
    box.activated.emit(box.currentIndex())


def test_search_narrows_the_list_and_enter_opens_the_first(gm):
    gm.keys("Ctrl+F")
    gm.qtbot.keyClicks(gm.space.shelf.search, "GALLOW corv")
    assert gm.listed == ["Gallowglass"]
    assert gm.document.name == "Halberd"
    gm.keys("Return")
    assert gm.document.name == "Gallowglass"


def test_one_game_sorted_by_size(gm):
    choose(gm.space.shelf.filter, "rules:mdc")
    choose(gm.space.shelf.order, Order.SIZE.value)
    hulls = [gm.library.design_named(name).hull for name in gm.listed]
    assert hulls == sorted(hulls)
    assert gm.listed[-2:] != sorted(gm.listed)[-2:]


def test_a_new_tag_becomes_a_filter(gm):
    gm.enter(("tags",), "Act two")
    gm.qtbot.waitUntil(lambda: gm.space.shelf.filter.findData("tag:act two") > 0)
    choose(gm.space.shelf.filter, "tag:act two")
    assert gm.listed == ["Halberd"]


def test_a_duplicate_is_a_ship_of_its_own(gm):
    gm.keys("Ctrl+D")
    gm.enter(("hull",), "1")
    assert (gm.stored("Halberd (2)").hull, gm.stored("Halberd").hull) == (1, 5000)


def test_delete_goes_to_the_bin_which_restores(gm):
    original = gm.document
    gm.qtbot.keyClick(gm.space.shelf.list, Qt.Key.Key_Delete)
    assert "Halberd" not in gm.listed
    gm.restart()
    gm.press("Bin")
    assert gm.listed == ["Halberd"]
    assert not gm.editor.isEnabled()
    gm.press("Restore")
    assert gm.document == gm.stored("Halberd") == original
    assert gm.editor.isEnabled()


def test_delete_in_a_field_deletes_text_and_not_the_ship(gm):
    gm.field("class").input.setFocus()
    gm.keys("Del")
    assert "Halberd" in gm.listed


def test_binning_everything_can_be_undone_from_the_notice(gm):
    everything = gm.listed
    gm.space.shelf.list.selectAll()
    gm.press("Move to bin")
    assert gm.listed == []
    assert "Press New" in gm.space.empty.text()
    gm.press("Undo", gm.window.notice)
    assert gm.listed == everything


def test_deleting_for_good_asks_first_and_breaks_no_encounter(gm):
    gm.press("Move to bin")
    gm.press("Bin")
    gm.press("Delete for good")
    assert "cannot be undone" in gm.message("Cancel")
    assert gm.listed == ["Halberd"]
    gm.press("Delete for good")
    gm.message("Delete for good")
    assert gm.listed == []

    gm.keys("Ctrl+2")
    assert gm.odds().odds.roster[0][0] == "Halberd"
    gm.press("Edit design")
    gm.message("Put it back")
    assert gm.document == gm.stored("Halberd")


def test_a_damaged_record_does_not_keep_the_window_from_opening(gm, library_path):
    gm.quit()
    with closing(sqlite3.connect(library_path)) as database, database:
        database.execute("UPDATE ship SET document = '{' WHERE name = 'Halberd'")
    gm.start()
    gm.open("Gnat")
    assert gm.document.name == "Gnat"


def test_undo_after_a_delete_brings_the_ship_back_and_leaves_other_edits_alone(gm):
    gm.enter(("hull",), "7250")
    gm.open("Gnat")
    gm.keys("Del")
    assert "Gnat" not in gm.listed
    gm.keys("Ctrl+Z")
    assert (gm.document.name, gm.stored("Halberd").hull) == ("Gnat", 7250)
