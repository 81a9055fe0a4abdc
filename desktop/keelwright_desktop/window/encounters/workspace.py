"""The Encounters workspace."""

from keelwright.engine.encounter import Encounter
from keelwright.engine.ruleset import RuleSet
from keelwright.exchange.documents import read_encounter
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.encounters.editor import EncounterEditor
from keelwright_desktop.window.encounters.results import EncounterResults
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.workspace import Workspace


class EncountersWorkspace(Workspace):
    results: EncounterResults

    def __init__(self, desk: Desk, transfer: Transfer) -> None:
        super().__init__(desk, desk.encounters, EncounterResults(desk))
        self.resume(first_choice="Wolves at the convoy")

    def make_editor(self, rules: RuleSet) -> EncounterEditor:
        return EncounterEditor(self.desk, rules)

    def blank(self, rules: RuleSet) -> Encounter:
        sides = [{"name": "Players"}, {"name": "Opposition"}]
        return read_encounter({"name": "New encounter", "rules": rules.key, "sides": sides})
