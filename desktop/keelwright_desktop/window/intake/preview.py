"""Each ship beside its text, before anything is stored."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QListWidget, QListWidgetItem, QWidget

from keelwright.engine.model.design import Design
from keelwright.library.records import Arrival, Clash
from keelwright.rules import rule_set
from keelwright.statblock.reading import Status
from keelwright.words import counted, quoted
from keelwright_desktop.window.intake.batch import Batch, Newcomer
from keelwright_desktop.window.intake.marked_text import MEANINGS, SIGNS, MarkedText, SignedLines
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import (
    Choice,
    OneLine,
    button,
    column,
    framed,
    label,
    row,
    scrolled,
    tip,
)

_CLASHES = {Clash.KEEP_BOTH: "Keep both", Clash.REPLACE: "Replace it", Clash.SKIP: "Skip this one"}
_MOST_REMARKS = 100
_MOST_WEAPONS_DRAWN = 30


class Preview(QDialog):
    def __init__(self, batch: Batch, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Bring in")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.newcomers = batch.newcomers
        self.list = self._list()
        self.name, self.about = OneLine(style="title"), OneLine(style="caption")
        self.text = MarkedText()
        self.remarks = SignedLines("What was assumed")
        self.sheet = BlocksView("The ship as it was read")
        self.fate = label(style="strong", wrap=True)
        self.clash = Choice("What to do about the name")
        self.clash.setToolTip(tip("Keeping both gives the new one a number. A ship that is replaced goes to the bin."))
        self.clash.setMinimumWidth(em(9))
        self.clashing = [each for each in self.newcomers if each.clashes]
        self.for_all = QCheckBox(f"The same for all {len(self.clashing):,}")
        self.for_all.setToolTip(tip("Does this with every ship here whose name is taken."))
        self.banner = framed(row(self.fate, self.clash, self.for_all, margin=0.5), "banner")
        self.banner.layout().setStretch(0, 1)  # type: ignore[union-attr]
        self.go = button("Bring in", self.accept, style="primary")
        self.go.setDefault(True)

        key = label("    ".join(f"{SIGNS[each]} {MEANINGS[each]}" for each in Status), "caption")
        self.text_side = framed(column(label("THE TEXT", "heading"), self.text, key, gap=0.3))
        self.sheet_area = scrolled(column(self.sheet, None, margin=0.5), "The ship's sheet")
        self.ship_side = framed(column(label("WHAT COMES IN", "heading"), self.remarks, self.sheet_area, gap=0.3))
        sides = row(self.text_side, self.ship_side, gap=0.8)
        sides.setStretch(0, 4)
        sides.setStretch(1, 5)
        shown = column(column(self.name, self.about, gap=0), self.banner, sides)
        shown.setStretch(2, 1)
        cancel = button("Cancel", self.reject)
        cancel.setAutoDefault(False)
        self.setLayout(column(row(self.list, shown, gap=0.8), row(None, cancel, self.go), margin=0.8))
        # They have a parent by now, and so do not flash up as windows of their own.
        self.list.setVisible(len(self.newcomers) > 1)
        self.resize(min(parent.width() - em(3), em(78)), min(parent.height() - em(2), em(48)))

        self.list.currentRowChanged.connect(self._show)
        self.list.itemChanged.connect(self._follow_the_tick)
        self.clash.activated.connect(self._choose)
        self.for_all.toggled.connect(self._choose)
        self.list.setCurrentRow(0)
        self._count()
        (self.list if len(self.newcomers) > 1 else self.go).setFocus()

    @property
    def current(self) -> Newcomer:
        return self.newcomers[self.list.currentRow()]

    def _list(self) -> QListWidget:
        made = QListWidget()
        made.setUniformItemSizes(True)
        made.setObjectName("card")
        made.setAccessibleName("What was found. Space leaves one out.")
        made.setFixedWidth(em(15))
        made.setSpacing(em(0.15))
        made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for each in self.newcomers:
            item = QListWidgetItem(f"{_title(each)}\n{_standing(each)}", made)
            if each.document:
                item.setCheckState(Qt.CheckState.Checked)
        return made

    def _show(self) -> None:
        newcomer = self.current
        document, reading = newcomer.document, newcomer.reading
        is_ship = isinstance(document, Design)
        self.name.setText(_title(newcomer))
        kind = [f"{rule_set(document.rules).title} ship", document.ship_class] if isinstance(document, Design) else []
        self.about.setText(" · ".join(filter(None, [*kind, newcomer.source.name])))
        self.text_side.setVisible(reading is not None)
        if reading:
            self.text.show_reading(reading)
        remarks = _remarks(newcomer)
        self.remarks.display([(status, [(text, Status.READ)]) for status, text in remarks])
        self.remarks.setMaximumHeight(em(min(11, 2 + 1.5 * len(remarks))) if is_ship else em(100))
        self.sheet_area.setVisible(is_ship)
        if isinstance(document, Design):
            drawn = document.model_copy(update={"weapons": document.weapon_systems[:_MOST_WEAPONS_DRAWN], "notes": ""})
            self.sheet.display(rule_set(document.rules).sheet(drawn))
        self.banner.setVisible(newcomer.fate is not Arrival.ADDED)
        name = quoted(_title(newcomer))
        self.fate.setText(
            f"The library already has another {name}." if newcomer.clashes else f"{name} is {newcomer.fate}."
        )
        self.clash.setVisible(newcomer.clashes)
        self.clash.clear()
        for clash, words in _CLASHES.items():
            if newcomer.can_replace or clash is not Clash.REPLACE:
                self.clash.addItem(words, clash)
        self.clash.pick(newcomer.clash)
        self.for_all.setVisible(newcomer.clashes and len(self.clashing) > 1)

    def _choose(self) -> None:
        for each in self.clashing if self.for_all.isChecked() else [self.current]:
            each.clash = Clash(self.clash.currentData())
        self._count()

    def _follow_the_tick(self, item: QListWidgetItem) -> None:
        self.newcomers[self.list.row(item)].is_wanted = item.checkState() is Qt.CheckState.Checked
        self._count()

    def _count(self) -> None:
        wanted = sum(each.is_wanted and each.clash is not Clash.SKIP for each in self.newcomers)
        self.go.setText("Bring in" if len(self.newcomers) == 1 else f"Bring in {wanted:,}")
        self.go.setEnabled(wanted > 0)


def _title(newcomer: Newcomer) -> str:
    return newcomer.document.name if newcomer.document else "Could not be read"


def _standing(newcomer: Newcomer) -> str:
    reading = newcomer.reading
    if newcomer.fate is not Arrival.ADDED:
        return "name taken" if newcomer.clashes else "already in the library"
    if reading and reading.error:
        return reading.error
    counts = ((Status.ASSUMED, len(reading.assumed)), (Status.UNREAD, len(reading.unread))) if reading else ()
    return ", ".join(f"{count:,} {MEANINGS[status]}" for status, count in counts if count) or "all read"


def _remarks(newcomer: Newcomer) -> list[tuple[Status, str]]:
    reading, document = newcomer.reading, newcomer.document
    if reading and reading.error:
        return [(Status.UNREAD, reading.error)]
    remarks = [(Status.ASSUMED, each) for each in reading.assumed[:_MOST_REMARKS]] if reading else []
    if reading and len(reading.assumed) > _MOST_REMARKS:
        remarks.append((Status.ASSUMED, f"And {len(reading.assumed) - _MOST_REMARKS:,} more."))
    if reading and reading.unread:
        remarks.append(
            (Status.UNREAD, f"{counted(len(reading.unread), 'line')} not understood, and kept in its notes.")
        )
    if isinstance(document, Design) and len(document.weapon_systems) > _MOST_WEAPONS_DRAWN:
        remarks.append(
            (Status.READ, f"All {len(document.weapon_systems)} weapon systems come in. The first are shown.")
        )
    return remarks or [(Status.READ, "Everything was read, and nothing had to be assumed.")]
