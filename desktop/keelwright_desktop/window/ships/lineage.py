"""The Class page: how a ship differs from the class that it follows, and which ships follow it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from keelwright.engine.display.common_blocks import CHANGE_COLUMNS
from keelwright.engine.model import refits
from keelwright.library.records import Entry
from keelwright.words import quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.ships.choosing import open_ship, pick_kin
from keelwright_desktop.window.ships.pictures import HullPictures
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, button, column, label, row, tip
from keelwright_desktop.window.widgets.entries import EntryList
from keelwright_desktop.window.widgets.marks import differences_under
from keelwright_desktop.window.widgets.rows import Rows

_MOST_ROWS_IN_VIEW = 10
_MOST_FOLLOWERS_IN_VIEW = 5


class BaseClass(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.ships
        self.about = label(style="muted", wrap=True)
        self.rows = Rows("Differences from the class", CHANGE_COLUMNS, _MOST_ROWS_IN_VIEW)
        revert = action(self, "Revert", self._revert, "Del")
        revert.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.rows.addAction(revert)
        self.revert = button("Revert", self._revert, "undo")
        self.revert.setToolTip(tip("Take the class's value for the picked difference, and follow it from now on."))
        self.revert_all = button("Revert all", self._revert_all)
        self.open = button("Open the class", lambda: open_ship(desk, self.editing.stored.base_id))
        self.follow = button("Follow a class…", self._choose)
        self.leave = button("Stop following", lambda: self.editing.edit("Stop following", ("base",), None))
        self.leave.setToolTip(tip("It keeps all that it has, and becomes a class of its own."))
        reverting, linking = row(self.revert, self.revert_all, None), row(self.open, self.follow, self.leave, None)
        self.setLayout(column(self.about, self.rows, reverting, linking))

    def refresh(self, change: Change) -> None:
        design = self.editing.document
        found, place = differences_under(design), self.rows.currentIndex().row()
        self.rows.display([(each.label, each.was, each.now) for each in found])
        self.rows.pick(0 if change is Change.OPENED else max(0, min(place, len(found) - 1)))
        for part in (self.rows, self.revert, self.revert_all):
            part.setVisible(bool(found))
        self.open.setVisible(bool(design.base and self.editing.stored.base_id))
        self.leave.setVisible(design.base is not None)
        if design.base is None:
            self.about.setText(
                "It is a class of its own. Press Refit or Named ship, below, for a ship that follows it."
            )
        else:
            rest = "except in these:" if found else "in everything. Whatever you change here will be listed."
            self.about.setText(f"When {quoted(design.base.name)} is edited, this ship follows it, {rest}")

    def _revert(self) -> None:
        difference = differences_under(self.editing.document)[self.rows.currentIndex().row()]
        self.editing.rewrite("Revert", refits.revert(self.editing.document, difference))

    def _revert_all(self) -> None:
        self.editing.rewrite("Revert all", refits.revert_all(self.editing.document))

    def _choose(self) -> None:
        pick_kin(
            self.desk,
            self.follow,
            lambda ship: self.editing.edit("Follow a class", ("base",), ship.document, ship=ship),
        )


class Followers(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.about = label(style="muted", wrap=True)
        self.list = EntryList("Ships that follow or carry it", HullPictures(desk.library))
        self.list.activated.connect(lambda index: open_ship(desk, self.list.entries[index.row()].id))
        self.setLayout(column(self.about, self.list))

    def refresh(self, change: Change) -> None:
        if change not in (Change.OPENED, Change.REPLACED):
            return
        ships = self.desk.library.ships
        ids = ships.followers(self.desk.ships.stored.id)
        entries: list[Entry] = [each for each in ships.entries() if each.id in ids] if ids else []
        self.list.display(entries)
        self.list.setFixedHeight(em(2.7) * min(len(entries), _MOST_FOLLOWERS_IN_VIEW) + 2)
        self.list.setVisible(bool(entries))
        self.about.setText("Your edits here reach these too. Double-click one to open it." if entries else "None yet.")
