import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDesktopServices, QTextCursor
from PySide6.QtWidgets import QApplication

from keelwright_desktop.window.main import WORKSPACES
from keelwright_desktop.window.manual import book
from keelwright_desktop.window.manual.book import Place, read_page
from keelwright_desktop.window.manual.search import search
from keelwright_desktop.window.theme import DARK, LIGHT, Look

LEFT = Qt.MouseButton.LeftButton


def press_f1(gm):
    gm.window.activateWindow()
    gm.qtbot.waitUntil(gm.window.isActiveWindow)
    gm.keys("F1")
    manual = gm.window.menus.manual
    gm.wait_for(manual.lane)
    gm.qtbot.waitUntil(manual.isActiveWindow)
    return manual


@pytest.fixture
def manual(gm):
    return press_f1(gm)


def top_line(manual):
    below = 12 if manual.reader.verticalScrollBar().value() else 36
    return manual.reader.cursorForPosition(QPoint(30, below)).block().text()


def click_on(gm, manual, words):
    reader = manual.reader
    cursor = reader.document().find(words)
    cursor.setPosition(cursor.selectionStart() + 1)
    reader.scroll_to(cursor.position())
    gm.qtbot.mouseClick(reader.viewport(), LEFT, pos=reader.cursorRect(cursor).center())


def page_of(tmp_path, text, name="trial"):
    path = tmp_path / f"{name}.md"
    path.write_text(text, "utf-8")
    return read_page(path)


def test_f1_opens_the_page_for_the_workspace_in_view(gm):
    titles = []
    for name in WORKSPACES:
        gm.window.go_to(name)
        titles.append(top_line(press_f1(gm)))
    assert titles == ["Ships", "Encounters", "At the table", "Voyages"]


def test_f1_again_keeps_the_place(gm, manual):
    manual.go(Place("ships", "advice"))
    gm.keys("Escape")
    assert not manual.isVisible()
    assert top_line(press_f1(gm)) == "Advice"


def test_a_link_goes_to_its_heading_and_back_returns_to_the_same_line(gm, manual):
    click_on(gm, manual, "rates a ship by making it fight")
    assert (manual.reader.page.name, top_line(manual)) == ("accuracy", "Ratings")
    assert manual.contents.selectedItems()[0].text(0) == "Ratings"
    gm.keys("Alt+Left")
    assert "rates a ship by making it fight" in top_line(manual)
    gm.qtbot.mouseClick(manual.reader.viewport(), Qt.MouseButton.ForwardButton, pos=QPoint(5, 5))
    assert top_line(manual) == "Ratings"
    assert not manual.forward.isEnabled()


def test_the_keyboard_follows_links_and_the_contents(gm, manual):
    gm.keys("Tab")
    gm.keys("Return")
    assert top_line(manual) == "Stat blocks"
    for key in ("Ctrl+F", "Down", "Down"):
        gm.keys(key)
    assert top_line(manual) == "Bring a ship in"
    gm.keys("Return")
    assert manual.reader.hasFocus()


def test_a_search_finds_other_pages_and_shows_the_word(gm, manual):
    gm.keys("Ctrl+F")
    gm.qtbot.keyClicks(QApplication.focusWidget(), "d6 BOOTLEG")
    gm.keys("Return")
    reader = manual.reader
    assert reader.page.name == "d6"
    marks = [QTextCursor(each.cursor) for each in reader.extraSelections()]
    assert "Bootleg" in [each.selectedText() for each in marks if reader.rect().contains(reader.cursorRect(each))]
    manual.search.setText("(ours)** [zeppelin")
    assert manual.count.text().startswith("Nothing found")
    gm.keys("Escape")
    assert manual.contents.isVisible()
    assert not reader.extraSelections()


def test_a_search_needs_every_word_from_its_start_and_puts_headings_first(tmp_path):
    page = page_of(
        tmp_path, "# Guns\n\n## Actions\n\nAn ion hit, and ion again.\n\n## Ions\n\nNone.\n\n## Motion\n\nA hit."
    )
    assert [hit.title for hit in search([page], "ion")] == ["Guns › Ions", "Guns › Actions"]
    assert [hit.place for hit in search([page], "hit ION")] == [Place("trial", "actions")]
    assert [hit.title for hit in search([page], "guns")] == ["Guns"]


def test_anchors_are_githubs(tmp_path):
    page = page_of(tmp_path, "# M.D.C. rules\n## The `helm` command\n## Players' copies (ours)\n## Keys\n## Keys\n")
    anchors = ["mdc-rules", "the-helm-command", "players-copies-ours", "keys", "keys-1"]
    assert [each.place.anchor for each in page.sections] == anchors


def test_nothing_outside_the_manual_is_opened(gm, manual, tmp_path, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", pytest.fail)
    page = page_of(tmp_path, "# Trial\n\nSee [the wiki](https://example.invalid/a.md) or <b>this</b>.")
    manual.reader.display(page)
    assert "See the wiki (https://example.invalid/a.md) or <b>this</b>." in manual.reader.toPlainText()
    assert "href" not in manual.reader.toHtml()


@pytest.mark.parametrize("width", [800, 1300])
def test_every_page_fits_the_width_and_every_heading_can_be_reached(gm, manual, width):
    manual.resize(width, 600)
    reader = manual.reader
    for page in manual.pages.values():
        for section in page.sections:
            manual.go(section.place)
            heading = QTextCursor(reader.document().findBlock(reader.headings()[section.place.anchor]))
            assert heading.block().text() == section.heading
            assert reader.viewport().rect().contains(reader.cursorRect(heading))
        assert reader.horizontalScrollBar().maximum() == 0, page.name


def test_a_new_theme_or_width_keeps_the_place(gm, manual):
    gm.window.wear(Look.LIGHT)
    manual.go(Place("ships", "advice"))
    scrolled = manual.reader.verticalScrollBar().value()
    manual.go(Place("ships"))
    manual.reader.verticalScrollBar().setValue(scrolled)
    gm.window.wear(Look.DARK)
    gm.qtbot.waitUntil(lambda: DARK.accent in manual.reader.toHtml())
    assert LIGHT.accent not in manual.reader.toHtml()
    for width in (1, 1400, 900):
        manual.resize(width, 500)
        assert top_line(manual) == "Advice"
    gm.window.wear(Look.LIGHT)


def test_it_closes_with_the_main_window(gm, manual):
    gm.restart()
    assert not [each for each in QApplication.topLevelWidgets() if each.isVisible() and "manual" in each.windowTitle()]


def test_a_missing_page_is_named(gm, tmp_path, monkeypatch):
    monkeypatch.setattr(book, "PAGES", tmp_path)
    gm.keys("F1")
    gm.wait_for(gm.window.menus.manual.lane)
    assert "ships.md" in gm.message()


def test_the_first_screen_does_not_import_it():
    code = "import sys, keelwright_desktop.window.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "keelwright_desktop.window.menus" in loaded
    assert not [name for name in loaded if name.startswith(("markdown_it", "keelwright_desktop.window.manual"))]


def test_f1_works_in_a_dialog(gm):
    gm.keys("Ctrl+N")
    gm.qtbot.waitUntil(lambda: (dialog := QApplication.activeModalWidget()) is not None and dialog.isActiveWindow())
    gm.keys("F1")
    assert gm.window.menus.manual.isVisible()
    QApplication.activeModalWidget().reject()
