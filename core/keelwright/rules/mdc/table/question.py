"""What the questions of an M.D.C. fight have in common."""

from abc import abstractmethod
from typing import Any

from keelwright.engine.fight.base import PRESENT, Body, IllegalOrder
from keelwright.engine.table.questions import CaptainsQuestion, Option, Pick, T
from keelwright.geometry import FACE_NAMES
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.words import figure


class MdcQuestion(CaptainsQuestion[T, Captain, Battle, Ship]):
    # The captain's latest choice.
    proposal: T

    @abstractmethod
    def ask_captain(self) -> T: ...

    def propose(self) -> T:
        self.proposal = self.ask_captain()
        return self.proposal

    def heed(self, given: T) -> None:
        """The GM chose otherwise, and the captain's next choices should follow on from that."""

    def go_for(self, enemy: Ship) -> None:
        plot = self.ship.plot
        if plot.quarry is not enemy:
            plot.quarry, plot.is_stale = enemy, True

    def enemies(self) -> list[tuple[int, Ship]]:
        """With their places in the roster, nearest first."""
        ship = self.ship
        found = [each for each in enumerate(self.battle.fleet) if each[1].fate == PRESENT and each[1].side != ship.side]
        return sorted(found, key=lambda each: ship.distance_squared_to(each[1]))

    def pick_an_enemy(self, label: str, first: Body | None) -> Pick:
        """It holds the nearest, unless `first` is among them."""
        enemies = self.enemies()
        options: list[tuple[Option, str]] = [
            (place, f"{each.name} ({self.whereabouts(each)})") for place, each in enemies
        ]
        place = next((place for place, each in enemies if each is first), enemies[0][0] if enemies else None)
        return Pick(
            "target",
            label,
            place,
            options or [(None, "nobody")],
            help="With its distance and the side that it lies on. A click on a ship on the map picks it.",
            is_a_ship=True,
        )

    def enemy(self, place: Any) -> Ship:
        if place is None:
            raise IllegalOrder(NO_ENEMY)
        return self.battle.fleet[int(place)]

    def why_no_enemy(self) -> str:
        return "" if self.enemies() else NO_ENEMY

    def whereabouts(self, other: Body) -> str:
        return f"{miles(self.ship.distance_to(other))}, {FACE_NAMES[self.ship.face_toward(other)]}"


NO_ENEMY = "there is no enemy on the map"


def miles(distance: float) -> str:
    return f"{figure(round(distance, 1))} mi"


def degrees(bearing: float) -> int:
    return round(bearing) % 360


def seconds_in(row: int) -> list[int]:
    return [second for second in range(row.bit_length()) if row >> second & 1]


def on_seconds(row: int) -> str:
    seconds = seconds_in(row)
    return f"second{'s' * (len(seconds) > 1)} {', '.join(map(str, seconds))}"


def stand_in(ship: Ship) -> Ship:
    """A copy on which the engine's own rules can try an order out."""
    copy = Ship(ship.name, ship.side, ship.x, ship.y, ship.blueprint, ship.captain)
    copy.bow_x, copy.bow_y, copy.roll = ship.bow_x, ship.bow_y, ship.roll
    copy.velocity_x, copy.velocity_y, copy.acceleration = ship.velocity_x, ship.velocity_y, ship.acceleration
    copy.thrust_x, copy.thrust_y = ship.thrust_x, ship.thrust_y
    for system, ours in zip(copy.systems, ship.systems, strict=True):
        system.ammo, system.is_due = ours.ammo, ours.is_due
        for bank, own in zip(system.banks, ours.banks, strict=True):
            bank.guns, bank.due = own.guns, own.due
    return copy
