import multiprocessing

import pytest
from PySide6.QtCore import Qt

from keelwright.exchange.starters import starter_encounters
from keelwright.fields import dotted_keys, fetch, revise, spec_at
from keelwright.odds.runner import OddsRunner
from keelwright.rules import rule_sets
from keelwright_desktop.window.encounters.house_rules import HouseRulesEditor
from support import EXAMPLES
from support.fields import another_value


@pytest.fixture(autouse=True)
def in_encounters(gm):
    gm.keys("Ctrl+2")


def duel(gm):
    gm.bring_in(EXAMPLES / "ambush.toml")
    gm.editor.forces.pick(("sides", 1, "ships", 0))
    gm.enter(("sides", 1, "ships", 0, "count"), "1")


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_every_field_of_an_encounter_is_edited_stored_and_undone_through_the_form(gm, rules):
    gm.open(starter_encounters(rules)[0].name)
    editing = gm.space.editing
    for table in ((), ("sides", 1), ("sides", 1, "ships", 0)):
        model = spec_at(rules.encounter, table).holds if table else rules.encounter
        for keys in dotted_keys(model, but=("rules", "ship")):
            path = (*table, *keys.split("."))
            spec = spec_at(rules.encounter, path)
            if spec.only_if:
                editing.edit("", (*path[:-1], spec.only_if[0]), spec.only_if[1])
            gm.editor.forces.pick(table or ("sides", 0))
            before, text = gm.document, another_value(gm.document, path, spec)
            gm.enter(path, text)
            assert fetch(gm.library.encounters.get(editing.id).document, path) == fetch(
                revise(before, path, text), path
            )
            gm.space.undo.trigger()
            assert gm.document == before, path


@pytest.mark.parametrize("fights", [40])
def test_the_verdict_is_for_the_players_side_and_states_what_it_assumes(gm):
    duel(gm)
    gm.odds()
    results = gm.space.results
    assert results.grade.text() == "TRIVIAL"
    assert "Pirates: aggressive tactics" in results.assumed.text()
    gm.editor.forces.pick(("sides", 1))
    gm.enter(("sides", 1, "players"), "")
    assert gm.odds().subject.text() == "Pirates to win"
    assert results.grade.text() == "DEADLY"


def test_an_artefact_gets_its_cause_in_place_of_a_verdict(gm):
    duel(gm)
    gm.enter(("sides", 1, "ships", 0, "at"), "900000, 0")
    gm.odds()
    assert "NO VERDICT" in gm.space.results.grade.text()
    assert "do not come into range" in gm.space.results.verdict.text()


def test_a_goal_that_lacks_its_key_ship_says_so(gm):
    gm.editor.forces.pick(("sides", 0))
    gm.enter(("sides", 0, "goal", "kind"), "protect")
    assert "needs a key ship" in gm.odds().problem.text()
    gm.turn_to("Watch a fight")
    assert "needs a key ship" in gm.space.results.watching.log.verdict.text()


@pytest.mark.parametrize("fights", [20])
def test_the_findings_cover_each_ship_and_weapon_system(gm):
    duel(gm)
    odds = gm.odds().odds
    gm.turn_to("Why")
    findings = gm.space.results.findings
    assert [cells[0] for cells in findings.fates.cells] == ["Resolute", "Jackal"]
    assert len(findings.weapons.cells) == sum(len(each.ship.weapons) for each in gm.document.placements)
    assert float(findings.weapons.cells[0][1].replace(",", "")) > 0
    assert sum(findings.lengths.bars) == pytest.approx(1)
    assert findings.strength.lines[1][0] == 1 > findings.strength.lines[1][-1]
    assert findings.lengths.rounds == max(length for length, count in enumerate(odds.by_length) if count)


