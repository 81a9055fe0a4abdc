"""Fitting every ship and every countdown into the room that there is.

A few ships are spelt out. More get a line each, with a column for each common countdown and the rare ones under the
name. If that is too tall, the columns of notes go, and then names are shortened. If it is still too tall, the busy
ships come first.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics

from keelwright.engine.table.readouts import Topic, Urgency
from keelwright.play.outlook import ShipCard
from keelwright_desktop.window.theme import SMALL, em, font

WRAPPED = Qt.TextFlag.TextWordWrap
DOT = "\N{NO-BREAK SPACE}· "
_HANDFUL = 4
# In letters.
_PHRASE = 36
_COLUMN_ORDER = (Urgency.ROUTINE, Urgency.RUNNING, Urgency.NOTE)
# In heights of the font.
EDGE, EMBLEM, GAP = 0.3, 0.9, 0.4
_SHORT_NAME, _LONG_NAME, _WIDEST_CELL = 3.8, 7.0, 4.2
_LOW_LINE, _HIGH_LINE = 1.1, 1.5

Cells = dict[Topic, str]


class Column(NamedTuple):
    topic: Topic
    left: int
    width: int


class Row(NamedTuple):
    card: ShipCard
    height: int
    cells: Cells
    # In place of the cells, for a ship that is not on the map.
    beside: str = ""
    # Under the name.
    gauges: str = ""
    below: str = ""


class Plan(NamedTuple):
    rows: Sequence[Row] = ()
    columns: Sequence[Column] = ()
    # The height of a row's first line, and the widths of its parts.
    line: int = 0
    name: int = 0
    switch: int = 0
    is_spelt_out: bool = False
    is_busiest_first: bool = False

    @property
    def height_needed(self) -> int:
        """Wrecks may go out of view."""
        return sum(row.height for row in self.rows if row.card.is_present or row.card.countdowns)


class Tracker:
    """Columns keep their order and never narrow during a fight, so that the eye finds them again."""

    def __init__(self, has_switches: bool) -> None:
        self.has_switches = has_switches
        self.widths: dict[Topic, int] = {}

    def spelt_out(self, cards: Sequence[ShipCard], width: int, height: int) -> Plan | None:
        """None once they have not fitted, or the list would go back and forth."""
        if len(cards) > _HANDFUL or self.widths:
            return None
        line, switch, room = em(2.1), em(3.9) * self.has_switches, width - 2 * em(EDGE)
        rows = []
        for card in cards:
            told = gauges(card), in_full(card)
            rows.append(Row(card, line + em(0.4) + sum(wrapped_height(each, room) for each in told), {}, "", *told))
        plan = Plan(rows, (), line, room - em(EMBLEM) - em(GAP) - switch, switch, is_spelt_out=True)
        return plan if sum(row.height for row in rows) <= height else None

    def tabled(self, cards: Sequence[ShipCard], acting: int | None, width: int, height: int) -> Plan:
        ships = sorted(((card, _cells(card)) for card in cards), key=lambda each: not (each[0].is_present or each[1]))
        shared = self._measure([cells for card, cells in ships if card.is_present])
        longest = min(max((text_width(card.name, True) for card in cards), default=0) + em(GAP), em(_LONG_NAME))
        low, switch = em(_LOW_LINE), em(2.1) * self.has_switches
        # A line grows only into room that the details below the list can spare.
        high = min(em(_HIGH_LINE), max(low, (height - em(7)) // max(1, len(cards))))
        left, right = em(EDGE) + em(EMBLEM), width - em(EDGE) - switch

        def planned(line: int, name: int, has_notes: bool) -> Plan:
            topics, spare = self._choose(shared, right - left - name - em(GAP), has_notes)
            longer = min(longest, name + spare)
            plan = Plan((), self._columns(topics, left + longer + em(GAP), name + spare - longer), line, longer, switch)
            return plan._replace(rows=_rows(ships, plan, width))

        if low * sum(card.is_present for card in cards) <= height:
            short = min(longest, em(_SHORT_NAME))
            for way in ((high, longest, True), (low, longest, True), (low, longest, False), (low, short, False)):
                if (plan := planned(*way)).height_needed <= height:
                    return plan
        plan = planned(low, longest, False)
        return plan._replace(rows=_busiest_first(plan.rows, acting), is_busiest_first=True)

    def _measure(self, ships: list[Cells]) -> Counter[Topic]:
        """How many ships have each topic. What most rounds have keeps its column while nobody has it."""
        shared = Counter({topic: 0 for topic in self.widths if topic.urgency is Urgency.ROUTINE})
        widest, gap = em(_WIDEST_CELL), em(GAP)
        for (topic, text), count in Counter(cell for cells in ships for cell in cells.items()).items():
            if (width := text_width(text)) <= widest:
                self.widths[topic] = max(self.widths.get(topic, 0), text_width(topic.label) + gap, width + gap)
                shared[topic] += count
        return shared

    def _choose(self, shared: Counter[Topic], room: int, has_notes: bool) -> tuple[list[Topic], int]:
        """The topics that get a column, and the room that is left."""

        def rank(topic: Topic) -> tuple[bool, int, int]:
            is_rare = shared[topic] == 1 and topic.urgency is not Urgency.ROUTINE
            worth = self.widths[topic] if topic.urgency is Urgency.NOTE else -shared[topic]
            return is_rare, _COLUMN_ORDER.index(topic.urgency), worth

        chosen = []
        for topic in sorted(shared, key=rank):
            if self.widths[topic] <= room and (has_notes or topic.urgency is not Urgency.NOTE):
                chosen.append(topic)
                room -= self.widths[topic]
        return chosen, max(0, room)

    def _columns(self, topics: list[Topic], left: int, spare: int) -> list[Column]:
        columns, air = [], min(em(0.7), spare // max(1, len(topics)))
        for topic in sorted(self.widths, key=lambda each: _COLUMN_ORDER.index(each.urgency)):
            if topic in topics:
                columns.append(Column(topic, left, self.widths[topic] + air))
                left += columns[-1].width
        return columns


def _cells(card: ShipCard) -> Cells:
    """Of more than two that differ, the first and the last to run out."""
    briefs: dict[Topic, dict[str, None]] = {}
    for each in card.countdowns:
        briefs.setdefault(each.topic, {})[each.brief or "yes"] = None
    return {
        topic: f"{first}…{rest[-1]}"
        if len(rest) > 1 and topic.urgency is Urgency.RUNNING
        else ", ".join([first, *rest])
        for topic, (first, *rest) in briefs.items()
    }


def _rows(ships: list[tuple[ShipCard, Cells]], plan: Plan, width: int) -> list[Row]:
    widths, room = {each.topic: each.width for each in plan.columns}, width - 2 * em(EDGE) - em(EMBLEM)
    room_beside = room - plan.name - plan.switch - em(GAP)
    rows = []
    for card, cells in ships:
        fitting = {topic: text for topic, text in cells.items() if text_width(text) < widths.get(topic, 0)}
        fitting = fitting if card.is_present else {}
        rest = (
            f"{topic.label} {text}".removesuffix(" yes")
            for topic, text in cells.items()
            if topic not in fitting and topic.urgency is not Urgency.NOTE
        )
        text = _phrases((card.fate, *rest))
        if not card.is_present and text_width(text) <= room_beside:
            rows.append(Row(card, plan.line, {}, beside=text))
        else:
            rows.append(Row(card, plan.line + wrapped_height(text, room), fitting, below=text))
    return rows


def _busiest_first(rows: Sequence[Row], acting: int | None) -> list[Row]:
    """The ship that acts, those with something running, and the rest. Each group is in the order of its next turns."""
    turn = next((number for number, row in enumerate(rows) if row.card.place == acting), 0)
    return sorted(
        [*rows[turn:], *rows[:turn]],
        key=lambda row: (row.card.place != acting, not is_running(row.card), not row.card.is_present),
    )


def is_running(card: ShipCard) -> bool:
    return any(each.topic.urgency is Urgency.RUNNING for each in card.countdowns)


def gauges(card: ShipCard) -> str:
    return _phrases(f"{label} {text}" for label, text in card.gauges)


def in_full(card: ShipCard) -> str:
    return _phrases((card.fate, *(each.text for each in card.countdowns)))


def key_to(topics: Iterable[Topic]) -> str:
    """How to read these columns, as rich text."""
    return DOT.join(f"<b>{escape(each.label)}</b>&nbsp;{escape(each.key)}" for each in topics if each.key)


def _phrases(phrases: Iterable[str]) -> str:
    """A line breaks between them, and not in the middle of a short one."""
    return DOT.join(
        each.replace(" ", "\N{NO-BREAK SPACE}") if len(each) <= _PHRASE else each for each in phrases if each
    )


# Few texts change from one answer to the next, and measuring them all took longer than playing the round.
@lru_cache(maxsize=4096)
def text_width(text: str, is_bold: bool = False) -> int:
    return QFontMetrics(font(SMALL, is_bold)).horizontalAdvance(text)


@lru_cache(maxsize=2048)
def wrapped_height(text: str, width: int) -> int:
    return QFontMetrics(font(SMALL)).boundingRect(QRect(0, 0, width, 0), WRAPPED, text).height() if text else 0
