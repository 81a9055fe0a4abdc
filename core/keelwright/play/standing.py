"""Letting the captains finish a fight from where it stands, again and again, for its odds."""

from dataclasses import dataclass
from typing import Any, Self

from keelwright.engine.fight.base import Fight, Stage
from keelwright.engine.fight.roller import Roller
from keelwright.engine.log import Log
from keelwright.engine.table.questions import Weight
from keelwright.exchange.documents import to_table
from keelwright.play.record import Act, Chapter, Controls, Record, Reply, Setup
from keelwright.play.script import Script
from keelwright.play.stops import Stop
from keelwright.play.table import Table


@dataclass(frozen=True)
class Standing:
    """As much of a fight's record as its future depends on."""

    setup: Setup
    chapter: Chapter

    @classmethod
    def of(cls, record: Record) -> Self:
        last = record.chapters[-1]
        return cls(record.setup, Chapter(last.state, last.controls, last.replies))

    def to_json(self) -> list[Any]:
        return [to_table(self.setup), self.chapter.state, self.chapter.progress()]

    @classmethod
    def read(cls, data: list[Any]) -> Self:
        setup, state, progress = data
        return cls(Setup.read(setup), Chapter.read(state, progress))


class _LeftToTheCaptains(Script):
    fresh_dice: Roller

    def run_out(self, stop: Stop) -> Reply:
        """The GM's answers end here. So do the GM's dice, which would otherwise give the rest of the round away."""
        self.controls, self.dice = Controls(), self.fresh_dice
        self.dice.begin_round(self.fight.round)
        self.fight.volleys = self.fight.hits = 0
        return Reply(stop.key, Act.ACCEPT, {}, Weight.ROUND)


class FromHere(Stage):
    """Its fights have the round in play behind them. They are one object, so each must end before the next starts."""

    def __init__(self, standing: Standing) -> None:
        self.table = Table(standing.setup)
        super().__init__(self.table.stage.scenario)
        self.chapter = standing.chapter
        self.table.turn_to(self.chapter.state)

    def fight(self, roller: Roller, log: Log | None) -> Fight:
        table = self.table
        table.prepare(_LeftToTheCaptains, self.chapter.controls, self.chapter.replies, log).fresh_dice = roller
        table.play_round()
        table.hand_back(roller)
        return table.fight
