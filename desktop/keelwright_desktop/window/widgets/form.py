"""Declared fields as a form, two to a row, with each wrong value marked beside its field."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from keelwright.errors import BadInput, FieldPath, KeelwrightError
from keelwright.fields import Kind, Model, Spec, fetch, spec_at
from keelwright_desktop.window.editing import Change, Editing
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import OneLine, column, label, tip
from keelwright_desktop.window.widgets.inputs import LineInput, input_for
from keelwright_desktop.window.widgets.marks import MARK, differences_under

# "2D" on the way to "2D6x10" is not yet a mistake.
_MILLISECONDS_BEFORE_A_PROBLEM_SHOWS = 700
_MILLISECONDS_TO_LAY_OUT = 30
_FAR_BOUND = 1_000


def _rule_of(spec: Spec) -> str:
    """With its bounds, if a GM could run into them."""
    if spec.kind in (Kind.WHOLE, Kind.NUMBER) and spec.high is not None and spec.high < _FAR_BOUND:
        return f"{spec.help} It takes {spec.wanted}."
    return spec.help


class Field(QWidget):
    def __init__(self, editing: Editing[Any], spec: Spec, path: FieldPath) -> None:
        super().__init__()
        self.editing = editing
        self.spec = spec
        self.path = path
        self.input = input_for(spec)
        self.input.setAccessibleName(spec.label)
        self.problem = label(style="problem", wrap=True)
        self.rule = _rule_of(spec)
        self.setToolTip(tip(self.rule))
        # A check box carries its own label, and a box of notes stands under its group's title.
        self._title = "" if spec.lines or spec.kind is Kind.FLAG else spec.label
        self.caption = OneLine(self._title or " ", "caption")
        self.setLayout(column(self.caption, self.input, self.problem, None, gap=0.15))
        # A blank caption keeps a check box level with its neighbour.
        self._has_caption = not spec.lines
        self._in_the_class: str | None = None
        self._typing: object = None
        self._refusal = ""
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_A_PROBLEM_SHOWS)
        self._pause.timeout.connect(self._mark)
        self.input.entered.connect(self._enter)
        self.input.finished.connect(self._finish)
        if isinstance(self.input, LineInput):
            self.input.abandoned.connect(self._abandon)
        self._mark()

    def refresh(self, afresh: bool) -> None:
        """What is being typed, or was refused, is left alone unless the form starts afresh."""
        if afresh:
            self._typing, self._refusal = None, ""
            self._mark()
        if not (self._typing or self._refusal):
            self.input.display(fetch(self.editing.document, self.path))
        differing = (each.was for each in differences_under(self.editing.document, self.path))
        if (in_the_class := next(differing, None)) != self._in_the_class:
            self._mark_difference(in_the_class)

    def stand_with(self, row: Sequence["Field"]) -> None:
        self._has_caption = not self.spec.lines and any(each.spec.kind is not Kind.FLAG for each in row)
        self.caption.setVisible(self._has_caption or self._in_the_class is not None)

    def _mark_difference(self, in_the_class: str | None) -> None:
        self._in_the_class = in_the_class
        remark = "" if in_the_class is None else f" The class has: {in_the_class}"
        self.caption.setText(f"{MARK} {self._title} (class: {in_the_class})" if remark else self._title or " ")
        self.caption.setVisible(bool(remark) or self._has_caption)
        self.caption.setObjectName("heading" if remark else "caption")
        self.caption.style().polish(self.caption)
        self.setToolTip(tip(self.rule + remark))
        self.input.setAccessibleDescription(self._refusal or self.rule + remark)

    def _enter(self, value: object) -> None:
        self._typing = typing = self._typing or object()
        try:
            self.editing.edit(self.spec.label, self.path, value, typing)
        except KeelwrightError as error:
            self._typing, self._refusal = typing, self._explain(error)
            self._pause.start()
        else:
            self._refusal = ""
            self._mark()

    def _explain(self, error: KeelwrightError) -> str:
        if not isinstance(error, BadInput):
            return str(error)
        problem = error.problems[0]
        if problem.path == self.path:
            return f"{self.spec.label} {problem.message}"
        if problem.path[:-1] == self.path[:-1]:
            return f"{spec_at(type(self.editing.document), problem.path).label} {problem.message}"
        return problem.message[:1].upper() + problem.message[1:]

    def _finish(self) -> None:
        if self._typing:
            self._typing = None
            self._mark()
            if self.spec.kind in (Kind.CHOICE, Kind.FLAG):
                self.input.display(fetch(self.editing.document, self.path))
            self.refresh(afresh=False)

    def _abandon(self) -> None:
        self.editing.take_back(self._typing)
        self.refresh(afresh=True)

    def _mark(self) -> None:
        self._pause.stop()
        self.problem.setText(self._refusal)
        self.problem.setVisible(bool(self._refusal))
        self.input.setAccessibleDescription(self._refusal or self.rule)
        if bool(self.input.property("wrong")) != bool(self._refusal):
            self.input.setProperty("wrong", bool(self._refusal))
            self.input.style().polish(self.input)


class Form(QWidget):
    """Fields of one table in the open document. `keys` are dotted paths from that table."""

    def __init__(self, editing: Editing[Any], model: type[Model], keys: Sequence[str], across: int = 2) -> None:
        super().__init__()
        self._across = across
        self.editing = editing
        paths = [tuple(key.split(".")) for key in keys]
        self.fields = {path: Field(editing, spec_at(model, path), path) for path in paths}
        self._table: FieldPath = ()
        self._shown: list[Field] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(em(0.7))
        self._grid.setVerticalSpacing(em(0.45))
        for each in range(across):
            self._grid.setColumnStretch(each, 1)
            self._grid.setColumnMinimumWidth(each, em(7))
        self._arrange(list(self.fields.values()))

    def refresh(self, change: Change, table: FieldPath = ()) -> None:
        afresh = change in (Change.OPENED, Change.REPLACED) or table != self._table
        self._table = table
        applying = []
        for path, field in self.fields.items():
            field.path = (*table, *path)
            field.refresh(afresh)
            if field.spec.applies_to(fetch(self.editing.document, field.path[:-1])):
                applying.append(field)
        self._arrange(applying)

    def focus(self) -> None:
        first = self._shown[0].input
        # Only on taking the focus does a box select its text, to be typed over.
        first.clearFocus()
        first.setFocus(Qt.FocusReason.TabFocusReason)
        # A form that has just appeared has no place on its page until the page is laid out again.
        QTimer.singleShot(_MILLISECONDS_TO_LAY_OUT, self, self._scroll_into_view)

    def _scroll_into_view(self) -> None:
        for area in self.window().findChildren(QScrollArea):
            if area.isAncestorOf(self):
                area.ensureWidgetVisible(self._shown[0])

    def _arrange(self, fields: list[Field]) -> None:
        if fields == self._shown:
            return
        for field in self._shown:
            self._grid.removeWidget(field)
        for place, field in enumerate(fields):
            field.stand_with(fields[place - place % self._across :][: self._across])
            self._grid.addWidget(field, *divmod(place, self._across), 1, self._across if field.spec.lines else 1)
        for field in self.fields.values():
            field.setVisible(field in fields)
        self._shown = fields
