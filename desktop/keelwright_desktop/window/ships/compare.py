"""A window of ships side by side, which follows their edits."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from keelwright.engine.display import side_by_side
from keelwright.engine.display.side_by_side import Cell, Row, Ship
from keelwright.engine.model.design import Design
from keelwright.geometry import FACE_NAMES, FRONT, LEFT
from keelwright.library.records import Stored
from keelwright.rules import rule_set
from keelwright_desktop.window import theme
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.map.tokens import emblem_icon
from keelwright_desktop.window.ships.choosing import pick_ship
from keelwright_desktop.window.ships.compare_table import CompareTable
from keelwright_desktop.window.ships.ratings import library_rater
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import (
    Choice,
    OneLine,
    action,
    button,
    card,
    column,
    explained,
    framed,
    label,
    row,
    tool,
)
from keelwright_desktop.window.widgets.range_plot import RangePlot

# As many as have a colour and an emblem of their own.
MOST_SHIPS = 6

_MILLISECONDS_BEFORE_IT_FOLLOWS = 250
_MIXED = (
    "These games share no units, so each line is scaled to the most among the ships of its own game. "
    "Across games, compare only the shapes."
)


class _Legend(QWidget):
    def __init__(self, place: int, comparison: "Comparison") -> None:
        super().__init__()
        self.emblem, self.name, self.about = label(), OneLine(style="strong"), OneLine(style="caption")
        self.first = action(
            self, "Compare the others with this ship", partial(comparison.put_first, place), picture="up"
        )
        self.remove = action(self, "Take out of the comparison", partial(comparison.remove, place), picture="close")
        self.first.setEnabled(place > 0)
        parts = row(self.emblem, column(self.name, self.about, gap=0), tool(self.first), tool(self.remove), gap=0.3)
        parts.setStretch(1, 1)
        self.setLayout(parts)


class Comparison(QDialog):
    def __init__(self, desk: Desk, parent: QWidget, ids: Sequence[int]) -> None:
        super().__init__(parent)
        self._follows = QTimer(self, singleShot=True, interval=_MILLISECONDS_BEFORE_IT_FOLLOWS)
        self.setWindowTitle("Compare ships")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.desk = desk
        self.ids = list(ids[:MOST_SHIPS])
        self.add_button = button("Add a ship…", self._choose, "add")
        self.add_button.setAutoDefault(False)
        self.only_differences = explained(QCheckBox("Only differences"), "Leaves out the rows in which all are alike.")
        self.only_differences.toggled.connect(self.refresh)
        self.about = OneLine(style="caption")
        self.table = CompareTable()
        self.arc = Choice("Arc", "The plot counts only the weapons that bear in this arc.")
        self.arc.addItem("The best arc at each range", None)
        for arc in range(FRONT, LEFT + 1):
            self.arc.addItem(f"{FACE_NAMES[arc].title()} arc", arc)
        self.arc.activated.connect(self.refresh)
        self.plot = RangePlot()
        self.scaled = label(_MIXED, "caption", wrap=True)
        self.legend = [_Legend(place, self) for place in range(MOST_SHIPS)]
        plot = card("Firepower against range", self.arc, self.plot, self.scaled, column(*self.legend, gap=0.2))
        tools = row(self.add_button, self.only_differences, self.about, gap=0.8)
        tools.setStretch(2, 1)
        parts = row(framed(column(tools, self.table)), plot, gap=0.7, margin=0.7)
        parts.setStretch(0, 2)
        parts.setStretch(1, 1)
        self.setLayout(parts)

        self._follows.timeout.connect(self.refresh)
        desk.ships.changed.connect(self._follow)
        library_rater(desk).stored.connect(self._follow)
        self.resize(parent.window().size() * 0.92)
        self.refresh()
        if len(ids) > MOST_SHIPS:
            self.about.setText(f"These are the first {MOST_SHIPS} of the {len(ids):,} that you selected.")
        self.show()

    def put_first(self, place: int) -> None:
        self.ids.insert(0, self.ids.pop(place))
        self.refresh()

    def remove(self, place: int) -> None:
        del self.ids[place]
        self.refresh()

    def refresh(self) -> None:
        shelf = self.desk.library.ships
        stored = [each for each in map(shelf.get, self.ids) if each]
        self.ids = [each.id for each in stored]
        ships: list[Ship] = [(rule_set(each.document.rules), each.document) for each in stored]
        if not ships:
            self.close()
            return
        ratings = {each.id: Cell(each.rating_text, each.rating) for each in shelf.entries() if each.id in self.ids}
        rows = side_by_side.rows(ships)
        if len(ratings) == len(ships) and all(each.text for each in ratings.values()):
            rows.insert(1, Row(rows[0].section, "Combat rating", tuple(ratings[id] for id in self.ids)))
        is_filtered = self.only_differences.isChecked() and len(ships) > 1
        self.table.display(ships, [each for each in rows if each.is_varied or not is_filtered])
        self.add_button.setEnabled(len(ships) < MOST_SHIPS)
        marks = "Marked cells differ from the first ship of their game: ▲ more, ▼ less, ◆ otherwise."
        self.about.setText(marks if len(ships) > 1 else "Add a ship to set beside this one.")
        self._plot(ships)

    def changeEvent(self, event: QEvent) -> None:
        """The cells hold the theme's colours."""
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._follow()

    def _plot(self, ships: Sequence[Ship]) -> None:
        curves, (rules, _) = side_by_side.curves(ships, self.arc.currentData()), ships[0]
        self.scaled.setVisible(side_by_side.is_mixed(ships))
        if side_by_side.is_mixed(ships):
            self.plot.display(
                curves, "Range, as % of the longest in its game", "Firepower, as % of the most in its game"
            )
        else:
            unit = side_by_side.firepower(ships[0]).unit
            self.plot.display(curves, f"Range in {rules.distance_unit}", f"{unit}, if every shot hits")
        for place, line in enumerate(self.legend):
            line.emblem.setPixmap(emblem_icon(place, theme.colours()).pixmap(QSize(em(0.9), em(0.9))))
            line.setVisible(place < len(ships))
            line.remove.setEnabled(len(ships) > 1)
        for line, (_, design), curve in zip(self.legend, ships, curves, strict=False):
            line.name.setText(design.name)
            line.about.setText(curve.caption)

    def _follow(self) -> None:
        self._follows.start()

    def _choose(self) -> None:
        def take(ship: Stored[Design]) -> None:
            self.ids.append(ship.id)
            self.refresh()

        entries = self.desk.library.ships.entries()
        game = next((each.rules for each in entries if each.id == self.ids[0]), "")
        others = sorted((each for each in entries if each.id not in self.ids), key=lambda each: each.rules != game)
        pick_ship(self.desk, self.add_button, take, others)
