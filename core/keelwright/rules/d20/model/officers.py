"""Named characters, whose skills stand in for the crew's. `stations` works out the totals that follow."""

from typing import Any

from keelwright.engine.model.officers import AS_THE_CREW, Officer, Officers, station
from keelwright.fields import field
from keelwright.rules.d20.model.totals import MOST_BONUS


def _bonus(label: str, help: str) -> Any:
    return field(label, help, default=None, low=-MOST_BONUS, high=MOST_BONUS, blank=AS_THE_CREW, bonus=True, rare=True)


class Pilot(Officer):
    pilot: int | None = _bonus("Pilot check", "The character's Pilot skill, before the ship's size and speed.")
    ranks: int | None = field(
        "Ranks in Pilot",
        "With 6 or more, flying defensively gives +3 and full defense +6.",
        default=None,
        low=0,
        high=MOST_BONUS,
        blank=AS_THE_CREW,
        rare=True,
    )
    initiative: int | None = _bonus("Initiative bonus", "The character's own, before the ship's size.")
    attack: int | None = _bonus(
        "Pilot’s attack", "The ranged attack bonus, for rams and the guns that the pilot fires."
    )


class Gunner(Officer):
    attack: int | None = _bonus("Gunner’s attack", "The ranged attack bonus, for all guns but the pilot's.")


class Engineer(Officer):
    shields: int | None = _bonus("Shield check", "The character's bonus on the check to restore shields.")
    repair: int | None = _bonus("Repair check", "The character's bonus on the check to clear ion damage.")


class D20Officers(Officers):
    helm: Pilot = station("Helm", "The character who flies the ship.")
    guns: Gunner = station("Guns", "The character who directs the gunners.")
    shields: Engineer = station("Shields", "The character who tends the shields and makes repairs.")
