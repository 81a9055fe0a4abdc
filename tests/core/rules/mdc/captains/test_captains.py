"""The automatic captains give the orders that pay."""

from itertools import combinations, cycle

import pytest

from keelwright.engine.fight.base import ESCAPED
from keelwright.exchange.starters import starter_ships
from keelwright.geometry import BOTTOM, FRONT, LEFT, RIGHT, TOP
from keelwright.rules import rule_set
from support import example, face_off, shares
from support.mdc import Table, gun, launcher, ship

VARIABLE = {"kind": "variable", "points": 500}


def commanded(captained, enemies, tactics="balanced", against="hold"):
    """A is under the tactics. Every attack misses, and evasion lasts two melees."""
    others = [{**each, "tactics": against} for each in (enemies if isinstance(enemies, list) else [enemies])]
    table = Table({**captained, "tactics": tactics}, others, automatic=(tactics, against))
    return table.always(strike=1, missile=1, evasion=2, dodge=1)


def enemy(*weapons, name="B", at=(10, 0), **keys):
    return ship(name, *weapons, at=at, facing=270, **keys)


def distance(table):
    return table["A"].distance_to(table["B"])


@pytest.mark.parametrize("start", [6, 40])
def test_it_holds_a_range_that_its_guns_reach_and_the_enemys_do_not(start):
    table = commanded(ship("A", gun(range=16)), enemy(gun(range=10), at=(start, 0))).melees(6)
    assert all(10 < distance(table.melees()) <= 16 for _ in range(3))


def test_it_keeps_a_slower_pursuer_out_of_range():
    table = commanded(ship("A", gun(range=16)), enemy(gun(range=8), at=(15, 0), top_speed=12), against="charge")
    assert (table.melees(8).events("strike", "B"), table.last("strike", "A").round) == ([], 8)


def test_when_outranged_it_closes_and_stops_within_its_own_range():
    table = commanded(ship("A", gun(range=4)), enemy(gun(range=30), at=(25, 0))).melees(7)
    assert all(distance(table.melees()) <= 4 for _ in range(3))


def test_it_does_not_close_for_guns_that_cannot_bear_along_with_its_best():
    captained = ship("A", gun(count=3, range=16, arc="front"), gun("Flak", range=3, arc="2 left, 2 right"))
    assert distance(commanded(captained, enemy(gun(count=9), at=(12, 0))).melees(5)) > 10


@pytest.mark.parametrize("tactics", ["aggressive", "charge"])
def test_headlong_captains_close_until_every_gun_reaches_and_never_dodge(tactics):
    table = commanded(ship("A", gun(), gun("Flak", range=4)), enemy(gun(damage=900, range=8)), tactics).melees(5)
    assert (distance(table) <= 4, table.events("dodge-declared")) == (True, [])


@pytest.mark.parametrize(
    ("arc", "at", "faces"),
    [
        ("front", (-10, 0), {FRONT}),
        ("1 front, 4 left, 4 right", (10, 0), {LEFT, RIGHT}),
        ("top/bottom", (10, 0), {TOP, BOTTOM}),
    ],
)
def test_it_turns_or_rolls_its_heaviest_face_to_the_enemy(arc, at, faces):
    table = commanded(ship("A", gun(arc=arc)), enemy(at=at)).melees()
    assert (table["A"].face_toward(table["B"]) in faces, table.fight.volleys > 0) == (True, True)


def test_while_closing_it_shows_the_guns_that_reach_and_then_the_heavier_ones():
    captained = ship("A", gun(arc="front"), gun("Carronade", count=5, range=4, arc="left"))
    table = commanded(captained, enemy(gun(), at=(19, 0))).melees(6)
    assert {each["weapon"] for each in table.events("strike", "A") if each.round == 1} == {"Laser"}
    assert table.last("strike", "A")["weapon"] == "Carronade"


def test_in_a_chase_that_it_cannot_win_it_uses_the_guns_that_reach():
    captained = ship("A", gun(arc="left"), gun("Carronade", count=9, range=4, arc="front"), placed={"speed": 24})
    runner = ship("B", at=(5, 0), placed={"speed": 24})
    assert commanded(captained, runner, against="passive").melees().last("strike")["weapon"] == "Laser"


def test_guns_beyond_those_that_should_kill_one_ship_go_to_the_next():
    enemies = [enemy(gun(), name=name, at=(10, y), hull=100) for y, name in enumerate("BCD")]
    table = commanded(ship("A", gun(count=6, damage=100)), enemies)
    table.play()
    assert sorted((each["target"], each["guns"]) for each in table.events("strike", "A")) == [
        (name, 2) for name in "BCD"
    ]


