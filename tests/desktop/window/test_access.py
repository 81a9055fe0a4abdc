"""Every control can be named, explained and reached, in every workspace and dialog."""

import html
import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSlider,
    QToolTip,
    QWidget,
)

from keelwright.exchange.formats import written
from keelwright.rules import rule_sets
from keelwright.trips.leg import KINDS
from keelwright_desktop.window.libraries.backups import BackupsDialog
from keelwright_desktop.window.libraries.versions import VersionsDialog
from keelwright_desktop.window.widgets.form import Field
from keelwright_desktop.window.widgets.keyboard import explain_the_focus, tooltip_of

INPUTS = QLineEdit | QPlainTextEdit | QComboBox | QAbstractSpinBox | QCheckBox | QSlider


def plain(text):
    return html.unescape(re.sub("<[^>]+>", "", text))


def stops(within):
    """Hidden ones too, such as the fields of a missile while a gun is picked."""
    return [
        each
        for each in within.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not each.focusProxy()
        and each.window() is within.window()
        and not (each.parent().inherits("QTabBar") or each.inherits("QHeaderView"))
    ]


def name_of(control):
    return control.accessibleName() or QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)


def faults(within):
    found = set()
    for control in stops(within):
        name, rule = name_of(control), plain(tooltip_of(control))
        if not name:
            found.add(f"a {type(control).__name__} in a {type(control.parent()).__name__} has no name")
        is_input = isinstance(control, INPUTS) or control.objectName() == "chooser"
        if is_input and len(set(re.findall(r"\w+", rule.lower())) - set(re.findall(r"\w+", name.lower()))) < 3:
            found.add(f"{name} has no rule in its tooltip: {rule!r}")
    return found


def unreached(gm, within):
    """Tab must come back to where it began, and stop at everything on the way."""
    wanted = [each for each in stops(within) if each.isVisible() and each.isEnabled()]
    wanted[0].setFocus()
    seen = set()
    while (now := within.window().focusWidget()) not in seen:
        seen.add(now)
        gm.qtbot.keyClick(now, Qt.Key.Key_Tab)
    found = {f"Tab is trapped at {name_of(now)}"} if now is not wanted[0] and wanted[0].isVisible() else set()
    # Of a group of buttons, such as the rail, Tab stops at one. Stop goes when the fights are over.
    missed = (each for each in wanted if each not in seen and each.isVisible() and each.isEnabled())
    return found | {f"Tab misses {name_of(each)}" for each in missed if not getattr(each, "group", lambda: None)()}


def open_one(gm, workspace, rules):
    space = gm.window.go_to(workspace)
    gm.open(next(entry.name for entry in space.shelf.list.entries if entry.rules == rules.key))
    return space


def pages(gm):
    for tabs in (gm.editor.tabs, gm.space.results.tabs):
        for index in range(tabs.count()):
            tabs.setCurrentIndex(index)
            gm.qtbot.wait(1)
            yield tabs.tabText(index)


def dialog(gm):
    def shown():
        return [
            each
            for each in gm.window.findChildren(QDialog)
            if each.isVisible() and not each.inherits("QProgressDialog")
        ]

    gm.qtbot.waitUntil(lambda: len(shown()) == 1)
    return shown()[0]


@pytest.fixture(params=rule_sets(), ids=lambda rules: rules.key)
def game(request):
    return request.param


@pytest.mark.parametrize("workspace", ["ships", "encounters"])
def test_every_page_is_named_explained_and_reached_by_tab(gm, game, workspace):
    space, found = open_one(gm, workspace, game), set()
    for page in pages(gm):
        found |= {f"{page}: {each}" for each in unreached(gm, space)}
    if workspace == "encounters":
        space.forces.pick(("sides", 0))
    assert len(space.findChildren(Field)) > 20
    assert found | faults(space) == set()


def test_so_is_a_voyage_with_every_kind_of_leg(gm):
    space, found = gm.window.go_to("voyages"), set()
    for kind in KINDS:
        gm.editor.legs.add({"kind": kind})
    for page in pages(gm):
        found |= {f"{page}: {each}" for each in unreached(gm, space)}
    assert found | faults(space) == set()


def test_so_is_the_table(gm, game):
    open_one(gm, "encounters", game)
    gm.press("Run it at the table")
    gm.qtbot.waitUntil(lambda: gm.space.open_id is not None)
    assert faults(gm.space) == set()


def test_so_is_every_dialog(gm, game):
    ships, transfer, found = open_one(gm, "ships", game), gm.window.transfer, set()
    ship, pack = gm.document, open_one(gm, "encounters", game).editing.document
    gm.window.go_to("ships")
    QApplication.clipboard().setText(written([ship.model_copy(update={"notes": "New."})], ".txt"))
    for open_it in (
        ships.shelf.new.click,
        ships.footer.compare,
        transfer.importer.paste,
        lambda: transfer.press.ask_to_print([ship]),
        lambda: transfer.press.ask_to_print([pack]),
        lambda: VersionsDialog(gm.window, gm.window.desk, print).open(),
        lambda: BackupsDialog(gm.window, gm.library.backups, print).open(),
    ):
        open_it()
        shown = dialog(gm)
        found |= {f"{shown.windowTitle()}: {each}" for each in faults(shown) | unreached(gm, shown)}
        shown.reject()
    assert found == set()


@pytest.mark.parametrize("workspace", ["ships", "encounters", "voyages"])
def test_whatever_has_the_keyboard_shows_it(gm, workspace):
    space, seen, unmarked = gm.window.go_to(workspace), set(), set()
    for page in pages(gm):
        for control in stops(space):
            kind = type(control), control.objectName()
            if kind not in seen and control.isVisible() and control.isEnabled():
                seen.add(kind)
                control.clearFocus()
                before = control.grab().toImage()
                control.setFocus(Qt.FocusReason.TabFocusReason)
                if control.grab().toImage() == before:
                    unmarked.add(f"{page}: {name_of(control)}")
    assert len(seen) > 8
    assert unmarked == set()


def test_the_walk_finds_a_box_with_no_name_and_one_that_only_repeats_its_name(qtbot):
    qtbot.addWidget(page := QWidget())
    QLineEdit(page).setToolTip("At 0 the ship is disabled.")
    QCheckBox("Key ship", page).setToolTip("The key ship.")
    QPushButton("Fine", page)
    assert faults(page) == {
        "a QLineEdit in a QWidget has no name",
        "Key ship has no rule in its tooltip: 'The key ship.'",
    }


def test_tab_goes_along_each_row_of_a_form_and_then_down(gm):
    gm.turn_to("Weapons")
    first = gm.field("weapons", 0, "name").input
    gm.qtbot.waitUntil(lambda: gm.field("weapons", 0, "kind").x() > first.parent().x())
    first.setFocus()
    places = []
    while isinstance((now := gm.window.focusWidget()).parent(), Field):
        at = now.parent().mapTo(now.parent().parent(), QPoint())
        places.append((at.y(), at.x()))
        gm.keys("Tab")
    assert len(places) > 8
    assert places == sorted(places)


def test_a_field_explains_its_rule_and_its_bounds_to_the_keyboard(gm):
    gm.field("combat_actions").input.setFocus()
    explain_the_focus()
    assert re.search("evasive maneuvers.*a whole number from . to 15", QToolTip.text())
    QToolTip.hideText()
