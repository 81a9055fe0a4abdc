"""Asking for the name of a new document, whose Name field is not on its first page."""

from typing import Any

from PySide6.QtWidgets import QFrame

from keelwright.fields import Model
from keelwright_desktop.window.editing import Change, Editing
from keelwright_desktop.window.widgets.controls import column
from keelwright_desktop.window.widgets.form import Form


class Naming(QFrame):
    """It takes no room in a document that was opened with a name of its own."""

    def __init__(self, editing: Editing[Any], model: type[Model], *stock_names: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.stock_names = stock_names
        self.form = Form(editing, model, ["name"], across=1)
        self.setLayout(column(self.form, margin=0.75))

    def refresh(self, change: Change) -> None:
        self.form.refresh(change)
        if change is Change.OPENED:
            self.setVisible(self.form.editing.document.name.startswith(self.stock_names))
