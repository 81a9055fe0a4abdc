"""`fight`, `odds` and `compare`."""

import re
from pathlib import Path

import pytest

from keelwright.engine.fight.base import build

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
    assert {"House rules: Strike on: 5.", "undecided 100.0% 83.9% to 100.0%"} <= set(lines)
    assert "No verdict. No shot is ever fired: every ship is passive." in lines


def test_odds_give_a_verdict_their_assumptions_and_the_lengths_of_the_fights(keelwright):
    command = "odds ambush.toml --fights 12 --seed 4 --jobs 1"
    odds, printed = keelwright(f"{command} --json").json, keelwright(command).out
    assert f"{odds['verdict']['grade'].title()}. {odds['verdict']['text']}" in printed
    assert odds["assumptions"] == ["Navy: balanced tactics.", "Pirates: aggressive tactics.", "Standard rules."]
    assert all(line in printed for line in odds["assumptions"])
    assert sum(each["rounds"] * each["fights"] for each in odds["lengths"]) == pytest.approx(12 * odds["mean_rounds"])
    assert "weapons" not in odds


@pytest.mark.parametrize("name", SIDES)
def test_detail_adds_a_study_and_changes_no_odds(keelwright, name):
    command = f"odds {name}.toml --fights 6 --seed 4 --jobs 1"
    plain, detailed = keelwright(f"{command} --json").json, keelwright(f"{command} --detail --json").json
    assert (detailed["outcomes"], detailed["studied"]) == (plain["outcomes"], 6)
    assert [(each["name"], each["by_round"][0]) for each in detailed["strength"]] == [(side, 1) for side in SIDES[name]]
    assert {each["side"] for each in detailed["weapons"]} == set(SIDES[name])
    printed = keelwright(f"{command} --detail").out
    assert all(re.search(f"{kind.title()} +{seed}", printed) for kind, seed in detailed["notable_seeds"].items())
    assert "Out of arc" in printed


def test_the_seed_of_the_typical_fight_plays_the_likeliest_outcome(keelwright):
    odds = keelwright("odds standoff.toml --fights 15 --seed 4 --jobs 1 --detail --json").json
    typical = keelwright(f"fight standoff.toml --seed {odds['notable_seeds']['typical']} --json").json
    assert typical["outcome"] == max(odds["outcomes"], key=lambda each: each["share"])["name"]


def test_compare_gives_each_variant_the_odds_that_it_has_alone(keelwright):
    Path("fewer.toml").write_text(Path("ambush.toml").read_text().replace("count = 4", "count = 1"))
    options = "--fights 10 --seed 2 --jobs 1"
    pair = keelwright(f"compare ambush.toml fewer.toml {options} --json").json
    assert [each["encounter"] for each in pair] == ["ambush.toml", "fewer.toml"]
    for each in pair:
        assert each["ships"] == keelwright(f"odds {each['encounter']} {options} --json").json["ships"]
    gain = 100 * (pair[1]["outcomes"][0]["share"] - pair[0]["outcomes"][0]["share"])
    assert re.search(rf"Navy .*± .*± .* \+{gain:.1f}", keelwright(f"compare ambush.toml fewer.toml {options}").out)


def test_compare_lists_the_sides_of_both_before_the_draws(keelwright):
    printed = keelwright("compare ambush.toml standoff.toml --fights 2 --jobs 1").out
    outcomes = [line.split()[0] for line in printed.splitlines() if "±" in line]
    assert outcomes == [*SIDES["ambush"], *SIDES["standoff"], "draw", "undecided"]


@pytest.mark.parametrize("command", ["fight", "odds --jobs 1", "balance", "compare ambush.toml"])
def test_a_side_with_no_ships_is_blamed_on_its_file(keelwright, command):
    Path("lonely.toml").write_text('[[sides]]\nships = ["vigil.toml"]\n[[sides]]')
    assert keelwright(f"{command} lonely.toml").err.startswith("lonely.toml: sides.2.ships: ")
