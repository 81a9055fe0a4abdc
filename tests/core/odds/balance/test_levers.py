"""What each lever does to an encounter, and how it says so."""

import math

import pytest

from keelwright import limits
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_encounter, to_table
from keelwright.exchange.starters import starter_encounters
from keelwright.fields import revise
from keelwright.odds.balance.lever import Kind
from keelwright.odds.balance.levers import levers
from keelwright.odds.result import Odds
from keelwright.rules import rule_set, rule_sets
from support import example

AMBUSH = example("ambush")
JACKALS = ("sides", 1, "ships", 0)


def steps(encounter, kind, is_to_help=True):
    found = [lever for lever in levers(encounter, 0, is_to_help, 6) if lever.kind is kind]
    return {step.change: step.make for lever in found for step in lever.steps}


def staged(ours, theirs, ship="jackal", **our_side):
    design = to_table(example(ship))
    sides = [
        {"name": name, "ships": [{"ship": design} | each for each in ships]}
        for name, ships in (("Us", ours), ("Them", theirs))
    ]
    return read_encounter({"sides": [sides[0] | our_side, sides[1]]})


def places(encounter):
    return [(berth.x, berth.y) for berth in rule_set(encounter.rules).berths(encounter)]


@pytest.mark.parametrize(
    ("is_to_help", "kind", "change", "path", "value"),
    [
        (True, Kind.SHIPS, "One Jackal fewer on Pirates (3, not 4)", (*JACKALS, "count"), 3),
        (False, Kind.SHIPS, "2 × Jackal more on Pirates (6, not 4)", (*JACKALS, "count"), 6),
        (True, Kind.CREW, "Worse crews for Pirates (raw, not usual)", (*JACKALS, "crew"), "raw"),
        (False, Kind.CREW, "A worse crew for Navy (green, not usual)", ("sides", 0, "ships", 0, "crew"), "green"),
        (True, Kind.HULL, "Less hull for Pirates (80%, not 100%)", (*JACKALS, "hull"), 80),
        (False, Kind.HULL, "More hull for Pirates (150%, not 100%)", (*JACKALS, "hull"), 150),
        (True, Kind.BREAK_OFF, "A break-off at 50% hull for Pirates", ("sides", 1, "break_off"), 50),
        (False, Kind.BREAK_OFF, "No break-off for Pirates", ("sides", 1, "break_off"), 0),
        (True, Kind.RANGE, "A longer starting range (40 miles, not 25), by moving Pirates", (*JACKALS, "at"), [40, 0]),
        (True, Kind.RANGE, "A shorter starting range (10 miles, not 25), by moving Pirates", (*JACKALS, "at"), [10, 0]),
    ],
)
def test_a_step_changes_what_it_says_and_nothing_else(is_to_help, kind, change, path, value):
    assert steps(AMBUSH, kind, is_to_help)[change]() == revise(AMBUSH, path, value)


@pytest.mark.parametrize("is_to_help", [True, False])
@pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
def test_steps_grow_can_be_fought_and_keep_the_very_same_designs(rules, is_to_help):
    encounter = starter_encounters(rules)[1]
    designs = {id(placement.ship) for placement in encounter.placements}
    for lever in levers(encounter, 0, is_to_help, 6):
        sizes = [step.size for step in lever.steps]
        assert sizes == sorted(set(sizes))
        for step in [*lever.steps[:1], *lever.steps[-1:]]:
            changed = step.make()
            assert changed != encounter
            assert {id(placement.ship) for placement in changed.placements} <= designs
            assert Odds.before_any_fight(changed, 1).fights == 0


def test_key_ships_and_the_last_ship_of_a_side_stay():
    assert not [change for change in steps(AMBUSH, Kind.SHIPS, is_to_help=False) if "fewer" in change]
    escorted = staged([{}], [{"name": "Escort"}, {"name": "Prize", "key_ship": True}])
    fewer = {change: make() for change, make in steps(escorted, Kind.SHIPS).items() if "fewer" in change}
    assert list(fewer) == ["One Jackal fewer on Them (1, not 2): Escort"]
    assert [each.name for changed in fewer.values() for each in changed.sides[1].ships] == ["Prize"]
    assert all(change.endswith(": Escort") for change in steps(escorted, Kind.ARRIVAL))


def test_a_ship_added_beside_a_key_ship_is_an_ordinary_one():
    changed = steps(staged([{"key_ship": True}], [{}]), Kind.SHIPS)["One Jackal more on Us (2, not 1)"]()
    assert [(each.count, each.key_ship) for each in changed.sides[0].ships] == [(1, True), (1, False)]


def test_no_step_passes_the_limit_on_ships():
    full = staged([{"count": 250}], [{"count": limits.SHIPS - 251}])
    assert [change for change in steps(full, Kind.SHIPS) if "more" in change] == [
        "One Jackal more on Us (251, not 250)"
    ]


