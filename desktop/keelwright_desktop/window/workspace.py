"""What the Ships, Encounters and Voyages workspaces have in common: a shelf, an editor, and results beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, ClassVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QWidget

from keelwright.engine.ruleset import RuleSet
from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import Document
from keelwright.library.records import Entry
from keelwright.rules import RULE_SETS, rule_set
from keelwright.words import counted, quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change, Editing
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import (
    OneLine,
    action,
    button,
    column,
    confirm,
    framed,
    label,
    row,
    tool,
)
from keelwright_desktop.window.widgets.entries import Pictures
from keelwright_desktop.window.widgets.pages import PagedEditor, Pane
from keelwright_desktop.window.widgets.shelf import ShelfPanel

_MILLISECONDS_BEFORE_THE_LIST_FOLLOWS = 200


class Workspace(QSplitter):
    # What is open on the first start.
    first_choice: ClassVar[str]

    def __init__(
        self, parent: QWidget, desk: Desk, editing: Editing[Any], results: Pane, pictures: Pictures | None = None
    ) -> None:
        super().__init__(parent, childrenCollapsible=False, handleWidth=1)
        self.desk = desk
        self.editing = editing
        self.noun = noun = editing.shelf.noun
        self.results = results
        self.editors: dict[str, PagedEditor] = {}
        self.new_menu = QMenu(self)
        self.new_menu.addActions([action(self, title, create) for title, create in self.ways_to_begin().items()])
        self.shelf = ShelfPanel(editing.shelf, self.new_menu, pictures)

        self.undo = action(self, "Undo", editing.undo, picture="undo")
        self.redo = action(self, "Redo", editing.redo, picture="redo")
        self.duplicate = action(self, "&Duplicate", self._duplicate, picture="duplicate")
        self.discard = action(self, "Move to &bin", self._discard, "Del", "bin")
        self.discard.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.shelf.list.addActions([self.duplicate, self.discard])
        self.shelf.list.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

        self.name = OneLine(style="title")
        self.about = OneLine(style="caption")
        self.restore = button("Restore", self._restore, style="primary")
        self.erase = button("Delete for good", self._ask_to_erase)
        self.banner = framed(row(OneLine("In the bin", "strong"), self.erase, self.restore, margin=0.5), "banner")
        self.empty = label(style="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.stack = QStackedWidget()
        self.stack.addWidget(self.empty)
        tools = map(tool, (self.undo, self.redo, self.duplicate, self.discard))
        self.head = framed(column(row(column(self.name, self.about, gap=0), *tools, gap=0.15), self.banner, margin=0.6))
        self.middle = column(self.head, self.stack, gap=0)
        middle = framed(self.middle)
        middle.setMinimumWidth(em(21))
        results.setMinimumWidth(em(17))
        self.left = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        self.left.addWidget(self.shelf)
        for part, stretch in ((self.left, 0), (middle, 2), (results, 3)):
            self.addWidget(part)
            self.setStretchFactor(self.count() - 1, stretch)
        self.setSizes(desk.recall(f"{noun} panes", [em(14.5), em(26), em(31)]))

        self._list_follows = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_THE_LIST_FOLLOWS)
        self._list_follows.timeout.connect(self.settle)
        self.shelf.picked.connect(editing.open)
        editing.changed.connect(self._follow)

    def ways_to_begin(self) -> dict[str, Callable[[], object]]:
        """The entries of the New menu."""
        return {f"{rules.title} {self.noun}": partial(self.create_new, rules) for rules in RULE_SETS}

    def kind(self) -> str:
        """What the open document is."""
        return f"{rule_set(self.editing.document.rules).title} {self.noun}"

    def open_editor(self) -> PagedEditor:
        """That of the open document. Each rule set's is made when it is first needed."""
        rules = rule_set(self.editing.document.rules)
        return self.editors.get(rules.key) or self.take_on(rules.key, self.make_editor(rules))

    def take_on(self, key: str, editor: PagedEditor) -> PagedEditor:
        self.editors[key] = editor
        self.stack.addWidget(editor)
        editor.grew.connect(self._order_the_tabbing)
        return editor

    def make_editor(self, rules: RuleSet) -> PagedEditor:
        raise NotImplementedError

    def blank(self, rules: RuleSet) -> Document:
        raise NotImplementedError

    def resume(self) -> None:
        """Open what was open last time."""
        self.shelf.order.pick(self.desk.recall(f"{self.noun} order"))
        self.shelf.refresh()
        entries = self.shelf.list.entries
        last = [each for each in entries if each.id == self.desk.recall(self.noun)]
        found = last or [each for each in entries if each.name == self.first_choice] or entries
        try:
            self.editing.open(found[0].id if found else None)
        except KeelwrightError:
            # One damaged record must not keep the window from opening.
            self.editing.open(None)
        page, results_page = self.desk.recall(f"{self.noun} pages", (0, 0))
        self.results.tabs.setCurrentIndex(results_page)
        for editor in self.editors.values():
            editor.tabs.setCurrentIndex(page)

    def settle(self) -> None:
        self.shelf.refresh()
        self.remember()

    def remember(self) -> None:
        self.desk.remember(**{self.noun: self.editing.id, f"{self.noun} order": self.shelf.order.currentData()})

    def remember_the_layout(self) -> None:
        if all(self.sizes()):
            self.desk.remember(**{f"{self.noun} panes": self.sizes()})
        if self.editing.id is not None:
            editor = self.open_editor()
            self.desk.remember(**{f"{self.noun} pages": [editor.tabs.currentIndex(), self.results.tabs.currentIndex()]})

    def come_back(self) -> None:
        """Another workspace, or another program, may have changed the library."""
        self.editing.reload()
        self.shelf.refresh()

    def chosen(self) -> list[Document]:
        """What to print or export: the selection, or else what is open."""
        return [stored.document for id in self._chosen_ids() if (stored := self.editing.shelf.get(id))]

    def create_new(self, rules: RuleSet) -> None:
        self.shelf.reveal(self.editing.shelf.add(self.blank(rules)).id)
        self.editors[rules.key].begin()

    def _chosen_ids(self) -> list[int]:
        selected = [entry.id for entry in self.shelf.list.selected]
        return selected or ([] if self.editing.id is None else [self.editing.id])

    def _follow(self, change: Change) -> None:
        is_open, history = self.editing.id is not None, self.editing.history
        for does, verb, steps in ((self.undo, "Undo", history.done), (self.redo, "Redo", history.undone)):
            does.setEnabled(bool(steps) and not self.shelf.in_bin)
            does.setText(f"&{verb} {steps[-1].label}" if steps else f"&{verb}")
        for does in (self.duplicate, self.discard):
            does.setEnabled(is_open and not self.shelf.in_bin)
        self.shelf.mark(self.editing.id)
        self._list_follows.start()
        self.head.setVisible(is_open)
        self.results.setVisible(is_open)
        if not is_open:
            self.empty.setText(
                "What you delete waits here until you restore it. Press Bin again to go back."
                if self.shelf.in_bin
                else f"No {self.noun} is open. Press New, or drop a file on this window."
            )
            self.stack.setCurrentWidget(self.empty)
            return
        self.name.setText(self.editing.document.name)
        self.about.setText(f"{self.kind()} · edits are stored as you make them")
        self.banner.setVisible(self.shelf.in_bin)
        editor = self.open_editor()
        editor.setEnabled(not self.shelf.in_bin)
        editor.refresh(change)
        self.stack.setCurrentWidget(editor)
        self.results.refresh(change)

    def _order_the_tabbing(self) -> None:
        """From left to right. Qt would go by when each widget was made, and an editor is made last."""
        chain, widget = [], self.nextInFocusChain()
        while widget and widget is not self:
            if self.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
                chain.append(widget)
            widget = widget.nextInFocusChain()
        chain.sort(key=lambda each: (self.results.isAncestorOf(each), not self.left.isAncestorOf(each)))
        for first, second in pairwise(chain):
            self.setTabOrder(first, second)

    def _duplicate(self) -> None:
        shelf = self.editing.shelf
        with self.desk.library.all_or_nothing():
            copies = [shelf.add(each.document, each.ship_ids) for each in map(shelf.get, self._chosen_ids()) if each]
        if copies:
            self.shelf.reveal(copies[-1].id)

    def _discard(self) -> None:
        ids, what = self._chosen_ids(), self._what()
        self._move(ids, in_bin=True)
        self.desk.tell(f"Moved {what} to the bin.", undo=partial(self._bring_back, ids))

    def _restore(self) -> None:
        what = self._what()
        self._bring_back(self._chosen_ids())
        self.desk.tell(f"Restored {what}.")

    def _bring_back(self, ids: Sequence[int]) -> None:
        self._move(ids, in_bin=False)
        self.shelf.reveal(ids[0])

    def _move(self, ids: Sequence[int], in_bin: bool) -> None:
        with self.desk.library.all_or_nothing():
            for id in ids:
                self.editing.shelf.set_in_bin(id, in_bin)
        self._close_the_gap()

    def _ask_to_erase(self) -> None:
        question = f"Delete {self._what()} for good? This cannot be undone."
        confirm(self, question, "Delete for good", partial(self._erase, self._chosen_ids()))

    def _erase(self, ids: Sequence[int]) -> None:
        with self.desk.library.all_or_nothing():
            for id in ids:
                self.editing.shelf.delete_for_good(id)
        self._close_the_gap()

    def _close_the_gap(self) -> None:
        place = max(0, self.shelf.list.currentIndex().row())
        self.shelf.refresh()
        self.shelf.open_first(from_row=place)

    def _what(self) -> str:
        selected: Sequence[Entry] = self.shelf.list.selected
        if len(selected) > 1:
            return counted(len(selected), self.noun)
        return quoted(selected[0].name if selected else self.editing.document.name)
