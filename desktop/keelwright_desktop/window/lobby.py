"""The library's list by itself. The GM can search it and pick from it while the rest of the workspace is made."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QSplitter, QWidget

from keelwright.errors import KeelwrightError
from keelwright.library.shelf import Shelf
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.shelf import ShelfPanel

if TYPE_CHECKING:
    from keelwright_desktop.window.space import Space

SHELF_WIDTH = 14.5


class Lobby(QSplitter):
    def __init__(self, desk: Desk, kept: Shelf[Any, Any]) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self.desk, self.kept = desk, kept
        # A hull's picture needs its rule set, so only the room for it is kept.
        self.shelf = ShelfPanel(kept, (lambda entry: None) if kept is desk.library.ships else None)
        self.addWidget(self.shelf)
        self.addWidget(QWidget())
        self.setStretchFactor(1, 1)
        self.setSizes([desk.recall(f"{kept.noun} panes", [em(SHELF_WIDTH)])[0], em(57)])
        self.shelf.order.pick(desk.recall(f"{kept.noun} order"))
        self.shelf.open_id = desk.recall(kept.noun)
        self.shelf.refresh()
        self.shelf.picked.connect(self._note)
        self.shelf.browsed.connect(self._note)
        self.shelf.order.activated.connect(lambda: self._note(self.shelf.open_id))

    def take_the_keyboard(self) -> None:
        """Given the focus, a list with no current line would pick its first."""
        (self.shelf.list if self.shelf.list.current else self).setFocus()

    def read_ahead(self) -> None:
        """The first document to be read brings in its rule set, which is slow. Damage is reported when it is opened."""
        with suppress(KeelwrightError):
            for entry in self.kept.entries()[:1]:
                stored = self.kept.get(self.desk.recall(self.kept.noun) or entry.id)
                if stored and stored.document.rules:
                    rule_set(stored.document.rules).encounter.model_rebuild()

    @contextmanager
    def giving_way(self, space: "Space") -> Iterator[None]:
        """The workspace opens inside this, and takes over what the GM has done meanwhile."""
        ours, theirs, is_searching = self.shelf, space.shelf, self.shelf.search.hasFocus()
        self.deleteLater()
        if space.kept is not self.kept:
            yield
            return
        theirs.bin.setChecked(ours.in_bin)
        yield
        theirs.filter.pick(ours.filter.currentData())
        theirs.search.setText(ours.search.text())
        theirs.refresh()
        theirs.list.scrollTo(theirs.list.currentIndex())
        if is_searching:
            theirs.search.setFocus()

    def _note(self, id: int | None) -> None:
        self.shelf.open_id = id
        self.desk.remember(**{self.kept.noun: id, f"{self.kept.noun} order": self.shelf.order.currentData()})
