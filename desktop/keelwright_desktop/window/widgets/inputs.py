"""A control for each kind of field."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit

from keelwright.display.hulls import HullShape
from keelwright.fields import Kind, Spec
from keelwright_desktop.window import theme
from keelwright_desktop.window.widgets.controls import Choice, unmarked


def titled(choice: str) -> str:
    return choice.replace("-", " ").capitalize()


def is_undo_key(event: QEvent) -> bool:
    """Undo belongs to the document, not to whichever text box has the cursor."""
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.ShortcutOverride
        and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
    )


class LineInput(QLineEdit):
    entered = Signal(object)
    finished = Signal()
    abandoned = Signal()

    def __init__(self, spec: Spec) -> None:
        super().__init__(placeholderText=spec.blank)
        self.spec = spec
        self.setTextMargins(0, 0, self.fontMetrics().horizontalAdvance(spec.unit), 0)
        self.textEdited.connect(lambda text: self.entered.emit(text))
        self.editingFinished.connect(self.finished)

    def display(self, value: object) -> None:
        if (text := self.spec.typed(value)) != self.text():
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up.value: 1, Qt.Key.Key_Down.value: -1}.get(event.key())
        digits = self.text().replace(",", "")
        if event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        elif step and self.spec.kind is not Kind.TEXT and digits[digits[:1] in "+-" :][:20].isdecimal():
            self.setText(str(int(digits[:21]) + step))
            self.entered.emit(self.text())
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.colours().muted))
            painter.setFont(theme.font(theme.SMALL))
            right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(self.rect().adjusted(0, 0, -theme.em(0.5), 0), right, self.spec.unit)


class LinesInput(QPlainTextEdit):
    entered = Signal(object)
    finished = Signal()

    def __init__(self, spec: Spec) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False, placeholderText=spec.help)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()
        self.textChanged.connect(lambda: self.entered.emit(self.toPlainText()))

    def display(self, value: object) -> None:
        if value != self.toPlainText():
            self.blockSignals(True)
            self.setPlainText(str(value))
            self.blockSignals(False)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self.finished.emit()
        return False if is_undo_key(event) else super().event(event)

    def _fit(self) -> None:
        """A pasted ship brings a page of notes. The height of plain text is counted in lines."""
        self.setFixedHeight(theme.em(min(max(self.document().size().height() + 2, 7), 18)))


class ChoiceInput(Choice):
    entered = Signal(object)
    finished = Signal()

    def __init__(self, spec: Spec) -> None:
        super().__init__(spec.label)
        if spec.optional:
            self.addItem(titled(spec.blank), None)
        for choice in spec.choices:
            self.addItem(titled(choice), choice)
        self.activated.connect(lambda: self.entered.emit(self.currentData()))
        self.activated.connect(self.finished)

    def display(self, value: object) -> None:
        self.pick(value)


class HullInput(ChoiceInput):
    def showPopup(self) -> None:
        from keelwright_desktop.window.widgets.gallery import HullGallery

        HullGallery(self)


class FlagInput(QCheckBox):
    entered = Signal(object)
    finished = Signal()

    def __init__(self, spec: Spec) -> None:
        super().__init__(unmarked(spec.label))
        self.clicked.connect(lambda: self.entered.emit(self.isChecked()))
        self.clicked.connect(self.finished)

    def display(self, value: object) -> None:
        self.setChecked(bool(value))


Input = LineInput | LinesInput | ChoiceInput | FlagInput


def input_for(spec: Spec) -> Input:
    if spec.kind is Kind.CHOICE:
        return HullInput(spec) if spec.holds is HullShape else ChoiceInput(spec)
    if spec.kind is Kind.FLAG:
        return FlagInput(spec)
    return LinesInput(spec) if spec.lines else LineInput(spec)
