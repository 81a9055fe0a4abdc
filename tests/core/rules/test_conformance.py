"""What every rule set must do."""

import json
from functools import cache
from importlib import import_module
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.display.forms import Drawing, Listing
from keelwright.engine.fight.roller import SeededRoller
from keelwright.engine.log import Log
from keelwright.engine.model.encounter import Tactics
from keelwright.exchange import starters
from keelwright.exchange.documents import read_design, read_encounter, to_table
from keelwright.exchange.formats import read_file, write_file
from keelwright.fields import fetch, revise
from keelwright.odds.runner import OddsRunner, fight_seed
from keelwright.odds.story import tell
from keelwright.rules import rule_sets
from support import face_off, shares
from support.fields import edits, leaves

pytestmark = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)

starter_ships = cache(starters.starter_ships)
starter_encounters = cache(starters.starter_encounters)


def encounters(rules):
    """Any starter ships, under any tactics, on two or three sides."""
    placement = st.fixed_dictionaries(
        {"ship": st.sampled_from(starter_ships(rules)).map(to_table), "count": st.integers(1, 3)},
        optional={
            "at": st.lists(st.integers(-12, 12), min_size=2, max_size=2),
            "facing": st.sampled_from([0, 45, 180]),
        },
    )
    side = st.fixed_dictionaries(
        {"tactics": st.sampled_from(get_args(Tactics)), "ships": st.lists(placement, min_size=1, max_size=2)}
    )
    return st.lists(side, min_size=2, max_size=3).map(lambda sides: read_encounter({"max_rounds": 15, "sides": sides}))


@settings(max_examples=40)
@given(data=st.data(), seed=st.integers(0, 2**64))
def test_any_fight_ends_in_bounds_and_logging_changes_nothing(rules, data, seed):
    encounter = data.draw(encounters(rules))
    stage, log = rules.stage(encounter), Log()
    silent, logged = stage.fight(SeededRoller(seed), None), stage.fight(SeededRoller(seed), log)
    while logged.round < encounter.max_rounds and not logged.is_over():
        logged.next_round()
        import_module(f"support.{rules.key}").assert_in_bounds(logged)

    def result(fight):
        return (
            fight.play(),
            fight.round,
            fight.volleys,
            fight.hits,
            [(ship.fate, ship.x, ship.y) for ship in fight.roster],
        )

    assert result(silent) == result(logged)
    assert silent.hits <= silent.volleys
    assert silent.round <= encounter.max_rounds
    assert all(rules.narrate(event).text for event in log.events)


def test_a_seed_repeats_its_fight_and_another_does_not(rules):
    for encounter in starter_encounters(rules):
        first, again, other = (json.dumps(tell(encounter, seed).to_json()["events"]) for seed in (7, 7, 8))
        assert first == again != other


def test_each_fight_of_a_run_can_be_read_by_its_seed(rules):
    encounter = starter_encounters(rules)[0]
    stories = [tell(encounter, fight_seed(3, number)) for number in range(5)]
    odds = OddsRunner(0).run(encounter, 5, 3)
    assert odds.rounds == sum(story.rounds for story in stories)
    assert list(odds.by_outcome) == [[story.outcome for story in stories].count(name) for name in encounter.outcomes]


def test_passive_ships_do_nothing_and_the_fight_is_undecided(rules):
    design = starter_ships(rules)[0]
    odds = OddsRunner(0).run(face_off(design, design, ("passive", "passive")), 1, 1)
    assert (odds.volleys, odds.rounds, odds.outcomes[-1].share) == (0, 100, 1)


def test_equal_sides_win_equally_often(rules):
    ships = starter_ships(rules)
    lead = [shares(face_off(design, design), 150, seed) for seed, design in enumerate(ships)]
    # Over 1,200 fights or more, chance alone gives a lead of 0.09 less than once in 500 times.
    assert abs(sum(each["Red"] - each["Blue"] for each in lead)) / len(ships) < 0.09


def test_balanced_beats_a_captain_that_only_closes_and_fires(rules):
    results = [shares(face_off(design, design, ("balanced", "charge")), 40) for design in starter_ships(rules)]
    assert sum(each["Red"] for each in results) > 1.3 * sum(each["Blue"] for each in results)


def test_starter_encounters_are_decided_and_neither_side_is_sure_to_win(rules):
    assert len(starter_encounters(rules)) >= 3
    for encounter in starter_encounters(rules):
        result = shares(encounter, 60)
        assert result["undecided"] < 0.05
        assert max(result.values()) < 0.95, encounter.name


def test_starters_raise_no_warnings(rules):
    assert len(starter_ships(rules)) >= 8
    assert [warning for design in starter_ships(rules) for warning in rules.warnings(design)] == []


def test_a_new_ship_can_fight(rules):
    design = read_design({"name": "New", **rules.new_ship}, rules.key)
    assert shares(face_off(design, design), 20)["undecided"] < 0.2


def test_every_field_has_a_label_help_and_one_place_on_the_form(rules):
    on_form = [
        f"{part.key}.{key}" if isinstance(part, Listing) else key
        for page in rules.form
        for part in page.parts
        for key in (*part.keys, *["weapons.spots"] * isinstance(part, Drawing))
    ]
    declared = {".".join(step for step in path if step != 0): spec for path, spec in leaves(rules.design)}
    assert sorted(on_form) == sorted(declared)
    assert all(spec.label and spec.help for spec in declared.values())


def test_every_field_survives_files_and_the_library(rules, library, tmp_path):
    for design, path, _, typed in edits(rules):
        edited = revise(design, path, typed)
        for file in (tmp_path / "ship.toml", tmp_path / "ship.json"):
            write_file(file, [edited])
            assert read_file(file) == [edited], path
        assert read_design(to_table(edited, derived=True)) == edited
        stored = library.ships.add(revise(edited, ("name",), f"{edited.name} {path}"))
        assert library.ships.get(stored.id).document == stored.document
        assert path == ("name",) or fetch(stored.document, path) == fetch(edited, path)


def test_every_field_shows_on_the_sheet(rules):
    # The name and class head the page; tags are for the library.
    unshown = [
        path
        for design, path, _, typed in edits(rules)
        if path[0] not in ("name", "class", "tags") and rules.sheet(design) == rules.sheet(revise(design, path, typed))
    ]
    assert unshown == []


def test_starter_encounters_survive_files(rules, tmp_path):
    for file in (tmp_path / "all.toml", tmp_path / "all.json"):
        write_file(file, starter_encounters(rules))
        assert read_file(file) == starter_encounters(rules)
