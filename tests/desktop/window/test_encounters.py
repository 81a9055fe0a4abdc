import pytest

from keelwright.rules import rule_sets


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_pick_ships_for_two_sides_and_get_odds(gm, rules):
    gm.keys("Ctrl+2")
    gm.space.create_new(rules)
    assert "has no ships" in gm.odds().problem.text()
    for side in (0, 1):
        gm.editor.forces.pick(("sides", side))
        gm.press("Add ship…")
        assert {entry.rules for entry in gm.picker().list.entries} == {rules.key}
        gm.pick("fighter")
    gm.enter(("sides", 1, "ships", 0, "count"), "3")
    odds = gm.odds()
    assert not odds.problem.isVisible()
    assert [side for _, side in odds.odds.roster] == ["Players", "Opposition", "Opposition", "Opposition"]
    assert "±" in odds.progress.text()
    assert gm.stored("New encounter") == gm.document


def test_removing_and_undoing_keeps_each_placement_tied_to_its_library_ship(gm):
    gm.keys("Ctrl+2")
    gm.press("Remove")
    gm.editor.forces.pick(("sides", 0, "ships", 0))
    gm.press("Edit design")
    assert gm.document.name == "Marigold"
    gm.enter(("hull",), "123")
    gm.keys("Ctrl+2")
    gm.keys("Ctrl+Z")
    assert [(each.ship.name, each.ship.hull) for each in gm.document.sides[0].ships] == [
        ("Halberd", 5000),
        ("Marigold", 123),
    ]


def test_a_third_side_is_added_and_removed_but_two_always_stay(gm):
    gm.keys("Ctrl+2")
    gm.press("Add side")
    assert "own name" in gm.enter(("sides", 2, "name"), "pirates").problem.text()
    gm.press("Remove")
    gm.editor.forces.pick(("sides", 1))
    assert len(gm.document.sides) == 2
    assert not gm.editor.forces.remove.isEnabled()


def test_house_rules_are_stated_with_the_odds(gm):
    gm.keys("Ctrl+2")
    gm.enter(("options", "strike_on"), "5")
    assert "Strike on: 5" in gm.space.results.assumed.text()
    assert gm.odds().odds.encounter.options.strike_on == 5


def test_an_alliance_survives_the_renaming_of_the_side_that_it_names(gm):
    gm.keys("Ctrl+2")
    gm.press("Add side")
    gm.enter(("sides", 2, "alliance"), "pirates")
    gm.editor.forces.pick(("sides", 1))
    gm.enter(("sides", 1, "name"), "Raiders")
    assert gm.stored("Wolves at the convoy").outcomes[:2] == ["Convoy", "Raiders and Side 3"]
    assert gm.editor.forces.rows.cells[-1][0] == "Side 3, ally of Raiders"


def test_ships_change_sides_and_still_follow_their_design(gm):
    gm.keys("Ctrl+2")
    gm.press("Move these ships to the next side")
    assert gm.document.sides[1].ships[-1].ship.name == "Halberd"
    assert gm.space.editing.stored.ship_ids[-1] == gm.library.ships.named("Halberd").id


def test_an_encounter_that_is_still_being_read_does_not_overtake_a_later_pick(gm):
    gm.keys("Ctrl+2")
    gm.point_at("Heave to")
    assert gm.space.reading.is_busy
    gm.space.shelf.reveal(gm.library.encounters.named("Blockade run").id)
    assert (gm.space.reading.is_busy, gm.document.name) == (False, "Blockade run")
