"""The questions that a fight asks of whoever commands a ship."""

from mypy_extensions import mypyc_attr

from keelwright.engine.fight.mission import JUMP
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.orders import AngleShields, Declaration, Move, Shot, Thrusters
from keelwright.rules.d6.fight.ship import Ship


@mypyc_attr(allow_interpreted_subclasses=True)
class Captain:
    """This one is `passive`. A captain rolls nothing, and keeps what it works out in the ship's `plot`."""

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        """Asked after initiative, if the ship can act. With no answer it keeps its speed and does nothing else."""
        return None

    def plots_jump(self, battle: Battle, ship: Ship, withdrawing: bool) -> bool:
        """Asked after its declaration, if the ship has a hyperdrive and is not yet plotting. It takes no action."""
        return ship.mission.errand == JUMP or withdrawing

    def helm(self, battle: Battle, ship: Ship) -> Move | Thrusters | None:
        """Asked when the ship's move comes up. With no answer it holds its course for the whole move."""
        return None

    def angle_shields(self, battle: Battle, ship: Ship) -> AngleShields | None:
        """Asked if that was declared."""
        return None

    def fire(self, battle: Battle, ship: Ship) -> list[Shot]:
        """Asked once for each shot declared. A lone pilot fires one gun, and a crew any number."""
        return []

    def reacts(self, battle: Battle, ship: Ship, attacker: Ship, shots: list[Shot]) -> bool:
        """Whether to add a dodge as these shots come its way. Only the table asks, since captains declare theirs."""
        return False

    def shuts_down(self, battle: Battle, ship: Ship) -> bool:
        """Asked at the end of each round while the generator is overloading."""
        return False
