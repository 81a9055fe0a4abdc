"""The menu bar. Each command goes to whichever workspace is in view."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox

from keelwright.exchange.documents import Document
from keelwright.sheets.paper import Paper
from keelwright_desktop.window.desk import Notice
from keelwright_desktop.window.theme import Look
from keelwright_desktop.window.widgets.controls import action, message_box
from keelwright_desktop.window.widgets.keyboard import explain_the_focus
from keelwright_desktop.window.widgets.lent_keys import LentKeys
from keelwright_desktop.window.widgets.shelf import ShelfPanel

if TYPE_CHECKING:
    from keelwright_desktop.window.main import MainWindow
    from keelwright_desktop.window.manual.window import ManualWindow

E = TypeVar("E", bound=StrEnum)

_Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self.window = window
        # Whether the last thing done, such as a move to the bin, was outside any document and can be undone.
        self._undoes_the_notice = False
        bar = window.menuBar()

        def with_chosen(text: str, act: Callable[[Sequence[Document]], None], keys: _Key | str) -> QAction:
            def gather() -> None:
                # In the lobby it is not yet known whether anything is open, so the command is enabled.
                if window.workspace.open_id is not None:
                    window.transfer.gather(window.workspace.chosen(), act)

            return action(window, text, gather, keys)

        # The window makes its `transfer` when it is first wanted.
        self.needing_a_document = [
            with_chosen("&Export…", lambda these: window.transfer.exporter.ask_to_export(these), "Ctrl+E"),
            with_chosen("&Save as PDF…", lambda these: window.transfer.press.ask_to_save_sheets(these), "Ctrl+Shift+P"),
            with_chosen("&Print…", lambda these: window.transfer.press.ask_to_print(these), _Key.Print),
        ]
        file = bar.addMenu("&File")
        file.addAction(action(window, "&New…", lambda: self._shelf().new.click(), _Key.New))
        file.addAction(action(window, "&Open…", lambda: window.transfer.importer.ask_to_open(), _Key.Open))
        file.addSeparator()
        file.addActions(self.needing_a_document)
        papers = {Paper.A4: "A4", Paper.LETTER: "Letter"}
        self.papers = _one_of(file.addMenu("Pape&r"), papers, window.desk.choose_paper)
        file.addSeparator()
        file.addAction(action(window, "&Quit", window.close, "Ctrl+Q"))

        self.undo = action(window, "&Undo", self._undo, _Key.Undo)
        self.redo = action(window, "&Redo", lambda: window.workspace.redo.trigger(), _Key.Redo)
        self.redo.setShortcuts(list(dict.fromkeys([*self.redo.shortcuts(), QKeySequence("Ctrl+Shift+Z")])))
        self.duplicate = action(window, "&Duplicate", lambda: window.workspace.duplicate.trigger(), "Ctrl+D")
        self.discard = action(window, "Move to &bin", lambda: window.workspace.discard.trigger())
        edit = bar.addMenu("&Edit")
        edit.addActions([self.undo, self.redo])
        edit.addSeparator()
        copies = [
            with_chosen("&Copy as stat block", lambda these: window.transfer.exporter.copy(these), "Ctrl+Shift+C"),
            with_chosen("Copy as &Markdown", lambda these: window.transfer.exporter.copy(these, ".md"), ""),
        ]
        self.needing_a_document += copies
        edit.addActions(
            [*copies, action(window, "&Paste a ship…", lambda: window.transfer.importer.paste(), _Key.Paste)]
        )
        edit.addSeparator()
        edit.addActions([self.duplicate, self.discard])
        edit.addSeparator()
        edit.addAction(action(window, "&Find", lambda: self._shelf().search.setFocus(), _Key.Find))

        view = bar.addMenu("&View")
        view.addActions(list(window.rail_actions.values()))
        view.addSeparator()
        self.library = action(window, "&Library", self._show_or_hide_the_library, "F9")
        self.library.setCheckable(True)
        view.addAction(self.library)
        looks = {Look.SYSTEM: "Follow the &system", Look.LIGHT: "&Light", Look.DARK: "&Dark"}
        _one_of(view.addMenu("T&heme"), looks, window.wear)[window.look].setChecked(True)

        self.manual: ManualWindow | None = None
        manual = action(window, "&Manual", self._open_the_manual_here, "F1")
        # So that it also works in the Compare window and on the players' screen.
        manual.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        helps = bar.addMenu("&Help")
        helps.addActions([manual, action(window, "The &first ten minutes", lambda: self._open_the_manual("guide"))])
        explain = action(window, "&Explain this field", explain_the_focus, "Shift+F1")
        explain.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        helps.addAction(explain)
        LentKeys(window, [manual, explain])
        helps.addSeparator()
        helps.addAction(action(window, "&About Keelwright", self._about))

    def refresh(self) -> None:
        if self.window.lobby:
            return
        space = self.window.workspace
        for ours, theirs in (
            (self.undo, space.undo),
            (self.redo, space.redo),
            (self.duplicate, space.duplicate),
            (self.discard, space.discard),
        ):
            ours.setText(theirs.text())
            ours.setEnabled(theirs.isEnabled())
        if self._undoes_the_notice:
            self.undo.setText("&Undo")
            self.undo.setEnabled(True)
        for each in self.needing_a_document:
            each.setEnabled(space.open_id is not None)
        self.library.setChecked(not space.left.isHidden())
        self.papers[self.window.desk.paper].setChecked(True)

    def offer_undo(self, notice: Notice) -> None:
        self._undoes_the_notice = notice.undo is not None
        self.refresh()

    def withdraw_undo(self) -> None:
        self._undoes_the_notice = False
        self.refresh()

    def _undo(self) -> None:
        if self._undoes_the_notice:
            self.window.notice.take_back()
            self.withdraw_undo()
        else:
            self.window.workspace.undo.trigger()

    def _show_or_hide_the_library(self) -> None:
        library = self.window.workspace.left
        library.setVisible(library.isHidden())
        self.refresh()

    def _shelf(self) -> ShelfPanel:
        self.window.workspace.left.show()
        self.refresh()
        return self.window.workspace.shelf

    def _open_the_manual_here(self) -> None:
        self._open_the_manual(next(name for name, each in self.window.rail_actions.items() if each.isChecked()))

    def _open_the_manual(self, page: str) -> None:
        from keelwright_desktop.window.manual.window import ManualWindow

        self.manual = self.manual or ManualWindow(self.window.desk)
        self.manual.open_at(page)

    def _about(self) -> None:
        from keelwright_desktop.about import about_text

        message_box(self.window, about_text(self.window.desk.library.path), QMessageBox.Icon.NoIcon).open()


def _one_of(menu: QMenu, titles: dict[E, str], choose: Callable[[E], None]) -> dict[E, QAction]:
    group = QActionGroup(menu)
    actions = {value: action(menu, title, partial(choose, value)) for value, title in titles.items()}
    for each in actions.values():
        each.setCheckable(True)
        menu.addAction(group.addAction(each))
    return actions
