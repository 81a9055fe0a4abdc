"""What every D6 question has."""

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.questions import CaptainsQuestion, T
from keelwright.rules.d6.display import bridge
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.motion import bearing
from keelwright.rules.d6.fight.ship import Ship
from keelwright.words import counted

OUT_OF_ACTION = "nobody aboard can act this round"


class ShipQuestion(CaptainsQuestion[T, Captain, Battle, Ship]):
    @property
    def is_able(self) -> bool:
        """It was when the question was put, but the GM may have overruled that since."""
        return self.ship.fate == PRESENT and self.ship.can_act(self.battle.round)

    @property
    def why_unable(self) -> str:
        return "" if self.is_able else OUT_OF_ACTION

    def enemies(self) -> list[Ship]:
        """The nearest first."""
        ship = self.ship
        present = (each for each in self.battle.ships if each.side != ship.side and each.fate == PRESENT)
        return sorted(present, key=ship.distance_squared_to)

    def foe(self) -> Ship | None:
        """The one that its captain is after, or else the nearest."""
        quarry = self.ship.plot.quarry
        return quarry if quarry is not None and quarry.fate == PRESENT else next(iter(self.enemies()), None)


def bearing_of(other: Ship, ship: Ship) -> int:
    return round(bearing(ship, other.x - ship.x, other.y - ship.y))


def sighting(other: Ship | None, ship: Ship) -> str:
    """`Bad Penny is 12 units off the port beam.`"""
    if other is None:
        return "No enemy is in sight."
    gap = counted(round(ship.distance_to(other), 1), "unit")
    return f"{other.name} is {gap} {bridge.bearing(bearing_of(other, ship))}."
