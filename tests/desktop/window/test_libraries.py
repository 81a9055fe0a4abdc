"""The window as it is launched: with its Library menu, its backups, and other programs about."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from PySide6.QtCore import QLockFile
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QLabel

from keelwright.exchange.documents import read_design
from keelwright.fields import revise
from keelwright.library import location
from keelwright.library.backups import Backups, Reason
from keelwright.library.library import Library
from keelwright.library.restoring import restore
from keelwright.odds.runner import OddsRunner
from keelwright_desktop.window.libraries import claim, keeper
from keelwright_desktop.window.libraries.backups import BackupsDialog
from keelwright_desktop.window.libraries.menu import LibraryMenu
from keelwright_desktop.window.libraries.session import Session
from keelwright_desktop.window.libraries.versions import VersionsDialog
from keelwright_desktop.window.main import MainWindow
from keelwright_desktop.window.widgets import entries
from support import EXAMPLES
from support.disk import LIBRARIES, read_only, spoil_a_page, tables
from support.window import NEVER, GameMaster

SKIFF = read_design({"name": "Skiff", "rules": "mdc", "hull": 100})


class Launched(GameMaster):
    """Its window is whichever the session has now."""

    def start(self):
        self.session, self.statuses = Session(lambda library: MainWindow(library, OddsRunner(0))), []
        self.session.ended.connect(self.statuses.append)
        self.session.start(self.library_path)

    def quit(self):
        self.session.end()
        self.qtbot.wait(1)

    @property
    def window(self):
        return self.session.window

    @property
    def library(self):
        return self.session.showing.library

    def until(self, is_done):
        self.qtbot.waitUntil(lambda: bool(is_done()))

    def choose(self, title):
        (found,) = (each for each in self.window.findChildren(QAction) if each.text().replace("&", "") == title)
        found.trigger()

    def answer(self, reply):
        """Gives the question."""
        self.until(lambda: self.session.questions.asking)
        dialog = self.session.questions.asking
        if isinstance(dialog, QFileDialog):
            dialog.findChild(object, "fileNameEdit").setText(str(reply))
            return dialog.accept()
        text = dialog.text()
        self.press(reply, dialog)
        return text

    def next_window(self, act):
        before = self.session.showing
        act()
        self.until(lambda: self.session.showing not in (None, before))


@pytest.fixture
def launch(qtbot, steady, library, monkeypatch):
    monkeypatch.setattr(keeper, "MILLISECONDS_BEFORE_THE_FIRST_BACKUP", NEVER)
    monkeypatch.setattr(keeper, "MILLISECONDS_BETWEEN_LOOKS", 10)
    launched = []

    def start(path=library.path):
        launched.append(Launched(qtbot, path))
        return launched[-1]

    yield start
    for each in launched:
        each.quit()


def test_a_commands_changes_show_at_once_and_neither_overwrites_the_other(launch, library):
    gm = launch()
    gm.enter(("class",), "Typed here")
    stored = library.ships.named(gm.document.name)
    library.ships.save(library.ships.revised(stored, revise(stored.document, ("notes",), "From a command")))
    library.ships.add(SKIFF)
    gm.until(lambda: "Skiff" in gm.listed and gm.document.notes == "From a command")
    gm.enter(("tags",), "later")
    design = library.design_named(gm.document.name)
    assert (design.ship_class, design.notes, design.tags) == ("Typed here", "From a command", ("later",))
    gm.next_window(lambda: restore(library.path, library.backups.all()[-1].path))
    assert "Skiff" not in gm.listed
    assert "Another program restored" in gm.window.notice.text.text()


def test_a_second_launch_hands_over_its_files_and_ends(launch, library):
    gm = launch()
    gm.window.showMinimized()
    command = [sys.executable, "-m", "keelwright_desktop", "open", "resolute.toml"]
    with subprocess.Popen(command, cwd=EXAMPLES) as second:
        try:
            gm.until(lambda: second.poll() is not None and gm.document.name == "Resolute")
        finally:
            second.kill()
    assert (second.returncode, gm.window.isMinimized(), "Resolute" in gm.listed) == (0, False, True)


def test_a_window_that_does_not_answer_is_reported(launch, library, monkeypatch):
    monkeypatch.setattr(claim, "SECONDS_OF_PATIENCE", 0)
    lock = QLockFile(f"{library.path}.lock")
    lock.lock()
    gm = launch()
    assert "already open in another Keelwright window" in gm.answer("Quit")
    gm.until(lambda: gm.statuses == [1])


def test_a_backup_is_restored_from_the_menu_and_closing_takes_another(launch, library):
    gm = launch()
    gm.choose("Back up now")
    gm.wait_for(gm.session.showing.keeper.backing_up)
    gm.library.ships.add(SKIFF)
    gm.choose("Restore a backup…")
    gm.next_window(lambda: gm.press("Restore", gm.window.findChild(BackupsDialog)))
    assert "Skiff" not in gm.listed
    replaced = library.backups.all()[0]
    assert (replaced.reason, replaced.ships()) == (Reason.RESTORE, len(gm.listed) + 1)
    gm.window.close()
    gm.until(lambda: gm.statuses == [0])
    assert tables(library.backups.all()[0].path) == tables(library.path)


def test_a_new_library_is_remembered_and_can_take_in_an_exported_one(launch, library, tmp_path):
    library.ships.add(SKIFF)
    gm, export, campaign = launch(), tmp_path / "all.sqlite", tmp_path / "Rim & <b>.sqlite"
    gm.choose("Export whole library…")
    gm.answer(export)
    gm.until(export.exists)
    gm.choose("New library…")
    gm.answer(export)
    gm.until(lambda: gm.window.findChild(object, "qt_msgbox_label"))
    assert "exists already" in gm.message()
    gm.choose("New library…")
    gm.next_window(lambda: gm.answer(campaign))
    assert (location.default_path(), gm.window.windowTitle()) == (campaign, "Rim & <b> – Keelwright")
    assert "Skiff" not in gm.listed
    assert not os.path.exists(f"{library.path}.lock")  # noqa: PTH110
    gm.choose("Import whole library…")
    gm.answer(export)
    gm.next_window(lambda: gm.answer("Replace this library"))
    assert (gm.library.path, "Skiff" in gm.listed) == (campaign, True)


@pytest.mark.parametrize(("choice", "has_skiff"), [("Restore the backup", True), ("Start afresh", False)])
def test_a_damaged_library_is_set_aside_and_the_newest_backup_offered(launch, library, choice, has_skiff):
    library.ships.add(SKIFF)
    library.backups.take(Reason.ASKED)
    library.close()
    library.path.write_bytes(b"rubbish" * 100)
    gm = launch()
    gm.next_window(lambda: gm.answer(choice))
    (aside,) = library.path.parent.glob("library-damaged-*.sqlite")
    assert (aside.read_bytes(), "Skiff" in gm.listed) == (b"rubbish" * 100, has_skiff)
    assert aside.name in gm.window.notice.text.text()


def test_damage_deep_in_the_file_is_found_by_the_first_backup(launch, library, monkeypatch):
    monkeypatch.setattr(keeper, "MILLISECONDS_BEFORE_THE_FIRST_BACKUP", 0)
    library.close()
    spoil_a_page(library.path, "house_rules")
    gm = launch()
    gm.next_window(lambda: gm.answer("Restore the backup"))
    assert tables(library.path)["house_rules"] == []
    assert all(each.is_sound() for each in Backups(library.path).all())


def test_a_newer_library_is_refused_untouched(launch, library):
    with closing(sqlite3.connect(library.path)) as file, file:
        file.execute("UPDATE alembic_version SET version_num = '9999'")
    before = library.path.read_bytes()
    gm = launch()
    assert "from a newer Keelwright" in gm.answer("Quit")
    gm.until(lambda: gm.statuses == [1])
    assert library.path.read_bytes() == before


def test_an_earlier_version_is_shown_brought_back_and_undone(launch):
    gm = launch()
    first = gm.document
    gm.enter(("class",), "Rebuilt")
    gm.choose("Earlier versions of the ship…")
    dialog = gm.window.findChild(VersionsDialog)
    assert dialog.changes.text() == f"Class: {first.ship_class}, now Rebuilt"
    assert dialog.sheet.blocks
    gm.press("Bring back", dialog)
    assert gm.document == gm.stored(first.name) == first
    gm.space.undo.trigger()
    with Library(gm.library_path) as library:
        assert library.design_named(first.name).ship_class == "Rebuilt"


def test_the_selection_survives_a_change_of_order(launch, library):
    gm = launch()
    view = gm.space.shelf.list
    view.selectAll()
    chosen = set(view.selected)
    library.ships.add(revise(SKIFF, ("name",), "Aardvark"))
    gm.until(lambda: "Aardvark" in gm.listed)
    assert {each.id for each in view.selected} == {each.id for each in chosen}


def test_pictures_that_there_was_no_time_to_read_come_with_later_paintings(qtbot, themed, library):
    read = []
    view = entries.EntryList("Ships", lambda entry: read.append(entry) or time.sleep(entries._SECONDS_OF_READING))
    qtbot.addWidget(view)
    view.display(library.ships.entries()[:3])
    view.show()
    qtbot.waitUntil(lambda: read == list(view.entries))


def test_in_a_read_only_folder_the_window_opens_and_says_why_an_edit_is_refused(launch, library):
    before = library.path.read_bytes()
    with read_only(library.path.parent):
        gm = launch()
        gm.enter(("class",), "X")
        gm.until(lambda: any("read-only" in each.text() for each in gm.window.findChildren(QLabel)))
        gm.quit()
    assert library.path.read_bytes() == before


def test_a_chosen_library_that_is_gone_can_come_back_from_its_backup(launch, library):
    location.choose(library.path)
    library.close()
    library.path.unlink()
    gm = launch()
    assert not library.path.exists()
    gm.next_window(lambda: gm.answer("Restore the backup"))
    assert gm.listed


def test_an_import_can_become_a_library_of_its_own_and_the_recent_lead_back(launch, library, tmp_path):
    location.choose(library.path)
    gm, old = launch(), tmp_path / "old.sqlite"
    gm.choose("Import whole library…")
    gm.answer(shutil.copy(LIBRARIES / "r0001.sqlite", tmp_path))
    gm.answer("As a new library…")
    gm.next_window(lambda: gm.answer(old))
    assert (gm.library.path, bool(gm.library.design_named("Resolute"))) == (old, True)
    recent = gm.window.findChild(LibraryMenu).recent
    recent.aboutToShow.emit()
    assert [each.text().split()[0] for each in recent.actions()] == ["old", "library", "library"]
    gm.next_window(recent.actions()[1].trigger)
    assert gm.library.path == location.default_path() == library.path
