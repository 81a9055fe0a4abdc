"""Running the window: one to a library, with unexpected errors shown and logged."""

import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QLockFile
from PySide6.QtWidgets import QApplication

from keelwright.errors import KeelwrightError, StorageError
from keelwright.library.library import Library
from keelwright_desktop.launch import FAILED
from keelwright_desktop.window import theme
from keelwright_desktop.window.main import MainWindow
from keelwright_desktop.window.widgets.controls import message_box

# Python's 5 ms would let a busy background thread hold up each repaint many times over.
_SECONDS_BETWEEN_THREADS = 0.0005
# A full collection stops every thread for a third of a second once a fleet fight is in memory, so they are made rare.
_COLLECT_AFTER = (5_000, 10, 2_000)


def prepare(application: QApplication) -> None:
    application.setApplicationName("Keelwright")
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    gc.set_threshold(*_COLLECT_AFTER)
    theme.install()


def run(application: QApplication, library_path: Path, files: list[Path]) -> int:
    prepare(application)
    # Every edit is stored already, so Ctrl+C may end the program at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    lock = QLockFile(f"{library_path.resolve()}.lock")
    lock.setStaleLockTime(0)
    try:
        library = Library(library_path)
        if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
            raise StorageError(f"The library {library_path} is already open in another Keelwright window.")
    except KeelwrightError as error:
        print(error, file=sys.stderr)
        message_box(None, str(error)).exec()
        return FAILED
    with library:
        sys.excepthook = reporter = ErrorReporter(library_path.with_name("keelwright.log"))
        window = MainWindow(library)
        reporter.complain = window.complain
        window.show()
        if files:
            window.transfer.bring_in(files)
        status = application.exec()
    lock.unlock()
    return status


class ErrorReporter:
    """Qt would only print an exception that is raised in a slot."""

    def __init__(self, log_path: Path) -> None:
        # Until there is a window to put the message over.
        self.complain: Callable[[str], object] = lambda text: message_box(None, text).exec()
        self.log_path = log_path
        self.log = logging.Logger("keelwright")
        self.log.addHandler(logging.StreamHandler())
        self.log.addHandler(logging.FileHandler(log_path, encoding="utf-8", delay=True))

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeelwrightError):
            self.complain(str(error))
            return
        # On a full disk the message matters more than the log.
        with suppress(OSError):
            self.log.error("Unexpected error", exc_info=error)
        self.complain(
            f"Something unexpected went wrong. Your edits so far are stored.\n\n{kind.__name__}: {error}\n\n"
            f"The details are in {self.log_path}."
        )
