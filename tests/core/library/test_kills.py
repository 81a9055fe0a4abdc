"""A process is killed outright, with a write half done, and the library is opened again."""

import shutil
import signal
import subprocess
import sys

import pytest

from keelwright.library.backups import Backups, Reason
from keelwright.library.library import Library
from support.disk import LIBRARIES, tables

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It has no kill -9.")

# With so small a cache, SQLite changes the file itself long before it commits.
START = """
import os, signal, sys
from pathlib import Path
from sqlalchemy import Engine, event
from keelwright.exchange.documents import read_design
from keelwright.library.library import Library
path = Path(sys.argv[1])
event.listen(Engine, "connect", lambda file, _: file.execute("PRAGMA cache_size = 1"))
def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)
def ship(number):
    return read_design({"name": f"Skiff {number}", "rules": "mdc", "hull": 1, "notes": "x" * 20_000})
"""


def start(script, path):
    return subprocess.Popen([sys.executable, "-c", START + script, path], stdout=subprocess.PIPE, text=True)


def run_until_killed(script, path):
    with start(script, path) as process:
        assert process.wait() == -signal.SIGKILL


def test_killed_in_the_middle_of_an_import_it_has_none_of_it(library):
    library.close()
    before, content = tables(library.path), library.path.read_bytes()
    script = """
library = Library(path)
with library.all_or_nothing():
    library.take_in([ship(each) for each in range(20)])
    die()"""
    run_until_killed(script, library.path)
    assert library.path.read_bytes() != content
    Library(library.path).close()
    assert tables(library.path) == before


def test_killed_at_any_moment_it_has_every_edit_that_it_said_was_stored(library):
    script = """
library = Library(path)
for number in range(10**6):
    print(library.ships.add(ship(number)).id, flush=True)"""
    with start(script, library.path) as process:
        stored = [process.stdout.readline() for _ in range(15)]
        process.kill()
        stored += process.stdout.readlines()
    with Library(library.path) as opened:
        assert all(len(opened.ships.get(int(id)).document.notes) == 20_000 for id in stored)
    assert tables(library.path)


def test_killed_in_the_middle_of_an_upgrade_it_is_as_it_was_and_upgrades_next_time(tmp_path):
    path = shutil.copy(LIBRARIES / "r0001.sqlite", tmp_path / "library.sqlite")
    before, content = tables(path), path.read_bytes()
    script = """
def watch(connection, cursor, statement, *_):
    if "UPDATE alembic_version SET version_num='0003'" in statement:
        die()
event.listen(Engine, "after_cursor_execute", watch)
Library(path)"""
    run_until_killed(script, path)
    assert path.read_bytes() != content
    (backup,) = Backups(path).all()
    assert (backup.reason, tables(backup.path)) == (Reason.UPGRADE, before)
    with Library(path) as opened:
        assert opened.design_named("Resolute")
    assert tables(Backups(path).all()[0].path) == before
    assert tables(path)["ship"] == before["ship"]


def test_killed_in_the_middle_of_a_restore_it_is_as_it_was(library, ship):
    library.ships.add(ship())
    library.close()
    before = tables(library.path)
    script = """
from keelwright.library import restoring
from keelwright.library.backups import Backups
def copy(source, target):
    target.execute("PRAGMA cache_size = 1")
    source.backup(target, pages=1, progress=lambda status, left, total: left == 1 and die())
restoring.copy = copy
restoring.restore(path, Backups(path).all()[0].path)"""
    content = library.path.read_bytes()
    run_until_killed(script, library.path)
    assert library.path.read_bytes() != content
    Library(library.path).close()
    assert tables(library.path) == before
