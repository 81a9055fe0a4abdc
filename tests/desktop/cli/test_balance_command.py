"""`balance`, on the real engine."""

import json
from pathlib import Path

import pytest

# One volley each settles most of these fights, so that thousands take no time.
SKIFF = """
rules = "mdc"
name = "Skiff"
hull = 10
[[weapons]]
damage = "2D20"
range = 10
arc = "turret"
"""
DUEL = """
max_rounds = 6
[[sides]]
name = "Rovers"
tactics = "hold"
ships = [{ship = "skiff.toml", at = [0, 0]}]
[[sides]]
name = "Écumeurs"
tactics = "hold"
players = true
ships = [{ship = "skiff.toml", at = [1, 0]}]
"""


@pytest.fixture(autouse=True)
def duel(keelwright):
    Path("skiff.toml").write_text(SKIFF)
    Path("duel.toml").write_text(DUEL, encoding="utf-8")


def test_each_suggestion_runs_through_odds_and_meets_the_target(keelwright):
    result = keelwright("balance duel.toml --side rovers --target 90% --seed 1 --jobs 1 --json").json
    assert (result["side"], result["target"], result["note"]) == ("Rovers", 0.9, "")
    assert result["suggestions"]
    for each in result["suggestions"]:
        assert each["on_target"]
        assert 0.85 <= each["low"] <= each["share"] <= each["high"] <= 0.95
        Path("changed.json").write_text(json.dumps(each["encounter"]))
        rerun = keelwright("odds changed.json --fights 500 --seed 2 --jobs 1 --json").json["outcomes"][0]
        assert rerun["high"] >= 0.85
        assert rerun["low"] <= 0.95


def test_people_get_a_list_for_the_players_side(keelwright):
    printed = keelwright("balance duel.toml --target 5 --seed 1 --jobs 1").out
    assert "Wins for Écumeurs: " in printed
    assert "now, 5% wanted" in printed
    assert "More hull for Rovers (" in printed


@pytest.mark.parametrize("target", ["0.02", "2%", "2", "'2 %'"])
def test_a_target_is_a_share_or_a_percentage(keelwright, target):
    Path("duel.toml").write_text(DUEL.replace('"hold"\nplayers', '"passive"\nplayers'), encoding="utf-8")
    result = keelwright(f"balance duel.toml --side ecumeurs --target {target} --jobs 1 --json").json
    assert (result["target"], result["current"]["share"], result["suggestions"]) == (0.02, 0, [])
    assert list(result["current"]) == ["name", "share", "low", "high"]
    assert result["note"] == "At 0.0%, the odds are already within 5 points of 2%."


@pytest.mark.parametrize("target", ["often", "101", "-0.1", "nan", "''"])
def test_any_other_target_is_refused(keelwright, target):
    code, out, err = keelwright(f"balance duel.toml --target {target}")
    assert (code, out) == (2, "")
    assert err.startswith("target: must be from 0% to 100%, written as 0.7, 70% or 70")


def test_a_wrong_side_is_refused_with_the_nearest(keelwright):
    code, out, err = keelwright("balance duel.toml --side Rover")
    assert (code, out) == (2, "")
    assert err.startswith('duel.toml: side: no side is called "Rover". The nearest is "Rovers".')
