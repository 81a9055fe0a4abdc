from dataclasses import replace

import pytest

from keelwright.exchange.formats import read_file, write_file
from keelwright.fields import revise
from keelwright.library.library import Library
from keelwright.library.records import Arrival
from keelwright.trips.plan import race
from support.voyages import courier, voyage

SERUM = "The serum run"


def refit(library, name, path, value):
    ship = library.ships.named(name)
    library.ships.save(library.ships.revised(ship, revise(ship.document, path, value)))
    return ship.id


def test_every_ship_of_the_two_starters_can_fly_its_voyage(library):
    starters = [library.voyages.get(entry.id) for entry in library.voyages.entries()]
    assert [each.document.name for each in starters] == ["The long way home", SERUM]
    assert all(all(each.ship_ids) for each in starters)
    assert [plan.problem for each in starters for plan in race(each.document) if plan.problem] == []


def test_a_deleted_starter_stays_deleted(library, library_path):
    library.voyages.set_in_bin(library.voyages.named(SERUM).id, True)
    with Library(library_path) as again:
        assert again.voyages.named(SERUM) is None


def test_a_voyage_follows_its_ship_and_its_rivals(library):
    before = library.voyages.named(SERUM)
    assert library.voyages.is_current(before)
    refit(library, "Halberd", ("hyperdrive", "class"), 0.5)
    refit(library, "Moray", ("hyperdrive", "class"), 9)
    assert not library.voyages.is_current(before)
    assert [ship.hyperdrive.drive_class for ship in library.voyages.named(SERUM).document.ships[:2]] == [0.5, 9]


def test_a_voyage_keeps_a_deleted_ship_as_it_last_was(library):
    id = refit(library, "Halberd", ("hyperdrive", "class"), 0.5)
    library.ships.set_in_bin(id, True)
    library.ships.delete_for_good(id)
    assert library.voyages.named(SERUM).document.ship.hyperdrive.drive_class == 0.5


def test_the_links_stay_with_their_ships_through_an_edit(library):
    stored = library.voyages.named(SERUM)
    edited = revise(revise(stored.document, ("ship",), None), ("rivals",), stored.document.rivals[::-1])
    assert library.voyages.revised(stored, edited) == replace(stored, document=edited, ship_ids=stored.ship_ids[:0:-1])
    assert edited.rules == ""


@pytest.mark.parametrize("ending", ["toml", "json"])
def test_voyages_and_routes_go_out_to_a_file_and_come_in_once(library, tmp_path, ending):
    legs = [{"kind": "coast", "distance": "1.5 AU", "deadline": "2 d 4 h"}, {"kind": "whip", "body_speed": 9.5}]
    made = revise(
        voyage(*legs, {"kind": "jump", "deadline": "3 d"}, name="Far"), ("rivals",), [courier("d6", name="B")]
    )
    path = tmp_path / f"out.{ending}"
    write_file(path, [made, made.route])
    assert read_file(path) == [made, made.route]
    assert [each.document.name for each in library.take_in(read_file(path))] == ["Courier", "B", "Far", "Far route"]
    assert {each.arrival for each in library.take_in(read_file(path))} == {Arrival.KNOWN}
    assert library.voyages.named("Far").ship_ids == tuple(library.ships.named(name).id for name in ("Courier", "B"))
