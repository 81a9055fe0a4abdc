"""The library's ships for the open encounter's game, to drag onto the map."""

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDrag
from PySide6.QtWidgets import QFrame

from keelwright.library.records import Order
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.map.setup import SHIP_DRAG
from keelwright_desktop.window.ships.pictures import HullPictures
from keelwright_desktop.window.ships.ratings import library_rater
from keelwright_desktop.window.theme import em, icon
from keelwright_desktop.window.widgets.controls import column, explained, label, search_box
from keelwright_desktop.window.widgets.entries import EntryList

_HOW = "Enter or a double click adds a ship to the side that is picked."


class _Ships(EntryList):
    def startDrag(self, actions: Qt.DropAction) -> None:
        if entry := self.current:
            cargo = QMimeData()
            cargo.setData(SHIP_DRAG, str(entry.id).encode())
            drag = QDrag(self)
            drag.setMimeData(cargo)
            drag.setPixmap(icon("ships").pixmap(em(1.8)))
            drag.exec(Qt.DropAction.CopyAction)


class ShipTray(QFrame):
    # A ship's id, on Enter or a double click.
    taken = Signal(int)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.library = library = desk.library
        self.rules = ""
        self.search = search_box("Search ships")
        self.search.textChanged.connect(lambda: self.stock(self.rules))
        self.list = _Ships("Ships to add", HullPictures(library))
        self.list.when_empty = "No ships found. Design some in the Ships workspace."
        self.search.returnPressed.connect(self._take_the_first)
        self.list.setAccessibleDescription(_HOW)
        self.list.setDragEnabled(True)
        self.list.activated.connect(lambda index: self.taken.emit(self.list.entries[index.row()].id))
        self.setLayout(
            column(explained(label("DRAG ONTO THE MAP", "heading"), _HOW), self.search, self.list, gap=0.35, margin=0.6)
        )
        library_rater(desk).stored.connect(self._show_ratings)

    def _take_the_first(self) -> None:
        if self.search.text() and self.list.entries:
            self.taken.emit(self.list.entries[0].id)

    def _show_ratings(self) -> None:
        if self.isVisible():
            self.stock(self.rules)

    def stock(self, rules: str) -> None:
        self.rules = rules
        self.list.display(self.library.ships.entries(self.search.text(), order=Order.SIZE, rules=rules))
