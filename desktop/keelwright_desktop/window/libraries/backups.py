"""Choosing a backup to go back to."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from keelwright.library.backups import Backup, Backups
from keelwright.library.records import Entry, moment
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import button, column, label, row
from keelwright_desktop.window.widgets.entries import EntryList


class BackupsDialog(QDialog):
    def __init__(self, parent: QWidget, backups: Backups, restore: Callable[[Backup], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Restore a backup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        found = backups.all()
        self.list = EntryList("Backups")
        self.list.when_empty = "No backups yet. Choose Library › Back up now to take one."
        self.list.display(
            [Entry(place, moment(each.taken_at), "", each.summary(), ()) for place, each in enumerate(found)]
        )
        self.list.pick(0)
        go = button("Restore", self.accept, style="primary")
        go.setEnabled(bool(found))
        go.setDefault(True)
        about = "The whole library goes back to how it was. It is backed up first, so you can change your mind."
        where = label(f"Backups are kept in {backups.folder}", "caption", wrap=True)
        where.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        buttons = row(None, button("Cancel", self.reject), go)
        self.setLayout(
            column(label("Restore a backup", "title"), label(about, wrap=True), self.list, where, buttons, margin=1)
        )
        self.resize(em(30), em(30))
        self.accepted.connect(lambda: restore(found[self.list.currentIndex().row()]))
