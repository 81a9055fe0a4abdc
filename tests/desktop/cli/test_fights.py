"""`fight` and `odds`."""

import re
from pathlib import Path

import pytest

from keelwright.engine.fight import build

SIDES = {"ambush": ["Navy", "Pirates"], "dogfight": ["Red", "Blue"], "standoff": ["Customs", "Mutineers"]}


@pytest.mark.parametrize("name", SIDES)
def test_a_fight_gives_its_outcome_rounds_and_events(keelwright, name):
    fight = keelwright(f"fight {name}.toml --seed 1 --json").json
    assert fight["outcome"] in [*SIDES[name], "draw", "undecided"]
    assert fight["events"][-1]["round"] == fight["rounds"]
    detailed = keelwright(f"fight {name}.toml --seed 1 --detail").out
    assert all(event["text"] in detailed for event in fight["events"])


def test_a_fight_with_no_seed_prints_the_one_that_repeats_it(keelwright):
    first = keelwright("fight standoff.toml")
    seed = re.search(r"seed (\d+)", first.out)[1]
    assert keelwright(f"fight standoff.toml --seed {seed}") == first


@pytest.mark.parametrize("name", SIDES)
def test_odds_list_every_outcome_and_every_ship(keelwright, name):
    odds = keelwright(f"odds {name}.toml --fights 7 --seed 4 --jobs 1 --json").json
    assert (odds["fights"], odds["seed"], odds["engine"]) == (7, 4, build())
    assert 0 < odds["hits"] <= odds["volleys"]
    assert odds["seconds"] > 0
    assert [each["name"] for each in odds["outcomes"]] == [*SIDES[name], "draw", "undecided"]
    assert sum(each["share"] for each in odds["outcomes"]) == pytest.approx(1)
    assert all(each["low"] <= each["share"] <= each["high"] for each in odds["outcomes"])
    assert {each["side"] for each in odds["ships"]} == set(SIDES[name])
    assert list(odds["ships"][0]) == ["name", "side", "disabled", "destroyed", "escaped"]


def test_odds_for_people_give_the_interval_and_any_house_rule(keelwright):
    side = '[[sides]]\ntactics = "passive"\nships = ["jackal.toml"]\n'
    Path("truce.toml").write_text(f"max_rounds = 1\n[options]\nstrike_on = 5\n{side}{side}")
    lines = [" ".join(line.split()) for line in keelwright("odds truce.toml --fights 20 --jobs 1").out.splitlines()]
    assert lines[0] == "truce: 20 fights of 1 melee on average"
    assert {"House rule: Strike on: 5", "undecided 100.0% 83.9% to 100.0%"} <= set(lines)


@pytest.mark.parametrize("command", ["fight", "odds --jobs 1"])
def test_a_side_with_no_ships_is_blamed_on_its_file(keelwright, command):
    Path("lonely.toml").write_text('[[sides]]\nships = ["vigil.toml"]\n[[sides]]')
    assert keelwright(f"{command} lonely.toml").err.startswith("lonely.toml: sides.2.ships: ")
