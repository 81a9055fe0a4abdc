"""The Ships workspace."""

from PySide6.QtWidgets import QWidget

from keelwright.engine.design import Design
from keelwright.engine.ruleset import RuleSet
from keelwright.exchange.documents import read_design
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.editor import ShipEditor
from keelwright_desktop.window.ships.pictures import HullPictures
from keelwright_desktop.window.ships.results import ShipResults
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.workspace import Workspace


class ShipsWorkspace(Workspace):
    results: ShipResults
    first_choice = "Halberd"

    def __init__(self, desk: Desk, transfer: Transfer, parent: QWidget) -> None:
        self.pictures = HullPictures(desk.library)
        super().__init__(parent, desk, desk.ships, ShipResults(desk, transfer), self.pictures)

    def make_editor(self, rules: RuleSet) -> ShipEditor:
        return ShipEditor(self.desk, rules, self.stack)

    def blank(self, rules: RuleSet) -> Design:
        return read_design({"name": "New ship", "rules": rules.key, **rules.new_ship})

    def settle(self) -> None:
        self.pictures.forget(self.editing.id)
        super().settle()

    def come_back(self) -> None:
        super().come_back()
        if self.editing.id is not None:
            self.results.catch_up()
