import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QScrollArea, QSpinBox, QWidget

from keelwright.rules import rule_sets
from keelwright_desktop.window import readying, theme
from keelwright_desktop.window.main import WORKSPACES


def every_page(gm):
    for name in ("ships", "encounters"):
        space = gm.window.go_to(name)
        for rules in rule_sets():
            gm.open(next(entry.name for entry in space.shelf.list.entries if entry.rules == rules.key))
            for tabs in (gm.editor.tabs, space.results.tabs):
                for index in range(tabs.count()):
                    tabs.setCurrentIndex(index)
                    gm.qtbot.wait(1)
                    yield f"{name}, {rules.key}, {tabs.tabText(index)}"


@pytest.mark.parametrize("size", [(1366, 700), (960, 510)], ids=["a small laptop", "full HD at 200%"])
def test_every_page_fits_and_every_control_has_a_name(gm, size):
    def assert_it_fits(page):
        assert not any(area.horizontalScrollBar().isVisible() for area in gm.window.findChildren(QScrollArea)), page

    gm.window.resize(*size)
    for page in every_page(gm):
        assert (gm.window.width(), gm.window.height()) == size, page
        gm.qtbot.waitUntil(lambda page=page: assert_it_fits(page))
        for control in gm.window.findChildren(QWidget):
            takes_keys = control.isVisible() and control.focusPolicy() & Qt.FocusPolicy.TabFocus
            if takes_keys and not isinstance(control.parent(), QSpinBox):
                name = QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)
                assert name or not isinstance(control, QAbstractButton | QComboBox | QLineEdit), (page, control)


def test_no_label_reads_a_name_as_markup(gm):
    gm.enter(("name",), "<img src=x><b>")
    gm.keys("Ctrl+2")
    assert {label.textFormat() for label in gm.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_a_long_name_does_not_widen_the_window(gm):
    before = gm.window.minimumSizeHint().width()
    gm.enter(("name",), "Ż" + "W" * 199)
    gm.odds()
    assert gm.window.minimumSizeHint().width() == before


def test_the_dark_theme_is_kept(gm):
    gm.window.wear(theme.Look.DARK)
    gm.restart()
    assert gm.space.shelf.grab().toImage().pixelColor(2, 2).name() == theme.DARK.panel


def luminance(colour):
    channels = [each / 12.92 if each < 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour.getRgbF()[:3]]
    return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), channels, strict=True))


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_has_the_contrast_that_wcag_asks_for(colours):
    inks = (colours.text, colours.muted, colours.accent, colours.error)
    pairs = [(ink, ground) for ink in inks for ground in (colours.window, colours.panel, colours.selected)]
    pairs += [(colours.on_accent, side) for side in colours.sides] + [(colours.warning, colours.warning_ground)]
    for pair in pairs:
        darker, lighter = sorted(luminance(QColor(each)) for each in pair)
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair


def test_tab_goes_from_the_library_through_the_editor_to_the_results(gm):
    panes = []
    for _ in range(30):
        gm.keys("Tab")
        panes.append(next((n for n in range(3) if gm.space.widget(n).isAncestorOf(gm.window.focusWidget())), None))
    inside = panes[: panes.index(2) + 1]
    assert inside == sorted(inside)
    assert inside.count(1) >= 10
    assert None in panes[len(inside) :]


def test_the_other_workspaces_are_made_ready_without_taking_the_keyboard(gm, monkeypatch):
    monkeypatch.setattr(readying, "MILLISECONDS_BEFORE_READYING", 0)
    gm.restart()
    focus = gm.window.focusWidget()
    gm.qtbot.waitUntil(lambda: gm.window.readying.is_done)
    assert (list(gm.window.workspaces), gm.window.focusWidget()) == (list(WORKSPACES), focus)
    assert gm.window.go_to("encounters").open_name == "Wolves at the convoy"
