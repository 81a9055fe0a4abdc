from dataclasses import replace
from itertools import pairwise, product

import pytest

from keelwright.engine.shipyard import LARGEST, SMALLEST, round_figure
from keelwright.exchange.documents import read_design, to_table
from keelwright.fields import find_path
from keelwright.odds.sparring import duel
from keelwright.rules import rule_sets
from keelwright.shipyard.generator import build, generate, plan_for
from keelwright.shipyard.idea import Flag, Idea, Role, Size

every_game = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)


@every_game
def test_every_idea_gives_a_complete_ship_with_nothing_to_warn_about(rules):
    for seed, (size, role, flag) in enumerate(product(Size, Role, Flag)):
        ship = generate(Idea(rules.key, size, role, flag, seed))
        assert [text for each in (ship, *ship.hangar.designs) for text in rules.warnings(each)] == []
        assert all((ship.ship_class, ship.silhouette, ship.complement, ship.cost, ship.cargo, ship.weapon_systems))
        assert ship.hyperdrive.is_fitted == bool(ship.fuel.burn_points) == (role is not Role.STATION)
        assert bool(ship.hangar.craft) == (role is Role.CARRIER)
        assert read_design(to_table(ship)) == ship


@every_game
def test_a_match_may_need_any_size_at_all(rules):
    for level, role in product(range(int(SMALLEST), int(LARGEST) + 1), Role):
        idea = Idea(rules.key, Size.nearest(level), role, seed=level)
        assert rules.warnings(build(idea, plan_for(idea, level))) == []


@every_game
def test_the_same_idea_gives_the_same_ship_and_another_seed_another_like_it(rules):
    idea = Idea(rules.key, Size.CRUISER, Role.LINE_SHIP, Flag.PIRATE)
    ships = [generate(replace(idea, seed=seed)) for seed in range(8)]
    assert generate(idea) == ships[1]
    assert {ship.ship_class for ship in ships} == {"Pirate heavy cruiser"}
    assert len({ship.name for ship in ships}) > 5
    assert len({ship.weapon_systems for ship in ships}) > 5


@every_game
def test_each_size_beats_the_one_two_below_it(rules):
    ships = [generate(Idea(rules.key, size, Role.LINE_SHIP)) for size in list(Size)[::2]]
    assert [duel(larger, smaller, 1, 12).score > 0.5 for smaller, larger in pairwise(ships)] == [True] * 3


@every_game
def test_a_freighter_holds_more_than_a_line_ship_and_loses_to_it(rules):
    freighter, warship = (generate(Idea(rules.key, Size.FRIGATE, role)) for role in (Role.FREIGHTER, Role.LINE_SHIP))
    tons = [int(ship.cargo.removesuffix(" tons").replace(",", "")) for ship in (freighter, warship)]
    assert tons[0] > 5 * tons[1]
    assert duel(freighter, warship, 1, 12).score < 0.25


@every_game
def test_every_upgrade_names_real_fields(rules):
    ship = generate(Idea(rules.key, Size.FRIGATE, Role.MISSILE_BOAT))
    upgrades = rules.shipyard().upgrades(ship)
    assert len(upgrades) >= 6
    assert all(each.changes and all(find_path(ship, keys) for keys in each.changes) for each in upgrades)


def test_figures_are_rounded_as_a_person_would():
    assert [round_figure(value) for value in (0.2, 7.4, 86, 1_249, 5e12)] == [1, 7, 86, 1_200, 1_000_000_000]
