"""What a ship declares at the start of its turn."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.base import IllegalOrder
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import cast_off
from keelwright.rules.d20.fight.grid import magnitude
from keelwright.rules.d20.fight.pieces import COVERT, STRAFING, Ship
from keelwright.rules.d20.fight.tables import FULL_DEFENSE, NORMAL, SPEED_NAMES, STANCE_NAMES, STATIONARY


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Declaration:
    """Its speed category and stance until its next turn, and whether it is trying to leave the fight."""

    def __init__(self, speed: i64, stance: i64 = NORMAL, withdraws: bool = False) -> None:
        self.speed = speed
        self.stance = stance
        self.withdraws = withdraws

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(ship)
        casts_off = self.speed != STATIONARY and ship.hold > STRAFING
        if battle.log is not None:
            if casts_off and ship.host is not None:
                battle.log.add("cast-off", ship=ship.name, target=ship.host.name)
            if self.withdraws and not ship.is_withdrawing:
                battle.log.add("withdraw", ship=ship.name)
            battle.log.add(
                "declare",
                ship=ship.name,
                speed=SPEED_NAMES[self.speed],
                stance=STANCE_NAMES[self.stance],
                changed=self.speed != ship.speed or self.stance != ship.stance,
            )
        if casts_off:
            cast_off(ship)
        ship.speed = self.speed
        ship.stance = self.stance
        ship.is_withdrawing = self.withdraws

    def check(self, ship: Ship) -> None:
        if not STATIONARY <= self.speed <= ship.blueprint.top_speed:
            raise IllegalOrder("the ship cannot go that fast")
        if magnitude(self.speed - ship.speed) > 1:
            raise IllegalOrder("speed changes by one category a round")
        if not NORMAL <= self.stance <= FULL_DEFENSE:
            raise IllegalOrder("no such stance")
        if self.speed != STATIONARY:
            if ship.is_ionized:
                raise IllegalOrder("the ship is ionized")
        elif self.stance != NORMAL or (self.withdraws and ship.hold != COVERT):
            raise IllegalOrder("the ship is not moving, so it cannot dodge or withdraw")