@pytest.mark.parametrize("fights", [30])
def test_the_best_fight_is_a_win_and_the_worst_a_loss(gm):
    gm.bring_in(EXAMPLES / "ambush.toml")
    assert all(gm.odds().odds.by_outcome[:2])
    gm.turn_to("Watch a fight")
    watching, outcomes = gm.space.results.watching, []
    for which in ("best", "worst"):
        watching.which.pick(which)
        watching.which.activated.emit(0)
        outcomes.append(gm.read(watching).story.outcome)
    assert outcomes == ["Navy", "Pirates"]


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_a_fight_plays_steps_and_scrubs_in_step_with_its_log(gm, rules):
    gm.open(starter_encounters(rules)[0].name)
    gm.odds()
    gm.turn_to("Watch a fight")
    watching = gm.space.results.watching
    log = gm.read(watching)
    frames = watching.replay.frames
    assert log.isVisible()

    gm.press("On a round")
    assert (frames[watching.slider.value()].round, frames[watching.slider.value() + 1].round) == (1, 2)
    firing = next(index for index, frame in enumerate(frames) if frame.tracers)
    watching.slider.setValue(firing)
    marked = [index.row() for index in log.view.selectionModel().selectedRows()]
    assert any("needs" in log.lines[row].text or "against" in log.lines[row].text for row in marked)

    log.view.setCurrentIndex(log.view.model().index(len(log.lines) - 1, 1))
    assert frames[watching.slider.value()].events == len(log.story.events)
    log.view.setCurrentIndex(log.view.model().index(marked[-1], 1))
    assert watching.slider.value() == firing

    gm.press("Play")
    gm.qtbot.waitUntil(lambda: watching.map.moment > firing + 1)
    watching.map.setFocus()
    gm.qtbot.keyClick(watching.map, Qt.Key.Key_Space)
    assert watching.play.text() == "Play"


@pytest.mark.parametrize("fights", [30])
def test_a_pinned_variant_is_compared_on_the_same_seeds(gm):
    duel(gm)
    gm.turn_to("Compare")
    comparing = gm.space.results.comparing
    gm.press("Pin it as it is")
    gm.wait_for(comparing.lane)
    assert "do the same" in comparing.note.text()
    gm.enter(("sides", 1, "ships", 0, "hull"), "1000")
    gm.wait_for(comparing.lane)
    assert "better on the right" in comparing.note.text()
    assert [odds.seed for odds in comparing.pair] == [1, 1]


def test_a_suggestion_applies_to_this_encounter_only_and_can_be_undone(gm):
    duel(gm)
    before, jackal = gm.document, gm.stored("Jackal")
    gm.turn_to("Balance")
    balancing = gm.space.results.balancing
    gm.press("Find changes")
    gm.qtbot.waitUntil(lambda: bool(balancing.shown))
    balancing.lane.cancel()
    first = balancing.shown[0]
    gm.qtbot.wait(1)
    gm.press("Apply", balancing.cards.itemAt(0).widget())
    assert gm.stored(before.name) == first.encounter != before
    assert gm.stored("Jackal") == jackal
    assert balancing.shown == ()
    gm.space.undo.trigger()
    assert gm.document == before


def test_house_rules_kept_under_a_name_can_be_used_in_another_encounter(gm):
    gm.enter(("options", "strike_on"), "5")
    gm.qtbot.keyClicks(gm.editor.findChild(HouseRulesEditor).name, "Our table\r")
    gm.restart()
    gm.open("Dawn patrol")
    gm.turn_to("House rules")
    gm.press("Use a set…")
    gm.pick("our")
    assert gm.stored("Dawn patrol").options.strike_on == 5


@pytest.mark.parametrize("fights", [1_000_000])
def test_a_worker_that_dies_gives_a_message_and_closing_leaves_none_behind(gm):
    gm.window.desk.runner = OddsRunner(1)
    odds = gm.space.results.odds
    odds.run()
    gm.qtbot.waitUntil(lambda: bool(gm.window.desk.runner._workers))
    (worker,) = multiprocessing.active_children()
    worker.kill()
    gm.wait_for(odds.lane)
    assert "A worker process stopped" in odds.problem.text()

    gm.press("Try again")
    gm.qtbot.waitUntil(lambda: odds.odds is not None)
    gm.window.close()
    assert multiprocessing.active_children() == []
