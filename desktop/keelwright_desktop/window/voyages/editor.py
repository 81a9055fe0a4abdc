"""The editor of a voyage: its ship, its legs and its house rules."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from keelwright.engine.model.condition import Condition
from keelwright.engine.model.design import Design
from keelwright.fields import dotted_keys
from keelwright.library.records import Stored
from keelwright.trips.report import ship_in_brief
from keelwright.trips.voyage import Voyage, VoyageOptions
from keelwright.words import quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.ships.choosing import pick_ship
from keelwright_desktop.window.voyages.legs import LegsEditor
from keelwright_desktop.window.voyages.planning import Planning
from keelwright_desktop.window.voyages.upkeep import change_condition
from keelwright_desktop.window.widgets.controls import Chooser, button, column, label, row, tip
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.naming import Naming
from keelwright_desktop.window.widgets.pages import Cards, PagedEditor

NEW_VOYAGE, NEW_ROUTE = "New voyage", "New route"


def _refuelled(condition: Condition) -> Condition:
    return condition.model_copy(update={"burn_points": 0})


class ShipChooser(QWidget):
    route_stored = Signal()

    def __init__(self, desk: Desk, planning: Planning) -> None:
        super().__init__()
        self.desk = desk
        self.planning = planning
        about = "The ship that flies it, of any game, with the drives, fuel and damage that it has now."
        self.choose = Chooser("Ship", about, lambda: pick_ship(desk, self.choose, self._take))
        self.keep_route = button("Save as route", self._save_the_route)
        self.keep_route.setToolTip(tip("Store these legs with no ship, to add to other voyages."))
        self.refuel = button("Refuel", self._refuel)
        self.refuel.setToolTip(tip("Fill the ship's tanks, here and everywhere else that it is used."))
        self.repair = button("Repair", self._repair)
        self.repair.setToolTip(tip("Mend all its damage and restore its fuel and ammunition, wherever it is used."))
        self.about = label(style="caption", wrap=True)
        choice, upkeep = row(self.choose, self.keep_route), row(self.about, self.refuel, self.repair)
        for line in (choice, upkeep):
            line.setStretch(0, 1)
        self.setLayout(column(choice, upkeep, gap=0.3))

    def refresh(self, change: Change) -> None:
        plan = self.planning.plan
        self.choose.display(plan.ship.design.name if plan else "Pick a ship…")
        self.about.setText(ship_in_brief(plan.ship) if plan else "With no ship this is a route, which any can fly.")
        condition = plan.ship.design.condition if plan else Condition()
        self.refuel.setVisible(bool(condition.burn_points))
        self.repair.setVisible(not _refuelled(condition).is_sound)
        self.keep_route.setVisible(plan is not None)
        self.keep_route.setEnabled(bool(plan and plan.legs))

    def _take(self, ship: Stored[Design]) -> None:
        self.desk.voyages.edit("Pick ship", ("ship",), ship.document, ship=ship)

    def _refuel(self) -> None:
        news = f"Refuelled {quoted(self.desk.voyages.document.ships[0].name)}."
        self._mend(_refuelled, news)

    def _repair(self) -> None:
        news = f"Repaired {quoted(self.desk.voyages.document.ships[0].name)}."
        self._mend(lambda condition: type(condition)(), news)

    def _mend(self, change: Callable[[Condition], Condition], news: str) -> None:
        # The button that was pressed is about to go.
        self.choose.setFocus()
        change_condition(self.desk, change, news)

    def _save_the_route(self) -> None:
        route = self.desk.library.voyages.add(self.desk.voyages.document.route).document
        self.route_stored.emit()
        self.desk.tell(f"Stored the route {quoted(route.name)}.")


class VoyageEditor(PagedEditor):
    name_page = 1

    def __init__(self, desk: Desk, planning: Planning, parent: QWidget) -> None:
        super().__init__(parent, {"Ship and legs": self._route, "Name, deadline and rules": self._settings})
        self.editing = desk.voyages
        self.naming = Naming(self.editing, Voyage, NEW_VOYAGE, NEW_ROUTE)
        self.ship = ShipChooser(desk, planning)
        self.legs = LegsEditor(desk, planning)
        self.setLayout(self.tabs.laid_out())

    def begin(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.naming.form.focus()

    def _route(self) -> Cards:
        return [("", self.naming), ("Ship", self.ship), ("Legs", self.legs)]

    def _settings(self) -> Cards:
        return [
            ("Voyage", Form(self.editing, Voyage, ["name", "deadline", "speed", "reserve"])),
            ("House rules", Form(self.editing, Voyage, [f"options.{key}" for key in dotted_keys(VoyageOptions)])),
            ("Notes", Form(self.editing, Voyage, ["notes"])),
        ]
