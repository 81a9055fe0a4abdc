"""Choosing the ships that keep their damage."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from keelwright.library.aftermath import Harm, keep_harm
from keelwright.words import counted, quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import button, column, label, row, scrolled, tip, unmarked

_ABOUT = (
    "These ships will start their next encounter as they are now, and their sheets will show it, until you repair "
    "them in Ships. A class is never damaged: its ship is added to the library under its own name, and it is "
    "that one which you put in the next encounter."
)


class AftermathDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, harms: list[Harm]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Keep the damage")
        self.desk = desk
        self.boxes = {QCheckBox(unmarked(_caption(harm))): harm for harm in harms}
        for box, harm in self.boxes.items():
            box.setChecked(harm.is_usual)
            box.setToolTip(tip("If it is not ticked, the ship in the library stays as it was before the fight."))
        keep = button("Keep", self.accept, style="primary")
        keep.setDefault(True)
        foot = row(None, button("Cancel", self.reject), keep)
        self.setLayout(column(label(_ABOUT, wrap=True), scrolled(column(*self.boxes, None, gap=0)), foot, margin=0.8))
        self.resize(em(37), em(min(30, 10 + 1.6 * len(harms))))
        self.accepted.connect(self._keep)

    def _keep(self) -> None:
        if harms := [harm for box, harm in self.boxes.items() if box.isChecked()]:
            take_back = keep_harm(self.desk.library, harms)
            what = quoted(harms[0].name) if len(harms) == 1 else counted(len(harms), "ship")
            self.desk.tell(f"Kept the damage on {what}.", take_back)


def _caption(harm: Harm) -> str:
    told = f"{harm.name} ({harm.summary})"
    return told if harm.is_itself else f"{told}, as a new ship of the class {harm.design.name}"
