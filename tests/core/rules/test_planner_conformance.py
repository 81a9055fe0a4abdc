"""What the planner promises of every rule set."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from keelwright.engine.fight.base import AWAITED, ESCAPED
from keelwright.engine.fight.ledger import FIGURES, HITS, VOLLEYS
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_design, read_encounter, to_table
from keelwright.exchange.starters import starter_encounters, starter_ships
from keelwright.odds.replay import film
from keelwright.odds.runner import OddsRunner
from keelwright.odds.story import tell
from keelwright.rules import rule_sets

pytestmark = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)


def duel(rules, red=None, blue=None, red_side=None, blue_side=None, **keys):
    ship = {"name": "Cutter", "rules": rules.key, "hyperdrive": {"class": 1, "astrogation": "6D"}, **rules.new_ship}
    sides = [
        {"name": "Red", "ships": [{"ship": ship, **(red or {})}], **(red_side or {})},
        {"name": "Blue", "ships": [{"ship": ship, **(blue or {})}], **(blue_side or {})},
    ]
    return read_encounter({"sides": sides, **keys})


def odds(encounter, fights=200, studied=0):
    return OddsRunner(0).run(encounter, fights, 1, studied)


@pytest.mark.parametrize("edge", [{"crew": "elite"}, {"hull": 200}, {"count": 2}])
def test_a_better_crew_more_hull_or_more_ships_win_more(rules, edge):
    red, blue, *_ = odds(duel(rules, edge)).outcomes
    assert red.low > blue.high


def test_starting_damage_shows_from_the_start_and_loses_more(rules):
    hurt = duel(rules, {"condition": {"damage": 66, "shields": 100}})
    start = film(hurt, 1).frames[0].ship(0)
    assert (start.hull, start.shields) == (pytest.approx(0.34, abs=0.01), 0)
    red, blue, *_ = odds(hurt).outcomes
    assert red.high < blue.low


def test_a_refit_leaves_the_design_alone_and_is_itself_a_valid_design(rules):
    for design in starter_ships(rules):
        refit = design.refitted(2, 150)
        assert read_design(to_table(refit)) == refit != design
        assert design.refitted(0, 100) == design


def test_a_reinforcement_takes_no_part_until_its_round(rules):
    replay = film(duel(rules, {"arrives": 4, "name": "Late"}), 1)
    assert {frame.ship(0).fate == AWAITED for frame in replay.frames if frame.round < 4} == {True}
    early = [event for event in replay.story.events if event.round < 4]
    assert not any("Late" in rules.narrate(event).text for event in early)
    assert any(frame.tracers for frame in replay.frames)


def test_a_ship_that_breaks_off_early_gets_away_more(rules):
    flees, stays = (odds(duel(rules, {"break_off": share, "hull": 150})).ships[0].escaped for share in (95, 0))
    assert flees > stays


@pytest.mark.parametrize(("priority", "victim"), [("nearest", "Near"), ("largest", "Big"), ("key-ships", "Key")])
def test_the_first_shot_goes_to_the_target_that_was_ordered(rules, priority, victim):
    table = to_table(duel(rules, {"at": [0, 0], "facing": 0, "priority": priority}, blue_side={"tactics": "passive"}))
    (blue,) = table["sides"][1]["ships"]
    table["sides"][1]["ships"] = [
        blue | {"name": "Near", "at": [0, 3]},
        blue | {"name": "Big", "at": [1, 5], "hull": 300},
        blue | {"name": "Key", "at": [-1, 5], "key_ship": True},
    ]
    encounter = read_encounter(table)
    first = next(frame.tracers[0] for frame in film(encounter, 1).frames if frame.tracers)
    assert next(b.name for b in rules.berths(encounter) if (b.x, b.y) == (first.to_x, first.to_y)) == victim


@pytest.mark.parametrize(
    "goal", [{"kind": "reach", "at": [-40, 35]}, {"kind": "escape", "distance": 70}, {"kind": "jump"}]
)
def test_a_getaway_that_nobody_opposes_always_succeeds(rules, goal):
    far = {"at": [60, 0], "hull": 1000}
    result = odds(duel(rules, {"at": [0, 0], "facing": 90}, far, {"goal": goal}, {"tactics": "passive"}), 20)
    assert result.outcomes[0].share == 1
    assert result.ships[0].escaped > 0.5


def test_watching_changes_no_fight_and_sees_every_volley(rules):
    for encounter in starter_encounters(rules):
        plain, watched = odds(encounter, 4), odds(encounter, 4, studied=4)
        assert (plain.by_fate, plain.by_length, plain.volleys) == (watched.by_fate, watched.by_length, watched.volleys)
        assert sum(watched.study.weapons[VOLLEYS::FIGURES]) == plain.volleys
        assert sum(watched.study.weapons[HITS::FIGURES]) == plain.hits
        assert film(encounter, 5).story.events == tell(encounter, 5).events


@pytest.mark.parametrize(("at", "facing", "wasted"), [([0, 900], 0, "out_of_range"), ([0, 3], 180, "out_of_arc")])
def test_wasted_shots_are_put_down_to_range_or_to_arc(rules, at, facing, wasted):
    gun = rules.new_ship["weapons"][0] | {"arc": "front"}
    ship = {"name": "Cutter", "rules": rules.key, **rules.new_ship, "weapons": [gun]}
    red = {"ship": ship, "at": [0, 0], "facing": facing, "tactics": "hold"}
    encounter = duel(rules, red, {"at": at, "tactics": "passive"}, max_rounds=3)
    record = odds(encounter, 2, studied=2).study.weapon_records(encounter)[0]
    assert (getattr(record, wasted), record.damage) == (1, 0)


ORDERS = {
    "tactics": st.sampled_from(["balanced", "aggressive", "cautious", "charge", "hold", "passive"]),
    "priority": st.sampled_from(["best-target", "nearest", "weakest", "largest", "key-ships"]),
    "break_off": st.integers(0, 99),
}
PLACE = st.tuples(st.integers(-30, 30), st.integers(-30, 30))
PLACEMENT = st.fixed_dictionaries(
    {"ship": st.integers(0, 7)},
    optional=ORDERS
    | {
        "at": PLACE,
        "count": st.integers(1, 2),
        "arrives": st.integers(1, 5),
        "key_ship": st.booleans(),
        "crew": st.sampled_from(["raw", "elite"]),
        "hull": st.integers(10, 300),
        "condition": st.fixed_dictionaries({"damage": st.integers(0, 99), "shields": st.integers(0, 100)}),
    },
)
GOAL = st.fixed_dictionaries(
    {"kind": st.sampled_from(["destroy", "protect", "hold-out", "reach", "escape", "jump"]), "at": PLACE}
)
SIDE = st.fixed_dictionaries(
    {"ships": st.lists(PLACEMENT, min_size=1, max_size=2)},
    optional=ORDERS | {"goal": GOAL, "alliance": st.just("Pact")},
)


@settings(max_examples=120)
@given(sides=st.lists(SIDE, min_size=2, max_size=3), seed=st.integers(0, 99))
def test_any_mix_of_orders_is_refused_or_fought_to_an_end_and_told(rules, sides, seed):
    designs = starter_ships(rules)
    tables = [
        side | {"ships": [each | {"ship": to_table(designs[each["ship"]])} for each in side["ships"]]} for side in sides
    ]
    encounter = read_encounter({"sides": tables, "max_rounds": 15})
    try:
        replay = film(encounter, seed)
    except BadInput as error:
        assert any(why in str(error) for why in ("key ship", "hyperdrive", "nobody to fight"))
        return
    assert replay.story.as_text(detail=True).endswith(replay.story.verdict)
    berths = rules.berths(encounter)
    for frame in replay.frames:
        for place, berth in enumerate(berths):
            ship = frame.ship(place)
            assert 0 <= ship.hull <= 1 and math.isfinite(ship.x + ship.y + ship.facing)
            assert (ship.fate == AWAITED) == (berth.placement.arrives > max(1, frame.round))
            if berth.tactics == "passive" and ship.fate == ESCAPED:
                assert encounter.sides[berth.party].goal.is_a_getaway
