"""Beside the editor: what the last edit changed."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from keelwright.engine.model.encounter import Encounter
from keelwright.odds.result import Odds
from keelwright.odds.verdict import verdict
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.ships.rating_line import RatingLine
from keelwright_desktop.window.ships.sparring import SparringChooser
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import column, framed, label, scrolled
from keelwright_desktop.window.widgets.live_odds import LiveOdds
from keelwright_desktop.window.widgets.pages import Pane
from keelwright_desktop.window.widgets.tabs import Tabs

if TYPE_CHECKING:
    from keelwright_desktop.window.printing.sheet_preview import SheetPreview
    from keelwright_desktop.window.ships.advice import AdviceView
    from keelwright_desktop.window.ships.reading import FightReader

_PAGES = {"Odds and charts": "overview", "Advice": "advice", "Read a fight": "reader", "Record sheet": "sheet"}


class ShipResults(Pane):
    def __init__(self, desk: Desk, transfer: Transfer) -> None:
        super().__init__()
        self.desk, self.transfer = desk, transfer
        self.editing = desk.ships
        self._match: tuple[Encounter, int, int] | None = None
        self._on_a_match: list[Callable[[Encounter, int, int], None]] = []
        self._on_an_edit: list[Callable[[], None]] = []
        self.rating = RatingLine(desk)
        self.sparring = SparringChooser(desk)
        self.odds = LiveOdds(desk)
        self.odds.arrived.connect(self._explain)
        self.artefact = label(style="warning", wrap=True)
        self.artefact.hide()
        self.warnings = label(style="warning", wrap=True)
        self.warnings.setAccessibleName("Design warnings")
        self.panels = BlocksView("Charts")
        self.tabs = Tabs("Results", {title: partial(getattr, self, page) for title, page in _PAGES.items()})
        parts = (self.rating, self.sparring, self.odds, self.artefact, self.warnings, self.panels)
        self.overview = self.tabs.hold(scrolled(column(*parts, None, margin=0.8), "Odds and charts"))
        self.setLayout(column(framed(self.tabs.laid_out(), "panel")))
        self.sparring.chosen.connect(lambda: self._spar(None, newly_opened=False))

    @cached_property
    def advice(self) -> "AdviceView":
        from keelwright_desktop.window.ships.advice import AdviceView

        view = AdviceView(self.desk)
        self._keep_up(lambda encounter, side, place: view.follow(encounter, side, place, self.sparring.description))
        return self.tabs.hold(view)

    @cached_property
    def reader(self) -> "FightReader":
        from keelwright_desktop.window.ships.reading import FightReader

        view = FightReader(self.desk)
        self._keep_up(lambda encounter, side, place: view.follow(encounter))
        return self.tabs.hold(view)

    @cached_property
    def sheet(self) -> "SheetPreview":
        from keelwright_desktop.window.printing.sheet_preview import SheetPreview

        view = SheetPreview(self.desk, self.transfer)
        self._on_an_edit.append(view.refresh)
        self.rating.stored.connect(view.refresh)
        if self.editing.id is not None:
            view.refresh()
        return self.tabs.hold(view)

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
        for refresh in self._on_an_edit:
            refresh()

    def catch_up(self) -> None:
        """The sparring partner, or the encounter, may have been edited."""
        if self.sparring.match(newly_opened=False)[0] != self.odds.encounter:
            self._spar(object(), newly_opened=False)

    def _explain(self, odds: Odds | None) -> None:
        found = verdict(odds) if odds else None
        self.artefact.setText(found.text if found and not found.grade else "")
        self.artefact.setVisible(bool(self.artefact.text()))

    def _spar(self, cause: object, newly_opened: bool) -> None:
        encounter, side, place = self._match = self.sparring.match(newly_opened)
        self.odds.follow(encounter, encounter.alliance_of(side), cause)
        for follow in self._on_a_match:
            follow(encounter, side, place)

    def _keep_up(self, follow: Callable[[Encounter, int, int], None]) -> None:
        self._on_a_match.append(follow)
        if self._match:
            follow(*self._match)
