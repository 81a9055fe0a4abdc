"""All that the rest of the program knows about a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from typing_extensions import TypeVar

from keelwright.display.blocks import Block, Silhouette
from keelwright.display.forms import Page
from keelwright.engine.calculator import Calculator
from keelwright.engine.display.firepower import Firepower
from keelwright.engine.fight.base import Stage
from keelwright.engine.log import Event, Line
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.engine.staging.deployment import Berth, Landmark
from keelwright.engine.staging.roster import Reserve, muster

if TYPE_CHECKING:
    from keelwright.engine.display.pack import Pack
    from keelwright.engine.shipyard import Shipyard
    from keelwright.engine.table.umpire import Umpire
    from keelwright.statblock.dialect import Dialect

D = TypeVar("D", bound=Design, default=Any)
E = TypeVar("E", bound=Encounter[Any, Any], default=Any)


class RuleSet(ABC, Generic[D, E]):
    # As `round` and `miles`: an s is added to the one for several, and taken from the other for one.
    round_name: ClassVar[str]
    distance_unit: ClassVar[str]
    rounds_a_minute: ClassVar[int]
    # What the damage by weapon system is counted in.
    damage_unit: ClassVar[str]
    # Whether ships stand on whole squares and face in eight directions.
    has_grid: ClassVar[bool] = False
    form: ClassVar[tuple[Page, ...]]
    # The keys of the ship that New Ship starts from, apart from its name and rule set.
    new_ship: ClassVar[dict[str, Any]]
    # By the name of the command that asks for each.
    calculators: ClassVar[dict[str, Calculator]] = {}

    design: type[D]
    weapon: type[WeaponSystem]
    encounter: type[E]

    def __init__(self, key: str, title: str) -> None:
        self.key = key
        self.title = title

    def stage(self, encounter: E) -> Stage:
        return self.set_stage(encounter, self.roster(encounter))

    @abstractmethod
    def set_stage(self, encounter: E, roster: list[Berth[Any]]) -> Stage: ...

    def roster(self, encounter: E, reserves: Sequence[Reserve] = ()) -> list[Berth[Any]]:
        """The ships of a fight, in its order: the berths, and after them those that are stowed."""
        return muster(encounter, self.berths(encounter), reserves)

    @abstractmethod
    def umpire(self) -> "Umpire":
        """What play at the table needs. It is imported late."""

    @abstractmethod
    def dialect(self) -> "Dialect":
        """How its stat blocks are read and written. It is imported late."""

    @abstractmethod
    def berths(self, encounter: E) -> list[Berth[Any]]:
        """The encounter's ships one by one, as they stand at the start. A side may still be empty."""

    def landmarks(self, encounter: E) -> list[Landmark]:
        return []

    @abstractmethod
    def narrate(self, event: Event) -> Line: ...

    @abstractmethod
    def bulk(self, design: D) -> tuple[float, str]:
        """How big the ship is: a number to sort the library by, and a few words to show there."""

    @abstractmethod
    def shipyard(self) -> "Shipyard[D]":
        """Imported when asked for: the first screen does not need it."""

    @abstractmethod
    def pack(self) -> "Pack[D, E]":
        """Cards, the round tracker and the rules reference. It is imported late."""

    @abstractmethod
    def warnings(self, design: D) -> list[str]:
        """What is odd about a design. It is stored, fought and printed all the same."""

    @abstractmethod
    def silhouette(self, design: D) -> Silhouette: ...

    @abstractmethod
    def firepower(self, design: D) -> Firepower: ...

    @abstractmethod
    def panels(self, design: D) -> list[Block]:
        """What stands beside the editor and follows each edit."""

    @abstractmethod
    def sheet(self, design: D, encounter: E | None = None) -> list[Block]:
        """The record sheet below its heading, under the encounter's house rules if there is one."""
