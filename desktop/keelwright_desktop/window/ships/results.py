"""Beside the editor: what the last edit changed."""

from keelwright.odds.result import Odds
from keelwright.odds.verdict import verdict
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.ships.advice import AdviceView
from keelwright_desktop.window.ships.ratings import RatingLine
from keelwright_desktop.window.ships.reading import FightReader
from keelwright_desktop.window.ships.sheet_preview import SheetPreview
from keelwright_desktop.window.ships.sparring import SparringChooser
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import column, framed, label, scrolled
from keelwright_desktop.window.widgets.live_odds import LiveOdds
from keelwright_desktop.window.widgets.pages import Pane, Tabs


class ShipResults(Pane):
    tabs: Tabs

    def __init__(self, desk: Desk, transfer: Transfer) -> None:
        super().__init__()
        self.editing = desk.ships
        self.rating = RatingLine(desk)
        self.sparring = SparringChooser(desk)
        self.odds = LiveOdds(desk)
        self.odds.arrived.connect(self._explain)
        self.artefact = label(style="warning", wrap=True)
        self.artefact.hide()
        self.warnings = label(style="warning", wrap=True)
        self.warnings.setAccessibleName("Design warnings")
        self.panels = BlocksView("Charts")
        self.sheet = SheetPreview(desk, transfer)
        self.advice = AdviceView(desk)
        self.reader = FightReader(desk)
        self.tabs = Tabs("Results")
        parts = (self.rating, self.sparring, self.odds, self.artefact, self.warnings, self.panels)
        overview = column(*parts, None, margin=0.8)
        self.tabs.addTab(scrolled(overview), "Odds and charts")
        self.tabs.addTab(self.advice, "Advice")
        self.tabs.addTab(self.reader, "Read a fight")
        self.tabs.addTab(self.sheet, "Record sheet")
        self.setLayout(column(framed(column(self.tabs), "panel")))
        self.sparring.chosen.connect(lambda: self._spar(None, newly_opened=False))

    def refresh(self, change: Change) -> None:
        # The workers start on the odds while the charts are drawn.
        if change is not Change.REWORDED:
            self._spar(self.editing.cause(change), change is Change.OPENED)
        design = self.editing.document
        self.rating.follow(self.editing.stored)
        rules = rule_set(design.rules)
        warnings = rules.warnings(design)
        self.warnings.setText("\n".join(f"⚠  {warning}" for warning in warnings))
        self.warnings.setVisible(bool(warnings))
        self.panels.display(rules.panels(design))
        self.sheet.refresh()

    def catch_up(self) -> None:
        """The sparring partner, or the encounter, may have been edited."""
        if self.sparring.match(newly_opened=False)[0] != self.odds.encounter:
            self._spar(object(), newly_opened=False)

    def _explain(self, odds: Odds | None) -> None:
        found = verdict(odds) if odds else None
        self.artefact.setText(found.text if found and not found.grade else "")
        self.artefact.setVisible(bool(self.artefact.text()))

    def _spar(self, cause: object, newly_opened: bool) -> None:
        encounter, side, place = self.sparring.match(newly_opened)
        self.odds.follow(encounter, encounter.alliance_of(side), cause)
        self.advice.follow(encounter, side, place, self.sparring.description)
        self.reader.follow(encounter)
