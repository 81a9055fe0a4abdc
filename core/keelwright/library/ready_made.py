"""A new library as SQL, made when a wheel is built. Reading the starters in would add a second to the first start."""

import sqlite3
from contextlib import closing
from pathlib import Path

from keelwright.library.storage import connected
from keelwright_resources import FOLDER

READY_MADE = FOLDER / "starters" / "library.sql"


def write_out(library: Path, script: Path) -> None:
    with connected(library) as file:
        script.write_text("\n".join(file.iterdump()), encoding="utf-8")


def lay_out(script: Path, library: Path) -> bool:
    """Whole or not at all. It is not done in a checkout, which has no script, or if another program was first."""
    try:
        statements = script.read_text(encoding="utf-8")
        with closing(sqlite3.connect(library, isolation_level=None)) as file:
            file.executescript(statements)
    except (OSError, sqlite3.Error):
        return False
    return True
