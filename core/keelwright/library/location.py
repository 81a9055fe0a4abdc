"""Where the library is. Nothing heavy is imported here."""

import json
import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from keelwright.errors import StorageError

ENVIRONMENT_VARIABLE = "KEELWRIGHT_LIBRARY"

_MOST_RECENT = 10


def data_folder() -> Path:
    return user_data_path("Keelwright", appauthor=False)


def usual_path() -> Path:
    return data_folder() / "library.sqlite"


def default_path() -> Path:
    """The one that the GM chose last."""
    return next(iter(recent()), usual_path())


def path_to_use(given: Path | None = None) -> Path:
    from keelwright.files import expanded

    return expanded(given or os.environ.get(ENVIRONMENT_VARIABLE) or default_path())


def recent() -> list[Path]:
    """The libraries that the GM has chosen, the latest first."""
    with suppress(OSError, ValueError):
        if isinstance(paths := json.loads(_choices().read_bytes()), list):
            return [Path(each) for each in paths if isinstance(each, str)]
    return []


def choose(path: Path) -> None:
    """From now on the window and the commands use this library, unless they are told otherwise."""
    from keelwright.files import write_whole

    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
    paths = list(dict.fromkeys([path.resolve(), *recent()]))[:_MOST_RECENT]
    write_whole(_choices(), json.dumps([str(each) for each in paths], indent=2).encode())


def check_present(path: Path) -> None:
    """A campaign on a drive that is not plugged in must not be quietly started afresh."""
    if not os.path.exists(path) and recent()[:1] == [path.resolve()] != [usual_path().resolve()]:  # noqa: PTH110
        raise StorageError(
            f"The library {path} is not there. Its drive may be unplugged, or it may have been moved. "
            "`keelwright library use` chooses another."
        )


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise StorageError(f"{path} exists already, and was left as it is. A new library needs a new name.")


def _choices() -> Path:
    return data_folder() / "libraries.json"
