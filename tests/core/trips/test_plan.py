import pytest

from keelwright.rules import rule_sets
from keelwright.trips.plan import race
from keelwright.trips.race_report import race_headline
from keelwright.trips.report import summary
from keelwright.trips.rolling import Trip
from support.voyages import HOUR, courier, planned, voyage

JUMP = {"kind": "jump", "duration": "10 h"}
MOON = {"kind": "coast", "distance": "384400 km", "burn_points": 500}
NO_DRIVES = {"class": None, "backup": None}


def only(leg, **keys):
    return planned(leg, **keys).legs[0]


@pytest.mark.parametrize(
    ("leg", "seconds"),
    [
        ({"to": "jump-point"}, 300),
        ({"to": "moon"}, 1800),
        ({"to": "next-planet"}, 4 * HOUR),
        ({"to": "system-edge", "time": "2 d"}, 48 * HOUR),
        (JUMP, 20 * HOUR + 60),
        (JUMP | {"drive": "backup"}, 100 * HOUR + 60),
        (JUMP | {"course": "known-systems"}, 20.5 * HOUR),
        (JUMP | {"course": "lost"}, 44 * HOUR),
        (JUMP | {"hours_saved": 3}, 17 * HOUR + 60),
        ({"kind": "scout", "duration": "10 h", "hops": 5, "scan": "2 h"}, 30 * HOUR + 5 * 60),
    ],
)
def test_how_long_a_leg_takes(leg, seconds):
    assert only(leg).seconds == seconds


@pytest.mark.parametrize(("rules", "a_round"), [("mdc", 15), ("d20", 6), ("d6", 5)])
def test_a_micro_jump_takes_a_minute_half_that_or_one_round(rules, a_round):
    legs = [{"kind": "micro-jump", "plotting": how} for how in ("plotted", "stored", "rushed")]
    assert [each.seconds for each in planned(*legs, ship=courier(rules)).legs] == [60, 30, a_round]


@pytest.mark.parametrize(
    ("leg", "ship", "needed"),
    [
        ({}, {}, 15),
        ({"course": "blind"}, {}, 31),
        ({"kind": "scout"}, {}, 5),
        ({}, {"hyperdrive": {"nav_computer": False}}, 45),
        ({}, {"hyperdrive": {"nav_computer": False, "astromech": True}}, 15),
        ({}, {"condition": {"damage": 9}}, 15),
        ({}, {"condition": {"damage": 10}}, 20),
        ({}, {"condition": {"damage": 33}}, 25),
        ({"hours_saved": -4}, {}, 11),
        ({"plotting": "rushed", "obstacles": 3, "ionized": 2, "hours_saved": 1}, {"condition": {"damage": 10}}, 68),
    ],
)
@pytest.mark.parametrize("rules", [rules.key for rules in rule_sets()])
def test_the_difficulty_of_a_jump(rules, leg, ship, needed):
    assert only(JUMP | leg, ship=courier(rules, **ship)).check.difficulty == needed


def test_a_ship_whose_main_drive_is_out_limps_on_its_backup():
    assert only(JUMP, ship=courier(condition={"hyperdrive_out": True})).seconds == 100 * HOUR + 60


@pytest.mark.parametrize(
    ("rules", "condition", "needed"),
    [("d6", {"level": "light", "astrogation": 5}, 25), ("d6", {"level": "heavy"}, 25), ("mdc", {"main_body": 100}, 20)],
)
def test_damage_from_a_fight_counts(rules, condition, needed):
    hull = {"hull": 1000} if rules == "mdc" else {}
    assert only(JUMP, ship=courier(rules, condition=condition, **hull)).check.difficulty == needed


@pytest.mark.parametrize(
    ("rules", "keys"),
    [
        ("mdc", {"hull": 1000, "condition": {"main_body": 1000}}),
        ("d20", {"condition": {"state": "destroyed"}}),
        ("d6", {"condition": {"ended": "destroyed"}}),
    ],
)
def test_a_wreck_cannot_travel(rules, keys):
    assert (
        only(JUMP, ship=courier(rules, **keys)).problem == "This ship is a wreck, and cannot travel. Repair it first."
    )


def test_a_ship_with_both_drives_out_cannot_jump():
    both = {"hyperdrive_out": True, "backup_out": True}
    assert "no working backup" in only(JUMP, ship=courier(condition=both)).problem


@pytest.mark.parametrize(("lost", "stopped"), [(1, [False] * 5), (2, [True, True, True, True, False])])
def test_with_all_its_engines_knocked_out_a_ship_can_neither_thrust_nor_jump(lost, stopped):
    engines = [{"name": "Engine", "role": "engines", "count": 2}]
    ship = courier(locations=engines, condition={"locations": [{"name": "Engine", "lost": lost}]})
    plan = planned({"to": "moon"}, JUMP, MOON, {"kind": "hyperthrust"}, MOON | {"burn": "drift"}, ship=ship, speed=1)
    assert ["engines are knocked out" in each.problem for each in plan.legs] == stopped


