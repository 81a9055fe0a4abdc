import pytest
from PySide6.QtCore import Qt

from keelwright.exchange.starters import starter_ships
from keelwright.rules import rule_sets
from keelwright_desktop.window.ships.compare import Comparison
from keelwright_desktop.window.ships.lineage import BaseClass, Followers


def differences(gm):
    gm.turn_to("Class")
    return [tuple(row) for row in gm.editor.findChild(BaseClass).rows.cells]


def table(comparison):
    view = comparison.table
    lines = ([view.item(row, column) for column in range(view.columnCount())] for row in range(view.rowCount()))
    return {first.text(): [each.text() for each in rest] for first, *rest in lines if rest[0]}


def test_a_refit_marks_lists_and_reverts_what_differs(gm):
    gm.press("Refit")
    assert gm.document.name == "Halberd refit"
    field = gm.enter(("hull",), "6000")
    gm.enter(("weapons", 0, "rate"), "5")
    assert field.caption.text() == "◆ Main body (class: 5,000 M.D.C.)"
    assert gm.editor.banners.lineage.text() == "Follows Halberd · ◆ 2 differences"
    assert differences(gm)[0] == ("Main body", "5,000 M.D.C.", "6,000 M.D.C.")
    gm.press("Revert")
    assert (gm.stored("Halberd refit").hull, field.caption.text()) == (5000, "Main body")
    gm.press("Revert all")
    assert differences(gm) == []
    gm.keys("Ctrl+Z")
    gm.keys("Ctrl+Z")
    assert len(differences(gm)) == 2


def test_a_named_ship_follows_its_class_and_outlives_it(gm):
    gm.press("Named ship")
    gm.qtbot.keyClicks(gm.window.focusWidget(), "Vigil")
    gm.enter(("hull",), "1200")
    gm.turn_to("Class")
    gm.press("Open the class")
    assert [entry.name for entry in gm.editor.findChild(Followers).list.entries] == ["Vigil"]
    gm.enter(("hull",), "12000")
    gm.enter(("ecm",), "7")
    base = gm.space.editing.id
    gm.space.discard.trigger()
    gm.library.ships.delete_for_good(base)
    gm.open("Vigil")
    assert (gm.document.hull, gm.document.ecm, gm.document.base.hull) == (1200, 7, 12000)
    gm.press("Differences")
    gm.press("Stop following")
    assert (gm.stored("Vigil").base, gm.stored("Vigil").ecm) == (None, 7)


def test_a_refit_says_that_the_officers_did_not_come_with_it(gm, monkeypatch):
    told = []
    monkeypatch.setattr(gm.space.desk, "tell", told.append)
    gm.press("Refit")
    assert told == []
    gm.enter(("officers", "guns", "name"), "Mara Voss")
    gm.press("Named ship")
    assert told == ['The officers stay with "Halberd refit", so this ship has the usual crew.']


def test_a_ship_can_take_up_a_class_without_changing(gm):
    before = gm.document
    gm.turn_to("Class")
    gm.press("Follow a class…")
    gm.pick("Ardent")
    assert (gm.stored("Halberd").alone, gm.stored("Halberd").base.name) == (before, "Ardent Vow")


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_a_damaged_ship_says_so_and_is_repaired_in_one_undoable_click(gm, rules):
    gm.open(starter_ships(rules)[0].name)
    assert not gm.editor.banners.isVisible()
    gm.enter(("condition", "damage"), "40")
    assert gm.editor.banners.damage.text().startswith("⚠ Damaged")
    gm.press("Repair")
    assert gm.stored(gm.document.name).condition.is_sound
    assert not gm.editor.banners.isVisible()
    gm.space.undo.trigger()
    assert gm.document.condition.damage == 40


def test_a_comparison_starts_from_the_class_and_follows_edits(gm):
    gm.press("Refit")
    gm.press("Compare")
    comparison = gm.window.findChild(Comparison)
    gm.space.editing.edit("Range", ("weapons", 2, "range"), 120)
    gm.qtbot.waitUntil(lambda: table(comparison)["Longest range"] == ["80 miles", "▲ 120 miles"])
    assert [curve.steps[-1][0] for curve in comparison.plot.curves] == [80, 120]
    comparison.only_differences.click()
    assert "Main body" not in table(comparison)
    gm.press("Add a ship…", comparison)
    gm.pick("Bad Penny")
    assert table(comparison)["Game"] == ["M.D.C.", "M.D.C.", "D6"]
    assert comparison.scaled.isVisible()
    comparison.legend[0].remove.trigger()
    assert table(comparison)["Game"] == ["M.D.C.", "D6"]


def test_the_selected_ships_are_compared_up_to_six(gm):
    gm.space.shelf.list.selectAll()
    gm.press("Compare")
    comparison = gm.window.findChild(Comparison)
    assert len(comparison.plot.curves) == 6
    assert "first 6" in comparison.about.text()


def test_the_arrow_keys_turn_the_pages(gm):
    gm.press("Weapons page")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down):
        gm.qtbot.keyClick(gm.editor.bar, key)
    assert gm.editor.tabs.tabText(gm.editor.tabs.currentIndex()) == "Cost"
