"""The editor of one rule set's ships, built from its form."""

from functools import partial
from itertools import islice

from PySide6.QtWidgets import QWidget

from keelwright.display.forms import HANGAR, MANIFEST, Bill, Drawing, Group, Listing, Page
from keelwright.engine.ruleset import RuleSet
from keelwright.fields import spec_at
from keelwright.library.ships import Ships
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.editing import Change
from keelwright_desktop.window.jobs import Work
from keelwright_desktop.window.ships.banners import Banners
from keelwright_desktop.window.widgets.controls import column
from keelwright_desktop.window.widgets.form import Form
from keelwright_desktop.window.widgets.listing import ListingEditor
from keelwright_desktop.window.widgets.marks import differences_under
from keelwright_desktop.window.widgets.page_bar import PageBar
from keelwright_desktop.window.widgets.pages import Cards, PagedEditor

_MOST_READ_AHEAD = 200


def _read_ahead(ships: Ships, id: int) -> Work[object]:
    """An edit to a class reads all its followers, which is quick only if the library has read them before."""
    for follower in islice(ships.followers(id), _MOST_READ_AHEAD):
        yield ships.get(follower)


def _ignore(news: object) -> None:
    pass


class ShipEditor(PagedEditor):
    def __init__(self, desk: Desk, rules: RuleSet, parent: QWidget) -> None:
        pages = {page.title: partial(self._cards, page) for page in rules.form}
        super().__init__(parent, {**pages, "Class": self._class_cards})
        self.desk = desk
        self.rules = rules
        self.lane = desk.lane()
        self.banners = Banners(desk, partial(self.tabs.setCurrentIndex, len(rules.form)))
        self.bar = PageBar(self.tabs)
        self.setLayout(column(self.banners, self.bar, self.tabs.stack, gap=0))

    def begin(self) -> None:
        self.rename()

    def refresh(self, change: Change) -> None:
        super().refresh(change)
        self.banners.refresh()
        if change is Change.OPENED:
            # A damaged one is reported when it is opened itself.
            self.lane.start(_read_ahead(self.desk.library.ships, self.desk.ships.stored.id), _ignore, _ignore)
        changed = {
            ".".join(step for step in each.path if isinstance(step, str))
            for each in differences_under(self.desk.ships.document)
        }
        marked = {index for index, page in enumerate(self.rules.form) if changed & page.keys}
        self.bar.mark(marked, "Something on this page differs from the class.")

    def _cards(self, page: Page) -> Cards:
        cards = [self._card(part) for part in page.parts]
        if any(isinstance(part, Drawing) for part in page.parts):
            from keelwright_desktop.window.ships.portrait import PortraitEditor

            cards.append(("Portrait", PortraitEditor(self.desk)))
        return cards

    def _card(self, part: Group | Listing) -> tuple[str, QWidget]:
        if isinstance(part, Drawing):
            from keelwright_desktop.window.ships.drawing import DrawingEditor

            return part.title, DrawingEditor(self.desk, self.rules, part)
        if isinstance(part, Bill):
            from keelwright_desktop.window.ships.stores import BillEditor

            return part.title, BillEditor(self.desk.ships, self.rules, part)
        if isinstance(part, Group):
            return part.title, Form(self.desk.ships, self.rules.design, part.keys)
        spec = spec_at(self.rules.design, tuple(part.key.split(".")))
        if part is HANGAR or part is MANIFEST:
            from keelwright_desktop.window.ships.stores import HangarEditor, ManifestEditor

            return spec.label, HangarEditor(self.desk) if part is HANGAR else ManifestEditor(self.desk.ships)
        if spec.holds is self.rules.weapon:
            from keelwright_desktop.window.ships.weapons import WeaponsEditor

            return spec.label, WeaponsEditor(self.desk, part, self.rules)
        return spec.label, ListingEditor(self.desk.ships, part, spec.holds)

    def _class_cards(self) -> Cards:
        from keelwright_desktop.window.ships.lineage import BaseClass, Followers

        return [("Its class", BaseClass(self.desk)), ("Ships that follow or carry it", Followers(self.desk))]
