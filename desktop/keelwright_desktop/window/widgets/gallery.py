"""Choosing a hull by its picture."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from keelwright.display import picture
from keelwright.display.hulls import HullShape
from keelwright_desktop.window import theme
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.blocks import paint_shapes
from keelwright_desktop.window.widgets.controls import Choice, column
from keelwright_desktop.window.widgets.popup import Popup

_ACROSS = 5
_PIXELS = 160


@cache
def hull_icon(shape: HullShape | None, colours: theme.Colours) -> QIcon:
    drawn = QPixmap(_PIXELS, _PIXELS)
    drawn.fill(Qt.GlobalColor.transparent)
    if shape:
        with QPainter(drawn) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_PIXELS / 2, _PIXELS / 2)
            painter.scale(_PIXELS / 2 / picture.INNER, _PIXELS / 2 / picture.INNER)
            paint_shapes(painter, picture.hull(shape))
    made = QIcon(drawn)
    made.addPixmap(drawn, QIcon.Mode.Selected)
    return made


class HullGallery(Popup):
    """Stands in for the drop-down list of a choice of hulls."""

    def __init__(self, choice: Choice) -> None:
        super().__init__(choice)
        self.choice = choice
        self.list = QListWidget()
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setObjectName("log")
        self.list.setAccessibleName("Hull outlines")
        self.list.setIconSize(QSize(em(4.4), em(4.4)))
        cell = QSize(em(5.6), em(6))
        self.list.setGridSize(cell)
        for index in range(choice.count()):
            item = QListWidgetItem(
                hull_icon(choice.itemData(index), theme.colours()), choice.itemText(index), self.list
            )
            item.setSizeHint(cell)
        self.list.setCurrentRow(choice.currentIndex())
        self.list.clicked.connect(self._take)
        self.list.activated.connect(self._take)
        self.setLayout(column(self.list, margin=0.4))
        self.drop_down(cell.width() * _ACROSS + em(2), cell.height() * -(-choice.count() // _ACROSS) + em(2))
        self.list.setFocus()

    def _take(self) -> None:
        # One click can both click and activate a picture.
        if self.isVisible():
            self.close()
            self.choice.setCurrentIndex(self.list.currentRow())
            self.choice.activated.emit(self.list.currentRow())
