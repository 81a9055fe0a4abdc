import pytest

from keelwright.engine.shipyard import LARGEST
from keelwright.exchange.documents import read_design
from keelwright.fields import revise
from keelwright.odds import rating
from keelwright.odds.rating import rate, rating_key
from keelwright.odds.references import references
from keelwright.odds.result import Odds
from keelwright.odds.runner import OddsRunner
from keelwright.odds.sparring import Bout, sparring_match
from keelwright.rules import rule_sets
from keelwright.shipyard.generator import build, generate, plan_for
from keelwright.shipyard.idea import Idea, Role, Size
from support.shipyard import hurry

every_game = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    hurry(monkeypatch)


def rated(design):
    return rate(design, OddsRunner(0))


def fighter(rules):
    return generate(Idea(rules.key, Size.FIGHTER, Role.LINE_SHIP))


@every_game
def test_the_references_all_load_and_rise(rules):
    ladder = references(rules.key)
    assert {each.design.rules for each in ladder} == {rules.key}
    assert [each.rating for each in ladder] == sorted({each.rating for each in ladder})


@every_game
def test_ratings_rise_from_the_unarmed_to_the_colossal(rules):
    idea = Idea(rules.key, Size.CRUISER, Role.LINE_SHIP)
    hulk = revise(generate(Idea(rules.key, Size.GUNBOAT, Role.STATION)), ("weapons",), ())
    ships = (hulk, fighter(rules), generate(idea), build(idea, plan_for(idea, LARGEST - 2)))
    unarmed, small, large, colossal = map(rated, ships)
    # It can outlast an enemy that is too weak to hurt it.
    assert 0 <= unarmed < small / 3
    assert 4 < small < 40
    assert 3 * small < large < colossal / 10 < references(rules.key)[-1].rating / 10


@every_game
def test_a_rating_is_of_the_ship_as_built_whatever_it_is_called(rules):
    ship = fighter(rules)
    other = revise(revise(ship, ("name",), "Draw"), ("condition", "damage"), 90)
    assert (rated(other), rating_key(other)) == (rated(ship), rating_key(ship))
    assert rating_key(ship.refitted(1, 100)) != rating_key(ship)


@every_game
def test_craft_count_towards_their_carrier(rules):
    ship = generate(Idea(rules.key, Size.GUNBOAT, Role.FREIGHTER))
    carrier = revise(ship, ("hangar", "craft"), [{"ship": fighter(rules), "count": 3}])
    assert rated(carrier) > 1.5 * rated(ship)
    assert rating_key(carrier) != rating_key(ship)


def test_the_fullest_hangar_is_rated_with_one_craft_left_behind(monkeypatch):
    def ship(name, *craft):
        wings = [{"ship": each, "count": count} for each, count in craft]
        return read_design({"name": name, "rules": "mdc", "hull": 50, "hangar": {"craft": wings}})

    def duel(design, partner, seed, fights):
        sizes.add(len(Odds.before_any_fight(sparring_match(design, partner, 1), seed).roster))
        return Bout(fights, fights, 0, fights)

    sizes, drone = set(), ship("Drone")
    monkeypatch.setattr(rating, "duel", duel)
    for craft in ([(drone, 499)], [(drone, 1), (ship("Tender", (drone, 248)), 2)]):
        assert rated(ship("Hive", *craft)) > 0
    assert sizes == {500}


def test_the_number_of_workers_changes_nothing(monkeypatch):
    monkeypatch.undo()
    ship = read_design({"name": "Gnat", "rules": "mdc", "hull": 5, "weapons": [{"damage": "1D6", "range": 2}]})
    with OddsRunner(2) as runner:
        assert rate(ship, runner) == rated(ship)
