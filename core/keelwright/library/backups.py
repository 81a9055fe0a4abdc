"""Dated copies of a library, in a folder beside it. Nothing heavy is imported here."""

import re
import sqlite3
import time
from contextlib import suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from keelwright.errors import StorageError
from keelwright.files import DRAFTS, drafting
from keelwright.library.storage import connected, copy_checked, is_intact, ship_count
from keelwright.library.thinning import DAY, HOUR, WEEK, surplus
from keelwright.words import counted

SECONDS_BETWEEN_BACKUPS = 600

_FOLDER_ENDING = ".backups"
_LATEST = 10
_PERIODS = {DAY: 7, WEEK: 8}
# In UTC, so that the names stay in order when the clocks go back.
_STAMP = "%Y-%m-%dT%H%M%S.%fZ"


class Reason(StrEnum):
    AUTOMATIC = "automatic"
    ASKED = "on-request"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"

    @property
    def words(self) -> str:
        return self.replace("-", " ")


class Backup(NamedTuple):
    taken_at: float
    reason: Reason
    path: Path

    def ships(self) -> int | None:
        """None if it cannot be read."""
        with suppress(StorageError):
            return ship_count(self.path)
        return None

    def summary(self) -> str:
        ships = self.ships()
        return f"{'cannot be read' if ships is None else counted(ships, 'ship')} · {self.reason.words}"

    def is_sound(self) -> bool:
        with suppress(StorageError), connected(self.path) as file:
            return self.ships() is not None and is_intact(file)
        return False


def is_backup(path: Path) -> bool:
    return path.absolute().parent.name.endswith(_FOLDER_ENDING) and _backup_at(path) is not None


class Backups:
    def __init__(self, library: Path) -> None:
        self.library = library
        self.folder = Path(f"{library.resolve()}{_FOLDER_ENDING}")

    def all(self) -> list[Backup]:
        """The newest first."""
        return sorted(filter(None, map(_backup_at, self.folder.glob("*.sqlite"))), reverse=True)

    def newest_sound(self) -> Backup | None:
        return next(filter(Backup.is_sound, self.all()), None)

    def take(self, reason: Reason) -> Backup:
        with connected(self.library, "backed up") as file:
            return self.take_from(file, reason)

    def take_if_due(self, seconds_apart: float = SECONDS_BETWEEN_BACKUPS) -> Backup | None:
        """Unless the library is unchanged since the last backup, or that was only just taken."""
        now = time.time()
        # One dated in the future, by a clock that was wrong, must not put a stop to backups.
        last = next((each.taken_at for each in self.all() if each.taken_at <= now), 0)
        with suppress(OSError):
            if now - last < seconds_apart or self.library.stat().st_mtime < last:
                return None
        return self.take(Reason.AUTOMATIC)

    def take_from(self, file: sqlite3.Connection, reason: Reason) -> Backup:
        now = datetime.fromtimestamp(time.time(), UTC)
        backup = Backup(now.timestamp(), reason, self.folder / f"{now:{_STAMP}}-{reason}.sqlite")
        try:
            self.folder.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise StorageError(
                f"The folder for backups, {self.folder}, could not be made: {error.strerror}."
            ) from error
        with drafting(backup.path) as draft:
            copy_checked(file, self.library, draft)
        with suppress(OSError):
            self._rotate(backup)
        return backup

    def export(self, path: Path) -> None:
        """The whole library as one file, which is itself a library."""
        if path.resolve() == self.library.resolve():
            raise StorageError(f"{path} is the library itself. Export it under another name.")
        with connected(self.library, f"copied to {path}") as file, drafting(path) as draft:
            copy_checked(file, self.library, draft)

    def _rotate(self, newest: Backup) -> None:
        """Each reason has its own turn, so automatic backups never push out the one from before an upgrade."""
        older = [each for each in self.all() if each.reason is newest.reason and each.path != newest.path]
        for place in surplus([each.taken_at for each in (newest, *older)], _LATEST, _PERIODS):
            older[place - 1].path.unlink()
        for draft in self.folder.glob(DRAFTS):
            if time.time() - draft.stat().st_mtime > HOUR:
                draft.unlink()


def _backup_at(path: Path) -> Backup | None:
    if match := re.fullmatch(r"(.+Z)-(.+)\.sqlite", path.name):
        with suppress(ValueError):
            return Backup(datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC).timestamp(), Reason(match[2]), path)
    return None
