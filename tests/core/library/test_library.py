from dataclasses import replace

import pytest

from keelwright.library.library import Library
from keelwright.library.records import Arrival, Clash
from keelwright.rules import rule_sets
from support import face_off


def arrivals(imported):
    return [(each.document.name, each.arrival) for each in imported]


def skiffs(library, in_bin=False):
    found = library.ships.entries("skiff", in_bin=in_bin)
    return {entry.name: library.ships.get(entry.id).document.hull for entry in found}


def test_a_new_library_has_the_starters_of_every_rule_set(library):
    for rules in rule_sets():
        assert [entry.rules for entry in library.ships.entries()].count(rules.key) >= 8
        assert [entry.rules for entry in library.encounters.entries()].count(rules.key) >= 3
        assert library.catalogue.weapons(rules)
    assert [entry.name for entry in library.ships.entries() + library.encounters.entries() if "(2)" in entry.name] == []


def test_a_restart_keeps_settings_and_does_not_bring_back_a_deleted_starter(library):
    first, *others = library.ships.entries()
    library.ships.set_in_bin(first.id, True)
    library.ships.delete_for_good(first.id)
    library.remember("window", {"page": 2})
    library.close()
    with Library(library.path) as again:
        assert (again.ships.entries(), again.setting("window")) == (others, {"page": 2})


@pytest.mark.parametrize("clash", Clash)
def test_importing_twice_makes_no_duplicate(library, ship, clash):
    twice = library.take_in([ship(), ship()], clash)
    assert arrivals(twice) == [("Skiff", Arrival.ADDED), ("Skiff", Arrival.KNOWN)]


@pytest.mark.parametrize(
    ("clash", "arrival", "kept", "binned"),
    [
        (Clash.KEEP_BOTH, Arrival.RENAMED, {"Skiff": 100, "Skiff (2)": 7}, {}),
        (Clash.REPLACE, Arrival.REPLACED, {"Skiff": 7}, {"Skiff": 100}),
        (Clash.SKIP, Arrival.SKIPPED, {"Skiff": 100}, {}),
    ],
)
def test_no_clash_of_names_loses_a_ship(library, ship, clash, arrival, kept, binned):
    library.take_in([ship()])
    assert library.take_in([ship(hull=7)], clash)[0].arrival is arrival
    library.take_in([ship(hull=7)], clash)
    assert (skiffs(library), skiffs(library, in_bin=True)) == (kept, binned)


def test_a_ship_of_another_game_never_replaces_one(library, ship):
    imported = library.take_in([ship(), ship(rules="d6", hull="4D")], Clash.REPLACE)
    assert arrivals(imported)[1] == ("Skiff (2)", Arrival.RENAMED)


def test_importing_again_keeps_edits_unless_told_to_replace(library, ship):
    library.take_in([ship()])
    library.ships.save(replace(library.ships.named("Skiff"), document=ship(hull=7)))
    assert (library.take_in([ship()])[0].arrival, skiffs(library)) == (Arrival.EDITED, {"Skiff": 7})
    assert (library.take_in([ship()], Clash.REPLACE)[0].arrival, skiffs(library)) == (Arrival.REPLACED, {"Skiff": 100})


@pytest.mark.parametrize("clash", Clash)
def test_two_ships_of_one_name_in_an_encounter_stay_two(library, ship, clash):
    *_, encounter = library.take_in([face_off(ship(), ship(hull=7))], clash)
    assert [each.ship.hull for each in library.encounters.get(encounter.id).document.placements] == [100, 7]


def test_an_encounter_whose_ship_was_renumbered_is_known_the_second_time(library, ship):
    encounter = face_off(ship(hull=7), ship("Gig"))
    library.take_in([ship(), encounter])
    assert {each.arrival for each in library.take_in([encounter])} == {Arrival.KNOWN}


def test_a_dry_run_says_what_would_happen_and_stores_nothing(library, ship):
    before = library.path.read_bytes()
    documents = [ship(), face_off(ship(hull=7), ship())]
    with library.rehearsal():
        rehearsed = library.take_in(documents)
    assert library.path.read_bytes() == before
    assert rehearsed == library.take_in(documents)
