"""The automatic captains give the orders that pay."""

import pytest

from keelwright.engine.fight.base import DISABLED, ESCAPED
from keelwright.exchange.documents import to_table
from keelwright.exchange.starters import starter_ships
from keelwright.geometry import FRONT, LEFT, RIGHT
from keelwright.odds.story import tell
from keelwright.rules import rule_set
from keelwright.rules.d20.fight.pieces import ALL_ROUND, STRAFING
from keelwright.rules.d20.fight.tables import DEFENSIVE, FULL_DEFENSE, NORMAL, STATIONARY
from support import face_off, shares
from support.d20 import Table, gun, launcher, ship

STARTERS = {design.name: design for design in starter_ships(rule_set("d20"))}
NOSE_GUN = gun(arc="front", range="+0/+0/-/-", fire_control=6)
BROADSIDES = gun(arc="3 left, 3 right", fire_control=8, range="+0/+0/+0/+0")


def fighter(*weapons, **keys):
    usual = {"size": "tiny", "speed": "attack", "max_speed": 8, "hull": 100, "tactics": "balanced"}
    return ship("A", *(weapons or [NOSE_GUN]), **usual | keys)


def capital(name, *weapons, **keys):
    return ship(name, *weapons, **{"size": "huge", "speed": "cruising", "max_speed": 4, **keys})


def table_of(*sides, **keys):
    """Every attack misses and every check succeeds."""
    return Table(*sides, **keys).roll_usually(attack=1, pilot=20, repair=20)


def test_a_fighter_out_of_range_takes_two_moves_toward_the_enemy_and_dodges():
    table = table_of(fighter(), ship("B", gun(), at=(0, 30))).turn("A")
    assert (table.place("A"), table["A"].stance) == ((0, 16, 0), DEFENSIVE)


@pytest.mark.parametrize("at", [(0, 9), (7, 2), (-5, 0), (2, -3), (-3, -3)])
def test_a_fighter_brings_its_nose_gun_to_bear(at):
    assert table_of(fighter(), ship("B", gun(), at=at)).turn("A").fight.volleys == 1


def test_a_good_pilot_makes_a_quick_turn_at_an_enemy_astern():
    table = table_of(fighter(crew_quality="ace"), ship("B", gun(), at=(0, -8))).turn("A")
    assert (len(table.events("quick-turn")), table.fight.volleys) == (1, 1)


def test_an_aggressive_fighter_makes_attack_runs():
    table = table_of(fighter(tactics="aggressive"), ship("B", gun(), at=(0, 10))).turn("A")
    assert table.modifiers()["attack run"] == 2


@pytest.mark.parametrize(("tactics", "stance"), [("balanced", DEFENSIVE), ("aggressive", NORMAL), ("charge", NORMAL)])
def test_a_fighter_that_can_hardly_miss_flies_defensively(tactics, stance):
    marksman = fighter(NOSE_GUN | {"fire_control": 25}, tactics=tactics)
    assert table_of(marksman, ship("B", gun(fire_control=12), at=(0, 9))).turn("A")["A"].stance == stance


@pytest.mark.parametrize(("crew", "strafes"), [("ace", True), ("untrained", False)])
def test_only_a_good_pilot_strafes(crew, strafes):
    target = capital("B", gun(count=10, fire_control=14), at=(0, 6), size="colossal", hull=300)
    assert (table_of(fighter(crew_quality=crew), target).turn("A")["A"].hold == STRAFING) is strafes


def test_the_starter_ace_strafes_the_starter_battleship():
    ace = {"ship": to_table(STARTERS["Peregrine"]), "at": [0, 0], "facing": 0, "speed": "attack", "tactics": "balanced"}
    table = table_of(ace, {"ship": to_table(STARTERS["Mastodon"]), "at": [0, 6]})
    assert table.turn("Peregrine")["Peregrine"].hold == STRAFING


def under_missile_fire(target, obstacles=()):
    return table_of(target, ship("B", launcher(), at=(0, -19)), obstacles=obstacles).fire("B", "A")


def test_a_fighter_leads_a_missile_into_an_asteroid():
    table = under_missile_fire(fighter(), [{"at": [0, 6]}]).turn("A")
    assert (table.last("distracted")["target"], table["A"].inbound) == ("Asteroid", [])


def test_with_a_missile_after_it_and_nothing_to_fire_at_a_fighter_goes_on_full_defense():
    assert under_missile_fire(fighter()).turn("A")["A"].stance == FULL_DEFENSE


def test_with_the_enemy_out_a_fighter_outruns_the_last_missile():
    table = under_missile_fire(fighter())
    table.fight.retire(table["B"], DISABLED)
    table.script(initiative=[20, 1])
    assert (table.fight.play(), table.events("missile-attack"), table.last("outrun")["missiles"]) == (0, [], 1)


