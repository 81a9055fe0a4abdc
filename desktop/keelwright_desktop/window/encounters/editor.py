"""The editor of one rule set's encounters."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from keelwright.display.forms import Listing
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.staging.scene import Scene
from keelwright.fields import Kind, Model, dotted_keys, specs
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.encounters.forces import ForcesEditor
from keelwright_desktop.window.encounters.house_rules import HouseRulesEditor
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.widgets.controls import button, explained
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.listing import ListingEditor
from keelwright_desktop.window.widgets.naming import Naming
from keelwright_desktop.window.widgets.pages import Cards, PagedEditor

NEW_ENCOUNTER = "New encounter"


class LandmarksEditor(ListingEditor):
    def add_new(self) -> None:
        """Between the sides, and clear of those that are there already."""
        scene = Scene(rule_set(self.editing.document.rules), self.editing.document)
        self.add({"at": scene.free_place()})
        self.form.focus()


class EncounterEditor(PagedEditor):
    name_page = 1

    def __init__(self, desk: Desk, transfer: Transfer, rules: RuleSet, parent: QWidget) -> None:
        pages: dict[str, Callable[[], Cards]] = {
            "Forces": lambda: [("", self.naming), ("", self.forces)],
            "Scene": self._scene,
            "House rules": lambda: [("", HouseRulesEditor(desk, rules))],
        }
        super().__init__(parent, pages)
        self.editing = desk.encounters
        self.model: type[Model] = rules.encounter
        self.naming = Naming(self.editing, self.model, NEW_ENCOUNTER)
        self.forces = ForcesEditor(desk, rules)
        pack = button("Print…", lambda: transfer.press.ask_to_print([self.editing.document]), "print")
        explained(pack, "The pack: a briefing, a round tracker, the rules, record sheets and counters.")
        self.setLayout(self.tabs.laid_out(beside=(pack,)))

    def begin(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.naming.form.focus()

    def _scene(self) -> Cards:
        plain = dotted_keys(self.model, but=("rules", "notes", "options"))
        cards: list[tuple[str, QWidget]] = [("Encounter", Form(self.editing, self.model, plain))]
        for key, spec in specs(self.model).items():
            if spec.kind is Kind.TABLES and key != "sides":
                keys = tuple(specs(spec.holds))
                listing = Listing(key, spec.label.lower().removesuffix("s"), keys, keys, f"None. {spec.help}")
                cards.append((spec.label, LandmarksEditor(self.editing, listing, spec.holds)))
        return [*cards, ("Notes", Form(self.editing, self.model, ["notes"]))]
