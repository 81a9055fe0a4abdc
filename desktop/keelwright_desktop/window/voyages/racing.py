"""Who gets there first? Several ships on the open voyage's legs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from keelwright.engine.model.design import Design
from keelwright.library.records import Stored
from keelwright.trips.plan import Plan, race
from keelwright.trips.race_report import race_blocks, race_headline
from keelwright.trips.voyage import MOST_RIVALS
from keelwright.words import quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import once
from keelwright_desktop.window.ships.choosing import pick_ship
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import action, button, column, label, row, scrolled, tip, unmarked


class Racing(QWidget):
    def __init__(self, desk: Desk, is_in_bin: Callable[[], bool]) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.voyages
        self.is_in_bin = is_in_bin
        self.lane = desk.lane()
        self.verdict = label(style="title", wrap=True)
        self.add = button("Add rival…", lambda: pick_ship(desk, self.add, self._add), "add")
        self.add.setToolTip(tip(f"Up to {MOST_RIVALS} ships of any rule set, each with its own damage and fuel."))
        self.remove = button("Remove rival")
        self.rivals = QMenu(self)
        self.remove.setMenu(self.rivals)
        self.standings = BlocksView("Standings")
        self.controls = QWidget()
        self.controls.setLayout(row(self.add, self.remove, None))
        parts = column(self.verdict, self.controls, self.standings, None, gap=0.7, margin=0.8)
        self.setLayout(column(scrolled(parts, "The race")))

    def refresh(self) -> None:
        voyage = self.editing.document
        self.controls.setEnabled(not self.is_in_bin())
        self.add.setEnabled(len(voyage.rivals) < MOST_RIVALS)
        self.remove.setEnabled(bool(voyage.rivals))
        self.rivals.clear()
        for index, rival in enumerate(voyage.rivals):
            self.rivals.addAction(action(self.rivals, unmarked(rival.name[:60]), partial(self._remove, index)))
        if voyage.legs and voyage.ships:
            self.lane.start(once(lambda: race(voyage)), self._show, self.desk.complain)
        else:
            self.lane.cancel()
            self.verdict.setText("Add ships to compare." if voyage.legs else "Add a leg for the ships to fly.")
            self.standings.display([])

    def _show(self, plans: list[Plan]) -> None:
        self.verdict.setText(race_headline(plans))
        self.standings.display(race_blocks(plans))

    def _add(self, ship: Stored[Design]) -> None:
        if ship.id in self.editing.stored.ship_ids:
            self.desk.tell(f"{quoted(ship.document.name)} is in the race already.")
        else:
            self.editing.edit("Add rival", ("rivals",), (*self.editing.document.rivals, ship.document), ship=ship)

    def _remove(self, index: int) -> None:
        rivals = self.editing.document.rivals
        self.editing.edit("Remove rival", ("rivals",), rivals[:index] + rivals[index + 1 :])
