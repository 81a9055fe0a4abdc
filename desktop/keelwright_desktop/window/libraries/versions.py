"""Looking at a ship's earlier versions, and bringing one back."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from keelwright.display.blocks import Block
from keelwright.engine.model.design import Design
from keelwright.errors import KeelwrightError
from keelwright.library.changes import changes, gist
from keelwright.library.records import Entry, Stored, moment
from keelwright.rules import rule_set
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.jobs import Lane, Work
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import OneLine, button, card, column, label, row, scrolled
from keelwright_desktop.window.widgets.entries import EntryList

_MOST_CHANGES = 40


class VersionsDialog(QDialog):
    def __init__(self, parent: QWidget, desk: Desk, reveal: Callable[[int], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Earlier versions")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.desk, self.reveal = desk, reveal
        self.ships, self.now = desk.library.ships, desk.ships.stored
        self.versions = self.ships.versions(self.now.id)
        self.chosen: Stored[Design] | None = None
        self.list = EntryList("Earlier versions")
        self.list.setFixedWidth(em(18))
        self.list.when_empty = "None yet. Edit the ship, and how it stood before is kept here."
        self.list.display([Entry(each.id, moment(each.edited_at), "", "", ()) for each in self.versions])
        self.changes = label(wrap=True)
        self.changes.setAccessibleName("How it differs")
        self.sheet = BlocksView("The ship as it was")
        self.back = button("Bring back", self._bring_back, style="primary")
        self.back.setToolTip("The ship goes back to this version. Undo reverses it.")
        self.back.setDefault(True)
        self.copy = button("Add as a new ship", self._add_a_copy)
        self.differences = card("How it differs from the ship now", self.changes)
        page = scrolled(column(self.differences, self.sheet, None, margin=0.5), "The chosen version")
        title = OneLine(f"Earlier versions of {self.now.document.name}", "title")
        buttons = row(None, button("Close", self.reject), self.copy, self.back)
        self.setLayout(column(title, row(self.list, page), buttons, margin=1))
        self.resize(em(66), em(36))

        self.list.selectionModel().currentChanged.connect(self._show)
        self.list.pick(0)
        self._show()
        self.lane = Lane(self)
        self.lane.start(self._gists(), self._caption, desk.complain)
        self.finished.connect(self.lane.close)

    def _gists(self) -> Work[tuple[int, str]]:
        later = self.now.document
        for place, version in enumerate(self.versions):
            try:
                design = self.ships.as_it_was(self.now, version).document
                yield place, gist(design, later)
                later = design
            except KeelwrightError:
                yield place, "Cannot be read"

    def _caption(self, found: tuple[int, str]) -> None:
        entries = list(self.list.entries)
        entries[found[0]] = entries[found[0]]._replace(summary=found[1])
        self.list.display(entries)

    def _show(self) -> None:
        self.chosen, lines = None, []
        blocks: list[Block] = []
        if self.list.current:
            try:
                self.chosen = self.ships.as_it_was(self.now, self.versions[self.list.currentIndex().row()])
            except KeelwrightError as error:
                lines = [str(error)]
        if self.chosen:
            design = self.chosen.document
            lines = [str(each) for each in changes(design, self.now.document)] or ["It is the same."]
            blocks = list(rule_set(design.rules).sheet(design))
        more = [f"and {len(lines) - _MOST_CHANGES:,} more"] * (len(lines) > _MOST_CHANGES)
        self.changes.setText("\n".join(lines[:_MOST_CHANGES] + more))
        self.differences.setVisible(bool(lines))
        self.sheet.display(blocks)
        self.back.setEnabled(bool(self.chosen and self.chosen.document != self.now.document))
        self.copy.setEnabled(bool(self.chosen))

    def _bring_back(self) -> None:
        if self.chosen and (entry := self.list.current):
            self.ships.keep_version(self.now.id)
            self.desk.ships.go_back_to("bringing back a version", self.chosen)
            self.accept()
            self.desk.tell(f"Brought back the version of {entry.name}.")

    def _add_a_copy(self) -> None:
        if self.chosen:
            added = self.ships.add(self.chosen.document, self.chosen.ship_ids)
            self.accept()
            self.reveal(added.id)
