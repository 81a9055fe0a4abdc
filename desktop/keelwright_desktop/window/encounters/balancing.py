"""“I want the players to win 70% of the time”: the smallest changes that get there."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QSpinBox, QWidget

from keelwright.errors import reason
from keelwright.odds.balance import Progress, Suggestion, suggestions
from keelwright.words import percent
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import Choice, button, column, explained, framed, label, row, scrolled
from keelwright_desktop.window.widgets.live_odds import SEED
from keelwright_desktop.window.widgets.outcome_bar import margin

_INVITATION = (
    "This looks for the smallest changes that give those odds: a ship more or fewer, another crew, a later arrival, "
    "an earlier break-off, another range, more or less hull. Each is confirmed on fresh dice, and applies to this "
    "encounter only."
)


class Balancing(QWidget):
    # A variant's name, and the variant.
    comparison_wanted = Signal(str, object)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.encounters
        self.lane = desk.lane()
        self.shown: tuple[Suggestion, ...] = ()
        self.side = Choice("Side to balance for", "Whose chance to aim at. Its allies count with it.")
        self.target = QSpinBox(minimum=1, maximum=99, value=70, suffix="%")
        explained(self.target, "From 1 to 99. A draw or an undecided fight is not a win.", "Share of fights to win")
        self.target.setFixedWidth(em(3.2))
        self.search = button("Find changes", self._search_or_cancel, style="primary")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Progress of the search")
        self.progress.hide()
        self.note = label(_INVITATION, "muted", wrap=True)
        self.cards = column(gap=0.4)
        wish = row(label("I want"), self.side, label("to win"), self.target)
        wish.setStretch(1, 1)
        self.search.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        going = row(self.search, self.progress)
        going.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.setLayout(column(scrolled(column(wish, going, self.note, self.cards, None, margin=0.8))))
        self.lane.busy_changed.connect(self._show_busy)
        self.side.activated.connect(self._forget)
        self.target.valueChanged.connect(self._forget)

    def refresh(self, newly_opened: bool) -> None:
        """Suggestions are for the encounter as it was, so any edit ends them."""
        encounter = self.editing.document
        chosen = self.side.currentIndex()
        self.side.clear()
        self.side.addItems([side.name for side in encounter.sides])
        self.side.setCurrentIndex(encounter.players if newly_opened or chosen >= self.side.count() else chosen)
        self._forget()

    def _forget(self) -> None:
        self.lane.cancel()
        self._list(())
        self.note.setText(_INVITATION)
        self.note.show()

    def _search_or_cancel(self) -> None:
        if self.lane.is_busy:
            self.lane.cancel()
            return
        self._forget()
        self.progress.setValue(0)
        wish = self.side.currentIndex(), self.target.value() / 100
        work = suggestions(self.editing.document, *wish, self.desk.runner, SEED)
        self.lane.start(work, self._show, lambda error: self.note.setText(reason(error)))

    def _show_busy(self, is_busy: bool) -> None:
        self.progress.setVisible(is_busy)
        self.search.setText("Cancel" if is_busy else "Find changes")
        self.search.setAccessibleName(self.search.text())

    def _show(self, progress: Progress) -> None:
        self.progress.setValue(round(progress.done * 100))
        self._list(progress.suggestions)
        if progress.note or progress.suggestions:
            self.note.setText(progress.note)
            self.note.setVisible(bool(progress.note))

    def _list(self, found: tuple[Suggestion, ...]) -> None:
        if [id(each) for each in found] == [id(each) for each in self.shown]:
            return
        self.shown = found
        while (item := self.cards.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        for suggestion in found:
            self.cards.addWidget(self._card(suggestion))

    def _card(self, suggestion: Suggestion) -> QFrame:
        share = label(percent(suggestion.outcome.share), "strong")
        within = label(margin(suggestion.outcome), "caption")
        figures = framed(column(share, within, gap=0))
        figures.setFixedWidth(em(2.9))
        change = label(suggestion.change + ("" if suggestion.is_on_target else " (off target)"), wrap=True)
        compare = button("Compare", lambda: self.comparison_wanted.emit(suggestion.change, suggestion.encounter))
        line = row(figures, change, compare, button("Apply", partial(self._apply, suggestion)), margin=0.45)
        line.setStretch(1, 1)
        return framed(line, "card")

    def _apply(self, suggestion: Suggestion) -> None:
        # Only the sides, as the notes may have been edited since.
        self.editing.edit("Balance", ("sides",), suggestion.encounter.sides)
        self.search.setFocus(Qt.FocusReason.OtherFocusReason)
        self.desk.tell(f"Applied: {suggestion.change}.")
