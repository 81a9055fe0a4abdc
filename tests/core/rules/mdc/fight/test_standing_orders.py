"""What an encounter sets for each ship: its crew, damage, arrival, targets, break-off point and allies."""

import pytest

from keelwright.engine.fight.base import AWAITED, ESCAPED, PRESENT
from keelwright.rules.mdc.fight.orders import ChangeTarget, ChangeThrust
from support.mdc import Table, captained, duel, gun, launcher, modifiers, refuses, ship, side

COMMANDERS = ["balanced", "aggressive", "cautious", "charge"]


def targets(table, name="A"):
    return {each["target"] for each in table.events("strike", name)}


def test_a_step_of_crew_is_2_to_strike_and_initiative_and_the_hull_is_scaled():
    table = duel(a={"placed": {"crew": "elite"}}, placed={"crew": "green", "hull": 150})
    table.aim("A", "B").script(strike=2).play()
    assert (modifiers(table.last("strike")), modifiers(table.last("initiative", "B"))) == ({"crew": 4}, {"bonus": -2})
    assert (table["B"].bulk(), table["B"].hull_share(), table["B"].facing_degrees()) == pytest.approx((15_000, 1, 270))


@pytest.mark.parametrize(("hull", "lost", "left"), [(10_000, 25, 7_500), (100, 7, 93), (485, 10, 436), (1, 99, 1)])
def test_starting_damage_is_rounded_up_but_never_disables(hull, lost, left):
    table = duel(hull=hull, placed={"condition": {"damage": lost}}).melees()
    assert (table.last("status", "B")["hull"], table["B"].fate) == (left, PRESENT)


def test_lost_shields_come_off_every_facing():
    b = duel(shields={"kind": "variable", "points": 500}, placed={"condition": {"shields": 40}})["B"]
    assert (b.shields, b.shield_share(), b.hull) == ([300] * 6, 0.6, 10_000)


def test_a_reinforcement_takes_no_part_until_its_melee():
    late = ship("B", gun(), at=(5, 0), placed={"arrives": 3, "speed": 10})
    table = captained(ship("A", gun()), late).melees(2)
    assert (table["B"].fate, table["B"].x, table.fight.volleys, table.fight.goes_on()) == (AWAITED, 5, 0, True)
    assert [each for each in table.log.events if "B" in each.facts.values()] == []
    assert (targets(table.melees()), targets(table, "B"), table.last("arrives").round) == ({"B"}, {"A"}, 3)


def test_a_reinforcement_cannot_be_fired_at_or_tracked():
    refuses(duel(placed={"arrives": 2}).aim("A", "B"), "not an enemy")
    table = duel(placed={"arrives": 2})
    refuses(table.free("A", ChangeTarget(table["B"])), "not an enemy")


@pytest.mark.parametrize("tactics", [*COMMANDERS, "hold"])
def test_with_no_enemy_yet_a_captain_stops_and_waits(tactics):
    waiting = ship("A", gun(), targeting=1, placed={"speed": 9})
    table = captained(side(waiting, tactics=tactics), ship("B", at=(50, 0), placed={"arrives": 9})).melees(3)
    assert table["A"].velocity_x == pytest.approx(0, abs=0.1)


@pytest.mark.parametrize("others", [[], [ship("Tender", at=(-50, 0))]])
def test_nobody_gets_away_merely_because_the_enemy_has_yet_to_arrive(others):
    table = Table(ship("A"), [ship("B", gun(), at=(50, 0), placed={"arrives": 3}), *others])
    table.free("A", ChangeThrust(0, 0, True))
    assert (table.melees(2)["A"].fate, table.melees()["A"].fate) == (PRESENT, ESCAPED)


def pack():
    return side(
        ship("Near", at=(3, 0)),
        ship("Weak", at=(6, 0), placed={"condition": {"damage": 90}}),
        ship("Large", at=(7, 0), hull=50_000),
        ship("Key", at=(8, 0), placed={"key_ship": True}),
        tactics="passive",
    )


