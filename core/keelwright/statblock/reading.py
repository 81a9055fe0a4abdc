"""What became of one ship's text."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from keelwright.engine.model.design import Design


class Status(IntEnum):
    READ = 0
    # Understood, but with no field of its own, so it is in the notes.
    KEPT = 1
    ASSUMED = 2
    UNREAD = 3


class Mark(NamedTuple):
    start: int
    end: int
    status: Status


@dataclass(frozen=True)
class Reading:
    """There is a design or else an error."""

    design: Design | None
    text: str = ""
    marks: tuple[Mark, ...] = ()
    assumed: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    error: str = ""
    # Whether Keelwright wrote it and said all there is to say.
    is_exact: bool = False
