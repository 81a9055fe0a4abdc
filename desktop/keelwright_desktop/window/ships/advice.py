"""The Advice tab: what the fights say about the open ship."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from keelwright.engine.model.encounter import Encounter
from keelwright.errors import KeelwrightError, reason
from keelwright.shipyard import register
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import WhileShown, Work
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import Choice, OneLine, column, label, row, scrolled

if TYPE_CHECKING:
    from keelwright.odds.advice import Advice

_MILLISECONDS_AFTER_AN_EDIT = 300
_AGAINST = "Reference ships of about its rating, alone and in groups, or whatever is chosen under Odds and charts."


class AdviceView(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.lane = desk.lane()
        self.advice: Advice | None = None
        self._sparring: tuple[Encounter, int, int] | None = None
        self._while_shown = WhileShown(self, self.lane, self._start)
        self.against = Choice("Advice against", _AGAINST)
        self.against.addItem("Ships of its own strength", "peers")
        self.against.addItem("", "partner")
        self.against.activated.connect(self._start)
        self.headline = OneLine(style="strong")
        self.progress = label(style="caption")
        self.blocks = BlocksView("Advice")
        self.key = label(style="caption", wrap=True)
        chooser, head = row(label("AGAINST", "heading"), self.against), row(self.headline, self.progress)
        chooser.setStretch(1, 1)
        head.setStretch(0, 1)
        self.setLayout(column(scrolled(column(chooser, head, self.blocks, self.key, None, margin=0.8), "Advice")))
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_AFTER_AN_EDIT)
        self._timer.timeout.connect(self._while_shown.run)
        self.lane.busy_changed.connect(self.progress.clear)

    def follow(self, encounter: Encounter, side: int, place: int, partner: str) -> None:
        """The sparring match, and where the open ship is in it."""
        self._sparring = encounter, side, place
        self.against.setItemText(1, partner)
        self.lane.cancel()
        self._clear("Fighting…")
        if self.isVisible():
            self._timer.start()
        else:
            self._while_shown.run()

    def _start(self) -> None:
        if self._sparring:
            self._timer.stop()
            self._clear("Fighting…")
            self.lane.start(self._work(*self._sparring, self.against.currentData() == "peers"), self._show, self._fail)

    def _work(self, encounter: Encounter, side: int, place: int, is_among_peers: bool) -> "Work[Advice | None]":
        from keelwright.odds.advice import advise
        from keelwright.odds.advice_trials import Trial, among_peers

        design, runner = encounter.sides[side].ships[place].ship, self.desk.runner
        if is_among_peers:
            trials = among_peers(design, (yield from register.look_up(design, self.desk.library, runner)))
        else:
            trials = [Trial.of(encounter, side, place)]
        yield from advise(trials, runner)

    def _show(self, advice: "Advice | None") -> None:
        from keelwright.odds import advice_report

        if advice:
            self.advice = advice
            self.progress.setText("Still fighting…")
            self.headline.setText(advice_report.headline(advice))
            self.blocks.display(advice_report.report(advice))
            self.key.setText(advice_report.KEY)

    def _fail(self, error: KeelwrightError) -> None:
        self._clear("No advice")
        self.key.setText(reason(error))

    def _clear(self, headline: str) -> None:
        self.advice = None
        self.headline.setText(headline)
        self.blocks.display(())
        self.key.clear()