def test_it_launches_no_more_missiles_at_a_ship_than_should_finish_it():
    table = commanded(ship("A", launcher(damage=100)), enemy(at=(70, 0), hull=200)).wait_for(10)
    assert len(table.events("launch")) == 1


def test_it_launches_none_that_a_running_ship_would_outlast():
    runner = ship("B", at=(90, 0), placed={"speed": 24})
    assert commanded(ship("A", launcher()), runner, against="passive").melees().events("launch") == []


def test_it_goes_first_for_the_enemy_that_is_most_dangerous_for_its_strength():
    enemies = [enemy(gun(), name="Tough", at=(8, 0)), enemy(gun(count=3), name="Frail", hull=3_000)]
    assert {each["target"] for each in commanded(ship("A", gun()), enemies).melees().events("strike", "A")} == {"Frail"}


def test_it_tracks_a_new_target_as_soon_as_the_last_is_out():
    enemies = [enemy(gun(), hull=10), enemy(gun(), name="C")]
    table = commanded(ship("A", gun()), enemies).wait_for(2).script(strike=20).wait_for(5)
    assert [(each["second"], each["target"]) for each in table.events("target")] == [(0, "B"), (3, "C")]


@pytest.mark.parametrize(("points", "shields", "called"), [(100, 0, "Laser"), (9_000, 0, None), (100, 500, None)])
def test_it_calls_its_shots_at_a_frail_gun_with_no_shield_before_it(points, shields, called):
    table = commanded(ship("A", gun()), enemy(gun(points=points), shields={"points": shields})).melees()
    assert table.last("strike", "A")["called"] == called


def test_it_evades_under_fire_and_resets_before_that_lapses():
    table = commanded(ship("A", gun()), enemy(gun())).melees(6)
    assert [each["reset"] for each in table.events("evade")] == [False, True, True, True]
    assert table.events("evasion-over") == []


def test_it_does_not_evade_with_no_danger_or_no_engines():
    assert commanded(ship("A", gun()), enemy()).melees().events("evade") == []
    assert commanded(ship("A", gun(), acceleration=0), enemy(gun())).melees().events("evade") == []


@pytest.mark.parametrize(("weapon", "switched_on"), [(launcher(rate=1), True), (gun(), False)])
def test_it_switches_ecm_on_only_against_missiles(weapon, switched_on):
    assert commanded(ship("A", gun(), ecm=3), enemy(weapon)).melees()["A"].ecm_on == switched_on


def test_it_dodges_the_heavy_gun_and_not_the_light_one():
    enemies = [enemy(gun(rate=2, damage=2_000)), enemy(gun(damage=5), name="Gnat")]
    assert {each["attacker"] for each in commanded(ship("A", gun()), enemies).melees(2).events("dodge-declared")} == {
        "B"
    }


def test_it_does_not_dodge_when_no_roll_but_a_natural_20_could_succeed():
    table = commanded(ship("A", gun(), dodge=-8), enemy(gun(rate=2, damage=2_000))).melees()
    assert table.events("dodge-declared") == []


@pytest.mark.parametrize(("hull", "dodges"), [(10_000, False), (50, True)])
def test_it_keeps_an_action_that_it_needs_to_turn_unless_the_blow_would_finish_it(hull, dodges):
    captained = ship("A", gun(count=9, arc="front"), facing=270, combat_actions=1, hull=hull)
    table = commanded(captained, enemy(gun(rate=1, damage=50)), against="charge").script(initiative=[1, 20])
    table.play()
    assert (bool(table.events("dodge-declared")), bool(table.events("rotate"))) == (dodges, not dodges)


def test_it_moves_its_shields_to_the_facings_under_fire():
    enemies = [enemy(gun(count=6)), enemy(gun(count=6), name="C", at=(0, 10))]
    shields = commanded(ship("A", gun(), shields=VARIABLE, acceleration=0), enemies).melees()["A"].shields
    assert shields[FRONT] == shields[LEFT] == 1_500


@pytest.mark.parametrize(("warhead", "fires"), [(500, True), (1, False)])
def test_it_takes_a_gun_off_the_enemy_only_for_missiles_that_are_worth_it(warhead, fires):
    table = commanded(ship("A", gun(count=3)), enemy(launcher(rate=1, damage=warhead), at=(15, 0))).melees()
    assert {each["guns"] for each in table.events("strike", "A") if each["at_missiles"]} == ({1} if fires else set())


