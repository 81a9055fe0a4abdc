"""The open library and its window. To change library, or to restore one, is to change window."""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QProgressDialog

from keelwright.errors import KeelwrightError, StorageError
from keelwright.library import location
from keelwright.library.database import make_folder
from keelwright.library.library import Library
from keelwright.library.records import Damaged
from keelwright_desktop.launch import FAILED
from keelwright_desktop.window.jobs import Lane, once
from keelwright_desktop.window.libraries.claim import Claim
from keelwright_desktop.window.libraries.keeper import Keeper
from keelwright_desktop.window.libraries.menu import LibraryMenu
from keelwright_desktop.window.libraries.questions import Questions
from keelwright_desktop.window.main import MainWindow
from keelwright_desktop.window.widgets.controls import message_box

# What a new library's window takes from the one before it.
_HABITS = ("look", "paper", "folder")


@dataclass(frozen=True)
class Showing:
    library: Library
    window: MainWindow
    keeper: Keeper


class Session(QObject):
    # With the program's exit status.
    ended = Signal(int)

    def __init__(self, make_window: Callable[[Library], MainWindow] = MainWindow) -> None:
        super().__init__()
        self.make_window = make_window
        self.showing: Showing | None = None
        self.questions = Questions(self)
        self.lane = Lane(self)
        self._claim: Claim | None = None
        # Files that wait for a window.
        self._files: list[Path] = []
        self._habits: dict[str, object] = {}
        self._geometry = QByteArray()

    @property
    def window(self) -> MainWindow | None:
        return self.showing.window if self.showing else None

    def start(self, path: Path, files: Sequence[Path] = ()) -> None:
        self._files += files
        self.open(path, remember=False)

    def open(self, path: Path, remember: bool = True, news: str = "") -> None:
        """If it cannot be opened, the library that is open stays open."""
        if self.showing and self.showing.library.path.resolve() == path.resolve():
            self.showing.window.desk.tell("That library is the one that is open.")
            return
        try:
            opened = self._open(path)
        except KeelwrightError as error:
            print(error, file=sys.stderr)
            self.questions.offer_a_way_on(path, error)
            return
        if not opened:
            if self.window:
                self.window.desk.tell("That library is open in another window.")
            else:
                self.end(0)
            return
        if news := news or str(opened.library.database.refusal or ""):
            opened.window.desk.tell(news)
        self._receive([])
        if remember:
            location.choose(path)

    def mend(self, path: Path, work: Callable[[], str]) -> None:
        """Close the library, do something to the file at `path`, and open that. `work` says what it did."""
        before = self.showing.library.path if self.showing else path
        progress = QProgressDialog("Restoring the library…", "", 0, 0)
        progress.setWindowTitle("Keelwright")
        progress.setCancelButton(None)
        progress.show()

        def go_on(news: str) -> None:
            self.open(path, remember=before != path, news=news)

        def go_back(error: KeelwrightError) -> None:
            self.open(before, remember=False)
            self.complain(str(error))

        def begin() -> None:
            self.lane.start(once(work), go_on, go_back)
            self.lane.busy_changed.connect(progress.deleteLater, Qt.ConnectionType.SingleShotConnection)

        self._put_away(backs_up=before != path, then=begin)
        # The dialog has no parent to keep it.
        self._progress = progress

    def end(self, status: int = FAILED) -> None:
        self.lane.close()
        self._put_away(backs_up=True)
        if self._claim:
            self._claim.release()
        self.ended.emit(status)

    def complain(self, text: str) -> None:
        if self.window:
            self.window.complain(text)
        else:
            message_box(None, text).exec()

    def offer_recovery(self) -> bool:
        if self.showing and isinstance(damage := self.showing.library.database.refusal, Damaged):
            self.questions.offer_a_way_on(self.showing.library.path, damage)
            return True
        return False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self.showing and watched is self.showing.window:
            # Once the window has had its own say.
            QTimer.singleShot(0, self, partial(self.end, 0))
        return False

    def _open(self, path: Path) -> Showing | None:
        location.check_present(path)
        make_folder(path)
        with ExitStack() as on_failure:
            claim = self._claim
            if not (claim and claim.library.resolve() == path.resolve()):
                claim = Claim(path)
                if not claim.take(self._files):
                    return None
                claim.knocked.connect(self._answer)
                on_failure.callback(claim.release)
            library = on_failure.enter_context(Library(path, backs_up=False))
            self._note_habits()
            with suppress(StorageError):
                if self._habits and library.setting("window") is None:
                    library.remember("window", self._habits)
            window = self.make_window(library)
            on_failure.pop_all()
        showing = self._show(library, window)
        self._put_away(backs_up=True)
        if self._claim and self._claim is not claim:
            self._claim.release()
        self.showing, self._claim = showing, claim
        return showing

    def _show(self, library: Library, window: MainWindow) -> Showing:
        keeper = Keeper(window.desk)
        keeper.changed.connect(lambda: window.workspace.come_back())
        keeper.replaced.connect(self._reopen)
        keeper.damaged.connect(self.offer_recovery)
        LibraryMenu(self, window, keeper)
        if library.path.resolve() != location.usual_path().resolve():
            window.setWindowTitle(f"{library.path.stem} – Keelwright")
        window.restoreGeometry(self._geometry)
        window.installEventFilter(self)
        window.show()
        return Showing(library, window, keeper)

    def _put_away(self, backs_up: bool, then: Callable[[], object] = lambda: None) -> None:
        """`then` is called once the library is closed. That waits for the window, whose timers may still read."""
        self._note_habits()
        showing, self.showing = self.showing, None
        if not showing:
            then()
            return
        if showing.window.isVisible():
            showing.window.close()
        if backs_up:
            with suppress(StorageError):
                showing.library.back_up_if_due(seconds_apart=0)
        library = showing.library

        def close() -> None:
            library.close()
            then()

        showing.window.destroyed.connect(close)
        QApplication.removePostedEvents(showing.window)
        showing.window.deleteLater()
        # Python must not let go of it sooner, from inside one of its own slots.
        self._leaving = showing

    def _note_habits(self) -> None:
        if window := self.window:
            self._geometry = window.saveGeometry()
            self._habits = {key: value for key in _HABITS if (value := window.desk.recall(key)) is not None}

    def _reopen(self) -> None:
        if self.showing:
            path = self.showing.library.path
            self._put_away(backs_up=False)
            self.open(
                path, remember=False, news="Another program restored or replaced the library, so it was reopened."
            )

    def _answer(self, files: list[Path]) -> None:
        if window := self.window:
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
            window.raise_()
            window.activateWindow()
            # Some desktops let no program take the focus.
            QApplication.alert(window)
        self._receive(files)

    def _receive(self, files: list[Path]) -> None:
        """Opening several files from a file manager can launch the program once for each."""
        self._files += files
        if (window := self.window) and self._files:
            if window.transfer.lane.is_busy:
                QTimer.singleShot(100, self, partial(self._receive, []))
            else:
                files, self._files = self._files, []
                window.transfer.importer.bring_in(files)
