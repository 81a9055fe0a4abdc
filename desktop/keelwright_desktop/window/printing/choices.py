"""The Print dialog's choices."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from keelwright import limits
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Encounter
from keelwright.exchange.documents import Document
from keelwright.sheets.choices import PARTS_FOR_SHIPS, Choices, Part, Style
from keelwright.sheets.paper import Paper
from keelwright_desktop.packs import known_rating
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.widgets.controls import Choice, card, column, label, row, tip

if TYPE_CHECKING:
    from keelwright.sheets.moment import Moment

_STYLES = {
    Style.SHEETS: "A record sheet for each ship",
    Style.SQUADRONS: "Sheets, with small craft in squadrons",
    Style.CARDS: "Compact cards",
}
_PARTS = {
    Part.BRIEFING: ("Briefing", "The set-up map, goals, roster, odds and house rules."),
    Part.TRACKER: ("Round tracker", "Every ship, round by round."),
    Part.REFERENCE: ("Rules reference", "The rules on one page."),
    Part.SHIPS: ("Ships", "Record sheets or cards."),
    Part.COUNTERS: ("Counters", "Inch squares to cut out, with their arcs."),
}


def paper_choice(desk: Desk) -> Choice:
    made = Choice("Paper", "The size of every sheet and pack, until you change it.")
    made.addItem("A4", Paper.A4.value)
    made.addItem("Letter", Paper.LETTER.value)
    made.pick(desk.paper.value)
    made.activated.connect(lambda: desk.choose_paper(Paper(made.currentData())))
    return made


class ChoicesPanel(QWidget):
    """Only those that mean something for these documents are shown."""

    changed = Signal()

    def __init__(self, desk: Desk, documents: Sequence[Document], moment: "Moment | None") -> None:
        super().__init__()
        self.desk, self.moment = desk, moment
        encounters = [each for each in documents if isinstance(each, Encounter)]
        has_ships, usual = any(isinstance(each, Design) for each in documents), Choices()
        self.paper = paper_choice(desk)
        self.reader = self._choice("Copy for", "A players’ copy has no notes, no odds and none of the enemy’s figures.")
        self.reader.addItem("The game master", None)
        if len(documents) == 1 and encounters:
            sides = list(encounters[0].sides)
            for side in (sides.pop(encounters[0].players), *sides):
                self.reader.addItem(f"The players of {side.name}", side.name)
        else:
            self.reader.addItem("The players", "")
        self.form = self._choice("Ships as", "Identical small craft can share one squadron sheet.")
        for style, text in _STYLES.items():
            self.form.addItem(text, style.value)
        self.form.pick(usual.style_for(bool(encounters)).value)
        self.count = QSpinBox(minimum=1, maximum=limits.SHIPS)
        self.count.setKeyboardTracking(False)
        self.count.setAccessibleName("Ships of each design")
        self.count.setToolTip(tip("More than one are numbered, as for a squadron."))
        self.count.valueChanged.connect(self.changed)
        self.damage = self._flag("Mark present damage", "Otherwise the ships print as new.")
        self.pictures = self._flag("Portraits", "The pictures chosen on the ships’ Picture pages.")
        self.odds = self._flag("Odds on the briefing", "The captains play up to 1,000 fights first.")
        self.parts = {part: self._flag(*_PARTS[part], part in usual.parts_for(bool(encounters))) for part in Part}

        counting = row(label(self.count.accessibleName()), None, self.count) if has_ships else column()
        pages = card("Pages", column(*self.parts.values(), self.odds, gap=0))
        ships = card("Ships", self.form, counting, column(self.damage, self.pictures, gap=0))
        self.setLayout(column(card("Copy for", self.reader), pages, ships, card("Paper", self.paper), None))
        for part, box in self.parts.items():
            box.setVisible(bool(encounters) or part in PARTS_FOR_SHIPS)
        self.odds.setVisible(bool(encounters) and not moment)
        for each in (pages, ships):
            each.setVisible(has_ships or bool(encounters))
        self.changed.connect(self._enable)

    @property
    def choices(self) -> Choices:
        side = self.reader.currentData()
        return Choices(
            Style(self.form.currentData()),
            frozenset(part for part, box in self.parts.items() if box.isChecked()),
            blank=not self.damage.isChecked(),
            pictures=self.pictures.isChecked(),
            players=side is not None,
            side=side or "",
            count=self.count.value(),
            odds=self.odds.isChecked(),
            moment=self.moment,
            rating_of=partial(known_rating, self.desk.library),
        )

    def _enable(self) -> None:
        choices = self.choices
        self.odds.setEnabled(not choices.players and self.parts[Part.BRIEFING].isChecked())
        self.form.setEnabled(self.parts[Part.SHIPS].isChecked())
        self.pictures.setEnabled(self.form.isEnabled() and choices.style is not Style.CARDS)

    def _choice(self, name: str, help: str) -> Choice:
        made = Choice(name, help)
        made.activated.connect(self.changed)
        return made

    def _flag(self, name: str, help: str, is_on: bool = True) -> QCheckBox:
        made = QCheckBox(name)
        made.setChecked(is_on)
        made.setToolTip(tip(help))
        made.toggled.connect(self.changed)
        return made
