"""Setting any of a ship's figures by hand."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from keelwright.play import overrules
from keelwright.play.session import Overrule, Session
from keelwright_desktop.window.table.blanks import Blanks
from keelwright_desktop.window.table.playing import Playing
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import button, card, column, label, row, scrolled, tip


class OverruleDialog(QDialog):
    def __init__(self, parent: QWidget, playing: Playing, session: Session, place: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.playing = playing
        self.place = place
        ship = session.table.fight.roster[place]
        self.setWindowTitle(f"Overrule {ship.name}")
        groups = overrules.dials(session.table, ship)
        self.forms = [Blanks(group.blanks) for group in groups]
        cards = [card(group.title, form) for group, form in zip(groups, self.forms, strict=True)]
        # Two columns, since a ship has more figures than a laptop has lines.
        area = scrolled(row(column(*cards[::2], None), *[column(*cards[1::2], None)] * (len(cards) > 1)))
        apply = button("Overrule", self.accept, style="primary")
        apply.setToolTip(tip("Set every figure that you changed (Enter)."))
        apply.setDefault(True)
        foot = row(
            label("The log will show it, and Undo takes it back.", "caption"),
            None,
            button("Cancel", self.reject),
            apply,
        )
        self.setLayout(column(area, foot, margin=0.6))
        self.resize(em(44 if len(cards) > 1 else 26), em(34 if len(cards) > 1 else 13))
        self.accepted.connect(self._overrule)

    def _overrule(self) -> None:
        changes: list[Overrule] = [
            (self.place, each.blank.key, each.value)
            for form in self.forms
            for each in form.inputs
            if each.value != each.blank.value
        ]
        # A ship is placed before it comes in, and has its figures set before it goes out.
        changes.sort(key=lambda change: change[1] == overrules.FATE)
        if changes:
            self.playing.do(partial(_overrule, changes))


def _overrule(changes: list[Overrule], session: Session) -> None:
    session.overrule(*changes)
