import pytest

from keelwright_desktop.window import readying, theme
from keelwright_desktop.window.ships import ratings
from keelwright_desktop.window.widgets import live_odds
from support.window import GameMaster


@pytest.fixture(scope="session")
def themed(qapp):
    theme.install()


@pytest.fixture
def fights():
    """How many fights the live odds run. A test that compares odds asks for more."""
    return 2


@pytest.fixture
def rating_pauses(monkeypatch):
    """Ratings in the background would slow every test. One that wants them overrides this."""
    for pause in ("MILLISECONDS_BEFORE_RATING", "MILLISECONDS_BEFORE_THE_LIBRARY"):
        monkeypatch.setattr(ratings, pause, 3_600_000)


@pytest.fixture
def gm(qtbot, themed, rating_pauses, library, library_path, fights, monkeypatch):
    monkeypatch.setattr(live_odds, "USUAL_FIGHTS", fights)
    monkeypatch.setattr(readying, "MILLISECONDS_BEFORE_READYING", 3_600_000)
    master = GameMaster(qtbot, library_path)
    yield master
    master.quit()
