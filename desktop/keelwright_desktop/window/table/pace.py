"""Choosing how often a fight stops to ask."""

from PySide6.QtCore import Qt

from keelwright.engine.table.questions import Weight
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.table.playing import Playing
from keelwright_desktop.window.widgets.controls import Choice, tip

_PACES = {
    Weight.ROUTINE: ("Ask what is new", "What you have accepted for a ship is not asked again in that round."),
    Weight.REPEAT: ("Ask every shot and action", "Also when it is only more of the same."),
    Weight.IDLE: ("Ask at every chance", "Also when the captain would do nothing, so that you can act early."),
}


class PaceChoice(Choice):
    def __init__(self, desk: Desk, playing: Playing) -> None:
        super().__init__("How often to ask")
        self.desk = desk
        self.playing = playing
        self.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.setToolTip(tip("Where Enter stops. The captains answer whatever it passes over."))
        for row, (pace, (words, help)) in enumerate(_PACES.items()):
            self.addItem(words, pace.name)
            self.setItemData(row, tip(help), Qt.ItemDataRole.ToolTipRole)
        self.currentIndexChanged.connect(self._set_the_pace)
        self.pick(desk.recall("pace", playing.pace.name))

    def _set_the_pace(self) -> None:
        self.playing.pace = Weight[self.currentData()]
        self.desk.remember(pace=self.currentData())
