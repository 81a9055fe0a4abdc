"""Fights that an earlier Keelwright saved in mid-round. GMs have such fights in their libraries."""

import json
from pathlib import Path

import pytest

from keelwright.engine.table.questions import Weight
from keelwright.play.record import Chapter, Record, Setup
from keelwright.play.session import Session
from keelwright.play.table import Table
from keelwright.rules import rule_sets

RECORD_AGAIN = "run tests/core/play/saved/record.py"
WAS_SET_BACK = f"""The round in play no longer goes as it was saved, so a GM's saved fights will start that round again.
If you corrected a rule or a captain on purpose, that is right: once the other tests here pass, {RECORD_AGAIN}.
Otherwise put back the question's kind, the order's key or the weight's number that you changed."""
WAS_LOST = f"""Saved fights hold these, and they would now silently go back to their values in a new fight.
If you renamed or moved one, put its name back, or make keelwright.play.state read the old name too and keep these
files. Only if no fight needs the value any more, {RECORD_AGAIN}."""

pytestmark = pytest.mark.parametrize("rules", rule_sets(), ids=lambda rules: rules.key)


def saved(rules):
    return json.loads((Path(__file__).parent / "saved" / f"{rules.key}.json").read_text(encoding="utf-8"))


def record_of(fight):
    chapters = tuple(Chapter.read(json.dumps(state), json.dumps(progress)) for state, progress in fight["rounds"])
    return Record(Setup.read(fight["setup"]), chapters)


def lost_from(state, setup):
    """What is in a stored state, and is not there when that is read and stored again."""
    table = Table(Setup.read(setup))
    table.turn_to(json.dumps(state))
    now = json.loads(table.state.write())
    return [
        f"{address}.{name}"
        for address, stored in state.items()
        for name, value in stored.items()
        if name not in now.get(address, {}) or now[address][name] != value
    ]


def test_it_opens_at_the_same_question_and_plays_on(rules):
    fight = saved(rules)
    session = Session(record := record_of(fight))
    assert (session.was_set_back, session.stop.key) == (False, fight["question"]), WAS_SET_BACK
    told = session.told
    while not session.is_over:
        session.accept(Weight.ROUND)
    assert session.told[: len(told)] == told != session.told
    while session.replies > sum(len(each.replies) for each in record.chapters):
        session.undo()
    assert (session.stop.key, session.told) == (fight["question"], told)


def test_all_of_its_state_is_still_read(rules):
    fight = saved(rules)
    state, _ = fight["rounds"][-1]
    assert lost_from(state, fight["setup"]) == [], WAS_LOST
    made = {address.partition("#")[0] for address in state if "#" in address}
    assert made == {kind.__name__ for kind in rules.umpire().made_in_play}, f"To cover a new kind, {RECORD_AGAIN}."


def test_a_renamed_attribute_would_be_noticed(rules):
    fight = saved(rules)
    state, _ = fight["rounds"][-1]
    state["roster.0"]["abscissa"] = state["roster.0"].pop("x")
    assert lost_from(state, fight["setup"]) == ["roster.0.abscissa"]
