"""The captains follow an encounter's goals and standing orders."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.engine.fight.base import ESCAPED, PRESENT
from keelwright.rules.d6.fight.tables import ALL_OUT
from keelwright.rules.d6.model.terms import LEVELS, SPEEDS
from support.d6 import TACTICS, Table, fighter, gun, place, ship, side

KEY = {"key_ship": True}
COMMANDERS = TACTICS[:4]


def against_passive(ours, *enemies, **options):
    return Table(ours, side(*enemies, tactics="passive"), automatic=TACTICS, **options).unhurt()


def hurt(percent):
    return {"condition": {"damage": percent}}


def reach(x, y, **keys):
    return {"kind": "reach", "at": [x, y], **keys}


def targets(table, name="A"):
    return {each["target"] for each in table.events("attack", name)}


def convoy():
    return [
        ship("Near", at=(0, 5)),
        ship("Weak", at=(1, 9), placed=hurt(70)),
        ship("Large", at=(2, 11), hull="6D"),
        *(ship("Other", at=(x, 10)) for x in range(-6, -1)),
        ship("Key", at=(3, 12), placed=KEY),
    ]


@pytest.mark.parametrize("tactics", TACTICS[:-1])
@pytest.mark.parametrize(
    ("priority", "target"), [("nearest", "Near"), ("weakest", "Weak"), ("largest", "Large"), ("key-ships", "Key")]
)
def test_it_fires_at_the_target_that_its_orders_name(tactics, priority, target):
    table = against_passive(side(ship("A", gun(), space=0), tactics=tactics, priority=priority), *convoy())
    assert targets(table.play()) == {target}


@pytest.mark.parametrize("tactics", ["balanced", "hold"])
def test_guns_that_cannot_reach_the_ordered_target_fire_at_another(tactics):
    ours = side(ship("A", gun("Long"), gun("Short", range="1/3/6"), space=0), tactics=tactics, priority="key-ships")
    attacks = against_passive(ours, *convoy()).play().events("attack")
    assert {(each["weapon"], each["target"]) for each in attacks} == {("Long", "Key"), ("Short", "Near")}


def test_when_the_ordered_target_is_out_the_next_shot_goes_at_the_next_in_order():
    ours = side(ship("A", gun(), space=0, crew={"gunnery": "9D"}), priority="weakest")
    table = against_passive(ours, ship("Large", at=(0, 4), hull="6D"), *convoy()[:2]).script(damage=30, hull=4).play()
    assert [each["target"] for each in table.events("attack")][:2] == ["Weak", "Near"]


@pytest.mark.parametrize("tactics", TACTICS)
@pytest.mark.parametrize(("break_off", "damage", "leaves"), [(70, 10, False), (70, 33, True), (5, 66, True)])
def test_all_but_the_passive_break_off_at_the_point_that_is_set(tactics, break_off, damage, leaves):
    ours = side(ship("A", gun(), placed=hurt(damage)), tactics=tactics, break_off=break_off)
    table = against_passive(ours, ship("B", gun(), at=(0, -20))).play(4)
    assert (table["A"].fate == ESCAPED) == (leaves and tactics != "passive")


@pytest.mark.parametrize(
    ("orders", "leaves"),
    [
        ({}, True),
        ({"break_off": 0}, False),
        ({"goal": "hold-out"}, False),
        ({"goal": "hold-out", "break_off": 70}, True),
    ],
)
def test_at_zero_or_holding_out_it_stays_though_hurt_and_outmatched(orders, leaves):
    ours = side(fighter("A", gun(damage="2D"), hull="9D", placed=hurt(40)), tactics="cautious", **orders)
    table = against_passive(ours, ship("B", gun(), at=(0, 20), hull="7D")).play(9)
    assert bool(table.events("withdraw")) == leaves


@settings(max_examples=60)
@given(
    goal=st.builds(reach, st.integers(-50, 50), st.integers(-50, 50), within=st.just(1)),
    tactics=st.sampled_from(COMMANDERS),
    terrain=st.sampled_from(LEVELS[:3]),
    speed=st.sampled_from(SPEEDS),
    space=st.integers(4, 12),
    piloting=st.sampled_from(["4D", "6D", "9D"]),
)
def test_a_runner_passes_through_its_goal_and_does_not_circle_it(goal, tactics, terrain, speed, space, piloting):
    ours = side(ship("A", speed=speed, space=space, crew={"piloting": piloting}), goal=goal, tactics=tactics)
    table = against_passive(ours, ship("B", gun(), at=(900, 900)), terrain=terrain)
    table.fight.play()
    assert (table["A"].has_arrived, table.fight.round <= 25) == (True, True)


def test_a_hurt_runner_goes_all_out_and_never_breaks_off():
    ours = side(ship("A", placed=hurt(70), crew={"piloting": "6D"}), goal=reach(0, 200), break_off=90)
    table = against_passive(ours, ship("B", gun(), at=(0, -40))).play(4)
    assert (table["A"].fate, table["A"].speed, table.events("withdraw")) == (PRESENT, ALL_OUT, [])


def test_a_runner_fires_dodges_and_angles_its_shields_on_the_way():
    ours = side(ship("A", gun(), shields="1D", speed="cruising", crew={"piloting": "7D"}), goal=reach(0, 200))
    table = against_passive(ours, ship("B", gun(), at=(-9, 12))).play()
    assert (targets(table), table.last("declare", "A")["dodge"], table["A"].left_shield) == ({"B"}, "dodge", 3)
    assert place(table["A"]) == (0, 12, 0)


def test_to_escape_it_turns_away_and_runs_the_whole_distance():
    table = against_passive(side(ship("A"), goal={"kind": "escape", "distance": 90}), ship("B", gun(), at=(0, 9)))
    assert (table.fight.play(), table["A"].y <= -81) == (0, True)


@pytest.mark.parametrize("tactics", ["hold", "passive"])
def test_ships_that_hold_still_do_not_run(tactics):
    table = against_passive(side(ship("A"), goal=reach(0, 20), tactics=tactics), ship("B", gun(), at=(0, 9)))
    assert place(table.play(3)["A"]) == (0, 0, 0)


@pytest.mark.parametrize("tactics", COMMANDERS)
def test_a_faster_ship_cuts_a_runner_off_and_stays_on_its_tail(tactics):
    runner = side(fighter("A", speed="high", crew={"piloting": "6D"}), goal=reach(0, 500))
    hunter = fighter(
        "B", gun(arc="front"), at=(60, 70), facing=270, speed="cruising", space=12, crew={"piloting": "8D"}
    )
    table = Table(runner, side(hunter, tactics=tactics), automatic=TACTICS).unhurt().play(10)
    assert len({each.round for each in table.events("attack")}) >= 5


def test_hunters_go_for_the_ship_that_is_getting_away_and_not_its_escort():
    convoy = side(ship("Key", at=(0, 9), placed=KEY), ship("Escort", at=(1, 8)), goal="escape", tactics="passive")
    assert targets(Table(ship("A", gun(), space=0), convoy, automatic=TACTICS).unhurt().play()) == {"Key"}


def test_an_escort_keeps_up_with_a_running_key_ship():
    ours = side(ship("Key", placed=KEY), ship("Escort", gun(), at=(3, 0), space=8), goal=reach(0, 500))
    table = against_passive(ours, ship("B", gun(), at=(0, -90))).play(8)
    assert (table["Key"].y > 70, table["Escort"].distance_to(table["Key"]) < 15) == (True, True)


def test_an_escort_goes_for_the_enemy_beside_its_key_ship_and_does_not_give_up():
    ours = side(fighter("A", gun(damage="2D"), hull="9D"), ship("Key", at=(40, 0), placed=KEY | {"tactics": "hold"}))
    enemies = [ship(name, gun(), at=(x, 0), hull="7D") for name, x in (("Stray", -35), ("Raider", 45))]
    table = against_passive(ours, *enemies).play(9)
    assert (targets(table), table.events("withdraw")) == ({"Raider"}, [])


@pytest.mark.parametrize(("escorts", "keeps_away"), [(1, True), (0, False)])
def test_a_protected_ship_leaves_the_fighting_to_its_escort_while_it_has_one(escorts, keeps_away):
    ours = side(ship("Key", gun(), placed=KEY), *[ship("Escort", gun(), at=(3, 0))] * escorts, goal="protect")
    table = against_passive(ours, ship("B", gun(), at=(0, 30))).play(6)
    assert (table["Key"].fate, table["Key"].distance_to(table["B"]) > 45) == (PRESENT, keeps_away)


def test_an_unarmed_protected_ship_runs_and_wins_by_getting_away():
    ours = side(ship("Key", placed=KEY), ship("Escort", gun(), at=(3, 0)), goal="protect", break_off=0)
    table = against_passive(ours, ship("B", gun(), at=(0, 20)))
    assert (table.fight.play(), table["Key"].fate) == (0, ESCAPED)


@pytest.mark.parametrize(("guns", "dodge"), [(8, "full-dodge"), (1, "none")])
def test_while_it_plots_an_outgunned_ship_only_dodges(guns, dodge):
    ours = side(ship("A", gun(count=2), hyperdrive={"class": 1}, crew={"piloting": "1D"}), goal="jump")
    table = against_passive(ours, ship("B", gun(count=guns), at=(0, 20), space=9)).play()
    assert (table.last("declare", "A")["dodge"], table.events("withdraw")) == (dodge, [])
