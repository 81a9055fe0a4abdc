import io

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QApplication

from keelwright.odds.runner import OddsRunner
from keelwright.odds.story import tell
from keelwright.rules import rule_sets
from keelwright_desktop.window.widgets.fight_log import FightLog
from keelwright_desktop.window.widgets.live_odds import SEED


def test_the_firing_chart_follows_the_rate_of_fire(gm):
    gm.enter(("weapons", 0, "rate"), "1")
    assert "1. Heavy laser cannons 8\n" in gm.space.results.panels.accessibleDescription()


def test_a_tab_is_built_when_first_shown_and_is_then_up_to_date(gm):
    results = gm.space.results
    assert results.findChild(FightLog) is None
    gm.enter(("name",), "Latecomer")
    gm.enter(("hull",), "4000")
    gm.turn_to("Read a fight")
    assert results.findChild(FightLog).isVisible()
    gm.read(results.reader)
    gm.press("Copy the whole log")
    assert "Latecomer" in QApplication.clipboard().text()


def test_a_renamed_ship_still_spars_with_its_twin(gm):
    gm.enter(("name",), "Vigil")
    gm.enter(("hull",), "4000")
    ours, theirs = gm.space.results.odds.encounter.sides
    assert (ours.name, theirs.name, theirs.ships[0].ship.hull) == ("Vigil", "Its twin", 5000)


def test_an_odd_design_gets_a_warning_and_is_stored_all_the_same(gm):
    warnings = gm.space.results.warnings
    assert not warnings.isVisible()
    gm.enter(("hyperdrive", "backup"), "1")
    assert warnings.isVisible()
    assert "backup hyperdrive is faster" in warnings.text()
    assert gm.stored("Halberd").hyperdrive.backup == 1


def test_the_preview_is_the_sheet_of_the_ship_as_edited_on_the_chosen_paper(gm):
    preview = gm.space.results.sheet
    gm.turn_to("Record sheet")
    gm.enter(("name",), "R&D <b>")
    gm.window.menus.papers["letter"].trigger()
    gm.wait_for(preview.lane)
    (page,) = PdfReader(io.BytesIO(preview.printout.pdf)).pages
    assert "R&D <b>" in page.extract_text()
    assert page.mediabox.width == 612
    picture = preview.view.stack.grab().toImage()
    assert {picture.pixelColor(picture.width() // 2, y).name() for y in range(200)} >= {"#ffffff", "#000000"}


@pytest.mark.parametrize("fights", [20])
def test_the_sparring_partner_is_chosen_and_remembered(gm):
    gm.press("Sparring partner")
    assert all(entry.rules in ("", "mdc") for entry in gm.picker().list.entries)
    gm.pick("cutpurse")
    gm.space.results.sparring.count.setValue(3)
    gm.restart()
    odds = gm.odds().odds
    assert [side.name for side in odds.encounter.sides] == ["Halberd", "3 × Cutpurse"]
    assert odds.by_outcome == OddsRunner(0).run(odds.encounter, 20, SEED).by_outcome


def test_the_usual_partner_is_the_ship_as_it_was_opened(gm):
    gm.enter(("hull",), "7250")
    match = gm.odds().odds.encounter
    assert [(side.name, side.ships[0].ship.hull) for side in match.sides] == [("Halberd", 7250), ("Its twin", 5000)]


def test_in_an_encounter_the_odds_are_those_of_the_ships_own_side(gm):
    gm.open("Gallowglass")
    gm.press("Sparring partner")
    gm.pick("wolves")
    assert gm.odds().subject.text() == "Pirates to win"


@pytest.mark.parametrize("fights", [1_000_000])
def test_odds_can_be_stopped_and_say_how_far_they_got(gm):
    view = gm.space.results.odds
    gm.qtbot.waitUntil(lambda: view.odds is not None)
    gm.press("Stop")
    stopped = view.odds
    gm.qtbot.wait(100)
    assert view.odds is stopped
    assert f"in {stopped.fights:,} fights (stopped)" in view.progress.text()


def test_the_log_is_the_fight_of_its_seed_and_can_be_read_to_its_end(gm):
    reader = gm.space.results.reader
    gm.turn_to("Read a fight")
    reader.chooser.box.selectAll()
    gm.qtbot.keyClicks(reader.chooser.box, "77")
    story = tell(gm.space.results.odds.encounter, 77)
    assert gm.read(reader).lines[-1].text == story.verdict
    gm.press("Copy the whole log")
    assert QApplication.clipboard().text() == story.as_text(detail=False)


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_a_new_ship_of_each_game_has_odds_charts_and_a_sheet(gm, rules):
    gm.space.ask_for_an_idea()
    gm.space.new_ship.game.pick(rules.key)
    gm.press("Blank ship")
    gm.window.activateWindow()
    gm.qtbot.waitUntil(gm.window.isActiveWindow)
    assert (gm.document.name, gm.document.rules) == ("New ship", rules.key)
    assert QApplication.focusWidget() is gm.field("name").input
    assert gm.odds().odds.encounter.rules == rules.key
    assert gm.document.weapons[0].name in gm.space.results.panels.accessibleDescription()
    gm.turn_to("Record sheet")
    gm.wait_for(gm.space.results.sheet.lane)
    assert gm.space.results.sheet.length.text() == "1 page"
