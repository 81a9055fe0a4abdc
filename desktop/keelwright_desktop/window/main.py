"""The main window: a rail of workspaces."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QActionGroup,
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QBoxLayout, QMainWindow, QMessageBox, QSizePolicy, QStackedWidget, QWidget

from keelwright.library.library import Library
from keelwright.library.records import Arrival, Imported, Stored
from keelwright.rules import rule_sets
from keelwright_desktop.window import theme
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.lobby import Lobby
from keelwright_desktop.window.menus import Menus
from keelwright_desktop.window.readying import OffThread, Pause, Readying
from keelwright_desktop.window.theme import Look, em
from keelwright_desktop.window.widgets.controls import action, column, framed, message_box, row, tool
from keelwright_desktop.window.widgets.keyboard import tab_as_one_reads
from keelwright_desktop.window.widgets.notice import NoticeBar

if TYPE_CHECKING:
    from keelwright.engine.model.encounter import Encounter
    from keelwright.odds.runner import OddsRunner
    from keelwright_desktop.window.space import Space
    from keelwright_desktop.window.table.workspace import TableWorkspace
    from keelwright_desktop.window.transfer import Transfer

# Each with the part of the library that it lists.
WORKSPACES = {"ships": "ships", "encounters": "encounters", "table": "fights", "voyages": "voyages"}

_Maker = Callable[[Desk, "Transfer", QWidget], "Space"]


def workspace_class(name: str) -> _Maker:
    """Imported late, since the first screen needs none."""
    module = import_module(f"{__package__}.{name}.workspace")
    return cast(_Maker, getattr(module, f"{name.capitalize()}Workspace"))


def _import_the_rest() -> None:
    for rules in rule_sets():
        rules.design.model_rebuild()
        rules.encounter.model_rebuild()
    for name in WORKSPACES:
        workspace_class(name)


class MainWindow(QMainWindow):
    # The name of a workspace that has just been made.
    workspace_made = Signal(str)

    def __init__(self, library: Library, runner: OddsRunner | None = None) -> None:
        super().__init__()
        self.setWindowTitle("Keelwright")
        self.setAcceptDrops(True)
        self.desk = desk = Desk(library, runner, self)
        self.wear(self.look)
        self.stack = QStackedWidget()
        self.rail_actions = self._rail_actions()
        self.menus = Menus(self)
        whole = framed(row(framed(self._rail(), "rail"), self.stack, gap=0))
        self.setCentralWidget(whole)
        self.notice = NoticeBar(whole)
        self.workspaces: dict[str, Space] = {}
        self._visited: list[Space] = []
        self._in_view: Space | None = None
        self._is_painted = False

        desk.noticed.connect(self.notice.display)
        desk.noticed.connect(self.menus.offer_undo)
        desk.complained.connect(self.complain)
        desk.ship_wanted.connect(self._edit_ship)
        desk.paper_changed.connect(self.menus.refresh)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_the_system)
        if not self.restoreGeometry(QByteArray.fromBase64(desk.recall("geometry", "").encode())):
            roomy, screen = QSize(em(86), em(52)), self.screen().availableSize()
            self.resize(roomy.boundedTo(screen * 0.9))
            if self.size() != roomy:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._first: str = desk.recall("workspace", "ships")
        self.rail_actions[self._first].setChecked(True)
        self.lobby: Lobby | None = Lobby(desk, getattr(library, WORKSPACES[self._first]))
        self.lobby.shelf.new.clicked.connect(lambda: self.workspace.shelf.new.click())
        self.stack.addWidget(self.lobby)
        self.lobby.take_the_keyboard()
        self.readying = Readying(desk, self._get_ready())

    @cached_property
    def transfer(self) -> Transfer:
        from keelwright_desktop.window.transfer import Transfer

        transfer = Transfer(self.desk, self)
        transfer.importer.imported.connect(self._show_arrivals)
        return transfer

    @property
    def workspace(self) -> Space:
        """A GM who is quicker than the lobby does not have to wait for it."""
        return self._in_view or self.go_to(self._first)

    @property
    def look(self) -> Look:
        return Look(self.desk.recall("look", Look.SYSTEM))

    def wear(self, look: Look) -> None:
        theme.wear(look)
        if look is not self.look:
            self.desk.remember(look=look)

    def go_to(self, name: str) -> Space:
        space, lobby = self._made(name), self.lobby
        self._in_view, self.lobby = space, None
        with lobby.giving_way(space) if lobby else nullcontext():
            if space in self._visited:
                space.come_back()
            else:
                self._visited.append(space)
                space.resume()
            self.stack.setCurrentWidget(space)
            self.rail_actions[name].setChecked(True)
            self.menus.refresh()
            self.desk.remember(workspace=name)
            space.take_the_keyboard()
        return space

    def complain(self, text: str) -> None:
        # An error that repeats with each repaint must not bury the window in boxes.
        if all(box.text() != text or not box.isVisible() for box in self.findChildren(QMessageBox)):
            message_box(self, text).open()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and not self.lobby:
            QTimer.singleShot(0, self, self.workspace.come_back)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_painted:
            self._is_painted = True
            self.readying.go_on()

    def focusNextPrevChild(self, next: bool) -> bool:
        tab_as_one_reads(self)
        return super().focusNextPrevChild(next)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        is_outside_text = event.mimeData().hasText() and event.source() is None
        if is_outside_text or any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.transfer.importer.receive(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.desk.remember(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        for space in self._visited:
            space.remember()
            space.remember_the_layout()
        self.hide()
        self.readying.stop()
        self.desk.close()

    def _made(self, name: str) -> Space:
        if name not in self.workspaces:
            space = self.workspaces[name] = workspace_class(name)(self.desk, self.transfer, self.stack)
            self.stack.addWidget(space)
            space.changed.connect(self.menus.withdraw_undo)
            space.caught_up.connect(self.menus.refresh)
            space.fight_wanted.connect(self._play)
            self.workspace_made.emit(name)
        return self.workspaces[name]

    def _get_ready(self) -> Iterator[object]:
        """The workspace in view comes first."""
        yield OffThread(partial(workspace_class, self._first))
        if self.lobby:
            yield OffThread(self.lobby.read_ahead)
        yield self._made(self._first)
        yield self.workspace
        yield Pause()
        yield OffThread(_import_the_rest)
        for name in WORKSPACES:
            yield self._made(name)
            yield from self._made(name).get_ready()

    def _rail_actions(self) -> dict[str, QAction]:
        group = QActionGroup(self)
        actions = {}
        for number, name in enumerate(WORKSPACES, 1):
            actions[name] = action(self, f"&{name.capitalize()}", partial(self.go_to, name), f"Ctrl+{number}", name)
            actions[name].setCheckable(True)
            group.addAction(actions[name])
        return actions

    def _rail(self) -> QBoxLayout:
        buttons = [tool(each) for each in self.rail_actions.values()]
        for each in buttons:
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            each.setIconSize(QSize(em(1.6), em(1.6)))
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        return column(*buttons, None, gap=0.3, margin=0.25)

    def _follow_the_system(self) -> None:
        self.wear(self.look)

    def _play(self, encounter: Stored[Encounter], seed: int | None, events: int) -> None:
        cast("TableWorkspace", self.go_to("table")).begin(encounter, seed, events)

    def _edit_ship(self, ship_id: int, encounter_id: int) -> None:
        from keelwright_desktop.window.ships.sparring import spar_in

        spar_in(self.desk, encounter_id, [ship_id])
        in_bin = all(entry.id != ship_id for entry in self.desk.library.ships.entries())
        self.go_to("ships").shelf.reveal(ship_id, in_bin)

    def _show_arrivals(self, arrivals: list[Imported]) -> None:
        from keelwright.engine.model.design import Design
        from keelwright.trips.voyage import Voyage
        from keelwright_desktop.window.ships.sparring import spar_in

        last = arrivals[-1]
        if isinstance(last.document, Voyage):
            self.go_to("voyages").shelf.reveal(last.id)
            return
        if not isinstance(last.document, Design):
            new_ships = (each for each in arrivals if each.arrival in (Arrival.ADDED, Arrival.RENAMED))
            spar_in(self.desk, last.id, [each.id for each in new_ships if isinstance(each.document, Design)])
        self.go_to("ships" if isinstance(last.document, Design) else "encounters").shelf.reveal(last.id)
