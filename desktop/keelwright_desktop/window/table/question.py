"""What the fight is waiting for: an order, some dice, the next round, or nothing more."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLineEdit, QWidget

from keelwright.engine.table.questions import Preview, Weight
from keelwright.errors import BadInput, reason
from keelwright.play.session import Session
from keelwright.play.stops import Asking, Rolling
from keelwright_desktop.window.table.orders import Orders
from keelwright_desktop.window.table.playing import Playing
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, button, column, framed, label, row, scrolled, tip
from keelwright_desktop.window.widgets.inputs import is_undo_key


class _DiceBox(QLineEdit):
    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)


class QuestionPanel(QWidget):
    previewed = Signal(Preview)

    def __init__(self, playing: Playing, at_the_end: list[QAction]) -> None:
        super().__init__()
        self.playing = playing
        self.title = label(style="question", wrap=True)
        self.detail = label(style="muted", wrap=True)
        self.orders = Orders()
        self.orders.edited.connect(self._preview)
        self.dice = _DiceBox(placeholderText="Type the roll, or leave it to the app")
        self.dice.setAccessibleName("The roll")
        self.dice.setToolTip(
            tip("The sum, or each die with spaces between; 00 is a hundred. Leave it empty for the app’s dice.")
        )
        self.dice.textEdited.connect(self._preview)
        self.endings = [button(each.text(), each.trigger) for each in at_the_end]
        for each, does in zip(self.endings, at_the_end, strict=True):
            each.setToolTip(does.toolTip())
        self.ending = framed(column(*self.endings))
        self.outcome = label(wrap=True)
        self.outcome.setMaximumHeight(em(5.2))
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.problem = label(style="warning", wrap=True)
        self.problem.setAccessibleName("Why not")
        self.accept = button("Accept", self.go, style="primary")
        self.to_decision = button("Next decision", partial(self.go, Weight.DECISION))
        self.to_round = button("Next round", partial(self.go, Weight.ROUND))
        self.accept.setToolTip(tip("Answer as shown, and go on to the next question (Enter)."))
        self.to_decision.setToolTip(tip("Answer, and leave what is routine to the captains (Ctrl+Enter)."))
        self.to_round.setToolTip(
            tip("Answer, and leave the rest of the round to the captains and the app’s dice (Shift+Enter).")
        )
        steps = (("", self._enter), ("Ctrl+", self.to_decision.click), ("Shift+", self.to_round.click))
        self.keys = [self._key(held, act) for held, act in steps] + self.orders.keys
        self.steps = framed(row(self.accept, self.to_decision, self.to_round, gap=0.3))
        self.area = scrolled(column(self.detail, self.orders, self.dice, self.ending, None, gap=0.5))
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(column(self.title, self.area, self.outcome, self.problem, self.steps, gap=0.35))
        playing.refused.connect(self._refuse)
        # A great fight takes a moment to play, and takes no answer meanwhile.
        playing.lane.busy_changed.connect(self.steps.setDisabled)

    def display(self, session: Session, roll: str) -> None:
        stop = session.stop
        if isinstance(stop, Asking):
            title, detail = stop.prompt.title, stop.prompt.detail
        elif isinstance(stop, Rolling):
            title = roll
            detail = f"Roll {stop.dice}." + " Type the sum, or each die with a space between." * (stop.count > 1)
        elif session.is_over:
            title, detail = session.where, "You can still undo, overrule or bring a ship in."
        else:
            title, detail = f"{session.where} is about to begin", _who_plays(session)
        self.title.setText(title)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        self.dice.clear()
        for part, is_shown in (
            (self.orders, isinstance(stop, Asking)),
            (self.dice, isinstance(stop, Rolling)),
            (self.ending, session.is_over),
            (self.steps, not session.is_over),
        ):
            part.setVisible(is_shown)
        self.area.verticalScrollBar().setValue(0)
        if isinstance(stop, Asking):
            self.orders.display(stop.prompt)
        else:
            self._preview()

    def take_the_keyboard(self) -> None:
        if self.orders.isVisibleTo(self):
            self.orders.take_the_keyboard()
        else:
            next(each for each in (self.dice, self.accept, self.endings[0]) if each.isVisibleTo(self)).setFocus()

    def go(self, pace: Weight | None = None) -> None:
        if not (session := self.playing.session) or session.is_over:
            return
        # Or the next dice would be typed into the list of ships.
        self.take_the_keyboard()
        if isinstance(session.stop, Asking):
            self.playing.do(partial(Session.answer, answer=self.orders.answer, pace=pace))
        elif isinstance(session.stop, Rolling) and self.dice.text().strip():
            self.playing.do(partial(Session.roll, typed=self.dice.text(), pace=pace))
        else:
            self.playing.do(partial(Session.accept, pace=pace))

    def _enter(self) -> None:
        """A way to skip ahead that has the keyboard's focus does what it says."""
        next((each for each in (self.to_decision, self.to_round) if each.hasFocus()), self.accept).click()

    def _key(self, held: str, act: Callable[[], object]) -> QAction:
        made = action(self, "Answer", act)
        made.setShortcuts([QKeySequence(f"{held}{key}") for key in ("Return", "Enter")])
        return made

    def _preview(self) -> None:
        if not (session := self.playing.session):
            return
        stop, preview, verb, typed = session.stop, Preview(), "Begin", self.dice.text().strip()
        self.problem.hide()
        try:
            if isinstance(stop, Asking):
                verb = "Accept" if self.orders.answer == stop.prompt.proposal else "Order"
                preview = session.preview(self.orders.answer)
            elif isinstance(stop, Rolling):
                verb = "Enter" if typed else "Roll"
                preview = Preview(f"That makes {stop.total(typed)}." if len(typed.split()) > 1 else "")
        except BadInput as error:
            self._say_why_not(error)
        self.accept.setText(f"{verb}  ⏎")
        self.accept.setAccessibleName(verb)
        self.outcome.setText(preview.text)
        self.outcome.setToolTip(tip(preview.text))
        self.outcome.setVisible(bool(preview.text))
        self.previewed.emit(preview)

    def _say_why_not(self, error: BadInput) -> None:
        self.problem.setText(reason(error))
        self.problem.show()

    def _refuse(self, error: BadInput) -> None:
        self._say_why_not(error)
        self.dice.selectAll()


def _who_plays(session: Session) -> str:
    if session.controls.by_hand:
        return "Each question comes with the captain’s choice filled in, marked ★. Enter accepts it."
    return "Captains play every ship. To play one yourself, click Captain beside its name."
