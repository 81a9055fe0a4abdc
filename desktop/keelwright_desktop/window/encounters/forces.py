"""An encounter's sides and their ships: a tree of them all, and a form for the one picked."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter, Placement
from keelwright.engine.ruleset import RuleSet
from keelwright.errors import FieldPath
from keelwright.fields import dotted_keys, fetch, revise, spec_at
from keelwright.library.records import Order, Stored, rating_text
from keelwright.odds.sparring import as_built
from keelwright.words import counted, quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.ships.choosing import pick_ship
from keelwright_desktop.window.ships.ratings import Rater
from keelwright_desktop.window.widgets.controls import (
    Choice,
    OneLine,
    action,
    button,
    card,
    column,
    confirm,
    framed,
    label,
    row,
    tip,
    tool,
)
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.inputs import titled
from keelwright_desktop.window.widgets.rows import Rows

_MOST_ROWS_IN_VIEW = 7
_COLUMNS = ("Sides and ships", "Number", "Tactics", "Rating")
_RATING_HELP = (
    "Combat ratings added up, with any change of crew or hull made here. Sides with about the same total are about "
    "even in a straight fight. Damage, tactics, goals and positions count only in the odds."
)


def _as_placed(placement: Placement) -> Design:
    return placement.model_copy(update={"ship": as_built(placement.ship)}).design


class ForcesEditor(QWidget):
    picked = Signal(object)

    def __init__(self, desk: Desk, rules: RuleSet) -> None:
        super().__init__()
        self.desk = desk
        self.editing = desk.encounters
        self.rules = rules
        # Of a side, or of one of its placements.
        self.path: FieldPath = ("sides", 0)
        self._paths: list[FieldPath] = []
        side, placement = (spec_at(rules.encounter, path).holds for path in (("sides",), ("sides", "ships")))
        # What a rule set adds is about how ships start, so it goes with their place and facing. Damage is seldom set.
        shared = dotted_keys(Placement[Design], but=("ship",))
        keys = sorted(
            dotted_keys(placement, but=("ship",)),
            key=lambda key: (key.startswith("condition."), shared.index(key if key in shared else "facing")),
        )
        # A side is known by its name and its goal.
        side_keys = sorted(dotted_keys(side), key=lambda key: not key.startswith(("name", "goal.")))
        # Each form is made when it is first needed.
        self._recipes = {True: (side, side_keys), False: (placement, keys)}
        self._forms: dict[bool, Form] = {}

        self.rows = Rows("Sides and their ships", _COLUMNS, _MOST_ROWS_IN_VIEW)
        self.rows.header().setToolTip(tip(_RATING_HELP))
        self.rater = Rater(desk, _as_placed, lambda each: (id(each.ship), each.crew, each.hull))
        self.rater.arrived.connect(lambda: self._list(self._encounter))
        self.rows.picked.connect(lambda place: self.pick(self._paths[place]))
        self.browse = button("Add ship…", self._browse, "add")
        self.add_side = button("Add side", self._add_side)
        self.duplicate = action(self, "Duplicate these ships", self._duplicate, picture="duplicate")
        self.remove = action(self, "Remove", self._remove, picture="bin")
        self.defect = action(self, "Move these ships to the next side", self._change_sides, picture="swap")
        self.heading = OneLine(style="heading")
        self.edit_design = button("Edit design", self._edit_design, "edit")
        bar = row(self.browse, self.add_side, None, tool(self.defect), tool(self.duplicate), tool(self.remove), gap=0.2)
        head = row(self.heading, self.edit_design)
        head.setStretch(0, 1)
        self.aim = label(style="muted", wrap=True)
        self._details = column(head, self.aim, margin=0.75)
        details = framed(self._details, "card")
        self.setLayout(column(card("Forces", bar, self.rows), details, gap=0.6))

    @property
    def is_a_side(self) -> bool:
        return len(self.path) == 2

    def form(self, is_for_a_side: bool) -> Form:
        if is_for_a_side not in self._forms:
            self._forms[is_for_a_side] = Form(self.editing, *self._recipes[is_for_a_side])
            self._details.addWidget(self._forms[is_for_a_side])
        return self._forms[is_for_a_side]

    def pick(self, path: FieldPath) -> None:
        self.path = path
        self.refresh(Change.REPLACED)

    def refresh(self, change: Change) -> None:
        self._encounter = encounter = self.editing.document
        self.rater.ask(encounter.placements)
        self._list(encounter)
        if change is Change.OPENED:
            self.path = ("sides", 0, "ships", 0)
        # After a removal, the nearest row above stands in.
        self.path = max(path for path in self._paths if path <= self.path)
        self.rows.pick(self._paths.index(self.path))
        picked = fetch(encounter, self.path)
        self.heading.setText((picked.name if self.is_a_side else picked.ship.name).upper())
        self.aim.setVisible(self.is_a_side)
        if self.is_a_side:
            self.aim.setText(
                f"To win, it must {picked.goal.in_words(self.rules.round_name, self.rules.distance_unit)}."
            )
        form_in_use = self.form(self.is_a_side)
        for is_for_a_side, form in self._forms.items():
            form.setVisible(is_for_a_side == self.is_a_side)
        self.edit_design.setVisible(not self.is_a_side)
        self.defect.setEnabled(not self.is_a_side)
        self.duplicate.setEnabled(not self.is_a_side)
        self.remove.setEnabled(not self.is_a_side or len(encounter.sides) > 2)
        form_in_use.refresh(change, self.path)
        self.picked.emit(self.path)

    def _list(self, encounter: Encounter) -> None:
        cells: dict[FieldPath, tuple[str, ...]] = {}
        for number, side in enumerate(encounter.sides):
            first = encounter.alliances[encounter.alliance_of(number)][0]
            title = side.name if first == number else f"{side.name}, ally of {encounter.sides[first].name}"
            cells["sides", number] = (title, counted(side.size, "ship"), titled(side.tactics), self._total(side.ships))
            for index, each in enumerate(side.ships):
                name = ", ".join([f"{each.name} ({each.ship.name})" if each.name else each.ship.name, *each.remarks])
                figures = (f"{each.count:,}", titled(each.tactics or ""), self._total([each]))
                cells["sides", number, "ships", index] = (name, *figures)
        self._paths = list(cells)
        sides = [encounter.alliance_of(int(path[1])) if len(path) == 2 else None for path in cells]
        self.rows.display(list(cells.values()), sides)

    def _total(self, placements: Sequence[Placement]) -> str:
        ratings = [self.rater.rating_of(each) for each in placements]
        if None in ratings:
            return "–" if self.rater.refusal else "…"
        return rating_text(sum(each.count * (rating or 0) for each, rating in zip(placements, ratings, strict=True)))

    def _browse(self) -> None:
        side = Choice("Side to add it to", "The ship joins this side.")
        side.addItems([each.name for each in self.editing.document.sides])
        side.setCurrentIndex(int(self.path[1]))
        ships = self.desk.library.ships.entries(order=Order.SIZE, rules=self.rules.key)
        picker = pick_ship(self.desk, self.browse, lambda ship: self._enlist(ship, side.currentIndex()), ships)
        picker.parts.insertLayout(0, joining := row(label("Add to"), side))
        joining.setStretch(1, 1)
        side.activated.connect(lambda: picker.search.setFocus())

    def add_ship(self, ship_id: int) -> None:
        """To the side that is picked."""
        if ship := self.desk.library.ships.get(ship_id):
            self._enlist(ship, int(self.path[1]))

    def _enlist(self, ship: Stored[Design], side: int) -> None:
        self._append("Add ship", ("sides", side, "ships"), {"ship": ship.document}, ship)

    def _add_side(self) -> None:
        taken = {side.name.casefold() for side in self.editing.document.sides}
        name = next(name for number in count(len(taken) + 1) if (name := f"Side {number}").casefold() not in taken)
        self._append("Add side", ("sides",), {"name": name})
        self._forms[True].focus()

    def _duplicate(self) -> None:
        picked = fetch(self.editing.document, self.path)
        self._append("Duplicate ships", self.path[:-1], picked.model_copy(update={"at": None}))

    def _change_sides(self) -> None:
        encounter = self.editing.document
        ships = list(fetch(encounter, self.path[:-1]))
        moved = ships.pop(int(self.path[-1]))
        path = ("sides", (int(self.path[1]) + 1) % len(encounter.sides), "ships")
        joined = (*fetch(encounter, path), moved)
        self.editing.rewrite("Change sides", revise(revise(encounter, self.path[:-1], ships), path, joined))
        self.pick((*path, len(joined) - 1))

    def _append(self, label: str, path: FieldPath, item: object, ship: Stored[Design] | None = None) -> None:
        items = fetch(self.editing.document, path)
        self.editing.edit(label, path, (*items, item), ship=ship)
        self.pick((*path, len(items)))

    def _remove(self) -> None:
        items = list(fetch(self.editing.document, self.path[:-1]))
        del items[int(self.path[-1])]
        self.editing.edit("Remove side" if self.is_a_side else "Remove ships", self.path[:-1], tuple(items))
        self.pick(self.path)

    def _edit_design(self) -> None:
        stored, ships = self.editing.stored, self.desk.library.ships
        ship_id = stored.ship_ids[[path for path in self._paths if len(path) > 2].index(self.path)]
        if ships.get(ship_id):
            self.desk.ship_wanted.emit(ship_id, stored.id)
        else:
            name = quoted(fetch(stored.document, self.path).ship.name)
            question = f"{name} was deleted from the library, and this encounter has a copy. Put that back, to edit it?"
            confirm(self, question, "Put it back", self._put_back)

    def _put_back(self) -> None:
        ship = self.desk.library.ships.add(fetch(self.editing.document, self.path).ship)
        self.editing.edit("Restore ship", (*self.path, "ship"), ship.document, ship=ship)
        self._edit_design()
