"""An editor of tabbed pages, each a column of forms and listings."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QTabBar, QTabWidget, QWidget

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
        # Or it is a stop of its own at the end of the chain, which sends Tab back to its bar for ever.
        self.setFocusProxy(None)  # type: ignore[arg-type]
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)


Cards = Sequence[tuple[str, Any]]


class PagedEditor(Pane):
    """A page is built when it is first turned to: all at once they would hold the window up."""

    tabs: QTabWidget
    grew = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tabs = Tabs("Pages")
        self.setLayout(column(self.tabs))
        self._parts: list[Follower] = []
        self._unbuilt: dict[int, tuple[QBoxLayout, Callable[[], Cards]]] = {}
        self.tabs.currentChanged.connect(self._build)

    def add_page(self, title: str, make_cards: Callable[[], Cards]) -> None:
        """Each card is a heading, or none, and a widget that follows the document."""
        page = column(gap=0.6, margin=0.6)
        self._unbuilt[self.tabs.addTab(scrolled(page), title)] = page, make_cards

    def begin(self) -> None:
        """Put the cursor where a GM starts on a new document."""
        self.tabs.setCurrentIndex(0)
        self.tabs.tabBar().setFocus()
        self.focusNextChild()

    def refresh(self, change: Change) -> None:
        for part in self._parts:
            part.refresh(change)
        self._build(self.tabs.currentIndex())
        if change is Change.OPENED:
            scroll_to_the_top(self)

    def _build(self, index: int) -> None:
        if index not in self._unbuilt:
            return
        page, make_cards = self._unbuilt.pop(index)
        for heading, part in make_cards():
            box = card(heading, part) if heading else part
            page.addWidget(box)
            box.show()
            self._parts.append(part)
            part.refresh(Change.OPENED)
        page.addStretch(1)
        self.grew.emit()


def scroll_to_the_top(pane: QWidget) -> None:
    for area in pane.findChildren(QScrollArea):
        area.verticalScrollBar().setValue(0)
