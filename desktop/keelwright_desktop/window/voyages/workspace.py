"""The Voyages workspace."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from keelwright.engine.model.design import Design
from keelwright.library.records import Stored
from keelwright.trips.voyage import Voyage
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.choosing import pick_ship
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.voyages.editor import NEW_ROUTE, NEW_VOYAGE, VoyageEditor
from keelwright_desktop.window.voyages.planning import Planning
from keelwright_desktop.window.voyages.results import VoyageResults
from keelwright_desktop.window.widgets.pages import PagedEditor
from keelwright_desktop.window.workspace import Workspace


class VoyagesWorkspace(Workspace):
    results: VoyageResults
    first_choice = "The serum run"

    def __init__(self, desk: Desk, transfer: Transfer, parent: QWidget) -> None:
        self.planning = planning = Planning(desk.voyages)
        results = VoyageResults(desk, transfer, planning, lambda: self.shelf.in_bin)
        super().__init__(parent, desk, desk.voyages, results)

    def ways_to_begin(self) -> dict[str, Callable[[], object]]:
        return {
            "Voyage for a ship…": lambda: pick_ship(self.desk, self.shelf.new, self._begin_voyage),
            "Route for any ship": lambda: self._begin(Voyage(name=NEW_ROUTE)),
        }

    def kind(self) -> str:
        return "Voyage" if self.editing.document.ship else "Route"

    def open_editor(self) -> PagedEditor:
        """One serves the ships of every rule set."""
        if not self.editors:
            editor = VoyageEditor(self.desk, self.planning, self.stack)
            editor.ship.route_stored.connect(self.settle)
            self.take_on("", editor)
        return self.editors[""]

    def _begin_voyage(self, ship: Stored[Design]) -> None:
        self._begin(Voyage(name=NEW_VOYAGE, ship=ship.document), ship.id)

    def _begin(self, voyage: Voyage, *ship_ids: int) -> None:
        self.shelf.reveal(self.editing.shelf.add(voyage, ship_ids).id)
        self.results.tabs.setCurrentIndex(0)
        self.open_editor().begin()
