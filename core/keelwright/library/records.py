"""What the library hands out. Nothing heavy is imported here."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from keelwright.errors import StorageError
from keelwright.words import figure

if TYPE_CHECKING:
    from keelwright.exchange.documents import Document

T = TypeVar("T")


def rating_text(rating: float) -> str:
    """To three figures, which is all that the fights can tell."""
    return figure(float(f"{rating:.3g}"))


class Entry(NamedTuple):
    """A line in a list of ships or encounters."""

    id: int
    name: str
    rules: str
    summary: str
    tags: tuple[str, ...]
    # The latest that was worked out. It may be from before an edit, until the ship is rated again.
    rating: float | None = None
    revision: int = 0

    @property
    def rating_text(self) -> str:
        return "" if self.rating is None else rating_text(self.rating)

    @property
    def description(self) -> str:
        return self.summary if self.rating is None else f"{self.summary} · rating {self.rating_text}"


@dataclass(frozen=True)
class Stored(Generic[T]):
    id: int
    revision: int
    document: T
    # The library ship behind each copy that it holds. For an encounter, one for each placement. For a ship, its base,
    # its craft and its base's craft, with 0 for none.
    ship_ids: tuple[int, ...] = ()

    @property
    def base_id(self) -> int:
        return self.ship_ids[0] if self.ship_ids else 0

    @property
    def craft_ids(self) -> tuple[int, ...]:
        """The ship's own come first."""
        return self.ship_ids[1:]


class Version(NamedTuple):
    """An earlier state of a ship."""

    id: int
    edited_at: float


class Order(StrEnum):
    NAME = "name"
    SIZE = "size"
    EDITED = "edited"
    RATING = "rating"


class Clash(StrEnum):
    """What to do when something imported has a name that is taken."""

    KEEP_BOTH = "keep-both"
    REPLACE = "replace"
    SKIP = "skip"


class Arrival(StrEnum):
    ADDED = "added"
    RENAMED = "added under a new name"
    REPLACED = "replaced"
    SKIPPED = "skipped, as its name is taken"
    KNOWN = "already in the library"
    EDITED = "already in the library, and edited since; your edits are kept"


@dataclass(frozen=True)
class Imported:
    id: int
    document: "Document"
    arrival: Arrival

    def __str__(self) -> str:
        return f"{self.document.name}: {self.arrival}"


class ChangedElsewhere(StorageError):
    """Another window or command wrote the same record first."""


class Damaged(StorageError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"The library {path} could not be read: {cause}. It is damaged, or is not a library, and was left as it "
            "is. `keelwright library restore` sets it aside and brings back the newest backup."
        )
        self.cause = cause


class News(Enum):
    """What has become of an open library, other than by this program."""

    NONE = auto()
    CHANGED = auto()
    REPLACED = auto()
    DAMAGED = auto()


def moment(timestamp: float) -> str:
    """`Mon 4 Jan 2027, 21:05:30`, in the GM's own time zone."""
    local = datetime.fromtimestamp(timestamp, UTC).astimezone()
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M:%S}"
