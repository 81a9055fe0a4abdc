"""Keeping a library's ships rated."""

from collections.abc import Generator
from contextlib import suppress

from keelwright.engine.model.design import Design
from keelwright.errors import BadInput, StorageError
from keelwright.library.library import Library
from keelwright.library.records import Stored
from keelwright.odds.rating import METHOD, measure, rating_key
from keelwright.odds.runner import OddsRunner

Steps = Generator[None, None, float]


def look_up(design: Design, library: Library, runner: OddsRunner, at_once: int = 0) -> Steps:
    """It fights only if no ship in the library has the same figures."""
    known = library.ratings.known(rating_key(design))
    return (yield from measure(design, runner, at_once)) if known is None else known


def keep(ship: Stored[Design], rating: float, library: Library) -> None:
    # On a full disk it can be worked out again, and is not worth a message.
    with suppress(StorageError):
        library.ratings.keep(ship, rating, rating_key(ship.document), METHOD)


def rate_the_rest(library: Library, runner: OddsRunner, at_once: int = 0) -> Generator[float | None, None, None]:
    """Every ship that is new or edited. After each, the share of them that is done; None while one is fighting."""
    due = library.ratings.due(METHOD)
    for done, id in enumerate(due, 1):
        # A damaged record, or a ship that cannot be fought, is reported when it is opened.
        with suppress(BadInput, StorageError):
            if ship := library.ships.get(id):
                keep(ship, (yield from look_up(ship.document, library, runner, at_once)), library)
        yield done / len(due)