@pytest.mark.parametrize(("others", "runs"), [([], True), ([ship("C", gun(), at=(2, 19), hull=5_000)], False)])
def test_a_fighter_runs_from_missiles_once_its_own_should_finish_the_last_enemy(others, runs):
    tubes = launcher(count=3, ammo=9)
    table = table_of(fighter(tubes), [ship("B", tubes, at=(0, 19), hull=100), *others])
    table.fire("B", "A", "A", "A").turn("A").turn("B").turn("A")
    assert [table["A"].distance_to(missile) > 9 for missile in table["A"].inbound] == [runs] * 3


def test_in_mid_fight_a_frigate_leaves_its_course_to_put_point_defense_on_a_salvo():
    flak = gun("Flak", count=6, point_defense=True, fire_control=18)
    frigate = capital("A", gun(damage="20", fire_control=10), flak, hull=300, maneuver=-20, tactics="balanced")
    table = table_of(frigate, ship("B", launcher(count=2), at=(0, 13))).fire("B", "A", "A").turn("A")
    assert [event["missile"] for event in table.events("attack") if event["weapon"] == "Flak"] == [1] * 6


def test_a_ship_too_slow_to_run_flies_up_to_a_missile_with_its_point_defense():
    frigate = capital("A", gun(count=4, point_defense=True, fire_control=10), hull=100, tactics="balanced")
    table = table_of(frigate, ship("B", launcher(), at=(0, 13))).fire("B", "A")
    table.fight.retire(table["B"], DISABLED)
    assert [(event["missile"], event["range"]) for event in table.turn("A").events("attack")] == [(1, 0)] * 4


def test_point_defense_fires_at_a_missile_alongside():
    station = capital("A", gun(point_defense=True), max_speed=0, tactics="balanced")
    assert under_missile_fire(station).turn("B").turn("A").last("attack")["missile"] == 1


def test_a_capital_ship_turns_its_broadside_to_the_enemy():
    table = table_of(capital("A", BROADSIDES, tactics="balanced"), capital("B", gun(), at=(0, 15))).turn("A")
    assert table["A"].arc_to(table["B"]) in (LEFT, RIGHT)
    assert table.fight.volleys == 3


def test_a_capital_ship_angles_its_shields_at_a_lone_enemy_and_evens_them_when_flanked():
    table = table_of(capital("A", BROADSIDES, shields=100, tactics="balanced"), capital("B", gun(), at=(15, 0)))
    assert (table.turn("A")["A"].shield_arc, table.fight.volleys) == (RIGHT, 3)
    table.fight.board.shift(table["B"], -30, 0)
    assert table.turn("A")["A"].shield_arc == ALL_ROUND


def test_a_capital_ship_getting_under_way_angles_its_shields_to_the_side_that_it_then_presents():
    cruiser = capital("A", BROADSIDES, shields=300, speed="stationary", maneuver=-20, tactics="balanced")
    table = table_of(cruiser, capital("B", gun(), at=(1, 20))).turn("A")
    assert (table["A"].shield_arc, table["A"].arc_to(table["B"])) == (RIGHT, FRONT)
    table.turn("A")
    assert (table["A"].shield_arc, table["A"].arc_to(table["B"])) == (RIGHT, RIGHT)


def test_shields_are_not_angled_at_an_enemy_that_will_be_round_them_in_two_moves():
    table = table_of(capital("A", BROADSIDES, shields=100, tactics="balanced"), ship("B", gun(), at=(15, 0), speed=8))
    assert table.turn("A")["A"].shield_arc == ALL_ROUND


@pytest.mark.parametrize(("their_speed", "volleys"), [(8, 1), (2, 0)])
def test_a_ship_gives_up_a_poor_shot_to_open_the_range_only_if_it_is_the_faster(their_speed, volleys):
    sniper = capital("A", gun(range="-20/-20/-20/+0", fire_control=12), tactics="balanced")
    assert table_of(sniper, ship("B", at=(0, 1), max_speed=their_speed)).turn("A").fight.volleys == volleys


def test_a_ship_that_must_fly_away_from_its_enemy_fires_first():
    freighter = ship("A", gun(fire_control=10), speed="attack", max_speed=5, maneuver=-20, tactics="balanced")
    assert table_of(freighter, ship("B", gun(), at=(0, -5))).turn("A").last("attack")["range"] == 5


def test_a_slow_ship_backs_off_to_keep_its_best_range():
    monitor = capital("A", gun(arc="front", range="-/-/-/+0"), max_speed=1, maneuver=-20, tactics="balanced")
    table = table_of(monitor, ship("B", at=(0, 10), max_speed=0)).turn("A")
    assert (table.place("A"), table.fight.volleys) == ((0, -1, 0), 1)


