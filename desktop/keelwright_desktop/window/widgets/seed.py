"""Choosing a fight by its seed."""

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from keelwright.odds.story import any_seed
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import button, label, row, tip


class SeedChooser(QWidget):
    """A line of text, since a spin box cannot hold the seeds of a run's fights."""

    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.box = QLineEdit("1")
        self.box.setAccessibleName("Seed")
        self.box.setToolTip(tip("The same seed gives the same fight, here and on the command line."))
        self.box.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,16}"), self))
        self.box.setFixedWidth(em(7.8))
        self.box.textEdited.connect(self.chosen)
        self.setLayout(row(button("Another fight", self._another, "dice"), label("Seed", "caption"), self.box, None))

    @property
    def seed(self) -> int:
        return int(self.box.text() or 0)

    def _another(self) -> None:
        self.box.setText(str(any_seed()))
        self.chosen.emit()
