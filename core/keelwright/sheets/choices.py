"""What to print. The dialog and the command offer the same choices. Nothing heavy is imported here."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from keelwright.engine.model.design import Design
    from keelwright.sheets.moment import Moment


class Style(StrEnum):
    SHEETS = "sheets"
    # Record sheets, but identical small craft share one.
    SQUADRONS = "squadrons"
    CARDS = "cards"


class Part(StrEnum):
    """In the order in which they print."""

    BRIEFING = "briefing"
    TRACKER = "tracker"
    REFERENCE = "reference"
    SHIPS = "ships"
    COUNTERS = "counters"


PARTS_FOR_SHIPS = frozenset({Part.REFERENCE, Part.SHIPS, Part.COUNTERS})


@dataclass(frozen=True)
class Choices:
    """With no style or parts chosen, an encounter prints as its whole pack and a ship as its sheet."""

    style: Style | None = None
    parts: frozenset[Part] | None = None
    blank: bool = False
    pictures: bool = True
    players: bool = False
    # Whose copy a players' copy is, if not that of the encounter's own players' side.
    side: str = ""
    # How many of each ship that is printed outside an encounter.
    count: int = 1
    odds: bool = True
    # How its ships stand, if the encounter is being fought at the table.
    moment: "Moment | None" = None
    # A design's combat rating as it is shown, if one is known.
    rating_of: "Callable[[Design], str]" = lambda design: ""

    def style_for(self, is_encounter: bool) -> Style:
        return self.style or (Style.SQUADRONS if is_encounter or self.count > 1 else Style.SHEETS)

    def parts_for(self, is_encounter: bool) -> frozenset[Part]:
        if self.parts is None:
            return frozenset(Part if is_encounter else {Part.SHIPS})
        return self.parts if is_encounter else self.parts & PARTS_FOR_SHIPS

    @property
    def wants_odds(self) -> bool:
        """Those of the start would mislead in mid-fight."""
        return self.odds and not (self.players or self.moment) and Part.BRIEFING in self.parts_for(is_encounter=True)


@dataclass(frozen=True)
class Forecast:
    """An encounter's odds, as the briefing gives them. With no outcomes, the text says why."""

    text: str
    # Each with its share, and that share as it is shown.
    outcomes: tuple[tuple[str, float, str], ...] = ()
    basis: str = ""
