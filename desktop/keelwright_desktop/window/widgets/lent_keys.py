"""Shortcuts of the main window that also work in its dialogs."""

from typing import cast

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QWidget


class LentKeys(QObject):
    """Qt mutes a window's shortcuts while a dialog blocks it, even those meant for the whole application."""

    def __init__(self, window: QWidget, actions: list[QAction]) -> None:
        super().__init__(window)
        self.actions = actions
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._lend)

    def _lend(self, before: QWidget | None, now: QWidget | None) -> None:
        if now and isinstance(now.window(), QDialog):
            now.window().addActions(self.actions)
