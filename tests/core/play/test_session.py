"""What is the same at every table: dice, taking over, odds from here, and rules that change under a saved fight."""

from dataclasses import replace

import pytest

from keelwright.engine.log import Tone
from keelwright.engine.table.questions import Weight
from keelwright.errors import BadInput
from keelwright.exchange.starters import starter_encounters
from keelwright.fields import revise
from keelwright.odds.runner import OddsRunner
from keelwright.odds.story import tell
from keelwright.play import overrules
from keelwright.play.outlook import outlook
from keelwright.play.recap import recap
from keelwright.play.record import Controls, Setup
from keelwright.play.session import Session
from keelwright.play.standing import Standing
from keelwright.play.stops import Asking, BetweenRounds, Rolling
from keelwright.play.take_over import take_over
from keelwright.rules import DEFAULT, rule_set, rule_sets
from support.table import as_json, begin, countdowns, events, lines, reloaded
from support.toy import SKIFF, encounter

every_game = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)
GUNBOAT = SKIFF | {"name": "Gunboat", "hull": 500, "weapons": [{"rate": 3, "damage": "1D6x10", "arc": "turret"}]}


def duel(**keys):
    return encounter(*[{"tactics": "hold", "ships": [{"ship": GUNBOAT, "at": [x, 0]}]} for x in (0, 3)], **keys)


def skirmish(rules):
    return min(starter_encounters(rules), key=lambda each: len(rules.roster(each)))


def finish(session):
    while not session.is_over:
        session.accept(Weight.ROUND)
    return session


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [((1, 20), " 20 ", 20), ((3, 6), "3", 3), ((3, 6), "6 5,4", 15), ((2, 6), "1+2", 3), ((1, 100), "00", 100)],
)
def test_real_dice_are_typed_as_a_sum_or_one_by_one(dice, typed, total):
    assert Rolling(*dice, "damage", 0).total(typed) == total


@pytest.mark.parametrize(
    ("typed", "why"),
    [("2", "3d6 gives 3 to 18, not 2"), ("19", "not 19"), ("1 2", "That is 2 dice"), ("1 2 7", "cannot show 7")]
    + [(text, "whole number") for text in ("", "six", "-4", "4.5", "9" * 5_000)],
)
def test_an_impossible_roll_is_refused(typed, why):
    with pytest.raises(BadInput, match=why):
        Rolling(3, 6, "damage", 0).total(typed)


def test_a_typed_roll_counts_and_only_the_side_that_types_is_asked():
    session, asked = begin(duel(), by_hand=(), own_dice={1}), set()
    session.accept()
    while isinstance(session.stop, Rolling):
        asked.add(session.stop.side)
        session.roll("17" if session.stop.sides == 20 else "6")
    theirs = [each.event for each in session.told if each.event.facts.get("ship") == "Gunboat 2"]
    assert asked == {1}
    assert {each["roll"] for each in theirs if each.kind == "initiative"} == {17}


def test_the_same_answers_bring_the_same_dice_after_an_undo():
    session = begin(duel())
    session.accept(Weight.ROUND)
    first = events(session)
    session.undo()
    assert events(session) == []
    session.accept(Weight.ROUND)
    assert (events(session), session.record.undone) == (first, ())


def test_a_ship_switched_to_its_captain_is_not_asked_again():
    session = begin(duel(), by_hand={0})
    session.accept()
    assert session.stop.place == 0
    session.switch(Controls())
    assert (type(session.stop), session.rounds_over) == (BetweenRounds, 1)
    session.undo()
    assert (session.stop.place, session.controls.by_hand) == (0, {0})


def times_asked_to_fire(session, answer=None):
    times = 0
    while not session.rounds_over:
        is_guns = isinstance(session.stop, Asking) and session.stop.question.kind == "guns"
        times += is_guns
        session.answer(answer) if is_guns and answer else session.accept()
    return times


def test_what_was_accepted_is_not_asked_again_that_round_but_an_order_of_ones_own_is():
    def session(pace):
        return begin(duel(), by_hand={0}, pace=pace)

    # The chance to fire early, and then three shots.
    assert times_asked_to_fire(session(Weight.REPEAT)) == 4
    assert times_asked_to_fire(session(Weight.ROUTINE)) == 2
    assert times_asked_to_fire(session(Weight.ROUTINE), {"order": "hold"}) == 4


def test_a_fight_that_an_overrule_ended_can_be_revived_and_all_of_it_undone():
    session = begin(duel(), by_hand={0})
    session.accept()
    start = session.record.chapters
    session.overrule((1, overrules.FATE, "destroyed"))
    assert finish(session).where == "Victory for Red in 1 melee"
    session.overrule((1, overrules.FATE, "present"))
    session = reloaded(session)
    session.accept(Weight.ROUND)
    assert (session.was_set_back, session.is_over, session.rounds_over) == (False, False, 2)
    while session.replies > 1:
        session.undo()
    assert session.record.chapters == start


def test_a_redo_that_no_longer_fits_the_rules_is_refused():
    session = begin(duel())
    session.accept()
    session.accept()
    session.undo()
    (undone,) = session.record.undone
    session.record = before = replace(session.record, undone=(undone._replace(question="a question that is gone"),))
    with pytest.raises(BadInput, match="cannot be redone"):
        session.redo()
    assert session.record == before


