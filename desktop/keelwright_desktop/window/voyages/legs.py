"""A voyage's legs: a row for each, and a form for the one picked."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from keelwright.display.forms import Listing
from keelwright.errors import FieldPath
from keelwright.fields import revise, specs
from keelwright.library.records import Entry
from keelwright.trips.leg import KINDS, Leg, LegKind
from keelwright.trips.passages import described
from keelwright.trips.voyage import MOST_LEGS
from keelwright.voyage.measures import spoken
from keelwright.words import quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.voyages.planning import Planning
from keelwright_desktop.window.widgets.controls import action, button, label, tip
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.listing import ListingEditor
from keelwright_desktop.window.widgets.picker import Picker

_LEGS = Listing(
    "legs",
    "leg",
    ("name", "time"),
    ("kind", "name"),
    "No legs yet. Press Add leg for a jump, a coast or a whip, or take those of a stored route.",
)


def _is_for(kind: LegKind, key: str) -> bool:
    """Whether the field hangs on that kind, at first hand or through another field."""
    if not (only_if := specs(Leg)[key].only_if):
        return False
    return kind in only_if[1:] if only_if[0] == "kind" else _is_for(kind, only_if[0])


class LegsEditor(ListingEditor):
    def __init__(self, desk: Desk, planning: Planning) -> None:
        super().__init__(desk.voyages, _LEGS, Leg)
        self.desk = desk
        self.planning = planning
        # Each kind's own fields, built when a leg of that kind is first picked.
        self.forms: dict[LegKind, Form] = {}
        self.kinds = QMenu(self)
        self.kinds.addActions([action(self, title, partial(self._add_kind, kind)) for kind, title in KINDS.items()])
        self.add_button.setText("Add leg")
        self.add_button.clicked.disconnect()
        self.add_button.setMenu(self.kinds)
        self.routes = button("Add route…", self._browse)
        self.routes.setToolTip(tip("Add all the legs of a stored route, or of another voyage."))
        self.bar.insertSpacing(1, self.bar.spacing() * 3)
        self.bar.insertWidget(2, self.routes)
        self.trouble = label(style="warning", wrap=True)
        self.trouble.setAccessibleName("Trouble with this leg")
        self.column.insertWidget(self.column.indexOf(self.form), self.trouble)

    def refresh(self, change: Change, table: FieldPath = ()) -> None:
        super().refresh(change, table)
        self._show_its_fields(change)
        plan = self.planning.plan
        picked = plan.legs[self.index] if plan and plan.legs else None
        trouble = picked.problem or picked.warning if picked else ""
        self.trouble.setText(f"⚠  {trouble}")
        self.trouble.setVisible(bool(trouble))
        has_room = len(self.items) < MOST_LEGS
        self.add_button.setEnabled(has_room)
        self.add_button.setToolTip("" if has_room else tip(f"A voyage holds up to {MOST_LEGS} legs."))
        self.duplicate.setEnabled(has_room and bool(self.items))
        self.planning.pick(self.index)

    def cells(self) -> list[list[str]]:
        plan, rows = self.planning.plan, []
        for index, leg in enumerate(self.items):
            time = described(leg)
            if plan:
                planned = plan.legs[index]
                time = (
                    "⚠ cannot be flown" if planned.problem else spoken(planned.seconds) + " ⚠" * bool(planned.warning)
                )
            rows.append([f"{index + 1}. {leg.title}", time])
        return rows

    def _show_its_fields(self, change: Change) -> None:
        kind = self.picked.kind if self.items else None
        if kind and kind not in self.forms:
            self.forms[kind] = Form(self.editing, Leg, [key for key in specs(Leg) if _is_for(kind, key)])
            self.column.addWidget(self.forms[kind])
        for each, form in self.forms.items():
            if each == kind:
                form.refresh(Change.REPLACED if form.isHidden() else change, (*self.path, self.index))
            form.setVisible(each == kind)

    def _add_kind(self, kind: LegKind) -> None:
        self.add({"kind": kind})
        # Its kind has just been chosen, and an arrow key there would change it.
        self.form.fields["name",].input.setFocus(Qt.FocusReason.TabFocusReason)

    def _browse(self) -> None:
        entries = sorted(self.desk.library.voyages.entries(), key=lambda entry: bool(entry.rules))
        Picker(self.routes, "routes and voyages", entries, self._add_route)

    def _add_route(self, entry: Entry) -> None:
        if not (route := self.desk.library.voyages.get(entry.id)):
            return
        voyage, legs = self.editing.document, (*self.items, *route.document.legs)
        if len(legs) > MOST_LEGS:
            self.desk.complain(f"With {quoted(entry.name)} that is {len(legs)} legs, over the limit of {MOST_LEGS}.")
            return
        if not voyage.legs:
            for key in ("speed", "deadline"):
                voyage = revise(voyage, (key,), getattr(voyage, key) or getattr(route.document, key))
        self.editing.rewrite("Add route", revise(voyage, ("legs",), legs))
