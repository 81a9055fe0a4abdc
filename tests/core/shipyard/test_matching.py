import pytest

from keelwright.odds.runner import OddsRunner
from keelwright.odds.sparring import Bout, duel
from keelwright.rules import DEFAULT, rule_sets
from keelwright.shipyard import matching
from keelwright.shipyard.generator import generate
from keelwright.shipyard.idea import Idea, Role, Size
from keelwright.shipyard.matching import Match, find_match


@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_a_match_keeps_its_role_takes_the_size_it_needs_and_is_even_with_other_dice(rules, monkeypatch):
    monkeypatch.setattr(matching, "CONFIRMING_FIGHTS", 160)
    monkeypatch.setattr(matching, "EVEN_WITHIN", 0.12)
    rival = generate(Idea(rules.key, Size.GUNBOAT, Role.LINE_SHIP))
    *_, found = find_match(Idea(rules.key, Size.TITAN, Role.ESCORT), rival, OddsRunner(0))
    assert found.is_even
    assert "escort" in found.design.tags
    assert found.idea.size.level <= Size.CORVETTE.level
    assert 0.25 < duel(found.design, rival, 77, 100).score < 0.75


def test_a_stalemate_is_not_called_a_match():
    idea = Idea(DEFAULT, Size.FIGHTER, Role.STATION)
    ship = generate(idea)
    assert Match(idea, ship, Bout(100, 48, 50, 0)).verdict(ship).startswith("An even match")
    assert Match(idea, ship, Bout(100, 3, 3, 0)).verdict(ship).startswith("No ship of this role came out even")
