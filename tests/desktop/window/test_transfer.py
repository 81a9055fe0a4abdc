from pypdf import PdfReader
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFileDialog

from keelwright.exchange.formats import read_file
from keelwright.sheets.paper import Paper
from keelwright_desktop.window.printing import send_to_printer
from support import EXAMPLES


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


def test_an_export_reads_back_as_the_same_ship(gm, tmp_path):
    gm.keys("Ctrl+E")
    gm.choose_file(tmp_path / "halberd.json")
    assert read_file(tmp_path / "halberd.json") == [gm.document]


def test_a_ships_name_is_never_a_path(gm):
    gm.enter(("name",), "../../a/b: c")
    gm.keys("Ctrl+E")
    dialog = gm.window.findChild(QFileDialog)
    assert dialog.findChild(object, "fileNameEdit").text() == "a b c.toml"
    dialog.reject()


def test_a_pdf_that_cannot_be_written_says_so(gm, tmp_path):
    gm.window.transfer.save_sheets([gm.document], tmp_path / "gone" / "sheet.pdf")
    gm.wait_for(gm.window.transfer.lane)
    assert "could not be written" in gm.message()


def test_a_printer_gets_a_page_for_each_ship(gm, tmp_path):
    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "spool.pdf"))
    ships = [gm.stored("Halberd"), gm.stored("Shrike")]
    assert list(send_to_printer(ships, Paper.A4, printer)) == [(1, 2), (2, 2)]
    assert len(PdfReader(tmp_path / "spool.pdf").pages) == 2
