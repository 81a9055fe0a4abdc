"""A turn's actions: two moves, a move and an attack, or one full-round action."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight.base import PRESENT, IllegalOrder
from keelwright.geometry import FRONT
from keelwright.rules.d20.fight.battle import GM, Battle
from keelwright.rules.d20.fight.board import cast_off, is_in_sight
from keelwright.rules.d20.fight.collisions import collide
from keelwright.rules.d20.fight.defense import defense_of, strikes
from keelwright.rules.d20.fight.grid import STEP_X, STEP_Y
from keelwright.rules.d20.fight.movement import check_route, fly, fly_straight
from keelwright.rules.d20.fight.pieces import Piece, Ship
from keelwright.rules.d20.fight.routes import Route
from keelwright.rules.d20.fight.stunts import Stunt
from keelwright.rules.d20.fight.tables import FULL_DEFENSE, NORMAL, SPEED_CHECKS, STATIONARY

FULL_ROUND: Final = 2
RAM_BONUS: Final = 2


def ram_bonus(battle: Battle, ship: Ship) -> i64:
    bonus = battle.bonus(ship.blueprint.ram) + battle.modifier(RAM_BONUS, "ram")
    return bonus + battle.modifier(SPEED_CHECKS[ship.speed], "speed") + battle.modifier(ship.to_attacks, GM)


def too_far(cost: i64, squares: i64) -> IllegalOrder:
    return IllegalOrder(f"not enough movement, since it takes {_squares(cost)} and the ship has {squares}")


@mypyc_attr(acyclic=True)
class Action:
    def check(self, battle: Battle, ship: Ship) -> None:
        """Raises IllegalOrder if the ship cannot take it now."""
        raise NotImplementedError

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        """One that is refused changes nothing."""
        raise NotImplementedError


@final
@mypyc_attr(acyclic=True)
class Move(Action):
    """A route that is too long for one move action takes both."""

    def __init__(self, route: Route, stunt: Stunt | None = None) -> None:
        self.route = route
        self.stunt = stunt

    def cost(self, facing: i64, diagonals: i64) -> i64:
        course = self.route.course(facing)
        cost = course.cost(diagonals)
        if self.stunt is not None:
            cost += self.stunt.cost(self.route.facing_after(facing), diagonals + course.diagonals)
        return cost

    def check(self, battle: Battle, ship: Ship) -> None:
        self.actions_taken(battle, ship)

    def actions_taken(self, battle: Battle, ship: Ship) -> i64:
        check_power(ship)
        check_route(ship, self.route)
        cost = self.cost(ship.facing, ship.diagonals)
        if cost > ship.actions * ship.allowance():
            raise too_far(cost, ship.actions * ship.allowance())
        actions = 1 if cost <= ship.allowance() else FULL_ROUND
        if ship.stance == FULL_DEFENSE and (ship.has_moved or actions == FULL_ROUND):
            raise IllegalOrder("full defense allows one move")
        if self.stunt is not None:
            x, y = self.route.offset(ship.facing)
            self.stunt.check(battle, ship, ship.column + x, ship.row + y)
        return actions

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        ship.actions -= self.actions_taken(battle, ship)
        ship.has_moved = True
        if ship.host is not None and self.cost(ship.facing, ship.diagonals) > 0:
            cast_off(ship)
        fly(battle, ship, self.route)
        if self.stunt is not None:
            self.stunt.perform(battle, ship)


@final
@mypyc_attr(acyclic=True)
class Attack(Action):
    """The captain is then asked for its shots."""

    def check(self, battle: Battle, ship: Ship) -> None:
        check_power(ship)
        if ship.has_attacked:
            raise IllegalOrder("it has one attack action a round")

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(battle, ship)
        ship.actions -= 1
        ship.has_attacked = ship.opens_fire = True


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Shot:
    """So many weapons of a bank fire at a ship or a missile, one by one. Any that it no longer needs stay ready."""

    def __init__(self, target: Piece, weapons: i64 = 1) -> None:
        self.target = target
        self.weapons = weapons


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class AttackRun(Action):
    """Fly so many squares straight at the target, and then fire."""

    def __init__(self, target: Ship, squares: i64) -> None:
        self.target = target
        self.squares = squares

    def check(self, battle: Battle, ship: Ship) -> None:
        _check_charge(ship, self.target)
        most = min(ship.allowance(), ship.distance_to(self.target))
        if not 1 <= self.squares <= most:
            raise IllegalOrder(f"an attack run is one move, and stops at its target: {_squares(most)} at most")

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(battle, ship)
        target = self.target
        ship.actions -= FULL_ROUND
        cast_off(ship)
        fly_straight(battle, ship, target.column - ship.column, target.row - ship.row, self.squares)
        ship.run_at = target
        ship.has_attacked = ship.opens_fire = True
        if battle.log is not None:
            at = [ship.column, ship.row]
            battle.log.add("attack-run", ship=ship.name, target=target.name, squares=self.squares, at=at)


@final
@mypyc_attr(acyclic=True)
class Ram(Action):
    def __init__(self, target: Ship) -> None:
        self.target = target

    def check(self, battle: Battle, ship: Ship) -> None:
        _check_charge(ship, self.target)
        if ship.distance_to(self.target) > ship.allowance():
            raise too_far(ship.distance_to(self.target), ship.allowance())

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        self.check(battle, ship)
        target = self.target
        ship.actions -= FULL_ROUND
        cast_off(ship)
        is_hit = self._hits(battle, ship)
        if ship.fate != PRESENT:
            return
        x, y = target.column - ship.column, target.row - ship.row
        if is_hit:
            battle.board.shift(ship, x, y)
            collide(battle, ship, target)
            return
        if x == 0 and y == 0:
            x, y = STEP_X[ship.facing], STEP_Y[ship.facing]
        fly_straight(battle, ship, x, y, ship.allowance())
        if battle.log is not None:
            battle.log.add("coast", ship=ship.name, squares=ship.allowance(), at=[ship.column, ship.row])

    def _hits(self, battle: Battle, ship: Ship) -> bool:
        ship.flight = 0
        defense = defense_of(battle, self.target, 0, True)
        if battle.log is not None:
            battle.log.rolling = {"ship": ship.name, "target": self.target.name, "defense": defense}
        natural = battle.d20("attack", ship.side)
        bonus = ram_bonus(battle, ship)
        hit = strikes(natural, bonus, defense)
        if battle.log is not None:
            total = natural + bonus
            battle.log.add(
                "ram", ship=ship.name, target=self.target.name, roll=natural, total=total, defense=defense, hit=hit
            )
        return hit


def _squares(count: i64) -> str:
    return "1 square" if count == 1 else f"{count} squares"


def check_actions(ship: Ship, actions: i64) -> None:
    if ship.stance == FULL_DEFENSE:
        raise IllegalOrder("full defense allows only a move and the gunners' fire")
    if ship.actions < actions:
        raise IllegalOrder("it takes the full round, and the ship has used an action")


def check_power(ship: Ship) -> None:
    if ship.is_ionized:
        raise IllegalOrder("the ship is ionized")


def _check_charge(ship: Ship, target: Ship) -> None:
    if target.side == ship.side or not is_in_sight(target):
        raise IllegalOrder("not an enemy")
    if ship.speed == STATIONARY:
        raise IllegalOrder("the ship is not moving")
    if ship.stance != NORMAL:
        raise IllegalOrder("not while flying defensively")
    if ship.arc_to(target) != FRONT:
        raise IllegalOrder(f"{target.name} is not ahead, in the front arc")
    check_actions(ship, FULL_ROUND)
