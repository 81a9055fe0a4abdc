"""The Library menu."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from keelwright.library import location
from keelwright_desktop.window.libraries.keeper import Keeper
from keelwright_desktop.window.main import MainWindow
from keelwright_desktop.window.widgets.controls import action, unmarked

if TYPE_CHECKING:
    from keelwright_desktop.window.libraries.session import Session


class LibraryMenu(QMenu):
    def __init__(self, session: "Session", window: MainWindow, keeper: Keeper) -> None:
        super().__init__("&Library", window)
        self.session, self.main = session, window
        questions = session.questions
        self.addAction(action(window, "&New library…", questions.ask_for_new))
        self.addAction(action(window, "&Open library…", questions.ask_to_open, "Ctrl+Shift+O"))
        self.recent = self.addMenu("Re&cent libraries")
        self.recent.aboutToShow.connect(self._list_the_recent)
        self.addSeparator()
        self.addAction(action(window, "&Back up now", keeper.back_up))
        self.addAction(action(window, "&Restore a backup…", self._offer_backups))
        self.addSeparator()
        self.addAction(action(window, "&Export whole library…", partial(questions.ask_to_export, keeper.export)))
        self.addAction(action(window, "&Import whole library…", questions.ask_to_import))
        self.addSeparator()
        versions = action(window, "Earlier &versions of the ship…", self._offer_versions, "Ctrl+Shift+H")
        self.addAction(versions)

        def offer_in_the_list(name: str) -> None:
            if name == "ships":
                window.workspaces[name].shelf.list.addAction(versions)

        window.workspace_made.connect(offer_in_the_list)
        for name in window.workspaces:
            offer_in_the_list(name)
        bar = window.menuBar()
        bar.insertMenu(bar.actions()[-1], self)

    def _list_the_recent(self) -> None:
        self.recent.clear()
        here = self.main.desk.library.path.resolve()
        for path in dict.fromkeys([here, *location.recent(), location.usual_path().resolve()]):
            each = action(self.recent, unmarked(f"{path.stem}  ({path.parent})"), partial(self.session.open, path))
            each.setCheckable(True)
            each.setChecked(path == here)
            each.setEnabled(path != here and (path.is_file() or path == location.usual_path().resolve()))
            self.recent.addAction(each)

    def _offer_backups(self) -> None:
        from keelwright_desktop.window.libraries.backups import BackupsDialog

        library = self.main.desk.library
        BackupsDialog(self.main, library.backups, partial(self.session.questions.restore, library.path)).open()

    def _offer_versions(self) -> None:
        from keelwright_desktop.window.libraries.versions import VersionsDialog

        desk, space = self.main.desk, self.main.go_to("ships")
        if desk.ships.id is None or space.shelf.in_bin:
            desk.tell("Open a ship that is not in the bin to see its earlier versions.")
        else:
            VersionsDialog(self.main, desk, space.shelf.reveal).open()
