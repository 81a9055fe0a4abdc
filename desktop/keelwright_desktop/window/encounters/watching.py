"""Watching one fight on the map, tied to its log."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSlider, QWidget

from keelwright.engine.model.encounter import Encounter
from keelwright.engine.staging.scene import Scene
from keelwright.errors import KeelwrightError, reason
from keelwright.odds.replay import Replay, film
from keelwright.odds.result import Odds
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import once
from keelwright_desktop.window.map.playback import PlaybackMap
from keelwright_desktop.window.theme import em, icon
from keelwright_desktop.window.widgets.controls import Choice, action, button, column, explained, label, row, tip, tool
from keelwright_desktop.window.widgets.fight_log import FightLog, Script
from keelwright_desktop.window.widgets.seed import SeedChooser

_FIGHTS = {
    "typical": "A typical fight",
    "closest": "The closest",
    "best": "The players’ best",
    "worst": "The players’ worst",
    "": "By seed",
}
_SPEEDS = {"½×": 0.5, "1×": 1.0, "2×": 2.0, "4×": 4.0}
_FRAMES_A_SECOND = 5.0
_MILLISECONDS_A_PAINT = 25


class Watching(QWidget):
    """The log is not laid out here: it takes the editor's place while a fight is watched."""

    # The seed of the fight, and how many of its events have happened.
    taken_over = Signal(object, int)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.lane = desk.lane()
        self.replay: Replay | None = None
        self._encounter: Encounter | None = None
        self._notable: dict[str, int] = {}
        self._refusal = ""
        self._filmed: tuple[Encounter, int] | None = None

        self.which = Choice("Which fight", "One of the fights behind the odds, or any that you name by its seed.")
        self.which.setMinimumContentsLength(13)
        for key, title in _FIGHTS.items():
            self.which.addItem(title, key)
        self.which.activated.connect(self._film)
        self.chooser = SeedChooser()
        self.chooser.chosen.connect(lambda: self.which.pick(""))
        self.chooser.chosen.connect(self._film)
        self.map = PlaybackMap()
        self.log = FightLog(desk)
        self.log.event_picked.connect(self._go_to_event)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        explained(self.slider, "The arrow keys go a step at a time, and Space plays or pauses.", "Moment in the fight")
        self.slider.valueChanged.connect(self.go_to)
        self.when = label(style="caption")
        self.when.setMinimumWidth(em(5.2))
        self.speed = Choice("Speed of play", "At 1× it shows five steps of the fight a second.")
        self.speed.setMinimumContentsLength(1)
        self.speed.addItems(list(_SPEEDS))
        self.speed.setCurrentText("1×")
        self.play = self._key("Play", self._play_or_pause, "Space", "play")
        steps = (
            self._key("Back a round", partial(self._step_round, -1), "PgUp", "round-back"),
            self._key("Back a step", lambda: self.go_to(self.slider.value() - 1), "Left", "back"),
            self.play,
            self._key("On a step", lambda: self.go_to(self.slider.value() + 1), "Right", "forward"),
            self._key("On a round", partial(self._step_round, 1), "PgDown", "round-forward"),
        )
        self.slider.addAction(self.play)
        transport = row(*map(tool, steps), self.slider, self.when, self.speed, gap=0.2)
        self.take_over = button("Take over", self._take_over, "table")
        self.take_over.setToolTip(tip("Go on with this fight at the table, from this moment."))
        self.map.corner.insertWidget(0, self.take_over)
        self.setLayout(column(row(self.which, self.chooser), self.map, transport, margin=0.6))
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_MILLISECONDS_A_PAINT)
        self._timer.timeout.connect(self._advance)

    def follow(self, encounter: Encounter) -> None:
        self._encounter, self._notable, self._refusal = encounter, {}, ""
        self._film()

    def offer(self, odds: Odds) -> None:
        """Once the study is whole, or as whole as it will get."""
        if odds.encounter is self._encounter and odds.study.samples and not self._notable:
            self._notable = odds.notable_seeds
            self._film()

    def refuse(self, why: str) -> None:
        """There will be no odds to pick a fight from."""
        self._refusal = why
        self._film()

    def go_to(self, frame: int) -> None:
        self._pause()
        self._show_moment(frame)

    def showEvent(self, event: object) -> None:
        self._film()

    def hideEvent(self, event: object) -> None:
        self._pause()

    def _key(self, text: str, act: Callable[[], object], key: str, picture: str) -> QAction:
        made = action(self, text, act, key, picture)
        made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.map.addAction(made)
        return made

    def _film(self) -> None:
        if not (self.isVisible() and (encounter := self._encounter)):
            return
        kind = self.which.currentData()
        if kind and kind not in self._notable:
            self._clear(self._refusal or "Waiting for the odds, to pick a fight from them…")
            return
        if kind:
            self.chooser.box.setText(str(self._notable[kind]))
        seed = self.chooser.seed
        if self._filmed != (encounter, seed):
            self._clear("Fighting…")
            self._filmed = encounter, seed
            self.lane.start(
                once(partial(_prepared, encounter, seed, self.log.detail.isChecked())), self._show, self._fail
            )

    def _take_over(self) -> None:
        if self.replay:
            self._pause()
            self.taken_over.emit(self.replay.story.seed, self.replay.frames[self.slider.value()].events)

    def _clear(self, why: str) -> None:
        self._pause()
        self.lane.cancel()
        self.replay = self._filmed = None
        self.map.display((), None)
        self.log.display(None, why)
        self.slider.setRange(0, 0)
        self.take_over.setEnabled(False)
        self.when.setText("")

    def _fail(self, error: KeelwrightError) -> None:
        self._clear(reason(error))

    def _show(self, prepared: tuple[Replay, Scene, Script]) -> None:
        replay, scene, script = prepared
        self.replay = replay
        self.map.display(replay.frames, scene)
        self.log.display_ready(replay.story, script)
        self.slider.setRange(0, len(replay.frames) - 1)
        self.take_over.setEnabled(True)
        self._show_moment(0)

    def _show_moment(self, moment: float, marks_the_log: bool = True) -> None:
        if not (replay := self.replay):
            return
        moment = min(max(moment, 0), len(replay.frames) - 1)
        # On the way to a frame, its fire is drawn and its events are marked.
        index = math.ceil(moment)
        if index != self.slider.value() or moment == index:
            frame = replay.frames[index]
            self.slider.blockSignals(True)
            self.slider.setValue(index)
            self.slider.blockSignals(False)
            self.when.setText(f"{replay.story.heading(frame.round)} of {replay.story.rounds}" if index else "The start")
            if marks_the_log:
                # Through quiet moments, the last thing that happened stays marked.
                before = bisect_left(replay.frames, frame.events, key=lambda each: each.events) - 1
                self.log.mark(range(replay.frames[max(0, before)].events, frame.events))
        self.map.show_moment(moment)

    def _go_to_event(self, event: int) -> None:
        if self.replay:
            self._pause()
            self._show_moment(bisect_right(self.replay.frames, event, key=lambda frame: frame.events), False)

    def _step_round(self, way: int) -> None:
        """To the end of a round."""
        if self.replay:
            frames, index = self.replay.frames, self.slider.value()
            if way > 0:
                going = frames[min(index + 1, len(frames) - 1)].round
                self.go_to(bisect_right(frames, going, key=lambda frame: frame.round) - 1)
            else:
                self.go_to(bisect_left(frames, frames[index].round, key=lambda frame: frame.round) - 1)

    def _play_or_pause(self) -> None:
        if self._timer.isActive():
            self.go_to(self.slider.value())
        elif self.replay:
            if self.slider.value() == self.slider.maximum():
                self._show_moment(0)
            self._clock.start()
            self._timer.start()
            self.play.setText("Pause")
            self.play.setIcon(icon("pause"))

    def _pause(self) -> None:
        self._timer.stop()
        self.play.setText("Play")
        self.play.setIcon(icon("play"))

    def _advance(self) -> None:
        frames = self._clock.restart() / 1000 * _FRAMES_A_SECOND * _SPEEDS[self.speed.currentText()]
        self._show_moment(self.map.moment + frames)
        if self.map.moment >= self.slider.maximum():
            self._pause()


def _prepared(encounter: Encounter, seed: int, detail: bool) -> tuple[Replay, Scene, Script]:
    """All in one job: a second thread at work would slow the first drawing of a fleet."""
    replay = film(encounter, seed)
    return replay, Scene(rule_set(encounter.rules), encounter), Script.of(replay.story, detail)
