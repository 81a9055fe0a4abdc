"""Colours, fonts and icons."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QGuiApplication, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from keelwright_resources import BOLD_FONT, FALLBACK_FONTS, FOLDER, REGULAR_FONT

SMALL = 0.9
_ICON_PIXELS = 96
_SMALLEST_POINT_SIZE = 10.0


class Look(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Colours:
    window: str
    panel: str
    field: str
    text: str
    muted: str
    disabled: str
    edge: str
    line: str
    faint: str
    accent: str
    on_accent: str
    selected: str
    error: str
    error_ground: str
    warning: str
    warning_ground: str
    hull: str
    plate: str
    # Blue and orange come first, as they stay apart under every kind of colour blindness.
    sides: tuple[str, ...]

    def side(self, number: int) -> QColor:
        return QColor(self.sides[number % len(self.sides)])


LIGHT = Colours(
    window="#f2f4f8",
    panel="#ffffff",
    field="#ffffff",
    text="#18212f",
    muted="#586479",
    disabled="#a3adbd",
    edge="#bcc5d3",
    line="#dce1ea",
    faint="#e9edf3",
    accent="#215fc4",
    on_accent="#ffffff",
    selected="#dfeafc",
    error="#b3261e",
    error_ground="#fdf0ef",
    warning="#6d4700",
    warning_ground="#fdf2d5",
    hull="#d5dce8",
    plate="#8b99b1",
    sides=("#215fc4", "#bd550c", "#0d7d6c", "#8447b8", "#b3306c", "#6c7412"),
)
DARK = Colours(
    window="#151b26",
    panel="#1c2432",
    field="#131923",
    text="#e3e9f3",
    muted="#9aa7bc",
    disabled="#5a667a",
    edge="#3f4c63",
    line="#2c374a",
    faint="#273143",
    accent="#74a9ff",
    on_accent="#0d1524",
    selected="#263b5e",
    error="#ff9188",
    error_ground="#33191b",
    warning="#f3cf7e",
    warning_ground="#382e17",
    hull="#3d4b63",
    plate="#8393ae",
    sides=("#74a9ff", "#f5a15c", "#52cdb7", "#c39af0", "#f58ab8", "#c5cf62"),
)


def colours() -> Colours:
    return DARK if QGuiApplication.palette().window().color() == QColor(DARK.window) else LIGHT


def em(lines: float) -> int:
    """A length in heights of the font, so that layouts follow its size."""
    return round(QFontMetrics(QGuiApplication.font()).height() * lines)


def font(scale: float = 1.0, bold: bool = False) -> QFont:
    sized = QFont(QGuiApplication.font())
    sized.setPointSizeF(sized.pointSizeF() * scale)
    sized.setBold(bold)
    return sized


@cache
def icon(name: str) -> QIcon:
    """Icons are drawn in one grey that shows on both themes."""
    drawn = QIcon(str(FOLDER / "icons" / f"{name}.svg")).pixmap(_ICON_PIXELS)
    made = QIcon(drawn)
    # Qt's own disabled look is brighter than the icon on a dark ground.
    dimmed = drawn.copy()
    with QPainter(dimmed) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(dimmed.rect(), QColor(0, 0, 0, 80))
    made.addPixmap(dimmed, QIcon.Mode.Disabled)
    return made


def install() -> None:
    """A machine may have no fonts of its own."""
    families = []
    for file in (REGULAR_FONT, BOLD_FONT, *FALLBACK_FONTS):
        families += QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(f"{FOLDER}/fonts/{file}"))
    bundled = QFont(list(dict.fromkeys(families)))
    bundled.setPointSizeF(max(_SMALLEST_POINT_SIZE, QApplication.font().pointSizeF()))
    bundled.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    QApplication.setStyle("Fusion")
    QApplication.setFont(bundled)
    QApplication.setWindowIcon(icon("keelwright"))


def wear(look: Look) -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = DARK if look is Look.DARK or (look is Look.SYSTEM and system_is_dark) else LIGHT
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.panel), QColor(theme.window))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.Base, role.ToolTipBase), theme.field),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
        ((role.PlaceholderText,), theme.muted),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    QApplication.setPalette(palette)
    size = QApplication.font().pointSizeF()
    sheet = Template((FOLDER / "window.qss").read_text(encoding="utf-8")).substitute(
        asdict(theme),
        icons=(FOLDER / "icons").as_posix(),
        small=size * SMALL,
        medium=size * 1.15,
        large=size * 1.45,
        huge=size * 2.1,
    )
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if sheet != application.styleSheet():
        # Qt is several times slower to replace a sheet than to set one afresh.
        application.setStyleSheet("")
        application.setStyleSheet(sheet)
