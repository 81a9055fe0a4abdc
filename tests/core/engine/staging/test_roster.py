"""Carried craft: their places in a fight, their launches, and what counts them."""

import pytest

from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED, PRESENT, STOWED
from keelwright.engine.staging.roster import Reserve
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_design
from keelwright.fields import revise
from keelwright.odds.balance.levers import levers
from keelwright.odds.result import Odds
from keelwright.odds.runner import OddsRunner
from keelwright.rules import DEFAULT, rule_set
from support.toy import SKIFF, Toy, encounter

ONE = {"ships": [{}]}
GUN = {"damage": "1D4", "range": 1}
WASP = SKIFF | {"name": "Wasp", "weapons": [GUN]}


def carrier(count, craft=WASP, name="Nest", rate=2):
    return SKIFF | {"name": name, "hangar": {"rate": rate, "craft": [{"ship": craft, "count": count}]}}


def side(ship, **keys):
    return {"tactics": "balanced", "ships": [{"ship": ship, **keys}]}


def fates(toy):
    return {ship.name: ship.fate for ship in toy.ships}


def test_craft_count_towards_the_limit_of_ships_in_a_fight():
    full = encounter(side(carrier(498)), ONE)
    assert len(rule_set(DEFAULT).roster(full, ())) == 500
    for scene, reserves in (
        (encounter(side(carrier(249), count=2), ONE), ()),
        (full, [Reserve(side=1, ship=read_design(SKIFF))]),
    ):
        with pytest.raises(BadInput, match="With carried craft there are 501 ships, over the limit of 500"):
            rule_set(DEFAULT).roster(scene, reserves)


def test_sister_carriers_each_have_their_own_craft_under_names_of_their_own():
    roster = rule_set(DEFAULT).roster(encounter(side(carrier(2), count=2), side(WASP, name="Wasp 2")), ())
    craft = [(berth.name, berth.carrier) for berth in roster[3:]]
    assert craft == [("Wasp 1", 0), ("Wasp 3", 0), ("Wasp 4", 1), ("Wasp 5", 1)]


def test_craft_have_their_carriers_crew_but_not_its_hull_or_its_part_in_a_goal():
    scene = encounter(side(carrier(1), crew="elite", hull=50, key_ship=True), ONE)
    craft = rule_set(DEFAULT).roster(scene, ())[-1].placement
    assert (craft.crew, craft.hull, craft.key_ship) == ("elite", 100, False)


def test_a_carrier_that_is_itself_carried_launches_a_round_after_it_is_out():
    toy = Toy(side(carrier(1, carrier(3, name="Tender"))), ONE)
    launched = []
    for _ in range(3):
        toy.play()
        launched.append([name for name, fate in fates(toy).items() if fate == PRESENT][2:])
    assert launched == [
        ["Tender 1"],
        ["Tender 1", "Wasp 1", "Wasp 2"],
        ["Tender 1", "Wasp 1", "Wasp 2", "Wasp 3"],
    ]


def test_a_carrier_that_comes_late_launches_as_it_arrives():
    toy = Toy({"tactics": "balanced", "ships": [{}, {"ship": carrier(1), "arrives": 2}]}, ONE)
    toy.play()
    assert fates(toy)["Wasp 1"] == STOWED
    toy.play()
    assert fates(toy)["Wasp 1"] == PRESENT


@pytest.mark.parametrize("fate", [DISABLED, DESTROYED, ESCAPED])
def test_craft_within_craft_go_the_way_of_the_outermost_carrier(fate):
    toy = Toy(side(carrier(1, carrier(1, name="Tender"))), ONE)
    toy.fight.retire(toy.ships[0], fate)
    assert [toy.fight.fate_of(ship) for ship in toy.ships[2:]] == [fate, fate]
    assert toy.play() == "Blue"


def test_in_the_odds_a_stowed_craft_shares_its_carriers_fate():
    hunter = SKIFF | {"weapons": [{"damage": "2D6x10", "range": 100}]}
    scene = encounter({"ships": [{"ship": carrier(2)}]}, side(hunter), max_rounds=2)
    *_, odds = OddsRunner(0).stream(scene, 60, 1)
    nest, _, *craft = ((each.disabled, each.destroyed, each.escaped) for each in odds.ships)
    assert 0 < sum(nest) < 1
    assert craft == [nest, nest]


def test_a_side_that_is_to_get_away_need_not_wait_for_its_craft():
    toy = Toy(side(carrier(3)) | {"goal": "escape"}, ONE)
    toy.play()
    toy.fight.retire(toy.ships[0], ESCAPED)
    assert (fates(toy)["Wasp 1"], toy.play()) == (PRESENT, "Red")


def test_a_key_carrier_is_lost_though_its_craft_fight_on():
    toy = Toy(side(carrier(2), key_ship=True), ONE | {"goal": "destroy"})
    toy.play()
    toy.fight.retire(toy.ships[0], DESTROYED)
    assert (fates(toy)["Wasp 1"], toy.play()) == (PRESENT, "Blue")


def test_craft_need_no_hyperdrive_for_their_carrier_to_jump():
    toy = Toy(side(carrier(2, WASP | {"hyperdrive": {}})) | {"goal": "jump"}, ONE)
    assert [objective.ships for objective in toy.fight.scenario.objectives] == [[0]]


def test_balancing_adds_carriers_with_their_craft_and_leaves_the_hangar_alone():
    scene = encounter(side(carrier(3)), side(WASP, count=4))
    changed = [step.make() for lever in levers(scene, 0, True, 5) for step in lever.steps[:1]]
    assert {each.placements[0].ship for each in changed} == {scene.placements[0].ship}
    doubled = revise(scene, ("sides", 0, "ships", 0, "count"), 2)
    assert doubled in changed
    assert len(Odds.before_any_fight(doubled, 1).roster) == 2 * (1 + 3) + 4
