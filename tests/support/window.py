"""Working the window as a GM would: by clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMessageBox

from keelwright.library.library import Library
from keelwright.odds.runner import OddsRunner
from keelwright_desktop.window.main import MainWindow
from keelwright_desktop.window.widgets import live_odds
from keelwright_desktop.window.widgets.form import Field
from keelwright_desktop.window.widgets.inputs import ChoiceInput, FlagInput, LinesInput
from keelwright_desktop.window.widgets.picker import Picker

# In milliseconds. Only a failure waits this long.
PATIENCE = 120_000
NEVER = 3_600_000


class GameMaster:
    def __init__(self, qtbot, library_path):
        self.qtbot = qtbot
        self.library_path = library_path
        self.start()

    def start(self):
        self.library = Library(self.library_path)
        self.window = MainWindow(self.library, OddsRunner(0))
        assert self.window.workspace
        self.window.showNormal()
        self.window.resize(1366, 740)
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def quit(self):
        self.window.close()
        self.window.deleteLater()
        self.qtbot.wait(1)
        self.library.close()

    def restart(self):
        self.quit()
        self.start()

    @property
    def space(self):
        return self.window.workspace

    @property
    def document(self):
        return self.space.editing.document

    @property
    def editor(self):
        return self.space.open_editor()

    @property
    def listed(self):
        return [entry.name for entry in self.space.shelf.list.entries]

    def stored(self, name):
        """As another program would find it."""
        with Library(self.library_path) as library:
            return (library.ships.named(name) or library.encounters.named(name)).document

    def point_at(self, name):
        view = self.space.shelf.list
        index = view.model().index(self.listed.index(name), 0)
        view.scrollTo(index)
        self.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center())

    def open(self, name):
        self.point_at(name)
        if reading := getattr(self.space, "reading", None):
            self.wait_for(reading)

    def bring_in(self, *files):
        self.window.transfer.importer.bring_in(files)
        self.wait_for(self.window.transfer.lane)

    def wait_for(self, lane):
        self.qtbot.waitUntil(lambda: not lane.is_busy)

    def odds(self):
        view = self.space.findChild(live_odds.LiveOdds)
        self.wait_for(view.lane)
        return view

    def read(self, teller):
        self.wait_for(teller.lane)
        self.wait_for(teller.log.lane)
        return teller.log

    def turn_to(self, title):
        for tabs in (self.editor.tabs, self.space.results.tabs):
            for index in range(tabs.count()):
                if tabs.tabText(index) == title:
                    return tabs.setCurrentIndex(index)
        raise AssertionError(f"no tab is called {title}")

    def field(self, *path):
        tabs = self.editor.tabs
        for index in (tabs.currentIndex(), *range(tabs.count())):
            tabs.setCurrentIndex(index)
            for field in self.editor.findChildren(Field):
                if field.path == path and field.isVisible():
                    return field
        raise LookupError(f"no page offers {path}")

    def enter(self, path, text, finish=True):
        field = self.field(*path)
        box = field.input
        box.setFocus()
        if isinstance(box, FlagInput):
            self.qtbot.keyClick(box, Qt.Key.Key_Space)
        elif isinstance(box, ChoiceInput):
            box.setCurrentIndex(box.findData(text))
            box.activated.emit(box.currentIndex())
        else:
            box.selectAll()
            if not text.isascii():
                box.insertPlainText(text) if isinstance(box, LinesInput) else box.insert(text)
            elif text:
                self.qtbot.keyClicks(box, text)
            else:
                self.qtbot.keyClick(box, Qt.Key.Key_Backspace)
            if finish:
                self.qtbot.keyClick(box, Qt.Key.Key_Tab)
        return field

    def keys(self, sequence):
        self.qtbot.keySequence(QApplication.focusWidget() or self.window, sequence)

    def press(self, name, within=None):
        buttons = (within or self.window).findChildren(QAbstractButton)
        (button,) = (each for each in buttons if each.isVisible() and name in (each.accessibleName(), each.text()))
        assert button.isEnabled()
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    def picker(self):
        (picker,) = (each for each in self.window.findChildren(Picker) if each.isVisible())
        return picker

    def pick(self, words):
        search = self.picker().search
        self.qtbot.keyClicks(search, words)
        self.qtbot.keyClick(search, Qt.Key.Key_Return)

    def choose_file(self, path):
        (dialog,) = (each for each in self.window.findChildren(QFileDialog) if each.isVisible())
        dialog.findChild(object, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.wait_for(self.window.transfer.lane)
        self._come_back()

    def message(self, answer="OK"):
        (box,) = (each for each in self.window.findChildren(QMessageBox) if each.isVisible())
        assert box.textFormat() == Qt.TextFormat.PlainText
        text = box.text()
        self.press(answer, box)
        self._come_back()
        return text

    def _come_back(self):
        if not QApplication.activeModalWidget():
            self.window.activateWindow()
            self.qtbot.waitUntil(self.window.isActiveWindow)
