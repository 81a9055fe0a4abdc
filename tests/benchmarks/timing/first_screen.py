"""Runs a program with a window, and prints when that window has been painted and has taken a key.

python first_screen.py first|idle PROGRAM [ARGUMENT...]

With `idle` it goes on until the program has nothing more to do. It imports nothing ahead of the program, which would
change what is being timed, and only steps in where the program hands over to Qt's event loop.
"""

import sys
import time
from importlib.machinery import ExtensionFileLoader
from pathlib import Path

SECONDS_OF_QUIET = 1.6
QUIET = 0.05
SECONDS_OF_PATIENCE = 60


def readings():
    return time.monotonic(), time.process_time()


def megabytes():
    """Resident, in this process alone."""
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) * 1_024 / 1e6


def watch():
    from PySide6.QtCore import QEvent, QObject, Qt, QTimer
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QApplication, QListView, QMainWindow

    class Watcher(QObject):
        def __init__(self, window):
            super().__init__(window)
            self.window = window
            self.seen = {"stalls": [0, 0]}
            window.installEventFilter(self)
            window.update()

        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                self.press_a_key()
            elif event.type() == QEvent.Type.KeyPress:
                self.take_a_key()
            return False

        def press_a_key(self):
            key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Shift, Qt.KeyboardModifier.NoModifier)
            QApplication.postEvent(self.window, key)

        def take_a_key(self):
            now, lists = readings(), self.window.findChildren(QListView)
            if self.window.centralWidget() and not any(each.isVisible() and each.model().rowCount() for each in lists):
                QTimer.singleShot(1, self.press_a_key)
                return
            self.window.removeEventFilter(self)
            self.seen |= {"ready": now, "busy": now, "title": self.window.windowTitle()}
            self.turn = time.monotonic(), time.thread_time()
            self.looked = now
            self.timer = QTimer(self, interval=10, timerType=Qt.TimerType.PreciseTimer)
            self.timer.timeout.connect(self.tick if until == "idle" else self.leave)
            self.timer.start()

        def tick(self):
            before, self.turn, now = self.turn, (time.monotonic(), time.thread_time()), readings()
            self.seen["stalls"] = [max(self.seen["stalls"][each], self.turn[each] - before[each]) for each in (0, 1)]
            if not self.window.lobby:
                self.seen.setdefault("workspace", now)
            if self.window.readying.is_done:
                self.seen.setdefault("filled", now)
            if (passed := now[0] - self.looked[0]) > 0.2:
                if now[1] - self.looked[1] > QUIET * passed:
                    self.seen["busy"] = now
                self.looked = now
            if now[0] > min(self.seen["busy"][0] + SECONDS_OF_QUIET, self.seen["ready"][0] + SECONDS_OF_PATIENCE):
                self.leave()

        def leave(self):
            import json

            self.timer.stop()
            print(json.dumps(self.seen | {"megabytes": megabytes()}), flush=True)
            self.window.close()

    (window,) = (each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow) and each.isVisible())
    return Watcher(window)


def load_and_step_in(loader, module, load=ExtensionFileLoader.exec_module):
    load(loader, module)
    if module.__name__ == "PySide6.QtWidgets":
        loop = module.QApplication.exec
        module.QApplication.exec = staticmethod(lambda: (watch(), loop())[1])


if __name__ == "__main__":
    until, sys.argv = sys.argv[1], sys.argv[2:]
    sys.path[0] = str(Path(sys.argv[0]).parent)
    ExtensionFileLoader.exec_module = load_and_step_in
    exec(compile(Path(sys.argv[0]).read_text(), sys.argv[0], "exec"), {"__name__": "__main__"})
