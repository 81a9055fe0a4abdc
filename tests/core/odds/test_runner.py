import multiprocessing
from dataclasses import replace
from itertools import pairwise

import pytest

from keelwright import limits
from keelwright.errors import KeelwrightError
from keelwright.odds.runner import OddsRunner, fight_seed
from support import example
from support.refusals import refusal

STANDOFF = example("standoff")


@pytest.fixture(scope="module")
def pool():
    """A runner with two workers, and their processes."""
    others = set(multiprocessing.active_children())
    with OddsRunner(2) as runner:
        runner.start()
        yield runner, set(multiprocessing.active_children()) - others


def result(runner, fights, seed=1):
    return replace(runner.run(STANDOFF, fights, seed), seconds=0)


def test_the_number_of_workers_changes_nothing(pool):
    assert result(pool[0], 130) == result(OddsRunner(0), 130)


def test_estimates_stream_in_and_their_shares_add_up_to_one():
    estimates = list(OddsRunner(0).stream(STANDOFF, 60, 1))
    assert estimates[0].fights < estimates[-1].fights == 60
    assert all(sum(outcome.share for outcome in odds.outcomes) == pytest.approx(1) for odds in estimates)


def test_a_cancelled_run_leaves_nothing_in_the_next(pool):
    stream = pool[0].stream(STANDOFF, limits.FIGHTS, 2)
    assert next(stream).fights < 1000
    stream.close()
    assert result(pool[0], 5) == result(OddsRunner(0), 5)


def test_a_lost_worker_is_reported_and_the_runner_lets_go_of_the_rest(pool):
    runner, workers = pool
    stream = runner.stream(STANDOFF, 100_000, 1)
    next(stream)
    next(iter(workers)).kill()
    with pytest.raises(KeelwrightError, match="worker process stopped"):
        list(stream)
    assert not workers & set(multiprocessing.active_children())


def test_runs_with_neighbouring_seeds_share_no_fight():
    starts = sorted(fight_seed(seed, 0) for seed in range(-50, 50))
    assert min(later - earlier for earlier, later in pairwise(starts)) > limits.FIGHTS


@pytest.mark.parametrize("fights", [0, 10_000_001])
def test_too_few_or_too_many_fights_are_refused(fights):
    assert "limit of 10,000,000" in refusal(OddsRunner(0).run, STANDOFF, fights, 1)
