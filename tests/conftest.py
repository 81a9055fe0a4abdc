import os
from importlib import import_module
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from keelwright.library.library import Library
from keelwright.library.location import ENVIRONMENT_VARIABLE

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# With no display, Qt would abort the process.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
try:
    import_module("PySide6.QtWidgets")
except ImportError as error:
    # CI installs Qt's system libraries, so there this is a failure.
    if os.environ.get("CI"):
        raise
    collect_ignore = ["desktop/window"]
    qt_report = f"The window is not tested, because Qt cannot load: {error}"
else:
    pytest_plugins = ["pytestqt.plugin"]
    qt_report = "The window is tested offscreen."


def pytest_report_header():
    from keelwright.engine.fight.base import build

    return [f"Engine: {build()}", qt_report]


@pytest.fixture(autouse=True)
def library_path(tmp_path, monkeypatch):
    """No test ever touches the real library."""
    path = tmp_path / "data" / "library.sqlite"
    monkeypatch.setenv(ENVIRONMENT_VARIABLE, str(path))
    # Nor the list of chosen libraries.
    monkeypatch.setattr("keelwright.library.location.data_folder", lambda: tmp_path / "usual")
    return path


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Where the program picks a seed, it picks the same ones on every run."""
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)


@pytest.fixture(scope="session")
def starter_library(tmp_path_factory):
    path = tmp_path_factory.mktemp("starters") / "library.sqlite"
    Library(path).close()
    return path.read_bytes()


@pytest.fixture
def library(library_path, starter_library):
    library_path.parent.mkdir()
    library_path.write_bytes(starter_library)
    with Library(library_path) as opened:
        yield opened
