"""A pop-up list to search and pick one thing from."""

from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from keelwright.library.records import Entry
from keelwright.words import folded
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import column, search_box
from keelwright_desktop.window.widgets.entries import EntryList, Pictures
from keelwright_desktop.window.widgets.popup import Popup

_MILLISECONDS_TO_OPEN = 50
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Picker(Popup):
    def __init__(
        self,
        under: QWidget,
        name: str,
        entries: Sequence[Entry],
        take: Callable[[Entry], object],
        pictures: Pictures | None = None,
    ) -> None:
        super().__init__(under)
        self.take = take
        self.search = search_box(f"Search {name}")
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._take)
        self.list = EntryList(name.capitalize(), pictures)
        self.list.when_empty = "Nothing matches."
        self.list.clicked.connect(self._take)
        self.list.activated.connect(self._take)
        self.parts = column(self.search, self.list, margin=0.5)
        self.setLayout(self.parts)
        self.offer(entries)

        self.drop_down(max(em(23), under.width()), em(25))
        self.search.setFocus()

    def offer(self, entries: Sequence[Entry]) -> None:
        self._entries = list(entries)
        self._searched = cache(lambda: [folded(" ".join((each.name, each.summary, *each.tags))) for each in entries])
        self._filter()
        # For a great library this takes as long as opening does, so it waits until the list is on show.
        QTimer.singleShot(_MILLISECONDS_TO_OPEN, self, lambda: self._searched())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            return QCoreApplication.sendEvent(self.list, event)
        return False

    def _filter(self) -> None:
        words = folded(self.search.text()).split()
        found = self._entries
        if words:
            texts = zip(self._searched(), found, strict=True)
            found = [entry for text, entry in texts if all(word in text for word in words)]
        self.list.display(found)
        self.list.pick(0)

    def _take(self) -> None:
        # One click can both click and activate a row.
        if self.isVisible() and (entry := self.list.current):
            self.close()
            self.take(entry)
