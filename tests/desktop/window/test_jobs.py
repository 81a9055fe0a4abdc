import itertools

import pytest

from keelwright.errors import StorageError
from keelwright_desktop.window.application import ErrorReporter
from keelwright_desktop.window.jobs import Lane, once


@pytest.fixture
def lane(qapp):
    made = Lane(qapp)
    yield made
    made.close()


def test_a_new_job_stops_the_last_which_is_never_heard_from(lane, qtbot):
    heard = []
    lane.start((f"old {step}" for step in itertools.count()), heard.append, heard.append)
    lane.start(once(lambda: "new"), heard.append, heard.append, lambda: heard.append("finished"))
    qtbot.waitUntil(lambda: not lane.is_busy)
    assert heard == ["new", "finished"]


def test_a_failure_that_the_user_can_mend_is_reported(lane, qtbot):
    def work():
        yield 1
        raise StorageError("The disk is full.")

    heard = []
    lane.start(work(), heard.append, lambda error: heard.append(str(error)), lambda: heard.append("finished"))
    qtbot.waitUntil(lambda: not lane.is_busy)
    assert heard == [1, "The disk is full."]


def test_a_fault_in_a_job_is_shown_and_logged(lane, qtbot, tmp_path):
    with qtbot.captureExceptions() as raised:
        lane.start(once(lambda: 1 / 0), print, print)
        qtbot.waitUntil(lambda: not lane.is_busy)
    shown = []
    reporter = ErrorReporter(tmp_path / "keelwright.log")
    reporter.complain = shown.append
    reporter(*raised[0])
    assert "ZeroDivisionError" in shown[0]
    assert "Traceback" in (tmp_path / "keelwright.log").read_text()
