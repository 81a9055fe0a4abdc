"""The editor of one rule set's ships, built from its form."""

from functools import partial

from PySide6.QtWidgets import QWidget

from keelwright.display.forms import Group, Listing, Page
from keelwright.engine.ruleset import RuleSet
from keelwright.fields import spec_at
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.ships.weapons import WeaponsEditor
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.listing import ListingEditor
from keelwright_desktop.window.widgets.pages import Cards, PagedEditor


class ShipEditor(PagedEditor):
    def __init__(self, desk: Desk, rules: RuleSet, parent: QWidget) -> None:
        super().__init__(parent)
        self.desk = desk
        self.rules = rules
        for page in rules.form:
            self.add_page(page.title, partial(self._cards, page))

    def _cards(self, page: Page) -> Cards:
        return [self._card(part) for part in page.parts]

    def _card(self, part: Group | Listing) -> tuple[str, Form | ListingEditor]:
        if isinstance(part, Group):
            return part.title, Form(self.desk.ships, self.rules.design, part.keys)
        spec = spec_at(self.rules.design, tuple(part.key.split(".")))
        if spec.holds is self.rules.weapon:
            return spec.label, WeaponsEditor(self.desk, part, self.rules)
        return spec.label, ListingEditor(self.desk.ships, part, spec.holds)
