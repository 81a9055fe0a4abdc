"""Named characters, whose skills stand in for the crew's."""

from typing import TYPE_CHECKING, Any

from keelwright.engine.model.officers import AS_THE_CREW, Officer, Officers, given, station
from keelwright.fields import field

if TYPE_CHECKING:
    from keelwright.rules.mdc.model.design import MdcDesign

MOST_BONUS = 50


def _skill(label: str, help: str) -> Any:
    return field(label, help, default=None, low=-MOST_BONUS, high=MOST_BONUS, bonus=True, blank=AS_THE_CREW)


class Pilot(Officer):
    initiative: int | None = _skill("Initiative", "This character's bonus to the ship's initiative.")
    dodge: int | None = _skill("Dodge", "This character's bonus to an emergency dodge, before its −5.")


class Gunner(Officer):
    strike: int | None = _skill("Strike", "This character's bonus to the strike rolls of all the ship's guns.")


class MdcOfficers(Officers):
    helm: Pilot = station("Helm", "Rolls the ship's initiative and its emergency dodges.")
    guns: Gunner = station("Guns", "Rolls to strike with guns. Missiles guide themselves.")
    shields: Officer = station("Shields", "Moving shield points takes no roll, so only the name is kept.")

    def changes(self, design: "MdcDesign") -> dict[str, Any]:
        own = given(initiative=self.helm.initiative, dodge=self.helm.dodge, strike=self.guns.strike)
        return own | super().changes(design)
