"""The actions that keep a ship going: its shields, its repairs and its jump."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.base import IllegalOrder
from keelwright.engine.fight.jumps import begin_plot, may_begin_plot
from keelwright.geometry import FACE_NAMES, FRONT, LEFT
from keelwright.rules.d20.fight.actions import FULL_ROUND, Action, check_actions, check_power
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Ship
from keelwright.rules.d20.fight.tables import repair_dc

SHIELD_RECOVERY_DC: Final = 15


def shield_recovery(shields: i64) -> i64:
    """A tenth of a ship's full shields."""
    return max(1, shields // 10)


def shields_regained(ship: Ship) -> i64:
    gained = shield_recovery(ship.blueprint.shields) * (1 if ship.shield_arc == ALL_ROUND else 2)
    return min(ship.full_shields() - ship.shields, gained)


def shields_after_angling(ship: Ship, arc: i64) -> i64:
    if (arc == ALL_ROUND) == (ship.shield_arc == ALL_ROUND):
        return ship.shields
    return ship.shields // 2 if arc == ALL_ROUND else ship.shields * 2


@final
@mypyc_attr(acyclic=True)
class AngleShields(Action):
    """A move action. ALL_ROUND evens them out again."""

    def __init__(self, arc: i64) -> None:
        self.arc = arc

    def check(self, battle: Battle, ship: Ship) -> None:
        evens = self.arc == ALL_ROUND
        if not evens and not FRONT <= self.arc <= LEFT:
            raise IllegalOrder("no such arc")
        if evens == (ship.shield_arc == ALL_ROUND):
            raise IllegalOrder("the shields are not angled" if evens else "the shields must be evened out first")
        check_actions(ship, 1)

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(battle, ship)
        ship.actions -= 1
        ship.shields = shields_after_angling(ship, self.arc)
        ship.shield_arc = self.arc
        if battle.log is not None:
            arc = None if self.arc == ALL_ROUND else FACE_NAMES[self.arc]
            battle.log.add("angle", ship=ship.name, arc=arc, shields=ship.shields)


@final
@mypyc_attr(acyclic=True)
class RecoverShields(Action):
    def check(self, battle: Battle, ship: Ship) -> None:
        if ship.shields >= ship.full_shields():
            raise IllegalOrder("the shields are full")
        check_actions(ship, FULL_ROUND)

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(battle, ship)
        ship.actions -= FULL_ROUND
        if battle.repair_check(ship, ship.blueprint.shield_check, "shields", SHIELD_RECOVERY_DC) >= 0:
            ship.shields += shields_regained(ship)
            if battle.log is not None:
                battle.log.add("recovered", ship=ship.name, shields=ship.shields)


@final
@mypyc_attr(acyclic=True)
class RepairIon(Action):
    def check(self, battle: Battle, ship: Ship) -> None:
        if not ship.is_ionized:
            raise IllegalOrder("the ship is not ionized")
        check_actions(ship, FULL_ROUND)

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(battle, ship)
        ship.actions -= FULL_ROUND
        if battle.repair_check(ship, ship.blueprint.repair, "ion", repair_dc(ship.ion)) >= 0:
            ship.ion = 0
            ship.is_ionized = False
            if battle.log is not None:
                battle.log.add("repaired", ship=ship.name)


@final
@mypyc_attr(acyclic=True)
class PlotJump(Action):
    """It is the navigator's work, and costs the ship no action."""

    def check(self, battle: Battle, ship: Ship) -> None:
        check_power(ship)
        if not may_begin_plot(ship):
            raise IllegalOrder("it is plotting already" if ship.mission.has_hyperdrive else "it has no hyperdrive")

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(battle, ship)
        begin_plot(battle, ship)
