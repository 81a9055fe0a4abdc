"""The players' screen: the map and their own ships, and none of the enemy's figures."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFrame, QWidget

from keelwright_desktop.window.table.board import Board
from keelwright_desktop.window.table.order_of_play import OrderOfPlay
from keelwright_desktop.window.table.playing import InPlay
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import OneLine, action, column, row


class PlayersScreen(QFrame):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setObjectName("panel")
        self.setWindowTitle("Keelwright: players’ screen (F11 fills the screen)")
        self.when = OneLine(style="title")
        self.board = Board()
        self.order = OrderOfPlay(is_the_gms=False)
        self.order.setFixedWidth(em(19))
        self.setLayout(column(self.when, row(self.order, self.board), margin=0.6))
        self.addAction(action(self, "Full screen", self._fill_the_screen, "F11"))
        # In the list, the keyboard would pick the first ship, whose figures would then stay in view on every turn.
        self.setFocus()
        self.resize(em(60), em(36))
        if others := [each for each in QGuiApplication.screens() if each is not parent.screen()]:
            self.setGeometry(others[0].availableGeometry())

    def display(self, now: InPlay | None) -> None:
        if now is None:
            self.close()
            return
        side, view = now.scene.encounter.players_alliance, now.outlook
        turn = (
            ""
            if view.acting is None
            else f" · {now.scene.roster[view.acting].name} to {'roll' if view.roll else 'act'}"
        )
        self.when.setText(view.when + turn)
        self.order.display([card for card in view.ships if card.side == side], view.acting, now.is_newly_opened)
        self.board.seen_by = side
        self.board.show_play(now)

    def _fill_the_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
