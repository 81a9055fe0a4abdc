"""The fight that is open: each answer is stored as it is given."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from PySide6.QtCore import QObject, Signal

from keelwright.engine.model.encounter import Encounter
from keelwright.engine.staging.scene import Scene
from keelwright.engine.table.questions import Weight
from keelwright.errors import BadInput, KeelwrightError
from keelwright.fields import revise
from keelwright.library.fights import SavedFight
from keelwright.library.records import ChangedElsewhere, Stored
from keelwright.limits import NAME_LENGTH
from keelwright.odds.story import any_seed
from keelwright.play.frames import Frame
from keelwright.play.outlook import Outlook, outlook
from keelwright.play.record import Setup
from keelwright.play.session import SET_BACK, Session
from keelwright.play.take_over import take_over
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import once

# A round of a greater fight takes long enough to be felt, so it is played off the window's thread.
_MOST_SHIPS_AT_ONCE = 40
_MOST_FRAMES = 400


@dataclass(frozen=True)
class InPlay:
    session: Session
    saved: SavedFight
    outlook: Outlook
    scene: Scene
    # For the tracks: how the map stood after so many replies, since the fight was opened.
    frames: dict[int, Frame]
    is_newly_opened: bool = False


class Playing(QObject):
    changed = Signal()
    # Why the GM's answer cannot be.
    refused = Signal(BadInput)

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.fights = desk.library.fights
        self.lane = desk.lane()
        self.now: InPlay | None = None
        self.pace = Weight.ROUTINE

    @property
    def session(self) -> Session | None:
        """Only while nothing is being played."""
        return self.now.session if self.now and not self.lane.is_busy else None

    def open(self, id: int | None) -> None:
        def load() -> InPlay | None:
            saved = None if id is None else self.fights.open(id)
            return _opened(Session(saved.record), saved) if saved else None

        self._start(load)

    def begin(self, encounter: Stored[Encounter], seed: int | None, events: int) -> None:
        def begin() -> InPlay:
            today = date.today()
            name = f"{encounter.document.name[: NAME_LENGTH - 10]}, {today.day} {today:%b}"
            setup = Setup.of(encounter.document, any_seed() if seed is None else seed, name)
            session = take_over(setup, events) if events else Session.begin(setup)
            saved = self.fights.begin(session.record, session.where, encounter.ship_ids)
            session.record = saved.record
            return _opened(session, saved)

        self._start(begin)

    def reload(self) -> None:
        """Take up what was played elsewhere."""
        if self.session and self.now and not self.fights.is_current(self.now.saved.stored):
            self.open(self.now.saved.stored.id)

    def rename(self, name: str) -> None:
        def rename(session: Session) -> None:
            session.record = replace(session.record, setup=revise(session.record.setup, ("name",), name))

        self.do(rename)

    def do(self, act: Callable[[Session], object], ship_id: int | None = None) -> None:
        """`ship_id` is a library ship that it brings in."""
        if not (self.session and (before := self.now)):
            return

        def play() -> InPlay:
            session, saved = before.session, before.saved
            session.pace, session.was_set_back = self.pace, False
            try:
                act(session)
                if ship_id is not None:
                    saved = replace(saved, stored=self.fights.with_reserve(saved.stored, ship_id))
                saved = self.fights.keep(saved, session.record, session.where)
            except Exception:
                # What is not stored has not happened.
                session.go_back_to(before.saved.record)
                raise
            return _after(before, saved)

        if len(before.scene.roster) > _MOST_SHIPS_AT_ONCE:
            self.lane.start(once(play), self._show, self._fail)
            return
        try:
            now = play()
        except KeelwrightError as error:
            self._fail(error)
        else:
            self._show(now)

    def _start(self, load: Callable[[], InPlay | None]) -> None:
        self.lane.start(once(load), self._show, self._fail_to_open)

    def _show(self, now: InPlay | None) -> None:
        self.lane.cancel()
        self.now = now
        self.changed.emit()
        if now and now.session.was_set_back:
            self.desk.tell(SET_BACK)

    def _fail(self, error: KeelwrightError) -> None:
        if isinstance(error, BadInput):
            self.refused.emit(error)
        else:
            self.desk.complain(error)
        if isinstance(error, ChangedElsewhere):
            self.reload()

    def _fail_to_open(self, error: KeelwrightError) -> None:
        self.desk.complain(error)
        self._show(None)


def _opened(session: Session, saved: SavedFight) -> InPlay:
    view = outlook(session)
    return InPlay(session, saved, view, _scene(session), {session.replies: view.frame}, is_newly_opened=True)


def _after(before: InPlay, saved: SavedFight) -> InPlay:
    session = before.session
    view, replies = outlook(session), session.replies
    earlier = [each for each in before.frames.items() if each[0] < replies][-_MOST_FRAMES:]
    scene = before.scene if before.scene.reserves == saved.record.setup.reserves else _scene(session)
    return InPlay(session, saved, view, scene, dict([*earlier, (replies, view.frame)]))


def _scene(session: Session) -> Scene:
    setup = session.record.setup
    return Scene(session.table.rules, setup.encounter, setup.reserves)
