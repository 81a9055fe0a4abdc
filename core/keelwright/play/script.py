"""Answering a fight's questions and rolls from the GM's replies, until they run out."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterable
from typing import Any

from keelwright.engine.fight.base import PRESENT, Fight
from keelwright.engine.fight.roller import Roller
from keelwright.engine.table.questions import Question, T, Weight
from keelwright.play.record import Act, Controls, Reply
from keelwright.play.stops import Asking, BetweenRounds, Rolling, Stop


class Waiting(Exception):
    """Unwinds the round, and leaves the fight as it stands at the question."""

    def __init__(self, stop: Stop) -> None:
        self.stop = stop


class OutOfStep(Exception):
    """A reply was given to some other question, so the rules are not what they were."""


class Script:
    """One playing of one round. The captains are always asked and the dice always rolled, whoever has the last word.

    So a fight in which every default is accepted is the simulated fight, and the same answers bring the same dice.
    """

    def __init__(
        self,
        fight: Fight,
        places: dict[int, int],
        dice: Roller,
        controls: Controls,
        replies: Iterable[Reply],
        overrule: Callable[[dict[str, Any]], None],
    ) -> None:
        self.fight = fight
        self.places = places
        self.dice = dice
        self.controls = controls
        self.replies = deque(replies)
        self.overrule = overrule
        self.pace = Weight.ROUND
        self.calls = 0
        # By ship and kind of question: the gist of what the GM has accepted since last giving an order of their own.
        self.accepted: defaultdict[tuple[int, str], set[Hashable]] = defaultdict(set)
        # When a simulated fight is taken over: the call on a captain at which the controls change, and to what.
        self.take_over = 0, controls

    def run_out(self, stop: Stop) -> Reply:
        raise Waiting(stop)

    def open_round(self) -> None:
        while self._obey(BetweenRounds()).act is not Act.ACCEPT:
            pass

    def ask(self, question: Question[T]) -> T:
        self.calls += 1
        if self.calls == self.take_over[0]:
            self.controls = self.take_over[1]
        proposal = question.propose()
        place = self.places[id(question.ship)]
        if place not in self.controls.by_hand:
            return proposal
        proposal, accepted = question.by_hand(proposal), self.accepted[place, question.kind]
        weight = question.weight(proposal)
        if (Weight.REPEAT if weight is Weight.ROUTINE and question.gist(proposal) in accepted else weight) < self.pace:
            return proposal
        while place in self.controls.by_hand:
            reply = self._obey(Asking(place, question, proposal))
            if reply.act is Act.ACCEPT:
                accepted.add(question.gist(proposal))
                break
            if reply.act is Act.ANSWER:
                accepted.clear()
                return question.order(reply.data)
            if question.ship.fate != PRESENT:
                return question.nothing()
            if reply.act is Act.OVERRULE:
                proposal = question.by_hand(question.propose())
        return proposal

    def roll(self, count: int, sides: int, purpose: str, side: int) -> int:
        dice = self.dice
        rolled = dice.roll(count, sides, purpose, side)
        while side in self.controls.own_dice and self.pace < Weight.ROUND and count > 0 and sides > 1:
            reply = self._obey(Rolling(count, sides, purpose, side))
            if reply.act is Act.ANSWER:
                return int(reply.data["total"])
            if reply.act is Act.ACCEPT:
                break
        # Other dice may have taken over at this very roll.
        return rolled if dice is self.dice else self.dice.roll(count, sides, purpose, side)

    def _obey(self, stop: Stop) -> Reply:
        reply = self.replies.popleft() if self.replies else self.run_out(stop)
        if reply.question != stop.key:
            raise OutOfStep
        self.pace = reply.pace
        if reply.act is Act.OVERRULE:
            self.overrule(reply.data)
        if reply.act is not Act.ANSWER and "controls" in reply.data:
            controls = Controls.read(reply.data["controls"])
            if "call" in reply.data:
                self.take_over = reply.data["call"], controls
            else:
                self.controls = controls
        return reply
