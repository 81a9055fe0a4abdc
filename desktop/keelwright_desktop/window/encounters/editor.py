"""The editor of one rule set's encounters."""

from keelwright.display.forms import Listing
from keelwright.engine.ruleset import RuleSet
from keelwright.engine.scene import Scene
from keelwright.fields import Kind, Model, specs
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.encounters.forces import ForcesEditor
from keelwright_desktop.window.encounters.house_rules import HouseRulesEditor
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.listing import ListingEditor
from keelwright_desktop.window.widgets.pages import PagedEditor


class LandmarksEditor(ListingEditor):
    def add_new(self) -> None:
        """Between the sides, and clear of those that are there already."""
        scene = Scene(rule_set(self.editing.document.rules), self.editing.document)
        self.add({"at": scene.free_place()})
        self.form.focus()


class EncounterEditor(PagedEditor):
    def __init__(self, desk: Desk, rules: RuleSet) -> None:
        super().__init__()
        editing = desk.encounters
        model: type[Model] = rules.encounter
        declared = {key: spec for key, spec in specs(model).items() if key not in ("rules", "sides", "notes")}
        plain = [key for key, spec in declared.items() if spec.kind not in (Kind.TABLE, Kind.TABLES)]
        scene: list[tuple[str, Form | ListingEditor]] = [("Encounter", Form(editing, model, plain))]
        for key, spec in declared.items():
            if spec.kind is Kind.TABLES:
                keys = tuple(specs(spec.holds))
                listing = Listing(key, spec.label.lower().removesuffix("s"), keys, keys, f"None. {spec.help}")
                scene.append((spec.label, LandmarksEditor(editing, listing, spec.holds)))
        scene.append(("Notes", Form(editing, model, ["notes"])))
        self.house_rules = options = HouseRulesEditor(desk, rules)
        self.forces = ForcesEditor(desk, rules)
        self.add_page("Forces", [("", self.forces)])
        self.add_page("Scene", scene)
        self.add_page("House rules", [("", options)])
        self.parts += [self.forces, *(part for _, part in scene), options]
