"""The real window, worked by its buttons and keys while a heartbeat looks for stalls."""

import sys
import time
from contextlib import contextmanager
from statistics import median

from PySide6.QtCore import QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from keelwright.fields import fetch
from keelwright_desktop.window.application import prepare
from keelwright_desktop.window.libraries.session import Session
from support.window import GameMaster
from timing.program import SECONDS_OF_PATIENCE

# What a run of acts sets off a little later, such as the list following the edits, counts towards its stall.
_SECONDS_OF_AFTERMATH = 0.25
_SECONDS_BETWEEN_ACTS = 0.05


class TimedGameMaster(GameMaster):
    def __init__(self, bench, ships):
        self.bench = bench
        self.faults = []
        sys.excepthook = lambda kind, error, trace: self.faults.append(error)
        super().__init__(QTest, bench.library(ships=ships))

    def start(self):
        self.application = QApplication([])
        self.application.setQuitOnLastWindowClosed(False)
        qInstallMessageHandler(_warn)
        prepare(self.application)
        self.session = Session()
        self.session.start(self.library_path)
        self.window.showNormal()
        self.window.resize(1366, 768)
        self.window.activateWindow()
        self.until(lambda: self.window.readying.is_done and self.space.results.odds.odds)

    @property
    def window(self):
        return self.session.window

    @property
    def library(self):
        return self.window.desk.library

    def measure(self, feature, act, is_done=lambda: True, times=1, target=None, way_in="window"):
        """Notes the median time from `act(number)` until the result is painted, and the longest stall."""
        seconds, stalls = [], []
        for number in range(times):
            waited, stall = self._watch(lambda number=number: act(number), is_done)
            seconds.append(waited)
            stalls += [stall, self.pause(_SECONDS_BETWEEN_ACTS)]
        if times > 1:
            stalls.append(self.pause(_SECONDS_OF_AFTERMATH))
        self.bench.note(feature, way_in, median(seconds), target=target, stall=max(stalls))

    def until(self, is_done):
        """Gives the longest stall."""
        return self._watch(lambda: None, is_done)[1]

    def pause(self, seconds):
        end = time.monotonic() + seconds
        return self.until(lambda: time.monotonic() > end)

    def wait_for(self, lane):
        self.until(idle(lane))

    def show(self, document):
        """Stores it and opens it in its workspace."""
        self.window.transfer.importer.imported.emit(self.library.take_in([document]))
        self.pause(_SECONDS_BETWEEN_ACTS)

    def click_on(self, feature, document, is_done=lambda: True, target=None):
        """Stores it, and times opening it from the list of the workspace in view."""
        name = self.library.take_in([document])[-1].document.name
        self.space.shelf.refresh()
        self.measure(
            feature, lambda _: self.point_at(name), lambda: self.space.open_name == name and is_done(), 1, target
        )

    def typist(self, *path):
        """An act that types the next number into this field."""
        box = self.field(*path).input
        box.setFocus()

        def type_in(_=None):
            before = self.document
            box.selectAll()
            box.insert(str(fetch(before, path) + 1))
            assert self.document is not before, f"typing {box.text()} changed nothing"

        return type_in

    def has_new_odds(self):
        view = self.space.results.odds
        return view.odds and view.odds.encounter is view.encounter

    def select(self, words):
        """All that the search finds."""
        self.space.shelf.search.setText(words)
        self.space.shelf.list.selectAll()

    def command(self, text):
        """From the menus. The one that is meant is found first, so that looking for it is not timed."""
        found = next(each for each in self.window.findChildren(QAction) if each.text().replace("&", "") == text)
        return lambda _=None: found.trigger()

    def shown(self, kind):
        return next((each for each in self.window.findChildren(kind) if each.isVisible()), None)

    def save_as(self, path):
        """An act that answers the file dialog, once that is open."""
        self.until(lambda: self.shown(QFileDialog))
        dialog = self.shown(QFileDialog)
        dialog.findChild(object, "fileNameEdit").setText(str(path))
        return lambda _: dialog.accept()

    def _watch(self, act, is_done):
        clock, loop, deadline = self.bench.clock, QEventLoop(), time.monotonic() + SECONDS_OF_PATIENCE
        heart = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        began, last, gaps, acts = clock.work(), clock.turn(), [], [act]

        def beat():
            nonlocal last
            try:
                if acts:
                    acts.pop()()
                    # No gap ends here, so that the act and the repaint after it are one stall.
                    heart.start(0)
                    return
                if is_over := is_done():
                    # The layout, and then the repaint.
                    QApplication.sendPostedEvents()
                    QApplication.sendPostedEvents()
                elif time.monotonic() > deadline:
                    raise TimeoutError("the window never gave the result")
            except Exception as error:
                self.faults.append(error)
            before, last = last, clock.turn()
            gaps.append(last - before)
            if self.faults or is_over:
                loop.quit()
            else:
                # A quick beat would slow long work in other threads.
                heart.start(min(10, len(gaps) // 50 + 1))

        heart.timeout.connect(beat)
        heart.start(0)
        loop.exec()
        waited = clock.work() - began
        if self.faults:
            raise self.faults.pop()
        if self.window and (box := self.shown(QMessageBox)):
            raise RuntimeError(f"the window complained: {box.text()}")
        return waited, max(gaps)


def _warn(kind, context, message):
    if not message.startswith("This plugin does not support"):
        print(message, file=sys.stderr)


def idle(*lanes):
    return lambda: not any(lane.is_busy for lane in lanes)


@contextmanager
def opened(bench, ships=None):
    """The window on a library of the bench's size, once it has got its workspaces ready."""
    gm = TimedGameMaster(bench, ships)
    try:
        yield gm
    finally:
        gm.session.end()
