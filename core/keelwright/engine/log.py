"""What happened in a fight, as facts. A rule set's narrator turns them into sentences."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from keelwright.words import signed


@dataclass(frozen=True)
class Modifier:
    reason: str
    value: int


@dataclass(frozen=True)
class Event:
    kind: str
    round: int
    facts: dict[str, Any]
    modifiers: tuple[Modifier, ...]

    def __getitem__(self, fact: str) -> Any:
        return self.facts[fact]

    def working(self, die: str = "d20") -> str:
        """`d20 12 +2 crew −4 evasive = 10`, from the facts `roll` and `total`."""
        terms = [f"{die} {self['roll']}", *(f"{signed(each.value)} {each.reason}" for each in self.modifiers)]
        return " ".join(terms) + (f" = {self['total']}".replace("-", "−") if self.modifiers else "")


class Log:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.round = 0
        # Facts that every event carries until they change, such as the second of a melee.
        self.moment: dict[str, int] = {}
        # Whose the next dice are, for a table that rolls its own. The rule set's umpire puts it into words.
        self.rolling: dict[str, Any] = {}
        self._modifiers: list[Modifier] = []

    def modifier(self, reason: str, value: int) -> None:
        self._modifiers.append(Modifier(reason, value))

    def add(self, kind: str, **facts: Any) -> None:
        """The event takes the modifiers that were noted since the last one."""
        self.events.append(Event(kind, self.round, self.moment | facts, self.take_modifiers()))

    def take_modifiers(self) -> tuple[Modifier, ...]:
        noted, self._modifiers = tuple(self._modifiers), []
        return noted


class Tone(Enum):
    HEADING = auto()
    DETAIL = auto()
    STATUS = auto()
    PLAIN = auto()
    MISS = auto()
    HIT = auto()
    LOSS = auto()


@dataclass(frozen=True)
class Line:
    """An event in words. Lines of `DETAIL` are left out unless asked for."""

    when: str
    text: str
    tone: Tone = Tone.PLAIN