def test_ships_held_back_split_from_their_placement_and_one_always_starts():
    held = steps(AMBUSH, Kind.ARRIVAL)
    changed = held["3 × Jackal on Pirates held back until melee 4"]()
    assert [(each.count, each.arrives) for each in changed.sides[1].ships] == [(1, 1), (3, 4)]
    assert not [change for change in held if change.startswith("4")]


def test_reinforcements_come_later_or_earlier_but_within_the_round_limit():
    relief = revise(staged([{}], [{}, {"arrives": 3}]), ("max_rounds",), 4)
    wave = ("sides", 1, "ships", 1, "arrives")
    later = {change: make() for change, make in steps(relief, Kind.ARRIVAL).items()}
    assert later == {"Later reinforcements for Them (melee 4, not 3)": revise(relief, wave, 4)}
    earlier = steps(relief, Kind.ARRIVAL, is_to_help=False)["Earlier reinforcements for Them (melee 2, not 3)"]
    assert earlier() == revise(relief, wave, 2)


def test_uneven_crews_and_hulls_move_together():
    mixed = staged([{"crew": "green", "hull": 50}, {"crew": "elite", "hull": 200}], [{}])
    crews = steps(mixed, Kind.CREW)["Better crews for Us (by one step)"]().sides[0].ships
    hulls = steps(mixed, Kind.HULL)["More hull for Us (120% of what each has now)"]().sides[0].ships
    assert ([each.crew for each in crews], [each.hull for each in hulls]) == (["usual", "elite"], [60, 240])


def test_a_break_off_replaces_those_of_single_ships():
    changed = steps(staged([{}], [{"break_off": 10}, {}]), Kind.BREAK_OFF)["A break-off at 40% hull for Them"]()
    assert [changed.sides[1].break_off, *(each.break_off for each in changed.sides[1].ships)] == [40, None, None]


def test_hull_that_is_counted_in_pips_has_one_step_to_a_pip():
    standoff = example("standoff")
    ours = [make().placements[0].design.hull for change, make in steps(standoff, Kind.HULL).items() if "More" in change]
    assert len({standoff.placements[0].ship.hull, *ours}) == len(ours) + 1


def test_ships_with_no_place_keep_their_formation_when_the_range_changes():
    unplaced = staged([{"count": 2}, {}], [{"count": 11}], "kestrel")
    changed = steps(unplaced, Kind.RANGE)["A longer starting range (30 squares, not 21), by moving Them"]()
    moves = [math.dist(*pair) for pair in zip(places(unplaced), places(changed), strict=True)]
    assert moves == pytest.approx([0] * 3 + [9] * 11, abs=0.5)
    assert all(each.at.x.is_integer() and each.at.y.is_integer() for each in changed.placements)


def test_a_side_that_runs_for_a_place_is_not_moved():
    chase = revise(AMBUSH, ("sides", 1, "goal"), {"kind": "reach", "at": [-40, 0]})
    assert all(make().sides[1] == chase.sides[1] for make in steps(chase, Kind.RANGE).values())
    assert steps(chase, Kind.RANGE)
    assert not steps(revise(chase, ("sides", 0, "goal"), {"kind": "reach", "at": [60, 0]}), Kind.RANGE)


def test_a_side_that_must_escape_never_starts_as_good_as_gone():
    chase = revise(AMBUSH, ("sides", 0, "goal"), {"kind": "escape", "distance": 45})
    assert max(make().placements[1].at.x for make in steps(chase, Kind.RANGE).values()) == 35


def test_no_ship_is_moved_onto_an_obstacle():
    duel = revise(staged([{"at": [0, 0]}], [{"at": [20, 0]}], "kestrel"), ("obstacles",), [{"at": [30, 0]}])
    with pytest.raises(BadInput, match="where Kestrel 2 would start"):
        steps(duel, Kind.RANGE)["A longer starting range (30 squares, not 20), by moving Them"]()


def test_allies_are_changed_together_and_so_are_all_their_enemies():
    ships = [{"ship": to_table(example("jackal"))}]
    sides = [{"name": name, "alliance": "A" if name == "B" else "", "ships": ships} for name in "ABCD"]
    crews = steps(read_encounter({"sides": sides}), Kind.CREW)
    changed = crews["Better crews for A and B (veteran, not usual)"]()
    assert [each.crew for each in changed.placements] == ["veteran", "veteran", "usual", "usual"]
    assert "Worse crews for C and D (green, not usual)" in crews


def test_a_crowd_of_designs_has_no_more_levers_than_a_few():
    def fleet(designs):
        jackal = to_table(example("jackal"))
        ships = [{"ship": jackal | {"name": f"Type {number}"}} for number in range(designs)]
        return read_encounter({"sides": [{"ships": ships}, {"ships": ships}]})

    assert len(list(levers(fleet(40), 0, True, 6))) == len(list(levers(fleet(3), 0, True, 6)))
