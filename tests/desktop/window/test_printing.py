import time

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import QRect
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog

from keelwright.sheets.binding import print_sheets
from keelwright.sheets.choices import Part
from keelwright.sheets.paper import Paper
from keelwright.shipyard import register
from keelwright_desktop import packs
from keelwright_desktop.window.printing.dialog import PrintDialog
from keelwright_desktop.window.printing.pages import Pages
from keelwright_desktop.window.printing.printer import send_to_printer
from keelwright_desktop.window.ships.portrait import PortraitEditor
from support import example
from support.pdf import Pdf


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(packs, "_MOST_FIGHTS", 20)


def opened(gm, documents=None):
    gm.window.transfer.press.ask_to_print(documents) if documents else gm.keys("Ctrl+P")
    return gm.window.findChild(PrintDialog)


def shown(gm, dialog):
    gm.wait_for(dialog.lane)
    return Pdf(dialog.printout.pdf)


def choose(box, index):
    box.setCurrentIndex(index)
    box.activated.emit(index)


def test_what_is_saved_is_what_was_shown(gm, tmp_path):
    dialog = opened(gm)
    assert shown(gm, dialog).titles == ["Halberd"]
    choose(dialog.panel.form, 2)
    choose(dialog.panel.paper, 1)
    dialog.panel.count.setValue(2)
    assert not dialog.save.isEnabled()
    assert shown(gm, dialog).bookmarks == [("Halberd 1", 0), ("Halberd 2", 0)]
    seen = dialog.printout.pdf
    gm.press("Save PDF…", dialog)
    gm.choose_file(tmp_path / "cards")
    assert (tmp_path / "cards.pdf").read_bytes() == seen
    assert gm.window.desk.paper is Paper.LETTER
    gm.qtbot.waitUntil(lambda: not gm.window.findChild(PrintDialog))


def test_a_whole_library_can_be_selected_and_printed(gm):
    gm.space.shelf.list.selectAll()
    gm.keys("Ctrl+P")
    gm.wait_for(gm.window.transfer.lane)
    assert sorted(shown(gm, gm.window.findChild(PrintDialog)).titles) == sorted(gm.listed)


def test_an_encounter_shows_its_pack_and_then_the_players_copy(gm):
    dialog = opened(gm, [example("ambush")])
    assert shown(gm, dialog).page("Briefing").has("From 20 fights")
    choose(dialog.contents, 3)
    assert dialog.view.stack.page_at(dialog.view.verticalScrollBar().value()) == 2
    choose(dialog.panel.reader, 1)
    dialog.panel.parts[Part.COUNTERS].click()
    pdf = shown(gm, dialog)
    assert pdf.titles[1:] == ["Briefing", "Round tracker", "Rules reference", "Resolute"]
    assert dialog.view.stack.pages.pageCount() == 4 and not pdf.has("From 20 fights")


def test_the_table_prints_the_damage_of_its_fight(gm):
    gm.window.go_to("encounters")
    gm.open("Wolves at the convoy")
    gm.press("Run it at the table")
    gm.wait_for(gm.space.playing.lane)
    gm.space.playing.session.table.fight.roster[0].hull -= 1_234
    dialog = opened(gm)
    assert shown(gm, dialog).has("3,766")
    dialog.panel.damage.click()
    assert not shown(gm, dialog).has("3,766")
    dialog.reject()
    gm.window.go_to("encounters")
    assert gm.window.transfer.press.moment() is None


def test_a_rating_that_the_library_holds_is_in_the_heading(gm):
    editing = gm.window.desk.ships
    register.keep(editing.stored, 77, gm.window.desk.library)
    unrated = editing.document.model_copy(update={"hull": 4_321})
    rated, other = shown(gm, opened(gm, [editing.document, unrated])).pages
    assert rated.has("Combat rating 77")
    assert not other.has("Combat rating")


def test_a_draft_shows_while_the_odds_are_worked_out_but_cannot_be_saved(gm, qtbot, monkeypatch):
    def endless(encounter, runner):
        while True:
            time.sleep(0.01)
            yield packs.Step("Working out the odds", 0, 1)

    monkeypatch.setattr(packs, "_forecasting", endless)
    gm.window.go_to("encounters")
    dialog = opened(gm)
    qtbot.waitUntil(lambda: dialog.view.stack.pages is not None)
    assert dialog.view.stack.pages.pageCount() > 4
    assert not dialog.save.isEnabled()
    dialog.reject()


def test_choices_that_print_nothing_say_so(gm):
    dialog = opened(gm)
    dialog.panel.parts[Part.SHIPS].click()
    gm.wait_for(dialog.lane)
    assert "nothing to print" in dialog.warning.text() and not dialog.send.isEnabled()


def test_a_voyage_prints_its_flight_plan(gm):
    gm.window.go_to("voyages")
    dialog = opened(gm)
    assert shown(gm, dialog).has("FLIGHT PLAN")
    assert not dialog.panel.form.isVisible()


def test_a_thousand_sheets_show_progress_and_can_be_cancelled(gm):
    dialog = opened(gm, [example("jackal")] * 1_000)
    gm.qtbot.waitUntil(lambda: dialog.progress.value() > 1)
    assert dialog.progress.maximum() == 1_000
    gm.press("Cancel", dialog)
    gm.qtbot.waitUntil(lambda: not gm.window.findChild(PrintDialog))
    assert not gm.window.transfer.press.previews.is_busy
    assert shown(gm, opened(gm, [example("jackal")])).titles == ["Jackal"]


def test_print_to_file_writes_the_pdf_itself(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(
        QPrintDialog, "exec", lambda asking: asking.printer().setOutputFileName(str(tmp_path / "a.pdf")) or 1
    )
    dialog = opened(gm)
    shown(gm, dialog)
    gm.press("Print…", dialog)
    gm.wait_for(gm.window.transfer.lane)
    assert Pdf((tmp_path / "a.pdf").read_bytes()).titles == ["Halberd"]


def test_a_printer_gets_the_pages_that_are_asked_for(qapp, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    printer.setFromTo(2, 3)
    assert list(send_to_printer(print_sheets([example("jackal")] * 4, Paper.A4).pdf, printer)) == [(1, 2), (2, 2)]
    assert len(PdfReader(tmp_path / "spool.pdf").pages) == 2


def test_a_portrait_is_chosen_kept_and_removed(gm, tmp_path):
    Image.new("RGB", (300, 200), "navy").save(tmp_path / "ship.png")
    (tmp_path / "bad.png").write_text("No picture")
    gm.turn_to("Picture")
    editor = gm.window.findChild(PortraitEditor)
    for name in ("ship.png", "bad.png"):
        editor.choose.click()
        dialog = next(each for each in gm.window.findChildren(QFileDialog) if each.isVisible())
        dialog.findChild(object, "fileNameEdit").setText(str(tmp_path / name))
        dialog.accept()
        gm.wait_for(editor.lane)
    assert "bad.png: cannot be read" in gm.message()
    assert gm.stored("Halberd").portrait.width == 300
    editor.remove.click()
    assert gm.stored("Halberd").portrait is None


def test_a_band_for_the_printer_is_that_very_part_of_the_page(qapp):
    pages = Pages(print_sheets([example("resolute")], Paper.A4).pdf)
    whole, band = pages.picture(0, 2), QRect(0, 900, 1_000, 101)
    ours, theirs = (bytes(each.constBits())[3::4] for each in (pages.part(0, whole.size(), band), whole.copy(band)))
    assert sum(abs(one - other) > 128 for one, other in zip(ours, theirs, strict=True)) < sum(map(bool, theirs)) / 20
