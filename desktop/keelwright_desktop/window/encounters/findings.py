"""Why the odds are what they are: how long it lasts, who is lost, and which weapons do the work."""

from bisect import bisect_left
from itertools import accumulate

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from keelwright.odds.result import Odds
from keelwright.rules import rule_set
from keelwright.words import counted, figure, percent
from keelwright_desktop.window.widgets.controls import OneLine, column, label, row, scrolled
from keelwright_desktop.window.widgets.plots import LengthPlot, StrengthPlot
from keelwright_desktop.window.widgets.rows import Rows

_MILLISECONDS_BETWEEN_DRAWINGS = 250
_MOST_ROWS_IN_VIEW = 14
_MOST_WEAPONS = 300
# The plots stop where this share of the fights are over, so that one long fight does not squash them.
_PLOTTED = 0.995


class Findings(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.odds: Odds | None = None
        self.length_title, self.strength_title = OneLine(style="heading"), OneLine("HULL LEFT IN THE FIGHT", "heading")
        self.lengths, self.strength = LengthPlot(), StrengthPlot()
        self.fates = Rows(
            "What becomes of each ship", ("Ship", "Disabled", "Destroyed", "Gets away"), _MOST_ROWS_IN_VIEW
        )
        self.weapons = Rows(
            "What each weapon system does", ("System", "Damage", "Hits", "No range", "No arc"), _MOST_ROWS_IN_VIEW
        )
        self.key = label(style="caption", wrap=True)
        plots = row(column(self.length_title, self.lengths), column(self.strength_title, self.strength), gap=1)
        fates = column(label("WHAT BECOMES OF EACH SHIP", "heading"), self.fates)
        weapons = column(label("DAMAGE BY WEAPON SYSTEM", "heading"), self.weapons, self.key)
        self.setLayout(
            column(scrolled(column(plots, fates, weapons, None, gap=0.9, margin=0.8), "Why the odds are so"))
        )
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_BETWEEN_DRAWINGS)
        self._timer.timeout.connect(self.redraw)

    def display(self, odds: Odds | None) -> None:
        self.odds = odds
        if self.isVisible() and not self._timer.isActive():
            self._timer.start()

    def showEvent(self, event: object) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not ((odds := self.odds) and odds.study.samples):
            self.lengths.display((), 0)
            self.strength.display({}, 0)
            self._fill(self.fates, [])
            self._fill(self.weapons, [])
            return
        encounter, study = odds.encounter, odds.study
        rules = rule_set(encounter.rules)
        rounds = bisect_left(list(accumulate(odds.by_length)), odds.fights * _PLOTTED)
        self.length_title.setText(f"{rules.round_name}s that it lasts".upper())
        self.lengths.display(odds.by_length, rounds)
        self.strength.display(odds.strengths, rounds)
        alliance = {side.name: encounter.alliance_of(number) for number, side in enumerate(encounter.sides)}
        self._fill(
            self.fates,
            [
                (alliance[each.side], each.name, percent(each.disabled), percent(each.destroyed), percent(each.escaped))
                for each in odds.ships
            ],
        )
        records = sorted(study.weapon_records(encounter), key=lambda each: -each.damage)[:_MOST_WEAPONS]
        self._fill(
            self.weapons,
            [
                (
                    alliance[each.side],
                    f"{each.ship}: {each.weapon}",
                    figure(round(each.damage, 1 if each.damage < 10 else 0)),
                    "–" if each.hit is None else f"{each.hit:.0%}",
                    f"{each.out_of_range:.0%}",
                    f"{each.out_of_arc:.0%}",
                )
                for each in sorted(records, key=lambda each: alliance[each.side])
            ],
        )
        self.key.setText(
            f"Damage is {rules.damage_unit} dealt in a fight, on average, by all the ships of that line. No range and "
            "no arc are the shares of its chances to fire that were lost for want of either. The strength plot and "
            f"this table come from the first {counted(study.fights, 'fight')}."
        )

    def _fill(self, table: Rows, rows: list[tuple[int, *tuple[str, ...]]]) -> None:
        table.display([cells[1:] for cells in rows], [cells[0] for cells in rows])
