"""What an encounter's standing orders and goals make of a d20 fight."""

from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.engine.fight.base import AWAITED, DISABLED, ESCAPED, PRESENT, IllegalOrder
from keelwright.exchange.documents import read_design, to_table
from keelwright.rules.d20.fight.duties import PlotJump
from keelwright.rules.d20.fight.pieces import MISSILE_FUEL
from keelwright.rules.d20.fight.stunts import Land
from keelwright.rules.d20.fight.tables import FULL_DEFENSE, SPEED_NAMES
from support.d20 import Table, ahead, gun, launcher, ship, side

FIGHTING = ["balanced", "aggressive", "cautious", "charge"]
DRIVE = {"class": 1, "astrogation": "3D"}
KEY = {"key_ship": True}


def table_of(*sides, **keys):
    """Ships act in the order listed. Every attack misses and every check succeeds."""
    table = Table(*sides, **keys).roll_usually(attack=1, pilot=20, repair=20, wild=5, astrogation=10)
    rolls = cycle(range(20, 0, -1))
    table.dice.usual["initiative"] = lambda count, sides, side: next(rolls)
    return table


def captain(name="A", *weapons, **keys):
    return ship(name, *weapons, **{"tactics": "balanced", "max_speed": 8, "hull": 100, **keys})


def reach(x, y, within=1):
    return {"kind": "reach", "at": [x, y], "within": within}


def targets(table, name="A"):
    return [event["target"] for event in table.events("attack") if event["ship"] == name]


@pytest.mark.parametrize(("hull", "damage", "left"), [(200, 25, 150), (10, 99, 1)])
def test_a_ship_starts_with_its_damage_but_never_out_of_the_fight(hull, damage, left):
    hurt = Table(ship("A", hull=hull, shields=50) | {"condition": {"damage": damage, "shields": 40}}, ship("B"))["A"]
    assert (hurt.hull, hurt.shields, hurt.fate) == (left, 30, PRESENT)


def test_a_refit_keeps_printed_totals_within_their_bounds():
    design = read_design(ship("A", gun(attack=99), maneuver=98, initiative=3, pilot_ranks=99)["ship"])
    refit = read_design(to_table(design.refitted(2, 100)))
    assert (refit.crew_quality, refit.initiative, refit.maneuver, refit.weapons[0].attack) == ("expert", 9, 99, 99)


def test_a_reinforcement_gives_no_cover_and_cannot_be_fired_at_until_it_arrives():
    late = ship("Late", at=(0, 2), size="huge") | {"arrives": 2}
    table = Table(ship("A", gun()), [ship("B", at=(0, 4)), late])
    assert (table.fire("A", "B", attack=2).last("attack")["cover"], table["Late"].fate) == (0, AWAITED)
    with pytest.raises(IllegalOrder):
        table.fire("A", "Late")


@pytest.mark.parametrize(("roll", "order"), [(20, "LABC"), (15, "ABLC"), (1, "ABCL")])
def test_a_reinforcement_rolls_initiative_as_it_arrives_and_goes_after_those_it_ties_with(roll, order):
    table = Table([ship("A"), ship("B")], [ship("C"), ship("L", at=(5, 5)) | {"arrives": 2}])
    table.script(initiative=[15, 15, 10, 3, 2, roll])
    table.rounds(2)
    assert "".join(each.name for each in table.fight.ships) == order
    assert (table.last("initiative").round, [each.turn for each in table.fight.ships]) == (2, [0, 1, 2, 3])


def test_reinforcements_whose_square_is_taken_appear_beside_it_astern_first():
    late = [ship(name, at=(0, 9)) | {"arrives": 2} for name in "LM"]
    table = table_of(ship("A"), late, obstacles=[{"at": [0, 9]}]).rounds(2)
    assert (table.place("L"), table.place("M")) == ((0, 8, 0), (1, 8, 0))


@pytest.mark.parametrize("tactics", FIGHTING)
@pytest.mark.parametrize("speed", SPEED_NAMES)
def test_a_ship_waits_near_its_place_for_an_enemy_that_has_yet_to_arrive(tactics, speed):
    waiting = captain(tactics=tactics, speed=speed, max_speed=9) | {"break_off": 90, "condition": {"damage": 50}}
    table = table_of(waiting, ship("B", gun()) | {"arrives": 30}).rounds(29)
    assert (table["A"].fate, table.fight.round) == (PRESENT, 29)
    assert table["A"].distance_to(table["B"]) <= 5


