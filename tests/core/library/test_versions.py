import time

import pytest

from keelwright.engine.model.refits import refit_of
from keelwright.errors import StorageError
from keelwright.fields import revise
from keelwright.library.changes import changes
from keelwright.library.records import Clash
from keelwright.library.thinning import DAY


@pytest.fixture
def edit(library, monkeypatch):
    now = [time.time()]
    monkeypatch.setattr("time.time", lambda: now[0])

    def after(seconds, hull, name="Skiff"):
        now[0] += seconds
        stored = library.ships.named(name)
        library.ships.save(library.ships.revised(stored, revise(stored.document, ("hull",), hull)))

    return after


def hulls(library, name="Skiff"):
    stored = library.ships.named(name)
    return [library.ships.as_it_was(stored, each).document.hull for each in library.ships.versions(stored.id)]


def test_typing_leaves_no_versions_but_a_rest_does(library, ship, edit):
    library.ships.add(ship())
    for seconds, hull in ((1, 2), (0.2, 25), (0.2, 250), (60, 3), (0.2, 30), (0.2, 300)):
        edit(seconds, hull)
    assert hulls(library) == [250, 100]


def test_long_work_without_a_rest_leaves_a_version_every_five_minutes(library, ship, edit):
    library.ships.add(ship())
    with library.all_or_nothing():
        for hull in range(1, 40):
            edit(20, hull)
    assert len(hulls(library)) == 3


def test_old_versions_are_thinned_and_the_first_stays(library, ship, edit):
    library.ships.add(ship(hull=999))
    with library.all_or_nothing():
        for hull in range(1, 121):
            edit(DAY, hull)
    kept = hulls(library)
    assert (kept[:30], kept[-1]) == (list(range(119, 89, -1)), 999)
    assert 33 <= len(kept) <= 37


def test_replacing_by_import_keeps_a_version_and_deleting_for_good_keeps_none(library, ship, edit):
    stored = library.ships.add(ship())
    edit(1, 7)
    library.take_in([ship(hull=8)], Clash.REPLACE)
    assert hulls(library) == [7, 100]
    version = library.ships.versions(stored.id)[0]
    library.ships.set_in_bin(stored.id, True)
    library.ships.delete_for_good(stored.id)
    with pytest.raises(StorageError, match="no longer kept"):
        library.ships.as_it_was(stored, version)


def test_an_earlier_refit_follows_its_base_as_that_is_now(library, ship, edit):
    library.ships.add(refit_of(library.ships.add(ship()).document, "Midge"))
    edit(60, 5, "Midge")
    edit(60, 77)
    assert hulls(library, "Midge") == [77]


def test_changes_are_put_in_words(ship):
    gun = {"name": "Gun", "damage": "1D6"}
    assert [str(each) for each in changes(ship(weapons=[gun]), ship("Barge", hull=2_000))] == [
        "Name: Skiff, now Barge",
        "Main body: 100 M.D.C., now 2,000 M.D.C.",
        "Gun: removed since",
    ]
