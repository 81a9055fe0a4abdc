"""The hull to draw beside each ship in a list."""

from contextlib import suppress

from keelwright.display.hulls import HullShape
from keelwright.errors import KeelwrightError
from keelwright.library.library import Library
from keelwright.library.records import Entry
from keelwright.rules import rule_set


class HullPictures:
    def __init__(self, library: Library) -> None:
        self.library = library

    def __call__(self, entry: Entry) -> HullShape | None:
        # A damaged record is reported when it is opened, not each time that the list is drawn.
        with suppress(KeelwrightError):
            if stored := self.library.ships.get(entry.id):
                return rule_set(entry.rules).silhouette(stored.document).shape
        return None
