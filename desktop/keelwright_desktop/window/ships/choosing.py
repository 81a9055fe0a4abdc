"""Picking a ship from the library, and going to one."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from keelwright.engine.model.design import Design
from keelwright.library.records import Entry, Stored
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.pictures import HullPictures
from keelwright_desktop.window.widgets.picker import Picker


def pick_ship(
    desk: Desk,
    under: QWidget,
    take: Callable[[Stored[Design]], object],
    among: Sequence[Entry] | None = None,
    name: str = "ships",
) -> Picker:
    """From the whole library, unless told otherwise."""
    ships = desk.library.ships

    def taken(entry: Entry) -> None:
        if ship := ships.get(entry.id):
            take(ship)

    return Picker(under, name, ships.entries() if among is None else among, taken, HullPictures(desk.library))


def pick_kin(desk: Desk, under: QWidget, take: Callable[[Stored[Design]], object]) -> None:
    """One for the open ship to carry or follow: of its game, and not one that would close a circle."""
    ships, stored = desk.library.ships, desk.ships.stored
    barred = {stored.id, *ships.followers(stored.id)}
    pick_ship(desk, under, take, [each for each in ships.entries(rules=stored.document.rules) if each.id not in barred])


def open_ship(desk: Desk, id: int) -> None:
    if any(each.id == id for each in desk.library.ships.entries()):
        desk.ships.open(id)
    else:
        desk.tell("That ship is in the bin, or no longer in the library. This one keeps a whole copy of it.")
