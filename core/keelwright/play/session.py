"""A fight in play: answer, overrule, undo. Each of them plays the round again from its start."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, Self

from keelwright.engine.fight.base import FATE_NAMES, PRESENT, Body, Combatant, IllegalOrder
from keelwright.engine.log import Log
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import UNDECIDED
from keelwright.engine.table.questions import Answer, Preview, Weight
from keelwright.errors import BadInput
from keelwright.fields import revise
from keelwright.play import overrules
from keelwright.play.blanks import checked, checked_answer, not_allowed
from keelwright.play.frames import Tracer, Tracers
from keelwright.play.record import Act, Chapter, Controls, Record, Reply, Setup, Told
from keelwright.play.script import OutOfStep, Script, Waiting
from keelwright.play.stops import Asking, BetweenRounds, Rolling, Stop
from keelwright.play.story import Story, fates
from keelwright.play.table import Table

# A ship's place in the roster, a dial's key and its new value.
Overrule = tuple[int, str, Any]


SET_BACK = "A rule has changed since this fight was saved, so the round in play starts again. Earlier rounds stand."


class _Rehearsal(Script):
    """Rolls on past typed dice, since an order may turn out to be illegal only after some of them."""

    def run_out(self, stop: Stop) -> Reply:
        if isinstance(stop, Rolling):
            return Reply(stop.key, Act.ACCEPT, {}, Weight.IDLE)
        raise Waiting(stop)


class _LatestShots(Tracers):
    def __init__(self, script: Script) -> None:
        super().__init__()
        self.script = script

    def volley(self, ship: Combatant, weapon: int, source: Body, target: Body, is_hit: bool) -> None:
        if not self.script.replies:
            super().volley(ship, weapon, source, target, is_hit)


class Session:
    """`record` is all that there is to store. Whatever is refused raises BadInput and changes nothing."""

    stop: Stop
    controls: Controls
    # What was fired since the last reply.
    tracers: list[Tracer]

    def __init__(self, record: Record, table: Table | None = None) -> None:
        self.record = record
        self.table = table or Table(record.setup)
        # How weighty a question must be to be asked, unless a reply skips further.
        self.pace = Weight.ROUTINE
        # Whether the round in play no longer went as it was recorded, and had to start afresh.
        self.was_set_back = False
        self._open(record.chapters)

    @classmethod
    def begin(cls, setup: Setup, controls: Controls | None = None) -> Self:
        """Unless told otherwise, the players' ships are played by hand, and their craft by captains."""
        table = Table(setup)
        chapter = Chapter(table.state.write(), usual_controls(table) if controls is None else controls)
        return cls(Record(setup, (chapter,)), table)

    @property
    def is_over(self) -> bool:
        return isinstance(self.stop, BetweenRounds) and not self.table.fight.goes_on()

    @property
    def told(self) -> list[Told]:
        return [each for chapter in self.record.chapters for each in chapter.told]

    @property
    def replies(self) -> int:
        return sum(len(chapter.replies) for chapter in self.record.chapters)

    @property
    def can_undo(self) -> bool:
        return bool(self.record.chapters[0].replies)

    @property
    def story(self) -> Story:
        table, told = self.table, self.told
        encounter, fight = table.setup.encounter, table.fight
        outcome = encounter.outcomes[fight.outcome()] if self.is_over else UNDECIDED
        story = Story(
            table.rules,
            int(table.setup.seed),
            outcome,
            self.rounds_over,
            [each.event for each in told],
            fates(encounter, table.roster, fight),
        )
        return replace(story, is_over=self.is_over, lines=[each.line for each in told])

    @property
    def rounds_over(self) -> int:
        return len(self.record.chapters) - 1

    @property
    def where(self) -> str:
        """`Melee 3`, or how it ended."""
        if self.is_over:
            return self.story.verdict.removesuffix(".")
        return f"{self.table.rules.round_name.capitalize()} {self.rounds_over + 1}"

    def accept(self, pace: Weight | None = None) -> None:
        """Take the captain's choice, or the app's dice, or begin the round."""
        if self.is_over:
            raise BadInput.at((), "The fight is over.")
        self._reply(Act.ACCEPT, {}, pace)

    def answer(self, answer: Answer, pace: Weight | None = None) -> None:
        assert isinstance(self.stop, Asking)
        answer = checked_answer(self.stop.prompt, answer)
        if answer == self.stop.prompt.proposal:
            self.accept(pace)
        else:
            self._reply(Act.ANSWER, answer, pace)

    def roll(self, typed: str, pace: Weight | None = None) -> None:
        assert isinstance(self.stop, Rolling)
        self._reply(Act.ANSWER, {"total": self.stop.total(typed)}, pace)

    def preview(self, answer: Answer) -> Preview:
        assert isinstance(self.stop, Asking)
        try:
            return self.stop.question.preview(checked_answer(self.stop.prompt, answer))
        except IllegalOrder as error:
            raise not_allowed(error) from None

    def switch(self, controls: Controls) -> None:
        self._reply(Act.SWITCH, {"controls": controls.to_json()})

    def overrule(self, *changes: Overrule) -> None:
        self._reply(Act.OVERRULE, {"changes": self._checked(changes)})

    def bring_in(self, party: int, ship: Design, at: Sequence[float], facing: float) -> int:
        """A ship that was not in the encounter, played by hand if others of its side are. Gives its place."""
        setup, place = self.record.setup, len(self.table.roster)
        setup = revise(setup, ("reserves",), (*setup.reserves, {"side": party, "ship": ship}))
        self.table = Table(setup)
        self.record = replace(self.record, setup=setup)
        self._open(self.record.chapters)
        is_by_hand = any(self.table.roster[each].party == party for each in self.controls.by_hand)
        controls = self.controls._replace(by_hand=self.controls.by_hand | ({place} if is_by_hand else set()))
        dials = ((overrules.AT, at), (overrules.FACING, facing % 360), (overrules.FATE, FATE_NAMES[PRESENT]))
        changes = self._checked((place, key, value) for key, value in dials)
        self._reply(Act.OVERRULE, {"changes": changes, "controls": controls.to_json()})
        return place

    def undo(self) -> None:
        if not self.can_undo:
            return
        chapters, undone = self.record.chapters, self.record.undone
        if not chapters[-1].replies:
            self._open(chapters[:-1], is_in_play=False)
            if self.was_set_back:
                return
        *replies, last = self.record.chapters[-1].replies
        self._play(tuple(replies))
        self.record = replace(self.record, undone=(*undone, last))
        self.tracers = []

    def redo(self) -> None:
        if self.record.undone:
            *undone, reply = self.record.undone
            try:
                self.carry_out(reply)
            except (OutOfStep, LookupError):
                raise BadInput.at((), "A rule has changed since that was undone, so it cannot be redone.") from None
            self.record = replace(self.record, undone=tuple(undone))

    def go_back_to(self, record: Record) -> None:
        if record is not self.record:
            if record.setup.reserves != self.table.setup.reserves:
                self.table = Table(record.setup)
            self.record = record
            self._open(record.chapters)

    def carry_out(self, reply: Reply) -> None:
        record = self.record
        replies = (*record.chapters[-1].replies, reply)
        try:
            if self.controls.own_dice and reply.act is Act.ANSWER and isinstance(self.stop, Asking):
                self._run(_Rehearsal, replies, None)
            self._play(replies)
        except Exception as error:
            self.record = record
            self._open(record.chapters)
            if isinstance(error, IllegalOrder):
                raise not_allowed(error) from None
            raise
        self.record = replace(self.record, undone=())

    def _reply(self, act: Act, data: dict[str, Any], pace: Weight | None = None) -> None:
        self.carry_out(Reply(self.stop.key, act, data, self.pace if pace is None else pace))

    def _checked(self, changes: Iterable[Overrule]) -> list[list[Any]]:
        ships = self.table.fight.roster
        return [
            [place, key, checked(overrules.dial(self.table, ships[place], key)[1], value)]
            for place, key, value in changes
        ]

    def _open(self, chapters: tuple[Chapter, ...], is_in_play: bool = True) -> None:
        """Go to the last chapter. If a rule has changed how it plays, it starts again as the ships then stood."""
        chapter, log = chapters[-1], Log()
        if chapters is not self.record.chapters:
            self.record = replace(self.record, chapters=chapters)
        self.table.turn_to(chapter.state)
        try:
            stop = self._run(Script, chapter.replies, log)
            is_as_told = (stop is not None) == is_in_play and _are_alike(log, chapter.told)
        except (OutOfStep, IllegalOrder, LookupError):
            is_as_told = False
        self.was_set_back = not is_as_told
        if self.was_set_back:
            self.record = Record(self.record.setup, (*chapters[:-1], Chapter(chapter.state, chapter.controls)))
            self._play(())

    def _play(self, replies: tuple[Reply, ...]) -> None:
        """`replies` adds to the round's or is the start of them, so what has been told stands as far as it goes."""
        *earlier, chapter = self.record.chapters
        log = Log()
        stop = self._run(Script, replies, log)
        narrate = self.table.rules.narrate
        told = (*chapter.told[: len(log.events)], *(Told(e, narrate(e)) for e in log.events[len(chapter.told) :]))
        chapters = (*earlier, replace(chapter, replies=replies, told=told))
        if stop is None:
            self.table.mark_the_round()
            chapters += (Chapter(self.table.state.write(), self.controls),)
            self.stop = BetweenRounds()
        self.record = replace(self.record, chapters=chapters)

    def _run(self, kind: type[Script], replies: tuple[Reply, ...], log: Log | None) -> Stop | None:
        """Where it stopped, or None if the round was played out."""
        script = self.table.prepare(kind, self.record.chapters[-1].controls, replies, log)
        self.table.fight.witness = shots = _LatestShots(script)
        stop = None
        try:
            self.table.play_round()
        except Waiting as waiting:
            self.stop = stop = waiting.stop
        self.controls, self.tracers = script.controls, shots.tracers
        return stop


def usual_controls(table: Table) -> Controls:
    players = table.setup.encounter.players
    ours = (place for place, berth in enumerate(table.roster) if berth.party == players and not berth.is_stowed)
    return Controls(frozenset(ours))


def _are_alike(log: Log, told: Sequence[Told]) -> bool:
    """Stored facts have been through JSON, which makes lists of tuples."""
    return len(log.events) == len(told) and all(
        now == then.event or json.loads(json.dumps(now.facts)) == then.event.facts
        for now, then in zip(log.events, told, strict=True)
    )
