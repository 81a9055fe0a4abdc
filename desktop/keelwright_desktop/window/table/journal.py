"""The log of the fight in play. Only the round that changed is put into lines again."""

from dataclasses import replace
from itertools import chain

from keelwright.play.record import Chapter
from keelwright.play.session import Session
from keelwright.play.story import Story
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.widgets.fight_log import FightLog, Script


class Journal(FightLog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.verdict.setObjectName("heading")
        self._session: Session | None = None
        self._scripts: list[tuple[Chapter, Script]] = []
        self._events = 0

    def display(self, story: Story | None, instead: str = "") -> None:
        """The reader wants more or less detail."""
        self._scripts = []
        if self._session:
            self.follow(self._session)

    def follow(self, session: Session) -> None:
        known, self._scripts, first = self._scripts, [], 0
        story = session.story
        for number, chapter in enumerate(session.record.chapters):
            is_known = number < len(known) and known[number][0] is chapter
            self._scripts.append(known[number] if is_known else (chapter, self._script(story, chapter, first)))
            first += len(chapter.told)
        scripts = [script for _, script in self._scripts]
        whole = Script(*(tuple(chain(*parts)) for parts in zip(*((s.events, s.lines) for s in scripts), strict=True)))
        latest = range(self._events if session is self._session else first, first)
        self.story, self._session, self._events = story, session, first
        self.verdict.setText("LOG" if whole.lines else "LOG: NOTHING YET")
        self.show_the_end(whole, latest)

    def _script(self, story: Story, chapter: Chapter, first: int) -> Script:
        part = replace(story, events=[each.event for each in chapter.told], lines=[each.line for each in chapter.told])
        # The last line of a script is the verdict.
        *told, _ = part.script(self.detail.isChecked())
        return Script(tuple(first + number for number, _ in told), tuple(line for _, line in told))
