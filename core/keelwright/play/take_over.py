"""Taking a simulated fight over at any moment of it."""

from keelwright.engine.log import Log
from keelwright.engine.table.questions import Question, T, Weight
from keelwright.play.record import Act, Controls, Reply, Setup
from keelwright.play.script import Script
from keelwright.play.session import Session, usual_controls
from keelwright.play.stops import BetweenRounds

_PLAY_THE_ROUND = Reply(BetweenRounds.key, Act.ACCEPT, {}, Weight.ROUND)


class _Timekeeper(Script):
    def open_round(self) -> None:
        # How long the log was at each call on a captain.
        self.lengths: list[int] = []
        super().open_round()

    def ask(self, question: Question[T]) -> T:
        assert self.fight.log is not None
        self.lengths.append(len(self.fight.log.events))
        return super().ask(question)


def take_over(setup: Setup, events: int) -> Session:
    """The captains play the first `events` of the log, and the players' ships are then by hand."""
    session = Session.begin(setup, Controls())
    controls = usual_controls(session.table)
    while events > 0 and not session.is_over:
        keeper = session.table.prepare(_Timekeeper, Controls(), [_PLAY_THE_ROUND], Log())
        session.table.play_round()
        if later := [call for call, length in enumerate(keeper.lengths, 1) if length >= events]:
            data = {"controls": controls.to_json(), "call": later[0]}
            session.carry_out(Reply(BetweenRounds.key, Act.ACCEPT, data, session.pace))
            return session
        session.carry_out(_PLAY_THE_ROUND)
        events -= len(session.record.chapters[-2].told)
    session.switch(controls)
    return session
