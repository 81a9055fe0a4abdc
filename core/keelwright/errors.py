"""Failures that the user can do something about. Their text is fit to show as it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

FieldPath = tuple[str | int, ...]

MOST_PROBLEMS_SHOWN = 10


class KeelwrightError(Exception):
    pass


class StorageError(KeelwrightError):
    """A file or the library could not be read or written. What was stored before is unharmed."""


def path_text(path: FieldPath) -> str:
    """`weapons.2.rate`: people count from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


@dataclass(frozen=True)
class Problem:
    path: FieldPath
    message: str

    def __str__(self) -> str:
        return f"{path_text(self.path)}: {self.message}" if self.path else self.message


class BadInput(KeelwrightError):
    """Names the file, each wrong field, and what would be right."""

    def __init__(self, *problems: Problem, source: str = "") -> None:
        super().__init__(*problems)
        self.problems = problems
        self.source = source

    @classmethod
    def at(cls, path: FieldPath, message: str) -> Self:
        return cls(Problem(path, message))

    def under(self, *path: str | int) -> "BadInput":
        """The same problems, seen from the table that holds this one."""
        return BadInput(*(Problem((*path, *each.path), each.message) for each in self.problems), source=self.source)

    def within(self, source: object) -> "BadInput":
        """The same problems, blamed on a file unless a nearer one has the blame already."""
        return BadInput(*self.problems, source=self.source or str(source))

    def __str__(self) -> str:
        prefix = f"{self.source}: " if self.source else ""
        lines = [f"{prefix}{problem}" for problem in self.problems[:MOST_PROBLEMS_SHOWN]]
        if len(self.problems) > len(lines):
            lines.append(f"{prefix}and {len(self.problems) - len(lines):,} more problems")
        return "\n".join(lines)


def reason(error: KeelwrightError) -> str:
    """Without the path to the field, for a message that stands beside the thing itself."""
    return error.problems[0].message if isinstance(error, BadInput) else str(error)


@contextmanager
def readers_limits() -> Iterator[None]:
    """Around a reader's check of size, when a writer makes it first."""
    try:
        yield
    except BadInput as error:
        raise BadInput.at((), f"Nothing was written, because it could not be read back: it {error}") from None
