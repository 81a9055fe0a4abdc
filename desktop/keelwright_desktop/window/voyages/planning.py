"""The open voyage's plan, worked out once for all the views of it."""

from PySide6.QtCore import QObject, Signal

from keelwright.trips.plan import Plan
from keelwright.trips.voyage import Voyage
from keelwright_desktop.window.editing import Editing


class Planning(QObject):
    picked = Signal()

    def __init__(self, editing: Editing[Voyage]) -> None:
        super().__init__(editing)
        self.editing = editing
        # Which leg is being looked at.
        self.index = 0
        self._plan: Plan | None = None

    @property
    def plan(self) -> Plan | None:
        """A route has none."""
        voyage = self.editing.document
        if self._plan is None or self._plan.voyage is not voyage:
            self._plan = Plan(voyage, voyage.ship) if voyage.ship else None
        return self._plan

    def pick(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self.picked.emit()
