import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QApplication

from keelwright.fields import specs
from keelwright.trips.leg import KINDS, Leg
from keelwright_desktop.window.voyages.rolling import Rolling
from keelwright_desktop.window.widgets.form import Field

HOME, SERUM = "The long way home", "The serum run"


@pytest.fixture
def space(gm):
    return gm.window.go_to("voyages")


def choose(menu, title):
    (entry,) = (each for each in menu.actions() if each.text() == title)
    entry.trigger()


def type_dice(gm, dice):
    gm.qtbot.keyClicks(gm.space.results.rolling.dice, dice)
    gm.keys("Return")


def condition(gm, name="Marigold"):
    return gm.library.ships.named(name).document.condition


def test_a_new_voyage_is_built_leg_by_leg_stored_and_undone(gm, space):
    choose(space.new_menu, "Voyage for a ship…")
    gm.pick("moray")
    plan, legs = space.results.plan, gm.editor.legs
    assert plan.headline.text() == "No legs yet"
    choose(legs.kinds, "Hyperspace jump")
    assert QApplication.focusWidget().accessibleName() == "Name"
    gm.enter(("legs", 0, "duration"), "2 d 4 h")
    choose(legs.kinds, "Coast")
    gm.enter(("legs", 1, "burn_points"), "500")
    assert legs.rows.cells == [["1. Hyperspace jump", "2 d 4 h"], ["2. Coast", "14 h 14 min"]]
    assert "51,253 s" in plan.leg.accessibleDescription()
    assert "100 to spare" in plan.whole.accessibleDescription()
    gm.keys("Ctrl+Z")
    assert gm.document.legs[1].burn_points == 100
    gm.restart()
    assert (gm.document.name, gm.document.ship.name, len(gm.document.legs)) == ("New voyage", "Moray", 2)


def test_add_leg_only_offers_the_kinds(gm, space):
    gm.press("Add leg")
    assert gm.editor.legs.kinds.isVisible()
    gm.editor.legs.kinds.close()
    assert len(gm.document.legs) == 5


def test_a_leg_offers_only_its_own_fields(gm, space):
    def shown():
        return [field.path[-1] for field in gm.editor.legs.findChildren(Field) if field.isVisible()]

    assert shown() == ["kind", "name", "to", "time"]
    gm.enter(("legs", 0, "kind"), "whip")
    gm.enter(("legs", 0, "body"), "other")
    assert shown() == ["kind", "name", "body", "body_speed", "angle", "time"]
    gm.field("legs", 0, "name").input.setFocus()
    gm.keys("Tab")
    assert QApplication.focusWidget().accessibleName() == "Body"


def test_every_field_of_a_leg_is_offered_for_some_kind(gm, space):
    for kind in KINDS:
        gm.enter(("legs", 0, "kind"), kind)
    assert {field.path[-1] for field in gm.editor.legs.findChildren(Field)} == set(specs(Leg))


def test_a_leg_that_cannot_be_flown_says_so_and_cannot_be_rolled(gm, space):
    gm.editor.legs.rows.picked.emit(4)
    gm.enter(("legs", 4, "efficiency"), "1.5")
    assert "An efficiency of 1.5 is above 1" in gm.editor.legs.trouble.text()
    assert space.results.plan.headline.text() == "Cannot be flown"
    gm.turn_to("Roll it")
    assert not space.results.rolling.roll.isEnabled()
    assert space.results.rolling.note.text().startswith("Leg 5: An efficiency")


def test_the_plan_follows_an_edit_of_the_ship(gm, space):
    gm.window.go_to("ships")
    gm.open("Halberd")
    gm.enter(("hyperdrive", "class"), "1")
    gm.window.go_to("voyages")
    assert space.results.plan.headline.text() == "1 d 12 h"


def test_typed_dice_are_asked_for_checked_taken_back_and_kept_once(gm, space):
    gm.open(HOME)
    gm.turn_to("Roll it")
    rolling = space.results.rolling
    gm.press("Use my dice")
    assert QApplication.focusWidget() is rolling.dice
    assert "Piloting 2d6, needs 5. Roll 2d6" in rolling.question.text()
    type_dice(gm, "11")
    assert rolling.problem.text().startswith("A d6 cannot show 11.")
    rolling.dice.clear()
    type_dice(gm, "6 6")
    gm.press("Take back the last dice")
    type_dice(gm, "3 2")
    gm.open(SERUM)
    gm.open(HOME)
    assert "Navigation 2d6, needs 2" in rolling.question.text()
    rolling.dice.setFocus()
    type_dice(gm, "4 4  4 4  4 4  1 1 2")
    assert rolling.verdict.text().endswith("with 20% of its hull lost and 2 MP of overthrust lost.")
    gm.press("Keep on the ship")
    assert (condition(gm).burn_points, condition(gm).damage, condition(gm).overthrust) == (435, 20, 2)
    assert not rolling.keep.isEnabled()
    assert "1,065 of 1,500 Burn Points · lightly damaged" in gm.editor.ship.about.text()
    gm.keys("Ctrl+Z")
    assert condition(gm).is_sound
    gm.press("Keep on the ship")
    gm.press("Refuel")
    assert (condition(gm).burn_points, condition(gm).damage) == (0, 20)
    assert not rolling.keep.isEnabled()


