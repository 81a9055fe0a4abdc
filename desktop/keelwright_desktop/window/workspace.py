"""What the Ships, Encounters and Voyages workspaces have in common: a shelf, an editor, and results beside it."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ClassVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from keelwright.engine.ruleset import RuleSet
from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import Document
from keelwright.rules import rule_set, rule_sets
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change, Editing
from keelwright_desktop.window.lobby import SHELF_WIDTH
from keelwright_desktop.window.space import Space
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import (
    OneLine,
    action,
    column,
    framed,
    label,
    row,
    tool,
)
from keelwright_desktop.window.widgets.entries import Pictures
from keelwright_desktop.window.widgets.pages import PagedEditor, Pane


class Workspace(Space):
    # What is open on the first start.
    first_choice: ClassVar[str]

    def __init__(
        self, parent: QWidget, desk: Desk, editing: Editing[Any], results: Pane, pictures: Pictures | None = None
    ) -> None:
        super().__init__(parent, desk, editing.shelf, pictures)
        self.editing = editing
        self.results = results
        self.editors: dict[str, PagedEditor] = {}
        self.offer_to_begin(self.ways_to_begin())

        self.name = OneLine(style="title")
        self.about = OneLine(style="caption")
        self.empty = label(style="muted", wrap=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.stack = QStackedWidget()
        self.stack.addWidget(self.empty)
        self.rename = action(self, "Rename", lambda: self.open_editor().rename(), "F2", "edit")
        tools = map(tool, (self.rename, self.undo, self.redo, self.duplicate, self.discard))
        self.head = framed(column(row(column(self.name, self.about, gap=0), *tools, gap=0.15), self.banner, margin=0.6))
        self.middle = column(self.head, self.stack, gap=0)
        middle = framed(self.middle)
        middle.setMinimumWidth(em(21))
        results.setMinimumWidth(em(17))
        for part, stretch in ((middle, 2), (results, 3)):
            self.addWidget(part)
            self.setStretchFactor(self.count() - 1, stretch)
        self.setSizes(desk.recall(f"{self.noun} panes", [em(SHELF_WIDTH), em(26), em(31)]))

        self.shelf.picked.connect(editing.open)
        editing.changed.connect(self._follow)

    @property
    def open_id(self) -> int | None:
        return self.editing.id

    @property
    def open_name(self) -> str:
        return str(self.editing.document.name)

    def step_back(self) -> None:
        self.editing.undo()

    def step_on(self) -> None:
        self.editing.redo()

    def copy_of(self, id: int) -> int | None:
        stored = self.kept.get(id)
        return self.kept.add(stored.document, stored.ship_ids).id if stored else None

    def ways_to_begin(self) -> dict[str, Callable[[], object]]:
        """What the New button offers."""
        return {f"{rules.title} {self.noun}": partial(self.create_new, rules) for rules in rule_sets()}

    def kind(self) -> str:
        """What the open document is."""
        return f"{rule_set(self.editing.document.rules).title} {self.noun}"

    def open_editor(self) -> PagedEditor:
        """That of the open document. Each rule set's is made when it is first needed."""
        return self.editor_of(rule_set(self.editing.document.rules))

    def take_on(self, key: str, editor: PagedEditor) -> PagedEditor:
        self.editors[key] = editor
        self.stack.addWidget(editor)
        return editor

    def make_editor(self, rules: RuleSet) -> PagedEditor:
        raise NotImplementedError

    def blank(self, rules: RuleSet) -> Document:
        raise NotImplementedError

    def resume(self) -> None:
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

    def remember_the_layout(self) -> None:
        super().remember_the_layout()
        if self.editing.id is not None:
            editor = self.open_editor()
            self.desk.remember(**{f"{self.noun} pages": [editor.tabs.currentIndex(), self.results.tabs.currentIndex()]})

    def come_back(self) -> None:
        self.editing.reload()
        self.shelf.refresh()

    def chosen(self) -> Iterable[Document]:
        return (stored.document for stored in map(self.editing.shelf.get, self.chosen_ids()) if stored)

    def create_new(self, rules: RuleSet) -> None:
        self.shelf.reveal(self.editing.shelf.add(self.blank(rules)).id)
        self.editors[rules.key].begin()

    def editor_of(self, rules: RuleSet) -> PagedEditor:
        return self.editors.get(rules.key) or self.take_on(rules.key, self.make_editor(rules))

    def _follow(self, change: Change) -> None:
        is_open, history = self.editing.id is not None, self.editing.history
        self.show_change(*(steps[-1].label if steps else None for steps in (history.done, history.undone)))
        self.head.setVisible(is_open)
        self.results.setVisible(is_open)
        if not is_open:
            what_to_do = f"No {self.noun} is open. Press New, or drop a file on this window."
            self.empty.setText(self.hint_when_empty(what_to_do))
            self.stack.setCurrentWidget(self.empty)
            return
        self.name.setText(self.editing.document.name)
        self.about.setText(f"{self.kind()} · stored as you edit")
        editor = self.open_editor()
        editor.setEnabled(not self.shelf.in_bin)
        self.rename.setEnabled(not self.shelf.in_bin)
        editor.refresh(change)
        self.stack.setCurrentWidget(editor)
        self.results.refresh(change)
