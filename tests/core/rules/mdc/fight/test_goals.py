"""Runners, escorts, holding out and jumps."""

import math
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.engine.fight.base import ESCAPED, PRESENT
from keelwright.engine.fight.witness import Witness
from keelwright.engine.model.encounter import Tactics
from keelwright.rules.mdc.fight.orders import ChangeThrust, PlotJump
from support.mdc import Table, captained, duel, gun, modifiers, refuses, ship, side

KEY = {"key_ship": True}
DRIVE = {"class": 2, "astrogation": "3D"}
ENGINES = [{"name": "Engines", "role": "engines", "points": 100}]


def reach(x, y, within=1):
    return {"kind": "reach", "at": [x, y], "within": within}


def picket(*weapons, at=(10, 0), tactics="hold", **keys):
    return side(ship("B", *weapons, at=at, **keys), tactics=tactics)


def gap(table, first, second):
    return table[first].distance_to(table[second])


class Track(Witness):
    def __init__(self):
        self.points = []

    def moment(self, fight):
        self.points.append((fight.roster[0].x, fight.roster[0].y))


@settings(max_examples=40)
@given(
    place=st.tuples(st.integers(-40, 40), st.integers(-40, 40)),
    course=st.integers(0, 359),
    speed=st.integers(0, 45),
    acceleration=st.sampled_from([3, 6, 24, 90]),
)
def test_a_runner_passes_through_the_place_from_any_course(place, course, speed, acceleration):
    runner = ship("A", top_speed=45, acceleration=acceleration, placed={"speed": speed, "course": course})
    table = captained(side(runner, goal=reach(*place)), picket(at=(500, 0)))
    table.fight.witness = track = Track()
    assert table.fight.play() == 0
    # The time to stop, and then to cover the way back and the way there from rest.
    farthest = math.hypot(*place) + speed**2 / acceleration / 2
    assert table.fight.round <= speed / acceleration + math.sqrt(2 * farthest / acceleration) + farthest / 45 + 3
    assert min(math.dist(point, place) for point in track.points) <= math.hypot(1, 45 / 15 / 2)


@pytest.mark.parametrize(("place", "fate"), [((15, 6), ESCAPED), ((15, -1), PRESENT)])
def test_it_is_the_curve_of_a_track_that_counts_and_not_its_chord(place, fate):
    runner = ship("A", top_speed=90, acceleration=48, placed={"speed": math.hypot(30, 24), "course": 51.34})
    table = Table(side(runner, goal=reach(*place)), picket()).free("A", ChangeThrust(0, -48))
    assert table.melees()["A"].fate == fate


@pytest.mark.parametrize("tactics", ["balanced", "aggressive", "cautious", "charge"])
def test_a_runner_fights_as_it_goes_and_never_breaks_off(tactics):
    runner = ship("A", gun(ammo=20), placed={"condition": {"damage": 90}})
    table = captained(side(runner, goal=reach(100, 0), tactics=tactics, break_off=50), picket(gun(), at=(15, 5)))
    assert (table.fight.play(), table.fight.round, table.events("withdraw")) == (0, 7, [])
    assert (len(table.events("strike", "A")), table.told("made-it")) == (20, "A reaches the place.")


def test_an_unarmed_runner_evades_and_one_with_no_enemy_yet_still_runs():
    table = captained(side(ship("A"), goal=reach(40, 0)), picket(gun(), placed={"arrives": 3}))
    assert table.melees(2)["A"].x > 11
    assert (table.fight.play(), table.events("evade", "A") != []) == (0, True)


@pytest.mark.parametrize("tactics", ["hold", "passive"])
def test_hold_and_passive_runners_do_not_move(tactics):
    hurt = ship("A", placed={"condition": {"damage": 90}})
    assert captained(side(hurt, goal=reach(40, 0), tactics=tactics, break_off=50), picket()).melees(2)["A"].x == 0


def test_one_that_must_escape_goes_the_whole_distance():
    table = captained(side(ship("A"), goal={"kind": "escape", "distance": 80}), picket(gun(range=5)))
    assert (table.fight.play(), table.fight.round, gap(table, "A", "B") >= 80) == (0, 5, True)


@pytest.mark.parametrize("tactics", ["balanced", "aggressive", "charge"])
@pytest.mark.parametrize("at", [(40, 0), (30, 25), (-10, 0)])
def test_a_faster_hunter_catches_a_runner_and_stays_with_it(tactics, at):
    hunter = picket(gun(range=6), at=at, tactics=tactics, top_speed=33, acceleration=12)
    table = captained(side(ship("A"), goal=reach(400, 0)), hunter).melees(6)
    assert all(gap(table.melees(), "A", "B") <= 6 for _ in range(3))


def test_hunters_go_for_a_key_runner_before_its_escort():
    convoy = side(ship("A", hull=3_000, placed=KEY), ship("Escort", gun(), at=(1, 0)), goal=reach(0, 400))
    assert captained(convoy, picket(gun(), tactics="balanced")).melees().last("strike", "B")["target"] == "A"


def test_an_escort_keeps_with_its_runner_however_badly_hurt():
    escort = ship("Escort", gun(), at=(1, 0), top_speed=30, acceleration=12, placed={"condition": {"damage": 80}})
    table = captained(side(ship("A", placed=KEY), escort, goal=reach(0, 400), tactics="cautious"), picket(gun()))
    assert (gap(table.melees(12), "A", "Escort") < 5, table.events("withdraw")) == (True, [])


