"""Odds that start again on each change, and tighten as the fights come in."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from keelwright.engine.model.encounter import Encounter
from keelwright.errors import BadInput, KeelwrightError, reason
from keelwright.odds.result import Odds
from keelwright.play.standing import Standing
from keelwright.words import counted, percent
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import WhileShown
from keelwright_desktop.window.widgets.controls import OneLine, button, column, framed, label, row
from keelwright_desktop.window.widgets.outcome_bar import OutcomeBar, margin

USUAL_FIGHTS = 10_000
# One seed for every run, so that a change in the odds comes from the edit and not from the dice.
SEED = 1
# A run that was cut short after a handful of fights is nothing to compare with.
_FEWEST_TO_COMPARE = 200


class LiveOdds(QWidget):
    arrived = Signal(object)

    def __init__(self, desk: Desk, studied: int = 0) -> None:
        super().__init__()
        self.desk = desk
        self.lane = desk.lane()
        self.fights = USUAL_FIGHTS
        self.studied = studied
        self.refusal = ""
        self.odds: Odds | None = None
        self.encounter: Encounter | None = None
        # For a fight at the table: where it stands.
        self.standing: Standing | None = None
        self._side = 0
        self._step: object = None
        self._share_before: float | None = None
        self._while_shown = WhileShown(self, self.lane, self._start)

        self.share = label("–", "headline")
        self.subject = OneLine(style="strong")
        self.movement = label(style="heading")
        self.bar = OutcomeBar()
        self.progress = OneLine(style="caption")
        self.stop = button("Stop", self._stop_or_run)
        self.problem = label(wrap=True)
        self.again = button("Try again", self.run)
        trouble = row(self.problem, self.again, margin=0.5)
        trouble.setStretch(0, 1)
        self.trouble = framed(trouble, "banner")
        self.trouble.hide()
        caption = row(self.subject, self.movement)
        caption.setStretch(0, 1)
        self.head = row(self.share, column(caption, self.progress, gap=0), self.stop, gap=0.5)
        self.head.setStretch(1, 1)
        self.figures = framed(column(self.head, self.bar, gap=0.3))
        self.setLayout(column(self.figures, self.trouble))
        self.lane.busy_changed.connect(self._show_progress)

    def follow(self, encounter: Encounter, side: int = 0, step: object = None) -> None:
        """`side` is an alliance. If `step` is an edit, the odds are compared with those from before it."""
        if step is None or side != self._side:
            self._share_before = self.odds = None
            self._show_nothing()
        elif step is not self._step and self.odds and self.odds.fights >= min(self.fights, _FEWEST_TO_COMPARE):
            self._share_before = self.odds.outcomes[self._side].share
        self.encounter, self._side, self._step = encounter, side, step
        self.subject.setText(f"{encounter.outcomes[side]} to win{' from here' * bool(self.standing)}")
        self.run()

    def run(self) -> None:
        self.refusal = ""
        self._while_shown.run()

    def _start(self) -> None:
        if self.encounter:
            work = self.desk.runner.stream(self.standing or self.encounter, self.fights, SEED, self.studied)
            self.lane.start(work, self._show, self._fail)

    def _stop_or_run(self) -> None:
        if self.lane.is_busy:
            self.lane.cancel()
        else:
            self.run()

    def _fail(self, error: KeelwrightError) -> None:
        self.odds, self.refusal = None, reason(error)
        self.problem.setText(self.refusal)
        self.again.setVisible(not isinstance(error, BadInput))
        self.trouble.show()
        self.figures.hide()
        self.arrived.emit(None)

    def _show_nothing(self) -> None:
        self.share.setText("–")
        self.movement.setText("")
        self.bar.display(())
        self.arrived.emit(None)

    def _show(self, odds: Odds) -> None:
        self.odds = odds
        outcomes = odds.outcomes
        ours, before = outcomes[self._side], self._share_before
        self.share.setText(ours.shown)
        has_moved = before is not None and not ours.low <= before <= ours.high
        arrow = "▲" if ours.share > (before or 0) else "▼"
        self.movement.setText(f"{arrow} from {percent(before or 0)}" if has_moved else "")
        self.bar.display(outcomes)
        self.trouble.hide()
        self.figures.show()
        self._show_progress()
        self.arrived.emit(odds)

    def _show_progress(self) -> None:
        odds, is_busy = self.odds, self.lane.is_busy
        is_whole = odds is not None and odds.encounter is self.encounter and odds.fights == self.fights
        if odds is None or odds.encounter is not self.encounter:
            self.progress.setText("Fighting…" if is_busy else "Stopped before the first fight.")
            if not is_busy:
                self._show_nothing()
        else:
            fights = counted(odds.fights, "fight") + ("" if is_whole else " so far" if is_busy else " (stopped)")
            self.progress.setText(f"{margin(odds.outcomes[self._side])} in {fights}, of about {odds.usual_length}")
        self.bar.show_progress(odds.fights / self.fights if is_busy and odds and not is_whole else None)
        if is_whole and self.stop.hasFocus():
            self.setFocus(Qt.FocusReason.OtherFocusReason)
        self.stop.setText("Stop" if is_busy else "Run")
        self.stop.setAccessibleName(self.stop.text())
        self.stop.setVisible(not is_whole)
