"""The list of ships under its column headings, and all about one of them in the room that is left."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from keelwright.play.outlook import ShipCard
from keelwright.words import counted
from keelwright_desktop.window.table.ships import ShipList
from keelwright_desktop.window.table.tracker import EDGE, Plan, Tracker, gauges, in_full, is_running, key_to
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import OneLine, column, label, scrolled, tip

# In heights of the font.
_HEADINGS, _LEAST_DETAILS = 1.2, 2.0
_IN_ORDER = "The ships as they act. Pick one to read all its figures below."
_BUSIEST_FIRST = "There is no room for every ship, so the one that acts and those with something running come first."


class OrderOfPlay(QWidget):
    def __init__(self, is_the_gms: bool = True) -> None:
        super().__init__()
        self.tracker = Tracker(has_switches=is_the_gms)
        self._cards: Sequence[ShipCard] = ()
        self._acting: int | None = None
        self.title = label(style="heading")
        self.headings: list[OneLine] = []
        self.ships = ShipList()
        self.more = OneLine(style="caption")
        self.name = OneLine(style="heading")
        self.countdowns, self.gauges = label(style="small", wrap=True), label(style="caption", wrap=True)
        self.key = label(style="caption", wrap=True)
        self.key.setTextFormat(Qt.TextFormat.RichText)
        self.details = scrolled(
            column(self.name, self.countdowns, self.gauges, None, self.key, gap=0.1, margin=EDGE), "One ship in full"
        )
        self.details.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.details.setToolTip(tip("The ship that you picked in the list, or else the one whose turn it is."))
        # The plan says where each part goes, so there is no layout.
        for part in (self.title, self.ships, self.more, self.details):
            part.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(em(8))
        self.ships.selectionModel().currentChanged.connect(self._tell_of_one)
        self.ships.verticalScrollBar().valueChanged.connect(self._count_the_hidden)

    def display(self, cards: Sequence[ShipCard], acting: int | None, is_another_fight: bool) -> None:
        if is_another_fight:
            self.tracker.widths.clear()
            self.ships.selectionModel().clear()
        self._cards, self._acting = cards, acting
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.tracker.widths.clear()
        self._arrange()

    def _arrange(self) -> None:
        width, top, foot = self.width(), em(_HEADINGS), em(1)
        room, plan = self.height() - top - em(_LEAST_DETAILS), self._plan()
        height = sum(row.height for row in plan.rows)
        if plan.is_busiest_first:
            height = room - foot - em(_LEAST_DETAILS)
        elif not plan.is_spelt_out:
            # Wrecks give way to the details.
            height = min(height, max(plan.height_needed, room - em(4)))
        self.ships.setGeometry(0, top, width, height)
        self.ships.display(plan, self._acting)
        self.more.setVisible(plan.is_busiest_first)
        self.more.setGeometry(em(EDGE), top + height, width, foot)
        below = top + height + foot * plan.is_busiest_first
        self.details.setVisible(not plan.is_spelt_out)
        self.details.setGeometry(0, below, width, self.height() - below)
        self._head(plan, top)
        self._tell_of_one()
        self._count_the_hidden()

    def _plan(self) -> Plan:
        width, height = self.width(), self.height() - em(_HEADINGS)
        # A scroll bar may come, and must not cover the switches or rewrap the rows.
        narrow = width - self.ships.verticalScrollBar().sizeHint().width()
        return self.tracker.spelt_out(self._cards, width, height) or self.tracker.tabled(
            self._cards, self._acting, narrow, height - em(_LEAST_DETAILS)
        )

    def _head(self, plan: Plan, height: int) -> None:
        self.title.setText("BUSIEST" if plan.is_busiest_first else "ORDER OF PLAY" if plan.is_spelt_out else "IN ORDER")
        self.title.setToolTip(tip(_BUSIEST_FIRST if plan.is_busiest_first else _IN_ORDER))
        self.title.setGeometry(em(EDGE), 0, (plan.columns[0].left if plan.columns else self.width()) - em(EDGE), height)
        while len(self.headings) < len(plan.columns):
            self.headings.append(OneLine(style="caption"))
            self.headings[-1].setParent(self)
        for number, heading in enumerate(self.headings):
            heading.setVisible(number < len(plan.columns))
        for heading, (topic, left, width) in zip(self.headings, plan.columns, strict=False):
            heading.setText(topic.label)
            heading.setToolTip(tip(topic.rule))
            heading.setGeometry(left, 0, width, height)
        self.key.setText(key_to(each.topic for each in plan.columns))

    def _tell_of_one(self) -> None:
        """The ship that is picked, or else the one whose turn it is."""
        card = self.ships.current or next((each for each in self._cards if each.place == self._acting), None)
        self.name.setText(card.name.upper() if card else "")
        self.countdowns.setText(in_full(card) if card else "")
        self.gauges.setText(gauges(card) if card else "Pick a ship to read all its figures here.")
        for part in (self.name, self.countdowns):
            part.setVisible(bool(part.text()))

    def _count_the_hidden(self) -> None:
        if self.ships.plan.is_busiest_first:
            hidden = self.ships.out_of_view()
            busy = sum(map(is_running, hidden))
            self.more.setText(f"{counted(len(hidden), 'ship')} out of view, {busy or 'none'} with something running")
