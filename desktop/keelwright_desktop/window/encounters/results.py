"""Beside the encounter: its odds, and one fight to read."""

from keelwright.odds.result import Odds
from keelwright.words import percent
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.widgets.controls import Choice, column, framed, label
from keelwright_desktop.window.widgets.fight_log import FightLog
from keelwright_desktop.window.widgets.listing import Rows
from keelwright_desktop.window.widgets.live_odds import USUAL_FIGHTS, LiveOdds
from keelwright_desktop.window.widgets.pages import Pane, Tabs

_RUN_SIZES = (1_000, USUAL_FIGHTS, 100_000, 1_000_000)


class EncounterResults(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.editing = desk.encounters
        self.odds = LiveOdds(desk)
        self.odds.arrived.connect(self._show_fates)
        self.fights = Choice("Number of fights")
        self.fights.setMinimumContentsLength(11)
        for size in _RUN_SIZES:
            self.fights.addItem(f"{size:,} fights", size)
        self.fights.pick(USUAL_FIGHTS)
        self.fights.activated.connect(self._rerun)
        self.odds.foot.addWidget(self.fights)
        self.assumed = label(style="caption", wrap=True)
        self.fates = Rows("What becomes of each ship", ("Ship", "Side", "Disabled", "Destroyed", "Escaped"))
        self.log = FightLog(desk)
        self.tabs = Tabs("Results")
        self.tabs.addTab(self.log, "Read a fight")
        self.tabs.addTab(framed(column(self.fates, margin=0.7)), "Fate of each ship")
        parts = column(column(self.odds, self.assumed, margin=0.8, gap=0.1), self.tabs, gap=0)
        parts.setStretch(1, 1)
        self.setLayout(column(framed(parts, "panel")))

    def refresh(self, change: Change) -> None:
        if change is Change.REWORDED:
            return
        encounter = self.editing.document
        self.odds.follow(encounter, 0, self.editing.cause(change))
        self.log.follow(encounter)
        house_rules = encounter.options.changes()
        self.assumed.setText(f"House rules: {'; '.join(house_rules)}")
        self.assumed.setVisible(bool(house_rules))

    def _rerun(self) -> None:
        self.odds.fights = self.fights.currentData()
        self.odds.run()

    def _show_fates(self, odds: Odds | None) -> None:
        ships = odds.ships if odds else []
        self.fates.display(
            [(each.name, each.side, *map(percent, (each.disabled, each.destroyed, each.escaped))) for each in ships]
        )
