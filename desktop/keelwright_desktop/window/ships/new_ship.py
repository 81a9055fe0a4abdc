"""The New Ship dialog: a size and a role in, a finished ship out."""

from dataclasses import dataclass, replace
from enum import StrEnum

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QWidget

from keelwright.display.blocks import Beside, Block, Facts, Table
from keelwright.engine.model.design import Design
from keelwright.errors import KeelwrightError, reason
from keelwright.library.records import Order, Stored
from keelwright.odds.story import any_seed
from keelwright.rules import DEFAULT, rule_set, rule_sets
from keelwright.shipyard.generator import generate
from keelwright.shipyard.idea import Flag, Idea, Role, Size
from keelwright.shipyard.matching import TRIES, Match, find_match
from keelwright.shipyard.roles import DUTIES
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.choosing import pick_ship
from keelwright_desktop.window.ships.rating_line import RatingLine
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import (
    Choice,
    Chooser,
    OneLine,
    button,
    column,
    explained,
    framed,
    label,
    row,
    scrolled,
    tip,
)
from keelwright_desktop.window.widgets.inputs import titled


@dataclass(frozen=True)
class _Offer:
    idea: Idea
    design: Design
    rival: Design | None = None
    verdict: str = ""


class NewShipDialog(QDialog):
    """Made once and shown again, so that it keeps the last idea."""

    built = Signal(object)
    blank_wanted = Signal(object)
    paste_wanted = Signal()

    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New ship")
        self.desk = desk
        self.lane = desk.lane()
        self._seed = any_seed()
        self._rival: Design | None = None
        self._offers: list[_Offer] = []
        self._nearest: Match | None = None

        self.game = Choice("Game", "The rules that it is built for. A ship fights only ships of its own game.")
        for rules in rule_sets():
            self.game.addItem(rules.title, rules.key)
        self.ship_size = _choice("Size", Size.FRIGATE, "From a one-seat fighter to a titan several kilometers long.")
        self.role = _choice("Role", Role.ESCORT, "What it is built to do, which sets its weapons, defences and speed.")
        self.flag = _choice("Flag", Flag.NAVY, "Pirates trade shields for speed. Civilians have lighter guns.")
        self.purpose = label(style="caption", wrap=True)
        self.matches = QCheckBox("Make it a &match for")
        self.matches.setAccessibleName("Make it a match for")
        self.matches.setToolTip(tip("Keeps the role and finds the size at which a duel with that ship is even."))
        self.rival = Chooser("Ship to match", "The ship that the new one is to be even with.", self._browse)
        self.another = button("Another like it", self._roll_again, "dice")
        self.back = button("Back", self._go_back, "back")
        self.back.setToolTip(tip("The ship shown before this one."))
        self.name, self.kind = OneLine(style="title"), OneLine(style="caption")
        self.rating = RatingLine(desk)
        self.verdict = label(style="strong", wrap=True)
        self.preview = BlocksView("The ship")
        self.blank = button("Blank ship", self._start_blank)
        self.blank.setToolTip(tip("Start from a plain ship of this game, and fill it in yourself."))
        self.paste = button("Paste a stat block…", self._paste)
        explained(self.paste, "Copy a ship from a book or a web page first. Ctrl+V does the same in the main window.")
        self.add = button("Add to library", self._take, style="primary")
        self._lay_out(button("Cancel", self.reject))

        for choice in (self.ship_size, self.role, self.flag):
            choice.activated.connect(self._propose)
        self.game.activated.connect(self._change_game)
        self.matches.clicked.connect(self._ask_for_a_match)
        self.lane.busy_changed.connect(self._enable)
        self.finished.connect(self._stop)

    @property
    def design(self) -> Design:
        return self._offers[-1].design

    def begin(self, open_ship: Design | None) -> None:
        """In the open ship's game, and with that ship ready to be matched."""
        self.game.pick(open_ship.rules if open_ship else DEFAULT)
        self.matches.setChecked(False)
        self._set_rival(open_ship)
        self._offers.clear()
        self._roll_again()
        self.resize(self.size().boundedTo(self.screen().availableSize() * 0.92))
        self.open()
        self.ship_size.setFocus()

    def _lay_out(self, cancel: QWidget) -> None:
        form = QFormLayout()
        form.setSpacing(em(0.5))
        for text, choice in (
            ("&Game", self.game),
            ("&Size", self.ship_size),
            ("&Role", self.role),
            ("&Flag", self.flag),
        ):
            form.addRow(text, choice)
        self.purpose.setMinimumHeight(em(3.2))
        self.purpose.setAlignment(Qt.AlignmentFlag.AlignTop)
        rolls = row(self.back, self.another)
        rolls.setStretch(1, 1)
        matching = column(self.matches, self.rival, gap=0.3)
        idea = framed(
            column(label("THE IDEA", "heading"), form, self.purpose, matching, rolls, None, gap=0.7, margin=0.2)
        )
        idea.setFixedWidth(em(15))
        head = column(column(self.name, self.kind, gap=0), self.rating, self.verdict, gap=0.3)
        ship = framed(
            column(scrolled(column(head, self.preview, None, margin=0.8), "The new ship"), margin=0.1), "card"
        )
        self.setLayout(
            column(row(idea, ship, gap=0.8), row(self.blank, self.paste, None, cancel, self.add), margin=0.8)
        )
        self.add.setDefault(True)
        self.resize(em(60), em(39))

    def _idea(self) -> Idea:
        size, role, flag = (each.currentData() for each in (self.ship_size, self.role, self.flag))
        return Idea(self.game.currentData(), Size(size), Role(role), Flag(flag), self._seed)

    def _roll_again(self) -> None:
        # A search for a match tries the seeds that follow its own.
        self._seed += TRIES
        self._propose()

    def _propose(self) -> None:
        idea, rival = self._idea(), self._rival
        self.purpose.setText(DUTIES[idea.role].purpose)
        self.lane.cancel()
        if rival and self.matches.isChecked():
            self.verdict.setText(f"Fighting {rival.name} to find its match…")
            self.verdict.show()
            self.lane.start(find_match(idea, rival, self.desk.runner), self._note, self._fail, self._offer_the_match)
        else:
            self._offer(_Offer(idea, generate(idea)))

    def _note(self, match: Match) -> None:
        self._nearest = match

    def _offer_the_match(self) -> None:
        assert self._nearest and self._rival
        self._offer(_Offer(self._nearest.idea, self._nearest.design, self._rival, self._nearest.verdict(self._rival)))

    def _fail(self, error: KeelwrightError) -> None:
        self._offer(replace(self._offers[-1], rival=None, verdict=f"No match could be made: {reason(error)}"))

    def _offer(self, offer: _Offer) -> None:
        self._offers.append(offer)
        idea, design = offer.idea, offer.design
        for choice, value in ((self.ship_size, idea.size), (self.role, idea.role), (self.flag, idea.flag)):
            choice.pick(value.value)
        self.game.pick(idea.rules)
        self.matches.setChecked(offer.rival is not None)
        self._set_rival(offer.rival or self._rival)
        self.purpose.setText(DUTIES[idea.role].purpose)
        self.name.setText(design.name)
        self.kind.setText(f"{design.ship_class} · {rule_set(design.rules).title}")
        self.verdict.setText(offer.verdict)
        self.verdict.setVisible(bool(offer.verdict))
        self.rating.follow(design)
        self.preview.display(_figures(design))
        self._enable()

    def _enable(self) -> None:
        self.add.setEnabled(not self.lane.is_busy)
        self.back.setEnabled(len(self._offers) > 1)
        self.ship_size.setEnabled(not self.matches.isChecked())

    def _go_back(self) -> None:
        self.lane.cancel()
        self._offers.pop()
        self._offer(self._offers.pop())

    def _change_game(self) -> None:
        self._set_rival(self._rival)
        self._propose()

    def _set_rival(self, rival: Design | None) -> None:
        self._rival = rival if rival and rival.rules == self.game.currentData() else None
        self.rival.display(self._rival.name if self._rival else "Choose a ship…")

    def _ask_for_a_match(self) -> None:
        if self._rival:
            self._propose()
        else:
            self.matches.setChecked(False)
            self._browse()

    def _browse(self) -> None:
        def take(ship: Stored[Design]) -> None:
            self._set_rival(ship.document)
            self.matches.setChecked(True)
            self._propose()

        ships = self.desk.library.ships.entries(order=Order.SIZE, rules=self.game.currentData())
        pick_ship(self.desk, self.rival, take, ships, "ships to match")

    def _take(self) -> None:
        self.accept()
        self.built.emit(self.design)

    def _start_blank(self) -> None:
        self.accept()
        self.blank_wanted.emit(rule_set(self.game.currentData()))

    def _paste(self) -> None:
        self.reject()
        self.paste_wanted.emit()

    def _stop(self) -> None:
        self.lane.cancel()
        self.rating.rater.stop()


def _choice(name: str, first: StrEnum, help: str) -> Choice:
    made = Choice(name, help)
    for each in type(first):
        made.addItem(titled(each), each.value)
    made.pick(first.value)
    return made


def _figures(design: Design) -> list[Block]:
    """The top of its record sheet, without the boxes to tick and the rules."""
    blocks = rule_set(design.rules).sheet(design)
    return [
        each
        for each in blocks
        if isinstance(each, Beside | Facts)
        or (isinstance(each, Table) and each.title.startswith(("Weapons", "Hangar")))
    ]