@pytest.mark.parametrize("tactics", [*COMMANDERS, "hold"])
@pytest.mark.parametrize(
    ("priority", "target"), [("nearest", "Near"), ("weakest", "Weak"), ("largest", "Large"), ("key-ships", "Key")]
)
def test_it_goes_for_the_ordered_target(tactics, priority, target):
    table = captained(side(ship("A", gun(), targeting=1), tactics=tactics, priority=priority), pack()).melees()
    assert (targets(table), modifiers(table.last("strike"))) == ({target}, {"targeting": 1})


@pytest.mark.parametrize("tactics", ["balanced", "charge", "hold"])
def test_when_the_ordered_target_is_out_the_order_picks_the_next(tactics):
    enemies = [ship(name, at=(x, 0), hull=hull) for name, x, hull in [("B", 3, 5), ("C", 9, 10), ("D", 8, 8)]]
    table = captained(side(ship("A", gun()), tactics=tactics, priority="largest"), side(*enemies, tactics="passive"))
    assert [each["target"] for each in table.always(strike=10).melees().events("strike")] == ["C", "D", "B"]


@pytest.mark.parametrize("tactics", ["balanced", "charge", "hold"])
def test_guns_that_cannot_reach_the_ordered_target_fire_at_the_nearest(tactics):
    armed = ship("A", gun(), gun("Flak", range=4), acceleration=0)
    table = captained(side(armed, tactics=tactics, priority="largest"), pack()).melees()
    assert {(each["weapon"], each["target"]) for each in table.events("strike")} == {
        ("Laser", "Large"),
        ("Flak", "Near"),
    }


@pytest.mark.parametrize(
    ("tactics", "break_off", "damage", "leaves"),
    [
        *[(tactics, 60, damage, damage == 40) for tactics in [*COMMANDERS, "hold"] for damage in (39, 40)],
        ("passive", 60, 90, False),
        ("hold", None, 90, False),
        ("cautious", None, 50, True),
        ("cautious", 20, 70, False),
        ("cautious", 0, 99, False),
    ],
)
def test_it_breaks_off_at_the_point_that_the_encounter_sets(tactics, break_off, damage, leaves):
    hurt = ship("A", gun(), placed={"condition": {"damage": damage}})
    orders = {} if break_off is None else {"break_off": break_off}
    table = captained(side(hurt, tactics=tactics, **orders), side(ship("B", gun(), at=(10, 0)), tactics="hold"))
    assert (table.melees(3)["A"].fate == ESCAPED) == leaves
    assert not leaves or table.told("withdraw") == f"A is down to {100 - damage}% of its main body, and breaks off."


def test_at_0_even_a_ship_that_has_run_dry_stands_its_ground():
    table = captained(side(ship("A", gun(ammo=2)), break_off=0), side(ship("B", gun(), at=(15, 0)), tactics="hold"))
    assert (table.melees(5).events("withdraw"), table["A"].reaches(table["B"], 20)) == ([], True)


def test_allies_never_fire_at_each_other_and_win_together():
    table = captained(
        side(ship("A", gun(), launcher()), name="Navy"),
        side(ship("B", gun(), at=(9, 0), hull=500), name="Pirates"),
        side(ship("C", gun(), at=(1, 0)), name="Militia", alliance="Navy", tactics="hold"),
        side(ship("D", gun(), at=(9, 1), hull=500), name="Swarm", tactics="hold"),
    )
    assert table.always(strike=15, missile=15, percentile=99).fight.play() == 0
    assert (targets(table) | targets(table, "C"), "B" in targets(table, "D")) == ({"B", "D"}, True)
    assert (table["A"].fate, table["C"].fate) == (PRESENT, PRESENT)


@pytest.mark.parametrize(
    "newcomer", [{"at": (3, 0), "placed": {"arrives": 2}}, {"at": (-30, 0), "placed": {"speed": 15}}]
)
def test_hold_turns_to_an_enemy_that_arrives_or_comes_nearer(newcomer):
    enemies = side(ship("B", at=(10, 0)), ship("C", **newcomer), tactics="passive")
    table = captained(side(ship("A", gun(rate=1)), tactics="hold"), enemies).melees(2)
    assert [each["target"] for each in table.events("strike")] == ["B", "C"]
