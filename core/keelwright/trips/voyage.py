"""A voyage: a ship and its legs. With no ship it is a route."""

from typing import Any, Self

from keelwright import limits
from keelwright.engine.model.design import Design
from keelwright.engine.model.encounter import Options
from keelwright.fields import Titled, field
from keelwright.trips.leg import Leg
from keelwright.voyage.burns import FASTEST
from keelwright.voyage.chances import WildDie
from keelwright.voyage.measures import Duration

MOST_LEGS = 30
MOST_RIVALS = 20


class VoyageOptions(Options):
    wild_die: WildDie = field(
        "Wild die",
        "In astrogation, a wild 6 rolls again. A wild 1 takes itself and the highest die away, or only counts as 1.",
        default="drop-highest",
    )
    tries: int = field(
        "Tries at a jump", "How often a jump is plotted before the navigator gives up.", default=10, low=1, high=20
    )
    intensity: int = field(
        "Re-entry heat",
        "A failed aerobraking pass costs this much of the hull, times 1d6.",
        default=10,
        unit="%",
        low=1,
        high=100,
    )
    hyperthrust_threshold: int = field(
        "Hyperthrust threshold", "The piloting roll needed in each round.", default=5, low=1, high=20
    )


class Voyage(Titled):
    name: str = field("Name", "Its name in the library.", default="Voyage", longest=limits.NAME_LENGTH)
    rules: str = field("Rule set", "That of its ship. A route has none.", default="", rare=True)
    notes: str = field(
        "Notes", "What it is about. The flight plan prints them.", default="", lines=True, longest=limits.NOTES_LENGTH
    )
    speed: float = field(
        "Starting speed",
        "How fast the ship is moving at first. Drifting, whips, aerobraking and hyperthrust start from it.",
        default=0,
        unit="km/s",
        low=0,
        high=FASTEST,
    )
    reserve: int = field(
        "Combat reserve", "How much of full tanks to keep for a fight.", default=25, unit="%", low=0, high=100
    )
    deadline: Duration | None = field(
        "Deadline",
        "The longest that the whole voyage may take, such as 2 d 4 h. Each coast then says what it must burn.",
        default=None,
        blank="none",
    )
    options: VoyageOptions = field("House rules", "Rules changed for this voyage.", default={}, rare=True)
    legs: tuple[Leg, ...] = field("Legs", "In the order in which they are flown.", default=(), longest=MOST_LEGS)
    ship: Design | None = field("Ship", "A ship file, a name in the library, or a table.", default=None)
    rivals: tuple[Design, ...] = field(
        "Rivals", "Other ships to compare on the same legs.", default=(), longest=MOST_RIVALS, rare=True
    )

    @classmethod
    def complete(cls, data: dict[str, Any]) -> dict[str, Any]:
        ship = data.get("ship")
        return data | {"rules": ship.rules if isinstance(ship, Design) else ""}

    @property
    def ships(self) -> tuple[Design, ...]:
        return self.rivals if self.ship is None else (self.ship, *self.rivals)

    @property
    def route(self) -> Self:
        """Its legs, for any ship."""
        name = f"{self.name[: limits.NAME_LENGTH - 6].rstrip()} route"
        return self.model_copy(update={"name": name, "rules": "", "ship": None, "rivals": ()})