def test_an_escort_goes_for_the_enemy_that_is_after_its_ward():
    raiders = [ship("B", gun(), at=(10, 0)), ship("C", gun(), at=(10, 1), placed={"priority": "key-ships"})]
    raiders[0]["priority"] = "largest"
    ours = side(ship("A", placed=KEY), ship("Escort", gun(), hull=20_000), goal="protect")
    assert captained(ours, raiders).melees(2).last("strike", "Escort")["target"] == "C"


@pytest.mark.parametrize("weapons", [[gun()], [gun(ammo=1)], []])
def test_a_side_that_must_hold_out_does_not_flee(weapons):
    hurt = ship("A", *weapons, placed={"condition": {"damage": 80}})
    table = captained(side(hurt, goal={"kind": "hold-out", "rounds": 6}, tactics="cautious"), picket(gun()))
    assert (table.fight.play(), table.fight.round, table["A"].fate) == (0, 6, PRESENT)


def test_it_does_if_the_encounter_sets_a_break_off_point_and_so_loses():
    hurt = ship("A", gun(), placed={"condition": {"damage": 80}})
    table = captained(side(hurt, goal="hold-out", break_off=50), picket(gun()))
    assert (table.fight.play(), table["A"].fate) == (1, ESCAPED)


def test_an_unarmed_key_ship_runs_and_that_protects_it():
    table = captained(side(ship("A", placed=KEY), ship("Escort", gun()), goal="protect"), picket(gun()))
    assert (table.fight.play(), table["A"].fate, table["Escort"].fate) == (0, ESCAPED, PRESENT)


@pytest.mark.parametrize(("guns", "stands_off"), [(1, True), (3, False)])
def test_an_armed_key_ship_stays_out_of_range_unless_it_outguns_its_escort(guns, stands_off):
    ours = side(ship("A", gun(count=guns, range=8), placed=KEY), ship("Escort", gun(count=2)), goal="protect")
    table = captained(ours, picket(gun())).melees(6)
    assert (gap(table, "A", "B") > 20, table["A"].fate) == (stands_off, PRESENT)


def test_a_key_ship_that_is_alone_and_outgunned_runs():
    table = captained(side(ship("A", gun(), placed=KEY), goal="protect"), picket(gun(count=2)))
    assert (table.fight.play(), table.told("withdraw")) == (0, "A must not be lost, and breaks off.")


def jumper(*weapons, tactics="balanced", goal="jump", **keys):
    return side(ship("A", *weapons, hyperdrive=DRIVE, **keys), goal=goal, tactics=tactics)


@pytest.mark.parametrize("tactics", get_args(Tactics))
def test_every_captain_plots_at_once_and_jumps_after_four_melees(tactics):
    table = captained(jumper(tactics=tactics), picket(gun())).script(wild=5, astrogation=10)
    assert (table.fight.play(), table.fight.round, table["A"].fate) == (0, 4, ESCAPED)
    assert [(each.round, each["second"]) for each in table.events("plot-begun")] == [(1, 0)]
    assert table.told("plot-rolled") == "A rolls astrogation: 3D = 15, needs 15. It jumps."


def test_starting_to_plot_costs_a_combat_action():
    table = Table(jumper(), picket()).act("A", PlotJump()).melees()
    assert table.action_seconds("A") == [0, 4, 8, 12]
    assert table.melees().action_seconds("A", 2) == [0, 3, 6, 10, 13]


def test_it_does_not_dodge_away_the_action_that_it_needs_to_plot():
    table = captained(jumper(combat_actions=1), picket(gun(rate=1, damage=9_000), tactics="charge"))
    assert table.script(initiative=[1, 20]).melees().last("plot-begun")["second"] == 0


def test_it_takes_a_hyperdrive_and_is_begun_only_once():
    refuses(duel().act("A", PlotJump()), "no hyperdrive")
    table = Table(jumper(), picket()).act("A", PlotJump()).wait_for(4)
    refuses(table.act("A", PlotJump()), "plotting already")


def test_damage_makes_a_jump_harder_and_a_failed_plot_starts_again():
    hurt = jumper(goal={"kind": "jump", "plotting": "stored"}, placed={"condition": {"damage": 33}})
    table = captained(hurt, picket(gun())).script(wild=[5, 5], astrogation=[10, 11], mishap=5)
    assert (table.fight.play(), table.fight.round) == (0, 4)
    assert [(modifiers(each), each["jumps"]) for each in table.events("plot-rolled")] == [
        ({"heavy damage": 10}, jumps) for jumps in (False, True)
    ]


def test_hunters_shoot_out_a_jumpers_engines_and_then_it_cannot_jump():
    table = captained(jumper(locations=ENGINES), picket(gun(damage=100), tactics="balanced"))
    table.script(strike=19).melees(6)
    assert (table.last("knocked-out")["section"], table["A"].fate, table.events("plot-rolled")) == (
        "Engines",
        PRESENT,
        [],
    )


@pytest.mark.parametrize(
    ("tactics", "guns", "runs"), [("balanced", 1, True), ("balanced", 3, False), ("aggressive", 1, False)]
)
def test_an_outgunned_jumper_opens_the_range_unless_it_is_headlong(tactics, guns, runs):
    table = captained(jumper(gun(count=guns), tactics=tactics), picket(gun(count=2))).melees(3)
    assert (gap(table, "A", "B") > 20, table["A"].fate) == (runs, PRESENT)
