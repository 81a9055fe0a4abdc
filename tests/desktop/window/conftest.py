from functools import partial

import pytest

from keelwright_desktop.window import readying, theme, transfer
from keelwright_desktop.window.ships import ratings
from keelwright_desktop.window.widgets import live_odds
from support.window import NEVER, PATIENCE, GameMaster


@pytest.fixture
def qtbot(qtbot):
    """Its usual five seconds are too few for a busy machine."""
    qtbot.waitUntil = partial(qtbot.waitUntil, timeout=PATIENCE)
    return qtbot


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
        monkeypatch.setattr(ratings, pause, NEVER)


@pytest.fixture
def steady(themed, rating_pauses, fights, monkeypatch):
    """Holds back what a window does by the clock, which would come at another point of a test on each machine."""
    monkeypatch.setattr(live_odds, "USUAL_FIGHTS", fights)
    monkeypatch.setattr(readying, "MILLISECONDS_BEFORE_READYING", NEVER)
    # A progress box takes the keyboard, and with no window manager nothing gives it back.
    monkeypatch.setattr(transfer, "_MILLISECONDS_BEFORE_PROGRESS_SHOWS", NEVER)


@pytest.fixture
def gm(qtbot, steady, library, library_path):
    master = GameMaster(qtbot, library_path)
    yield master
    master.quit()
