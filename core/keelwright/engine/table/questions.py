"""What a fight asks the GM, described so that one panel can put any game's questions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, ClassVar, Generic, TypeVar

from keelwright.engine.fight.base import Combatant, Fight, IllegalOrder
from keelwright.engine.staging.deployment import Point

# Plain JSON, as it is stored: `order` is an Order's key, and each of that order's blanks is there by its own key.
# A ship is given as its place in the roster.
Answer = dict[str, Any]
Option = int | str | None

T = TypeVar("T")
C = TypeVar("C")
F = TypeVar("F", bound=Fight)
S = TypeVar("S", bound=Combatant)


class Weight(float, Enum):
    """How much a question matters. Play stops at the next one that is weighty enough for the GM's pace.

    The numbers are stored with each reply.
    """

    # It has only one possible answer.
    FOREGONE = 0
    # A chance to act that the captain lets pass, and that comes round very often.
    IDLE = 0.5
    # More of what the GM has accepted already, such as guns that go on firing at the ship's target.
    REPEAT = 1
    # What a ship does in most rounds. Once accepted, it is a repeat for the rest of the round.
    ROUTINE = 2
    DECISION = 3
    ROUND = 4


@dataclass(frozen=True)
class Blank:
    """A value to fill in. `value` is what it holds to begin with."""

    key: str
    label: str
    value: Any
    help: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Flag(Blank):
    pass


@dataclass(frozen=True)
class Number(Blank):
    low: float
    high: float
    unit: str = ""
    decimals: int = 0
    # A bearing on the map in degrees, which a click there also sets.
    is_a_bearing: bool = False


@dataclass(frozen=True)
class Pick(Blank):
    options: Sequence[tuple[Option, str]]
    # Whole-number options are places in the roster, so that a click on the map can pick one.
    is_a_ship: bool = False


@dataclass(frozen=True)
class Place(Blank):
    """`[x, y]`, typed or clicked on the map."""


@dataclass(frozen=True)
class Rows(Blank):
    """A list of rows that can be added to and taken from. Each is a dict with a value for each of the `columns`."""

    columns: Sequence[Blank]
    noun: str


@dataclass(frozen=True)
class Order:
    """One way to answer. One that the ship cannot give just now is still listed, with `why_not`."""

    key: str
    label: str
    blanks: Sequence[Blank] = ()
    help: str = ""
    why_not: str = ""

    @property
    def answer(self) -> Answer:
        return {"order": self.key, **{blank.key: blank.value for blank in self.blanks}}


@dataclass(frozen=True)
class Prompt:
    """`proposed` is the key of the captain's choice, whose blanks hold the captain's values."""

    title: str
    orders: Sequence[Order]
    proposed: str
    detail: str = ""

    @property
    def proposal(self) -> Answer:
        return next(order.answer for order in self.orders if order.key == self.proposed)


@dataclass(frozen=True)
class Preview:
    """What an answer would do. `text` gives its cost, its difficulty or its chance."""

    text: str = ""
    # Where the ship would go from where it stands, and how it would face at the end.
    track: Sequence[Point] = ()
    facing: float | None = None
    # What it would fire at.
    aims: Sequence[Point] = ()


class Question(ABC, Generic[T]):
    """One call on a captain, whose result is a T. Many are made and few are shown, so making one must cost little.

    Only `propose` may change anything, and then only what the captain would. `prompt`, `preview` and `order` are
    called any number of times, or never, and the fight must go the same way regardless.
    """

    # Stored with its answers.
    kind: ClassVar[str]

    def __init__(self, ship: Combatant) -> None:
        self.ship = ship

    @abstractmethod
    def propose(self) -> T:
        """Ask the captain. It is asked again after an overrule."""

    @abstractmethod
    def nothing(self) -> T:
        """The result for a ship that the GM took out while the question stood."""

    def weight(self, proposal: T) -> Weight:
        return Weight.DECISION

    def gist(self, proposal: T) -> Hashable:
        """What makes a routine question new, though the GM has accepted one of its kind for this ship this round."""
        return None

    def by_hand(self, proposal: T) -> T:
        """What is proposed for a ship that is played by hand, whose standing orders come before its captain's."""
        return proposal

    @abstractmethod
    def prompt(self, proposal: T) -> Prompt: ...

    @abstractmethod
    def order(self, answer: Answer) -> T:
        """The values are within their blanks. What the rules forbid raises IllegalOrder, here or when carried out."""

    def preview(self, answer: Answer) -> Preview:
        """May raise IllegalOrder."""
        return Preview()


class CaptainsQuestion(Question[T], Generic[T, C, F, S]):
    """A question for one of a rule set's own captains, about one of its own ships."""

    ship: S

    def __init__(self, captain: C, battle: F, ship: S) -> None:
        self.captain = captain
        self.battle = battle
        self.ship = ship


def refusal(check: Callable[..., object], *arguments: object) -> str:
    """Why the rules forbid it, or nothing if they do not."""
    try:
        check(*arguments)
    except IllegalOrder as error:
        return str(error)
    return ""


@contextmanager
def unlogged(fight: Fight) -> Iterator[None]:
    """For previews. Working a bonus out notes its modifiers for the next event, and carrying an order out logs it."""
    log, fight.log = fight.log, None
    try:
        yield
    finally:
        fight.log = log
