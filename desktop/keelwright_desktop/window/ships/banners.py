"""Above the editor's pages: which class a ship follows, and whether it is damaged."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from keelwright.engine.model.design import Design
from keelwright.fields import Kind, Model, specs
from keelwright.words import counted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.theme import em
from keelwright_desktop.window.widgets.controls import OneLine, button, column, framed, row, tip
from keelwright_desktop.window.widgets.marks import MARK, differences_under


class Banners(QWidget):
    def __init__(self, desk: Desk, show_differences: Callable[[], object]) -> None:
        super().__init__()
        self.editing = desk.ships
        self.lineage, self.damage = OneLine(), OneLine()
        repair = button("Repair", lambda: self.editing.edit("Repair", ("condition",), {}))
        repair.setToolTip(tip("Mend all damage, and restore its fuel and ammunition. This can be undone."))
        self._follows = _banner(self.lineage, button("Differences", show_differences), "notice")
        self._damaged = _banner(self.damage, repair, "banner")
        parts = column(self._follows, self._damaged, gap=0.3)
        parts.setContentsMargins(em(0.6), 0, em(0.6), em(0.4))
        self.setLayout(parts)

    def refresh(self) -> None:
        design = self.editing.document
        self._follows.setVisible(design.base is not None)
        self._damaged.setVisible(not design.condition.is_sound)
        self.setVisible(design.base is not None or not design.condition.is_sound)
        if design.base:
            found = len(differences_under(design))
            changes = f"{MARK} {counted(found, 'difference')}" if found else "no differences"
            self.lineage.setText(f"Follows {design.base.name} · {changes}")
        if not design.condition.is_sound:
            self.damage.setText(_harm(design))
            self.damage.setToolTip(tip(f"It starts every fight so. {'. '.join(_marks(design.condition))}."))


def _banner(text: QWidget, does: QWidget, style: str) -> QWidget:
    parts = row(text, does)
    parts.setContentsMargins(em(0.5), em(0.15), em(0.15), em(0.15))
    parts.setStretch(0, 1)
    return framed(parts, style)


def _harm(design: Design) -> str:
    if design.condition.is_wreck(design):
        return "⚠ A wreck: it cannot travel until it is repaired"
    if lost := design.condition.share_lost(design):
        return f"⚠ Damaged: {max(1, round(lost * 100))}% of its hull is lost"
    return f"⚠ Not fresh. {'. '.join(_marks(design.condition))}"


def _marks(condition: Model) -> list[str]:
    found = []
    for spec in specs(type(condition)).values():
        if not spec.is_default(value := getattr(condition, spec.name)):
            has_figure = spec.kind not in (Kind.TABLE, Kind.TABLES, Kind.FLAG)
            found.append(f"{spec.label}: {spec.shown(value)}" if has_figure else spec.label)
    return found
