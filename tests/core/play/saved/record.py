"""Writes the saved fights in this folder again: `python tests/core/play/saved/record.py [RULES...]`.

Each is a starter fight in mid-round, with a ship brought in, an overrule, an order and typed dice behind it, and with
something that was made in play (missiles, or a tractor's hold) in the state from which that round starts.
"""

import json
import sys
from pathlib import Path
from random import Random

from keelwright.engine.table.questions import Weight
from keelwright.exchange.documents import to_table
from keelwright.exchange.starters import starter_encounters
from keelwright.fields import revise
from keelwright.play import overrules
from keelwright.play.record import Setup
from keelwright.play.session import Session
from keelwright.play.stops import Asking, Rolling
from keelwright.rules import TITLES, rule_set

# Where the first starter will not do.
SCENES = {"mdc": "Wolves at the convoy", "d20": "Among the rocks", "d6": "Heave to"}


def scene_for(rules):
    scene = next(each for each in starter_encounters(rules) if each.name == SCENES.get(rules.key, each.name))
    if rules.key == "mdc":
        # At their usual speed, missiles arrive within the melee.
        weapons = scene.sides[0].ships[0].ship.weapons
        launcher = next(place for place, each in enumerate(weapons) if each.ammo)
        scene = revise(scene, ("sides", 0, "ships", 0, "ship", "weapons", launcher, "speed"), 10)
    return scene


def with_something_made_in_play(rules):
    scene = scene_for(rules)
    session = Session.begin(Setup.of(scene, 1))
    session.bring_in(0, scene.placements[0].ship, [-9, -9], 45)
    while rules.umpire().made_in_play and not any(
        "#" in each for each in json.loads(session.record.chapters[-1].state)
    ):
        session.accept(Weight.ROUND)
    return session


def into_the_round(session):
    session.switch(session.controls._replace(own_dice=frozenset({0, 1})))
    session.overrule((0, overrules.FACING, 135))
    dice, rolls, orders = Random(1), 0, 0
    while not (rolls and orders and isinstance(session.stop, Asking)):
        stop = session.stop
        if isinstance(stop, Rolling):
            session.roll(str(stop.count * dice.randint(1, stop.sides)))
            rolls += 1
        elif not orders and isinstance(stop, Asking) and (others := _plain_orders(stop.prompt)):
            session.answer(others[0].answer)
            orders += 1
        else:
            session.accept()
    return session


def _plain_orders(prompt):
    return [each for each in prompt.orders if not (each.why_not or each.blanks or each.key == prompt.proposed)]


if __name__ == "__main__":
    for rules in map(rule_set, sys.argv[1:] or TITLES):
        session = into_the_round(with_something_made_in_play(rules))
        saved = {
            "question": session.stop.key,
            "setup": to_table(session.record.setup),
            "rounds": [[json.loads(each.state), json.loads(each.progress())] for each in session.record.chapters],
        }
        text = json.dumps(saved, separators=(",", ":"))
        Path(__file__).with_name(f"{rules.key}.json").write_text(text + "\n", encoding="utf-8")
