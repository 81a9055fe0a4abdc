"""A fight set out so that any of its rounds can be played again and again."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from keelwright.engine.fight.base import DECK_OFFICER, Combatant, DeckOfficer, Fight
from keelwright.engine.fight.roller import Roller, SeededRoller
from keelwright.engine.log import Log
from keelwright.play.launching import Launch
from keelwright.play.overrules import carry_out
from keelwright.play.record import Controls, Reply, Setup
from keelwright.play.script import OutOfStep, Script
from keelwright.play.state import State
from keelwright.rules import rule_set

S = TypeVar("S", bound=Script)


class Table:
    """Raises BadInput if the encounter cannot be fought."""

    script: Script

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rules = rule_set(setup.rules)
        self.umpire = self.rules.umpire()
        self.roster = self.rules.roster(setup.encounter, setup.reserves)
        self.stage = self.rules.set_stage(setup.encounter, self.roster)
        self.fight = self.stage.fight(Roller(), None)
        self.state = State(self.stage, self.fight, self.umpire)
        self._places = {id(ship): place for place, ship in enumerate(self.fight.roster)}
        self.mark_the_round()

    def mark_the_round(self) -> None:
        """The fight is between rounds, and replays start from here."""
        self._round_start = self.state.checkpoint()

    def turn_to(self, state: str) -> None:
        self.state.read(state)
        self.mark_the_round()

    def prepare(self, kind: type[S], controls: Controls, replies: Iterable[Reply], log: Log | None) -> S:
        """Back to the start of the round, with the GM in the captains' seats."""
        fight = self.fight
        self._round_start.restore()
        fight.log, fight.witness = log, None
        if log is not None:
            log.round = fight.round + fight.goes_on()
        dice = SeededRoller(int(self.setup.seed))
        self.script = script = kind(fight, self._places, dice, controls, replies, partial(carry_out, self))
        self.hand_back(_ScriptedDice(script))
        self.umpire.seat(fight, script)
        fight.deck_officer = _Deck(script)
        return script

    def play_round(self) -> None:
        """Raises Waiting at the first question that the script cannot answer."""
        self.script.open_round()
        if self.fight.goes_on():
            self.fight.next_round()
        if self.script.replies:
            raise OutOfStep

    def hand_back(self, dice: Roller) -> None:
        self.umpire.seat(self.fight, None)
        self.fight.deck_officer = DECK_OFFICER
        self.fight.use_roller(dice)

    def place_of(self, ship: Combatant) -> int:
        return self._places[id(ship)]


class _ScriptedDice(Roller):
    def __init__(self, script: Script) -> None:
        self.script = script

    def begin_round(self, number: int) -> None:
        self.script.dice.begin_round(number)

    def roll(self, count: int, sides: int, purpose: str, side: int) -> int:
        return self.script.roll(count, sides, purpose, side)


class _Deck(DeckOfficer):
    def __init__(self, script: Script) -> None:
        self.script = script

    def to_launch(self, fight: Fight, carrier: Combatant, aboard: list[Combatant]) -> list[Combatant]:
        return self.script.ask(Launch(fight, carrier))
