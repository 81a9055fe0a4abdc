"""The first moment of a start, when only the library's list is there."""

import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from keelwright.odds.runner import OddsRunner
from keelwright_desktop.window.main import WORKSPACES, MainWindow
from keelwright_desktop.window.readying import Readying


@pytest.fixture
def start(gm, monkeypatch):
    """Starts again, and stays in the lobby until `gm.space` is asked for."""

    def restart(is_held=True):
        gm.window.close()
        gm.window.deleteLater()
        if is_held:
            monkeypatch.setattr(Readying, "go_on", lambda self: None)
        gm.window = MainWindow(gm.library, OddsRunner(0))
        gm.window.show()
        gm.window.activateWindow()
        lobby = gm.window.lobby
        if is_held:
            gm.qtbot.waitUntil(gm.window.isActiveWindow)
        return lobby.shelf

    return restart


@pytest.mark.parametrize("name", WORKSPACES)
def test_the_list_comes_first_and_its_workspace_follows_unasked(gm, start, name):
    listed = gm.window.go_to(name).shelf.list.entries
    assert start(is_held=False).list.entries == listed
    gm.qtbot.waitUntil(lambda: gm.window.lobby is None)
    assert gm.window.stack.currentWidget() is gm.window.workspaces[name]


def test_a_search_begun_in_the_lobby_goes_on_in_the_workspace(gm, start):
    shelf = start()
    shelf.search.setFocus()
    gm.qtbot.keyClicks(shelf.search, "halb")
    assert [entry.name for entry in shelf.list.entries] == ["Halberd"]
    search = gm.space.shelf.search
    assert (search.text(), search.cursorPosition(), search.hasFocus(), gm.listed) == ("halb", 4, True, ["Halberd"])


def test_a_ship_picked_in_the_lobby_is_the_one_that_opens(gm, start):
    shelf = start()
    assert shelf.list.current.name == "Halberd"
    gm.qtbot.keyClick(shelf.list, Qt.Key.Key_Down)
    picked = shelf.list.current.name
    assert gm.document.name == picked != "Halberd"


def test_the_list_has_the_keyboard_and_the_open_ship_stays_in_sight(gm, start):
    gm.open(gm.listed[-1])
    assert start().list.hasFocus()
    view = gm.space.shelf.list
    gm.qtbot.waitUntil(lambda: view.viewport().rect().contains(view.visualRect(view.currentIndex())))
    assert (view.current.name, view.hasFocus()) == (gm.listed[-1], True)


def test_the_lobby_picks_nothing_by_itself(gm, start):
    gm.space.editing.open(None)
    assert start().list.current is None
    assert gm.document.name == "Halberd"


def test_new_works_from_the_lobby(gm, start):
    start().new.click()
    assert gm.space.new_ship.isVisible()


@pytest.mark.parametrize("keys", ["Ctrl+P", "Ctrl+Shift+P", "Ctrl+E"])
def test_with_nothing_to_open_there_is_nothing_to_print_or_export(gm, start, keys):
    gm.window.go_to("table")
    start()
    gm.keys(keys)
    assert (gm.window.lobby, gm.window.findChildren(QDialog)) == (None, [])


def test_f9_hides_the_list(gm, start):
    start()
    gm.keys("F9")
    assert (gm.space.left.isHidden(), gm.window.menus.library.isChecked()) == (True, False)


def test_closing_in_the_lobby_keeps_the_gms_place(gm, start):
    gm.open(name := gm.listed[0])
    start()
    start()
    assert gm.document.name == name != "Halberd"


def test_the_lobby_needs_no_rule_set(gm):
    gm.window.close()
    script = (
        "import sys, pathlib, PySide6.QtWidgets as qt; application = qt.QApplication([]); "
        "from keelwright_desktop.window.libraries.session import Session; session = Session(); "
        "session.start(pathlib.Path(sys.argv[1])); assert session.window.lobby.shelf.list.entries; "
        "print(*(name for name in sys.modules if name.startswith(('keelwright.rules.', 'keelwright.engine.'))))"
    )
    done = subprocess.run([sys.executable, "-c", script, gm.library_path], capture_output=True, text=True, check=True)
    assert done.stdout.split() == []