def test_an_overrule_during_a_roll_takes_none_of_its_modifiers():
    marksman = GUNBOAT | {"strike": 3}
    scene = encounter(*[{"tactics": "hold", "ships": [{"ship": marksman, "at": [x, 0]}]} for x in (0, 3)])
    session = begin(scene, by_hand=(), own_dice={0})
    while not (isinstance(session.stop, Rolling) and session.stop.purpose == "strike"):
        session.accept()
    session.overrule((1, overrules.FACING, 10))
    finish(session)
    assert "GM: Gunboat 2, Facing: 270° → 10°." in lines(session)
    assert [each.event.modifiers for each in session.told if each.event.kind == "overrule"] == [()]


def test_a_value_outside_its_blank_is_refused():
    session = begin(duel())
    with pytest.raises(BadInput, match="Facing must be from 0 to 359"):
        session.overrule((0, overrules.FACING, 400))
    assert not session.can_undo


@every_game
@pytest.mark.parametrize("share", [0, 0.3, 0.6, 1])
def test_a_fight_taken_over_at_any_moment_goes_on_from_there(rules, share):
    simulated = tell(skirmish(rules), 3).events
    moment = round(len(simulated) * share)
    session = reloaded(take_over(Setup.of(skirmish(rules), 3), moment))
    assert len(session.told) >= moment
    assert session.rounds_over <= (simulated[moment - 1].round if moment else 0)
    assert session.controls.by_hand
    assert events(finish(session)) == as_json(simulated)


def test_the_odds_from_the_start_are_those_of_the_encounter():
    odds = OddsRunner(0).run(Standing.of(begin(duel()).record), 200, 5)
    assert odds.by_outcome == OddsRunner(0).run(duel(), 200, 5).by_outcome


@every_game
def test_the_odds_follow_the_fight_and_do_not_depend_on_its_own_dice(rules):
    session = begin(skirmish(rules))
    session.accept()
    assert isinstance(session.stop, Asking)
    assert len([each for each in OddsRunner(0).run(Standing.of(session.record), 12, 1).by_length if each]) > 1
    ours = [place for place, berth in enumerate(session.table.roster) if berth.side == 0]
    session.overrule(*((place, overrules.FATE, "destroyed") for place in ours))
    assert OddsRunner(0).run(Standing.of(session.record), 5, 1).by_outcome[0] == 0


def test_after_a_rule_is_corrected_the_past_stands_and_the_round_starts_again():
    session = begin(duel())
    for pace in (Weight.ROUND, Weight.ROUND):
        session.accept(pace)
    past, hulls = lines(session), [ship.hull_share() for ship in session.table.fight.roster]
    while not any(each.line.tone is Tone.HIT for each in session.record.chapters[-1].told):
        session.accept()
    # To the saved fight, guns that now strike harder are a rule that has changed.
    corrected = session.record.setup
    for side in (0, 1):
        corrected = revise(
            corrected, ("encounter", "sides", side, "ships", 0, "ship", "weapons", 0, "damage"), "1D6x11"
        )
    again = Session(replace(session.record, setup=corrected))
    assert (again.was_set_back, lines(again), type(again.stop)) == (True, past, BetweenRounds)
    assert [ship.hull_share() for ship in again.table.fight.roster] == hulls != [1, 1]
    again.undo()
    assert (again.was_set_back, again.rounds_over) == (True, 1)
    assert finish(again).story.is_over


def test_a_state_with_attributes_that_have_come_and_gone_still_opens():
    session = begin(duel())
    session.accept(Weight.ROUND)
    *earlier, last = session.record.chapters
    state = last.state.replace('"has_plotters"', '"forgotten"').replace('"roster.1.plot"', '"roster.1.gone"')
    assert state != last.state
    again = Session(replace(session.record, chapters=(*earlier, replace(last, state=state))))
    assert [each.hull for each in outlook(again).ships] == [each.hull for each in outlook(session).ships]
    assert finish(again).story.outcome in ("Red", "Blue")


def test_a_carrier_by_hand_is_asked_what_to_launch():
    carrier = GUNBOAT | {"name": "Hive", "hangar": {"rate": 2, "craft": [{"ship": GUNBOAT, "count": 3}]}}
    session = begin(encounter({"tactics": "balanced", "ships": [{"ship": carrier}]}, {"ships": [{}]}), by_hand={0})
    session.accept()
    assert session.stop.prompt.proposal == {"order": "launch", "of Gunboat": 2}
    with pytest.raises(BadInput, match="only 2 in a round"):
        session.answer({"order": "launch", "of Gunboat": 3})
    session.answer({"order": "launch", "of Gunboat": 1})
    assert "Hive launches Gunboat 1." in lines(session)
    assert "2 craft aboard" in countdowns(session, 0)


def test_a_recap_tells_the_fight_and_keeps_names_as_text():
    scene = revise(duel(name="# Night *one*"), ("sides", 0, "ships", 0, "name"), "R&D <b>|_x_")
    session = finish(begin(scene))
    text = recap(session)
    assert text.startswith("# \\# Night \\*one\\*\n")
    assert "| R\\&D \\<b\\>\\|\\_x\\_ | Red |" in text
    assert text.count(f"\n## {rule_set(DEFAULT).round_name.capitalize()} ") == session.rounds_over
    assert session.story.verdict in text


def test_the_gm_chooses_how_a_jump_is_plotted():
    session = begin(encounter({"goal": "jump", "tactics": "balanced", "ships": [{}]}, {"ships": [{}]}), by_hand=())
    session.overrule((0, overrules.PLOTTING, "rushed"), (0, overrules.DIFFICULTY, 4))
    session.accept()
    assert [each.event["needed"] for each in session.told if each.event.kind == "plot-rolled"] == [8]
