"""The Picture page: choosing a hull, and placing and aiming the mounts on it."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from keelwright.arcs import TURRET, GunGroup
from keelwright.display.forms import Drawing
from keelwright.engine.model import mounting
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.engine.ruleset import RuleSet
from keelwright.errors import BadInput, reason
from keelwright.geometry import FACE_NAMES, FRONT, LEFT, REAR, RIGHT
from keelwright.spots import Spot
from keelwright.words import figure
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.ships.canvas import KEYS, MountCanvas
from keelwright_desktop.window.widgets.controls import button, column, framed, label, row, tip
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.rows import Rows

_MOST_ROWS_IN_VIEW = 5
_NO_WEAPONS = "Add a weapon system on the Weapons page, then drag its mounts into place here."


class DrawingEditor(QWidget):
    def __init__(self, desk: Desk, rules: RuleSet, drawing: Drawing) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.ships
        self.rules = rules
        self.index = 0
        # The weapon system and the group within it, for each mount.
        self._mounts: list[tuple[int, int]] = []
        self.hull = Form(self.editing, rules.design, drawing.keys, across=1)
        self.spots = Form(self.editing, rules.weapon, ("spots",), across=1)
        self.canvas = MountCanvas()
        self.canvas.setToolTip(tip(KEYS))
        self.canvas.picked.connect(self._pick)
        self.canvas.moved.connect(self._place)
        self.canvas.arc_toggled.connect(self._toggle)
        self.canvas.turret_wanted.connect(self._toggle_turret)
        self.arcs = {
            arc: button(FACE_NAMES[arc].title(), partial(self._toggle, arc)) for arc in (FRONT, RIGHT, REAR, LEFT)
        }
        self.turret = button("Turret", self._toggle_turret)
        for each in (*self.arcs.values(), self.turret):
            each.setCheckable(True)
            each.setToolTip(tip("Where the picked mount can fire."))
        self.rows = Rows("Mounts", ("Weapon system", "Mounts", "Arcs"), _MOST_ROWS_IN_VIEW)
        self.rows.picked.connect(self._pick)
        self.rows.viewport().installEventFilter(self)
        self.split = button("Split", lambda: self._refit("Split mounts", mounting.split(self._weapon, self._group)))
        self.split.setToolTip(tip("Make two groups of these mounts, to place and aim apart."))
        self.join = button("Join", lambda: self._refit("Join mounts", mounting.joined(self._weapon, self._group)))
        self.join.setToolTip(tip("Put these mounts with the next group up in the same weapon system."))
        self.reset = button("Place by arc", lambda: self._place(None, None))
        self.reset.setToolTip(tip("Let the program choose its place again."))
        self.tools = framed(column(*self.arcs.values(), self.turret, None, self.split, self.join, self.reset, gap=0.15))
        self.hint = label(style="caption", wrap=True)
        drawn = row(self.canvas, self.tools)
        drawn.setStretch(0, 1)
        self.setLayout(column(row(self.hull, self.spots, gap=0.7), drawn, self.rows, self.hint, gap=0.4))

    def refresh(self, change: Change) -> None:
        design = self.editing.document
        weapons = design.weapon_systems
        self._mounts = [(system, group) for system, each in enumerate(weapons) for group in range(len(each.groups))]
        self.index = 0 if change is Change.OPENED else max(0, min(self.index, len(self._mounts) - 1))
        self.hull.refresh(change)
        self.canvas.display(self.rules.silhouette(design), self.index)
        for part in (self.tools, self.spots, self.rows):
            part.setVisible(bool(weapons))
        self.hint.setText(f"{KEYS} A row of the list can be dragged onto the hull too." if weapons else _NO_WEAPONS)
        if not weapons:
            return
        numbered = enumerate(weapons, 1)
        self.rows.display(
            [(f"{n}. {each.name}", figure(group.guns), group.name) for n, each in numbered for group in each.groups]
        )
        self.rows.pick(self.index)
        self.spots.refresh(change, ("weapons", self._system))
        for arc, each in self.arcs.items():
            each.setChecked(arc in self._guns.faces)
        self.turret.setChecked(self._guns.faces == TURRET)
        self.split.setEnabled(self._guns.guns > 1)
        self.join.setEnabled(len(self._weapon.groups) > 1)
        self.reset.setEnabled(self._weapon.group_spots[self._group] is not None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A row is dragged from the list onto the hull."""
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonRelease:
            self.canvas.drop()
        elif (
            isinstance(event, QMouseEvent)
            and event.type() == QEvent.Type.MouseMove
            and event.buttons() & Qt.MouseButton.LeftButton
        ):
            self.canvas.drag(self.canvas.mapFromGlobal(event.globalPosition()))
            return True
        return False

    @property
    def _system(self) -> int:
        return self._mounts[self.index][0]

    @property
    def _group(self) -> int:
        return self._mounts[self.index][1]

    @property
    def _weapon(self) -> WeaponSystem:
        return self.editing.document.weapon_systems[self._system]

    @property
    def _guns(self) -> GunGroup:
        return self._weapon.groups[self._group]

    def _pick(self, index: int) -> None:
        self.index = index
        self.refresh(Change.REPLACED)

    def _place(self, spot: Spot | None, nudging: object) -> None:
        spots = mounting.spots_with(self._weapon, self._group, spot)
        self.editing.edit("Move mount", ("weapons", self._system, "spots"), spots, nudging)

    def _toggle(self, arc: int) -> None:
        self._aim(mounting.toggled(self._guns.faces, arc))

    def _toggle_turret(self) -> None:
        self._aim(frozenset({FRONT}) if self._guns.faces == TURRET else TURRET)

    def _aim(self, faces: frozenset[int]) -> None:
        try:
            self._refit("Arcs", mounting.aimed(self._weapon, self._group, faces))
        except BadInput as error:
            self.desk.tell(reason(error))
            self.refresh(Change.REPLACED)

    def _refit(self, step: str, weapon: WeaponSystem) -> None:
        self.editing.edit(step, ("weapons", self._system), weapon)
