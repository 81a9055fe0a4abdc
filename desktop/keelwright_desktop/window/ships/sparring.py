"""Choosing whom the open ship is tested against: another ship, or an encounter that it is in."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from keelwright import limits
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.library.records import Entry, Order
from keelwright.odds.sparring import sparring_match
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.pictures import HullPictures
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import Chooser, label, row, tip
from keelwright_desktop.window.widgets.picker import Picker

_MOST_REMEMBERED = 500
# The usual partner. The odds start even, so that any edit shows.
_AS_OPENED = Entry(0, "Its twin, before these edits", "", "The ship as it was when you opened it", ())


def spar_in(desk: Desk, encounter_id: int, ship_ids: Iterable[int]) -> None:
    _remember(desk, {str(id): {"encounter": encounter_id} for id in ship_ids})


def _remember(desk: Desk, choices: dict[str, dict[str, int]]) -> None:
    earlier = [(ship, choice) for ship, choice in desk.recall("sparring", {}).items() if ship not in choices]
    desk.remember(sparring=dict([*earlier, *choices.items()][-_MOST_REMEMBERED:]))


class SparringChooser(QWidget):
    chosen = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.library = desk.library
        self.description = ""
        self._partner_id = 0
        self._as_opened: Design | None = None
        self.caption = label("ODDS AGAINST", "heading")
        self.count = QSpinBox(minimum=1, maximum=limits.SHIPS - 1, suffix=" ×")
        self.count.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.count.setAccessibleName("Number of sparring partners")
        self.count.setToolTip(tip("How many of them. The up and down keys change it."))
        self.count.valueChanged.connect(lambda count: self._choose({"ship": self._partner_id, "count": count}))
        about = "Another ship of this game to duel, or an encounter that this ship is in."
        self.partner = Chooser("Sparring partner", about, self._browse)
        line = row(self.caption, self.count, self.partner)
        line.setStretch(2, 1)
        self.count.setFixedWidth(em(3.4))
        self.setLayout(line)

    def match(self, newly_opened: bool) -> tuple[Encounter, int, int]:
        """The fight to test the open ship in, the side that it is on, and its place among that side's ships."""
        ship = self.desk.ships.stored
        if newly_opened or self._as_opened is None:
            self._as_opened = ship.document
        choice = self.desk.recall("sparring", {}).get(str(ship.id), {})
        encounter = self.library.encounters.get(choice.get("encounter", 0))
        if encounter and ship.id in encounter.ship_ids:
            self._show("ODDS IN", encounter.document.name, 0)
            sides = enumerate(encounter.document.sides)
            places = [(number, place) for number, side in sides for place in range(len(side.ships))]
            return encounter.document, *places[encounter.ship_ids.index(ship.id)]
        count, partner = choice.get("count", 1), self.library.ships.get(choice.get("ship", 0))
        self._partner_id = partner.id if partner else 0
        self._show("ODDS AGAINST", partner.document.name if partner else _AS_OPENED.name, count)
        # Or a ship that was just renamed would seem to fight a stranger of its old name.
        twin = self._as_opened.model_copy(update={"name": ship.document.name})
        return sparring_match(ship.document, partner.document if partner else twin, count), 0, 0

    def _show(self, caption: str, name: str, count: int) -> None:
        self.description = f"{count} × {name}" if count > 1 else name
        self.caption.setText(caption)
        self.partner.display(name)
        self.count.setVisible(count > 0)
        if count not in (0, self.count.value()):
            self.count.blockSignals(True)
            self.count.setValue(count)
            self.count.blockSignals(False)

    def _browse(self) -> None:
        ship = self.desk.ships.stored
        using = set(self.library.encounters.using(ship.id))
        # Negative numbers keep encounters apart from ships in one list.
        encounters = [
            Entry(-each.id, each.name, "", f"Encounter: {each.summary}", ())
            for each in self.library.encounters.entries()
            if each.id in using
        ]
        peers = self.library.ships.entries(order=Order.SIZE, rules=ship.document.rules)
        hulls = HullPictures(self.library)

        def take(entry: Entry) -> None:
            self._choose({"encounter": -entry.id} if entry.id < 0 else {"ship": entry.id, "count": 1})

        Picker(self.partner, "sparring partners", [_AS_OPENED, *encounters, *peers], take, hulls)

    def _choose(self, choice: dict[str, int]) -> None:
        _remember(self.desk, {str(self.desk.ships.id): choice})
        self.chosen.emit()
