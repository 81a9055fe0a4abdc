"""An editor of tabbed pages, each a column of forms and listings."""

from collections.abc import Sequence
from typing import Protocol

from PySide6.QtWidgets import QScrollArea, QTabBar, QTabWidget, QWidget

from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.widgets.controls import card, column, scrolled


class Follower(Protocol):
    def refresh(self, change: Change) -> None: ...


class Pane(QWidget):
    """Something that follows the open document."""

    tabs: QTabWidget | QTabBar

    def refresh(self, change: Change) -> None:
        raise NotImplementedError


class Tabs(QTabWidget):
    def __init__(self, name: str) -> None:
        super().__init__(documentMode=False)
        self.setAccessibleName(name)
        self.tabBar().setAccessibleName(name)


class PagedEditor(Pane):
    tabs: QTabWidget

    def __init__(self) -> None:
        super().__init__()
        self.tabs = Tabs("Pages")
        self.parts: list[Follower] = []
        self.setLayout(column(self.tabs))

    def add_page(self, title: str, cards: Sequence[tuple[str, QWidget]]) -> None:
        boxes = [card(heading, part) if heading else part for heading, part in cards]
        self.tabs.addTab(scrolled(column(*boxes, None, gap=0.6, margin=0.6)), title)

    def begin(self) -> None:
        """Put the cursor where a GM starts on a new document."""
        self.tabs.setCurrentIndex(0)
        self.tabs.setFocus()
        self.focusNextChild()

    def refresh(self, change: Change) -> None:
        for part in self.parts:
            part.refresh(change)
        if change is Change.OPENED:
            scroll_to_the_top(self)


def scroll_to_the_top(pane: QWidget) -> None:
    for area in pane.findChildren(QScrollArea):
        area.verticalScrollBar().setValue(0)
