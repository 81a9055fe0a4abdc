import pytest

from keelwright.odds import replay
from keelwright.odds.runner import OddsRunner
from keelwright.odds.story import tell
from keelwright.odds.study import Study
from support import example


def test_the_fights_to_watch_are_picked_from_the_players_point_of_view():
    samples = (
        (10, 0, 5, [9000, 0]),
        (11, 0, 5, [5000, 0]),
        (12, 0, 5, [4000, 0]),
        (13, 1, 5, [0, 300]),
        (14, 1, 5, [0, 8000]),
        (15, 3, 99, [100, 100]),
    )
    study = Study(samples=samples)
    assert study.notable_seeds(0) == {"typical": 11, "closest": 13, "best": 10, "worst": 14}
    assert (study.notable_seeds(1)["best"], study.notable_seeds(1)["worst"]) == (14, 10)


def test_a_fight_that_is_over_stays_as_it_ended_in_the_mean_strength():
    short = Study(changes=(10_000, 10_000, -2_000, -10_000), samples=((1, 0, 1, [8000, 0]),))
    long = Study(changes=(10_000, 10_000, 0, -5_000, -10_000, 0), samples=((2, 1, 2, [0, 5000]),))
    assert short.plus(long) == long.plus(short)
    assert short.plus(long).strength(0) == [1, 0.9, 0.4]
    assert short.plus(long).strength(1) == [1, 0.25, 0.25]


def test_only_the_first_fights_are_studied_and_each_sample_replays():
    ambush = example("ambush")
    study = OddsRunner(0).run(ambush, 12, 1, studied=5).study
    assert study.fights == 5
    for seed, outcome, rounds, _ in study.samples:
        story = tell(ambush, seed)
        assert (story.outcome, story.rounds) == (ambush.outcomes[outcome], rounds)


def test_a_film_too_long_to_keep_is_cut_but_its_result_is_not(monkeypatch):
    monkeypatch.setattr(replay, "MOST_EVENTS", 1)
    cut, whole = replay.film(example("ambush"), 1), tell(example("ambush"), 1)
    assert {frame.round for frame in cut.frames} == {0, 1}
    assert cut.story.verdict == whole.verdict
    assert "too long to show" in cut.story.as_text(detail=False)


@pytest.mark.parametrize("name", ["ambush", "dogfight", "standoff"])
def test_frames_follow_the_log_to_its_end(name):
    filmed = replay.film(example(name), 3)
    marks = [frame.events for frame in filmed.frames]
    assert marks == sorted(marks)
    assert marks[-1] == len(filmed.story.events)
    assert len(filmed.frames) > filmed.story.rounds + 1
