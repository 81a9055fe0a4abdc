import pytest

from keelwright.fields import revise
from keelwright.library.records import rating_text
from keelwright.odds.rating import METHOD, rate
from keelwright.odds.runner import OddsRunner
from keelwright.rules import rule_sets
from keelwright.shipyard import register
from keelwright_desktop.window.ships import new_ship, ratings
from support.shipyard import hurry
from support.window import NEVER


@pytest.fixture
def rating_pauses(monkeypatch):
    hurry(monkeypatch)
    monkeypatch.setattr(new_ship, "any_seed", lambda: 1)
    monkeypatch.setattr(ratings, "MILLISECONDS_BEFORE_RATING", 10)
    monkeypatch.setattr(ratings, "MILLISECONDS_BEFORE_THE_LIBRARY", NEVER)


def choose(choice, value):
    choice.pick(value)
    choice.activated.emit(choice.currentIndex())


def shown_rating(gm, line):
    gm.qtbot.waitUntil(lambda: line.remark.text() != "Measuring…")
    return line.figure.text()


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_a_pirate_cruiser_is_a_few_clicks_away(gm, rules):
    gm.keys("Ctrl+N")
    dialog = gm.space.new_ship
    for choice, value in ((dialog.game, rules.key), (dialog.ship_size, "cruiser"), (dialog.flag, "pirate")):
        choose(choice, value)
    first = dialog.design
    assert first.weapon_systems[0].name in dialog.preview.accessibleDescription()
    gm.press("Another like it", dialog)
    assert dialog.design != first
    gm.press("Back", dialog)
    gm.press("Add to library", dialog)
    assert gm.document == gm.stored(first.name) == first
    assert (first.rules, first.ship_class) == (rules.key, "Pirate escort cruiser")


def test_a_carriers_craft_come_into_the_library_and_cancel_adds_nothing(gm):
    before = gm.listed
    gm.space.ask_for_an_idea()
    dialog = gm.space.new_ship
    choose(dialog.role, "carrier")
    gm.press("Cancel", dialog)
    assert [entry.name for entry in gm.library.ships.entries()] == before
    gm.space.ask_for_an_idea()
    gm.press("Add to library", dialog)
    assert set(gm.listed) - set(before) == {gm.document.name, *(each.name for each in gm.document.hangar.craft)}
    assert all(gm.space.editing.stored.craft_ids)


def test_a_match_for_the_open_ship_takes_its_own_size(gm):
    gm.open("Sandpiper")
    gm.space.ask_for_an_idea()
    dialog = gm.space.new_ship
    dialog.matches.click()
    assert not dialog.add.isEnabled()
    gm.wait_for(dialog.lane)
    assert dialog.verdict.text().startswith("An even match for Sandpiper.")
    assert (dialog.ship_size.currentData(), dialog.ship_size.isEnabled()) == ("fighter", False)
    choose(dialog.game, rule_sets()[1].key)
    assert (dialog.matches.isChecked(), dialog.design.rules) == (False, rule_sets()[1].key)


def test_the_open_ships_rating_follows_an_edit_and_is_stored(gm):
    gm.open("Sandpiper")
    line, before = gm.space.results.rating, rate(gm.document, OddsRunner(0))
    assert shown_rating(gm, line) == f"★ {rating_text(before)}"
    gm.enter(("hull",), "3000")
    shown_rating(gm, line)
    assert line.remark.text() == f"▲ from {rating_text(before)}"
    assert gm.space.shelf.list.current.rating == rate(gm.document, OddsRunner(0))


def test_the_rest_of_the_library_is_rated_while_nothing_else_is_going_on(gm):
    for id in gm.library.ratings.due(METHOD):
        register.keep(gm.library.ships.get(id), 5, gm.library)
    newcomer = gm.library.ships.add(revise(gm.stored("Cutpurse"), ("hull",), 300))
    gm.space.register._timer.start(10)
    expected = (newcomer.id, rate(newcomer.document, OddsRunner(0)))
    gm.qtbot.waitUntil(lambda: expected in [(each.id, each.rating) for each in gm.space.shelf.list.entries])


def test_the_planner_adds_up_each_side(gm):
    small, large = gm.stored("Sandpiper"), gm.stored("Cutpurse")
    space = gm.window.go_to("encounters")
    space.create_new(rule_sets()[0])
    for name, key, value in (("Sandpiper", "count", 3), ("Cutpurse", "hull", 200)):
        space.forces.add_ship(gm.library.ships.named(name).id)
        space.editing.edit("Change", (*space.forces.path, key), value)
    rows = space.forces.rows
    gm.qtbot.waitUntil(lambda: all(cells[-1] != "…" for cells in rows.cells))
    three, one = 3 * rate(small, OddsRunner(0)), rate(large.refitted(0, 200), OddsRunner(0))
    assert [cells[-1] for cells in rows.cells] == [rating_text(each) for each in (three + one, three, one, 0)]


def test_advice_is_worked_out_only_while_it_is_in_view_and_follows_edits(gm):
    gm.open("Cutpurse")
    view = gm.space.results.advice
    assert not view.lane.is_busy
    gm.turn_to("Advice")
    gm.wait_for(view.lane)
    assert all(words in view.blocks.accessibleDescription() for words in ("Rail guns", "combat action", "Blind to"))
    choose(view.against, "partner")
    gm.enter(("hull",), "600")
    assert view.advice is None
    gm.qtbot.waitUntil(lambda: view.advice is not None)
    assert view.advice.design.hull == 600
