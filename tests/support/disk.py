import ctypes
import os
import sqlite3
import sys
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

import pytest

LIBRARIES = Path(__file__).parent.parent / "libraries"


@contextmanager
def disk_full_at(size):
    """No file can be written past this many bytes."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    """The folder and all that is in it."""
    if sys.platform == "win32":
        pytest.skip("A folder's read-only mark means nothing on Windows.")
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    try:
        with _heeding_permissions() if os.geteuid() == 0 else nullcontext():
            yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)


@contextmanager
def _heeding_permissions():
    """Tests in a container run as root, who can write anywhere. This thread gives that up for a while."""
    if sys.platform != "linux":
        pytest.skip("Root can write anywhere.")
    libc, version_3, override = ctypes.CDLL(None), 0x20080522, 0b10
    header, powers = (ctypes.c_uint32 * 2)(version_3, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, powers) == 0
    before = powers[0]
    powers[0] &= ~override
    assert libc.capset(header, powers) == 0
    try:
        yield
    finally:
        powers[0] = before
        libc.capset(header, powers)


def tables(path):
    """Every row of every table of an SQLite file."""
    with closing(sqlite3.connect(path)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        names = [name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: file.execute(f'SELECT * FROM "{name}"').fetchall() for name in names}


def spoil_a_page(path, table="weapon"):
    """Damage that opening the file does not meet."""
    with closing(sqlite3.connect(path)) as file:
        ((page,),) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
        ((size,),) = file.execute("PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
