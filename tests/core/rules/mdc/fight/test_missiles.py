"""Missile flight, ECM, and shooting missiles down."""

import pytest

from keelwright.rules.mdc.fight.orders import Evade, SwitchEcm
from support.mdc import Table, duel, gun, launcher, modifiers, refuses, ship


def test_launchers_fire_one_volley_spend_ammunition_and_share_one_damage_roll():
    table = duel(launcher(count=2)).aim("A", "B").script(missile=10, damage=3).melees()
    assert (table["A"].systems[0].ammo, table["B"].hull, table.fight.volleys) == (32, 10_000 - 8 * 30, 1)


def test_the_last_volley_is_whatever_is_left():
    assert duel(launcher(ammo=3)).aim("A", "B").script(missile=2).melees().last("launch")["missiles"] == 3


@pytest.mark.parametrize(("keys", "distance", "arrival"), [({}, 25, 5), ({}, 26, 6), ({"speed": 30}, 26, 13)])
def test_missiles_fly_75_miles_a_melee_unless_the_weapon_says_otherwise(keys, distance, arrival):
    table = duel(launcher(**keys), at=(distance, 0)).aim("A", "B").script(missile=2).melees()
    assert table.last("missile-strike")["second"] == arrival


@pytest.mark.parametrize(("reach", "arrives"), [(30, True), (24, False)])
def test_they_chase_a_running_ship_until_their_range_is_spent(reach, arrives):
    table = duel(launcher(range=reach), at=(20, 0), facing=90, placed={"speed": 15})
    table.aim("A", "B").always(missile=2).melees()
    assert (table.fight.volleys, len(table.events("missiles-lost"))) == (arrives, not arrives)


@pytest.mark.parametrize(
    ("guidance", "roll", "hits"), [("ordinary", 5, 1), ("ordinary", 4, 0), ("smart", 3, 1), ("smart", 2, 0)]
)
def test_they_strike_with_their_guidance_and_not_the_crews_bonus(guidance, roll, hits):
    table = duel(launcher(guidance=guidance), a={"strike": 9}).aim("A", "B").script(missile=roll).melees()
    assert table.fight.hits == hits


@pytest.mark.parametrize(
    ("on", "evading", "eccm", "jamming"),
    [(False, False, 0, 0), (True, False, 0, 2), (False, True, 0, 3), (True, True, 1, 4), (True, True, 9, 0)],
)
def test_ecm_counts_while_on_evasion_adds_3_and_eccm_only_cancels(on, evading, eccm, jamming):
    table = duel(launcher(), a={"eccm": eccm}, ecm=2, at=(30, 0)).aim("A", "B").script(missile=10, evasion=1)
    table.act("B", SwitchEcm(on)).play()
    table.act("B", Evade() if evading else None).wait_for(0)
    assert table.last("missile-strike")["total"] == 13 - jamming


def test_ecm_does_nothing_against_guns():
    table = duel(ecm=5).act("B", SwitchEcm(True)).wait_for(1).aim("A", "B").script(strike=10).wait_for(0)
    assert modifiers(table.last("strike")) == {}


def test_a_ship_that_flies_into_missiles_is_struck_from_ahead():
    table = duel(launcher(), at=(7, 0), placed={"speed": 24}, shields={"kind": "variable", "points": 100})
    assert table.aim("A", "B").script(missile=10).melees().last("damage")["face"] == "front"


def under_attack(defence, volley=9):
    """A's missiles have flown for a second, and are 15 miles from B."""
    table = duel(launcher(volley=volley), at=(20, 0), weapons=[defence]).aim("A", "B").wait_for(2)
    return table.aim("B", table.fight.salvos[0])


@pytest.mark.parametrize(
    ("rolls", "left"),
    [
        ({"strike": 7}, 9),
        ({"strike": 8, "percentile": 30, "blast": 3}, 5),
        ({"strike": 8, "percentile": 31}, 4),
        ({"strike": 8, "percentile": 60}, 4),
        ({"strike": 8, "percentile": 61}, 0),
    ],
)
def test_a_hit_kills_one_missile_and_d100_says_how_many_more(rolls, left):
    table = under_attack(gun()).script(**rolls).always(missile=10).wait_for(0)
    assert (table["B"].hull, table.dice.unused) == (10_000 - 10 * left, {})


@pytest.mark.parametrize(
    ("volley", "rolls", "left"), [(1, {}, 0), (4, {"percentile": 40}, 1), (2, {"percentile": 1, "blast": 4}, 0)]
)
def test_half_is_rounded_up_and_no_more_die_than_there_are(volley, rolls, left):
    table = under_attack(gun(), volley).script(strike=10, **rolls)
    table.play()
    assert (table.last("shot-down")["killed"], table.last("shot-down")["left"]) == (volley - left, left)


@pytest.mark.parametrize(("defence", "rule"), [(gun(range=14), "out of range"), (gun(arc="rear"), "out of arc")])
def test_missiles_must_be_in_range_and_arc(defence, rule):
    refuses(under_attack(defence), rule)


@pytest.mark.parametrize(("percent", "left"), [(75, 0), (76, 8)])
def test_a_counter_missile_is_one_missile_and_kills_all_three_times_in_four(percent, left):
    table = under_attack(launcher()).script(percentile=percent).always(missile=10).wait_for(0)
    assert (table["B"].systems[0].ammo, table["B"].hull) == (39, 10_000 - 10 * left)


def test_missiles_whose_target_is_out_are_lost():
    table = Table(ship("A", gun(), launcher()), [ship("B", at=(15, 0), hull=10), ship("C", at=(15, 1))])
    table.aim("A", "B").aim("A", "B", system=1).script(strike=10).melees()
    kinds = [each.kind for each in table.log.events if "second" in each.facts]
    assert kinds == ["launch", "strike", "damage", "disabled", "missiles-lost"]


@pytest.mark.parametrize(("roll", "outcome"), [(2, 1), (10, 2)], ids=["B wins", "a draw"])
def test_the_last_side_standing_must_live_through_missiles_on_their_way(roll, outcome):
    table = duel(launcher(speed=10), a={"hull": 10}, hull=10, at=(15, 0), weapons=[gun()])
    table.aim("A", "B").aim("B", "A").script(strike=10, missile=roll)
    assert (table.fight.play(), table.fight.round) == (outcome, 2)
