import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog

from keelwright.exchange.formats import read_file
from keelwright_desktop.window.intake.preview import Preview
from support import EXAMPLES
from support.statblocks import BLOCKS, block


def test_a_bad_file_is_named_and_does_not_stop_the_others(gm, tmp_path):
    bad = tmp_path / "bad.toml"
    bad.write_text('name = "Bad"\nrules = "mdc"\nhull = "<img src=x>"')
    gm.bring_in(bad, EXAMPLES / "jackal.toml")
    message = gm.message()
    assert "bad.toml: hull: must be a whole number" in message
    assert gm.document.name == "Jackal"


def test_a_dropped_file_comes_in(gm):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(EXAMPLES / "dogfight.toml")])
    none = Qt.KeyboardModifier.NoModifier
    gm.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, none))
    gm.wait_for(gm.window.transfer.lane)
    assert gm.document.rules == "d20"
    assert gm.odds().odds.fights == 2


def test_opening_a_file_again_keeps_the_edits_made_since(gm):
    gm.bring_in(EXAMPLES / "jackal.toml")
    gm.enter(("hull",), "42")
    gm.bring_in(EXAMPLES / "jackal.toml")
    assert gm.document.hull == 42
    assert "your edits are kept" in gm.window.notice.text.text()


@pytest.mark.parametrize("file", ["halberd.json", "halberd.txt", "halberd.csv"])
def test_an_export_reads_back_as_the_same_ship(gm, tmp_path, file):
    gm.keys("Ctrl+E")
    gm.choose_file(tmp_path / file)
    gm.wait_for(gm.window.transfer.lane)
    assert read_file(tmp_path / file) == [gm.document]


def test_a_ships_name_is_never_a_path(gm):
    gm.enter(("name",), "../../a/b: c")
    gm.keys("Ctrl+E")
    dialog = gm.window.findChild(QFileDialog)
    assert dialog.findChild(object, "fileNameEdit").text() == "a b c.toml"
    dialog.reject()


def test_a_pdf_that_cannot_be_written_says_so(gm, tmp_path):
    gm.window.transfer.press.save_sheets([gm.document], tmp_path / "gone" / "sheet.pdf")
    gm.wait_for(gm.window.transfer.lane)
    assert "could not be written" in gm.message()


def paste(gm, text):
    QApplication.clipboard().setText(text)
    gm.keys("Ctrl+V")
    gm.wait_for(gm.window.transfer.lane)
    return next((each for each in gm.window.findChildren(Preview) if each.isVisible()), None)


def accept(gm, preview):
    gm.qtbot.mouseClick(preview.go, Qt.MouseButton.LeftButton)
    gm.wait_for(gm.window.transfer.lane)
    gm.window.activateWindow()
    gm.qtbot.waitUntil(gm.window.isActiveWindow)


def test_a_pasted_block_is_shown_beside_its_ship_before_anything_is_stored(gm):
    preview = paste(gm, block("mdc-book-layout"))
    lines = preview.text.toPlainText().split("\n")
    assert {"✓\t** Main Body — 4,500", "≈\tCrew: 140, and 20 marines", "?\t** At zero the ship drifts."} <= set(lines)
    assert "took a gunner with 4 attacks" in preview.remarks.toPlainText()
    assert "Particle Cannons" in preview.sheet.accessibleDescription()
    assert gm.library.design_named("Harrow Class Escort") is None
    accept(gm, preview)
    assert (gm.document.name, gm.document.hull) == ("Harrow Class Escort", 4500)
    assert "At zero the ship drifts." in gm.document.notes


def test_cancelling_the_preview_stores_nothing(gm):
    before = gm.listed
    gm.press("Cancel", paste(gm, block("d20-paragraph")))
    assert [each.name for each in gm.library.ships.entries()] == before


def test_a_box_takes_a_pasted_word_but_not_a_pasted_ship(gm):
    box = gm.field("class").input
    box.setFocus()
    box.selectAll()
    assert paste(gm, "Sloop") is None
    assert paste(gm, block("d20-paragraph")).name.text() == "Marlin Gunboat"
    assert box.text() == "Sloop"


def test_a_paste_that_holds_no_ship_says_so(gm):
    assert paste(gm, "Dear diary") is None
    assert gm.message().startswith("Pasted text: holds no ship.")


@pytest.mark.parametrize(
    ("choice", "hulls"), [(0, [100, 7]), (1, [7]), (2, [100])], ids=["keep both", "replace", "skip"]
)
def test_a_taken_name_offers_keep_both_replace_or_skip(gm, choice, hulls):
    accept(gm, paste(gm, "Ark\nMain Body: 100"))
    preview = paste(gm, "Ark\nMain Body: 7\n\nDove\nMain Body: 9")
    assert (preview.fate.text(), preview.clash.currentText()) == ('The library already has another "Ark".', "Keep both")
    for _ in range(choice):
        gm.qtbot.keyClick(preview.clash, Qt.Key.Key_Down)
    accept(gm, preview)
    assert [gm.stored(name).hull for name in gm.listed if name.startswith("Ark")] == hulls
    assert "Dove" in gm.listed


def test_the_same_block_twice_makes_no_duplicate_and_one_can_be_left_out(gm):
    for is_known in (False, True):
        preview = paste(gm, block("d6-one-paragraph"))
        assert preview.banner.isVisible() == is_known
        preview.list.setCurrentRow(1)
        gm.qtbot.keyClick(preview.list, Qt.Key.Key_Space)
        assert preview.go.text() == "Bring in 1"
        accept(gm, preview)
    assert [name for name in gm.listed if name.startswith(("Dust", "Grey"))] == ["Dust Mite"]


def test_a_dropped_stat_block_file_is_previewed_and_a_bad_file_is_named(gm, tmp_path):
    (tmp_path / "diary.txt").write_text("Dear diary")
    gm.bring_in(tmp_path / "diary.txt", BLOCKS / "d20-paragraph.txt")
    assert "diary.txt: holds no ship" in gm.message()
    accept(gm, gm.window.findChild(Preview))
    assert gm.document.name == "Marlin Gunboat"


def test_a_copied_stat_block_pastes_as_the_same_ship(gm):
    gm.keys("Ctrl+Shift+C")
    gm.wait_for(gm.window.transfer.lane)
    text = QApplication.clipboard().text()
    assert text.startswith("Halberd\n")
    assert paste(gm, text).fate.text() == '"Halberd" is already in the library.'


def test_a_d6_ship_can_be_exported_as_a_foundry_actor(gm, tmp_path):
    gm.bring_in(EXAMPLES / "vigil.toml")
    gm.keys("Ctrl+E")
    dialog = gm.window.findChild(QFileDialog)
    dialog.selectNameFilter(dialog.nameFilters()[-1])
    gm.choose_file(tmp_path / "vigil.json")
    gm.wait_for(gm.window.transfer.lane)
    assert json.loads((tmp_path / "vigil.json").read_text())["type"] == "starship"
