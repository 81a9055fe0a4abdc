"""Ordinary controls, made so that users' text stays text and each has an accessible name."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyledItemDelegate,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from keelwright_desktop.window.theme import em, icon

W = TypeVar("W", bound=QWidget)
# None stands for a stretch.
Part = QWidget | QLayout | None


def label(text: str = "", style: str = "", wrap: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setObjectName(style)
    if wrap:
        # Otherwise one long word would set the least width of the window.
        made.setMinimumWidth(1)
    return made


class OneLine(QLabel):
    """A label that ends in an ellipsis where there is no room for it."""

    def __init__(self, text: str = "", style: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(style)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, shown)


class Choice(QComboBox):
    def __init__(self, name: str, help: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(help and tip(help))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)

    def pick(self, data: object) -> None:
        self.setCurrentIndex(next((row for row in range(self.count()) if self.itemData(row) == data), 0))

    def showPopup(self) -> None:
        # Its own delegate takes no padding from the style sheet.
        if not isinstance(self.itemDelegate(), QStyledItemDelegate):
            self.setItemDelegate(QStyledItemDelegate(self))
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + em(1.5), em(30)))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past it must not edit a ship."""
        event.ignore()


class Chooser(QPushButton):
    """Shows the name of what is chosen, and opens a list of the others."""

    def __init__(self, name: str, help: str, browse: Callable[[], object]) -> None:
        super().__init__(icon("chevron"), "")
        self.setObjectName("chooser")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: browse())
        self.chosen = ""
        explained(self, help, name)

    def display(self, chosen: str) -> None:
        self.chosen = chosen
        self.setAccessibleDescription(chosen)
        self.setText(
            unmarked(self.fontMetrics().elidedText(chosen, Qt.TextElideMode.ElideRight, self.width() - em(2.2)))
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.display(self.chosen)


def tip(text: str) -> str:
    """Tooltips are always read as HTML, and wrap only if they look like it."""
    return f"<qt>{html.escape(text)}</qt>"


def explained(control: W, help: str, name: str = "") -> W:
    control.setToolTip(tip(help))
    if name:
        control.setAccessibleName(name)
    return control


def unmarked(text: str) -> str:
    """Buttons and menus would take an ampersand for a shortcut."""
    return text.replace("&", "&&")


def button(text: str, act: Callable[[], object] | None = None, picture: str = "", style: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setObjectName(style)
    made.setAccessibleName(text)
    if picture:
        made.setIcon(icon(picture))
    if act:
        made.clicked.connect(lambda: act())
    return made


def action(
    parent: QWidget,
    text: str,
    act: Callable[[], object],
    keys: QKeySequence.StandardKey | str = "",
    picture: str = "",
) -> QAction:
    made = QAction(text, parent)
    if isinstance(keys, str):
        made.setShortcut(keys)
    else:
        made.setShortcuts(keys)
    if picture:
        made.setIcon(icon(picture))
        made.setIconVisibleInMenu(False)
    made.triggered.connect(lambda: act())
    return made


def tool(does: QAction) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(does)
    made.setAccessibleName(does.iconText())
    made.setIconSize(QSize(em(1.1), em(1.1)))
    return made


def search_box(name: str) -> QLineEdit:
    made = QLineEdit(placeholderText=name, clearButtonEnabled=True)
    made.setAccessibleName(name)
    made.setToolTip(tip("Finds what has all these words in its name, its description or its tags."))
    made.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    return made


def row(*parts: Part, gap: float = 0.4, margin: float = 0.0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: float = 0.5, margin: float = 0.0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def framed(layout: QLayout, style: str = "") -> QFrame:
    made = QFrame()
    made.setObjectName(style)
    made.setLayout(layout)
    return made


def card(title: str, *parts: Part) -> QFrame:
    return framed(column(label(title.upper(), "heading"), *parts, margin=0.75), "card")


def scrolled(layout: QLayout, reading: str = "") -> QScrollArea:
    """A form scrolls to follow the cursor. What is only read needs a name, and is a stop for Tab and the arrows."""
    area = QScrollArea(widgetResizable=True)
    area.setObjectName(reading and "reading")
    area.setAccessibleName(reading)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus if reading else Qt.FocusPolicy.NoFocus)
    area.setWidget(framed(layout, "scrolled"))
    return area


def message_box(parent: QWidget | None, text: str, kind: QMessageBox.Icon = QMessageBox.Icon.Warning) -> QMessageBox:
    box = QMessageBox(kind, "Keelwright", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def confirm(parent: QWidget, question: str, verb: str, act: Callable[[], object]) -> None:
    box = message_box(parent, question)
    box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: act())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.open()


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], gap: float, margin: float) -> QBoxLayout:
    layout.setSpacing(em(gap))
    layout.setContentsMargins(*[em(margin)] * 4)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
