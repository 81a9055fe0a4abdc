"""Beside the encounter: its odds and verdict, over the map and the ways to look into them."""

from collections.abc import Iterator
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from keelwright.engine.model.encounter import Encounter
from keelwright.engine.staging.scene import Scene
from keelwright.odds.result import Odds
from keelwright.odds.runner import USUALLY_STUDIED
from keelwright.odds.verdict import assumptions, verdict
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.encounters.balancing import Balancing
from keelwright_desktop.window.encounters.comparing import Comparing
from keelwright_desktop.window.encounters.findings import Findings
from keelwright_desktop.window.encounters.watching import Watching
from keelwright_desktop.window.map.setup import SetupMap
from keelwright_desktop.window.widgets.controls import Choice, button, column, explained, framed, label, row
from keelwright_desktop.window.widgets.live_odds import LiveOdds
from keelwright_desktop.window.widgets.pages import Pane, scroll_to_the_top
from keelwright_desktop.window.widgets.tabs import Tabs

_PAGES = {"Map": "map", "Why": "findings", "Watch a fight": "watching", "Balance": "balancing", "Compare": "comparing"}
_RUN_SIZES = (1_000, 10_000, 100_000, 1_000_000)
_ANY_HEIGHT = (1 << 24) - 1
# A great fleet takes minutes to study in full. After this long, the fights so far will do to pick from.
_SECONDS_TO_PICK_FIGHTS = 2.0


class EncounterResults(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.encounters
        self.odds = LiveOdds(desk, USUALLY_STUDIED)
        self.odds.arrived.connect(self._show)
        self.odds.lane.busy_changed.connect(self._offer_fights)
        self.fights = Choice(
            "Number of fights", "How many fights the odds come from. A hundred times as many are ten times as exact."
        )
        self.fights.setMinimumContentsLength(6)
        for size in _RUN_SIZES:
            self.fights.addItem(f"{size:,}", size)
        self.fights.pick(self.odds.fights)
        self.fights.activated.connect(self._rerun)
        self.odds.head.addWidget(self.fights)
        self.grade = label(style="grade")
        self.verdict = label(wrap=True)
        self.assumed = label(style="caption", wrap=True)
        finding = row(self.grade, self.verdict, gap=0.5)
        finding.setStretch(1, 1)
        finding.setAlignment(self.grade, Qt.AlignmentFlag.AlignVCenter)
        self.head = framed(column(self.odds, finding, self.assumed, gap=0.25, margin=0.6))

        self.tabs = Tabs("Results", {title: partial(getattr, self, page) for title, page in _PAGES.items()})
        self.tabs.turned.connect(self._fold_the_odds)
        self.map = self.tabs.hold(SetupMap())
        self.watching = self.tabs.hold(Watching(desk))
        self.run = explained(
            button("Run it", picture="table"), "Run this encounter at the table.", "Run it at the table"
        )
        self.setLayout(column(framed(self.tabs.laid_out(self.head, beside=(self.run,)), "panel")))

    @cached_property
    def findings(self) -> Findings:
        return self.tabs.hold(Findings())

    @cached_property
    def balancing(self) -> Balancing:
        page = Balancing(self.desk)
        page.comparison_wanted.connect(self._compare)
        return self.tabs.hold(page)

    @cached_property
    def comparing(self) -> Comparing:
        return self.tabs.hold(Comparing(self.desk))

    @property
    def is_watching(self) -> bool:
        return self.tabs.open_page() is self.watching

    def refresh(self, change: Change) -> None:
        encounter, newly_opened = self.editing.document, change is Change.OPENED
        if change is not Change.REWORDED:
            self.watching.follow(encounter)
            self.odds.follow(encounter, encounter.players_alliance, self.editing.cause(change))
            self.assumed.setText(" · ".join(line.removesuffix(".") for line in assumptions(encounter)))
            self.balancing.refresh(newly_opened)
            self.comparing.refresh(newly_opened)
        if newly_opened:
            scroll_to_the_top(self)
        self.map.display(Scene(rule_set(encounter.rules), encounter), newly_opened)

    def get_ready(self) -> Iterator[QWidget]:
        return (getattr(self, page) for page in _PAGES.values())

    def _fold_the_odds(self, page: QWidget) -> None:
        """Folded rather than hidden, since the odds stop when they are hidden."""
        self.head.setMaximumHeight(0 if isinstance(page, Watching | Comparing) else _ANY_HEIGHT)
        self.head.setEnabled(self.head.maximumHeight() > 0)

    def _compare(self, name: str, variant: Encounter) -> None:
        self.tabs.setCurrentIndex(list(_PAGES).index("Compare"))
        self.comparing.compare_with(name, variant)

    def _rerun(self) -> None:
        self.odds.fights = self.fights.currentData()
        self.odds.run()

    def _show(self, odds: Odds | None) -> None:
        self.findings.display(odds)
        found = verdict(odds) if odds else None
        self.grade.setVisible(found is not None)
        self.verdict.setText(found.text if found else "")
        if found:
            self.grade.setText(found.grade.upper() or "⚠ NO VERDICT")
        if self.odds.refusal:
            self.watching.refuse(self.odds.refusal)
        self._offer_fights()

    def _offer_fights(self) -> None:
        odds = self.odds.odds
        is_ripe = odds and (odds.study.fights >= USUALLY_STUDIED or odds.seconds > _SECONDS_TO_PICK_FIGHTS)
        if odds and (is_ripe or not self.odds.lane.is_busy):
            self.watching.offer(odds)
