"""Changing the condition of the open voyage's ship, in the library and with an undo."""

from collections.abc import Callable

from keelwright.engine.model.condition import Condition
from keelwright.errors import KeelwrightError
from keelwright.fields import revise
from keelwright.words import quoted
from keelwright_desktop.window.desk import Desk


def change_condition(
    desk: Desk, change: Callable[[Condition], Condition], news: str, undone: Callable[[], object] = lambda: None
) -> None:
    ships, voyage = desk.library.ships, desk.voyages.stored

    def write(change: Callable[[Condition], Condition]) -> Condition:
        ship = ships.get(voyage.ship_ids[0])
        if ship is None:
            name = quoted(voyage.document.ships[0].name)
            raise KeelwrightError(f"{name} is no longer in the library, so its fuel and damage cannot be changed.")
        before = ship.document.condition
        ships.save(ships.revised(ship, revise(ship.document, ("condition",), change(before))))
        desk.voyages.reload()
        desk.ships.reload()
        return before

    def undo() -> None:
        write(lambda now: before)
        undone()

    before = write(change)
    desk.tell(news, undo)
