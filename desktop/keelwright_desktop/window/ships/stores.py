"""What a ship carries and what it costs: its hangar, its manifest and its bill."""

from typing import Any

from PySide6.QtWidgets import QProgressBar, QWidget

from keelwright.display.forms import HANGAR, MANIFEST, Bill
from keelwright.engine.display import common_blocks
from keelwright.engine.model import costs
from keelwright.engine.model.design import Craft, Design
from keelwright.engine.model.stores import Goods
from keelwright.engine.ruleset import RuleSet
from keelwright.errors import FieldPath
from keelwright.library.records import Stored
from keelwright.words import counted, figure
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change, Editing
from keelwright_desktop.window.ships.choosing import open_ship, pick_kin
from keelwright_desktop.window.widgets.controls import action, column, label, tool
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.listing import ListingEditor
from keelwright_desktop.window.widgets.rows import Rows

_MOST_ROWS_IN_VIEW = 12


class Gauge(QWidget):
    """An amount against its limit, if it has one."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.text = label(style="strong", wrap=True)
        self.warning = label(style="warning", wrap=True)
        self.bar = QProgressBar(maximum=1000)
        self.bar.setAccessibleName(name)
        self.setLayout(column(self.text, self.warning, self.bar, gap=0.25))

    def display(self, text: str, amount: float, most: float | None) -> None:
        is_over = most is not None and amount > most
        self.text.setText(text)
        self.text.setVisible(not is_over)
        self.warning.setText(f"⚠  {text}")
        self.warning.setVisible(is_over)
        self.bar.setVisible(most is not None and not is_over)
        self.bar.setValue(round(1000 * min(1, amount / most)) if most else 0)


class HangarEditor(ListingEditor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.ships, HANGAR, Craft)
        self.desk = desk
        # More of one craft is a higher count.
        self.tools[self.duplicate].hide()
        self.open = action(self, "Open this craft's design", self._open, picture="edit")
        self.needing_a_row.append(self.open)
        self.bar.insertWidget(1, tool(self.open))
        self.about = label(style="muted", wrap=True)
        self.column.addWidget(self.about)

    def refresh(self, change: Change, table: FieldPath = ()) -> None:
        super().refresh(change, table)
        aboard, rate = sum(each.count for each in self.items), self.editing.document.hangar.rate
        rounds = counted(-(-aboard // rate), "round")
        self.about.setText(f"{figure(aboard)} aboard, launched in the order listed. All can be out in {rounds}.")
        self.about.setVisible(bool(aboard))

    def add_new(self) -> None:
        pick_kin(self.desk, self.add_button, self._embark)

    def _embark(self, ship: Stored[Design]) -> None:
        aboard = self.editing.stored.craft_ids[: len(self.items)]
        if ship.id in aboard:
            self.index = aboard.index(ship.id)
            self.editing.edit("Add craft", (*self.path, self.index, "count"), self.picked.count + 1)
        else:
            self.add({"ship": ship.document}, ship)
        self.form.focus()

    def _open(self) -> None:
        ids = self.editing.stored.craft_ids
        open_ship(self.desk, ids[self.index] if ids else 0)


class ManifestEditor(ListingEditor):
    def __init__(self, editing: Editing[Any]) -> None:
        super().__init__(editing, MANIFEST, Goods)
        self.gauge = Gauge("Cargo against capacity")
        self.column.insertWidget(0, self.gauge)

    def refresh(self, change: Change, table: FieldPath = ()) -> None:
        super().refresh(change, table)
        design = self.editing.document
        room = costs.capacity(design)
        hint = '. Give a capacity such as "40 tons" to weigh it against.' if room is None else ""
        self.gauge.display(costs.load_text(design) + hint, costs.load(design), room)
        self.gauge.setVisible(bool(design.manifest))


class BillEditor(QWidget):
    def __init__(self, editing: Editing[Any], rules: RuleSet, bill: Bill) -> None:
        super().__init__()
        self.editing = editing
        self.form = Form(editing, rules.design, bill.keys)
        self.gauge = Gauge("Cost against budget")
        self.rows = Rows("Bill", common_blocks.BILL_COLUMNS, _MOST_ROWS_IN_VIEW)
        self.about = label(style="muted", wrap=True)
        self.setLayout(column(self.form, self.gauge, self.rows, self.about))

    def refresh(self, change: Change) -> None:
        design = self.editing.document
        self.form.refresh(change)
        self.gauge.display(f"Total: {costs.total_text(design)}", costs.total(design), design.budget)
        self.rows.display(common_blocks.bill_rows(design))
        unpriced = sum(each.price is None for each in costs.items(design))
        counting = (
            f"The total leaves out {counted(unpriced, 'item')} with no price."
            if costs.list_price(design) is None
            else "Until you give a hull price, the list price covers the hull and whatever has no price of its own."
        )
        self.about.setText(
            f"{counting} A weapon system's price is on the Weapons page, and a craft's is in its own design."
        )
        self.about.setVisible(bool(unpriced))
