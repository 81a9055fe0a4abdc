"""The automatic captains give the orders that pay."""

from itertools import combinations

import pytest

from keelwright.engine.fight.base import DISABLED, ESCAPED
from keelwright.exchange.starters import starter_ships
from keelwright.geometry import FRONT, LEFT, RIGHT
from keelwright.rules import rule_set
from keelwright.rules.d6.fight.tables import (
    CAUTIOUS,
    HEAVY,
    SEVERE,
    STOP,
)
from support import face_off, shares
from support.d6 import Table, fighter, gun, place, ship

ACE = {"piloting": "8D"}


def commanded(captained, enemies, tactics="balanced", terrain="very-easy", **options):
    placed = {**captained, "tactics": tactics}
    lists = enemies if isinstance(enemies, list) else [enemies]
    others = [{**each, "tactics": "hold" if tactics == "passive" else "passive"} for each in lists]
    return Table(placed, others, terrain=terrain, automatic=(tactics,), **options).unhurt()


def maneuvers(table):
    return {each["maneuver"] for each in table.events("helm", "A")}


def test_a_fighter_closes_fast_and_then_fires_and_dodges():
    table = commanded(fighter("A", gun(arc="front"), space=8, crew=ACE), fighter("B", gun(), at=(0, 150))).play(8)
    assert "all-out" in {each["speed"] for each in table.events("helm", "A")}
    assert (table.last("declare", "A")["dodge"], table.last("attack")["range"] <= 12) == ("dodge", True)


@pytest.mark.parametrize("tactics", ["aggressive", "charge"])
def test_headlong_captains_never_dodge(tactics):
    table = commanded(fighter("A", gun(), crew=ACE), fighter("B", gun(), at=(0, 20)), tactics).play(4)
    assert {each["dodge"] for each in table.events("declare", "A")} == {"none"}


def test_a_poor_pilot_does_not_dodge_when_the_range_protects_it_better():
    table = commanded(ship("A", gun(), maneuverability="0D", crew={"piloting": "2D"}), ship("B", gun(), at=(0, 24)))
    assert table.play().last("declare", "A")["dodge"] == "none"


def test_a_capital_ship_brings_its_broadside_to_bear_and_combines_its_fire():
    broadsides = gun(arc="1 front, 6 left, 6 right", damage="4D")
    table = commanded(ship("A", broadsides), ship("B", gun(), at=(0, 11), hull="7D")).play(3)
    assert table["A"].arc_toward(table["B"]) in (LEFT, RIGHT)
    assert table.last("attack")["guns"] > 1


def test_a_broadside_ship_turns_in_time_for_an_enemy_that_is_coming_anyway():
    coming = ship("B", gun(), at=(0, 30), facing=180, speed="cruising", hull="7D")
    broadsides = gun(arc="1 front, 6 left, 6 right", range="1/2/25")
    table = commanded(ship("A", broadsides), coming, terrain="moderate").play()
    assert table["A"].arc_toward(table["B"]) in (LEFT, RIGHT)


def test_charge_keeps_its_bow_on_and_fires_once_where_aggressive_turns_a_broadside_and_fires_twice():
    def fought(tactics):
        captained = ship("A", gun(arc="1 front, 6 left, 6 right", damage="4D"), space=2)
        table = commanded(captained, ship("B", gun(), at=(0, 3), hull="7D"), tactics).play(2)
        return table["A"].arc_toward(table["B"]) in (LEFT, RIGHT), table.last("declare", "A")["shots"]

    assert (fought("charge"), fought("aggressive")[0]) == ((False, 1), True)
    assert fought("aggressive")[1] > 1


def test_guns_left_over_join_a_group_and_long_shots_are_rolled_as_one():
    table = commanded(ship("A", gun(count=7, rate=1), space=0), fighter("B", at=(0, 20))).play()
    assert [each["guns"] for each in table.events("attack")] == [7]


@pytest.mark.parametrize(("gunnery", "shots"), [("3D", 1), ("5D", 2), ("9D", 3)])
def test_a_better_gunner_takes_more_shots(gunnery, shots):
    captained = ship("A", gun(), crew={"gunnery": gunnery}, space=0)
    assert commanded(captained, ship("B", at=(0, 20))).play().last("declare", "A")["shots"] == shots


def test_a_pilot_whose_controls_are_ionized_takes_fewer_shots():
    def shots(ionized):
        table = commanded(fighter("A", gun(), crew={"gunnery": "5D"}, space=0), fighter("B", at=(0, 20)))
        table["A"].ionized_next = ionized
        return table.play().last("declare", "A")["shots"]

    assert (shots(0), shots(2)) == (2, 1)


