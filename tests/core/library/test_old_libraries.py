"""Libraries made by earlier versions. See tests/libraries/make.py."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from keelwright.errors import StorageError
from keelwright.exchange.documents import to_table
from keelwright.fields import revise
from keelwright.library.backups import Reason
from keelwright.library.library import Library
from keelwright.library.restoring import restore
from keelwright.library.storage import REVISION
from keelwright.odds.story import tell
from keelwright.rules import rule_sets
from support.disk import LIBRARIES, disk_full_at, read_only, tables

ALL = sorted(LIBRARIES.glob("r*.sqlite"))


def copied(fixture, tmp_path):
    (tmp_path / "old").mkdir()
    return shutil.copy(fixture, tmp_path / "old" / "library.sqlite")


def written(path, table):
    with closing(sqlite3.connect(path)) as file:
        return {id: json.loads(document) for id, document in file.execute(f"SELECT id, document FROM {table}")}


def is_within(old, new):
    """Later versions may add keys."""
    if isinstance(old, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    return len(old) == len(new) and all(map(is_within, old, new)) if isinstance(old, list) else old == new


def test_there_is_one_for_the_newest_revision_and_none_has_an_empty_table(tmp_path):
    assert (ALL[0].name, ALL[-1].name) == ("r0001.sqlite", f"r{REVISION}.sqlite")
    for fixture in ALL:
        assert [name for name, rows in tables(shutil.copy(fixture, tmp_path)).items() if not rows] == []


@pytest.mark.parametrize("fixture", ALL, ids=lambda path: path.stem)
def test_every_record_reads_as_it_was_written(fixture, tmp_path):
    path = copied(fixture, tmp_path)
    ships, encounters = written(path, "ship"), written(path, "encounter")
    with Library(path) as library:
        for id, table in ships.items():
            stored = library.ships.get(id)
            assert is_within(table, to_table(stored.document))
            assert all(library.ships.as_it_was(stored, each).id == id for each in library.ships.versions(id))
        for id, table in encounters.items():
            encounter = library.encounters.get(id).document
            assert [len(side.ships) for side in encounter.sides] == [len(side["ships"]) for side in table["sides"]]
        assert library.design_named("resolute").notes == "Édité <b>twice</b>\n=1+1 日本"
        assert [each.name for each in library.ships.entries("senora", in_bin=True)] == ["Wreck of the Señora"]
        assert library.setting("window")["look"] == "dark"
        for rules in rule_sets()[:3]:
            assert "Our table" in library.house_rules.sets(rules)
            assert "Home-made gun" in [each.name for each in library.catalogue.weapons(rules).values()]
        (dogfight,) = library.encounters.entries("dogfight")
        assert tell(library.encounters.get(dogfight.id).document, 1).to_json()["events"]
        assert all(library.voyages.get(each.id).document.legs for each in library.voyages.entries())
        assert all(library.fights.open(each.id).record.chapters for each in library.fights.entries())


@pytest.mark.parametrize("fixture", ALL, ids=lambda path: path.stem)
def test_it_can_be_imported_and_is_itself_left_alone(fixture, tmp_path, library):
    source = copied(fixture, tmp_path)
    restore(library.path, source)
    assert source.read_bytes() == fixture.read_bytes()
    assert tables(library.path)["alembic_version"] == [(REVISION,)]
    assert written(library.path, "ship") == written(source, "ship")


def test_it_is_backed_up_once_before_it_is_upgraded(tmp_path):
    path = copied(ALL[0], tmp_path)
    before = tables(path)
    for _ in range(2):
        with Library(path) as library:
            (backup,) = library.backups.all()
    assert (backup.reason, tables(backup.path)) == (Reason.UPGRADE, before)


def test_in_a_read_only_folder_it_can_be_read_without_an_upgrade(tmp_path):
    path = copied(ALL[0], tmp_path)
    with read_only(path.parent), Library(path) as library:
        resolute = library.ships.named("Resolute")
        with pytest.raises(StorageError, match="can only be read until it has been upgraded"):
            library.ships.save(resolute)
    assert path.read_bytes() == ALL[0].read_bytes()


@pytest.mark.parametrize("room", [0.5, 1], ids=["for no backup", "for a backup only"])
def test_on_a_full_disk_it_is_not_upgraded(tmp_path, room):
    path = copied(ALL[0], tmp_path)
    with disk_full_at(int(path.stat().st_size * room)), pytest.raises(StorageError, match="Nothing was changed"):
        Library(path)
    assert path.read_bytes() == ALL[0].read_bytes()
    with Library(path) as library:
        assert library.design_named("Resolute")


def test_its_ships_are_found_without_the_marks_that_it_kept(tmp_path):
    path = copied(ALL[0], tmp_path)
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("UPDATE ship SET search_text = 'øresund’s æther' WHERE name = 'Resolute'")
    with Library(path) as library:
        for words in ("ORESUND'S aether", "Øresund’s Æther"):
            assert [each.name for each in library.ships.entries(words)] == ["Resolute"]


@pytest.mark.parametrize("fixture", ALL[1:], ids=lambda path: path.stem)
def test_its_links_ratings_and_saved_fights_still_hold(fixture, tmp_path):
    with Library(copied(fixture, tmp_path)) as library:
        assert library.ships.entries("Resolute II")[0].rating == 1234.5
        assert len(library.fights.entries()) == 3
        for name in ("Resolute", "Jackal"):
            stored = library.ships.named(name)
            library.ships.save(library.ships.revised(stored, revise(stored.document, ("notes",), "Followed")))
        refit, voyage = library.design_named("Resolute II"), library.voyages.named("Our voyage").document
        assert (refit.hull, {refit.notes, refit.hangar.craft[0].ship.notes, voyage.ship.notes}) == (9_000, {"Followed"})
