"""What a rule set gives to the printed pack, beyond its record sheet."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from typing_extensions import TypeVar

from keelwright.display.blocks import Block, Track
from keelwright.engine.fight.mission import PLOTTINGS
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.voyage import hyperspace
from keelwright.words import counted, signed

D = TypeVar("D", bound=Design, default=Any)
E = TypeVar("E", bound=Encounter[Any, Any], default=Any)

Figures = tuple[tuple[str, str], ...]


class Flight(NamedTuple, Generic[D]):
    """Ships of one side that have the same figures."""

    title: str
    design: D


class Tracking(NamedTuple):
    """What is written down for each ship, round by round."""

    title: str
    legend: str
    # The heading of a column for what is rolled only once.
    once: str = ""


class Pack(ABC, Generic[D, E]):
    """Designs come with their officers' skills in place. With no encounter, the rules are the standard ones."""

    tracking: ClassVar[Tracking]
    # Counters for things other than ships.
    markers: ClassVar[tuple[str, ...]]

    @abstractmethod
    def is_small_craft(self, design: D) -> bool:
        """Whether several may share a squadron sheet."""

    @abstractmethod
    def vitals(self, design: D) -> Figures:
        """The few figures that are looked up most, under the same labels for every ship."""

    @abstractmethod
    def initiative(self, design: D) -> str: ...

    @abstractmethod
    def card_figures(self, design: D) -> Figures:
        """What a card needs besides the vitals."""

    @abstractmethod
    def card_tables(self, design: D, encounter: E | None) -> list[Block]: ...

    @abstractmethod
    def harm(self, design: D) -> list[Block]:
        """The damage that boxes cannot show."""

    @abstractmethod
    def tracks(self, design: D) -> list[Track]:
        """Its own boxes, few enough for a card or a place on a squadron sheet."""

    @abstractmethod
    def start_speed(self, placement: Any) -> str: ...

    def start_place(self, x: float, y: float, facing: float) -> tuple[float, float, float]:
        """Where the fight puts a ship that is placed so."""
        return x, y, facing

    def start_notes(self, placement: Any) -> list[str]:
        """Whatever else the game sets about how a ship starts."""
        return []

    def landmark_note(self, encounter: E, number: int) -> str:
        return ""

    @abstractmethod
    def order_of_play(self, flights: Sequence[Flight[D]], encounter: E) -> list[Block]:
        """The head of the round tracker."""

    @abstractmethod
    def reference(self, encounter: E | None) -> list[Block]:
        """The rules on one page."""


def jumps(rounds_a_minute: int, round_name: str) -> tuple[str, str]:
    """The same in every game."""
    plotted, stored, rushed = (hyperspace.rounds_to_plot(each, rounds_a_minute) for each in PLOTTINGS)
    light, heavy = (_added(True, lost) for lost in (hyperspace.LIGHT_DAMAGE, hyperspace.HEAVY_DAMAGE))
    return (
        "Jumps.",
        f"Plotting takes {counted(plotted, round_name)}, {stored} from stored coordinates, or {rushed} if rushed, at "
        f"twice the difficulty. Roll astrogation against {hyperspace.MODERATE}: {light} if lightly damaged "
        f"({hyperspace.LIGHT_DAMAGE:.0%} of the hull), {heavy} if heavily ({hyperspace.HEAVY_DAMAGE:.0%}), "
        f"{_added(False, 0)} with no nav computer or droid. A miss jumps with a mishap; by {hyperspace.NO_JUMP} or "
        "more, the plot starts again.",
    )


def _added(has_navigator: bool, hull_lost: float) -> str:
    return signed(sum(more for _, more in hyperspace.hindrances(has_navigator, hull_lost)))
