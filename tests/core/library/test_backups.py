import os
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

from keelwright.errors import StorageError
from keelwright.library import location
from keelwright.library.backups import Backups, Reason
from keelwright.library.library import Library
from keelwright.library.records import ChangedElsewhere, Damaged, News
from keelwright.library.restoring import restore
from keelwright.library.thinning import DAY, HOUR
from support.disk import disk_full_at, read_only, spoil_a_page, tables


@pytest.fixture
def clock(monkeypatch, library):
    """Moves time on, and has the library edited then."""
    now = [time.time()]
    monkeypatch.setattr("time.time", lambda: now[0])

    def move(seconds, edited=True):
        now[0] += seconds
        if edited:
            os.utime(library.path, (now[0], now[0]))

    return move


def test_opening_backs_up_only_a_library_that_changed_and_only_every_so_often(library, clock):
    counts = []
    for seconds, edited in ((HOUR, False), (1, True), (60, True), (HOUR, True)):
        clock(seconds, edited)
        clock(1, edited=False)
        Library(library.path).close()
        counts.append(len(library.backups.all()))
    assert counts == [1, 2, 2, 3]


def test_a_backup_from_a_wrong_clock_does_not_stop_others(library, clock):
    clock(1000 * DAY)
    library.backups.take(Reason.AUTOMATIC)
    clock(-999 * DAY)
    assert library.backups.take_if_due()


def test_rotation_keeps_the_latest_some_of_each_age_and_those_taken_for_a_reason(library, clock):
    asked = library.backups.take(Reason.ASKED)
    (library.backups.folder / "mine.sqlite").write_text("The GM's own file")
    for seconds in [3 * DAY] * 25 + [60] * 12:
        clock(seconds)
        library.backups.take(Reason.AUTOMATIC)
    ages = [time.time() - each.taken_at for each in library.backups.all() if each.reason is Reason.AUTOMATIC]
    assert ages[:10] == pytest.approx([60 * each for each in range(10)], abs=0.01)
    assert 17 <= len(ages) <= 24
    assert 40 * DAY < ages[-1] < 60 * DAY
    assert asked in library.backups.all()
    assert (library.backups.folder / "mine.sqlite").exists()


def test_restoring_first_backs_up_what_it_replaces(library, ship):
    old, then = library.backups.take(Reason.ASKED), tables(library.path)
    library.ships.add(ship())
    now = tables(library.path)
    kept = restore(library.path, old.path)
    assert (tables(library.path), tables(kept)) == (then, now)
    assert library.backups.all()[0][1:] == (Reason.RESTORE, kept)


def test_a_program_that_had_the_library_open_cannot_write_over_a_restore(library, ship):
    stored = library.ships.add(ship())
    restore(library.path, library.backups.take(Reason.ASKED).path)
    assert library.database.news() is News.REPLACED
    with pytest.raises(ChangedElsewhere, match="was replaced"):
        library.ships.save(replace(stored, document=ship(hull=7)))


def test_only_another_programs_changes_are_news(library, second_writer, ship):
    library.ships.add(ship())
    assert library.database.news() is News.NONE
    with second_writer.all_or_nothing():
        second_writer.ships.add(ship())
        assert library.database.news() is News.NONE
    library.ships.add(ship())
    assert [library.database.news(), library.database.news()] == [News.CHANGED, News.NONE]


def test_an_export_carries_tables_that_nobody_told_it_of(library, tmp_path):
    with closing(sqlite3.connect(library.path)) as file:
        file.executescript("CREATE TABLE later (thing); INSERT INTO later VALUES (x'00ff')")
    library.backups.export(tmp_path / "all.sqlite")
    assert restore(tmp_path / "new" / "library.sqlite", tmp_path / "all.sqlite") is None
    assert tables(tmp_path / "new" / "library.sqlite") == tables(library.path)
    with pytest.raises(StorageError, match="the library itself"):
        library.backups.export(library.path)


def newer(path):
    with closing(sqlite3.connect(path)) as file, file:
        file.execute("UPDATE alembic_version SET version_num = '9999'")