def test_a_fighter_with_two_enemies_after_it_makes_no_attack_run():
    hunters = [ship(name, gun(), at=(x, 10), tactics="hold") for x, name in enumerate("BC")]
    table = table_of(fighter(tactics="aggressive"), hunters).turn("B").turn("C").turn("A")
    assert (table.events("attack-run"), table.last("attack")["ship"]) == ([], "A")


def test_a_capital_ship_between_two_enemies_keeps_its_shields_even_and_fires_both_broadsides():
    enemies = [capital("B", gun(), at=(12, 0)), capital("C", gun(), at=(-12, 0))]
    table = table_of(capital("A", BROADSIDES, shields=100, tactics="balanced"), enemies).turn("A")
    assert (table["A"].shield_arc, table.fight.volleys) == (ALL_ROUND, 6)


def test_a_station_mends_its_shields_while_nothing_is_in_range():
    table = table_of(capital("A", gun(), shields=100, max_speed=0, tactics="balanced"), ship("B", gun(), at=(0, 30)))
    table["A"].shields = 50
    assert table.turn("A")["A"].shields == 60


def test_a_big_ship_rams_a_cripple_that_its_guns_can_barely_scratch():
    rammer = capital("A", gun(damage="40", fire_control=12), tactics="balanced")
    table = table_of(rammer, capital("B", gun(), at=(0, 3), facing=90, hull=150, dr=30)).turn("A")
    assert len(table.events("ram")) == 1


def test_guns_move_on_once_their_target_is_out():
    enemies = [ship(name, gun(), at=(x, 8), hull=10) for x, name in enumerate("BCD")]
    table = Table(capital("A", gun(count=5, fire_control=30), max_speed=0, tactics="balanced"), enemies)
    assert sorted(event["target"] for event in table.roll_usually(attack=10).turn("A").events("attack")) == list("BCD")


def test_no_more_missiles_are_launched_than_the_target_needs():
    bomber = fighter(launcher(count=8, ammo=8), speed="stationary")
    assert table_of(bomber, ship("B", gun(), at=(0, 18), hull=100)).turn("A")["A"].ammo == [5]


@pytest.mark.parametrize("tactics", ["balanced", "charge"])
def test_ion_damage_is_repaired(tactics):
    table = Table(fighter(tactics=tactics), ship("B", gun(kind="ion", damage="30", fire_control=30), at=(0, 1)))
    assert not table.fire("B", "A", attack=10).turn("A", repair=20)["A"].is_ionized


def test_a_fighter_stays_to_wear_down_an_enemy_that_cannot_fire_back():
    assert not table_of(fighter(), ship("B", at=(0, 10), hull=100_000)).turn("A")["A"].is_withdrawing


def test_a_fighter_that_cannot_get_through_the_enemys_dr_leaves():
    table = table_of(fighter(), capital("B", gun(), at=(0, 10), dr=500))
    for _ in range(4):
        table.turn("A")
    assert (table["A"].fate, table.fight.volleys) == (ESCAPED, 0)


@pytest.mark.parametrize(("tactics", "withdraws"), [("cautious", True), ("balanced", False)])
def test_a_cautious_ship_breaks_off_below_half_its_hull(tactics, withdraws):
    table = table_of(fighter(tactics=tactics), ship("B", gun(), at=(0, 10), hull=100))
    table["A"].hull = 49
    assert table.turn("A")["A"].is_withdrawing is withdraws


def test_hold_stays_still_and_fires_what_bears_at_the_nearest_enemy():
    holder = ship("A", gun("Fore", arc="front"), gun("Aft", arc="rear"), tactics="hold")
    table = table_of(holder, [ship("Far", at=(0, -9)), ship("Near", at=(0, 4))]).turn("A")
    assert [(event["weapon"], event["target"]) for event in table.events("attack")] == [("Fore", "Near")]
    assert (table.place("A"), table["A"].speed, table["A"].arc_to(table["Near"])) == ((0, 0, 0), STATIONARY, FRONT)


@pytest.mark.parametrize("name", ["Peregrine", "Aurochs"])
def test_charge_only_closes_and_fires(name):
    story = tell(face_off(STARTERS[name], STARTERS["Aurochs"], ("charge", "charge")), 1)
    kinds = {event.kind for event in story.events}
    assert "attack" in kinds
    assert not kinds & {"angle", "attack-run", "quick-turn", "hold", "ram", "distracted", "recovered"}


@pytest.mark.parametrize("name", ["Gnat", "Peregrine", "Pelican"])
def test_a_small_ship_against_a_battleship_is_decided(name):
    assert shares(face_off(STARTERS[name], STARTERS["Mastodon"]), 10)["undecided"] == 0
