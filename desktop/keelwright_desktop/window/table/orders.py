"""The orders that answer a question, with the captain's choice filled in."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QButtonGroup, QGridLayout, QPushButton, QSizePolicy, QWidget

from keelwright.engine.staging.deployment import Point
from keelwright.engine.table.questions import Answer, Blank, Number, Order, Pick, Place, Prompt
from keelwright.geometry import facing_of
from keelwright_desktop.window.table.blanks import Blanks
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, button, column, tip, unmarked

# The key of each order, in turn.
_KEYS = "123456789ABCDEFGHIJK"
# A mark, and the same for a screen reader.
_PROPOSED = ("  ★", ", the captain’s choice")
_CHANGED = ("  ☆", ", changed from the captain’s choice")


class Orders(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.prompt: Prompt | None = None
        self.blanks: Blanks | None = None
        # Kept from one question to the next, since a new button costs far more than a new caption.
        self.buttons: list[QPushButton] = []
        self._group = QButtonGroup(self)
        self.edited.connect(self._mark_the_captains_choice)
        self._group.idToggled.connect(lambda _, is_on: self._lay_out_the_blanks() if is_on else None)
        self._grid = QGridLayout()
        self._grid.setSpacing(em(0.2))
        self.restore = button("Changed. Back to the captain’s choice ★", self._lay_out_the_blanks)
        self.restore.setToolTip(tip("Fill in the captain’s values again. So does the order’s key."))
        self._parts = column(self._grid, self.restore, gap=0.5)
        self.setLayout(self._parts)
        self.keys = [action(self, f"Order {key}", partial(self.pick, n), key) for n, key in enumerate(_KEYS)]

    @property
    def order(self) -> Order:
        assert self.prompt
        return self.prompt.orders[self._group.checkedId()]

    @property
    def answer(self) -> Answer:
        return self.order.answer | (self.blanks.values if self.blanks else {})

    def display(self, prompt: Prompt) -> None:
        self.prompt = prompt
        while len(self.buttons) < len(prompt.orders):
            self._add_a_button()
        # The other letters still find a ship in the list.
        for number, key in enumerate(self.keys):
            key.setEnabled(number < len(prompt.orders))
        self._group.blockSignals(True)
        for number, each in enumerate(self.buttons):
            each.setVisible(number < len(prompt.orders))
            if number < len(prompt.orders):
                self._caption(each, number, prompt.orders[number], prompt)
        self._group.blockSignals(False)
        self._lay_out_the_blanks()

    def pick(self, number: int) -> None:
        if self.prompt and self.isVisible() and number < len(self.prompt.orders):
            if self.buttons[number].isChecked():
                self._lay_out_the_blanks()
            self.buttons[number].setChecked(True)
            self.take_the_keyboard()

    def take_the_keyboard(self) -> None:
        self.buttons[self._group.checkedId()].setFocus(Qt.FocusReason.OtherFocusReason)

    def point_at(self, ship: int | None, place: Point, seen_from: Point) -> bool:
        """A click on the map fills the blanks that it can: those of the row with the cursor, or else all."""
        leaves = list(self.blanks.leaves()) if self.blanks and self.isVisible() else []
        cursor = QApplication.focusWidget()
        near = [each for each in leaves if cursor and (row := each.parentWidget()) and row.isAncestorOf(cursor)]
        for inputs in (near, leaves):
            if picks := [each for each in inputs if _offers(each.blank, ship)]:
                for each in picks:
                    each.fill(ship)
                return True
        for each in near or leaves:
            if isinstance(each.blank, Place):
                each.fill(place)
                return True
            if isinstance(each.blank, Number) and each.blank.is_a_bearing:
                each.fill(round(facing_of(place[0] - seen_from[0], place[1] - seen_from[1])) % 360)
                return True
        return False

    def _add_a_button(self) -> None:
        made, number = QPushButton(), len(self.buttons)
        made.setCheckable(True)
        made.setObjectName("order")
        made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._group.addButton(made, number)
        self._grid.addWidget(made, number // 2, number % 2)
        self.buttons.append(made)

    def _caption(self, button: QPushButton, number: int, order: Order, prompt: Prompt) -> None:
        is_proposed = order.key == prompt.proposed
        _name(button, number, order, _PROPOSED if is_proposed else ("", ""))
        about = f"Not allowed: {order.why_not}." if order.why_not else order.help
        button.setToolTip(tip(f"{order.label}. {about}"))
        if bool(button.property("barred")) != bool(order.why_not):
            button.setProperty("barred", bool(order.why_not))
            button.style().polish(button)
        if is_proposed:
            button.setChecked(True)

    def _mark_the_captains_choice(self) -> None:
        assert self.prompt
        number = next(number for number, each in enumerate(self.prompt.orders) if each.key == self.prompt.proposed)
        is_changed = number == self._group.checkedId() and self.answer != self.prompt.proposal
        _name(self.buttons[number], number, self.prompt.orders[number], _CHANGED if is_changed else _PROPOSED)
        self.restore.setVisible(is_changed)

    def _lay_out_the_blanks(self) -> None:
        if self.blanks:
            if self.restore.hasFocus() or self.blanks.isAncestorOf(QApplication.focusWidget() or self):
                self.take_the_keyboard()
            self.blanks.hide()
            self.blanks.deleteLater()
        self.blanks = Blanks(self.order.blanks) if self.order.blanks and not self.order.why_not else None
        if self.blanks:
            self._parts.insertWidget(1, self.blanks)
            self.blanks.edited.connect(self.edited)
            self.blanks.show()
        self.edited.emit()


def _name(button: QPushButton, number: int, order: Order, marks: tuple[str, str]) -> None:
    key = "⊘" if order.why_not else _KEYS[number]
    button.setText(f"{key}  {unmarked(order.label)}{marks[0]}")
    button.setAccessibleName(order.label + marks[1])


def _offers(blank: Blank, ship: int | None) -> bool:
    return ship is not None and isinstance(blank, Pick) and blank.is_a_ship and ship in dict(blank.options)
