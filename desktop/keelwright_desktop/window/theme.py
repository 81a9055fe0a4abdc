"""Colours, fonts and icons."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from string import Template
from typing import cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QGuiApplication, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from keelwright_resources import BOLD_FONT, FALLBACK_FONTS, FOLDER, REGULAR_FONT

SMALL = 0.9
_ICON_PIXELS = 96
_WIDGETS_RESTYLED_AT_ONCE = 120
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


_Role = QPalette.ColorRole
# The style sheet uses the first of each. Those after `on_accent` only borrow a role that Fusion hardly draws with.
_ROLES = {
    "window": (_Role.Window,),
    "panel": (_Role.Button,),
    "field": (_Role.Base,),
    "text": (_Role.Text, _Role.WindowText, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "faint": (_Role.AlternateBase,),
    "accent": (_Role.Highlight, _Role.Link, _Role.Accent),
    "on_accent": (_Role.HighlightedText,),
    "edge": (_Role.Mid,),
    "line": (_Role.Midlight,),
    "selected": (_Role.Light,),
    "disabled": (_Role.Dark,),
    "error": (_Role.BrightText,),
    "error_ground": (_Role.Shadow,),
    "warning": (_Role.LinkVisited,),
    "warning_ground": (_Role.ToolTipBase,),
}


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
    cast(QApplication, QApplication.instance()).setStyleSheet(_style_sheet())


def wear(look: Look) -> None:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = DARK if look is Look.DARK or (look is Look.SYSTEM and system_is_dark) else LIGHT
    palette = QPalette(QColor(theme.panel), QColor(theme.window))
    for name, roles in _ROLES.items():
        for role in roles:
            palette.setColor(role, QColor(getattr(theme, name)))
    if palette != QApplication.palette():
        QApplication.setPalette(palette)
        # What is in view comes last in the list, and so is taken first.
        stale = (
            each for each in QApplication.allWidgets() if each.testAttribute(Qt.WidgetAttribute.WA_WState_Polished)
        )
        _restyle(sorted(stale, key=QWidget.isVisible))


def _style_sheet() -> str:
    """It names palette roles, not colours. Qt would restyle every widget at once for a new sheet, and freeze."""
    size = QApplication.font().pointSizeF()
    sizes = {"small": size * SMALL, "medium": size * 1.15, "large": size * 1.45, "huge": size * 2.1}
    roles = {name: re.sub("(?<=.)(?=[A-Z])", "-", role.name).lower() for name, (role, *_) in _ROLES.items()}
    colours = {name: f"palette({role.replace('tool-tip', 'tooltip')})" for name, role in roles.items()}
    template = Template((FOLDER / "window.qss").read_text(encoding="utf-8"))
    return template.substitute(sizes | colours, icons=(FOLDER / "icons").as_posix())


def _restyle(stale: list[QWidget]) -> None:
    """A few at a time."""
    for _ in range(min(len(stale), _WIDGETS_RESTYLED_AT_ONCE)):
        if isValid(widget := stale.pop()):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            QWidget.update(widget)
    if stale:
        QTimer.singleShot(0, lambda: _restyle(stale))
