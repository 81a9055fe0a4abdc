"""What play at the table promises, in every rule set."""

from random import Random

import pytest

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.questions import Rows, Weight
from keelwright.errors import BadInput
from keelwright.exchange.documents import read_encounter, to_table
from keelwright.exchange.starters import starter_encounters, starter_ships
from keelwright.fields import revise
from keelwright.odds.story import tell
from keelwright.play import overrules
from keelwright.play.outlook import outlook
from keelwright.play.record import Act, Reply
from keelwright.play.stops import Asking, Rolling
from keelwright.rules import rule_sets
from support.table import as_json, begin, events, lines, look_at_everything, meddle, reloaded

pytestmark = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
STARTERS = range(4)


def starter(rules, number, rounds):
    encounter = starter_encounters(rules)[number]
    needed = max(side.goal.rounds if side.goal.kind == "hold-out" else 0 for side in encounter.sides)
    return revise(encounter, ("max_rounds",), max(rounds, needed))


def smallest(rules, rounds):
    return min((starter(rules, each, rounds) for each in STARTERS), key=lambda each: len(rules.roster(each)))


@pytest.mark.parametrize("number", STARTERS)
def test_accepting_every_default_is_the_simulated_fight(rules, number):
    encounter = starter(rules, number, 12)
    session = begin(encounter, seed=number, pace=Weight.DECISION)
    while not session.is_over:
        session.accept(Weight.ROUND if session.table.fight.round > 2 else None)
    assert events(session) == as_json(tell(encounter, number).events)


def test_stopping_at_every_chance_and_every_roll_and_looking_round_changes_nothing(rules):
    encounter = smallest(rules, 2)
    session, stops = begin(encounter, own_dice={0, 1}, pace=Weight.IDLE), set()
    while not session.is_over and session.table.fight.round <= 2:
        look_at_everything(session)
        stops.add(type(session.stop))
        session.accept()
    simulated = as_json(tell(encounter, 1).events)
    assert {Asking, Rolling} <= stops
    assert events(session) == simulated[: len(session.told)]


@pytest.mark.parametrize("number", STARTERS)
def test_a_fight_read_back_at_each_round_goes_on_as_the_simulated_one(rules, number):
    encounter = starter(rules, number, 10)
    session = begin(encounter, seed=7, by_hand=())
    while not session.is_over:
        session.accept()
        session = reloaded(session)
    assert events(session) == as_json(tell(encounter, 7).events)


@pytest.mark.parametrize("seed", range(2))
def test_saving_and_reloading_after_every_answer_changes_nothing(rules, seed):
    steady, stored = (begin(smallest(rules, 30), seed) for _ in range(2))
    first, second = Random(seed), Random(seed)
    for _ in range(40):
        meddle(steady, first)
        meddle(stored, second)
        stored = reloaded(stored)
        assert not stored.was_set_back
        assert (stored.stop.key, events(stored)) == (steady.stop.key, events(steady))
    assert look_at_everything(stored) == look_at_everything(steady)


@pytest.mark.parametrize("number", STARTERS)
def test_whatever_the_gm_does_can_be_undone_and_done_again(rules, number):
    session, random, seen = begin(starter(rules, number, 30), number), Random(number), {}
    for _ in range(60):
        seen[sum(len(each.replies) for each in session.record.chapters)] = session.stop.key, lines(session)
        meddle(session, random)
    look_at_everything(session)
    end = session.record
    while session.can_undo:
        session.undo()
        assert seen[sum(len(each.replies) for each in session.record.chapters)] == (session.stop.key, lines(session))
    while session.record.undone:
        session.redo()
    assert [each.told for each in session.record.chapters] == [each.told for each in end.chapters]


def test_giving_the_captains_choice_as_ones_own_is_allowed(rules):
    session, asked = begin(smallest(rules, 30)), 0
    while not session.is_over and asked < 40:
        stop = session.stop
        if isinstance(stop, Asking):
            session.carry_out(Reply(stop.key, Act.ANSWER, stop.prompt.proposal, session.pace))
            asked += 1
        else:
            session.accept()
    assert asked > 5


def test_every_dial_reads_what_it_was_set_to(rules):
    session = begin(smallest(rules, 30))
    session.accept()
    ship = session.table.fight.roster[0]
    blanks = [each for group in session.table.umpire.dials(session.table.fight, ship) for each in group.blanks]
    assert len({each.key for each in blanks}) == len(blanks) > 3
    for blank in (each for each in blanks if hasattr(each, "low") and each.low < each.high):
        value = blank.value - 1 if blank.value - 1 > blank.low else min(blank.high, blank.value + 1)
        session.overrule((0, blank.key, value))
        assert overrules.dial(session.table, ship, blank.key)[1].value == pytest.approx(value, abs=0.11), blank.key
        assert any(line.startswith(f"GM: {ship.name}, ") for line in lines(session))
        session.undo()


