"""All that play at the table knows about a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol

from typing_extensions import TypeVar

from keelwright.engine.fight.base import Combatant, Fight
from keelwright.engine.model.condition import Condition
from keelwright.engine.table.questions import Blank, Question, T
from keelwright.engine.table.readouts import Countdown, Due, Fact

F = TypeVar("F", bound=Fight, default=Any)
S = TypeVar("S", bound=Combatant, default=Any)
C = TypeVar("C")

# In the order of `mission.PLOTTINGS`.
PLOTTING_NAMES = ("Plotted", "From stored coordinates", "Rushed, twice as hard")


class GameMaster(Protocol):
    def ask(self, question: Question[T]) -> T:
        """The captain's proposal, or the GM's answer if the ship is played by hand."""


def reseated(captains: list[C], seat: type[Any], gm: GameMaster | None) -> list[C]:
    """A `seat` is a captain made of another `captain` and a GM, which puts each of the other's choices to the GM."""
    own = [each.captain if isinstance(each, seat) else each for each in captains]
    return own if gm is None else [seat(each, gm) for each in own]


@dataclass(frozen=True)
class Dials:
    """Figures of a ship that the GM can set, under one heading."""

    title: str
    blanks: Sequence[Blank]


class Umpire(ABC, Generic[F, S]):
    """Apart from `seat`, `turn_dial` and `bring_in`, nothing here may change the fight."""

    # A fight's state is stored by walking its objects (see play/state.py), which needs to be told two things.
    # The classes whose objects are made in the course of a fight, with the attributes that their constructors take.
    made_in_play: ClassVar[dict[type, tuple[str, ...]]]
    # As `Class.attribute`: what is not stored and is left as in a new fight. These are caches that change no result,
    # and lists of the whole roster.
    not_stored: ClassVar[frozenset[str]]

    @abstractmethod
    def seat(self, fight: F, gm: GameMaster | None) -> None:
        """Have each captain put its questions to the GM. With None, give the fight back to its own captains."""

    @abstractmethod
    def clock(self, fight: F) -> str:
        """Where in a round play stands, such as `second 5`. It is not asked between rounds."""

    @abstractmethod
    def turn_order(self, fight: F) -> Sequence[S]:
        """As they act. Those that have left the map may be among them, and those yet to roll initiative left out."""

    @abstractmethod
    def upcoming(self, fight: F) -> Iterable[Due]:
        """What fires or acts now, and then what comes next, over the whole fight. It is not asked between rounds."""

    @abstractmethod
    def gauges(self, fight: F, ship: S) -> Iterable[Fact]:
        """A ship's hull, shields, speed and ammunition."""

    @abstractmethod
    def countdowns(self, fight: F, ship: S) -> Iterable[Countdown]:
        """Actions left or borrowed, and all that is running out, its missiles' fuel included.

        Several of one topic come in the order in which they run out. The jump plot and the hangar are
        added for every game.
        """

    @abstractmethod
    def what_for(self, fight: F, purpose: str, rolling: dict[str, Any]) -> str:
        """What these dice are for, from the log's `rolling`: `strike with lasers at Raider 1`."""

    @abstractmethod
    def dials(self, fight: F, ship: S) -> list[Dials]:
        """All that the GM can overrule, as it stands: damage, ammunition, speed, countdowns and modifiers.

        The keys are stored, and unique on a ship. Position and facing are added for every game.
        """

    @abstractmethod
    def turn_dial(self, fight: F, ship: S, key: str, value: Any) -> None:
        """At any question, dice included. A ship that is left with no hull is out of the fight."""

    @abstractmethod
    def bring_in(self, fight: F, ship: S) -> None:
        """At any question, put a ship that is out, awaited or stowed on the map where it stands, fit to fight."""

    @abstractmethod
    def condition(self, fight: F, ship: S, before: Condition) -> Condition:
        """The harm to carry forward, in exact figures. `before` is what the ship started with.

        A ship that the GM destroyed outright may still have hull left, and must come out as a wreck.
        """
