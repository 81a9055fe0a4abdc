"""`keelwright helm`."""

import json

import pytest


@pytest.fixture
def helm(keelwright):
    return lambda words: keelwright(f"helm {words}")


@pytest.mark.parametrize(
    ("words", "level", "roll", "difficulty"),
    [
        ("", "very-easy", False, 5),
        ("--terrain very-easy --speed high --maneuver sharp-turn", "moderate", True, 15),
        ("--terrain difficult --speed cautious", "moderate", True, 15),
        ("--terrain easy --speed cruising --maneuver rotation", "heroic", True, 35),
        ("--terrain heroic --speed all-out --maneuver slide", "heroic", True, 65),
    ],
)
def test_json_gives_the_level_and_whether_to_roll(helm, words, level, roll, difficulty):
    code, out, _ = helm(f"{words} --json")
    answer = json.loads(out)
    assert (code, answer["level"], answer["roll"], answer["difficulty"]) == (0, level, roll, difficulty)


def test_people_get_the_working(helm):
    assert helm("--terrain easy --speed all-out --maneuver sharp-turn")[1].splitlines() == [
        "Terrain: Easy",
        "Speed, all-out (ahead flank): +1 level, to Moderate",
        "Maneuver, sharp turn: +2 levels, to Very Difficult",
        "Very Difficult: roll piloting + maneuverability, and meet or beat 25.",
    ]


def test_a_bad_value_exits_2_and_says_what_would_be_right(helm):
    assert helm("--speed warp") == (2, "", 'speed: must be cautious, cruising, high or all-out, not "warp".\n')
