"""The manual's window: contents and search beside the page, and the way back."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QUrl
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QFrame

from keelwright.words import counted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.manual.book import Page, Place, linked_place, read_pages
from keelwright_desktop.window.manual.reader import Reader
from keelwright_desktop.window.manual.search import MOST_LETTERS, patterns, search
from keelwright_desktop.window.manual.sidebar import Contents, Hits
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import action, column, framed, label, row, search_box, tool

_Key = QKeySequence.StandardKey

# A page, and the first character in view.
_Bookmark = tuple[str, int]


class ManualWindow(QFrame):
    """It has no parent, so that it can be read beside a dialog and can go behind the main window."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.setWindowTitle("Keelwright manual")
        self.desk, self.lane = desk, desk.lane()
        self.pages: dict[str, Page] = {}
        self._wanted: Place | None = None
        self._behind: list[_Bookmark] = []
        self._ahead: list[_Bookmark] = []

        self.back = self._key("Back", lambda: self._retrace(self._behind, self._ahead), "Alt+Left", "back")
        self.forward = self._key("Forward", lambda: self._retrace(self._ahead, self._behind), "Alt+Right", "forward")
        self.search = search_box("Search the manual")
        self.search.setMaxLength(MOST_LETTERS)
        self.search.setToolTip("Finds the sections that have every word (Ctrl+F)")
        self.count = label(style="caption", wrap=True)
        self.contents, self.hits, self.reader = Contents(), Hits(), Reader()
        head = row(tool(self.back), tool(self.forward), self.search, gap=0.2)
        side = framed(column(head, self.count, self.contents, self.hits, margin=0.6))
        side.setMinimumWidth(em(11))
        side.setMaximumWidth(em(19))
        whole = row(side, self.reader, gap=0)
        whole.setStretch(0, 2)
        whole.setStretch(1, 5)
        self.setLayout(whole)
        self.resize(QSize(em(72), em(48)).boundedTo(self.screen().availableSize() * 0.9))
        self.setMinimumWidth(em(32))

        self.addAction(action(self, "Find", self._start_a_search, _Key.Find))
        self.addAction(action(self, "Close", self.close, _Key.Close))
        self.addAction(action(self, "Escape", self._escape, "Esc"))
        self.search.textChanged.connect(self._find)
        self.search.installEventFilter(self)
        self.reader.viewport().installEventFilter(self)
        self.contents.picked.connect(self.go)
        self.hits.picked.connect(lambda place: self.go(place, to_a_mark=True))
        for each in (self.contents, self.hits):
            each.activated.connect(lambda: self.reader.setFocus())
        self.reader.anchorClicked.connect(self._follow)
        desk.closing.connect(self.close)
        desk.destroyed.connect(self.deleteLater)
        self._find()
        self._offer_the_way_back()

    def open_at(self, page: str) -> None:
        """A page that is in view already stays where it was being read."""
        if not self.pages:
            self.lane.start(read_pages(page), self._add, self.desk.complain, self._find)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self.reader.setFocus()
        if not self.reader.page or self.reader.page.name != page:
            self.search.clear()
            self.go(Place(page))

    def go(self, place: Place, to_a_mark: bool = False) -> None:
        self._wanted = None if place.page in self.pages else place
        if self._wanted:
            return
        left = self._bookmark()
        self._turn_to(place.page)
        self.reader.scroll_to(self.reader.headings()[place.anchor] if place.anchor else 0)
        if to_a_mark:
            self.reader.show_the_next_mark()
        self.contents.point_at(place)
        if left and left != self._bookmark():
            self._behind.append(left)
            self._ahead.clear()
        self._offer_the_way_back()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and watched is self.search and event.type() == QEvent.Type.KeyPress:
            if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self._leave_the_search_box()
                return True
        elif isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            steps = {Qt.MouseButton.BackButton: self.back, Qt.MouseButton.ForwardButton: self.forward}
            if step := steps.get(event.button()):
                step.trigger()
                return True
        return False

    def _key(self, text: str, act: Callable[[], object], keys: str, picture: str) -> QAction:
        made = action(self, text, act, keys, picture)
        made.setToolTip(f"{text} ({keys})")
        self.addAction(made)
        return made

    def _add(self, page: Page) -> None:
        self.pages[page.name] = page
        self.contents.add(page)
        if self._wanted:
            self.go(self._wanted)

    def _bookmark(self) -> _Bookmark | None:
        return (self.reader.page.name, self.reader.top) if self.reader.page else None

    def _turn_to(self, name: str) -> None:
        page = self.pages[name]
        if page is not self.reader.page:
            self.reader.display(page)
            self.setWindowTitle(f"{page.title} – Keelwright manual")

    def _follow(self, address: QUrl) -> None:
        if self.reader.page and (place := linked_place(address.toString(), self.reader.page.name)):
            self.go(place)

    def _retrace(self, towards: list[_Bookmark], away_from: list[_Bookmark]) -> None:
        here = self._bookmark()
        assert here
        away_from.append(here)
        page, top = towards.pop()
        self._turn_to(page)
        self.reader.scroll_to(top)
        self.contents.point_at(Place(page))
        self._offer_the_way_back()

    def _offer_the_way_back(self) -> None:
        self.back.setEnabled(bool(self._behind))
        self.forward.setEnabled(bool(self._ahead))

    def _start_a_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def _find(self) -> None:
        query = self.search.text().strip()
        hits = search(self.pages.values(), query) if query else []
        self.hits.display(hits)
        self.count.setText(counted(len(hits), "section") if hits else "Nothing found. Try fewer or shorter words.")
        self.contents.setVisible(not query)
        for each in (self.count, self.hits):
            each.setVisible(bool(query))
        self.reader.mark(patterns(query))

    def _leave_the_search_box(self) -> None:
        if self.contents.isVisible():
            self.contents.setFocus()
        elif first := self.hits.topLevelItem(0):
            self.hits.setCurrentItem(first)
            self.hits.setFocus()

    def _escape(self) -> None:
        if self.search.text():
            self.search.clear()
        else:
            self.close()
