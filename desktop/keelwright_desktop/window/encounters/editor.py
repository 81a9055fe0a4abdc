"""The editor of one rule set's encounters."""

from PySide6.QtWidgets import QWidget

from keelwright.display.forms import Listing
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.staging.scene import Scene
from keelwright.fields import Kind, Model, dotted_keys, specs
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.encounters.forces import ForcesEditor
from keelwright_desktop.window.encounters.house_rules import HouseRulesEditor
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.listing import ListingEditor
from keelwright_desktop.window.widgets.pages import Cards, PagedEditor


class LandmarksEditor(ListingEditor):
    def add_new(self) -> None:
        """Between the sides, and clear of those that are there already."""
        scene = Scene(rule_set(self.editing.document.rules), self.editing.document)
        self.add({"at": scene.free_place()})
        self.form.focus()


class EncounterEditor(PagedEditor):
    def __init__(self, desk: Desk, rules: RuleSet, parent: QWidget) -> None:
        super().__init__(parent)
        self.editing = desk.encounters
        self.model: type[Model] = rules.encounter
        self.forces = ForcesEditor(desk, rules)
        self.forces.grew.connect(self.grew)
        self.add_page("Forces", lambda: [("", self.forces)])
        self.add_page("Scene", self._scene)
        self.add_page("House rules", lambda: [("", HouseRulesEditor(desk, rules))])

    def _scene(self) -> Cards:
        plain = dotted_keys(self.model, but=("rules", "notes", "options"))
        cards: list[tuple[str, QWidget]] = [("Encounter", Form(self.editing, self.model, plain))]
        for key, spec in specs(self.model).items():
            if spec.kind is Kind.TABLES and key != "sides":
                keys = tuple(specs(spec.holds))
                listing = Listing(key, spec.label.lower().removesuffix("s"), keys, keys, f"None. {spec.help}")
                cards.append((spec.label, LandmarksEditor(self.editing, listing, spec.holds)))
        return [*cards, ("Notes", Form(self.editing, self.model, ["notes"]))]
