"""Putting a backup, or an exported library, in a library's place. What was there is always kept."""

import os
import secrets
from datetime import datetime
from itertools import count
from pathlib import Path

from keelwright.errors import StorageError
from keelwright.files import draft_beside, drafting
from keelwright.library.backups import Backup, Backups, Reason
from keelwright.library.database import make_folder, upgrade
from keelwright.library.records import Damaged
from keelwright.library.storage import connected, copy, copy_checked, ship_count


def restore(library: Path, source: Path) -> Path | None:
    """Gives the file that now holds what was replaced: a backup, or the damaged library under another name."""
    library = library.resolve()
    if source.resolve() == library:
        raise StorageError(f"{source} is the library itself. Nothing was changed.")
    make_folder(library)
    with draft_beside(library) as draft:
        _prepare(source, draft)
        aside = None
        if os.path.exists(library):  # noqa: PTH110
            try:
                return _replace(library, draft).path
            except Damaged:
                aside = set_aside(library)
        with drafting(library) as whole:
            draft.replace(whole)
            # One left by a library that was deleted would be played back into this one.
            Path(f"{library}-journal").unlink(missing_ok=True)
        return aside


def set_aside(library: Path) -> Path:
    """Under a name that no file has, with its journal if it has one."""
    library = library.resolve()
    stem = f"{library.stem}-damaged-{datetime.now().astimezone():%Y-%m-%d}"
    names = (library.with_name(f"{stem}{f'-{number}' * (number > 1)}{library.suffix}") for number in count(1))
    try:
        aside = next(name for name in names if not name.exists())
        library.rename(aside)
        if (journal := Path(f"{library}-journal")).exists():
            journal.rename(f"{aside}-journal")
    except OSError as error:
        raise StorageError(f"The damaged library {library} could not be set aside: {error.strerror}.") from error
    return aside


def _prepare(source: Path, draft: Path) -> None:
    try:
        with connected(source, f"copied to {draft.parent}" if source.is_file() else "read") as file:
            copy_checked(file, source, draft)
    except Damaged as error:
        raise StorageError(f"{source} is damaged, or is not a library: {error.cause}. Nothing was changed.") from error
    upgrade(draft)
    with connected(draft, "written") as file:
        # By this, a program that has the library open knows that the ids and revisions it holds are void.
        file.execute(f"PRAGMA user_version = {secrets.randbits(31)}")


def _replace(library: Path, draft: Path) -> Backup:
    # This refuses a newer library. It also finds an emptied one, to which even a lock would write.
    ship_count(library)
    with connected(library, "replaced") as file, connected(draft) as new:
        # The lock is held from here on, so nothing can be written between the backup and the copy.
        file.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        backup = Backups(library).take_from(file, Reason.RESTORE)
        copy(new, file)
        return backup
