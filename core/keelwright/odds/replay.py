"""One fight as frames to draw on a map, each tied to its place in the log."""

from dataclasses import dataclass, field

from keelwright.engine.fight.base import Fight
from keelwright.engine.log import Log
from keelwright.engine.model.encounter import Encounter
from keelwright.odds.story import tell
from keelwright.play.frames import Frame, Tracers, frame_of
from keelwright.play.story import Story

# A great fleet fight would otherwise take a frame of every ship after each ship's turn.
_SHIPS_TO_AN_EVENT = 6
# The longest fights would fill the memory.
MOST_EVENTS = 200_000


@dataclass(frozen=True)
class Replay:
    story: Story
    frames: list[Frame] = field(repr=False)


class _Camera(Tracers):
    def __init__(self) -> None:
        super().__init__()
        self.frames: list[Frame] = []

    def moment(self, fight: Fight) -> None:
        if fight.log and len(fight.log.events) - self.frames[-1].events >= len(fight.roster) // _SHIPS_TO_AN_EVENT - 3:
            self._take(fight, fight.log)

    def round_over(self, fight: Fight) -> None:
        if fight.log:
            self._take(fight, fight.log)

    def _take(self, fight: Fight, log: Log) -> None:
        frame = frame_of(fight, len(log.events), self.tracers)
        last = self.frames[-1] if self.frames else None
        if (
            last is None
            or self.tracers
            or (last.events, last.numbers, last.missiles) != (frame.events, frame.numbers, frame.missiles)
        ):
            self.frames.append(frame)
            self.tracers = []


def film(encounter: Encounter, seed: int) -> Replay:
    camera = _Camera()
    return Replay(tell(encounter, seed, camera, MOST_EVENTS), camera.frames)
