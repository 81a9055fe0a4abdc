"""The Encounters workspace."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from keelwright.engine.model.encounter import Encounter
from keelwright.engine.model.position import Position
from keelwright.engine.ruleset import RuleSet
from keelwright.errors import FieldPath
from keelwright.exchange.documents import read_encounter
from keelwright.fields import revise
from keelwright.rules import rule_sets
from keelwright_desktop.window import theme
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.encounters.editor import NEW_ENCOUNTER, EncounterEditor
from keelwright_desktop.window.encounters.forces import ForcesEditor
from keelwright_desktop.window.encounters.results import EncounterResults
from keelwright_desktop.window.encounters.tray import ShipTray
from keelwright_desktop.window.jobs import once
from keelwright_desktop.window.map.tokens import emblem_icon
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.widgets.controls import action, column, framed, unmarked
from keelwright_desktop.window.workspace import Workspace

_MOST_SIDES_OFFERED = 20


class EncountersWorkspace(Workspace):
    results: EncounterResults
    first_choice = "Wolves at the convoy"

    def __init__(self, desk: Desk, transfer: Transfer, parent: QWidget) -> None:
        super().__init__(parent, desk, desk.encounters, EncounterResults(desk))
        self.transfer = transfer
        self.reading = desk.lane()
        self.shelf.picked.connect(self.reading.cancel)
        self.tray = ShipTray(desk)
        self.tray.taken.connect(lambda ship_id: self.forces.add_ship(ship_id))
        self.left.addWidget(self.tray)
        self.log = framed(column(self.results.watching.log, margin=0.6), "panel")
        self.stack.addWidget(self.log)

        self.map = self.results.map
        self.map.picked.connect(self._pick)
        self.map.moved.connect(self._place)
        self.map.dropped.connect(self._ask_which_side)
        self.map.removed.connect(lambda: self.forces.remove.trigger())
        self.results.tabs.turned.connect(self._show_the_middle)
        self.results.run.clicked.connect(lambda: self.fight_wanted.emit(self.editing.stored, None, 0))
        self.results.watching.taken_over.connect(lambda *moment: self.fight_wanted.emit(self.editing.stored, *moment))
        self.editing.changed.connect(self._restock)

    @property
    def editor(self) -> EncounterEditor:
        editor = self.editors[self.editing.document.rules]
        assert isinstance(editor, EncounterEditor)
        return editor

    @property
    def forces(self) -> ForcesEditor:
        return self.editor.forces

    def browse(self, id: int) -> None:
        """Reading an encounter and its ships takes as long as showing it, so it is done off the window's thread."""
        self.reading.start(once(partial(self.kept.get, id)), partial(self.editing.open, id), self.desk.complain)

    def get_ready(self) -> Iterator[object]:
        yield from self.results.get_ready()
        yield from super().get_ready()
        for rules in rule_sets():
            yield (editor := self.editor_of(rules))
            assert isinstance(editor, EncounterEditor)
            yield editor.forces.form(is_for_a_side=False)
            editor.forces.ensurePolished()
            yield editor

    def make_editor(self, rules: RuleSet) -> EncounterEditor:
        editor = EncounterEditor(self.desk, self.transfer, rules, self.stack)
        editor.forces.picked.connect(self.map.pick)
        return editor

    def blank(self, rules: RuleSet) -> Encounter:
        self.results.tabs.setCurrentIndex(0)
        sides = [{"name": "Players", "players": True}, {"name": "Opposition"}]
        return read_encounter({"name": NEW_ENCOUNTER, "rules": rules.key, "sides": sides})

    def come_back(self) -> None:
        super().come_back()
        self.tray.stock(self.tray.rules)

    def _restock(self, change: Change) -> None:
        is_editable = self.editing.id is not None and not self.shelf.in_bin
        for part in (self.tray, self.map, self.results.balancing):
            part.setEnabled(is_editable)
        if change is Change.OPENED:
            self.tray.stock(self.editing.document.rules if is_editable else "")
        self._show_the_middle()

    def _show_the_middle(self) -> None:
        if self.editing.id is not None:
            self.stack.setCurrentWidget(self.log if self.results.is_watching else self.editor)

    def _pick(self, path: FieldPath) -> None:
        self.editor.tabs.setCurrentIndex(0)
        self.forces.pick(path)

    def _pinned(self) -> Encounter:
        assert self.map.scene
        return self.map.scene.pinned()

    def _place(self, path: FieldPath, value: object) -> None:
        self.editing.rewrite("Turn" if path[-1] == "facing" else "Move", revise(self._pinned(), path, value))

    def _ask_which_side(self, ship_id: int, at: Position, on_screen: QPoint) -> None:
        encounter = self.editing.document
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for number, side in enumerate(encounter.sides[:_MOST_SIDES_OFFERED]):
            joins = action(menu, f"Add to {unmarked(side.name[:60])}", partial(self._add, ship_id, at, number))
            joins.setIcon(emblem_icon(encounter.alliance_of(number), theme.colours()))
            menu.addAction(joins)
        menu.popup(on_screen)

    def _add(self, ship_id: int, at: Position, side: int) -> None:
        if ship := self.desk.library.ships.get(ship_id):
            encounter, path = self._pinned(), ("sides", side, "ships")
            ships = (*encounter.sides[side].ships, {"ship": ship.document, "at": at})
            self.editing.rewrite("Add ship", revise(encounter, path, ships), ship)
            self._pick((*path, len(ships) - 1))
