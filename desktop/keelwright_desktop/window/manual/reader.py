"""One page of the manual, set in the window's colours."""

from collections.abc import Iterator
from string import Template

from PySide6.QtCore import QEvent, QPoint, QRegularExpression, Qt, QUrl
from PySide6.QtGui import QColor, QFontDatabase, QImage, QResizeEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit

from keelwright_desktop.window.manual.book import Page
from keelwright_desktop.window.theme import colours, em, font
from keelwright_resources.manual import PAGES

_WIDEST_IN_EMS = 54
_MARGIN_IN_EMS = 1.2
_MOST_MARKS = 500
_STYLE = Template("""
h1 { font-size: xx-large; margin: 0 0 10px 0; }
h2 { font-size: x-large; margin: 24px 0 6px 0; }
h3 { font-size: large; margin: 18px 0 4px 0; color: $muted; }
p, li { line-height: 122%; }
p { margin: 8px 0; }
p.picture { line-height: 100%; }
li { margin: 3px 0; }
a { color: $accent; }
code { font-family: "$fixed"; font-size: ${code_size}pt; background-color: $faint; }
pre { white-space: pre-wrap; margin: 0; }
table { margin: 8px 0; border-collapse: collapse; }
th, td { padding: 5px 8px; }
table.ruled th { text-align: left; background-color: $faint; }
table.ruled td { border-bottom: 1px solid $line; }
td.code { background-color: $faint; padding: 9px; }
""")


class Reader(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.page: Page | None = None
        # The first character in view. Unlike the scroll bar, it means the same at any width.
        self.top = 0
        self._words: list[str] = []
        self._set_for = (colours(), 0)
        self.setObjectName("panel")
        self.setAccessibleName("Page of the manual")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFont(font(1.08))
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.document().setDocumentMargin(em(_MARGIN_IN_EMS))
        self.document().setIndentWidth(em(1.5))
        self.verticalScrollBar().valueChanged.connect(self._note_the_top)

    def display(self, page: Page) -> None:
        self.page, self._set_for = page, (colours(), self._room)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).family()
        style = _STYLE.substitute(vars(colours()), fixed=fixed, code_size=font(0.95).pointSizeF())
        self.document().setDefaultStyleSheet(style)
        # Qt would space the line that holds a picture in proportion to its height.
        self.setHtml(page.html.replace("<p><img", '<p class="picture"><img'))
        self.mark(self._words)

    def headings(self) -> dict[str, int]:
        """Where each anchor is."""
        assert self.page
        starts = (block.position() for block in self._blocks() if block.blockFormat().headingLevel())
        return {section.place.anchor: start for section, start in zip(self.page.sections, starts, strict=True)}

    def scroll_to(self, position: int) -> None:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        # Tab then goes on to the next link from here.
        self.setTextCursor(cursor)
        # Until it is asked for its size, Qt has laid out only the start of a page.
        self.document().size()
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.cursorRect(cursor).top() - em(0.3) if position else 0)
        self.top = position

    def mark(self, patterns: list[str]) -> None:
        self._words = patterns
        marks: list[QTextEdit.ExtraSelection] = []
        wanted = QRegularExpression("|".join(patterns), QRegularExpression.PatternOption.UseUnicodePropertiesOption)
        cursor = QTextCursor(self.document())
        while patterns and len(marks) < _MOST_MARKS and not (cursor := self.document().find(wanted, cursor)).isNull():
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor = cursor
            mark.format.setBackground(QColor(colours().warning))
            mark.format.setForeground(QColor(colours().panel))
        self.setExtraSelections(marks)

    def show_the_next_mark(self) -> None:
        mark = next((each for each in self.extraSelections() if each.cursor.position() > self.top), None)
        if mark and self.cursorRect(mark.cursor).bottom() > self.viewport().height():
            self.scroll_to(mark.cursor.block().position())

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        """Only the manual's own pictures are ever read."""
        picture = QImage(str(PAGES / "images" / QUrl(name).fileName()))
        if picture.isNull():
            return picture
        # Left to fit it, Qt would drop pixels rather than blend them.
        dots = round(min(picture.width(), self._room) * self.devicePixelRatio())
        picture = picture.scaledToWidth(dots, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(self.devicePixelRatio())
        return picture

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(0, self.width() - em(_WIDEST_IN_EMS)) // 2
        self.setViewportMargins(side, 0, side, 0)
        super().resizeEvent(event)
        self._refit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._refit()

    @property
    def _room(self) -> int:
        return self.viewport().width() - 2 * em(_MARGIN_IN_EMS)

    def _note_the_top(self, scrolled: int) -> None:
        # A new width moves the scroll bar before the page is set again.
        if self._set_for == (colours(), self._room):
            self.top = self.cursorForPosition(QPoint(em(1.8), em(0.5))).position() if scrolled else 0

    def _refit(self) -> None:
        if self.page and self._set_for != (colours(), self._room):
            top = self.top
            self.display(self.page)
            self.scroll_to(top)

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()
