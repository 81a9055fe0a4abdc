import pytest

from keelwright.library import ready_made
from keelwright.library.library import Library
from keelwright.library.ready_made import lay_out, write_out
from support.disk import tables


@pytest.fixture
def script(tmp_path, monkeypatch):
    """Of a library that was read in from the starters, as a wheel's is."""
    script = tmp_path / "library.sql"
    monkeypatch.setattr(ready_made, "READY_MADE", script)
    with Library(tmp_path / "read in.sqlite") as library:
        assert not library.database.is_ready_made
    write_out(library.path, script)
    return script


def test_a_ready_made_library_is_the_one_that_was_read_in(script, tmp_path):
    with Library(tmp_path / "new" / "library.sqlite") as library:
        assert library.database.is_ready_made
        assert tables(library.path) == tables(tmp_path / "read in.sqlite")
        assert library.backups.all() == []
        ships = library.ships.entries()
        assert library.ships.add(library.ships.get(ships[0].id).document).id == len(ships) + 1


def test_the_script_leaves_alone_a_library_that_another_program_has_just_made(script, library):
    library.ships.set_in_bin(1, True)
    before = tables(library.path)
    assert not lay_out(script, library.path)
    assert tables(library.path) == before


def test_a_script_that_fails_halfway_leaves_nothing_behind(script, tmp_path):
    script.write_text(script.read_text(encoding="utf-8").replace("COMMIT;", "SELECT nonsense;"), encoding="utf-8")
    with Library(tmp_path / "new.sqlite") as library:
        assert not library.database.is_ready_made
        assert library.design_named("Halberd")