SPOILERS = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:20_000]),
    "emptied": lambda path: path.write_bytes(b""),
    "written over": lambda path: path.write_bytes(b"name = 'Resolute'\n" * 20),
    "a bad page": spoil_a_page,
}


@pytest.mark.parametrize("spoil", [*SPOILERS.values(), newer, os.remove], ids=[*SPOILERS, "newer", "missing"])
def test_a_bad_file_replaces_nothing(library, tmp_path, spoil):
    source = shutil.copy(library.path, tmp_path / "source.sqlite")
    spoil(source)
    before = library.path.read_bytes()
    with pytest.raises(StorageError, match=r"source\.sqlite"):
        restore(library.path, source)
    assert library.path.read_bytes() == before
    assert not list(library.path.parent.glob("*.part"))


def test_a_newer_library_is_not_restored_over(library):
    newer(library.path)
    before = library.path.read_bytes()
    with pytest.raises(StorageError, match="newer Keelwright"):
        restore(library.path, library.backups.all()[0].path)
    assert library.path.read_bytes() == before


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_damaged_library_is_never_written_or_backed_up_and_is_set_aside_on_restoring(library, ship, clock, spoil):
    library.close()
    good, asides = library.backups.all(), {}
    for _ in range(2):
        spoil(library.path)
        clock(HOUR)
        damaged = library.path.read_bytes()
        with pytest.raises(Damaged, match="library restore"), Library(library.path) as opened:
            opened.ships.add(ship())
        asides[restore(library.path, good[0].path)] = damaged
        assert library.backups.all() == good
        assert tables(library.path) == tables(good[0].path)
    assert [aside.read_bytes() == content for aside, content in asides.items()] == [True, True]


def test_a_damaged_backup_is_passed_over(library):
    sound, spoilt = library.backups.take(Reason.ASKED), library.backups.take(Reason.ASKED)
    spoil_a_page(spoilt.path)
    assert library.backups.newest_sound() == sound


def test_a_backup_cannot_be_used_as_the_library(library):
    with pytest.raises(StorageError, match="is a backup"):
        Library(library.backups.all()[0].path)


def test_a_full_disk_spoils_no_backup_export_or_library(library, tmp_path, ship):
    export = tmp_path / "all.sqlite"
    library.backups.export(export)
    library.ships.add(ship())

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = files()
    for act in (
        lambda: library.backups.take(Reason.ASKED),
        lambda: library.backups.export(export),
        lambda: restore(library.path, export),
    ):
        with disk_full_at(20_000), pytest.raises(StorageError, match="Nothing was changed") as refused:
            act()
        assert not isinstance(refused.value, Damaged)
        assert files() == before


def test_a_library_in_a_read_only_folder_can_be_read_and_exported(library, tmp_path, ship, clock):
    clock(HOUR)
    before = library.path.read_bytes()
    with read_only(library.path.parent), Library(library.path) as opened:
        assert opened.ships.entries() == library.ships.entries()
        opened.backups.export(tmp_path / "all.sqlite")
        with pytest.raises(StorageError, match="read-only"):
            opened.ships.add(ship())
        with pytest.raises(StorageError, match="Nothing was changed"):
            restore(library.path, tmp_path / "all.sqlite")
        with pytest.raises(StorageError, match="could not be"):
            Library(library.path.with_name("another.sqlite"))
    assert library.path.read_bytes() == before


def test_the_chosen_library_is_remembered_and_is_not_made_afresh_when_it_is_missing(tmp_path):
    assert location.default_path() == location.usual_path()
    for name in ("one", "two", "one"):
        location.choose(tmp_path / name / "campaign.sqlite")
    assert [path.parent.name for path in location.recent()] == ["one", "two"]
    with pytest.raises(StorageError, match="is not there"):
        Library(location.default_path())
    assert not (tmp_path / "one").exists()
    assert Backups(location.default_path()).all() == []


def test_a_library_that_is_moved_while_open_refuses_edits_until_it_is_back(library, ship, tmp_path):
    away = library.path.rename(tmp_path / "away.sqlite")
    assert library.database.news() is News.NONE
    with pytest.raises(StorageError):
        library.ships.add(ship())
    away.rename(library.path)
    assert library.ships.add(ship()).document == library.design_named("Skiff")
