"""Running the window, with unexpected errors shown and logged."""

import gc
import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from keelwright.errors import KeelwrightError
from keelwright.library.records import Damaged
from keelwright_desktop.window import theme
from keelwright_desktop.window.libraries.session import Session

# Python's 5 ms would let a busy background thread hold up each repaint many times over.
_SECONDS_BETWEEN_THREADS = 0.0005
# A full collection stops every thread for a third of a second once a fleet fight is in memory, so they are made rare.
# The middle ones are made frequent, so that each is too short to hold up an answer at the table.
_COLLECT_AFTER = (5_000, 2, 10_000)


def prepare(application: QApplication) -> None:
    application.setApplicationName("Keelwright")
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    gc.set_threshold(*_COLLECT_AFTER)
    # What was imported lives for ever, and would be most of the work of a full collection.
    gc.freeze()
    gc.enable()
    theme.install()


def run(application: QApplication, library_path: Path, files: list[Path]) -> int:
    prepare(application)
    # One window gives way to another when the library changes, so the session says when it is over.
    application.setQuitOnLastWindowClosed(False)
    session = Session()
    session.ended.connect(application.exit)
    sys.excepthook = reporter = ErrorReporter(library_path.with_name("keelwright.log"))
    reporter.complain, reporter.offer_recovery = session.complain, session.offer_recovery
    # A fault in building the first window ends the program here, where it would otherwise run on unseen.
    session.start(library_path, files)
    status = application.exec() if session.window or session.questions.asking else 0
    session.end(status)
    return status


class ErrorReporter:
    """Qt would only print an exception that is raised in a slot."""

    def __init__(self, log_path: Path) -> None:
        self.complain: Callable[[str], object] = print
        # Says whether it could.
        self.offer_recovery: Callable[[], bool] = lambda: False
        self.log_path = log_path
        self.log = logging.Logger("keelwright")
        self.log.addHandler(logging.StreamHandler())
        file = logging.FileHandler(log_path, encoding="utf-8", delay=True)
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self.log.addHandler(file)

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, Damaged) and self.offer_recovery():
            return
        if isinstance(error, KeelwrightError):
            self.complain(str(error))
            return
        from keelwright_desktop.about import version_line

        # On a full disk the message matters more than the log.
        with suppress(OSError):
            self.log.error("Unexpected error in %s", version_line(), exc_info=error)
        self.complain(
            f"Something unexpected went wrong. Your edits so far are stored.\n\n{kind.__name__}: {error}\n\n"
            f"The details are in {self.log_path}."
        )
