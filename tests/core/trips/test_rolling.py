import pytest
from hypothesis import given
from hypothesis import strategies as st

from keelwright.errors import BadInput
from keelwright.fields import revise
from keelwright.rules import rule_sets
from keelwright.trips.leg import KINDS
from keelwright.trips.plan import Plan
from keelwright.trips.rolling import Trip
from keelwright.trips.trip_report import trip_costs, trip_headline
from support.voyages import HOUR, courier, planned, rolled, voyage

JUMP = {"kind": "jump", "duration": "10 h"}
BRAKE = {"kind": "aerobrake"}
THRUST = {"kind": "hyperthrust"}
# Astrogation of 3D against 15, the wild die first.
MADE, MISSED_BY_2, NO_JUMP = " 5 5 5 ", " 3 5 5 ", " 1 5 6 "


def test_making_every_roll_goes_as_planned():
    legs = (JUMP, {"kind": "whip"}, BRAKE, THRUST)
    trip = rolled(MADE + "2 1  2 1  5 1", *legs, speed=5)
    assert (trip.has_arrived, trip.is_unharmed, trip.state) == (True, True, planned(*legs, speed=5).end)


def test_a_miss_by_ten_is_no_jump_and_is_plotted_again():
    trip = rolled(NO_JUMP + MADE, JUMP)
    assert trip.legs[0].lines[0] == (
        "Astrogation 3D, needs 15. Rolled 1 5 6 for 5 (a wild 1 drops itself and the highest). "
        "It misses by 10: no jump."
    )
    assert trip.state.seconds == 20 * HOUR + 120


@pytest.mark.parametrize(("dice", "told"), [("6 5 3 1", "for 15 (a wild 6 is rolled again)."), (MADE, "for 15.")])
def test_the_wild_die_is_named_only_where_it_does_something(dice, told):
    assert told in rolled(dice, JUMP).legs[0].lines[0]


def test_the_navigator_gives_up_in_the_end():
    assert rolled(NO_JUMP * 2, JUMP, options={"tries": 2}).stopped == "The navigator gives up after 2 tries."


@pytest.mark.parametrize(
    ("dice", "hours", "plots", "damage"),
    [
        ("1 1" + MADE, 10 + 50, 2, 0),
        ("1 2  3 4", 20 - 7, 1, 0),
        ("1 2  6 6", 20 / 2, 1, 0),
        ("2 2  3 4", 20 + 7, 1, 0),
        ("2 3" + MADE, 20, 2, 0),
        ("3 3" + MADE, 20, 2, 0),
        ("3 4" + MADE, 20 + 24 + 10, 1, 0),
        ("4 4" + MADE, 20 + 24 + 10, 1, 0),
        ("4 5  3", 20 + 72, 1, 0),
        ("5 5", 20, 1, 10),
        ("5 6", 20, 1, 33),
        ("6 6", 20, 1, 33),
    ],
)
def test_each_mishap(dice, hours, plots, damage):
    trip = rolled(MISSED_BY_2 + dice, JUMP)
    assert (trip.has_arrived, trip.state.seconds, trip.state.damage) == (True, hours * HOUR + plots * 60, damage)
    assert trip.state.main_drive_out == dice.startswith("1 1")


def test_a_damaged_drive_with_no_backup_strands_the_ship():
    trip = rolled(MISSED_BY_2 + "1 1", JUMP, ship=courier(hyperdrive={"backup": None}))
    assert "no working backup" in trip.stopped


def test_a_mishap_on_the_backup_damages_the_backup():
    state = rolled(MISSED_BY_2 + "1 1" + MADE, JUMP | {"drive": "backup"}).state
    assert (state.main_drive_out, state.backup_out, state.seconds) == (False, True, 60 * HOUR + 120)


def test_by_a_house_rule_a_twelve_destroys_the_ship():
    options = {"mass_shadows_destroy": True}
    assert rolled(MISSED_BY_2 + "6 6", JUMP, options=options).stopped == "The ship is destroyed."
    assert rolled(MISSED_BY_2 + "6 5", JUMP, options=options).has_arrived


def test_damage_from_one_leg_hinders_the_next():
    assert rolled(MISSED_BY_2 + "5 5", JUMP, JUMP).wanted.startswith("Astrogation 3D, needs 20.")
    assert rolled(MISSED_BY_2 + "5 6", JUMP, THRUST).wanted.startswith("Round 1: Piloting 2d6 −2 for damage, needs 5.")


def test_each_hop_of_a_scout_is_rolled():
    assert rolled(MADE * 2, {"kind": "scout", "hops": 3}).wanted.startswith("Hop 3: Astrogation 3D, needs 5.")


@pytest.mark.parametrize(("keys", "damage"), [({}, 30), ({"shallow": True}, 15)])
def test_a_failed_pass_sheds_nothing_and_burns(keys, damage):
    state = rolled("1 1  3", BRAKE | keys, speed=10).state
    assert (state.speed, state.damage) == (10, damage)


