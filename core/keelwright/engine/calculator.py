"""A sum from a game's rules that a GM can ask for outside any fight."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Answer:
    """Facts for programs, and the working for people."""

    facts: dict[str, Any]
    working: tuple[str, ...]


# Takes values as they were typed, and raises BadInput for any that is wrong.
Calculator = Callable[[dict[str, str]], Answer]
