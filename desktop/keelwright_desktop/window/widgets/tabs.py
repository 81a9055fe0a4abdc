"""Tabs whose pages are built when they are first wanted: all at once they would hold the window up."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QTabBar, QWidget

from keelwright_desktop.window.widgets.controls import column, framed, row

W = TypeVar("W", bound=QWidget)


class Tabs(QTabBar):
    # The page that is now in view.
    turned = Signal(QWidget)

    def __init__(self, name: str, pages: Mapping[str, Callable[[], QWidget]]) -> None:
        """Each page has a title, and a function that builds it once and from then on gives the same one."""
        super().__init__(expanding=False, drawBase=False)
        self.setAccessibleName(name)
        self.stack = QStackedWidget()
        self._pages = list(pages.values())
        for title in pages:
            self.addTab(title)
        self.currentChanged.connect(lambda: self.turned.emit(self.open_page()))

    def open_page(self) -> QWidget:
        page = self.hold(self._pages[self.currentIndex()]())
        self.stack.setCurrentWidget(page)
        return page

    def hold(self, page: W) -> W:
        """For a page that its owner needs before it is turned to."""
        if page.parent() is not self.stack:
            self.stack.addWidget(page)
        return page

    def laid_out(self, *over_the_pages: QWidget, beside: tuple[QWidget, ...] = ()) -> QBoxLayout:
        whole = column(framed(row(self, None, *beside), "tabs"), *over_the_pages, gap=0)
        whole.addWidget(self.stack, 1)
        return whole
