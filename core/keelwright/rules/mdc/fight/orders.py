"""Free actions and combat actions."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.base import PRESENT, IllegalOrder
from keelwright.engine.fight.jumps import begin_plot
from keelwright.geometry import FACE_NAMES, SLACK, facing_of, heading, length
from keelwright.rules.mdc.fight.battle import TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.words import figure

EVASION_DIE: Final = 6
NO_THRUST: Final = "it has no thrust to maneuver with"


@mypyc_attr(acyclic=True)
class FreeAction:
    """A ship may take one each second."""

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True)
class ChangeTarget(FreeAction):
    def __init__(self, target: Ship) -> None:
        self.target = target

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        if self.target.side == ship.side or self.target.fate != PRESENT:
            raise IllegalOrder(f"{self.target.name} is not an enemy in the fight")
        ship.track(self.target)
        if battle.log is not None:
            battle.log.add("target", ship=ship.name, target=self.target.name)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class ChangeThrust(FreeAction):
    """In miles per melee each melee, in any direction. A ship that is `withdrawing` means to leave the fight."""

    def __init__(self, x: float, y: float, withdrawing: bool = False) -> None:
        self.x = x
        self.y = y
        self.withdrawing = withdrawing

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        thrust = length(self.x, self.y)
        if thrust > ship.acceleration * (1.0 + SLACK):
            raise IllegalOrder(f"that is more thrust than the engines give ({figure(ship.acceleration)})")
        if battle.log is not None:
            if self.withdrawing and not ship.withdrawing:
                battle.log.add(
                    "withdraw",
                    ship=ship.name,
                    disarmed=ship.firepower == 0.0,
                    protected=ship.mission.is_protected,
                    hull_share=ship.hull_share(),
                )
            battle.log.add("thrust", ship=ship.name, thrust=round(thrust, 2), toward=_degrees(self.x, self.y))
        ship.thrust_x = self.x
        ship.thrust_y = self.y
        ship.withdrawing = self.withdrawing


@mypyc_attr(acyclic=True)
class CombatAction:
    def carry_out(self, battle: Battle, ship: Ship) -> None:
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True)
class Evade(CombatAction):
    """Start evasive maneuvers, or reset them."""

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        if not ship.can_maneuver():
            raise IllegalOrder(NO_THRUST)
        reset = battle.is_evading(ship)
        if battle.log is not None:
            battle.log.rolling = {"ship": ship.name}
        melees = battle.roller.roll(1, EVASION_DIE, "evasion", ship.side)
        ship.evades_until = battle.clock + melees * TICKS_PER_MELEE
        if battle.log is not None:
            battle.log.add("evade", ship=ship.name, roll=melees, reset=reset)


@final
@mypyc_attr(acyclic=True)
class StopEvading(CombatAction):
    def carry_out(self, battle: Battle, ship: Ship) -> None:
        ship.evades_until = 0
        if battle.log is not None:
            battle.log.add("stop-evading", ship=ship.name)


@final
@mypyc_attr(acyclic=True)
class Rotate(CombatAction):
    """Turn to any facing. The ship's velocity is unchanged."""

    def __init__(self, facing: float) -> None:
        self.facing = facing

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        ship.bow_x, ship.bow_y = heading(self.facing)
        if battle.log is not None:
            target = ship.live_target()
            battle.log.add(
                "rotate",
                ship=ship.name,
                facing=_degrees(ship.bow_x, ship.bow_y),
                target=None if target is None else target.name,
                face=None if target is None else FACE_NAMES[ship.face_toward(target)],
            )


@final
@mypyc_attr(acyclic=True)
class Roll(CombatAction):
    """Rotate about the keel, by quarter turns to starboard."""

    def __init__(self, quarters: i64) -> None:
        self.quarters = quarters

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        ship.roll = (ship.roll + self.quarters) % 4
        if battle.log is not None:
            battle.log.add("roll", ship=ship.name, quarters=ship.roll)


@final
@mypyc_attr(acyclic=True)
class SwitchEcm(CombatAction):
    def __init__(self, on: bool) -> None:
        self.on = on

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        ship.ecm_on = self.on
        if battle.log is not None:
            battle.log.add("ecm", ship=ship.name, on=self.on, rating=ship.blueprint.ecm)


@final
@mypyc_attr(acyclic=True)
class MoveShields(CombatAction):
    """Share out what is left of a variable shield afresh, face by face."""

    def __init__(self, points: list[i64]) -> None:
        self.points = points

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(ship)
        ship.shields = self.points.copy()
        if battle.log is not None:
            battle.log.add("shields", ship=ship.name, points=self.points.copy())

    def check(self, ship: Ship) -> None:
        if ship.blueprint.shield_pools < 2:
            raise IllegalOrder("its shields are not variable")
        unplaced = ship.shields_left
        for points in self.points:
            if points < 0:
                raise IllegalOrder("a facing cannot hold less than nothing")
            unplaced -= points
        if unplaced != 0 or len(self.points) != len(ship.shields):
            off = f"{max(unplaced, -unplaced):,} too {'few' if unplaced > 0 else 'many'}"
            raise IllegalOrder(f"the points do not add up to the {ship.shields_left:,} that are left: {off}")


@final
@mypyc_attr(acyclic=True)
class PlotJump(CombatAction):
    """Start to plot a jump. The rest of the plotting takes no action."""

    def __init__(self, plotting: i64 = -1) -> None:
        # A place among the PLOTTINGS. Below zero, it plots as its standing orders say.
        self.plotting = plotting

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        if self.plotting >= 0:
            ship.own_plotting = self.plotting
        begin_plot(battle, ship)


def _degrees(x: float, y: float) -> i64:
    return round(facing_of(x, y)) % 360