@pytest.mark.parametrize(("dice", "speed"), [("3 1", 55), ("2 2", 30)])
def test_a_failed_whip_gains_half(dice, speed):
    assert rolled(dice, {"kind": "whip", "body": "earth"}, speed=5).state.speed == speed


def test_a_fumble_fails_even_a_threshold_of_one():
    assert "misses the rendezvous" in rolled("1 1", {"kind": "whip", "body": "neptune"}).stopped


def test_a_reversed_course_keeps_its_speed():
    trip = rolled("6 6", {"kind": "whip"}, speed=30)
    assert trip.legs[0].lines[0].endswith("It leaves at 4 km/s, on the reverse course.")


def test_failed_hyperthrust_still_thrusts_and_costs_its_margin():
    state = rolled("3 2  5 5", THRUST | {"rounds": 2}).state
    assert (state.overthrust_lost, state.burn_points, state.speed) == (2, 1000 - 3 * (20 + 16), 1.08)


def test_the_drive_explodes_at_half_its_original_overthrust():
    trip = rolled("1 1  4 4  7", THRUST | {"rounds": 5}, {"to": "moon"})
    assert (trip.state.overthrust_lost, trip.state.damage) == (5, 70)
    assert "drive has exploded" in trip.stopped


@pytest.mark.parametrize("rules", [rules.key for rules in rule_sets()])
def test_keeping_adds_to_the_ships_condition_and_the_next_voyage_starts_from_it(rules):
    ship = courier(rules, condition={"damage": 5, "burn_points": 40})
    trip = rolled("4 4" + MISSED_BY_2 + "1 1" + MISSED_BY_2 + "5 5", THRUST, JUMP, ship=ship)
    next_time = planned(JUMP, ship=revise(ship, ("condition",), trip.added_to(ship.condition)))
    assert next_time.ship.start[2:5] == (900, 1, True)
    assert next_time.legs[0].check.difficulty == 20
    assert trip_costs(trip) == [
        "60 Burn Points spent",
        "10% of its hull lost",
        "1 MP of overthrust lost",
        "its hyperdrive damaged",
    ]


@pytest.mark.parametrize("rules", [rules.key for rules in rule_sets()])
def test_a_ship_that_is_destroyed_is_kept_as_a_wreck_and_cannot_set_out_again(rules):
    ship = courier(rules, condition={"damage": 50})
    trip = rolled("1 1  6", BRAKE, speed=5, ship=ship)
    assert (trip.stopped, trip_costs(trip)) == ("The ship is destroyed.", ["the ship wrecked"])
    wreck = revise(ship, ("condition",), trip.added_to(ship.condition))
    assert planned({"kind": "whip"}, ship=wreck).problem.startswith("Leg 1: This ship is a wreck")


@pytest.mark.parametrize("rules", [rules.key for rules in rule_sets()])
def test_a_damaged_backup_is_kept(rules):
    ship = courier(rules)
    kept = rolled(MISSED_BY_2 + "1 1" + MADE, JUMP | {"drive": "backup"}, ship=ship).added_to(ship.condition)
    assert (kept.hyperdrive_out, kept.backup_out) == (False, True)


@pytest.mark.parametrize(("scan", "dice", "damage"), [("1 h", MADE, 0), ("0", "", 33)])
def test_a_scout_that_scans_ahead_drops_out_before_a_collision(scan, dice, damage):
    trip = rolled("1 2 6  6 6" + dice, {"kind": "scout", "hops": 1, "scan": scan})
    assert (trip.has_arrived, trip.state.damage) == (True, damage)


def test_a_trip_says_how_late_its_mishaps_made_it():
    trip = rolled(MISSED_BY_2 + "4 5  1", JUMP, deadline="1 d")
    assert trip_headline(trip).endswith("That is 20 h 1 min late for the deadline of 1 d.")


@pytest.mark.parametrize(
    ("dice", "words"), [("15", "A d6 cannot show 15"), ("5 x", "Dice are numbers"), (MADE + "2", "1 more die than")]
)
def test_wrong_dice_are_refused(dice, words):
    with pytest.raises(BadInput, match=words):
        rolled(dice, JUMP)


@given(st.lists(st.sampled_from(list(KINDS)), min_size=1, max_size=8), st.integers(0, 10**6))
def test_any_trip_replays_from_its_dice_and_never_gains_fuel_or_time(kinds, seed):
    made = voyage(*({"kind": kind, "hops": 3} for kind in kinds), speed=3)
    trip = Trip(made, made.ship, seed=seed)
    assert Trip(made, made.ship, trip.dice.thrown).legs == trip.legs
    assert all(0 <= each.after.burn_points <= each.before.burn_points for each in trip.legs)
    assert all(each.after.seconds >= each.before.seconds and each.after.speed >= 0 for each in trip.legs)
    assert sum(Plan(made, made.ship).prospects) == pytest.approx(1)
