"""The Ships workspace."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from keelwright.engine.model.design import Design
from keelwright.engine.ruleset import RuleSet
from keelwright.exchange.documents import read_design
from keelwright.words import listed
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.editor import ShipEditor
from keelwright_desktop.window.ships.footer import ShipFooter
from keelwright_desktop.window.ships.pictures import HullPictures
from keelwright_desktop.window.ships.ratings import library_rater
from keelwright_desktop.window.ships.results import ShipResults
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.workspace import Workspace

if TYPE_CHECKING:
    from keelwright_desktop.window.ships.new_ship import NewShipDialog


class ShipsWorkspace(Workspace):
    results: ShipResults
    first_choice = "Halberd"

    def __init__(self, desk: Desk, transfer: Transfer, parent: QWidget) -> None:
        self.pictures = HullPictures(desk.library)
        super().__init__(parent, desk, desk.ships, ShipResults(desk, transfer), self.pictures)
        self.footer = ShipFooter(self)
        self.register = library_rater(desk)
        self.register.stored.connect(self.shelf.refresh)
        self.results.rating.stored.connect(self.shelf.refresh)

    @cached_property
    def new_ship(self) -> "NewShipDialog":
        from keelwright_desktop.window.ships.new_ship import NewShipDialog

        dialog = NewShipDialog(self.desk, self)
        dialog.built.connect(self._launch)
        dialog.blank_wanted.connect(self.create_new)
        dialog.paste_wanted.connect(self.results.transfer.importer.paste)
        return dialog

    def ways_to_begin(self) -> dict[str, Callable[[], object]]:
        return {"Ship…": self.ask_for_an_idea}

    def ask_for_an_idea(self) -> None:
        self.new_ship.begin(None if self.editing.id is None else self.editing.document)

    def make_editor(self, rules: RuleSet) -> ShipEditor:
        return ShipEditor(self.desk, rules, self.stack)

    def blank(self, rules: RuleSet) -> Design:
        return read_design({"name": "New ship", "rules": rules.key, **rules.new_ship})

    def come_back(self) -> None:
        super().come_back()
        if self.editing.id is not None:
            self.results.catch_up()
        self.register.rest()

    def _launch(self, design: Design) -> None:
        *craft, ship = self.desk.library.take_in([design])
        self.shelf.reveal(ship.id)
        self.editors[design.rules].begin()
        if craft:
            self.desk.tell(f"Its craft are in the library too: {listed(each.document.name for each in craft)}.")
