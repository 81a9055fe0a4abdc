"""Shields, the main body and called shots."""

import pytest

from keelwright.engine.fight.base import DESTROYED, DISABLED, PRESENT
from keelwright.rules.mdc.fight.orders import ChangeThrust, Evade, MoveShields
from support.mdc import duel, gun, launcher, modifiers, refuses

VARIABLE = {"kind": "variable", "points": 100}
BRIDGE = {"name": "Bridge", "role": "bridge", "points": 100}
ENGINES = {"name": "Engines", "role": "engines", "points": 100, "count": 2}


def struck(table, called=None, roll=15):
    table.aim("A", "B", called=called).script(strike=roll).play()
    return table["B"]


@pytest.mark.parametrize(("damage", "fate"), [(999, PRESENT), (1000, DISABLED), (1199, DISABLED), (1200, DESTROYED)])
def test_a_ship_is_disabled_at_0_and_destroyed_at_minus_a_fifth(damage, fate):
    assert struck(duel(gun(damage=damage), hull=1000)).fate == fate


def test_every_volley_of_an_attack_lands_before_the_ships_fate_is_told():
    table = duel(gun(damage=100), gun("Ion", damage=100), hull=100).aim("A", "B", system=1).script(strike=15)
    struck(table)
    assert [each.kind for each in table.log.events[-3:]] == ["damage", "damage", "destroyed"]


def test_a_single_shield_absorbs_from_any_side_and_never_recharges():
    table = duel(gun(damage=60), facing=0, shields={"points": 100})
    assert (struck(table).shields_left, table["B"].hull) == (40, 10_000)
    assert (struck(table.wait_for(0).melees()).shields_left, table["B"].hull) == (0, 9_980)


@pytest.mark.parametrize(("facing", "face"), [(270, 0), (180, 1), (90, 2), (0, 3)])
def test_only_the_facing_that_is_struck_absorbs(facing, face):
    target = struck(duel(gun(damage=130), facing=facing, shields=VARIABLE))
    assert (target.shields, target.hull) == ([0 if each == face else 100 for each in range(6)], 9_970)


def test_an_action_can_move_every_point_to_one_facing():
    table = duel(gun(damage=550), shields=VARIABLE).act("B", MoveShields([600, 0, 0, 0, 0, 0])).wait_for(1)
    assert (struck(table).shields, table["B"].hull) == ([50, 0, 0, 0, 0, 0], 10_000)


@pytest.mark.parametrize(
    ("shields", "points", "rule"),
    [
        (VARIABLE, [601, 0, 0, 0, 0, 0], "do not add up"),
        (VARIABLE, [600], "do not add up"),
        (VARIABLE, [700, -100, 0, 0, 0, 0], "less than nothing"),
        ({"points": 100}, [100], "not variable"),
    ],
)
def test_moving_shields_makes_no_new_points(shields, points, rule):
    refuses(duel(shields=shields).act("B", MoveShields(points)), rule)


@pytest.mark.parametrize(
    ("roll", "bridge", "hull"), [(7, 100, 10_000), (8, 100, 9_960), (11, 100, 9_960), (12, 60, 10_000)]
)
def test_a_called_shot_needs_12_and_a_lesser_hit_strikes_the_main_body(roll, bridge, hull):
    table = duel(gun(damage=40), locations=[BRIDGE])
    target = struck(table, table["B"].locations[0], roll)
    assert (target.locations[0].points_left, target.hull) == (bridge, hull)


def test_shields_come_before_a_called_section():
    table = duel(gun(damage=130), locations=[BRIDGE], shields=VARIABLE)
    assert struck(table, table["B"].locations[0]).locations[0].points_left == 70


def test_a_called_shot_knocks_out_one_mount_that_faces_the_attacker_and_the_excess_is_lost():
    table = duel(gun(damage=900), weapons=[gun(arc="2 rear, 2 front", points=100)])
    system = table["B"].systems[0]
    assert struck(table, system).hull == 10_000
    assert ([bank.guns for bank in system.banks], system.points_left) == ([2, 1], 100)
    assert set(table.wait_for(0).gun_seconds("B").values()) == {3}


def test_a_volley_whose_section_is_already_gone_strikes_the_main_body():
    table = duel(gun(damage=100), gun("Ion", damage=100), locations=[BRIDGE]).script(strike=15)
    bridge = table["B"].locations[0]
    assert struck(table.aim("A", "B", system=1, called=bridge), bridge).hull == 9_900


def test_a_lost_bridge_is_minus_2_to_initiative_strikes_and_dodges():
    table = duel(gun(damage=100), weapons=[gun()], locations=[BRIDGE])
    struck(table, table["B"].locations[0])
    struck(table.wait_for(0).dodge("B").aim("B", "A").script(dodge=2, strike=15))
    assert [modifiers(table.last(kind, "B"))["bridge lost"] for kind in ("initiative", "strike", "dodge")] == [-2] * 3


def test_with_its_last_engine_a_ship_loses_thrust_and_evasion_and_drifts():
    table = duel(gun(damage=100), locations=[ENGINES]).act("B", Evade()).free("B", ChangeThrust(0, 6))
    engines = table.script(evasion=6)["B"].locations[0]
    assert struck(table, engines).acceleration == 6
    struck(table.wait_for(6), engines, roll=16)
    table.dodge("B")
    assert struck(table).velocity_y == pytest.approx(2)
    assert (modifiers(table.last("strike")), table.events("dodge-declared")) == ({}, [])
    refuses(table.free("B", ChangeThrust(0, 1)), "more thrust")


@pytest.mark.parametrize(
    ("weapon", "owner", "points"),
    [(launcher(), "B", {"points": 50}), (gun(), "B", {}), (gun(points=50), "A", {})],
    ids=["by missiles", "with no M.D.C. of its own", "on another ship"],
)
def test_a_section_cannot_be_called(weapon, owner, points):
    table = duel(weapon, weapons=[gun(**points)])
    refuses(table.aim("A", "B", called=table[owner].systems[0]), "cannot be called")


def test_a_volley_cannot_be_split_between_sections():
    table = duel(gun(count=2), locations=[BRIDGE])
    refuses(table.aim("A", "B", 1).aim("A", "B", 1, called=table["B"].locations[0]), "cannot be split")
