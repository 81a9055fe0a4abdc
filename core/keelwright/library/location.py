"""Where the library is. Nothing heavy is imported here."""

from pathlib import Path

from platformdirs import user_data_path

ENVIRONMENT_VARIABLE = "KEELWRIGHT_LIBRARY"


def default_path() -> Path:
    return user_data_path("Keelwright", appauthor=False) / "library.sqlite"
