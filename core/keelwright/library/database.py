"""Opening the SQLite file, keeping its tables current, and running transactions that are whole or not at all."""

import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import URL, Connection, Engine, StaticPool, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from keelwright.errors import StorageError
from keelwright.library.backups import Backups, Reason, is_backup
from keelwright.library.ready_made import lay_out
from keelwright.library.records import ChangedElsewhere, Damaged, News
from keelwright.library.storage import MIGRATIONS, REVISION, connected, copy_checked, failure, revision_of

_SECONDS_OF_PATIENCE = 5


class Database:
    """All writes go through one connection, so whatever else changes the file is another program."""

    def __init__(self, path: Path, script: Path | None = None) -> None:
        """`script` lays out a new library, if it can."""
        self.path = path
        self.is_ready_made = False
        # Why nothing may be written, if that is so.
        self.refusal: StorageError | None = None
        self._open = threading.local()
        self._turn, self._watching = threading.Lock(), threading.Lock()
        with ExitStack() as self._held:
            self._file = self._current_file(script)
            self._readers = _engine(self._file, "BEGIN")
            self._writer = _engine(self._file, "BEGIN IMMEDIATE", poolclass=StaticPool)
            self._held.callback(self._readers.dispose)
            self._held.callback(self._writer.dispose)
            try:
                with self._writer.connect() as connection:
                    self._line = _driver(connection)
                self._watcher = _driver(self._held.enter_context(self._readers.connect()))
                self._identity, self._seen = self._identify(), self._pragma("data_version")
            except (DBAPIError, sqlite3.Error) as error:
                raise self._failure("read", error) from error
            self._held = self._held.pop_all()

    def close(self) -> None:
        with self._turn:
            self._held.close()

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Session]:
        """One that is opened inside another joins it."""
        if session := getattr(self._open, "session", None):
            yield session
            return
        if write and self.refusal:
            raise self.refusal.with_traceback(None)
        if write and not self._turn.acquire(timeout=_SECONDS_OF_PATIENCE):
            raise failure(self.path, "written", TimeoutError("it is busy with an import"))
        try:
            with Session(self._writer if write else self._readers) as session, session.begin():
                self._open.session = session
                if write and session.connection() and self._identify() != self._identity:
                    raise ChangedElsewhere(
                        f"The library {self.path} was replaced or moved, so this change was not stored."
                    )
                yield session
        except (DBAPIError, sqlite3.Error) as error:
            raise self._failure("written" if write else "read", error) from error
        finally:
            self._open.session = None
            if write:
                self._turn.release()

    def stamp(self) -> object:
        """Changes whenever anything is committed, by whomever. Inside a transaction there is none."""
        if getattr(self._open, "session", None):
            return None
        try:
            with self._watching:
                return self._watcher.execute("PRAGMA data_version").fetchall()
        except sqlite3.Error as error:
            raise self._failure("read", error) from error

    def news(self) -> News:
        """What other programs did since this was last asked. It never waits: a change in progress is told next time."""
        if isinstance(self.refusal, Damaged):
            return News.DAMAGED
        if not self._turn.acquire(blocking=False):
            return News.NONE
        try:
            self._pragma("busy_timeout = 0")
            identity, seen = self._identify(), self._pragma("data_version")
        except sqlite3.Error as error:
            self._failure("read", error)
            return News.NONE
        finally:
            self._pragma(f"busy_timeout = {_SECONDS_OF_PATIENCE * 1000}")
            self._turn.release()
        # A drive that was unplugged may come back. Until then the window stays as it is, and edits are refused.
        if identity is None:
            return News.NONE
        is_changed, self._seen = seen != self._seen, seen
        return News.REPLACED if identity != self._identity else News.CHANGED if is_changed else News.NONE

    def _failure(self, verb: str, error: Exception) -> StorageError:
        """Once damage has been met, nothing more is written."""
        problem = failure(self.path, verb, getattr(error, "orig", error))
        if isinstance(problem, Damaged):
            self.refusal = problem
        return problem

    def _pragma(self, statement: str) -> object:
        return self._line.execute(f"PRAGMA {statement}").fetchall()

    def _identify(self) -> object:
        """Changes when the library is restored, or another file takes its name."""
        with suppress(OSError):
            return self._file.stat().st_ino, self._pragma("user_version")
        return None

    def _current_file(self, script: Path | None) -> Path:
        """The library, made or upgraded if need be. If an old one cannot be written, an upgraded copy to read."""
        path, backups = self.path, Backups(self.path)
        if is_backup(path):
            raise StorageError(f"{path} is a backup, and would be deleted in its turn. Restore or import it instead.")
        make_folder(path)
        revision = None
        if os.path.exists(path):  # noqa: PTH110
            with connected(path) as file:
                revision = revision_of(file, path)
            if revision is None and backups.all():
                raise Damaged(path, "it is empty")
        if revision is None and script and lay_out(script, path):
            self.is_ready_made = True
            return path
        try:
            if revision != REVISION:
                upgrade(path, first=lambda: backups.take(Reason.UPGRADE))
        except StorageError as error:
            if revision is None or isinstance(error, Damaged):
                raise
            self.refusal = StorageError(f"This library can only be read until it has been upgraded. {error}")
            try:
                stand_in = Path(self._held.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)), path.name)
            except OSError:
                raise error from None
            with connected(path, "upgraded") as file:
                copy_checked(file, path, stand_in)
            upgrade(stand_in)
            return stand_in
        return path


def make_folder(library: Path) -> None:
    try:
        library.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"The library’s folder {library.parent} could not be made: {error.strerror}.") from error


def upgrade(path: Path, first: Callable[[], object] = lambda: None) -> None:
    """In one transaction. `first` is called before an older library is changed, with other writers shut out."""
    from alembic import command
    from alembic.config import Config

    engine = _engine(path, "BEGIN IMMEDIATE")
    try:
        with engine.begin() as connection:
            if revision_of(_driver(connection), path) not in (None, REVISION):
                first()
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
    except (DBAPIError, sqlite3.Error) as error:
        raise failure(path, "written", getattr(error, "orig", error)) from error
    finally:
        engine.dispose()


def _engine(path: Path, begin: str, **options: Any) -> Engine:
    # Left to begin transactions itself, the driver commits table changes at once, and a migration could stop halfway.
    driver = {"isolation_level": None, "check_same_thread": False, "timeout": _SECONDS_OF_PATIENCE}
    engine = create_engine(URL.create("sqlite", database=str(path.absolute())), connect_args=driver, **options)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver
