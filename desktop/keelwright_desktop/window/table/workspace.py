"""The Table workspace: the saved fights, and the one in play."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QInputDialog, QMenu, QStackedWidget, QToolButton, QWidget

from keelwright.engine.model.encounter import Encounter
from keelwright.errors import KeelwrightError
from keelwright.exchange.documents import Document
from keelwright.files import write_whole
from keelwright.library.aftermath import harm_done
from keelwright.library.records import Entry, Stored
from keelwright.play.recap import recap
from keelwright.play.session import Session
from keelwright.sheets.moment import Moment
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.space import Space
from keelwright_desktop.window.table.aftermath import AftermathDialog
from keelwright_desktop.window.table.fight import PANES, FightView
from keelwright_desktop.window.table.pace import PaceChoice
from keelwright_desktop.window.table.players import PlayersScreen
from keelwright_desktop.window.table.playing import Playing
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.widgets.controls import OneLine, action, button, column, framed, label, row, tip, tool
from keelwright_desktop.window.widgets.picker import Picker


class TableWorkspace(Space):
    def __init__(self, desk: Desk, transfer: Transfer, parent: QWidget) -> None:
        super().__init__(parent, desk, desk.library.fights)
        self.transfer = transfer
        transfer.press.moment = self._moment
        self.playing = Playing(desk, self)
        self.players: PlayersScreen | None = None
        self._view: FightView | None = None
        self.offer_to_begin({"Fight from an encounter…": lambda: self._browse(self.shelf.new)})
        keep = action(self, "Keep the damage on the ships…", self._ask_which_keep_damage)
        keep.setToolTip(
            tip("They start their next encounter with this damage and ammunition, until they are repaired.")
        )
        export = action(self, "Export a recap…", self._ask_where_the_recap_goes)
        export.setToolTip(tip("Write the result, each ship’s state and the log as Markdown."))
        self.at_the_end = [keep, export]
        self.stack = QStackedWidget()
        self.start = button("Pick an encounter…", lambda: self._browse(self.start), style="primary")
        self.start.setToolTip(tip("Start a fight from one of your encounters. It holds its own copy of the ships."))
        self.hint = label(style="muted", wrap=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty = framed(column(None, self.hint, row(None, self.start, None), None, gap=1))
        self.stack.addWidget(self.empty)
        self.name = OneLine(style="muted")
        self.when = OneLine(style="title")
        self.pace = PaceChoice(desk, self.playing)
        self.pace.activated.connect(lambda: self.take_the_keyboard())
        self.head = framed(column(self._head(), self.banner, margin=0.4), "head")
        self.addWidget(framed(column(self.head, self.stack, gap=0)))
        self.setStretchFactor(1, 1)
        self.setSizes(desk.recall("fight panes", [em(14.5), em(57)]))
        self.shelf.picked.connect(self.playing.open)
        self.shelf.picked.connect(self.changed)
        self.shelf.list.activated.connect(lambda: self._show_the_fights(self.shelf.in_bin))
        self.playing.changed.connect(self._follow)
        self._follow()

    @property
    def view(self) -> FightView:
        if self._view is None:
            self._view = FightView(self.desk, self.playing, self.at_the_end)
            self.stack.addWidget(self._view)
        return self._view

    @property
    def open_id(self) -> int | None:
        return self.playing.now.saved.stored.id if self.playing.now else None

    @property
    def open_name(self) -> str:
        return self.playing.now.saved.record.setup.name if self.playing.now else ""

    def begin(self, encounter: Stored[Encounter], seed: int | None = None, events: int = 0) -> None:
        self.shelf.bin.setChecked(False)
        self._show_the_fights(False)
        self.playing.begin(encounter, seed, events)

    def resume(self) -> None:
        self.shelf.order.pick(self.desk.recall(f"{self.noun} order"))
        self.shelf.refresh()
        if any(entry.id == self.desk.recall(self.noun) for entry in self.shelf.list.entries):
            self._show_the_fights(False)
            self.playing.open(self.desk.recall(self.noun))

    def come_back(self) -> None:
        self.playing.reload()
        self.shelf.refresh()

    def step_back(self) -> None:
        self.playing.do(Session.undo)

    def step_on(self) -> None:
        self.playing.do(Session.redo)

    def copy_of(self, id: int) -> int | None:
        return self.desk.library.fights.copy(id)

    def chosen(self) -> list[Document]:
        return [self.playing.now.scene.encounter] if self.playing.now else []

    def take_the_keyboard(self) -> None:
        (self.view.question.take_the_keyboard if self.playing.now else self.start.setFocus)()

    def remember_the_layout(self) -> None:
        super().remember_the_layout()
        if self._view and all(self._view.sizes()):
            self.desk.remember(**{PANES: self._view.sizes()})

    def _moment(self) -> Moment | None:
        if not (self.isVisible() and self.playing.now):
            return None
        if not (session := self.playing.session):
            raise KeelwrightError("The round is still being played. Try again in a moment.")
        return Moment.of(session)

    def _head(self) -> QBoxLayout:
        self.fights = button("Fights", lambda: self._show_the_fights(self.left.isHidden()), "catalogue")
        self.fights.setToolTip(tip("Show or hide the saved fights (F9)."))
        screen = button("Players’ screen", self._show_the_players, "screen")
        screen.setToolTip(tip("Open a second window with the map, and none of the enemy’s figures."))
        more = tool(action(self, "More", lambda: None, picture="more"))
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        more.setMenu(menu := QMenu(self))
        menu.addActions([*self.at_the_end, action(self, "Rename…", self._ask_for_a_name), self.duplicate, self.discard])
        parts = row(self.fights, self.when, self.name, self.pace, tool(self.undo), tool(self.redo), screen, more)
        parts.setStretch(1, 2)
        parts.setStretch(2, 1)
        return parts

    def _show_the_fights(self, are_shown: bool) -> None:
        self.left.setVisible(are_shown)
        if not are_shown:
            self.take_the_keyboard()
        self.changed.emit()

    def _follow(self) -> None:
        now = self.playing.now
        to_undo, to_redo = (
            "" if can else None for can in (now and now.session.can_undo, now and now.session.record.undone)
        )
        self.show_change(to_undo, to_redo, is_late=now is None or now.is_newly_opened)
        self.head.setVisible(now is not None)
        if self.players and self.players.isVisible():
            self.players.display(now)
        if now is None:
            what_to_do = "No fight is in play. Start one from an encounter: it is stored after every answer."
            self.hint.setText(self.hint_when_empty(what_to_do))
            self.stack.setCurrentWidget(self.empty)
            self.left.show()
            return
        is_browsing = self.shelf.list.hasFocus() or self.view.commands.ships.hasFocus()
        self.when.setText(now.outlook.when)
        self.name.setText(self.open_name)
        self.view.setEnabled(not self.shelf.in_bin)
        self.stack.setCurrentWidget(self.view)
        self.view.display(now)
        if now.is_newly_opened:
            # So that it is this fight that comes back after a crash.
            self.remember()
        if not is_browsing:
            self.take_the_keyboard()

    def _browse(self, under: QWidget) -> None:
        def take(entry: Entry) -> None:
            if encounter := self.desk.library.encounters.get(entry.id):
                self.begin(encounter)

        Picker(under, "encounters", self.desk.library.encounters.entries(), take)

    def _show_the_players(self) -> None:
        self.players = self.players or PlayersScreen(self)
        self.players.show()
        self.players.display(self.playing.now)

    def _ask_for_a_name(self) -> None:
        dialog = QInputDialog(self)
        dialog.setWindowTitle("Rename")
        dialog.setLabelText("The fight’s name")
        dialog.setTextValue(self.open_name)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.textValueSelected.connect(self.playing.rename)
        dialog.open()

    def _ask_which_keep_damage(self) -> None:
        if (session := self.playing.session) and self.playing.now:
            if harms := harm_done(self.desk.library, session.table, self.playing.now.saved.stored.ship_ids):
                AftermathDialog(self, self.desk, harms).open()
            else:
                self.desk.tell("No ship has taken any damage or spent any ammunition.")

    def _ask_where_the_recap_goes(self) -> None:
        if session := self.playing.session:
            text = recap(session)
            self.transfer.ask_where("Export a recap", self.open_name, (".md",), lambda path: self._write(text, path))

    def _write(self, text: str, path: Path) -> None:
        write_whole(path, text.encode())
        self.desk.tell(f"Wrote {path}.")
