from dataclasses import replace

import pytest

from keelwright.engine.fight.tally import FATES
from keelwright.fields import revise
from keelwright.odds.result import Odds
from keelwright.odds.runner import OddsRunner
from keelwright.odds.verdict import assumptions, verdict
from support import example
from support.toy import SKIFF, encounter

ARMED = SKIFF | {"weapons": [{"damage": "1D4", "range": 5, "arc": "turret"}]}


def after(wins, ships_lost=0):
    fates = (100 - ships_lost, ships_lost, *[0] * (2 * FATES - 2))
    odds = Odds.before_any_fight(encounter({"ships": [{}]}, {"ships": [{}]}), 1)
    return replace(odds, by_outcome=(wins, 100 - wins, 0, 0), by_fate=fates)


@pytest.mark.parametrize(
    ("wins", "grade"), [(97, "trivial"), (96, "easy"), (84, "fair"), (64, "hard"), (39, "brutal"), (14, "deadly")]
)
def test_the_grade_follows_the_players_chance(wins, grade):
    assert verdict(after(wins)).grade == grade


def test_a_sure_win_that_costs_ships_is_not_trivial():
    found = verdict(after(100, ships_lost=12))
    assert (found.grade, found.text) == ("easy", "For Red: 100.0% won, and the ship is put out of action in 12.0%.")


@pytest.mark.parametrize(("lost", "grade"), [(15, "easy"), (16, "fair"), (100, "deadly")])
def test_a_win_that_only_their_allies_live_to_see_does_not_count_for_the_players(lost, grade):
    assert verdict(after(100, ships_lost=lost)).grade == grade


@pytest.mark.parametrize(
    ("red", "blue", "cause"),
    [
        ({}, {}, "no ship is armed"),
        ({"ship": ARMED}, {}, "every ship is passive"),
        ({"ship": ARMED, "tactics": "hold", "at": [0, 0]}, {"at": [9, 0]}, "every ship holds still"),
        ({"ship": ARMED, "tactics": "charge", "at": [0, 0]}, {"at": [9000, 0]}, "do not come into range"),
        ({"ship": ARMED, "tactics": "hold"}, {"hull": 1000}, "still undecided after 5 melees. Raise the round limit"),
        ({"ship": SKIFF | {"weapons": [{"damage": "1D4-9"}]}, "tactics": "hold"}, {}, "cannot hurt each other"),
    ],
)
def test_an_artefact_is_named_in_place_of_a_grade(red, blue, cause):
    found = verdict(OddsRunner(0).run(encounter({"ships": [red]}, {"ships": [blue]}, max_rounds=5), 3, 1, studied=3))
    assert found.grade == ""
    assert cause in found.text


GUARD = {"ships": [{"ship": ARMED, "at": [0, 0]}], "tactics": "hold"}
RUNNER = {"ships": [{"at": [4, 0], "hull": 1000}]}


@pytest.mark.parametrize(
    ("red", "blue", "cause"),
    [
        (GUARD, {"ships": [{"arrives": 9}]}, "over before melee 9, when the ships of Blue arrive"),
        (GUARD | {"goal": {"kind": "hold-out", "rounds": 2}}, {"ships": [{"arrives": 3}]}, "over before melee 3"),
        (GUARD, RUNNER | {"goal": {"kind": "reach", "at": [5, 0]}}, "Blue starts at the place"),
        (GUARD, RUNNER | {"goal": {"kind": "escape", "distance": 4}}, "Blue starts as far away"),
        (GUARD, RUNNER | {"goal": {"kind": "escape", "distance": 5}}, "neither made nor stopped"),
        (GUARD, {"ships": [{"name": "Hare", "at": [90, 0]}], "tactics": "balanced"}, "Hare breaks off and gets away"),
    ],
)
def test_an_artefact_of_a_goal_an_arrival_or_a_flight_is_named(red, blue, cause):
    found = verdict(OddsRunner(0).run(encounter(red, blue, max_rounds=5), 3, 1, studied=3))
    assert (found.grade, cause in found.text) == ("", True), found.text


def test_the_assumptions_name_tactics_orders_goals_and_house_rules():
    red = {"ships": [{}, {"tactics": "hold"}], "break_off": 50, "goal": {"kind": "hold-out", "rounds": 6}}
    assert assumptions(encounter(red, {"ships": [{}], "priority": "weakest"}, options={"strike_on": 5})) == [
        "Red: passive and hold tactics, fleeing at 50% hull, to hold out for 6 melees.",
        "Blue: passive tactics, targeting weakest.",
        "House rules: Strike on: 5.",
    ]


def test_terrain_is_among_the_assumptions():
    assert "Terrain: difficult." in assumptions(revise(example("standoff"), ("terrain",), "difficult"))
