"""The questions that a fight asks of whoever commands a ship."""

from mypy_extensions import mypyc_attr

from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.orders import CombatAction, FreeAction
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.fight.volleys import Shot, Volley


@mypyc_attr(allow_interpreted_subclasses=True)
class Captain:
    """This one does nothing. A captain rolls nothing, and keeps what it works out in the ship's `plot`."""

    def free_action(self, battle: Battle, ship: Ship) -> FreeAction | None:
        """Asked every second."""
        return None

    def combat_action(self, battle: Battle, ship: Ship) -> CombatAction | None:
        """Asked in the opening phase and when an action falls."""
        return None

    def assign_guns(self, battle: Battle, ship: Ship) -> list[Shot]:
        """Asked when any gun is due."""
        return []

    def dodges(self, battle: Battle, ship: Ship, attacker: Ship, volleys: list[Volley]) -> bool:
        """Asked before the strike rolls, if there is an action to pay with. Some volleys may be at other targets."""
        return False
