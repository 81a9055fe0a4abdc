"""Evasive maneuvers, the emergency dodge and rotation."""

import pytest

from keelwright.geometry import BOTTOM, FRONT, LEFT, REAR, RIGHT, TOP
from keelwright.rules.mdc.fight.orders import ChangeThrust, Evade, Roll, Rotate, StopEvading, SwitchEcm
from support.mdc import Table, duel, gun, launcher, modifiers, refuses, ship


def penalty(table):
    """A fires in the coming second."""
    table.aim("A", "B").script(strike=2).play()
    return table.last("strike")["total"] - 2


def test_evasion_is_minus_4_for_1d6_melees_from_the_second_it_starts():
    table = duel().wait_for(6).act("B", Evade()).script(evasion=2)
    assert (penalty(table), penalty(table)) == (0, -4)
    table.wait_for(0).melees().wait_for(5)
    assert (penalty(table), penalty(table)) == (-4, 0)
    assert (table.last("evasion-over").round, table.last("evasion-over")["second"]) == (3, 6)


def test_a_reset_rolls_again_even_if_that_is_worse():
    table = duel().script(evasion=[6, 1]).act("B", Evade()).wait_for(4).act("B", Evade()).wait_for(0).wait_for(3)
    assert (table.last("evade")["reset"], penalty(table), penalty(table)) == (True, -4, 0)


def test_stopping_evasion_takes_an_action():
    table = duel().script(evasion=6).act("B", Evade()).wait_for(1).act("B", StopEvading()).wait_for(4)
    assert (penalty(table), penalty(table)) == (-4, 0)


def dodging(table, **rolls):
    table.aim("A", "B").dodge("B").script(**rolls).play()
    return table


@pytest.mark.parametrize(
    ("strike", "dodge", "bonus", "hits"),
    [(10, 15, 0, 0), (10, 14, 0, 1), (10, 12, 3, 0), (20, 19, 10, 1), (20, 20, 0, 0), (19, 20, 0, 1)],
)
def test_a_dodge_at_minus_5_must_equal_the_strike_and_only_a_natural_20_dodges_one(strike, dodge, bonus, hits):
    assert dodging(duel(dodge=bonus), strike=strike, dodge=dodge).fight.hits == hits


@pytest.mark.parametrize(("percent", "struck"), [(1, 9), (10, 9), (11, 8), (90, 1), (91, 0)])
def test_the_share_dodged_is_rounded_up(percent, struck):
    table = dodging(duel(gun(count=10)), strike=10, dodge=20, percentile=percent)
    assert table["B"].hull == 10_000 - 10 * struck


def test_a_dodge_is_paid_for_but_not_rolled_when_everything_misses():
    table = dodging(duel().wait_for(1), strike=2).wait_for(0)
    assert ("dodge" in table.dice.asked, table.action_seconds("B")) == (False, [0, 6, 10, 13])


def test_each_attacker_needs_its_own_dodge():
    table = Table([ship("A", gun()), ship("C", gun())], ship("B", at=(5, 0))).wait_for(1).aim("C", "B")
    dodging(table, strike=[10, 10], dodge=[20, 2])
    assert ([each["action"] for each in table.events("dodge-declared")], table.fight.hits) == ([3, 6], 1)


def test_a_dodge_cannot_use_an_action_that_has_gone_by():
    table = Table(ship("B", at=(5, 0)), ship("A", gun())).wait_for(3)
    assert dodging(table, strike=2).last("dodge-declared")["action"] == 6


def test_a_dodge_borrows_the_first_action_of_the_next_melee_and_no_more():
    table = duel(combat_actions=3).always(strike=2).wait_for(13)
    dodging(dodging(table)).wait_for(0).melees(2)
    assert [each["action"] for each in table.events("dodge-declared")] == [-1]
    assert (table.action_seconds("B", melee=2), table.action_seconds("B", melee=3)) == ([8, 12], [0, 4, 8, 12])


def test_a_second_dodge_in_the_opening_phase_takes_the_first_action_of_the_row_below():
    table = Table([ship("A", gun()), ship("C", gun())], ship("B", at=(5, 0))).aim("C", "B")
    assert dodging(table, strike=[2, 2]).wait_for(0).action_seconds("B") == [8, 12]


def test_missiles_cannot_be_dodged_though_the_guns_fired_with_them_can():
    table = dodging(duel(gun(), launcher()).aim("A", "B", system=1), strike=10, dodge=20, missile=10)
    table.dodge("B").play()
    assert (len(table.events("dodge-declared")), [each["struck"] for each in table.events("damage")]) == (1, [4])


@pytest.mark.parametrize("drive", [{"acceleration": 0}, {"top_speed": 0}])
def test_a_ship_with_no_thrust_can_rotate_but_cannot_evade_or_dodge(drive):
    table = dodging(duel(**drive).act("B", Rotate(0)), strike=10)
    assert (table.events("dodge-declared"), table["B"].face_toward(table["A"])) == ([], LEFT)
    refuses(table.wait_for(4).act("B", Evade()), "no thrust")


def test_a_ship_turns_its_bow_guns_on_a_pursuer_without_changing_course():
    table = duel(gun(arc="front"), a={"placed": {"speed": 15}}, at=(-5, 0))
    table.act("A", Rotate(270)).aim("A", "B").script(strike=10).melees()
    assert (table.fight.hits, table["A"].x, table["A"].y) == pytest.approx((1, 15, 0))


@pytest.mark.parametrize(
    ("quarters", "faces"), [(0, [RIGHT, LEFT]), (1, [TOP, BOTTOM]), (2, [LEFT, RIGHT]), (3, [BOTTOM, TOP])]
)
def test_a_roll_changes_the_faces_on_the_flanks_only(quarters, faces):
    around = [ship(name, at=at) for name, at in zip("BCDE", [(0, -5), (0, 5), (5, 0), (-5, 0)], strict=True)]
    table = Table(ship("A"), around).act("A", Roll(quarters)).melees()
    assert [table["A"].face_toward(table[name]) for name in "BCDE"] == [*faces, FRONT, REAR]


def test_a_gun_on_top_bears_once_the_ship_has_rolled():
    refuses(duel(gun(arc="top"), at=(0, -5)).aim("A", "B"), "out of arc")
    table = duel(gun(arc="top"), at=(0, -5)).act("A", Roll(1)).aim("A", "B").script(strike=10).melees()
    assert table.fight.hits == 1


def test_a_free_action_may_be_taken_on_any_second_but_a_combat_action_waits_for_its_own():
    table = duel().wait_for(1).free("A", ChangeThrust(1, 0)).act("A", SwitchEcm(True)).wait_for(0)
    assert (table.last("thrust")["second"], table.last("ecm")["second"]) == (1, 3)
    assert table.action_seconds("A") == [0, 3, 6, 10, 13]


def test_evading_does_not_spoil_a_ships_own_aim():
    table = duel().act("A", Evade()).aim("A", "B").script(evasion=1, strike=10).melees()
    assert modifiers(table.last("strike")) == {}
