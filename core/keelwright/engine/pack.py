"""What a rule set gives to the printed pack, beyond its record sheet."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from typing_extensions import TypeVar

from keelwright.display.blocks import Block, Track
from keelwright.engine.design import Design
from keelwright.engine.encounter import Encounter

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

    @abstractmethod
    def order_of_play(self, flights: Sequence[Flight[D]], encounter: E) -> list[Block]:
        """The head of the round tracker."""

    @abstractmethod
    def reference(self, encounter: E | None) -> list[Block]:
        """The rules on one page."""
