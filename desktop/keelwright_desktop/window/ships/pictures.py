"""The hull to draw beside each ship in a list."""

from contextlib import suppress

from keelwright.display.hulls import HullShape
from keelwright.errors import KeelwrightError
from keelwright.library.library import Library
from keelwright.library.records import Entry
from keelwright.rules import rule_set


class HullPictures:
    """Only the ships in view are read, and each once until it changes."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self._known: dict[int, tuple[int, HullShape | None]] = {}

    def __call__(self, entry: Entry) -> HullShape | None:
        revision, shape = self._known.get(entry.id, (None, None))
        if revision != entry.revision:
            # A damaged record is reported when it is opened, not each time that the list is drawn.
            with suppress(KeelwrightError):
                if stored := self.library.ships.get(entry.id):
                    shape = rule_set(entry.rules).silhouette(stored.document).shape
            self._known[entry.id] = entry.revision, shape
        return shape

    def forget(self, id: int | None) -> None:
        self._known.pop(id or 0, None)
