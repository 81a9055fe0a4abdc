import pytest

from keelwright.engine.fight.base import DESTROYED, DISABLED, ESCAPED
from support.refusals import refusal
from support.toy import SKIFF, Toy, briefed, encounter

ONE, TWO, KEY_AND_ESCORT = {"ships": [{}]}, {"ships": [{}, {}]}, {"ships": [{"key_ship": True}, {}]}


@pytest.mark.parametrize("fate", [DISABLED, DESTROYED])
def test_putting_the_key_ship_out_wins_though_its_escort_lives(fate):
    toy = Toy(ONE | {"goal": "destroy"}, KEY_AND_ESCORT)
    assert toy.play() is None
    toy.fight.retire(toy.ships[1], fate)
    assert toy.play() == "Red"
    assert toy.told("goal") == ["Red has put the key ships out of the fight."]


def test_a_key_ship_that_gets_away_beats_its_hunters_even_with_no_escort_left():
    toy = Toy(ONE | {"goal": "destroy"}, KEY_AND_ESCORT)
    toy.fight.retire(toy.ships[2], DESTROYED)
    toy.fight.retire(toy.ships[1], ESCAPED)
    assert toy.play() == "Blue"


@pytest.mark.parametrize(("fate", "outcome"), [(DISABLED, "Blue"), (ESCAPED, "Red")])
def test_protecting_ends_with_the_key_ship_lost_or_safely_away(fate, outcome):
    toy = Toy(KEY_AND_ESCORT | {"goal": "protect"}, ONE)
    toy.fight.retire(toy.ships[0], fate)
    assert toy.play() == outcome


def test_losing_the_key_ship_while_wiping_the_enemy_out_is_a_draw():
    toy = Toy(KEY_AND_ESCORT | {"goal": "protect"}, ONE)
    toy.fight.retire(toy.ships[0], DESTROYED)
    toy.fight.retire(toy.ships[2], DESTROYED)
    assert toy.play() == "draw"


def test_holding_out_wins_at_the_end_of_the_last_round_with_any_ship():
    toy = Toy(TWO | {"goal": {"kind": "hold-out", "rounds": 3}}, ONE)
    toy.fight.retire(toy.ships[0], DESTROYED)
    assert toy.play(2) is None
    assert toy.play() == "Red"


@pytest.mark.parametrize("relief", [3, 5])
def test_a_relief_that_finds_nobody_left_has_not_held_out(relief):
    toy = Toy({"ships": [{}, {"arrives": relief}], "goal": {"kind": "hold-out", "rounds": 3}}, ONE)
    toy.fight.retire(toy.ships[0], DESTROYED)
    assert toy.play() == "Blue"


def test_a_relief_that_comes_in_time_carries_on_holding_out():
    toy = Toy({"ships": [{"arrives": 2}, {"arrives": 3}], "goal": {"kind": "hold-out", "rounds": 4}}, ONE)
    assert toy.play(3) is None
    toy.fight.retire(toy.ships[0], DESTROYED)
    assert toy.play() == "Red"


def test_with_three_sides_a_failed_goal_is_told_at_once_and_stays_failed():
    toy = Toy({"ships": [{}, {"arrives": 2}], "goal": {"kind": "hold-out", "rounds": 2}}, ONE, ONE)
    toy.fight.retire(toy.ships[0], DESTROYED)
    assert (toy.play(), toy.told("goal")) == (None, ["Red has failed in its goal."])
    assert (toy.play(2), toy.told("goal")) == (None, ["Red has failed in its goal."])


def test_any_goal_of_an_alliance_wins_for_it_and_any_that_fails_loses():
    sides = ONE | {"goal": {"kind": "hold-out", "rounds": 1}}, ONE, KEY_AND_ESCORT | {"goal": "protect"}
    won, lost = (Toy(*sides[:2], sides[2] | {"alliance": "Red"}) for _ in range(2))
    lost.fight.retire(lost.ships[2], DESTROYED)
    assert (won.play(), lost.play()) == ("Red and Green", "Blue")


def test_an_alliance_cannot_share_its_name_with_a_side():
    scene = encounter(ONE, ONE | {"alliance": "Red"}, ONE | {"name": "Red and Blue"})
    assert 'both be called "Red and Blue"' in refusal(briefed, scene)


