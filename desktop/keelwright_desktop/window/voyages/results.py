"""Beside the editor: the plan, the dice, the race and the page."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from keelwright.trips import report
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.voyages.planning import Planning
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import OneLine, column, framed, label, scrolled
from keelwright_desktop.window.widgets.pages import Pane
from keelwright_desktop.window.widgets.tabs import Tabs

if TYPE_CHECKING:
    from keelwright_desktop.window.printing.sheet_preview import SheetPreview
    from keelwright_desktop.window.voyages.racing import Racing
    from keelwright_desktop.window.voyages.rolling import Rolling

_PAGES = {"Plan": "plan", "Roll it": "rolling", "Race": "racing", "Flight plan": "sheet"}


class PlanView(QWidget):
    """The whole trip, and under it the leg that is picked."""

    def __init__(self, planning: Planning) -> None:
        super().__init__()
        self.planning = planning
        self.headline = OneLine(style="headline")
        self.about = label(style="muted", wrap=True)
        self.whole = BlocksView("The whole trip")
        self.leg_title = OneLine(style="strong")
        self.trouble = label(style="warning", wrap=True)
        self.leg = BlocksView("The leg that is picked")
        self.leg_card = framed(column(self.leg_title, self.trouble, self.leg, gap=0.4, margin=0.6), "card")
        head = column(self.headline, self.about, gap=0)
        self.setLayout(column(scrolled(column(head, self.whole, self.leg_card, None, gap=0.6, margin=0.8), "The plan")))

    def refresh(self) -> None:
        plan = self.planning.plan
        self.leg_card.setVisible(bool(plan and plan.legs))
        if plan is None:
            self.headline.setText("A route")
            self.about.setText("Pick a ship to see its times, fuel and chances, or compare several under Race.")
            self.whole.display([report.route_table(self.planning.editing.document)])
            return
        large, small = report.headline(plan)
        self.headline.setText(large)
        self.about.setText(small)
        self.whole.display(report.overview(plan))
        if plan.legs:
            index = min(self.planning.index, len(plan.legs) - 1)
            picked = plan.legs[index]
            self.leg_title.setText(f"{index + 1}. {picked.leg.title}")
            self.trouble.setText(f"⚠  {picked.problem or picked.warning}")
            self.trouble.setVisible(bool(picked.problem or picked.warning))
            self.leg.display(report.leg_blocks(picked))


class VoyageResults(Pane):
    def __init__(self, desk: Desk, transfer: Transfer, planning: Planning, is_in_bin: Callable[[], bool]) -> None:
        super().__init__()
        self.desk = desk
        self.transfer = transfer
        self.planning = planning
        self.is_in_bin = is_in_bin
        self.tabs = Tabs("Results", {title: partial(getattr, self, page) for title, page in _PAGES.items()})
        self.plan = self.tabs.hold(PlanView(planning))
        self.setLayout(column(framed(self.tabs.laid_out(), "panel")))
        self.tabs.turned.connect(self._show_the_tab)
        planning.picked.connect(self.plan.refresh)

    @cached_property
    def rolling(self) -> "Rolling":
        from keelwright_desktop.window.voyages.rolling import Rolling

        return self.tabs.hold(Rolling(self.desk, self.planning))

    @cached_property
    def racing(self) -> "Racing":
        from keelwright_desktop.window.voyages.racing import Racing

        return self.tabs.hold(Racing(self.desk, self.is_in_bin))

    @cached_property
    def sheet(self) -> "SheetPreview":
        from keelwright_desktop.window.printing.sheet_preview import SheetPreview

        return self.tabs.hold(SheetPreview(self.desk, self.transfer, self.desk.voyages))

    def refresh(self, change: Change) -> None:
        self._show_the_tab()

    def _show_the_tab(self) -> None:
        """The others catch up when they are turned to."""
        if self.desk.voyages.id is not None:
            getattr(self, list(_PAGES.values())[self.tabs.currentIndex()]).refresh()
