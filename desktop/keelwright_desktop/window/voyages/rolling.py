"""Roll it: the voyage played with the app's dice or the GM's, and its cost kept on the ship."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from keelwright.errors import BadInput
from keelwright.odds.story import any_seed
from keelwright.trips.rolling import Trip, read_faces
from keelwright.trips.trip_report import trip_costs, trip_headline, trip_log, trip_pictures
from keelwright.trips.voyage import Voyage
from keelwright.words import listed, quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.voyages.planning import Planning
from keelwright_desktop.window.voyages.upkeep import change_condition
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import action, button, column, framed, label, row, scrolled, tip, tool

_MOST_ROLLS_SHOWN = 200
_HOW_TO_TYPE = "Type each die, with spaces between, and press Enter"


@dataclass(frozen=True)
class Attempt:
    """A trip is its voyage and its dice, so taking a roll back only drops it."""

    voyage: Voyage
    entries: tuple[list[int], ...] = ()
    seed: int | None = None
    is_kept: bool = False

    def played(self) -> Trip:
        assert self.voyage.ship
        return Trip(self.voyage, self.voyage.ship, [face for entry in self.entries for face in entry], self.seed)


class Rolling(QWidget):
    def __init__(self, desk: Desk, planning: Planning) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.voyages
        self.planning = planning
        # By the voyage's id, so that looking at another loses no dice.
        self.attempts: dict[int | None, Attempt] = {}
        self.roll = button("Roll it", lambda: self._begin(any_seed()), style="primary")
        self.by_hand = button("Use my dice", lambda: self._begin(None))
        self.keep = button("Keep on the ship", self._keep)
        self.verdict = label(style="title", wrap=True)
        self.note = label(style="muted", wrap=True)

        self.question = label(style="strong", wrap=True)
        self.dice = QLineEdit(placeholderText=_HOW_TO_TYPE, maxLength=2_000)
        self.dice.setAccessibleName("Dice")
        self.dice.setToolTip(
            tip(f"{_HOW_TO_TYPE}. In astrogation the wild die comes first, rolled again after each 6.")
        )
        self.dice.returnPressed.connect(self._answer)
        self.problem = label(style="problem", wrap=True)
        self.take_back = action(self, "Take back the last dice", self._take_back, picture="undo")
        answering = row(self.dice, tool(self.take_back), button("Roll the rest", self._roll_the_rest))
        self.asking = framed(column(self.question, answering, self.problem, margin=0.6), "card")
        self.log = BlocksView("What happened")
        buttons = row(self.roll, self.by_hand, None, self.keep)
        parts = column(buttons, self.asking, self.verdict, self.note, self.log, None, gap=0.6, margin=0.8)
        self.setLayout(column(scrolled(parts, "The trip")))

    @property
    def attempt(self) -> Attempt | None:
        """An edit to the legs or the ship ends one. One that was kept has changed the ship itself, and stays."""
        attempt, voyage = self.attempts.get(self.editing.id), self.editing.document
        if attempt is None:
            return None
        spared = {"name", "notes", "rivals", "ship" if attempt.is_kept else ""}
        is_same = all(value == getattr(attempt.voyage, key) for key, value in voyage if key not in spared)
        return attempt if is_same else None

    def refresh(self) -> None:
        attempt, plan = self.attempt, self.planning.plan
        trip = attempt.played() if attempt else None
        obstacle = "Pick a ship to fly this route." if not plan else plan.problem if plan.legs else "Add a leg first."
        for each in (self.roll, self.by_hand):
            each.setEnabled(not obstacle)
        is_over = trip is not None and not trip.wanted
        self.asking.setVisible(trip is not None and not is_over)
        self.problem.hide()
        self.verdict.setVisible(is_over)
        self.keep.setEnabled(False)
        if not (attempt and trip):
            self.note.setText(obstacle or "Play the voyage with the app's dice or your own, mishaps included.")
            self.log.display([])
            return
        self.question.setText(f"{len(trip.legs)}. {trip.legs[-1].leg.title}. {trip.wanted}")
        self.dice.setAccessibleDescription(self.question.text())
        self.take_back.setEnabled(bool(attempt.entries))
        self.verdict.setText(trip_headline(trip))
        self.log.display([*trip_pictures(trip), *trip_log(trip, _MOST_ROLLS_SHOWN)])
        costs = trip_costs(trip)
        if not is_over:
            self.note.setText("So far:")
        elif attempt.is_kept:
            again = f" It cannot set out again. {obstacle}" * bool(obstacle)
            self.note.setText(f"Kept on the ship: {listed(costs)}.{again}")
        else:
            self.note.setText(f"To keep: {listed(costs)}." if costs else "It cost the ship nothing.")
            self.keep.setEnabled(bool(costs))

    def _begin(self, seed: int | None) -> None:
        self._go_on(Attempt(self.editing.document, seed=seed))

    def _go_on(self, attempt: Attempt) -> None:
        self.attempts[self.editing.id] = attempt
        self.dice.clear()
        had_the_keyboard = self.asking.isAncestorOf(self.focusWidget() or self)
        self.refresh()
        if self.asking.isVisible():
            self.dice.setFocus()
        elif had_the_keyboard:
            # Or Qt hands it to the rail, where one key too many would leave the workspace.
            self.verdict.setFocus()

    def _answer(self) -> None:
        if not (self.attempt and self.dice.text().strip()):
            return
        try:
            attempt = replace(self.attempt, entries=(*self.attempt.entries, read_faces(self.dice.text())))
            attempt.played()
        except BadInput as error:
            self.problem.setText(str(error))
            self.problem.show()
        else:
            self._go_on(attempt)

    def _take_back(self) -> None:
        if self.attempt:
            self._go_on(replace(self.attempt, entries=self.attempt.entries[:-1]))

    def _roll_the_rest(self) -> None:
        if self.attempt:
            self._go_on(replace(self.attempt, seed=any_seed()))

    def _keep(self) -> None:
        if not (attempt := self.attempt):
            return
        trip, id = attempt.played(), self.editing.id

        def mark(is_kept: bool) -> None:
            self.attempts[id] = replace(attempt, is_kept=is_kept)
            if self.editing.id == id:
                self.refresh()

        news = f"Kept on {quoted(trip.ship.design.name)}: {listed(trip_costs(trip))}."
        change_condition(self.desk, trip.added_to, news, partial(mark, False))
        mark(True)
        self.verdict.setFocus()
