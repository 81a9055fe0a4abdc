"""A block's text, marked with what became of each piece of it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from keelwright.statblock.reading import Reading, Status
from keelwright_desktop.window import theme

# Each line has a sign as well as a colour.
SIGNS = {Status.READ: "✓", Status.KEPT: "•", Status.ASSUMED: "≈", Status.UNREAD: "?"}
MEANINGS = {
    Status.READ: "read",
    Status.KEPT: "in the notes",
    Status.ASSUMED: "assumed",
    Status.UNREAD: "not understood",
}

_MOST_LINES = 400
_MOST_LETTERS = 20_000


def look(status: Status | None) -> QTextCharFormat:
    colours, made = theme.colours(), QTextCharFormat()
    ink, ground = {
        Status.READ: (colours.text, ""),
        Status.ASSUMED: (colours.warning, colours.warning_ground),
        Status.UNREAD: (colours.error, colours.error_ground),
    }.get(status, (colours.muted, ""))  # type: ignore[arg-type]
    made.setForeground(QColor(ink))
    if ground:
        made.setBackground(QColor(ground))
        styles = QTextCharFormat.UnderlineStyle
        made.setUnderlineStyle(styles.DotLine if status is Status.ASSUMED else styles.WaveUnderline)
    return made


class SignedLines(QTextEdit):
    """Plain text with a sign in the margin of each line."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.setAccessibleName(name)
        self.setObjectName("card")
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.document().setDocumentMargin(theme.em(0.5))
        self.setTabStopDistance(theme.em(1.3))

    def display(self, lines: list[tuple[Status | None, list[tuple[str, Status | None]]]]) -> None:
        """Each line has the status for its sign, and its pieces."""
        self.clear()
        looks = {status: look(status) for status in (None, *Status)}
        hanging = QTextBlockFormat()
        hanging.setLeftMargin(theme.em(1.3))
        hanging.setTextIndent(-theme.em(1.3))
        hanging.setBottomMargin(theme.em(0.15))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for number, (status, pieces) in enumerate(lines):
            if number:
                cursor.insertBlock()
            cursor.setBlockFormat(hanging)
            sign = QTextCharFormat()
            sign.setForeground(looks[status].foreground())
            cursor.insertText(f"{'' if status is None else SIGNS[status]}\t", sign)
            for text, piece in pieces:
                cursor.insertText(text, looks[piece])
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)


class MarkedText(SignedLines):
    def __init__(self) -> None:
        super().__init__("The text, marked with what was read")

    def show_reading(self, reading: Reading) -> None:
        text = "\n".join(reading.text[:_MOST_LETTERS].rstrip().split("\n")[:_MOST_LINES])
        statuses: list[Status | None] = [None] * len(text)
        for start, end, status in reading.marks[:_MOST_LETTERS]:
            statuses[start:end] = [status] * len(statuses[start:end])
        lines: list[tuple[Status | None, list[tuple[str, Status | None]]]] = []
        start = 0
        for line in text.split("\n"):
            own = statuses[start : start + len(line)]
            cuts = [place for place in range(len(line)) if not place or own[place] != own[place - 1]]
            pieces = [(line[cut:end], own[cut]) for cut, end in zip(cuts, [*cuts[1:], len(line)], strict=False)]
            if line.strip() or (lines and lines[-1][1]):
                lines.append((max((each for _, each in pieces if each is not None), default=None), pieces))
            start += len(line) + 1
        if len(reading.text.rstrip()) > len(text):
            lines.append((None, [("The rest is too long to show here.", None)]))
        self.display(lines)
