"""Playing at the table in tests."""

import json

from keelwright.engine.table.questions import Flag, Number, Pick, Place, Rows, Weight
from keelwright.errors import BadInput
from keelwright.exchange.documents import to_table
from keelwright.play import overrules
from keelwright.play.outlook import outlook
from keelwright.play.record import Chapter, Controls, Record, Setup
from keelwright.play.session import Session
from keelwright.play.stops import Asking, Rolling
from keelwright.rules import rule_set


def begin(encounter, seed=1, by_hand=None, own_dice=(), pace=Weight.REPEAT):
    """With every ship played by hand, unless told which."""
    ships = range(len(rule_set(encounter.rules).roster(encounter))) if by_hand is None else by_hand
    session = Session.begin(Setup.of(encounter, seed), Controls(frozenset(ships), frozenset(own_dice)))
    session.pace = pace
    return session


def reloaded(session):
    """Through the text that the library stores."""
    record = session.record
    setup = Setup.read(json.loads(json.dumps(to_table(record.setup))))
    *earlier, last = record.chapters
    again = Session(Record(setup, (*earlier, Chapter.read(last.state, last.progress())), record.undone))
    again.pace = session.pace
    return again


def events(session):
    return as_json(each.event for each in session.told)


def as_json(told):
    return [(each.kind, each.round, json.loads(json.dumps(each.facts)), each.modifiers) for each in told]


def lines(session):
    return [each.line.text for each in session.told]


def countdowns(session, place):
    return [each.text for card in outlook(session).ships if card.place == place for each in card.countdowns]


def upcoming(session):
    return [(each.when, each.text) for each in outlook(session).upcoming]


def run_to(session, kind, ship=None):
    """Accept defaults until a question of this kind is asked, and give its prompt."""
    while True:
        stop = session.stop
        if isinstance(stop, Asking) and stop.question.kind == kind and ship in (None, stop.question.ship.name):
            return stop.prompt
        session.accept()


def look_at_everything(session):
    """All that the window asks for at a stop."""
    table, stop = session.table, session.stop
    seen = [outlook(session), *(overrules.dials(table, ship) for ship in table.fight.roster)]
    if isinstance(stop, Asking):
        seen += [stop.prompt, session.preview(stop.prompt.proposal)]
    return seen


def any_value(blank, random):
    match blank:
        case Flag():
            return random.random() < 0.5
        case Number():
            near = min(blank.high, max(blank.low, blank.value + random.randint(-3, 3)))
            return random.choice([blank.low, blank.high, near, near, random.uniform(blank.low, blank.high)])
        case Pick():
            return random.choice(blank.options)[0] if blank.options else blank.value
        case Place():
            return [each + random.randint(-6, 6) for each in blank.value]
        case Rows():
            kept = [row for row in blank.value if random.random() < 0.6]
            return kept + [
                {each.key: any_value(each, random) for each in blank.columns} for _ in range(random.randint(0, 2))
            ]


def meddle(session, random):
    """One thing that a GM might do. A refusal must change nothing, and the default must always be allowed."""
    stop, table, dice = session.stop, session.table, random.random()
    before = session.record
    try:
        if dice < 0.12 or session.is_over:
            place = random.randrange(len(table.roster))
            blanks = [each for group in overrules.dials(table, table.fight.roster[place]) for each in group.blanks]
            blank = random.choice(blanks)
            return session.overrule((place, blank.key, any_value(blank, random)))
        if dice < 0.16:
            by_hand = frozenset(place for place in range(len(table.roster)) if random.random() < 0.7)
            return session.switch(Controls(by_hand, frozenset({0, 1} if random.random() < 0.4 else ())))
        if dice < 0.65 and isinstance(stop, Rolling):
            return session.roll(str(random.randint(stop.count, stop.count * stop.sides)))
        if dice < 0.65 and isinstance(stop, Asking):
            order = random.choice(stop.prompt.orders)
            changed = {each.key: any_value(each, random) for each in order.blanks if random.random() < 0.6}
            return session.answer(order.answer | changed)
    except BadInput:
        assert session.record == before
        return None
    return session.accept(random.choice([None, None, None, Weight.IDLE, Weight.DECISION, Weight.ROUND]))
