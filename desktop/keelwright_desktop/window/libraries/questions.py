"""What the GM is asked in changing, importing or recovering a library. There may be no window to ask over."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox

from keelwright.errors import KeelwrightError
from keelwright.library import location
from keelwright.library.backups import Backup, Backups
from keelwright.library.library import Library
from keelwright.library.records import Damaged, moment
from keelwright.library.restoring import restore, set_aside
from keelwright.library.storage import ship_count
from keelwright.words import counted
from keelwright_desktop.window.widgets.controls import message_box

if TYPE_CHECKING:
    from keelwright_desktop.window.libraries.session import Session

Answers = dict[str, Callable[[], object]]


class Questions:
    def __init__(self, session: "Session") -> None:
        self.session = session
        self.asking: QDialog | None = None
        # What to do if a question is cancelled or comes to nothing, while there is no window to go back to.
        self._start_over: Callable[[], object] = session.end

    def ask_to_open(self) -> None:
        self._ask_for_file("Open a library", self.session.open)

    def ask_for_new(self) -> None:
        self._ask_for_free_name("New library", "New campaign", self._create)

    def ask_to_export(self, export: Callable[[Path], None]) -> None:
        stem = self.session.showing.library.path.stem if self.session.showing else "library"
        self._ask_for_file("Export the whole library", export, save_as=f"{stem} export", may_replace=True)

    def ask_to_import(self) -> None:
        self._ask_for_file("Import a whole library", self._ask_how_to_import)

    def restore(self, library: Path, backup: Backup) -> None:
        self._replace(library, backup.path, f"Restored the backup of {moment(backup.taken_at)}.")

    def offer_a_way_on(self, path: Path, error: KeelwrightError) -> None:
        """After a library could not be opened, or turned out to be damaged."""
        if isinstance(self.asking, QMessageBox):
            return
        showing, text = self.session.showing, str(error)
        answers: Answers = {}
        if isinstance(error, Damaged):
            text = f"The library {path} is damaged, or is not a library: {error.cause}."
        backup = Backups(path).newest_sound() if isinstance(error, Damaged) or not os.path.lexists(path) else None
        if backup:
            text += f"\n\nThe newest sound backup is from {moment(backup.taken_at)} ({backup.summary()})."
            answers["Restore the backup"] = partial(self.restore, path, backup)
        # A file that was only picked by mistake is not ours to move.
        if isinstance(error, Damaged) and (backup or not showing or showing.library.path == path):
            answers["Start afresh"] = partial(self._start_afresh, path)
            text += " " if backup else "\n\nIt has no sound backup. "
            text += "The damaged file will be set aside under another name, and never written over."
        if not showing:
            if not answers and path.resolve() != location.usual_path().resolve():
                answers["Use the usual library"] = partial(self.session.open, location.usual_path())
            answers["Open another…"] = self.ask_to_open
            if not isinstance(error, Damaged):
                answers["New library…"] = self.ask_for_new
        self._start_over = partial(self.offer_a_way_on, path, error)
        if answers:
            self._ask(text, answers, "Not now" if showing else "Quit")
        else:
            self.session.complain(text)

    def _create(self, path: Path) -> None:
        try:
            Library(path, is_new=True).close()
        except KeelwrightError as error:
            self.offer_a_way_on(path, error)
        else:
            self.session.open(path, news="This is a new library, with the starters in it.")

    def _start_afresh(self, path: Path) -> None:
        def work() -> str:
            aside = set_aside(path)
            Library(path, is_new=True).close()
            return f"This is a new library. The damaged one is kept as {aside}."

        self.session.mend(path, work)

    def _replace(self, library: Path, source: Path, done: str) -> None:
        def work() -> str:
            kept = restore(library, source)
            if kept is None:
                return done
            where = "among the backups" if kept.parent == Backups(library).folder else f"as {kept}"
            return f"{done} What it replaced is kept {where}."

        self.session.mend(library, work)

    def _ask_how_to_import(self, source: Path) -> None:
        try:
            ships = counted(ship_count(source), "ship")
        except Damaged as error:
            self.session.complain(f"{source} is damaged, or is not a library: {error.cause}.")
            return
        assert self.session.showing
        into = partial(self._replace, source=source, done=f"Imported {source.name}.")
        self._ask(
            f"{source.name} is a whole library, with {ships}.\n\nIt can become a library of its own, or replace the "
            "one that is open, which is backed up first.",
            {
                "As a new library…": partial(self._ask_for_free_name, "Import as", f"{source.stem} copy", into),
                "Replace this library": partial(into, self.session.showing.library.path),
            },
            "Cancel",
        )

    def _ask_for_free_name(self, title: str, name: str, take: Callable[[Path], object]) -> None:
        def take_if_free(path: Path) -> None:
            try:
                location.check_free(path)
            except KeelwrightError as error:
                self.offer_a_way_on(path, error)
            else:
                take(path)

        self._ask_for_file(title, take_if_free, save_as=name)

    def _ask_for_file(
        self, title: str, take: Callable[[Path], object], save_as: str = "", may_replace: bool = False
    ) -> None:
        window = self.session.window
        folder = window.desk.recall("folder", str(Path.home())) if window else str(Path.home())
        dialog = QFileDialog(window, title, folder, "Keelwright libraries (*.sqlite);;All files (*)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.AnyFile if save_as else QFileDialog.FileMode.ExistingFile)
        if save_as:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not may_replace)
            dialog.setDefaultSuffix("sqlite")
            dialog.selectFile(f"{save_as}.sqlite")

        def answer() -> Callable[[], object]:
            if dialog.result() != QDialog.DialogCode.Accepted:
                return (lambda: None) if window else self._start_over
            path = Path(dialog.selectedFiles()[0])
            if window:
                window.desk.remember(folder=str(path.parent))
            return partial(take, path)

        self._put(dialog, answer)

    def _ask(self, text: str, answers: Answers, way_out: str) -> None:
        box = message_box(self.session.window, text)
        buttons = {box.addButton(title, QMessageBox.ButtonRole.AcceptRole): act for title, act in answers.items()}
        box.setDefaultButton(next(iter(buttons)))
        box.setEscapeButton(box.addButton(way_out, QMessageBox.ButtonRole.RejectRole))
        leave = (lambda: None) if self.session.window else self.session.end
        self._put(box, lambda: next((act for each, act in buttons.items() if each is box.clickedButton()), leave))

    def _put(self, dialog: QDialog, answer: Callable[[], Callable[[], object]]) -> None:
        """The answer is acted on once the dialog has gone, since it may take away the window under it."""

        def finish() -> None:
            self.asking = None
            QTimer.singleShot(0, self.session, answer())

        self.asking = dialog
        dialog.finished.connect(finish)
        dialog.open()