@pytest.mark.parametrize(("keys", "fires"), [({}, True), ({"ammo": 50}, False), ({"rate": "1/3"}, False)])
def test_an_idle_gun_fires_at_any_missile_unless_its_shots_are_scarce(keys, fires):
    captained = ship("A", gun(damage=900, **keys), acceleration=0)
    table = commanded(captained, enemy(launcher(rate=2, damage=1), at=(30, 0))).melees()
    assert bool(table.events("strike", "A")) == fires


def test_it_sends_one_counter_missile_at_a_time():
    table = commanded(ship("A", launcher(count=2, ammo=400)), enemy(launcher(rate=1, damage=900), at=(60, 0)))
    counters = [each for each in table.wait_for(14).events("launch", "A") if each["at_missiles"]]
    assert [each["missiles"] for each in counters] == [1]


def test_it_still_defends_itself_when_the_last_enemy_is_out():
    table = commanded(ship("A", gun(range=70), ecm=3), enemy(launcher(), at=(60, 0), hull=10), against="charge")
    table.script(initiative=[1, 20], strike=20).melees()
    assert (table.last("destroyed")["second"], len(table.events("ecm")), len(table.events("evade"))) == (0, 1, 1)
    assert table.last("strike", "A")["at_missiles"]


@pytest.mark.parametrize(("tactics", "leaves"), [("cautious", True), ("balanced", False)])
def test_a_cautious_captain_breaks_off_below_half_its_main_body(tactics, leaves):
    table = commanded(ship("A", gun()), enemy(gun()), tactics)
    table["A"].hull = 4_999
    assert (table.melees(3)["A"].fate == ESCAPED) == leaves


def test_a_ship_that_has_run_dry_breaks_off():
    table = commanded(ship("A", gun(ammo=2)), enemy(gun())).melees(3)
    assert (table.told("withdraw"), table["A"].fate) == ("A has nothing to fire, and breaks off.", ESCAPED)


def test_hold_fires_every_gun_that_bears_at_the_nearest_enemy_on_its_usual_seconds():
    captained = ship("A", gun(count=2, rate=2), gun("Tail gun", arc="rear"))
    table = commanded(captained, [enemy(name="Far"), enemy(name="Near", at=(5, 0))], "hold", "passive").melees()
    orders = [each for each in table.log.events if "second" in each.facts]
    assert [(each["second"], each["guns"], each["target"]) for each in orders] == [(4, 2, "Near"), (12, 2, "Near")]


@pytest.mark.parametrize(("tactics", "speed"), [("hold", 0), ("passive", 10)])
def test_hold_brakes_to_a_stop_and_passive_coasts(tactics, speed):
    table = commanded(ship("A", placed={"speed": 10}), enemy(at=(0, 90)), tactics).melees(2)
    assert (table["A"].velocity_x, table["A"].thrust_x) == pytest.approx((speed, 0))


def test_balanced_beats_charge_in_every_starter():
    for design in starter_ships(rule_set("mdc")):
        result = shares(face_off(design, design, ("charge", "balanced")), 40)
        assert result["Blue"] > result["Red"], design.name


def test_equal_squadrons_win_equally_often():
    result = shares(face_off(example("jackal"), example("jackal"), count=2), 150)
    # Chance alone gives so large a lead less than once in 500 times.
    assert abs(result["Red"] - result["Blue"]) < 0.26


def test_fights_between_any_two_starters_are_decided():
    pairs = list(combinations(starter_ships(rule_set("mdc")), 2))
    assert sum(shares(face_off(*pair), 6)["undecided"] for pair in pairs) / len(pairs) < 0.02


def test_the_example_ambush_is_decided_and_could_go_either_way():
    result = shares(example("ambush"), 40)
    assert (result["undecided"], min(result["Navy"], result["Pirates"]) > 0.1) == (0, True)


def great_fight():
    sides = [
        ship(name, at=(x, 0), facing=-10 * x, placed={"count": 25, "tactics": "passive"})
        for name, x in (("B", 9), ("C", -9))
    ]
    table = Table(sides[0], ship("A", gun()), sides[1], automatic=("balanced", "passive"))
    rolls = cycle(range(1, 20))
    table.dice.usual["initiative"] = lambda *_: next(rolls)
    return table.always(strike=1)


def test_in_a_great_fight_it_looks_over_every_side():
    table = great_fight().melees()
    assert {each.side for each in table["A"].plot.contacts} == {0, 2}


@pytest.mark.parametrize("survivor", ["B 1", "B 12", "C 25"])
def test_it_finds_the_last_enemy_left_of_a_fleet_within_the_melee(survivor):
    table = great_fight().wait_for(3)
    for each in table.fight.roster:
        if each.name not in ("A", survivor):
            table.fight.retire(each, ESCAPED)
    assert table.wait_for(5).last("target")["target"] == survivor
