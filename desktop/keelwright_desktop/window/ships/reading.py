"""One sparring fight to read."""

from PySide6.QtWidgets import QWidget

from keelwright.engine.model.encounter import Encounter
from keelwright.errors import reason
from keelwright.odds.replay import MOST_EVENTS
from keelwright.odds.story import tell
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import WhileShown, once
from keelwright_desktop.window.widgets.controls import column
from keelwright_desktop.window.widgets.fight_log import FightLog
from keelwright_desktop.window.widgets.seed import SeedChooser


class FightReader(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.lane = desk.lane()
        self._encounter: Encounter | None = None
        self._play = WhileShown(self, self.lane, self._start).run
        self.chooser = SeedChooser()
        self.chooser.chosen.connect(self._play)
        self.log = FightLog(desk)
        self.setLayout(column(self.chooser, self.log, margin=0.7))

    def follow(self, encounter: Encounter) -> None:
        self._encounter = encounter
        self._play()

    def _start(self) -> None:
        if encounter := self._encounter:
            seed = self.chooser.seed
            work = once(lambda: tell(encounter, seed, most_events=MOST_EVENTS))
            self.lane.start(work, self.log.display, lambda error: self.log.display(None, reason(error)))
