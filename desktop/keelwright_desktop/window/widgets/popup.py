"""A panel that drops down from a control, and goes at a click outside it or on Escape."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QWidget


class Popup(QFrame):
    def __init__(self, under: QWidget) -> None:
        super().__init__(under, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.under = under

    def drop_down(self, width: int, height: int) -> None:
        corner = self.under.mapToGlobal(QPoint(0, self.under.height() + 2))
        screen = self.under.screen().availableGeometry()
        self.resize(width, min(height, screen.height()))
        self.move(min(corner.x(), screen.right() - self.width()), min(corner.y(), screen.bottom() - self.height()))
        self.show()
