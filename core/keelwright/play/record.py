"""A fight at the table is its set-up and its answers. This is all that is stored of one."""

import json
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from keelwright import limits
from keelwright.engine.log import Event, Line, Modifier, Tone
from keelwright.engine.model.encounter import Encounter
from keelwright.engine.staging.roster import Reserve
from keelwright.engine.table.questions import Weight
from keelwright.exchange.documents import opened, read_design, read_encounter
from keelwright.fields import Titled, validate
from keelwright.fields import field as declared


class Setup(Titled):
    """It holds its own copy of every ship, so that later edits cannot alter the fight."""

    name: str = declared("Name", "Its name among the saved fights.", longest=limits.NAME_LENGTH)
    rules: str = declared("Rule set", "The game it is played with.")
    seed: str = declared("Seed", "The same seed and the same answers give the same dice.")
    encounter: Encounter = declared("Encounter", "As it was when the fight began.")
    reserves: tuple[Reserve, ...] = declared("Reserves", "Ships that the GM brought in.", default=())

    @classmethod
    def of(cls, encounter: Encounter, seed: int, name: str = "") -> Self:
        return validate(
            cls, {"name": name or encounter.name, "rules": encounter.rules, "seed": str(seed), "encounter": encounter}
        )

    @classmethod
    def read(cls, data: object) -> Self:
        table = opened(data)
        reserves = [each | {"ship": read_design(each["ship"])} for each in table["reserves"]]
        return validate(cls, table | {"encounter": read_encounter(table["encounter"]), "reserves": reserves})


class Act(StrEnum):
    ACCEPT = "accept"
    ANSWER = "answer"
    OVERRULE = "overrule"
    SWITCH = "switch"


class Reply(NamedTuple):
    """What the GM did at a question, and how weighty the next must be to be asked."""

    question: str
    act: Act
    data: dict[str, Any]
    pace: Weight


class Controls(NamedTuple):
    """The ships that are played by hand, as places in the roster, and the sides whose dice are typed in."""

    by_hand: frozenset[int] = frozenset()
    own_dice: frozenset[int] = frozenset()

    def to_json(self) -> dict[str, Any]:
        return {name: sorted(numbers) for name, numbers in self._asdict().items()}

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        return cls(frozenset(data["by_hand"]), frozenset(data["own_dice"]))


class Told(NamedTuple):
    """An event with its words, which are kept so that the log reads the same whatever becomes of the narrator."""

    event: Event
    line: Line


@dataclass(frozen=True)
class Chapter:
    """One round: how the fight stood before it, and what has been answered and has happened since."""

    state: str
    controls: Controls
    replies: tuple[Reply, ...] = ()
    told: tuple[Told, ...] = ()

    def progress(self) -> str:
        """As JSON, all but the state, which never changes."""
        told = [
            (e.kind, e.round, e.facts, [(m.reason, m.value) for m in e.modifiers], line.when, line.text, line.tone.name)
            for e, line in self.told
        ]
        return json.dumps({"controls": self.controls.to_json(), "replies": self.replies, "told": told})

    @classmethod
    def read(cls, state: str, progress: str) -> Self:
        data = json.loads(progress)
        told = tuple(
            Told(Event(kind, round, facts, tuple(Modifier(*each) for each in modifiers)), Line(when, text, Tone[tone]))
            for kind, round, facts, modifiers, when, text, tone in data["told"]
        )
        return cls(state, Controls.read(data["controls"]), read_replies(data["replies"]), told)


def read_replies(data: list[Any]) -> tuple[Reply, ...]:
    return tuple(Reply(question, Act(act), values, Weight(pace)) for question, act, values, pace in data)


@dataclass(frozen=True)
class Record:
    """The last chapter is the round in play. `undone` is what Redo would do, the next last."""

    setup: Setup
    chapters: tuple[Chapter, ...] = field(repr=False)
    undone: tuple[Reply, ...] = ()
