"""One fight in play: its ships on the left, the map and the log in the middle, and the question on the right."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter

from keelwright.engine.staging.deployment import Point
from keelwright.play import overrules
from keelwright.play.standing import Standing
from keelwright.play.stops import BetweenRounds
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.table.board import GmBoard
from keelwright_desktop.window.table.commands import Commands
from keelwright_desktop.window.table.journal import Journal
from keelwright_desktop.window.table.playing import InPlay, Playing
from keelwright_desktop.window.table.question import QuestionPanel
from keelwright_desktop.window.table.upcoming import Upcoming
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import column, framed
from keelwright_desktop.window.widgets.live_odds import LiveOdds

PANES = "table widths"
FIGHTS_FROM_HERE = 2_000
# The odds wait for a pause, so that they never slow a run of quick answers.
_MILLISECONDS_BEFORE_THE_ODDS_FOLLOW = 120


class FightView(QSplitter):
    def __init__(self, desk: Desk, playing: Playing, at_the_end: list[QAction]) -> None:
        super().__init__(childrenCollapsible=False, handleWidth=1)
        self.playing = playing
        self.commands = Commands(desk, playing)
        self.upcoming = Upcoming()
        self.board = GmBoard()
        self.journal = Journal(desk)
        self.question = QuestionPanel(playing, at_the_end)
        self.odds = LiveOdds(desk)
        self.odds.fights = FIGHTS_FROM_HERE

        middle = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        middle.addWidget(framed(column(self.upcoming, self.board, gap=0)))
        middle.addWidget(framed(column(self.journal, margin=0.5), "panel"))
        middle.setSizes([em(26), em(12)])
        right = column(self.question, self.odds, gap=0.8, margin=0.6)
        right.setStretch(0, 1)
        for part, stretch in ((self.commands, 0), (middle, 1), (framed(right, "panel"), 0)):
            self.addWidget(part)
            self.setStretchFactor(self.count() - 1, stretch)
        self.setSizes(desk.recall(PANES, [em(21.6), em(26.2), em(23.5)]))
        for key in self.question.keys:
            key.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            # Not on the whole view, where they would take Enter from its pop-ups.
            for listener in (self.question, middle, self.commands.ships):
                listener.addAction(key)

        self._odds_follow = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_THE_ODDS_FOLLOW)
        self._odds_follow.timeout.connect(self._run_the_odds)
        self.question.previewed.connect(self.board.show_preview)
        self.board.pointed_at.connect(self._point_at)
        self.board.dragged.connect(lambda ship, at: playing.do(lambda fight: fight.overrule((ship, overrules.AT, at))))
        self.board.opened.connect(self.commands.overrule)

    def display(self, now: InPlay) -> None:
        self.commands.display(now)
        self.upcoming.display(now.outlook.upcoming, now.is_newly_opened or isinstance(now.session.stop, BetweenRounds))
        self.board.show_play(now)
        self.question.display(now.session, now.outlook.roll)
        self.journal.follow(now.session)
        self.odds.setVisible(not now.session.is_over)
        self.odds.lane.cancel()
        self._odds_follow.start(0 if now.is_newly_opened else _MILLISECONDS_BEFORE_THE_ODDS_FOLLOW)

    def _run_the_odds(self) -> None:
        if now := self.playing.now:
            encounter = now.scene.encounter
            self.odds.standing = Standing.of(now.session.record)
            self.odds.follow(encounter, encounter.players_alliance, None if now.is_newly_opened else now)

    def _point_at(self, ship: int | None, place: Point) -> None:
        view = self.playing.now.outlook if self.playing.now else None
        if (
            view
            and view.acting is not None
            and self.question.orders.point_at(ship, place, view.frame.place(view.acting))
        ):
            return
        if ship is not None:
            self.commands.ships.pick(ship)
