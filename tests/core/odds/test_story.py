from dataclasses import replace

import pytest

from keelwright.odds.story import tell
from support import example, face_off


@pytest.fixture(scope="module")
def story():
    return tell(face_off(example("resolute"), example("jackal"), ("balanced", "passive")), 1)


def test_a_ship_that_does_nothing_loses_and_the_story_says_how(story):
    assert story.outcome == "Red"
    assert story.fates[0] == ("Resolute", "Red", "present")
    assert story.fates[1][2] in {event.kind for event in story.events if event.facts.get("ship") == "Jackal"}
    assert story.events[-1].round == story.rounds


@pytest.mark.parametrize(
    ("outcome", "rounds", "verdict"),
    [
        ("Red", 1, "Victory for Red in 1 melee."),
        ("draw", 2, "A draw after 2 melees: no side is left."),
        ("undecided", 1000, "Undecided after 1,000 melees."),
    ],
)
def test_the_verdict_is_in_the_games_own_words(story, outcome, rounds, verdict):
    assert replace(story, outcome=outcome, rounds=rounds).verdict == verdict
