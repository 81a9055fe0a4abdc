from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from keelwright.fields import fetch, revise
from keelwright.rules import rule_sets
from keelwright_desktop.window.editing import Change
from support.disk import disk_full_at
from support.fields import edits

RATE = ("weapons", 0, "rate")


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_every_field_is_edited_stored_and_undone_through_the_form(gm, rules):
    for design, path, _, text in edits(rules):
        stored = gm.library.ships.add(design)
        gm.space.editing.open(stored.id)
        gm.enter(path, text)
        expected = revise(stored.document, path, text)
        assert gm.library.ships.get(stored.id).document == expected, path
        assert fetch(expected, path) != fetch(stored.document, path)
        gm.space.undo.trigger()
        assert gm.library.ships.get(stored.id).document == stored.document, path


def test_each_key_is_stored_before_the_field_is_left(gm):
    gm.enter(("hull",), "7250", finish=False)
    assert gm.stored("Halberd").hull == 7250


def test_a_wrong_value_is_marked_and_leaves_nothing_of_itself_behind(gm):
    field = gm.enter(RATE, "16")
    assert field.problem.isVisible()
    assert field.problem.text().startswith("Rate of fire must be")
    assert "15" in field.problem.text()
    assert gm.stored("Halberd").weapons[0].rate.shots == 2
    assert not gm.space.undo.isEnabled()


def test_escape_puts_back_the_value_from_before_the_typing(gm):
    field = gm.enter(("hull",), "12", finish=False)
    gm.qtbot.keyClick(field.input, Qt.Key.Key_Escape)
    assert field.input.text() == "5,000"
    assert gm.stored("Halberd").hull == 5000


def test_typing_a_count_digit_by_digit_does_not_squeeze_the_arcs(gm):
    gm.enter(("weapons", 0, "arc"), "3 front, 1 left")
    assert gm.field("weapons", 0, "count").input.text() == "4"
    gm.enter(("weapons", 0, "count"), "12")
    assert gm.field("weapons", 0, "arc").input.text() == "9 front, 3 left"


def test_the_arrow_keys_step_a_number(gm):
    box = gm.field(*RATE).input
    gm.qtbot.keyClick(box, Qt.Key.Key_Up)
    assert gm.document.weapons[0].rate.shots == 3


def test_undo_and_redo_go_by_whole_edits_even_with_the_cursor_in_a_field(gm):
    gm.enter(("hull",), "7250")
    gm.enter(("name",), "Glaive", finish=False)
    gm.keys("Ctrl+Z")
    assert (gm.document.name, gm.document.hull) == ("Halberd", 7250)
    assert gm.field("name").input.text() == "Halberd"
    gm.keys("Ctrl+Z")
    assert gm.stored("Halberd").hull == 5000
    gm.keys("Ctrl+Shift+Z")
    gm.keys("Ctrl+Shift+Z")
    assert gm.stored("Glaive").hull == 7250


def test_each_ship_keeps_its_own_undo(gm):
    gm.enter(("hull",), "7250")
    gm.open("Shrike")
    assert not gm.space.undo.isEnabled()
    gm.open("Halberd")
    gm.keys("Ctrl+Z")
    assert gm.document.hull == 5000


def test_a_name_that_is_taken_is_refused(gm):
    assert "is taken" in gm.enter(("name",), "shrike").problem.text()
    assert gm.document.name == "Halberd"


def test_missile_fields_show_only_for_missiles(gm):
    with pytest.raises(LookupError):
        gm.field("weapons", 0, "volley")
    gm.enter(("weapons", 0, "kind"), "missile")
    assert gm.field("weapons", 0, "volley").input.text() == "1"


def test_weapon_systems_are_added_moved_removed_and_undone(gm):
    original = gm.document
    gm.turn_to("Weapons")
    gm.press("Add weapon system")
    gm.enter(("weapons", 3, "name"), "Harpoon")
    gm.press("Move up")
    assert [weapon.name for weapon in gm.stored("Halberd").weapons].index("Harpoon") == 2
    gm.press("Duplicate weapon system")
    gm.press("Remove weapon system")
    assert len(gm.document.weapons) == 4
    for _ in range(5):
        gm.keys("Ctrl+Z")
    assert gm.stored("Halberd") == original


def test_a_system_kept_in_the_catalogue_can_be_fitted_to_another_ship(gm):
    gm.enter(("weapons", 0, "name"), "Sunlance")
    kept = gm.document.weapons[0]
    gm.press("Keep this system in the catalogue")
    gm.restart()
    gm.open("Shrike")
    gm.turn_to("Weapons")
    gm.press("Catalogue…")
    gm.pick("sunl")
    assert gm.stored("Shrike").weapons[-1] == kept


def test_a_system_removed_from_the_catalogue_can_be_put_back(gm):
    before = sorted(map(str, gm.library.catalogue.weapons(rule_sets()[0]).values()))
    gm.turn_to("Weapons")
    gm.press("Catalogue…")
    gm.qtbot.wait(1)
    gm.press("Remove from catalogue")
    assert len(gm.picker().list.entries) == len(before) - 1
    gm.picker().close()
    gm.press("Undo", gm.window.notice)
    assert sorted(map(str, gm.library.catalogue.weapons(rule_sets()[0]).values())) == before


def test_a_full_disk_is_reported_at_the_field_and_harms_nothing(gm):
    before = gm.document
    with disk_full_at(1):
        field = gm.enter(("notes",), "Długi opis. " * 5000)
    assert "could not be written" in field.problem.text()
    assert gm.document == gm.stored("Halberd") == before


def test_a_change_made_by_another_program_is_never_overwritten(gm, library):
    gm.odds()
    theirs = library.ships.named("Halberd")
    library.ships.save(replace(theirs, document=revise(theirs.document, ("hull",), 9000)))
    assert "changed elsewhere" in gm.enter(("ecm",), "7").problem.text()
    gm.enter(("ecm",), "7")
    assert (gm.stored("Halberd").hull, gm.stored("Halberd").ecm) == (9000, 7)
    gm.keys("Ctrl+Z")
    assert gm.document.hull == 9000


def test_notes_do_not_start_the_odds_again(gm):
    gm.odds()
    changes = []
    gm.space.editing.changed.connect(changes.append)
    gm.enter(("notes",), "x", finish=False)
    assert changes == [Change.REWORDED]
    assert not gm.space.results.odds.lane.is_busy
