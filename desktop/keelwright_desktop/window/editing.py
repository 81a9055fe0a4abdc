"""The ship or encounter that is open: each edit is stored as it is made, and can be undone."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic

from PySide6.QtCore import QObject, Signal

from keelwright.errors import BadInput, FieldPath
from keelwright.fields import revise
from keelwright.library.records import ChangedElsewhere, Stored
from keelwright.library.shelf import Shelf, T

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design

_PROSE = ("notes", "tags", "class", "silhouette", "spots")
_ACCOUNTS = ("price", "hull_price", "budget", "cost", "cargo", "carried", "manifest", "tons")


class Change(Enum):
    OPENED = auto()
    # By undo, redo or another program: whatever is half typed no longer applies.
    REPLACED = auto()
    EDITED = auto()
    # An edit that cannot alter a fight.
    REWORDED = auto()


@dataclass(frozen=True)
class Step(Generic[T]):
    """`state` is what the step leads back to."""

    label: str
    state: Stored[T]
    typing: object = None


@dataclass
class History(Generic[T]):
    done: list[Step[T]] = field(default_factory=list)
    undone: list[Step[T]] = field(default_factory=list)
    latest: Stored[T] | None = None


class Editing(QObject, Generic[T]):
    changed = Signal(Change)

    def __init__(self, shelf: Shelf[T, Any], parent: QObject) -> None:
        super().__init__(parent)
        self.shelf = shelf
        self.id: int | None = None
        self._last_step: Step[T] | None = None
        self._histories: dict[int | None, History[T]] = defaultdict(History)

    @property
    def history(self) -> History[T]:
        return self._histories[self.id]

    @property
    def stored(self) -> Stored[T]:
        assert self.history.latest, "nothing is open"
        return self.history.latest

    @property
    def document(self) -> T:
        return self.stored.document

    def cause(self, change: Change) -> object:
        """Stands for what made a change, and stays the same while one value is being typed."""
        if change is Change.OPENED:
            return None
        return self._last_step if change is Change.EDITED else object()

    def open(self, id: int | None, read_ahead: Stored[T] | None = None) -> None:
        self._catch_up(id, read_ahead)
        self.changed.emit(Change.OPENED)

    def reload(self) -> None:
        """Take up what was changed outside this editor."""
        before = self.history.latest
        self._catch_up(self.id)
        if self.history.latest != before:
            self.changed.emit(Change.OPENED if self.id is None else Change.REPLACED)

    def edit(
        self, label: str, path: FieldPath, value: object, typing: object = None, ship: Stored[Design] | None = None
    ) -> None:
        """Raises BadInput or StorageError if the edit is not stored. `ship` is a library ship that it brings in.

        Edits with the same `typing` are one step, and each starts afresh from before the first. So the "1" on the way
        to a wrong "16" is not left behind, and does not squeeze the arcs on the way to a right "12".
        """
        step = self.history.done[-1] if self._goes_on(typing) else Step(label, self.stored, typing)
        try:
            self._take(step, self.shelf.revised(step.state, revise(step.state.document, path, value), ship), path)
        except BadInput:
            self._take(step, step.state, path)
            raise

    def rewrite(self, label: str, document: T, ship: Stored[Design] | None = None) -> None:
        """Several edits as one step."""
        self._take(Step(label, self.stored), self.shelf.revised(self.stored, document, ship), ("",))

    def go_back_to(self, label: str, state: Stored[T]) -> None:
        """An earlier state of the record, as one step. If its name has been taken since, it gets a number."""
        step = Step(label, self.stored)
        self._store(state, rename_if_taken=True)
        self.history.done.append(step)
        self.history.undone.clear()
        self.changed.emit(Change.REPLACED)

    def take_back(self, typing: object) -> None:
        if self._goes_on(typing):
            self.undo()

    def undo(self) -> None:
        self._travel(self.history.done, self.history.undone)

    def redo(self) -> None:
        self._travel(self.history.undone, self.history.done)

    def _goes_on(self, typing: object) -> bool:
        return typing is not None and any(step.typing is typing for step in self.history.done[-1:])

    def _take(self, step: Step[T], state: Stored[T], path: FieldPath) -> None:
        if _is_same(state, self.stored):
            return
        self._store(state)
        history = self.history
        if history.done and history.done[-1] is step:
            history.done.pop()
        if not _is_same(state, step.state):
            history.done.append(step)
        history.undone.clear()
        self._last_step = step
        self.changed.emit(Change.REWORDED if path[-1] in _PROSE + _ACCOUNTS else Change.EDITED)

    def _travel(self, source: list[Step[T]], destination: list[Step[T]]) -> None:
        if not source:
            return
        left = self.stored
        self._store(source[-1].state, rename_if_taken=True)
        destination.append(Step(source.pop().label, left))
        # An encounter's ships may have been edited since that step.
        self._catch_up(self.id)
        self.changed.emit(Change.REPLACED)

    def _store(self, state: Stored[T], rename_if_taken: bool = False) -> None:
        try:
            self.history.latest = self.shelf.save(replace(state, revision=self.stored.revision), rename_if_taken)
        except ChangedElsewhere:
            self.reload()
            raise

    def _catch_up(self, id: int | None, read_ahead: Stored[T] | None = None) -> None:
        """What another program changed becomes a step like any other, so that undo never skips over it."""
        known = self._histories[id].latest
        at_hand = read_ahead or known
        found = at_hand if id is None or (at_hand and self.shelf.is_current(at_hand)) else self.shelf.get(id)
        self.id = found.id if found else None
        history = self.history
        if (
            found
            and known
            and found.revision != known.revision
            and found.document != self.shelf.followed(known).document
        ):
            history.done.append(Step("change made elsewhere", known))
            history.undone.clear()
        # An equal one is not taken up: the views hold parts of the old, and an encounter knows its ships by identity.
        if found != known:
            history.latest = found


def _is_same(one: Stored[T], other: Stored[T]) -> bool:
    return (one.document, one.ship_ids) == (other.document, other.ship_ids)
