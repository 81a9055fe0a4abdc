"""A list of tables in a document, such as its weapon systems: a row for each, and a form for the one picked."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from keelwright.display.forms import Listing
from keelwright.engine.model.design import Design
from keelwright.errors import FieldPath
from keelwright.fields import Kind, Model, fetch, specs
from keelwright.library.records import Stored
from keelwright_desktop.window.editing import Change, Editing
from keelwright_desktop.window.widgets.controls import action, button, column, label, row, tool
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.inputs import titled
from keelwright_desktop.window.widgets.marks import MARK, differences_under
from keelwright_desktop.window.widgets.rows import Rows

_MOST_ROWS_IN_VIEW = 6


class ListingEditor(QWidget):
    def __init__(self, editing: Editing[Any], listing: Listing, model: type[Model]) -> None:
        super().__init__()
        self.editing = editing
        self.listing = listing
        self.path: FieldPath = tuple(listing.key.split("."))
        self._table: FieldPath = ()
        self.index = 0
        self._columns = [specs(model)[key] for key in listing.columns]
        self.rows = Rows(
            f"{listing.noun.capitalize()} list", [spec.label for spec in self._columns], _MOST_ROWS_IN_VIEW
        )
        self.rows.picked.connect(self._pick)
        self.empty = label(listing.empty, "muted", wrap=True)
        self.form = Form(editing, model, listing.keys)
        self.up = action(self, "Move up", lambda: self._move(-1), picture="up")
        self.down = action(self, "Move down", lambda: self._move(1), picture="down")
        self.duplicate = action(self, f"Duplicate {listing.noun}", lambda: self.add(self.picked), picture="duplicate")
        self.remove = action(self, f"Remove {listing.noun}", self._remove, picture="bin")
        self.needing_a_row = [self.duplicate, self.remove]
        self.add_button = button("Add", self.add_new, "add")
        self.add_button.setAccessibleName(f"Add {listing.noun}")
        self.tools = {each: tool(each) for each in (self.up, self.down, self.duplicate, self.remove)}
        self.bar = row(self.add_button, None, *self.tools.values(), gap=0.1)
        self.column = column(self.bar, self.rows, self.empty, self.form)
        self.setLayout(self.column)

    @property
    def items(self) -> tuple[Any, ...]:
        return tuple(fetch(self.editing.document, self.path))

    @property
    def picked(self) -> Any:
        return self.items[self.index]

    def refresh(self, change: Change, table: FieldPath = ()) -> None:
        self._table, self.path = table, (*table, *self.listing.key.split("."))
        items = self.items
        self.index = 0 if change is Change.OPENED else max(0, min(self.index, len(items) - 1))
        self.rows.display(self.cells())
        self.rows.pick(self.index)
        self.rows.setVisible(bool(items))
        self.form.setVisible(bool(items))
        self.empty.setVisible(not items)
        self.up.setEnabled(self.index > 0)
        self.down.setEnabled(self.index < len(items) - 1)
        for each in self.needing_a_row:
            each.setEnabled(bool(items))
        if items:
            self.form.refresh(change, (*self.path, self.index))

    def cells(self) -> list[list[str]]:
        cells = [self._cells(item) for item in self.items]
        below = (each.path[len(self.path) :] for each in differences_under(self.editing.document, self.path))
        for index in {int(path[0]) for path in below if path}:
            cells[index][0] = f"{MARK} {cells[index][0]}"
        return cells

    def add_new(self) -> None:
        self.add({})
        self.form.focus()

    def add(self, item: object, ship: Stored[Design] | None = None) -> None:
        self._replace("Add", (*self.items, item), len(self.items), ship)

    def _cells(self, item: Model) -> list[str]:
        cells = []
        for spec in self._columns:
            value = getattr(item, spec.name)
            if isinstance(value, Design):
                cells.append(value.name)
            else:
                text = spec.blank if value is None else spec.typed(value)
                cells.append(titled(text) if spec.kind is Kind.CHOICE else text)
        return cells

    def _pick(self, index: int) -> None:
        self.index = index
        self.refresh(Change.REPLACED, self._table)

    def _move(self, step: int) -> None:
        items = list(self.items)
        items.insert(self.index + step, items.pop(self.index))
        self._replace("Move", items, self.index + step)

    def _remove(self) -> None:
        self._replace("Remove", self.items[: self.index] + self.items[self.index + 1 :], self.index)

    def _replace(self, verb: str, items: Sequence[object], index: int, ship: Stored[Design] | None = None) -> None:
        self.editing.edit(f"{verb} {self.listing.noun}", self.path, tuple(items), ship=ship)
        self._pick(index)
