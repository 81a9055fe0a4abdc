"""The shared engine on its own: a game in which nothing happens but what a test does."""

from keelwright.engine.fight.jumps import begin_plot
from keelwright.engine.log import Log
from keelwright.engine.staging.briefing import brief
from keelwright.exchange.documents import read_encounter
from keelwright.rules import DEFAULT, rule_set
from support.dice import ScriptedRoller

SKIFF = {"name": "Skiff", "rules": DEFAULT, "hull": 100, "hyperdrive": {"class": 1, "astrogation": "3D"}}


def encounter(*sides, **keys):
    """Each side is its keys, with `ships` as a list of placement keys. Ships are passive skiffs."""
    tables = [
        {"name": name, "tactics": "passive", **side, "ships": [{"ship": SKIFF, **each} for each in side["ships"]]}
        for name, side in zip(("Red", "Blue", "Green", "Gold"), sides, strict=False)
    ]
    return read_encounter({"sides": tables, **keys})


def briefed(scene):
    return brief(scene, rule_set(DEFAULT).berths(scene), rule_set(DEFAULT).rounds_a_minute)


class Toy:
    def __init__(self, *sides, **keys):
        self.encounter = encounter(*sides, **keys)
        self.dice = ScriptedRoller(initiative=self._initiative)
        self._turn = 0
        self.fight = rule_set(DEFAULT).stage(self.encounter).fight(self.dice, Log())
        self.ships = self.fight.roster

    def _initiative(self, count, sides, side):
        self._turn += 1
        return self._turn % sides + 1

    def plot(self, place):
        begin_plot(self.fight, self.ships[place])

    def play(self, rounds=1):
        """The outcome, or None while the fight goes on."""
        for _ in range(rounds):
            self.fight.next_round()
        return None if self.fight.goes_on() else self.encounter.outcomes[self.fight.outcome()]

    def told(self, kind):
        return [rule_set(DEFAULT).narrate(event).text for event in self.fight.log.events if event.kind == kind]
