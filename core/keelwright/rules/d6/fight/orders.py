"""What a captain can order. The engine checks each order as it carries it out."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from keelwright.rules.d6.fight.banks import Bank
from keelwright.rules.d6.fight.ship import NO_DODGE, Ship


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Declaration:
    """A round's actions, named before any is taken because their number sets the penalty on them all.

    `shots` is how often each gunner fires. `maneuvers` keeps an action for a maneuver that needs a roll, at a speed
    that would otherwise be free. A ship that is `withdrawing` means to leave the fight.
    """

    def __init__(
        self,
        speed: i64,
        shots: i64 = 0,
        dodge: i64 = NO_DODGE,
        angles_shields: bool = False,
        maneuvers: bool = False,
        fires_first: bool = False,
        withdrawing: bool = False,
    ) -> None:
        self.speed = speed
        self.shots = shots
        self.dodge = dodge
        self.angles_shields = angles_shields
        self.maneuvers = maneuvers
        self.fires_first = fires_first
        self.withdrawing = withdrawing


def carrying_on(ship: Ship) -> Declaration:
    """For a ship that declares nothing."""
    return Declaration(ship.speed, withdrawing=ship.withdrawing_rounds > 0)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Move:
    """The ship's move at its declared speed. `degrees` are to starboard. `climb` is 1 to climb and −1 to dive."""

    def __init__(self, maneuver: i64, units: float, degrees: float = 0.0, climb: i64 = 0) -> None:
        self.maneuver = maneuver
        self.units = units
        self.degrees = degrees
        self.climb = climb


@final
@mypyc_attr(acyclic=True)
class Thrusters:
    """At a stop: rotate by `degrees` to starboard, then creep toward one of the four arcs."""

    def __init__(self, arc: i64, units: float, degrees: float = 0.0) -> None:
        self.arc = arc
        self.units = units
        self.degrees = degrees


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class AngleShields:
    """The pips to put in each arc."""

    def __init__(self, front: i64, right: i64, rear: i64, left: i64) -> None:
        self.front = front
        self.right = right
        self.rear = rear
        self.left = left


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Shot:
    """So many guns of one bank at a ship. Each `together` of them combine their fire into one attack."""

    def __init__(self, bank: Bank, guns: i64, target: Ship, together: i64 = 1) -> None:
        self.bank = bank
        self.guns = guns
        self.target = target
        self.together = together
