"""An editor of tabbed pages, each a column of forms and listings."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Any, ClassVar, Protocol

from PySide6.QtWidgets import QScrollArea, QWidget

from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.widgets.controls import card, column, scrolled
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.tabs import Tabs


class Follower(Protocol):
    def refresh(self, change: Change) -> None: ...


class Pane(QWidget):
    """Something that follows the open document."""

    tabs: Tabs

    def refresh(self, change: Change) -> None:
        raise NotImplementedError


Cards = Sequence[tuple[str, Any]]


class PagedEditor(Pane):
    # The page that has the document's name.
    name_page: ClassVar[int] = 0

    def __init__(self, parent: QWidget, pages: Mapping[str, Callable[[], Cards]]) -> None:
        """Each card is a heading, or none, and a widget that follows the document."""
        super().__init__(parent)
        self.tabs = Tabs("Pages", {title: cache(partial(self._build, cards)) for title, cards in pages.items()})
        self._parts: list[Follower] = []

    def begin(self) -> None:
        """Put the cursor where a GM starts on a new document."""
        raise NotImplementedError

    def rename(self) -> None:
        self.tabs.setCurrentIndex(self.name_page)
        form = self.tabs.open_page().findChild(Form)
        assert form
        form.focus()

    def refresh(self, change: Change) -> None:
        for part in self._parts:
            part.refresh(change)
        self.tabs.open_page()
        if change is Change.OPENED:
            scroll_to_the_top(self)

    def _build(self, make_cards: Callable[[], Cards]) -> QWidget:
        cards = column(gap=0.6, margin=0.6)
        page = self.tabs.hold(scrolled(cards))
        for heading, part in make_cards():
            cards.addWidget(card(heading, part) if heading else part)
            self._parts.append(part)
            part.refresh(Change.OPENED)
        cards.addStretch(1)
        return page


def scroll_to_the_top(pane: QWidget) -> None:
    for area in pane.findChildren(QScrollArea):
        area.verticalScrollBar().setValue(0)
