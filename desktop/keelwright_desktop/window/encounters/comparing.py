"""Two variants side by side, fought on the same seeds."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from keelwright.engine.model.encounter import Encounter
from keelwright.errors import reason
from keelwright.library.records import Entry
from keelwright.odds.comparison import compare
from keelwright.odds.result import Odds
from keelwright.odds.verdict import verdict
from keelwright.words import counted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import WhileShown
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets import live_odds
from keelwright_desktop.window.widgets.controls import OneLine, button, column, framed, label, row, scrolled
from keelwright_desktop.window.widgets.outcome_bar import OutcomeBar, margin
from keelwright_desktop.window.widgets.picker import Picker

_FROZEN = "As it was when you pinned it"
_INVITATION = "Pin this encounter and then change it, or pick another. Both are fought with the same dice."


class _Variant(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = label(style="heading", wrap=True)
        self.name.setFixedHeight(em(3))
        self.name.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.share = label(style="title")
        self.subject = OneLine(style="caption")
        self.bar = OutcomeBar(columns=1)
        self.verdict = label(style="muted", wrap=True)
        parts = column(self.name, self.share, self.subject, self.bar, self.verdict, None, gap=0.3, margin=0.6)
        self.setLayout(column(framed(parts, "card")))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def display(self, odds: Odds) -> float:
        """Gives the players' share."""
        ours, found = odds.players_outcome, verdict(odds)
        self.share.setText(ours.shown)
        self.subject.setText(f"{margin(ours)} for {ours.name}")
        self.bar.display(odds.outcomes)
        grade = f"{found.grade.capitalize()}. " if found.grade else ""
        self.verdict.setText(f"{grade}{found.text} It lasts {odds.usual_length}.")
        return ours.share


class Comparing(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.encounters
        self.lane = desk.lane()
        self.other: Encounter | None = None
        self.pair: tuple[Odds, Odds] | None = None
        self._run = WhileShown(self, self.lane, self._start).run
        self.pin = button("Pin it as it is", lambda: self.compare_with(_FROZEN, self.editing.document))
        self.browse = button("Another encounter…", self._browse)
        self.stop = button("Stop", self.lane.cancel)
        self.stop.hide()
        self.note = label(_INVITATION, "muted", wrap=True)
        self.ours, self.theirs = _Variant(), _Variant()
        self.both = framed(row(self.ours, self.theirs))
        self.both.hide()
        controls = row(self.pin, self.browse, None, self.stop)
        self.setLayout(column(scrolled(column(controls, self.note, self.both, None, margin=0.8), "The comparison")))
        self.lane.busy_changed.connect(self.stop.setVisible)

    def refresh(self, newly_opened: bool) -> None:
        if newly_opened:
            self.other = None
            self._say(_INVITATION)
        self._run()

    def compare_with(self, name: str, other: Encounter) -> None:
        self.other = other
        self.ours.name.setText("As it is now")
        self.theirs.name.setText(name)
        self._run()

    def _start(self) -> None:
        if self.other:
            work = compare(self.editing.document, self.other, live_odds.USUAL_FIGHTS, live_odds.SEED, self.desk.runner)
            self.lane.start(work, self._show, lambda error: self._say(reason(error)))

    def _say(self, text: str) -> None:
        self.lane.cancel()
        self.pair = None
        self.note.setText(text)
        self.both.hide()

    def _show(self, pair: tuple[Odds, Odds]) -> None:
        self.pair = pair
        gain = round((self.ours.display(pair[0]) - self.theirs.display(pair[1])) * 100, 1)
        better = f"{counted(abs(gain), 'point')} better on the {'left' if gain > 0 else 'right'}"
        self.note.setText(
            f"The players do {better if gain else 'the same'}, over the same {counted(pair[0].fights, 'seed')}."
        )
        self.both.show()

    def _browse(self) -> None:
        shelf = self.desk.library.encounters

        def take(entry: Entry) -> None:
            if stored := shelf.get(entry.id):
                self.compare_with(stored.document.name, stored.document)

        Picker(self.browse, "encounters", [each for each in shelf.entries() if each.id != self.editing.id], take)
