"""The questions that a fight asks of whoever commands a ship."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.jumps import may_begin_plot
from keelwright.engine.fight.mission import JUMP
from keelwright.rules.d20.fight.actions import Action, Shot
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.blueprint import Bank
from keelwright.rules.d20.fight.declarations import Declaration
from keelwright.rules.d20.fight.duties import PlotJump
from keelwright.rules.d20.fight.pieces import Ship

PLOT_JUMP: Final = PlotJump()


def must_plot(ship: Ship) -> bool:
    return ship.mission.errand == JUMP and may_begin_plot(ship) and not ship.is_ionized


@mypyc_attr(allow_interpreted_subclasses=True)
class Captain:
    """This one is `passive`. A captain rolls nothing, and keeps what it works out in the ship's `plot`."""

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        """Asked as the turn begins. None carries on as in the last one."""
        return None

    def act(self, battle: Battle, ship: Ship) -> Action | None:
        """Asked while the ship has an action left. None ends its turn."""
        return PLOT_JUMP if must_plot(ship) else None

    def aim(self, battle: Battle, ship: Ship, bank: Bank, ready: i64) -> Shot | None:
        """Asked, when the ship attacks, while a bank has weapons ready. None holds their fire."""
        return None
