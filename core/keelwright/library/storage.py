"""A library as a file: telling what it is, and copying it whole while it is in use. Nothing heavy is imported here."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from keelwright.errors import StorageError
from keelwright.library.records import Damaged

MIGRATIONS = Path(__file__).parent / "migrations"
# Alembic is slow to import, so it is loaded only when a file's revision is not the newest.
REVISIONS = sorted(script.name[1:5] for script in (MIGRATIONS / "versions").glob("r*.py"))
REVISION = REVISIONS[-1]

# Between steps of a copy, others can write.
_PAGES_A_STEP = 1_024


def failure(path: Path, verb: str, cause: BaseException | None) -> StorageError:
    code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Damaged(path, str(cause))
    why = "it or its folder is read-only" if code == sqlite3.SQLITE_READONLY else cause
    return StorageError(f"The library {path} could not be {verb}: {why}. Nothing was changed.")


@contextmanager
def connected(path: Path, verb: str = "read") -> Iterator[sqlite3.Connection]:
    """To a file that is there already."""
    # Path.as_uri would name the server of a Windows share, which SQLite refuses.
    address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?mode=rw"
    try:
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as file:
            yield file
    except sqlite3.Error as error:
        raise failure(path, verb, error) from error


def tables_of(file: sqlite3.Connection) -> set[str]:
    return {name for (name,) in file.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def revision_of(file: sqlite3.Connection, path: Path) -> str | None:
    """None for an empty file. What is not ours to open is refused."""
    if not (tables := tables_of(file)):
        return None
    if not {"alembic_version", "ship"} <= tables:
        raise StorageError(f"{path} is a database, but not a Keelwright library. It was left as it is.")
    (revision,) = file.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision is None:
        raise Damaged(path, "its version is missing")
    if revision not in REVISIONS:
        raise StorageError(f"The library {path} is from a newer Keelwright. Upgrade to open it. It was left as it is.")
    return str(revision)


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Every table, whole or not at all."""

    def give_up_if_locked(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("database is locked")

    source.backup(target, pages=_PAGES_A_STEP, progress=give_up_if_locked)


def copy_checked(source: sqlite3.Connection, path: Path, draft: Path) -> None:
    """To a new file. Raises Damaged, so that a bad copy never takes the place of a good one."""
    with closing(sqlite3.connect(draft, isolation_level=None)) as target:
        # A draft that is cut short is thrown away, and waiting for the disk here would hold up the library's writers.
        target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        copy(source, target)
        if revision_of(target, path) is None:
            raise Damaged(path, "it is empty")
        if not is_intact(target):
            raise Damaged(path, "some of its pages are corrupt")


def is_intact(file: sqlite3.Connection) -> bool:
    return bool(file.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def ship_count(path: Path) -> int:
    """Raises StorageError for a file that is not a library which this version can open."""
    with connected(path) as file:
        if revision_of(file, path) is None:
            raise Damaged(path, "it is empty")
        return int(file.execute("SELECT count(*) FROM ship WHERE NOT in_bin").fetchone()[0])