def three_targets():
    return [ship("Near", at=(0, 3)), ship("Weak", at=(2, 6), hull=10), ship("Big", at=(-2, 8), hull=5_000)]


@pytest.mark.parametrize("tactics", [*FIGHTING, "hold"])
def test_guns_go_on_to_the_next_ordered_target_once_the_first_is_out(tactics):
    shooter = captain("A", gun(count=2, fire_control=30), tactics=tactics, max_speed=0) | {"priority": "weakest"}
    assert targets(table_of(shooter, three_targets()).roll_usually(attack=10).turn("A")) == ["Weak", "Near"]


def test_hold_fires_at_the_nearest_enemy_with_the_guns_that_cannot_reach_the_ordered_one():
    holder = captain("A", gun(), gun(range="+0/+0/-/-"), tactics="hold") | {"priority": "largest"}
    assert targets(table_of(holder, three_targets()).turn("A")) == ["Big", "Near"]


def test_a_captain_ordered_at_a_ship_that_it_cannot_hurt_picks_its_own_target():
    enemies = [ship("Big", gun(), at=(0, 5), hull=5_000, dr=900), ship("Small", gun(), at=(1, 5), hull=50)]
    table = table_of(captain("A", gun(fire_control=10)) | {"priority": "largest"}, enemies).turn("A")
    assert (targets(table), table["A"].is_withdrawing) == (["Small"], False)


@pytest.mark.parametrize("tactics", [*FIGHTING, "hold"])
@pytest.mark.parametrize(("damage", "fate"), [(29, PRESENT), (30, ESCAPED)])
def test_every_captain_leaves_at_the_break_off_point(tactics, damage, fate):
    orders = {"break_off": 70, "condition": {"damage": damage}}
    table = table_of(captain("A", gun(fire_control=10), tactics=tactics) | orders, ship("B", gun(), at=(0, 9)))
    assert table.rounds(4)["A"].fate == fate


@pytest.mark.parametrize(
    ("orders", "withdraws"),
    [
        ({}, True),
        ({"break_off": 0}, False),
        ({"goal": "hold-out"}, False),
        ({"goal": "hold-out", "break_off": 50}, True),
    ],
)
def test_a_hurt_ship_in_a_hopeless_fight_stays_only_under_orders(orders, withdraws):
    hurt = captain("A", gun(), tactics="cautious") | {"condition": {"damage": 80}}
    table = table_of(side(hurt, **orders), ship("B", gun(), at=(0, 9), dr=900))
    assert table.turn("A")["A"].is_withdrawing is withdraws


