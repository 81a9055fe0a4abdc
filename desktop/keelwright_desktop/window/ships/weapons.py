"""A ship's weapon systems, typed in or picked from the catalogue."""

from functools import partial

from keelwright.display.forms import Listing
from keelwright.engine.model.weapon import WeaponSystem
from keelwright.engine.ruleset import RuleSet
from keelwright.fields import revise
from keelwright.library.records import Entry
from keelwright.words import figure, quoted
from keelwright_desktop.window.desk import Desk
from keelwright_desktop.window.widgets.controls import action, button, row, tool
from keelwright_desktop.window.widgets.listing import ListingEditor
from keelwright_desktop.window.widgets.picker import Picker


class WeaponsEditor(ListingEditor):
    def __init__(self, desk: Desk, listing: Listing, rules: RuleSet) -> None:
        super().__init__(desk.ships, listing, rules.weapon)
        self.desk = desk
        self.rules = rules
        self.catalogue = desk.library.catalogue
        self.browse = button("Catalogue…", self._browse)
        self.keep = action(self, "Keep this system in the catalogue", self._keep, picture="catalogue")
        self.needing_a_row.append(self.keep)
        self.bar.insertWidget(1, self.browse)
        self.bar.insertWidget(2, tool(self.keep))

    def _browse(self) -> None:
        weapons = self.catalogue.weapons(self.rules)

        def entries() -> list[Entry]:
            return [Entry(id, weapon.name, "", self._summary(weapon), ()) for id, weapon in weapons.items()]

        def remove() -> None:
            if entry := picker.list.current:
                self.catalogue.remove(entry.id)
                put_back = partial(self._put_back, weapons.pop(entry.id))
                self.desk.tell(f"Removed {quoted(entry.name)} from the catalogue.", undo=put_back)
                picker.offer(entries())

        picker = Picker(self.browse, "the catalogue", entries(), lambda entry: self.add(weapons[entry.id]))
        picker.parts.addLayout(row(None, button("Remove from catalogue", remove, "bin")))

    def _put_back(self, weapon: WeaponSystem) -> None:
        self.catalogue.add(self.rules, weapon)

    def _summary(self, weapon: WeaponSystem) -> str:
        shown = [weapon.spec(key) for key in self.listing.columns if key not in ("name", "count")]
        values = (spec.shown(getattr(weapon, spec.name)) for spec in shown)
        price = "" if weapon.price is None else f"{figure(weapon.price)} cr each"
        return " · ".join([f"×{weapon.count}", *filter(None, (*values, price))])

    def _keep(self) -> None:
        # Its place on this hull means nothing on another.
        weapon = revise(self.picked, ("spots",), None)
        if weapon in self.catalogue.weapons(self.rules).values():
            self.desk.tell(f"{quoted(weapon.name)} is in the catalogue already.")
        else:
            id = self.catalogue.add(self.rules, weapon)
            self.desk.tell(f"Added {quoted(weapon.name)} to the catalogue.", undo=partial(self.catalogue.remove, id))
