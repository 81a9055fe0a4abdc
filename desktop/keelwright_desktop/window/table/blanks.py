"""A control for each kind of blank, and a form of them."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QLocale, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QFrame, QSizePolicy, QWidget

from keelwright import limits
from keelwright.engine.table.questions import Blank, Flag, Number, Pick, Place, Rows
from keelwright_desktop.window.widgets.controls import Choice, OneLine, action, button, column, row, tip, tool, unmarked
from keelwright_desktop.window.widgets.inputs import is_undo_key

_LINE = 6
# About how many fit in a sixth of a line.
_LETTERS = 8
# The room for a number before its unit.
_DIGITS = 7


class _Spin(QDoubleSpinBox):
    def __init__(self, low: float, high: float, decimals: int) -> None:
        super().__init__(decimals=decimals, minimum=low, maximum=high)
        self.setLocale(QLocale.c())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Input(QWidget):
    edited = Signal()

    def __init__(self, blank: Blank) -> None:
        super().__init__()
        self.blank = blank
        self.setToolTip(tip(f"{blank.label}. {blank.help}"))

    @property
    def value(self) -> Any:
        raise NotImplementedError

    def fill(self, value: Any) -> None:
        raise NotImplementedError

    def leaves(self) -> Iterator["Input"]:
        yield self

    def _hold(self, *controls: QWidget) -> None:
        self.setLayout(row(*controls, gap=0.2))
        # Not as a focus proxy, which Tab would stop at a second time.
        self.first = controls[0]
        for control in controls:
            control.setAccessibleName(self.blank.label)
            control.setAccessibleDescription(self.blank.help)


class _FlagInput(Input):
    def __init__(self, blank: Flag) -> None:
        super().__init__(blank)
        self.box = QCheckBox(unmarked(blank.label))
        self.box.toggled.connect(self.edited)
        self._hold(self.box)

    @property
    def value(self) -> bool:
        return self.box.isChecked()

    def fill(self, value: Any) -> None:
        self.box.setChecked(value)


class _NumberInput(Input):
    def __init__(self, blank: Number) -> None:
        super().__init__(blank)
        self.box = _Spin(min(blank.low, blank.value), max(blank.high, blank.value), blank.decimals)
        self.box.setSuffix(blank.unit if blank.unit in "°%" else f" {blank.unit}")
        self.box.setWrapping(blank.is_a_bearing)
        self.box.valueChanged.connect(self.edited)
        self._hold(self.box)

    @property
    def value(self) -> Any:
        """The box rounds what it is given, which must not make the captain's choice a different one."""
        is_untouched = self.box.value() == self._shown
        return self._given if is_untouched else self.box.value()

    def fill(self, value: Any) -> None:
        self._given, self._shown = value, round(value, self.box.decimals())
        self.box.setValue(self._shown)


class _PickInput(Input):
    def __init__(self, blank: Pick) -> None:
        super().__init__(blank)
        self.options = [option for option, _ in blank.options]
        self.box = Choice(blank.label)
        self.box.addItems([words for _, words in blank.options])
        self.box.currentIndexChanged.connect(self.edited)
        self._hold(self.box)

    @property
    def value(self) -> Any:
        return self.options[self.box.currentIndex()] if self.options else None

    def fill(self, value: Any) -> None:
        if value in self.options:
            self.box.setCurrentIndex(self.options.index(value))


class _PlaceInput(Input):
    def __init__(self, blank: Place) -> None:
        super().__init__(blank)
        decimals = 0 if all(isinstance(each, int) for each in blank.value) else 2
        self.boxes = [_Spin(-limits.POINTS, limits.POINTS, decimals) for _ in "xy"]
        self._hold(*self.boxes)
        for axis, box in zip("xy", self.boxes, strict=True):
            box.setPrefix(f"{axis} ")
            box.setAccessibleName(f"{blank.label}, {axis}")
            box.valueChanged.connect(self.edited)

    @property
    def value(self) -> Any:
        shown = [box.value() if box.decimals() else round(box.value()) for box in self.boxes]
        return self.blank.value if shown == [round(each, 2) for each in self.blank.value] else shown

    def fill(self, value: Any) -> None:
        for box, each in zip(self.boxes, value, strict=True):
            box.setValue(each)


class _RowsInput(Input):
    blank: Rows

    def __init__(self, blank: Rows) -> None:
        super().__init__(blank)
        self.rows: list[Blanks] = []
        self.lines = column(gap=0.25)
        self.add = button(f"Add {blank.noun}", self._add_another, "add")
        self.add.setToolTip(self.toolTip())
        self.setLayout(column(self.lines, row(self.add, None), gap=0.4))

    @property
    def value(self) -> Any:
        return [each.values for each in self.rows]

    def fill(self, value: Any) -> None:
        for values in value:
            self._add(values)

    def leaves(self) -> Iterator[Input]:
        for each in self.rows:
            yield from each.leaves()

    def _add(self, values: dict[str, Any]) -> None:
        blanks = Blanks(self.blank.columns, values)
        blanks.edited.connect(self.edited)
        line = QFrame(self)
        line.setObjectName("entry")
        remove = action(line, f"Remove this {self.blank.noun}", partial(self._remove, blanks, line), picture="close")
        line.setLayout(row(blanks, tool(remove), gap=0.1, margin=0.25))
        self.rows.append(blanks)
        self.lines.addWidget(line)

    def _add_another(self) -> None:
        self._add({})
        self.rows[-1].inputs[0].first.setFocus()
        self.edited.emit()

    def _remove(self, blanks: "Blanks", line: QWidget) -> None:
        self.rows.remove(blanks)
        self.add.setFocus()
        line.hide()
        line.deleteLater()
        self.edited.emit()


_INPUTS: dict[type, Any] = {
    Flag: _FlagInput,
    Number: _NumberInput,
    Pick: _PickInput,
    Place: _PlaceInput,
    Rows: _RowsInput,
}


class Blanks(QWidget):
    """As many to a line as fit."""

    edited = Signal()

    def __init__(self, blanks: Sequence[Blank], values: dict[str, Any] | None = None) -> None:
        super().__init__()
        self.inputs: list[Input] = [_INPUTS[type(blank)](blank) for blank in blanks]
        self.setLayout(lines := column(gap=0.3))
        room = 0
        for each in self.inputs:
            blank, width = each.blank, _width(each.blank)
            each.fill((values or {}).get(blank.key, blank.value))
            each.edited.connect(self.edited)
            if width > room:
                lines.addLayout(line := row(gap=0.3))
                room = _LINE
            captions = [] if isinstance(blank, Flag | Rows) else [OneLine(blank.label, "caption")]
            for caption in captions:
                caption.setToolTip(each.toolTip())
            line.addLayout(column(None, *captions, each, gap=0.1), width)
            room -= width

    @property
    def values(self) -> dict[str, Any]:
        return {each.blank.key: each.value for each in self.inputs}

    def leaves(self) -> Iterator[Input]:
        for each in self.inputs:
            yield from each.leaves()


def _width(blank: Blank) -> int:
    """In sixths of a line."""
    letters = len(blank.label) + 4 * isinstance(blank, Flag)
    if isinstance(blank, Pick):
        letters = max(letters, min(len(dict(blank.options).get(blank.value, "")) + 4, 4 * _LETTERS))
    if isinstance(blank, Number):
        letters = max(letters, len(blank.unit) + _DIGITS)
    least = _LINE if isinstance(blank, Rows) else 3 if isinstance(blank, Place) else 2
    return min(_LINE, max(least, math.ceil(letters / _LETTERS)))