def test_two_goals_met_in_one_round_are_a_draw():
    holding = ONE | {"goal": {"kind": "hold-out", "rounds": 1}}
    assert Toy(holding, holding).play() == "draw"


@pytest.mark.parametrize(("within", "outcome"), [(2, "Red"), (1.9, None)])
def test_a_ship_that_passes_the_place_in_mid_round_has_reached_it(within, outcome):
    runner = {"ships": [{"at": [0, 0], "facing": 90, "speed": 20}]}
    toy = Toy(runner | {"goal": {"kind": "reach", "at": [10, 2], "within": within}}, {"ships": [{"at": [0, 50]}]})
    assert toy.play() == outcome


def test_to_run_away_is_not_to_reach_the_place():
    toy = Toy(ONE | {"goal": {"kind": "reach", "at": [500, 0]}}, ONE)
    toy.fight.retire(toy.ships[0], ESCAPED)
    assert toy.play() == "Blue"


def test_escape_is_measured_from_the_nearest_enemy():
    runner = {"ships": [{"at": [0, 0], "facing": 270, "speed": 10}], "goal": {"kind": "escape", "distance": 30}}
    toy = Toy(runner, {"ships": [{"at": [10, 0]}, {"at": [90, 0]}]})
    assert toy.play() is None
    assert toy.play() == "Red"


def test_with_three_sides_a_failed_goal_leaves_the_other_two_fighting():
    toy = Toy(KEY_AND_ESCORT | {"goal": "protect"}, ONE, ONE)
    toy.fight.retire(toy.ships[0], DESTROYED)
    assert toy.play() is None
    toy.fight.retire(toy.ships[2], DESTROYED)
    assert toy.play() == "Green"


def test_allies_share_one_outcome_and_one_victory():
    toy = Toy(ONE, ONE, ONE | {"alliance": "red"})
    assert toy.encounter.outcomes == ["Red and Green", "Blue", "draw", "undecided"]
    toy.fight.retire(toy.ships[0], DESTROYED)
    assert toy.play() is None
    toy.fight.retire(toy.ships[1], DESTROYED)
    assert toy.play() == "Red and Green"


def test_an_ally_of_an_ally_is_an_ally():
    sides = ONE | {"alliance": "Pact"}, ONE | {"alliance": "Gold"}, ONE, ONE | {"alliance": "pact"}
    assert encounter(*sides).alliances == [[0, 1, 3], [2]]


def test_a_side_is_not_beaten_while_its_reinforcements_are_on_their_way():
    toy = Toy({"ships": [{}, {"arrives": 3, "name": "Relief"}]}, ONE)
    toy.fight.retire(toy.ships[0], DESTROYED)
    assert (toy.play(2), toy.told("arrives")) == (None, [])
    assert (toy.play(), toy.told("arrives")) == (None, ["Relief arrives."])


@pytest.mark.parametrize(
    ("red", "blue", "why"),
    [
        (ONE, {"ships": []}, '"Blue" has no ships'),
        (ONE, ONE | {"alliance": "Red"}, "nobody to fight"),
        (KEY_AND_ESCORT | {"goal": "destroy"}, ONE, "Mark an enemy ship"),
        (ONE | {"goal": "protect"}, KEY_AND_ESCORT, "Mark one of its own ships"),
        (ONE | {"goal": {"kind": "hold-out", "rounds": 101}}, ONE, "the round limit is 100"),
        ({"ships": [{"arrives": 11}], "goal": "hold-out"}, ONE, "only arrive in round 11"),
        ({"ships": [{"ship": SKIFF | {"hyperdrive": {}}}], "goal": "jump"}, ONE, "has no hyperdrive"),
    ],
)
def test_an_encounter_that_cannot_be_fought_yet_says_why(red, blue, why):
    assert why in refusal(briefed, encounter(red, blue))


def test_large_allied_fleets_do_not_form_up_on_top_of_each_other():
    fleet = {"ships": [{"count": 50}]}
    toy = Toy(fleet, fleet | {"alliance": "Red"}, ONE)
    assert len({(round(ship.x, 3), round(ship.y, 3)) for ship in toy.ships}) == 101
