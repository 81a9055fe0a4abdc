"""Opening the SQLite file, keeping its tables current, and running transactions that are whole or not at all."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, inspect, text
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from keelwright.errors import StorageError

MIGRATIONS = Path(__file__).parent / "migrations"
# The newest migration. Alembic is slow to import, so it is loaded only when a file's revision differs.
REVISION = max(script.name[1:5] for script in (MIGRATIONS / "versions").glob("r*.py"))


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._open = threading.local()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"The library’s folder {path.parent} could not be made: {error.strerror}.") from error
        self.engine = create_engine(URL.create("sqlite", database=str(path.absolute())))
        event.listen(self.engine, "connect", _leave_transactions_to_us)
        event.listen(self.engine, "begin", _begin)
        with self.transaction() as session:
            is_current = self._revision(session.connection()) == REVISION
        if not is_current:
            with self.transaction(write=True) as session:
                self._migrate(session.connection())

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Session]:
        """One that is opened inside another joins it."""
        if session := getattr(self._open, "session", None):
            yield session
            return
        try:
            with Session(self.engine.execution_options(write=write)) as session, session.begin():
                self._open.session = session
                yield session
        except DBAPIError as error:
            verb = "written" if write else "read"
            raise StorageError(
                f"The library {self.path} could not be {verb}: {error.orig}. Nothing was changed."
            ) from error
        finally:
            self._open.session = None

    def _revision(self, connection: Connection) -> str | None:
        tables = inspect(connection).get_table_names()
        if tables and not {"alembic_version", "ship"} <= set(tables):
            raise StorageError(f"{self.path} is a database, but not a Keelwright library. It was left as it is.")
        return connection.scalar(text("SELECT version_num FROM alembic_version")) if tables else None

    def _migrate(self, connection: Connection) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        if self._revision(connection) not in {None, *known}:
            raise StorageError(
                f"The library {self.path} is from a newer Keelwright. Upgrade to open it. It was left as it is."
            )
        command.upgrade(config, "head")


def _leave_transactions_to_us(connection: sqlite3.Connection, record: Any) -> None:
    """Left to itself, the driver commits table changes at once, and a migration could stop halfway."""
    connection.isolation_level = None


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("write") else "BEGIN")
