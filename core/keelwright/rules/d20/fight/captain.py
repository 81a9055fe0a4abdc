"""The questions that a fight asks of whoever commands a ship."""

from mypy_extensions import mypyc_attr

from keelwright.rules.d20.fight.actions import Action
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.pieces import Piece, Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class Captain:
    """This one is `passive`. A captain rolls nothing, and keeps what it works out in the ship's `plot`."""

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        """Asked as the turn begins. None carries on as in the last one."""
        return None

    def act(self, battle: Battle, ship: Ship) -> Action | None:
        """Asked while the ship has an action left. None ends its turn."""
        return None

    def aim(self, battle: Battle, ship: Ship, bank: Bank) -> Piece | None:
        """Asked, when the ship attacks, for each weapon that can fire. None holds the fire of the rest of the bank."""
        return None
