"""Working the window without a mouse."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from keelwright_desktop.window.widgets.controls import tip


def tab_as_one_reads(window: QWidget) -> None:
    """Qt would go by when each widget was made, and most are made when they are first needed."""
    for first, second in pairwise(_stops(window)):
        QWidget.setTabOrder(first, second)


def tooltip_of(widget: QWidget | None) -> str:
    """As under the mouse: its own, or that of what it is part of."""
    while widget and not widget.toolTip() and not widget.isWindow():
        widget = widget.parentWidget()
    return widget.toolTip() if widget else ""


def explain_the_focus() -> None:
    """Shows the tooltip of what has the keyboard. A map has none, which would be in the way, but it lists its keys."""
    if widget := QApplication.focusWidget():
        where = widget.mapToGlobal(widget.visibleRegion().boundingRect().center())
        QToolTip.showText(where, tooltip_of(widget) or tip(widget.accessibleDescription() or widget.accessibleName()))


def _stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
        yield widget
    shown = (each for each in widget.children() if isinstance(each, QWidget) and each.isVisible())
    inside = {each: stops for each in shown if not each.isWindow() and (stops := list(_stops(each)))}
    for child in _as_read(list(inside)):
        yield from inside[child]


def _as_read(widgets: list[QWidget]) -> list[QWidget]:
    """Cut into rows wherever a line can be drawn right across, or else into columns, and each of those again."""
    for start, end in ((QRect.top, QRect.bottom), (QRect.left, QRect.right)):
        bands: list[list[QWidget]] = []
        reach = 0
        for each in sorted(widgets, key=lambda each: start(each.geometry())):
            if not bands or start(each.geometry()) > reach:
                bands.append([])
                reach = end(each.geometry())
            bands[-1].append(each)
            reach = max(reach, end(each.geometry()))
        if len(bands) > 1:
            return [each for band in bands for each in _as_read(band)]
    return widgets
