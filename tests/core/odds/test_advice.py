import pytest

from keelwright.display.plain import as_tables
from keelwright.exchange.documents import read_design
from keelwright.fields import revise
from keelwright.geometry import FRONT, REAR
from keelwright.odds import advice as advising
from keelwright.odds.advice import Worth, advise
from keelwright.odds.advice_report import findings, report
from keelwright.odds.advice_trials import Trial, among_peers, attackers_by_arc
from keelwright.odds.runner import OddsRunner
from keelwright.odds.sparring import sparring_match
from keelwright.rules import rule_sets
from keelwright.shipyard.generator import generate
from keelwright.shipyard.idea import Idea, Role, Size

GUN = {"name": "Gun", "rate": 3, "damage": "4D6x10", "range": 10}


def hulk(name, *weapons):
    return read_design(
        {"name": name, "rules": "mdc", "hull": 900, "top_speed": 0, "acceleration": 0, "weapons": list(weapons)}
    )


def advised(trials, fights, monkeypatch):
    monkeypatch.setattr(advising, "FIGHTS", fights)
    return list(filter(None, advise(trials, OddsRunner(0))))[-1]


def test_it_tells_the_weapon_that_works_from_those_that_never_reach_or_bear(monkeypatch):
    ship = hulk("Ours", GUN, GUN | {"name": "Stub", "range": 1}, GUN | {"name": "Stern gun", "arc": "rear"})
    encounter = revise(sparring_match(ship, hulk("Theirs", GUN), 1), ("sides", 0, "tactics"), "hold")
    advice = advised([Trial.of(revise(encounter, ("sides", 1, "tactics"), "hold"))], 120, monkeypatch)
    said = dict(findings(advice))
    assert said["Earning their place."] == "Gun."
    assert said["Not missed."] == "No clear loss without Stub and Stern gun."
    assert (said["Never in range."], said["Never bearing."]) == ("Stub.", "Stern gun.")
    assert said["Blind to the right and left."].startswith("0% of the attacks")
    assert advice.turrets.is_clear
    assert [use.damage for use in advice.weapons] == [1, 0, 0]
    # The enemy has no missiles, so with the same dice not one fight turns.
    assert dict(advice.upgrades)["One more point of ECM"].gain == 0


def test_no_step_is_called_the_best_until_all_have_been_tried(monkeypatch):
    monkeypatch.setattr(advising, "FIGHTS", 4)
    monkeypatch.setattr(Worth, "between", lambda before, after: Worth(0.5, 0.1))
    trial = Trial.of(sparring_match(hulk("Ours", GUN), hulk("Theirs", GUN), 1))
    stages = [each for each in advise([trial], OddsRunner(0)) if each and each.upgrades]
    for advice in stages:
        is_complete = advice.upgrades == stages[-1].upgrades
        assert ("Best next step." if is_complete else "Best step so far.") in dict(findings(advice))
    assert stages[0].upgrades != stages[-1].upgrades


@pytest.mark.parametrize(("facing", "arc"), [(90, FRONT), (270, REAR)])
def test_attacks_are_counted_in_the_arc_that_they_come_from(facing, arc):
    encounter = revise(sparring_match(hulk("Theirs", GUN), hulk("Ours"), 1), ("sides", 1, "tactics"), "passive")
    encounter = revise(encounter, ("sides", 1, "ships", 0, "facing"), (facing + 180) % 360)
    attacks = attackers_by_arc(Trial.of(encounter, side=1), 3)
    assert attacks[arc] == sum(attacks) > 0


def test_a_gain_is_claimed_only_outside_its_margin():
    before = [0] * 500 + [1] * 500
    assert Worth.between(before, [1] * 30 + before[30:]).is_clear
    noisy = Worth.between(before, [1] * 230 + [0] * 470 + [1] * 300)
    assert (noisy.gain, noisy.is_clear) == (0.03, False)
    assert not Worth.between([0] * 4, [1] * 4).is_clear


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_each_game_gets_advice_on_every_weapon_step_and_its_hangar(rules, monkeypatch):
    ship = generate(Idea(rules.key, Size.FIGHTER, Role.CARRIER))
    trials = among_peers(ship, 12)
    assert {trial.encounter.sides[1].size for trial in trials} == {1, 3, 6}
    advice = advised(trials[:2], 8, monkeypatch)
    tables = {table.title: [row[0] for row in table.rows] for table in as_tables(report(advice))}
    assert tables["Weapons"] == [*(weapon.name for weapon in ship.weapon_systems), "Carried craft"]
    assert len(tables["What one step more is worth"]) >= 6
    assert sum(use.damage for use in advice.weapons) == pytest.approx(1)
