"""One way to change an encounter, as a ladder of ever larger steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from keelwright.engine.model.encounter import Encounter


class Kind(Enum):
    SHIPS = auto()
    CREW = auto()
    ARRIVAL = auto()
    BREAK_OFF = auto()
    RANGE = auto()
    HULL = auto()


@dataclass(frozen=True)
class Step:
    # How large a change it is, on one scale for all levers. A step of crew is 0.25, and twice the hull is 0.7.
    size: float
    change: str
    # Called only for the few steps that are tried. Raises BadInput if the step turns out to be impossible.
    make: Callable[[], Encounter]
    roundness: int = 0


@dataclass(frozen=True)
class Lever:
    kind: Kind
    steps: Sequence[Step]
    # Added to the size of each step: what it costs the GM to touch this at all.
    bother: float = 0.0
    # Whether a larger step can be counted on to do more.
    is_steady: bool = False
    # The sides whose ships it changes.
    sides: Sequence[int] = ()


def roundness(figure: float) -> int:
    """Tens are rounder than fives, and fives than the rest."""
    return (figure % 5 == 0) + (figure % 10 == 0 or figure % 25 == 0)