@settings(max_examples=80)
@given(
    place=st.tuples(st.floats(-20, 20), st.floats(-20, 20)),
    facing=st.sampled_from(range(0, 360, 45)),
    speed=st.sampled_from(SPEED_NAMES),
    max_speed=st.sampled_from([1, 2, 3, 5, 6, 9, 12]),
    tactics=st.sampled_from(FIGHTING),
)
def test_a_runner_passes_within_a_square_of_any_place_without_circling_it(place, facing, speed, max_speed, tactics):
    runner = captain("A", gun(), facing=facing, speed=speed, max_speed=max_speed, tactics=tactics)
    table = table_of(side(runner, goal=reach(*place)), ship("B", gun(), at=(3, 3)))
    assert table.rounds(7 + 40 // max_speed)["A"].has_arrived


def test_a_runner_works_up_to_its_top_speed_and_takes_two_moves_a_round():
    table = table_of(side(captain(), goal=reach(0, 90)), ship("B", gun(), at=(50, 0))).rounds(4)
    assert table.place("A") == (0, 2 + 8 + 16 + 16, 0)


def test_a_runner_goes_round_obstacles_and_ships():
    runner = side(captain(speed="attack"), goal=reach(0, 30))
    table = table_of(runner, ship("B", at=(0, 8)), obstacles=[{"at": [0, 16]}]).rounds(1)
    assert table.place("A")[0] != 0
    assert table.rounds(2)["A"].has_arrived


@pytest.mark.parametrize("tactics", ["hold", "passive"])
def test_hold_and_passive_ships_do_not_run(tactics):
    runner = side(captain(tactics=tactics) | {"condition": {"damage": 50}}, goal=reach(0, 9), break_off=90)
    assert table_of(runner, ship("B", gun(), at=(9, 0))).rounds(5).place("A") == (0, 0, 0)


def test_a_runner_never_withdraws():
    runner = side(captain() | {"condition": {"damage": 50}}, goal=reach(0, 500), break_off=90)
    table = table_of(runner, ship("B", gun(), at=(9, 0))).rounds(8)
    assert (table["A"].fate, table.events("withdraw")) == (PRESENT, [])


@pytest.mark.parametrize(
    ("tactics", "hull", "shots"), [("balanced", 50, 1), ("balanced", 5_000, 0), ("charge", 5_000, 1)]
)
def test_a_wary_runner_gives_up_a_move_only_for_a_shot_that_counts(tactics, hull, shots):
    runner = side(captain("A", gun(fire_control=15), speed="attack", tactics=tactics), goal=reach(0, 90))
    assert len(targets(table_of(runner, ship("B", gun(), at=(3, 9), hull=hull)).rounds(1))) == shots


def test_a_runner_too_slow_to_outrun_missiles_goes_on_full_defense():
    runner = side(captain(speed="cruising", max_speed=2), goal=reach(0, 90))
    table = table_of(ship("B", launcher(), at=(0, 15)), runner).fire("B", "A")
    table["A"].bound_y = 90.0
    assert (table.turn("A")["A"].stance, table.place("A")) == (FULL_DEFENSE, (0, 2, 0))


def test_a_pursuer_passes_over_the_escort_for_the_runner():
    convoy = side(captain("Key", at=(0, 6)) | KEY, ship("Escort", gun(), at=(1, 6), hull=100), goal=reach(0, 90))
    assert targets(table_of(captain("A", gun(fire_control=10)), convoy).turn("A")) == ["Key"]


def test_a_pursuer_heads_a_runner_off():
    runner = side(captain("B", at=(-30, 50), facing=90, speed="attack"), goal=reach(90, 50))
    table = table_of(runner, captain("A", gun(range="+0/+0/-/-"), speed="attack")).rounds(1)
    assert table["B"].column < 0 <= table["A"].column


def test_an_escort_leaves_a_beaten_off_enemy_to_stay_with_its_runner():
    convoy = side(captain("Key", max_speed=5) | KEY, captain("A", gun(fire_control=10), at=(2, 0)), goal=reach(0, 200))
    table = table_of(convoy, ship("B", gun(), at=(5, -5), max_speed=4)).rounds(12)
    assert targets(table)
    assert table["A"].distance_to(table["Key"]) <= 10


def test_an_escort_goes_for_the_enemy_that_threatens_its_ward():
    convoy = side(ship("Key", at=(20, 0)) | KEY, captain("A", gun(fire_control=10)), goal="protect")
    knife = gun(range="+0/+0/-/-")
    table = table_of(convoy, [ship("Stray", knife, at=(-8, 0)), ship("Threat", knife, at=(16, 0))]).turn("A")
    assert table["A"].plot.quarry.name == "Threat"


def test_an_escort_stays_in_a_hopeless_fight_while_its_ward_is_there():
    convoy = side(ship("Key", at=(9, 0)) | KEY, captain("A", gun(), tactics="cautious"), goal="protect")
    table = table_of(convoy, ship("B", gun(), at=(0, 9), dr=900))
    assert not table.turn("A")["A"].is_withdrawing
    table.fight.retire(table["Key"], ESCAPED)
    assert table.turn("A")["A"].is_withdrawing


def test_an_unarmed_ship_under_protection_runs_and_wins_by_getting_away():
    table = table_of(side(captain() | KEY, ship("Escort", gun()), goal="protect"), ship("B", at=(0, 9))).rounds(4)
    assert (table["A"].fate, table.fight.outcome()) == (ESCAPED, 0)


def test_an_armed_ship_under_protection_keeps_clear_until_its_escort_is_lost():
    convoy = side(captain("A", gun(fire_control=10)) | KEY, ship("Escort", gun(count=2)), goal="protect")
    table = table_of(convoy, ship("B", gun(), at=(0, 9), max_speed=2)).rounds(8)
    assert (table["A"].fate, table["A"].distance_to(table["B"]) > 20, targets(table)) == (PRESENT, True, [])
    table.fight.retire(table["Escort"], DISABLED)
    assert targets(table.rounds(8))


@pytest.mark.parametrize("tactics", [*FIGHTING, "hold"])
@pytest.mark.parametrize(("plotting", "rounds"), [("plotted", 10), ("stored", 5)])
def test_every_captain_plots_at_once_and_leaves_only_by_the_jump(tactics, plotting, rounds):
    jumper = captain(tactics=tactics, hyperdrive=DRIVE) | {"condition": {"damage": 5}}
    goal = {"kind": "jump", "plotting": plotting}
    table = table_of(side(jumper, goal=goal, break_off=99), ship("B", gun(), at=(0, 9))).rounds(20)
    assert (table.last("plot-begun").round, table.last("plot-rolled").round) == (1, rounds)
    assert (table["A"].fate, table.fight.outcome()) == (ESCAPED, 0)


def test_plotting_costs_no_action():
    table = Table(ship("A", speed="docking", hyperdrive=DRIVE), ship("B")).turn("A", PlotJump(), ahead(1), ahead(1))
    assert (table["A"].rounds_plotted, table.place("A")) == (0, (0, 2, 0))


def test_an_ionized_ship_keeps_its_plot_and_jumps_once_it_has_power():
    jumper = side(captain(hyperdrive=DRIVE, max_speed=0), goal={"kind": "jump", "plotting": "stored"})
    table = table_of(jumper, ship("B", gun(kind="ion", damage="30"), at=(0, 1))).rounds(3)
    table.fire("B", "A", attack=19).roll_usually(repair=1)
    assert (table.rounds(4)["A"].fate, table.events("plot-rolled")) == (PRESENT, [])
    assert table.roll_usually(repair=20).rounds(1)["A"].fate == ESCAPED


def test_an_ionized_ship_cannot_start_a_plot_and_a_landed_one_cannot_jump():
    lander = ship("A", speed="docking", hyperdrive=DRIVE, crew_quality="ace")
    table = Table(lander, ship("B", gun(kind="ion", damage="30"), at=(0, 2)), obstacles=[{"at": [0, 1]}])
    assert table.fight.can_jump(table["A"])
    assert not table.turn("A", ahead(1, Land(table["Asteroid"])), pilot=20).fight.can_jump(table["A"])
    with pytest.raises(IllegalOrder, match="ionized"):
        table.fire("B", "A", attack=19).turn("A", PlotJump())


def test_allies_fire_only_at_the_other_sides_and_win_together():
    sharp = gun(count=2, fire_control=30)
    red = side(captain("A", sharp), name="Red")
    blue = side(captain("B", sharp, at=(1, 0)), name="Blue", alliance="Red")
    others = [ship(name, at=(x, 9), hull=40) for name, x in (("C", -4), ("D", 4))]
    table = table_of(red, others[0], blue, others[1]).roll_usually(attack=10).rounds(9)
    assert set(targets(table, "A") + targets(table, "B")) == {"C", "D"}
    assert table.fight.outcome() == 0


def test_missiles_in_flight_are_on_the_map():
    table = table_of(ship("A", launcher()), ship("B", at=(0, 20))).fire("A", "B")
    assert [(each.x, each.y, each.fuel) for each in table.fight.missiles()] == [(0, 9, MISSILE_FUEL - 1)]


def test_a_protected_ship_that_is_still_keeping_clear_after_20_rounds_leaves():
    convoy = side(captain("A", gun(fire_control=10)) | KEY, ship("Escort", gun(count=2)), goal="protect")
    table = table_of(convoy, ship("B", gun(), at=(0, 9), max_speed=2)).rounds(30)
    assert (table["A"].fate, table.fight.round, table.fight.outcome()) == (ESCAPED, 24, 0)


def test_a_ship_that_cannot_escape_an_enemy_as_fast_as_itself_turns_to_fight_after_20_rounds():
    knife = gun(range="+0/+0/-/-", fire_control=10)
    table = table_of(side(captain("A", knife), goal="escape"), captain("B", knife, at=(0, -30))).rounds(20)
    assert table.fight.volleys == 0
    assert targets(table.rounds(4))