def test_a_ship_brought_in_mid_round_fights_and_the_past_stands(rules):
    session = begin(smallest(rules, 30))
    session.accept(Weight.ROUND)
    session.accept()
    before, enemy = events(session), session.table.fight.roster[0]
    gunship = max(starter_ships(rules), key=lambda each: len(each.weapon_systems))
    place = session.bring_in(1, revise(gunship, ("name",), "Newcomer"), [enemy.x + 3, enemy.y], 270)
    assert (events(session)[: len(before)], session.table.fight.roster[place].fate) == (before, PRESENT)
    assert "GM: Newcomer is brought in." in lines(session)
    for _ in range(4):
        if not session.is_over:
            session.accept(Weight.ROUND)
            session = reloaded(session)
    assert any(each.event.facts.get("ship") == "Newcomer" and each.event.modifiers for each in session.told)


def test_taking_the_last_enemy_out_ends_the_fight(rules):
    session = begin(smallest(rules, 30))
    session.accept()
    enemies = [place for place, berth in enumerate(session.table.roster) if berth.side != 0]
    session.overrule(*((place, overrules.FATE, "destroyed") for place in enemies))
    for _ in range(5):
        if not session.is_over:
            session.accept(Weight.ROUND)
    assert session.table.fight.outcome() == 0
    with pytest.raises(BadInput, match="over"):
        session.accept()


def test_harm_carried_forward_is_where_the_next_fight_starts(rules):
    encounter = smallest(rules, 30)
    session = begin(encounter, by_hand=())
    ships = session.table.fight.roster
    while not (hurt := [each for each in ships if each.fate == PRESENT and each.hull_share() < 1]):
        session.accept()
    table, ship = session.table, hurt[0]
    design = table.roster[ships.index(ship)].placement.design
    kept = revise(design, ("condition",), table.umpire.condition(table.fight, ship, design.condition))
    again = begin(revise(encounter, ("sides", 0, "ships"), [{"ship": kept}])).table.fight.roster[0]
    assert again.hull_share() == pytest.approx(ship.hull_share())
    assert kept.condition.share_lost(kept) == pytest.approx(1 - ship.hull_share(), abs=0.02)


def test_a_runner_that_the_gm_lifts_over_its_goal_has_not_passed_it(rules):
    ship = starter_ships(rules)[0]
    goal = {"kind": "reach", "at": [500, 0], "within": 2}
    sides = [
        {"name": "Runner", "goal": goal, "ships": [{"ship": to_table(ship), "at": [0, 0]}]},
        {"name": "Watcher", "tactics": "passive", "ships": [{"ship": to_table(ship), "at": [0, 400]}]},
    ]
    session = begin(read_encounter({"sides": sides}), by_hand={0})
    session.accept()
    session.overrule((0, overrules.AT, [1_000, 0]))
    session.accept(Weight.ROUND)
    assert (session.rounds_over, session.table.fight.roster[0].has_arrived) == (1, False)


def stops_of(rules, number, rounds, **how):
    session = begin(starter(rules, number, 10), **how)
    while not session.is_over and session.rounds_over < rounds:
        session.accept()
        yield session


@pytest.mark.parametrize("number", STARTERS)
def test_every_order_blank_and_dial_gives_its_rule(rules, number):
    for session in stops_of(rules, number, 3, by_hand={0}):
        orders = session.stop.prompt.orders if isinstance(session.stop, Asking) else []
        groups = [*orders, *overrules.dials(session.table, session.table.fight.roster[0])]
        blanks = [blank for group in groups for blank in group.blanks]
        columns = [column for blank in blanks if isinstance(blank, Rows) for column in blank.columns]
        assert [each.label for each in (*orders, *blanks, *columns) if not each.help] == []


def test_the_ship_whose_dice_are_wanted_has_the_turn(rules):
    rollers = set()
    for session in stops_of(rules, 0, 2, by_hand=(), own_dice={0}):
        view = outlook(session)
        # Initiative may be rolled for a whole side.
        if isinstance(session.stop, Rolling) and "initiative" not in view.roll:
            assert view.roll.startswith(f"{session.table.roster[view.acting].name}: ")
            rollers.add(view.acting)
    assert {session.table.roster[place].side for place in rollers} == {0}
