"""What the table keeps in view. Each thing is given at length and in brief, for a duel and for a crowd."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from keelwright.engine.fight.base import Combatant

# A label and a few words.
Fact = tuple[str, str]


class Urgency(IntEnum):
    """What gives way first where there is no room for everything."""

    # Good to know, but it counts nothing down.
    NOTE = 0
    # What most ships have in most rounds, such as actions.
    ROUTINE = 1
    RUNNING = 2


class Topic(NamedTuple):
    """A kind of countdown. `label` is a word that can head a narrow column."""

    label: str
    rule: str
    urgency: Urgency = Urgency.RUNNING
    # How to read its column, in a few words, where the label does not say.
    key: str = ""


class Countdown(NamedTuple):
    topic: Topic
    # A few letters, to be read under or after the topic's label. With none, the label says it all.
    brief: str
    text: str


class Due(NamedTuple):
    """What fires or acts at one moment."""

    when: str
    text: str
    brief: str = ""


BREAKING_OFF = Countdown(Topic("Leaving", "It is breaking off, and is gone once it is clear."), "", "breaking off")


def named(ships: Iterable[Combatant]) -> str:
    """Sister ships are named together: `Halberd 1–3, 5, Marigold`."""
    sisters: defaultdict[str, list[int]] = defaultdict(list)
    for ship in ships:
        if numbered := re.fullmatch(r"(.+ )([1-9][0-9]{0,3})", ship.name):
            sisters[numbered[1]].append(int(numbered[2]))
        else:
            sisters[ship.name] = []
    return ", ".join(name + ", ".join(_runs(numbers)) for name, numbers in sisters.items())


def _runs(numbers: list[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(sorted(numbers)), lambda each: each[1] - each[0]):
        first, *rest = (number for _, number in run)
        yield f"{first}–{rest[-1]}" if rest else str(first)
