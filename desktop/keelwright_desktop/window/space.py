"""What every workspace has: a shelf to pick from, one thing open, undo, and the bin."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QMenu, QSplitter, QWidget

from keelwright.exchange.documents import Document
from keelwright.library.records import Entry
from keelwright.library.shelf import Shelf
from keelwright.words import counted, quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.widgets.controls import OneLine, action, button, confirm, framed, row
from keelwright_desktop.window.widgets.entries import Pictures
from keelwright_desktop.window.widgets.shelf import ShelfPanel

_MILLISECONDS_BEFORE_THE_LIST_FOLLOWS = 200


class Space(QSplitter):
    # What is open was changed, or something else was opened.
    changed = Signal()
    # What was asked for a moment ago has now been opened, which is no further step of the GM's.
    caught_up = Signal()
    # A stored encounter to play at the table, a seed or None for any, and how many events the captains play first.
    fight_wanted = Signal(object, object, int)

    def __init__(self, parent: QWidget, desk: Desk, kept: Shelf[Any, Any], pictures: Pictures | None = None) -> None:
        super().__init__(parent, childrenCollapsible=False, handleWidth=1)
        self.desk = desk
        self.kept = kept
        self.noun = kept.noun
        self.new_menu = QMenu(self)
        self.shelf = ShelfPanel(kept, pictures)
        self.shelf.browsed.connect(self.browse)
        self.left = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self.left.addWidget(self.shelf)
        self.addWidget(self.left)

        self.undo = action(self, "Undo", self.step_back, picture="undo")
        self.redo = action(self, "Redo", self.step_on, picture="redo")
        self.duplicate = action(self, "&Duplicate", self._duplicate, picture="duplicate")
        self.discard = action(self, "Move to &bin", self._discard, "Del", "bin")
        self.discard.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.shelf.list.addActions([self.duplicate, self.discard])
        self.shelf.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.restore = button("Restore", self._restore, style="primary")
        self.erase = button("Delete for good", self._ask_to_erase)
        self.banner = framed(row(OneLine("In the bin", "strong"), self.erase, self.restore, margin=0.5), "banner")

        self._list_follows = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_THE_LIST_FOLLOWS)
        self._list_follows.timeout.connect(self.settle)

    @property
    def open_id(self) -> int | None:
        raise NotImplementedError

    @property
    def open_name(self) -> str:
        raise NotImplementedError

    def resume(self) -> None:
        """Open what was open last time."""
        raise NotImplementedError

    def come_back(self) -> None:
        """Another workspace, or another program, may have changed the library."""
        raise NotImplementedError

    def step_back(self) -> None:
        raise NotImplementedError

    def step_on(self) -> None:
        raise NotImplementedError

    def copy_of(self, id: int) -> int | None:
        """Adds a copy to the library, and gives its id."""
        raise NotImplementedError

    def chosen(self) -> Iterable[Document]:
        """What to print or export."""
        raise NotImplementedError

    def browse(self, id: int) -> None:
        self.shelf.picked.emit(id)

    def get_ready(self) -> Iterator[object]:
        """Build what a first visit would otherwise have to, a part at each yield."""
        self.ensurePolished()
        yield self

    def take_the_keyboard(self) -> None:
        self.shelf.list.setFocus()

    def offer_to_begin(self, ways: dict[str, Callable[[], object]]) -> None:
        """A menu of one would only cost a click."""
        if len(ways) == 1:
            (create,) = ways.values()
            self.shelf.new.clicked.connect(lambda: create())
        else:
            self.new_menu.addActions([action(self, title, create) for title, create in ways.items()])
            self.shelf.new.setMenu(self.new_menu)

    def hint_when_empty(self, what_to_do: str) -> str:
        in_the_bin = "What you delete waits here until you restore it. Press Bin again to go back."
        return in_the_bin if self.shelf.in_bin else what_to_do

    def show_change(self, to_undo: str | None, to_redo: str | None, *, is_late: bool = False) -> None:
        """Each is the name of the step, if there is one to take."""
        for does, verb, step in ((self.undo, "Undo", to_undo), (self.redo, "Redo", to_redo)):
            does.setEnabled(step is not None and not self.shelf.in_bin)
            does.setText(f"&{verb} {step or ''}".strip())
        for does in (self.duplicate, self.discard):
            does.setEnabled(self.open_id is not None and not self.shelf.in_bin)
        self.banner.setVisible(self.shelf.in_bin)
        self.shelf.mark(self.open_id)
        self._list_follows.start()
        (self.caught_up if is_late else self.changed).emit()

    def settle(self) -> None:
        self.shelf.refresh()
        self.remember()

    def remember(self) -> None:
        self.desk.remember(**{self.noun: self.open_id, f"{self.noun} order": self.shelf.order.currentData()})

    def remember_the_layout(self) -> None:
        # What a small screen has squeezed is not what the GM wants on a large one.
        if all(self.sizes()) and self.shelf.width() > self.shelf.minimumWidth():
            self.desk.remember(**{f"{self.noun} panes": self.sizes()})

    def chosen_ids(self) -> list[int]:
        """The selection, or else what is open."""
        selected = [entry.id for entry in self.shelf.list.selected]
        return selected or ([] if self.open_id is None else [self.open_id])

    def _duplicate(self) -> None:
        with self.desk.library.all_or_nothing():
            copies = list(filter(None, map(self.copy_of, self.chosen_ids())))
        if copies:
            self.shelf.reveal(copies[-1])

    def _discard(self) -> None:
        ids, what = self.chosen_ids(), self._what()
        self._move(ids, in_bin=True)
        self.desk.tell(f"Moved {what} to the bin.", undo=partial(self._bring_back, ids))

    def _restore(self) -> None:
        what = self._what()
        self._bring_back(self.chosen_ids())
        self.desk.tell(f"Restored {what}.")

    def _bring_back(self, ids: Sequence[int]) -> None:
        self._move(ids, in_bin=False)
        self.shelf.reveal(ids[0])

    def _move(self, ids: Sequence[int], in_bin: bool) -> None:
        self.kept.move(ids, in_bin)
        self._close_the_gap()

    def _ask_to_erase(self) -> None:
        question = f"Delete {self._what()} for good? This cannot be undone."
        confirm(self, question, "Delete for good", partial(self._erase, self.chosen_ids()))

    def _erase(self, ids: Sequence[int]) -> None:
        with self.desk.library.all_or_nothing():
            for id in ids:
                self.kept.delete_for_good(id)
        self._close_the_gap()

    def _close_the_gap(self) -> None:
        place = max(0, self.shelf.list.currentIndex().row())
        self.shelf.refresh()
        self.shelf.open_first(from_row=place)

    def _what(self) -> str:
        selected: Sequence[Entry] = self.shelf.list.selected
        if len(selected) > 1:
            return counted(len(selected), self.noun)
        return quoted(selected[0].name if selected else self.open_name)
