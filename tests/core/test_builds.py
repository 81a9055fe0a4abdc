"""The compiled engine and the source that it was compiled from must play the same fights."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from keelwright.engine.fight.base import build

ROOT = Path(__file__).parent.parent.parent

PLAY = """
import json
from keelwright.engine.fight.base import build
from keelwright.exchange.starters import starter_encounters
from keelwright.odds.runner import OddsRunner
from keelwright.odds.story import tell
from keelwright.rules import rule_sets

print(build())
for rules in rule_sets():
    for encounter in starter_encounters(rules):
        odds = OddsRunner(0).run(encounter, 15, 1)
        print(encounter.name, odds.by_outcome, odds.by_fate, odds.rounds, odds.volleys, odds.hits)
        for event in tell(encounter, 7).to_json()["events"]:
            print(json.dumps(event))
"""


def play(**environment):
    ended = subprocess.run([sys.executable, "-c", PLAY], env=os.environ | environment, capture_output=True, check=True)
    return ended.stdout.decode().splitlines()


@pytest.mark.skipif(build() != "compiled", reason="This install has no compiled engine to compare.")
def test_both_builds_play_the_same_fights():
    compiled, interpreted = play(), play(PYTHONPATH=str(ROOT / "core"))
    assert (compiled[0], interpreted[0]) == ("compiled", "interpreted")
    assert len(compiled) > 1000
    assert compiled[1:] == interpreted[1:]