def test_a_ship_left_slow_to_plot_takes_twice_as_long():
    assert only({"kind": "micro-jump"}, ship=courier("d6", condition={"plots_slowly": True})).seconds == 120


def test_a_class_may_be_written_as_a_fraction():
    assert only(JUMP, ship=courier(hyperdrive={"class": "x1/2"})).seconds == 5 * HOUR + 60


def test_each_leg_hands_on_its_speed_fuel_and_time():
    coast = MOON | {"burn_points": 400, "keep_speed": True}
    drift = {"kind": "coast", "burn": "drift", "distance": "72,000 km"}
    plan = planned(coast, {"kind": "whip"}, JUMP, drift, {"kind": "aerobrake", "passes": 2}, MOON)
    assert [each.after.speed for each in plan.legs] == pytest.approx([6, 20, 20, 20, 16.2, 16.2])
    assert [each.after.burn_points for each in plan.legs] == [600, 600, 600, 600, 600, 100]
    assert plan.legs[3].seconds == pytest.approx(HOUR)
    assert plan.end.seconds == pytest.approx(384_400 / 6 + 21 * HOUR + 60 + 384_400 / 7.5)


def test_efficiency_is_the_ships_thrust_over_its_bare_drives():
    assert round(only(MOON, ship=courier(fuel={"drive_thrust": 10})).seconds) == 102_507


def test_a_deadline_is_met_with_the_fewest_points():
    leg = only({"kind": "coast", "deadline": "1 d"})
    assert (leg.burn_points, leg.warning) == (297, "")
    assert leg.seconds <= 24 * HOUR


def test_a_deadline_that_eats_the_reserve_says_what_keeping_it_would_take():
    leg = only({"kind": "coast", "deadline": "8 h"})
    assert leg.warning == "This leaves the ship 140 short of its combat reserve of 250 Burn Points."
    assert "Keeping the reserve, it could spend 750 and take 9 h 29 min." in leg.working


@pytest.mark.parametrize(
    ("deadline", "advice"),
    [
        ("1 d 4 h", "takes 297 Burn Points here."),
        ("12 h", "takes 890 Burn Points here, which cuts into the reserve."),
        ("10 h", "takes 1,187 Burn Points here, 187 more than it has for this leg."),
        ("4 h", "no burn here can meet it."),
    ],
)
def test_a_coast_says_what_the_voyages_deadline_takes(deadline, advice):
    assert planned(MOON, {"to": "next-planet"}, deadline=deadline).legs[0].working[-1].endswith(advice)


@pytest.mark.parametrize(("points", "timing"), [(297, "1 min 55 s early"), (296, "2 min 57 s late")])
def test_the_burn_advised_is_the_least_that_is_in_time(points, timing):
    plan = planned(MOON | {"burn_points": points}, {"to": "next-planet"}, deadline="1 d 4 h")
    assert f"{timing} for the deadline of 1 d 4 h" in summary(plan)


@pytest.mark.parametrize("burn", ["drift", "all-but-reserve"])
def test_no_burn_is_advised_where_a_later_legs_time_hangs_on_it(burn):
    plan = planned(MOON | {"keep_speed": True}, MOON | {"burn": burn}, deadline="3 d")
    assert not plan.problem
    assert "deadline" not in " ".join(plan.legs[0].working)


def test_all_but_the_reserve_counts_fuel_spent_before():
    leg = only({"kind": "coast", "burn": "all-but-reserve"}, ship=courier(condition={"burn_points": 100}), reserve=30)
    assert (leg.burn_points, leg.after.burn_points) == (600, 300)


def test_without_a_reentry_system_a_pass_sheds_one_percent():
    assert only({"kind": "aerobrake"}, speed=10, ship=courier(fuel={"reentry": False})).after.speed == 9.9


def test_hyperthrust_is_twice_the_overthrust_at_three_points_each():
    leg = only({"kind": "hyperthrust", "rounds": 2}, ship=courier(condition={"overthrust": 2}))
    assert (leg.burn_points, leg.seconds, leg.after.speed, leg.check.threshold) == (96, 60, 0.96, 5)


@pytest.mark.parametrize(("damage", "modifier"), [(0, 0), (10, -1), (33, -2), (70, -2)])
def test_damage_hinders_piloting_but_not_navigation(damage, modifier):
    plan = planned({"kind": "aerobrake"}, {"kind": "whip"}, speed=5, ship=courier(condition={"damage": damage}))
    assert [each.check.modifier for each in plan.legs] == [modifier, 0]