def test_once_in_range_a_lone_pilot_slows_to_a_free_move_and_saves_the_die():
    captained = fighter("A", gun(arc="front"), speed="cruising", crew={"gunnery": "6D"})
    table = commanded(captained, fighter("B", gun(), at=(0, 24))).play()
    assert (table["A"].speed, table.last("declare", "A")["helm"]) == (CAUTIOUS, False)


def test_it_dodges_for_the_range_that_the_enemy_is_about_to_reach():
    def dodge(facing):
        enemy = ship("B", gun(), at=(0, 20), facing=facing, speed="cruising")
        return (
            commanded(ship("A", gun(), space=1, crew={"piloting": "3D+1"}), enemy).play().last("declare", "A")["dodge"]
        )

    assert (dodge(facing=180), dodge(facing=90)) == ("dodge", "none")


def test_nobody_dodges_an_enemy_whose_controls_are_dead():
    table = commanded(fighter("A", gun(), crew=ACE), fighter("B", gun(), at=(0, 9)))
    assert table.play().last("declare", "A")["dodge"] == "dodge"
    table["B"].controls_dead_until = 3
    assert table.play().last("declare", "A")["dodge"] == "none"


def test_in_a_duel_it_sits_out_a_deadly_first_volley_but_not_two_running():
    table = commanded(ship("A", gun()), ship("B", gun(count=4, damage="8D"), at=(0, 9), facing=180))
    table.script(initiative=[2, 12] * 3).play(3)
    assert [each["dodge"] == "full-dodge" for each in table.events("declare", "A")] == [True, False, True]


@pytest.mark.parametrize(("tactics", "is_shielded"), [("aggressive", False), ("charge", True)])
def test_at_close_quarters_it_slips_round_the_shields(tactics, is_shielded):
    captained = fighter("A", gun(), speed="cautious", space=8)
    enemy = fighter("B", gun(arc="front"), at=(0, 3), facing=180, shields="3D")
    table = commanded(captained, enemy, tactics).play()
    assert (table["B"].arc_toward(table["A"]) == FRONT) == is_shielded


def test_ion_cannons_go_for_the_ship_whose_controls_one_hit_would_kill():
    enemies = [ship("Nimble", at=(0, 9), maneuverability="4D"), ship("Clumsy", at=(1, 9), maneuverability="1D")]
    table = commanded(ship("A", gun(kind="ion", damage="3D"), space=0), enemies).play()
    assert {each["target"] for each in table.events("attack")} == {"Clumsy"}


@pytest.mark.parametrize(("space", "keeps_away"), [(8, True), (4, False)])
def test_only_the_faster_ship_tries_to_stay_outside_the_others_guns(space, keeps_away):
    captained = ship("A", gun(range="3/12/40", fire_control="0D"), space=space)
    table = commanded(captained, ship("B", gun(fire_control="6D"), at=(0, 60))).play()
    assert (table["A"].plot.best_range > 25) == keeps_away


@pytest.mark.parametrize(("tactics", "pips"), [("balanced", 6), ("charge", 0)])
def test_shields_go_to_the_arc_that_faces_the_enemy(tactics, pips):
    captained = ship("A", gun(arc="left"), shields="2D")
    assert commanded(captained, ship("B", gun(), at=(-3, 0)), tactics).play()["A"].left_shield == pips


@pytest.mark.parametrize(("piloting", "turn"), [("8D", "bootlegger"), ("2D", "sharp-turn")])
def test_only_a_good_pilot_risks_a_bootlegger(piloting, turn):
    captained = fighter("A", gun(arc="front"), speed="cruising", crew={"piloting": piloting})
    assert maneuvers(commanded(captained, fighter("B", at=(0, -60))).play()) == {turn}


def test_a_fighter_that_has_overshot_rotates():
    captained = fighter("A", gun(arc="front"), speed="cautious")
    table = commanded(captained, fighter("B", gun(), at=(0, -1))).play()
    assert (maneuvers(table), table["A"].arc_toward(table["B"])) == ({"rotation"}, FRONT)


def test_in_terrain_beyond_its_pilot_it_creeps_on_thrusters_and_rolls_nothing():
    table = commanded(ship("A", gun(), crew={"piloting": "2D"}), ship("B", at=(60, 0)), terrain="heroic").play(3)
    assert (place(table["A"]), table.events("helm-roll")) == ((6, 0, 90), [])


@pytest.mark.parametrize(("piloting", "changes"), [("8D", 1), ("2D", 0)])
def test_only_a_good_pilot_accelerates_hard(piloting, changes):
    table = commanded(ship("A", gun(), crew={"piloting": piloting}), ship("B", at=(0, 300))).play()
    assert len(table.events("hard-change")) == changes


def test_it_eases_off_before_a_strain_check_that_the_hull_would_fail():
    table = commanded(fighter("A", gun(), hull="2D", crew=ACE), fighter("B", at=(0, 900))).play(15)
    assert (table["A"].y > 200, table.events("strain")) == (True, [])


