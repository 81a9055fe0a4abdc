"""One ship's combat rating, and how the last edit moved it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from keelwright.engine.model.design import Design
from keelwright.library.records import Stored, rating_text
from keelwright.odds.sparring import as_built
from keelwright.shipyard import register
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.ratings import Rater
from keelwright_desktop.window.widgets.controls import OneLine, label, row, tip

_HELP = (
    "Measured by seeded duels against fixed reference ships, undamaged and with its officers and craft. A usual "
    "fighter rates about 10. Ratings add up, and a ship that rates a quarter above another usually beats it."
)


class RatingLine(QWidget):
    """The rating of a ship in the library is stored there."""

    stored = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.rater: Rater[Design] = Rater(desk, as_built)
        self.rater.arrived.connect(self._arrive)
        self._design: Design | None = None
        self._ship: Stored[Design] | None = None
        self.figure = label(style="title")
        self.figure.setAccessibleName("Combat rating")
        self.remark = OneLine(style="caption")
        line = row(label("COMBAT RATING", "heading"), self.figure, self.remark, gap=0.5)
        line.setStretch(2, 1)
        self.setLayout(line)
        self.setToolTip(tip(_HELP))
        self._before: float | None = None

    @property
    def rating(self) -> float | None:
        return self.rater.rating_of(self._design) if self._design else None

    def follow(self, ship: Stored[Design] | Design) -> None:
        stored = ship if isinstance(ship, Stored) else None
        if not (stored and self._ship and stored.id == self._ship.id):
            self._before = None
        elif (rating := self.rating) is not None:
            self._before = rating
        self._ship, self._design = stored, ship.document if isinstance(ship, Stored) else ship
        self.rater.ask([self._design])
        self._show()

    def _arrive(self) -> None:
        self._show()
        if self._ship and (rating := self.rating) is not None:
            register.keep(self._ship, rating, self.desk.library)
            self.stored.emit()

    def _show(self) -> None:
        rating, before = self.rating, self._before
        if rating is None:
            self.figure.setText("–" if self.rater.refusal else "…" if before is None else f"★ {rating_text(before)}")
            self.remark.setText(self.rater.refusal or "Measuring…")
            return
        self.figure.setText(f"★ {rating_text(rating)}")
        if before is not None and before != rating:
            self.remark.setText(f"{'▲' if rating > before else '▼'} from {rating_text(before)}")
        else:
            self.remark.setText("A usual fighter is 10" if rating else "It won no duel, even against the weakest")