@pytest.mark.parametrize(
    ("leg", "ship", "words"),
    [
        (MOON | {"burn_points": 0}, {}, "On zero Burn Points"),
        (MOON | {"efficiency": 1.2}, {}, "An efficiency of 1.2 is above 1"),
        (MOON | {"efficiency": 0}, {}, "too little thrust"),
        (MOON, {"fuel": {"drive_thrust": 4}}, "An efficiency of 1.25 is above 1"),
        (MOON | {"burn_points": 1001}, {}, "Too little fuel: this takes 1,001 Burn Points, and the ship has 1,000"),
        (MOON, {"fuel": {"burn_points": 0}}, "This ship has no Burn Points"),
        (MOON | {"burn": "all-but-reserve"}, {"condition": {"burn_points": 750}}, "nothing is left above the reserve"),
        (MOON | {"burn": "drift"}, {}, "at rest"),
        (MOON | {"deadline": "0"}, {}, "no time at all"),
        (MOON, {"condition": {"overthrust": 5}}, "drive has exploded"),
        (JUMP, {"hyperdrive": NO_DRIVES}, "no hyperdrive"),
        (JUMP | {"drive": "backup"}, {"hyperdrive": {"backup": None}}, "no backup"),
        (JUMP, {"hyperdrive": {"backup": None}, "condition": {"hyperdrive_out": True}}, "no working backup"),
        (JUMP | {"hours_saved": 20}, {}, "cannot save 20 h"),
        ({"kind": "aerobrake"}, {}, "no speed to shed"),
        ({"kind": "hyperthrust"}, {"fuel": {"overthrust": 0}}, "no overthrust"),
        ({"kind": "hyperthrust", "rounds": 17}, {}, "Too little fuel: this takes 1,020"),
    ],
)
def test_a_leg_that_cannot_be_flown_says_why_and_changes_nothing(leg, ship, words):
    plan = planned(leg, {"kind": "whip"}, ship=courier(**ship))
    assert words in plan.legs[0].problem
    assert (plan.legs[0].after, plan.legs[1].problem) == (plan.ship.start, "")
    assert plan.prospects == (0, 0, 0, 1)


def enumerated(made, faces=(), chance=1.0, ends=None):
    """Plays every way that the dice can fall. Dice that only say how long or how badly are given as ones."""
    ends = ends if ends is not None else [0.0, 0.0, 0.0]
    trip = Trip(made, made.ship, faces)
    if not trip.is_unharmed:
        ends[1] += chance
    elif not trip.wanted:
        ends[2 if trip.stopped else 0] += chance
    elif "mishap" in trip.wanted:
        for total in range(2, 13):
            enumerated(made, (*faces, total // 2, total - total // 2), chance * (6 - abs(total - 7)) / 36, ends)
    elif any(word in trip.wanted for word in ("hours", "days", "heat")):
        enumerated(made, (*faces, *[1] * int(trip.wanted.split()[1].partition("d")[0])), chance, ends)
    else:
        for face in range(1, 7):
            enumerated(made, (*faces, face), chance / 6, ends)
    return ends


@pytest.mark.parametrize(
    ("legs", "tries"),
    [
        ([JUMP | {"difficulty": 12}], 2),
        ([{"kind": "scout", "hops": 2}], 1),
        ([{"kind": "scout", "hops": 1}], 2),
        ([{"kind": "scout", "hops": 1, "scan": "0"}], 2),
        ([{"kind": "whip", "body": "mars"}, {"kind": "aerobrake", "passes": 2}, {"kind": "hyperthrust"}], 1),
        # Only after a failed first whip does the second bring the ship to a dead stop.
        ([{"kind": "whip", "body": "earth"}, {"kind": "whip", "body_speed": 15}, MOON | {"burn": "drift"}], 1),
    ],
)
def test_the_chances_of_a_whole_voyage_agree_with_enumeration(legs, tries):
    ship = courier(hyperdrive={"astrogation": "1D"}, fuel={"piloting": 1, "navigation": 1})
    plan = planned(*legs, ship=ship, speed=5, options={"tries": tries, "wild_die": "none"})
    odds = plan.prospects
    assert [odds.unharmed, odds.harmed, odds.stopped] == pytest.approx(enumerated(plan.voyage), abs=1e-12)
    assert sum(odds) == pytest.approx(1)


def test_going_as_planned_needs_every_roll():
    plan = planned({"kind": "whip", "body": "earth"}, {"kind": "hyperthrust", "rounds": 2})
    assert plan.prospects.as_planned == pytest.approx(32 / 36 * (20 / 36) ** 2)


def test_scouting_is_safer_than_a_blind_jump():
    scout, blind = (planned(leg).prospects for leg in ({"kind": "scout"}, JUMP | {"course": "blind"}))
    assert scout.unharmed > 2 * blind.unharmed
    # Most blind jumps find no course at all, so compare the ships that do get away.
    assert 2 * scout.harmed / (1 - scout.stopped) < blind.harmed / (1 - blind.stopped)


def test_ships_of_any_game_race_and_those_that_cannot_come_last():
    rivals = [courier("d20", NO_DRIVES, name="Barge"), courier("d6", {"class": 1}, name="Dart")]
    plans = race(voyage(JUMP).model_copy(update={"rivals": tuple(rivals)}))
    assert [plan.ship.design.name for plan in plans] == ["Dart", "Courier", "Barge"]
    assert race_headline(plans) == "Dart gets there first, by 10 h."
    assert race_headline([plans[1], plans[1]]) == "Courier and Courier get there together."
    assert race_headline(plans[1:]) == "Only Courier can fly the route."