def test_the_apps_dice_finish_a_trip_and_an_edit_of_a_leg_ends_it(gm, space):
    gm.turn_to("Roll it")
    rolling = space.results.rolling
    gm.press("Roll it")
    assert rolling.verdict.isVisible()
    assert "Astrogation 4D, needs 12. Rolled" in rolling.log.accessibleDescription()
    gm.enter(("legs", 0, "to"), "moon")
    assert not rolling.verdict.isVisible()
    assert not rolling.keep.isEnabled()
    gm.press("Use my dice")
    gm.press("Roll the rest")
    assert rolling.verdict.isVisible()


def test_a_wreck_is_kept_refused_and_repaired(gm, space):
    gm.open(HOME)
    gm.turn_to("Roll it")
    gm.press("Use my dice")
    type_dice(gm, "6 6  4 4  1 1 6  1 1 6")
    assert QApplication.focusWidget() is space.results.rolling.verdict
    gm.press("Keep on the ship")
    assert QApplication.focusWidget() is space.results.rolling.verdict
    assert gm.editor.ship.about.text().endswith("a wreck")
    assert space.results.rolling.note.text().endswith("Repair it first.")
    assert not space.results.rolling.roll.isEnabled()
    gm.press("Repair")
    assert condition(gm).is_sound
    gm.keys("Ctrl+Z")
    assert "is a wreck" in gm.editor.legs.trouble.text()


def test_the_plan_and_the_race_are_held_against_the_deadline(gm, space):
    gm.enter(("deadline",), "2 days and 1 hour")
    assert "49 min 43 s late for the deadline of 2 d 1 h" in space.results.plan.about.text()
    gm.turn_to("Race")
    gm.wait_for(space.results.racing.lane)
    assert "900 350 49 min 43 s late" in space.results.racing.standings.accessibleDescription()


def test_only_the_tab_in_view_is_built(gm, space):
    assert not space.findChildren(Rolling)
    gm.turn_to("Roll it")
    assert space.findChild(Rolling).isVisible()


def test_rivals_join_and_leave_the_race(gm, space):
    gm.turn_to("Race")
    racing = space.results.racing
    gm.press("Add rival…")
    gm.pick("tollgate")
    choose(racing.rivals, "Moray")
    gm.wait_for(racing.lane)
    assert racing.verdict.text() == "Gallowglass gets there first, by 7 h."
    assert "Tollgate Leg 2: This ship has no hyperdrive" in racing.standings.accessibleDescription()


def test_a_route_is_stored_and_added_to_another_voyage(gm, space):
    legs = gm.document.legs
    gm.press("Save as route")
    gm.open(f"{SERUM} route")
    assert (gm.document.ship, space.results.plan.headline.text()) == (None, "A route")
    gm.open(HOME)
    gm.press("Add route…")
    gm.pick("route")
    assert gm.document.legs[5:] == legs


def test_a_route_becomes_a_voyage_when_it_gets_a_ship(gm, space):
    choose(space.new_menu, "Route for any ship")
    choose(gm.editor.legs.kinds, "Sublight run")
    gm.press("Ship")
    gm.pick("bodkin")
    assert (gm.document.rules, space.results.plan.headline.text()) == ("d6", "5 min")


def test_the_file_menu_saves_the_flight_plan_and_a_file_opens_here(gm, space, tmp_path):
    gm.keys("Ctrl+Shift+P")
    gm.choose_file(tmp_path / "plan.pdf")
    (page,) = PdfReader(tmp_path / "plan.pdf").pages
    assert "FLIGHT PLAN" in page.extract_text()
    gm.keys("Ctrl+E")
    gm.choose_file(tmp_path / "run.toml")
    (tmp_path / "run.toml").write_text((tmp_path / "run.toml").read_text("utf-8").replace(SERUM, "Again"), "utf-8")
    gm.window.go_to("ships")
    gm.bring_in(tmp_path / "run.toml")
    assert (gm.space, gm.document.name) == (space, "Again")


def test_the_bin_can_hold_every_voyage(gm, space):
    for _voyage in (HOME, SERUM):
        space.discard.trigger()
    assert space.empty.isVisible()
    gm.press("Bin")
    gm.turn_to("Race")
    assert not space.results.racing.controls.isEnabled()
    gm.press("Restore")
    assert gm.listed == [HOME]
