"""A turn's actions: two moves, a move and an attack, or one full-round action."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from keelwright.engine.fight import IllegalOrder
from keelwright.engine.jumps import begin_plot
from keelwright.geometry import FACE_NAMES, FRONT, LEFT
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import cast_off, is_in_sight
from keelwright.rules.d20.fight.collisions import collide
from keelwright.rules.d20.fight.defense import defense_of, strikes
from keelwright.rules.d20.fight.grid import STEP_X, STEP_Y
from keelwright.rules.d20.fight.movement import check_route, fly, fly_straight
from keelwright.rules.d20.fight.pieces import ALL_ROUND, Piece, Ship
from keelwright.rules.d20.fight.routes import Route
from keelwright.rules.d20.fight.stunts import Stunt
from keelwright.rules.d20.fight.tables import FULL_DEFENSE, NORMAL, SPEED_CHECKS, STATIONARY, repair_dc

FULL_ROUND: Final = 2
RAM_BONUS: Final = 2
SHIELD_RECOVERY_DC: Final = 15


def shield_recovery(shields: i64) -> i64:
    """A tenth of a ship's full shields."""
    return max(1, shields // 10)


@mypyc_attr(acyclic=True)
class Action:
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

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        _check_power(ship)
        check_route(ship, self.route)
        cost = self.cost(ship.facing, ship.diagonals)
        if cost > ship.actions * ship.allowance():
            raise IllegalOrder("not enough movement")
        actions = 1 if cost <= ship.allowance() else FULL_ROUND
        if ship.stance == FULL_DEFENSE and (ship.has_moved or actions == FULL_ROUND):
            raise IllegalOrder("full defense allows one move")
        if self.stunt is not None:
            x, y = self.route.offset(ship.facing)
            self.stunt.check(battle, ship, ship.column + x, ship.row + y)
        ship.actions -= actions
        ship.has_moved = True
        if cost > 0:
            cast_off(ship)
        fly(battle, ship, self.route)
        if self.stunt is not None:
            self.stunt.perform(battle, ship)


@final
@mypyc_attr(acyclic=True)
class Attack(Action):
    """The captain is then asked for its shots."""

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        _check_power(ship)
        if ship.has_attacked:
            raise IllegalOrder("one attack action a round")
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

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        target = self.target
        _check_charge(ship, target)
        if not 1 <= self.squares <= min(ship.allowance(), ship.distance_to(target)):
            raise IllegalOrder("an attack run is one move, and stops at its target")
        _spend(ship, FULL_ROUND)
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

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        target = self.target
        _check_charge(ship, target)
        gap = ship.distance_to(target)
        if gap > ship.allowance():
            raise IllegalOrder("not enough movement")
        _spend(ship, FULL_ROUND)
        cast_off(ship)
        x, y = target.column - ship.column, target.row - ship.row
        if self._hits(battle, ship):
            battle.board.shift(ship, x, y)
            collide(battle, ship, target)
            return
        if gap == 0:
            x, y = STEP_X[ship.facing], STEP_Y[ship.facing]
        fly_straight(battle, ship, x, y, ship.allowance())
        if battle.log is not None:
            battle.log.add("coast", ship=ship.name, squares=ship.allowance(), at=[ship.column, ship.row])

    def _hits(self, battle: Battle, ship: Ship) -> bool:
        ship.flight = 0
        defense = defense_of(battle, self.target, 0, True)
        natural = battle.d20("attack", ship.side)
        bonus = battle.bonus(ship.blueprint.ram) + battle.modifier(RAM_BONUS, "ram")
        bonus += battle.modifier(SPEED_CHECKS[ship.speed], "speed")
        hit = strikes(natural, bonus, defense)
        if battle.log is not None:
            total = natural + bonus
            battle.log.add(
                "ram", ship=ship.name, target=self.target.name, roll=natural, total=total, defense=defense, hit=hit
            )
        return hit


@final
@mypyc_attr(acyclic=True)
class AngleShields(Action):
    """A move action. ALL_ROUND evens them out again."""

    def __init__(self, arc: i64) -> None:
        self.arc = arc

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        evens = self.arc == ALL_ROUND
        if not evens and not FRONT <= self.arc <= LEFT:
            raise IllegalOrder("no such arc")
        if evens == (ship.shield_arc == ALL_ROUND):
            raise IllegalOrder("the shields are not angled" if evens else "the shields must be evened out first")
        _spend(ship, 1)
        ship.shields = ship.shields // 2 if evens else ship.shields * 2
        ship.shield_arc = self.arc
        if battle.log is not None:
            battle.log.add("angle", ship=ship.name, arc=None if evens else FACE_NAMES[self.arc], shields=ship.shields)


@final
@mypyc_attr(acyclic=True)
class RecoverShields(Action):
    def carry_out(self, battle: Battle, ship: Ship) -> None:
        if ship.shields >= ship.full_shields():
            raise IllegalOrder("the shields are full")
        _spend(ship, FULL_ROUND)
        if battle.repair_check(ship, "shields", SHIELD_RECOVERY_DC) >= 0:
            gained = shield_recovery(ship.blueprint.shields) * (1 if ship.shield_arc == ALL_ROUND else 2)
            ship.shields = min(ship.full_shields(), ship.shields + gained)
            if battle.log is not None:
                battle.log.add("recovered", ship=ship.name, shields=ship.shields)


@final
@mypyc_attr(acyclic=True)
class RepairIon(Action):
    def carry_out(self, battle: Battle, ship: Ship) -> None:
        if not ship.is_ionized:
            raise IllegalOrder("the ship is not ionized")
        _spend(ship, FULL_ROUND)
        if battle.repair_check(ship, "ion", repair_dc(ship.ion)) >= 0:
            ship.ion = 0
            ship.is_ionized = False
            if battle.log is not None:
                battle.log.add("repaired", ship=ship.name)


@final
@mypyc_attr(acyclic=True)
class PlotJump(Action):
    """It is the navigator's work, and costs the ship no action."""

    def carry_out(self, battle: Battle, ship: Ship) -> None:
        _check_power(ship)
        begin_plot(battle, ship)


def _spend(ship: Ship, actions: i64) -> None:
    if ship.stance == FULL_DEFENSE:
        raise IllegalOrder("full defense allows only a move and the gunners' fire")
    if ship.actions < actions:
        raise IllegalOrder("it takes the full round")
    ship.actions -= actions


def _check_power(ship: Ship) -> None:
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
        raise IllegalOrder("the target is not ahead")
