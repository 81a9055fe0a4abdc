"""Below the editor: the running cost, and the ways from the open ship to a refit, a named ship or a comparison."""

from PySide6.QtWidgets import QFrame

from keelwright import limits
from keelwright.engine.model import costs
from keelwright.engine.model.refits import refit_of
from keelwright.words import figure, quoted
from keelwright_desktop.window.widgets.controls import OneLine, action, button, row, tip
from keelwright_desktop.window.workspace import Workspace


class ShipFooter(QFrame):
    def __init__(self, space: Workspace) -> None:
        super().__init__()
        self.space = space
        self.cost = OneLine(style="strong")
        self.cost.setAccessibleName("Running cost")
        parts = row(self.cost, gap=0.25, margin=0.4)
        for title, in_menu, help, act in (
            ("Refit", "Make a re&fit", "A new ship that follows this one, except in what you change.", self.refit),
            (
                "Named ship",
                "Make a &named ship",
                "One ship of this class, with its own name, officers and damage.",
                self.name,
            ),
            ("Compare", "&Compare…", "This ship beside others, or all that are selected in the list.", self.compare),
        ):
            made = button(title, act)
            made.setToolTip(tip(help))
            parts.addWidget(made)
            self.addAction(action(self, in_menu, act))
        parts.setStretch(0, 1)
        self.setLayout(parts)
        space.middle.addWidget(self)
        space.shelf.list.addActions(self.actions())
        space.editing.changed.connect(self._follow)
        self.hide()

    def refit(self) -> None:
        self._derive("refit", page=1)

    def name(self) -> None:
        self._derive("II", page=0)

    def compare(self) -> None:
        from keelwright_desktop.window.ships.compare import Comparison

        stored = self.space.editing.stored
        selected = [entry.id for entry in self.space.shelf.list.selected]
        Comparison(self.space.desk, self, selected if len(selected) > 1 else [stored.base_id, stored.id])

    def _derive(self, suffix: str, page: int) -> None:
        base = self.space.editing.document
        name = f"{base.name[: limits.NAME_LENGTH - len(suffix) - 1]} {suffix}"
        self.space.shelf.reveal(self.space.desk.library.ships.add(refit_of(base, name)).id)
        editor = self.space.editors[base.rules]
        editor.begin()
        editor.tabs.setCurrentIndex(page)
        if base.officers != self.space.editing.document.officers:
            self.space.desk.tell(f"The officers stay with {quoted(base.name)}, so this ship has the usual crew.")

    def _follow(self) -> None:
        is_usable = self.space.editing.id is not None and not self.space.shelf.in_bin
        self.setVisible(is_usable)
        for each in self.actions():
            each.setEnabled(is_usable)
        if not is_usable:
            return
        design = self.space.editing.document
        total, budget = costs.total(design), design.budget
        if budget is None:
            text = f"Cost {figure(total)}"
        else:
            text = (
                f"⚠ {figure(total - budget)} over budget"
                if total > budget
                else f"{figure(budget - total)} left to spend"
            )
        self.cost.setText(text if costs.is_priced(design) else "")
        self.cost.setToolTip(tip(costs.total_text(design)) if costs.is_priced(design) else "")
