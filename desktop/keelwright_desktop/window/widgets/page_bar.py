"""Tabs in rows, for an editor with more pages than fit across it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QButtonGroup,
    QGridLayout,
    QSizePolicy,
    QTabBar,
    QWidget,
)

from keelwright_desktop.window import theme
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import tip
from keelwright_desktop.window.widgets.marks import MARK

_ACROSS = 5
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -_ACROSS, Qt.Key.Key_Down: _ACROSS}


class _Tab(QAbstractButton):
    def __init__(self, title: str) -> None:
        super().__init__(checkable=True, text=title)
        self.is_marked = False
        self.setAccessibleName(f"{title} page")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(em(4), em(1.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.underMouse():
                has_focus = self.isChecked() and QApplication.focusWidget() is self.parent()
                painter.setPen(QColor(colours.accent if has_focus else colours.edge))
                painter.setBrush(QColor(colours.selected if self.isChecked() else colours.faint))
                painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
            painter.setFont(theme.font(bold=self.isChecked()))
            painter.setPen(QColor(colours.text if self.isChecked() else colours.muted))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text() + f" {MARK}" * self.is_marked)


class PageBar(QWidget):
    """Takes the place of a bar of tabs. It is one stop for Tab, and the arrow keys go from page to page."""

    def __init__(self, tabs: QTabBar) -> None:
        super().__init__()
        self.setAccessibleName("Pages")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.pages = tabs
        tabs.setParent(self)
        tabs.hide()
        self._tabs = [_Tab(tabs.tabText(index)) for index in range(tabs.count())]
        group, grid = QButtonGroup(self), QGridLayout(self)
        grid.setContentsMargins(em(0.6), 0, em(0.6), em(0.3))
        grid.setSpacing(2)
        for index, tab in enumerate(self._tabs):
            group.addButton(tab, index)
            grid.addWidget(tab, *divmod(index, _ACROSS))
            grid.setColumnStretch(index % _ACROSS, 1)
        self._follow(tabs.currentIndex())
        group.idClicked.connect(tabs.setCurrentIndex)
        tabs.currentChanged.connect(self._follow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self.pages.setCurrentIndex(max(0, min(self.pages.currentIndex() + step, len(self._tabs) - 1)))
        else:
            super().keyPressEvent(event)

    def mark(self, pages: set[int], meaning: str) -> None:
        for index, tab in enumerate(self._tabs):
            if tab.is_marked != (index in pages):
                tab.is_marked = index in pages
                tab.setToolTip(tip(meaning) if tab.is_marked else "")
                tab.setAccessibleDescription(meaning if tab.is_marked else "")
                tab.update()

    def _follow(self, index: int) -> None:
        self._tabs[index].setChecked(True)
        self.setAccessibleDescription(self._tabs[index].accessibleName())
