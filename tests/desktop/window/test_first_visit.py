"""What a GM who has read no manual looks for."""

from PySide6.QtWidgets import QApplication, QComboBox

from keelwright.engine.model.refits import refit_of
from keelwright.exchange.formats import written
from keelwright.library import links
from keelwright.rules import DEFAULT, rule_set
from keelwright_desktop.window.intake.preview import Preview
from keelwright_desktop.window.printing.dialog import PrintDialog


def type_in(gm, text):
    gm.qtbot.keyClicks(gm.window.focusWidget(), text)


def test_new_offers_to_paste_a_stat_block(gm):
    QApplication.clipboard().setText(written([gm.document], ".txt").replace("Halberd", "Partisan"))
    gm.space.shelf.new.click()
    gm.press("Paste a stat block…")
    gm.qtbot.waitUntil(lambda: gm.window.findChild(Preview) is not None)
    assert gm.window.findChild(Preview).name.text() == "Partisan"
    assert not gm.space.new_ship.isVisible()


def test_a_new_encounter_asks_for_its_name_only_until_it_has_one(gm):
    gm.window.go_to("encounters").create_new(rule_set(DEFAULT))
    type_in(gm, "Ambush")
    assert gm.stored("Ambush") == gm.document
    assert gm.editor.naming.isVisible()
    gm.open("Wolves at the convoy")
    assert not gm.editor.naming.isVisible()


def test_f2_types_over_the_name_in_each_workspace(gm):
    for name in ("ships", "encounters", "voyages"):
        gm.window.go_to(name)
        gm.qtbot.wait(1)
        gm.keys("F2")
        type_in(gm, "Renamed")
        assert gm.document.name == "Renamed", name


def test_a_ship_is_added_to_another_side_without_picking_that_side_first(gm):
    gm.keys("Ctrl+2")
    gm.press("Add ship…")
    gm.picker().findChild(QComboBox).setCurrentText("Pirates")
    gm.pick("Sandpiper")
    assert gm.document.sides[1].ships[-1].ship.name == "Sandpiper"


def test_a_side_says_what_its_goal_asks_of_it(gm):
    gm.keys("Ctrl+2")
    gm.editor.forces.pick(("sides", 0))
    gm.enter(("sides", 0, "goal", "kind"), "escape")
    assert gm.editor.forces.aim.text() == "To win, it must get 60 miles away."


def test_the_pack_has_a_button(gm):
    gm.keys("Ctrl+2")
    gm.press("Print…")
    dialog = gm.window.findChild(PrintDialog)
    assert dialog.documents == [gm.document]
    dialog.reject()


def test_a_page_is_built_when_it_is_first_turned_to_and_only_then(gm):
    tabs = gm.space.results.tabs
    assert tabs.stack.count() == 1
    for title in ("Advice", "Odds and charts", "Advice"):
        gm.turn_to(title)
    assert (tabs.stack.count(), tabs.stack.currentWidget()) == (2, gm.space.results.advice)


def test_the_first_edit_to_a_class_parses_none_of_its_refits(gm, monkeypatch):
    names = [gm.library.ships.add(refit_of(gm.document, f"Refit {number}")).document.name for number in range(3)]
    gm.open("Cutpurse")
    links._parsed.cache_clear()
    gm.open("Halberd")
    gm.wait_for(gm.editor.lane)
    parsed, read = [], links.read_design
    monkeypatch.setattr(links, "read_design", lambda data: parsed.append(data["name"]) or read(data))
    gm.space.editing.edit("Hull", ("hull",), 6000)
    assert "Halberd" in parsed
    assert not set(names) & set(parsed)
