import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlmodel import SQLModel

from keelwright.errors import StorageError
from keelwright.library.database import Database
from keelwright.library.library import Library
from keelwright.library.records import ChangedElsewhere
from keelwright.library.storage import MIGRATIONS, REVISION
from support.disk import disk_full_at


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def assert_refused_and_untouched(path, words):
    before = path.read_bytes()
    with pytest.raises(StorageError, match=words) as refused:
        Library(path).ships.entries()
    assert str(path) in str(refused.value)
    assert path.read_bytes() == before


def test_the_migrations_make_the_tables_that_the_rows_declare(library):
    # Each part declares its own tables.
    assert all((library.encounters, library.voyages, library.fights, library.catalogue, library.house_rules))
    with library.database.transaction() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), SQLModel.metadata) == []
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == REVISION


def test_the_file_is_made_where_it_was_asked_for(tmp_path):
    path = tmp_path / "50% new #1" / "é.sqlite"
    Database(path).close()
    assert run_sql(path, "SELECT version_num FROM alembic_version") == [(REVISION,)]


def test_a_newer_library_is_refused(library):
    run_sql(library.path, "UPDATE alembic_version SET version_num = '9999'")
    assert_refused_and_untouched(library.path, "from a newer Keelwright")


def test_another_programs_database_is_refused(tmp_path):
    run_sql(tmp_path / "other.sqlite", "CREATE TABLE recipes (name)")
    assert_refused_and_untouched(tmp_path / "other.sqlite", "not a Keelwright library")


def test_a_file_that_is_cut_short_or_no_database_is_refused(tmp_path, starter_library):
    for content in (starter_library[: len(starter_library) // 3], b"name = 'Resolute'\n" * 20):
        (tmp_path / "bad.sqlite").write_bytes(content)
        assert_refused_and_untouched(tmp_path / "bad.sqlite", "could not be read")


@pytest.mark.parametrize("document", ["{broken", '{"format": 2}'])
def test_a_damaged_ship_is_named_and_can_be_thrown_out(library, ship, document):
    id = library.ships.add(ship()).id
    run_sql(library.path, f"UPDATE ship SET document = '{document}' WHERE id = {id}")
    with pytest.raises(StorageError, match=r'The ship "Skiff" in the library .* cannot be read'):
        library.ships.get(id)
    library.ships.set_in_bin(id, True)
    library.ships.delete_for_good(id)
    assert library.ships.get(id) is None


def test_a_full_disk_leaves_the_library_whole_and_usable(library, ship):
    before = library.path.read_bytes()
    ships = [ship(), ship("Archive", notes="x" * 100_000)]
    with disk_full_at(len(before)), pytest.raises(StorageError, match="could not be written"):
        library.take_in(ships)
    assert library.ships.named("Skiff") is None
    assert run_sql(library.path, "PRAGMA integrity_check") == [("ok",)]
    library.take_in(ships)
    assert library.design_named("Archive") == ships[1]


def test_a_first_start_on_a_full_disk_can_be_tried_again(library_path):
    with disk_full_at(10_000), pytest.raises(StorageError):
        Database(library_path)
    assert run_sql(library_path, "SELECT name FROM sqlite_master") == []
    Database(library_path).close()
    assert run_sql(library_path, "SELECT count(*) FROM ship") == [(0,)]


def test_the_second_of_two_writers_is_told_and_overwrites_nothing(library, second_writer, ship):
    mine = library.ships.add(ship())
    second_writer.ships.save(replace(second_writer.ships.named("Skiff"), document=ship(hull=7)))
    with pytest.raises(ChangedElsewhere):
        library.ships.save(replace(mine, document=ship(hull=9)))
    assert library.design_named("Skiff").hull == 7


def test_two_writers_at_once_lose_no_ship_and_share_no_name(library, second_writer, ship):
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(lambda each: each.ships.add(ship()), [library, second_writer] * 4))
    assert len({entry.name for entry in library.ships.entries("skiff")}) == 8
