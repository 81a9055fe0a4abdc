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
        self._known: dict[Entry, HullShape | None] = {}

    def __call__(self, entry: Entry) -> HullShape | None:
        if entry not in self._known:
            self._known[entry] = None
            # A damaged record is reported when it is opened, not each time that the list is drawn.
            with suppress(KeelwrightError):
                if stored := self.library.ships.get(entry.id):
                    self._known[entry] = rule_set(entry.rules).silhouette(stored.document).shape
        return self._known[entry]

    def forget(self, id: int | None) -> None:
        self._known = {entry: shape for entry, shape in self._known.items() if entry.id != id}
