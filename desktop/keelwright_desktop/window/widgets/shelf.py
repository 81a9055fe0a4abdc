"""The library's ships or encounters as a list to search, sort and pick from."""

from typing import Any

from PySide6.QtCore import QItemSelectionModel, Signal
from PySide6.QtWidgets import QAbstractItemView, QFrame

from keelwright.library.records import Order
from keelwright.library.shelf import Shelf
from keelwright.rules import TITLES
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import Choice, button, column, explained, label, row, search_box
from keelwright_desktop.window.widgets.entries import EntryList, Pictures

_ORDERS = {Order.NAME: "By name", Order.SIZE: "By size", Order.EDITED: "Last edited", Order.RATING: "By rating"}
_MOST_TAGS = 200


class ShelfPanel(QFrame):
    # Each gives an id. The first is to be opened at once, and the second was only pointed at in the list.
    picked = Signal(object)
    browsed = Signal(int)

    def __init__(self, shelf: Shelf[Any, Any], pictures: Pictures | None) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setMinimumWidth(em(10))
        self.shelf = shelf
        self.open_id: int | None = None
        self._asked: object = None
        plural = f"{shelf.noun}s"
        self.new = button("New…", style="primary")
        self.search = search_box(f"Search {plural}")
        self.filter = Choice("Show only", "Narrows the list to one game, or to one tag.")
        self.order = Choice("Sort", "The order of the list.")
        for order in shelf.orders:
            self.order.addItem(_ORDERS[order], order.value)
        self.list = EntryList(plural.capitalize(), pictures)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.bin = explained(button("Bin", picture="bin"), "What you delete waits here, and can be restored.")
        self.bin.setCheckable(True)
        self.title = label(plural.capitalize(), "title")
        self.foot = row(self.bin, None, gap=0.2)
        head = row(self.title, None, self.new)
        self.setLayout(column(head, self.search, row(self.filter, self.order), self.list, self.foot, margin=0.6))

        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self.open_first)
        self.filter.activated.connect(self.refresh)
        self.order.activated.connect(self.refresh)
        self.bin.clicked.connect(self._switch_bin)
        self._is_filling = False
        self.list.selectionModel().currentChanged.connect(self._pick)

    @property
    def in_bin(self) -> bool:
        return self.bin.isChecked()

    def refresh(self) -> None:
        self._offer_filters()
        kind, _, word = self.filter.currentData().partition(":")
        order = Order(self.order.currentData())
        tag, rules = word if kind == "tag" else "", word if kind == "rules" else None
        asked = self.search.text(), tag, order, self.in_bin, rules
        entries = self.shelf.entries(*asked)
        self._is_filling = True
        (self.list.reorder if asked == self._asked else self.list.display)(entries)
        self._asked = asked
        self._is_filling = False
        self.title.setText("Bin" if self.in_bin else f"{self.shelf.noun.capitalize()}s")
        if kind or self.search.text():
            self.list.when_empty = "Nothing matches. Clear the search, or show all."
        else:
            self.list.when_empty = (
                "The bin is empty." if self.in_bin else "Nothing here yet. Press New, or open a file."
            )
        self.mark(self.open_id)

    def mark(self, id: int | None) -> None:
        """Show which one is open, if the search finds it."""
        self.open_id = id
        if not self.list.current or self.list.current.id != id:
            self._is_filling = True
            place = next((place for place, entry in enumerate(self.list.entries) if entry.id == id), -1)
            index = self.list.model().index(place, 0)
            self.list.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            self._is_filling = False

    def reveal(self, id: int, in_bin: bool = False) -> None:
        self.bin.setChecked(in_bin)
        self.refresh()
        if all(entry.id != id for entry in self.list.entries):
            self.filter.setCurrentIndex(0)
            self.search.clear()
            self.refresh()
        self.picked.emit(id)

    def open_first(self, from_row: int = 0) -> None:
        entries = self.list.entries
        self.picked.emit(entries[min(from_row, len(entries) - 1)].id if entries else None)

    def _switch_bin(self) -> None:
        self.filter.setCurrentIndex(0)
        self.search.clear()
        self.refresh()
        self.open_first()

    def _pick(self) -> None:
        if not self._is_filling and self.list.current:
            self.browsed.emit(self.list.current.id)

    def _offer_filters(self) -> None:
        filters = {"": "All", **{f"rules:{key}": f"{title} only" for key, title in TITLES.items()}}
        filters |= {f"tag:{tag}": f"# {tag}" for tag in self.shelf.tags()[:_MOST_TAGS]}
        if list(filters) != [self.filter.itemData(index) for index in range(self.filter.count())]:
            chosen = self.filter.currentData()
            self.filter.clear()
            for key, title in filters.items():
                self.filter.addItem(title, key)
            self.filter.pick(chosen)
