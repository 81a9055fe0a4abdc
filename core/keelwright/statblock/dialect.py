"""What one game's stat blocks have that another's do not."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from typing_extensions import TypeVar

from keelwright.engine.model.design import Design
from keelwright.engine.model.weapon import WeaponSystem

if TYPE_CHECKING:
    from keelwright.statblock.draft import Draft, Part
    from keelwright.statblock.scan import Entry

D = TypeVar("D", bound=Design, default=Any)

# What a label can stand for besides a field: the heading over the weapons or one weapon's title, a heading that
# means nothing, and a line that is understood but has no field, and so goes to the notes.
WEAPONS = "weapons"
HEADING = "@heading"
ASIDE = "@aside"
# As the rest of a Read: the line has more to say, though nothing that casts doubt, and so also goes to the notes.
KEEP = "more"


class Cue(NamedTuple):
    """A value to be read."""

    # In lower case, with figures mended.
    text: str
    written: str
    # The letters of its label.
    label: str
    # What is known so far of the same ship or weapon, by dotted key.
    known: Mapping[str, Any]


class Read(NamedTuple):
    """Values by dotted key, the words that were left over, and whatever had to be guessed."""

    values: dict[str, Any]
    rest: str = ""
    doubt: str = ""


Reader = Callable[[Cue], Read | None]
# A label and its value.
Row = tuple[str, str]


@dataclass(frozen=True)
class Terms:
    """How a game speaks of a ship, or of a weapon."""

    # Labels besides those that the fields declare, with commas between them, by dotted key.
    labels: dict[str, str]
    # For the values that their field's kind does not say enough about.
    readers: dict[str, Reader]
    # The fields that decide a fight. The GM is told of each that a block leaves out.
    needed: tuple[str, ...]


@dataclass
class Layout:
    """A ship in its game's usual order. A row with no value is a heading."""

    ship: list[Row]
    weapons: list[tuple[str, list[Row]]] = field(default_factory=list)
    weapons_heading: str = "Weapons"
    # Whether a weapon is one paragraph, and not a line for each field.
    runs_on: bool = False


class Dialect(ABC, Generic[D]):
    design: type[D]
    weapon: type[WeaponSystem]
    ship_terms: ClassVar[Terms]
    weapon_terms: ClassVar[Terms]
    # What gives the game away in lower-case text, apart from its labels.
    telltales: ClassVar[re.Pattern[str]]
    # Whether the game has a system in Foundry VTT.
    has_actors: ClassVar[bool] = False

    @abstractmethod
    def read_title(self, cue: Cue) -> Read:
        """What a weapon's title says: its name and count, and whatever is in brackets."""

    def read_row(self, draft: "Draft", entry: "Entry", section: str) -> bool:
        """Take a line that has no label of this game's, if it means something here. `section` is the last key met."""
        return False

    def finish_weapon(self, weapon: "Part") -> None:
        """Fill in what follows from its other values."""

    def finish_ship(self, draft: "Draft") -> None:
        """Fill in what follows from its other values."""

    @abstractmethod
    def layout(self, design: D) -> Layout: ...

    def read_actor(self, actor: dict[str, Any], draft: "Draft") -> bool:
        """Fill in the draft if this is a Foundry VTT ship of this game."""
        return False

    def actor(self, design: D) -> dict[str, Any]:
        """The ship as a Foundry VTT actor, for a game that has them."""
        raise NotImplementedError
