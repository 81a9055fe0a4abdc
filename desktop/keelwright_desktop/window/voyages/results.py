"""Beside the editor: the plan, the dice, the race and the page."""

from PySide6.QtWidgets import QWidget

from keelwright.trips import report
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.ships.sheet_preview import SheetPreview
from keelwright_desktop.window.transfer import Transfer
from keelwright_desktop.window.voyages.planning import Planning
from keelwright_desktop.window.voyages.racing import Racing
from keelwright_desktop.window.voyages.rolling import Rolling
from keelwright_desktop.window.widgets.blocks import BlocksView
from keelwright_desktop.window.widgets.controls import OneLine, column, framed, label, scrolled
from keelwright_desktop.window.widgets.pages import Pane, Tabs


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
        self.setLayout(column(head, self.whole, self.leg_card, None, gap=0.6, margin=0.8))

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
    tabs: Tabs

    def __init__(self, desk: Desk, transfer: Transfer, planning: Planning) -> None:
        super().__init__()
        self.editing = desk.voyages
        self.plan = PlanView(planning)
        self.rolling = Rolling(desk, planning)
        self.racing = Racing(desk)
        self.sheet = SheetPreview(desk, transfer, desk.voyages)
        self.tabs = Tabs("Results")
        for view, title in ((self.plan, "Plan"), (self.rolling, "Roll it"), (self.racing, "Race")):
            self.tabs.addTab(scrolled(column(view)), title)
        self.tabs.addTab(self.sheet, "Flight plan")
        self.setLayout(column(framed(column(self.tabs), "panel")))
        self.tabs.currentChanged.connect(self._show_the_tab)
        planning.picked.connect(self.plan.refresh)

    def refresh(self, change: Change) -> None:
        self._show_the_tab()

    def _show_the_tab(self) -> None:
        """The others catch up when they are turned to."""
        if self.editing.id is not None:
            views: tuple[PlanView, Rolling, Racing, SheetPreview] = (self.plan, self.rolling, self.racing, self.sheet)
            views[self.tabs.currentIndex()].refresh()