def test_it_leaves_the_plane_when_that_earns_a_bonus():
    table = commanded(fighter("A", gun()), fighter("B", gun(), at=(0, 20)), z_bonus="1D").play(2)
    assert ("slide" in maneuvers(table), table["A"].z_advantage_over(table["B"])) == (True, 3)


def test_torpedoes_go_at_the_slow_target_and_are_kept_from_the_fast_one():
    bomber = ship("A", gun(), gun("Torpedo", kind="missile", ammo=4, rate=1, damage="9D"), space=0)
    fast = ship("Fast", at=(-3, 9), facing=90, speed="cruising")
    assert {each["weapon"] for each in commanded(bomber, fast).play().events("attack")} == {"Laser"}
    attacks = commanded(bomber, [fast, ship("Slow", at=(0, 11))]).play().events("attack")
    assert [each["target"] for each in attacks if each["weapon"] == "Torpedo"] == ["Slow"]


def test_guns_beyond_those_that_should_kill_one_ship_go_to_the_next():
    enemies = [ship(name, at=(x, 8), hull="1D") for x, name in enumerate("BCD")]
    table = commanded(ship("A", gun(count=9, damage="8D", rate=1)), enemies)
    table.dice.usual["gunnery"] = lambda count, sides, side: count
    assert {each["target"] for each in table.play().events("attack")} == {"B", "C", "D"}


def test_each_gun_goes_for_ships_of_its_own_scale():
    enemies = [ship("Big", at=(0, 9)), fighter("Small", at=(1, 9))]
    attacks = commanded(ship("A", gun("Heavy"), gun("Flak", scale="starfighter")), enemies).play().events("attack")
    assert {(each["weapon"], each["target"]) for each in attacks} == {("Heavy", "Big"), ("Flak", "Small")}


def test_a_tractor_beam_that_has_a_catch_is_not_fired_again():
    table = commanded(ship("A", gun(kind="tractor", damage="9D")), ship("B", at=(0, 12))).play(3)
    assert (len(table.events("attack")), len(table.events("held"))) == (1, 3)


def test_it_fights_on_and_shuts_an_overloading_generator_down_at_the_last_moment():
    table = commanded(ship("A", gun()), ship("B", gun(), at=(0, 9)))
    table["A"].worst_damage, table["A"].explodes_in = SEVERE, 3
    assert (table.play(3)["A"].fate, table.last("attack").round) == (DISABLED, 3)


@pytest.mark.parametrize(("tactics", "leaves"), [("cautious", True), ("balanced", False)])
def test_a_cautious_captain_breaks_off_when_heavily_damaged(tactics, leaves):
    table = commanded(ship("A", gun()), ship("B", gun(), at=(0, -20)), tactics)
    table["A"].worst_damage = HEAVY
    table.fight.scenario.max_rounds = 5
    table.fight.play()
    assert (table["A"].fate == ESCAPED) == leaves


def test_an_unarmed_ship_that_cannot_outrun_its_hunter_dodges_fully_until_it_can_jump():
    table = commanded(ship("A", hyperdrive={"class": 2}), ship("B", gun(range="3/50/200"), at=(0, -9), space=9))
    assert table.play(12)["A"].fate == ESCAPED
    assert {(each["dodge"], each["shots"]) for each in table.events("declare", "A")} == {("full-dodge", 0)}


def test_a_ship_that_cannot_hurt_a_more_dangerous_enemy_gives_up():
    table = commanded(fighter("A", gun(damage="2D"), hull="9D"), ship("B", gun(), at=(0, 20), hull="7D")).play(7)
    assert [each.round for each in table.events("withdraw")] == [7]


def test_hold_stops_and_fires_every_gun_that_bears_once_at_the_nearest_enemy():
    captained = fighter("A", gun(count=2), gun("Tail gun", arc="rear"), gun("Ion"), speed="cautious")
    table = commanded(captained, [fighter("Far", at=(0, 20)), fighter("Near", at=(0, 9))], "hold").play()
    shots = [(each["weapon"], each["target"]) for each in table.events("attack")]
    assert shots == [("Laser", "Near"), ("Laser", "Near"), ("Ion", "Near")]
    assert (table["A"].speed, place(table["A"])) == (STOP, (0, 0, 0))


def test_passive_keeps_its_course_and_speed():
    table = commanded(ship("A", gun(), speed="cautious"), ship("B", at=(9, 0)), "passive").play(2)
    assert (table["A"].speed, place(table["A"]), table.fight.volleys) == (CAUTIOUS, (0, 6, 0), 0)


def test_fights_between_any_two_starters_are_decided():
    pairs = list(combinations(starter_ships(rule_set("d6")), 2))
    assert sum(shares(face_off(*pair), 4)["undecided"] for pair in pairs) / len(pairs) < 0.02
