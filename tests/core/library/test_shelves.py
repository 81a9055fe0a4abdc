from dataclasses import replace

import pytest

from keelwright.library.records import Order
from keelwright.rules import DEFAULT, rule_set
from support import face_off
from support.refusals import refusal


def names(entries):
    return [entry.name for entry in entries]


@pytest.fixture
def ships(library, ship):
    library.ships.add(ship("Élan", hull=300, tags="Ours, swift", **{"class": "Type-S scout"}))
    library.ships.add(ship("kirk's 100%", hull=100, tags="ours"))
    library.ships.add(ship("Zed", hull=200, tags="ours, swiftest"))
    return library.ships


@pytest.mark.parametrize(
    ("search", "found"),
    [("ELAN", ["Élan"]), ("scout type-s", ["Élan"]), ("Kirk's", ["kirk's 100%"]), ("%", ["kirk's 100%"]), ("_", [])],
)
def test_search_wants_every_word_and_ignores_case_and_accents(ships, search, found):
    assert names(ships.entries(search)) == found


def test_a_tag_matches_whole_and_in_any_case(ships):
    assert names(ships.entries(tag="SWIFT")) == ["Élan"]
    assert {"ours", "swift", "swiftest"} <= set(ships.tags())


def test_sorting_by_name_size_or_last_edit(ships, monkeypatch):
    monkeypatch.setattr("time.time", iter(range(2**40, 2**41)).__next__)
    for name in ("Zed", "Élan", "kirk's 100%"):
        ships.save(ships.named(name))
    assert {order: names(ships.entries(tag="ours", order=order)) for order in Order} == {
        Order.NAME: ["Élan", "kirk's 100%", "Zed"],
        Order.SIZE: ["kirk's 100%", "Zed", "Élan"],
        Order.EDITED: ["kirk's 100%", "Élan", "Zed"],
        Order.RATING: ["Élan", "kirk's 100%", "Zed"],
    }


def test_a_name_is_found_whatever_its_case_spacing_or_keyboard(ships):
    assert ships.named(" E\u0301LAN ").document.name == "Élan"


def test_a_taken_name_gets_the_first_free_number(library, ship):
    added = [library.ships.add(ship(name)).document.name for name in ("Skiff", "SKIFF", "Skiff (2)")]
    assert added == ["Skiff", "SKIFF (2)", "Skiff (3)"]


def test_the_longest_name_can_still_be_duplicated(library, ship):
    assert [library.ships.add(ship("x" * 200)).document.name[-4:] for _ in range(2)] == ["xxxx", " (2)"]


def test_renaming_to_a_taken_name_is_refused_unless_a_number_will_do(ships, ship):
    renamed = replace(ships.named("Zed"), document=ship("élan"))
    assert refusal(ships.save, renamed) == "name: is taken by another ship in the library."
    assert ships.save(renamed, rename_if_taken=True).document.name == "élan (2)"


def test_a_ship_in_the_bin_is_out_of_sight_until_it_is_restored(ships):
    zed = ships.named("Zed")
    ships.set_in_bin(zed.id, True)
    assert (ships.named("Zed"), ships.entries("zed"), names(ships.entries(in_bin=True))) == (None, [], ["Zed"])
    assert "swiftest" not in ships.tags()
    ships.set_in_bin(zed.id, False)
    assert ships.named("Zed") == zed


def test_a_restored_ship_gives_way_to_one_that_took_its_name(ships, ship):
    zed = ships.named("Zed")
    ships.set_in_bin(zed.id, True)
    ships.add(ship("Zed", hull=1))
    ships.set_in_bin(zed.id, False)
    assert [ships.named(name).document.hull for name in ("Zed", "Zed (2)")] == [1, 200]


def test_only_what_is_in_the_bin_can_go_for_good_and_its_id_is_not_reused(ships, ship):
    zed = ships.named("Zed")
    ships.delete_for_good(zed.id)
    assert ships.get(zed.id) == zed
    ships.set_in_bin(zed.id, True)
    ships.delete_for_good(zed.id)
    ships.add(ship())
    assert ships.get(zed.id) is None


def test_an_encounter_follows_its_ships_and_keeps_them_as_they_last_were(library, ship):
    skiff, _, encounter = library.take_in([face_off(ship(), ship("Gig"))])

    def fighting():
        return [each.ship for each in library.encounters.get(encounter.id).document.placements]

    refitted = ship("Skiff II", hull=7)
    library.ships.save(replace(library.ships.get(skiff.id), document=refitted))
    assert library.encounters.using(skiff.id) == [encounter.id]
    assert fighting() == [refitted, ship("Gig")]
    library.ships.set_in_bin(skiff.id, True)
    library.ships.delete_for_good(skiff.id)
    assert fighting() == [refitted, ship("Gig")]


def test_an_encounter_can_hold_ships_that_are_not_in_the_library(library, ship):
    stored = library.encounters.add(face_off(ship(), ship("Gig")))
    assert library.encounters.get(stored.id) == stored


def test_the_catalogue_keeps_a_weapon_under_its_rule_set_in_order_of_name(library):
    before = library.catalogue.weapons(rule_set(DEFAULT))
    weapon = rule_set(DEFAULT).weapon(name="aaa cannon")
    id = library.catalogue.add(rule_set(DEFAULT), weapon)
    assert list(library.catalogue.weapons(rule_set(DEFAULT)).items()) == [(id, weapon), *before.items()]
    library.catalogue.remove(id)
    assert library.catalogue.weapons(rule_set(DEFAULT)) == before


def test_the_list_forgets_what_was_rolled_back_and_sees_another_programs_changes(library, second_writer, ship):
    before = library.ships.entries()
    with library.rehearsal():
        library.ships.add(ship("Rehearsed"))
        assert len(library.ships.entries()) == len(before) + 1
    added = second_writer.ships.add(ship(tags="new"))
    assert [each.name for each in library.ships.entries() if each not in before] == ["Skiff"]
    assert "new" in library.ships.tags()
    second_writer.ships.set_in_bin(added.id, True)
    assert (library.ships.entries(), "new" in library.ships.tags()) == (before, False)
    second_writer.ships.delete_for_good(added.id)
    assert library.ships.entries(in_bin=True) == []
