"""The whole state of a d20 fight, and the rolls that every rule makes."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import DISABLED, PRESENT, Body, Combatant, Fight
from keelwright.engine.fight.roller import Roller
from keelwright.engine.fight.scenario import Scenario
from keelwright.engine.log import Log
from keelwright.rules.d20.fight.blueprint import Bank, Bonus
from keelwright.rules.d20.fight.board import Board, cast_off
from keelwright.rules.d20.fight.grid import nearest_facing
from keelwright.rules.d20.fight.pieces import STRAFING, Piece, Ship
from keelwright.rules.d20.fight.tables import SPEED_CHECKS, STATIONARY

# A stunt or a control check that fails by this much goes badly wrong.
BAD_FAILURE: Final = 10
GM: Final = "GM"


class Battle(Fight):
    def __init__(
        self, scenario: Scenario, roller: Roller, log: Log | None, board: Board, collision_multiplier: i64
    ) -> None:
        super().__init__(scenario, roller, log)
        self.board = board
        self.collision_multiplier = collision_multiplier
        self.obstacles: list[Piece] = []
        # In order of initiative. One that is out keeps its place while it has missiles in flight.
        self.ships: list[Ship] = []
        # The ships still in the fight, by side and in no order.
        self.fleets: list[list[Ship]] = [[] for _side in range(scenario.sides)]
        # A ship has come or gone since the order of play was last numbered.
        self.has_changes = False
        self.turns_taken: i64 = 0

    def join(self, ship: Ship) -> None:
        self.enlist(ship)
        if ship.fate == PRESENT:
            self.ships.append(ship)
            self.take_station(ship)

    def take_station(self, ship: Ship) -> None:
        self.board.add(ship)
        ship.berth = len(self.fleets[ship.side])
        self.fleets[ship.side].append(ship)

    def retire(self, ship: Combatant, fate: i64) -> None:
        """A disabled ship stays where it is, as an obstacle."""
        assert isinstance(ship, Ship)
        if ship.fate == PRESENT:
            fleet = self.fleets[ship.side]
            last = fleet.pop()
            if last is not ship:
                fleet[ship.berth] = last
                last.berth = ship.berth
        cast_off(ship)
        ship.plot.hunt(None)
        ship.speed = STATIONARY
        if ship.is_on_the_grid():
            if fate != DISABLED:
                self.board.remove(ship)
        elif fate == DISABLED:
            self.board.add(ship)
        self.has_changes = True
        super().retire(ship, fate)

    def put(self, ship: Combatant, x: float, y: float, facing: float) -> None:
        """What is docked with it goes along. It lets go of its own host if it leaves that square."""
        assert isinstance(ship, Ship)
        column: i64 = round(x)
        row: i64 = round(y)
        ship.facing = nearest_facing(facing)
        if not ship.is_on_the_grid():
            ship.put(column, row)
        elif not ship.is_at(column, row):
            cast_off(ship)
            self.board.shift(ship, column - ship.column, row - ship.row)

    def can_launch(self, carrier: Combatant) -> bool:
        assert isinstance(carrier, Ship)
        return not carrier.is_ionized

    def missiles(self) -> list[Body]:
        return [missile for ship in self.ships for missile in ship.launched if missile.fate == PRESENT]

    def can_jump(self, ship: Combatant) -> bool:
        """Not without power, and not while docked or landed."""
        assert isinstance(ship, Ship)
        return not ship.is_ionized and ship.hold <= STRAFING

    def dismiss(self) -> None:
        for ship in self.roster:
            if isinstance(ship, Ship):
                ship.run_at = ship.last_attacker = ship.plot.quarry = None
                ship.host = ship.next_on_board = None
                ship.plot.intend(None, None)
                ship.plot.contacts.clear()
                ship.launched.clear()
                ship.inbound.clear()

    def d20(self, purpose: str, side: i64) -> i64:
        return self.roller.roll(1, 20, purpose, side)

    def count_volley(self, ship: Ship, bank: Bank, source: Piece, target: Piece, is_hit: bool) -> None:
        self.volleys += 1
        if is_hit:
            self.hits += 1
        if self.witness is not None:
            self.witness.volley(ship, bank.system, source, target, is_hit)

    def bonus(self, bonus: Bonus) -> i64:
        if self.log is not None:
            for reason, value in bonus.terms:
                self.modifier(value, reason)
        return bonus.total

    def check_bonus(self, ship: Ship, bonus: Bonus) -> i64:
        total = self.bonus(bonus) + self.modifier(SPEED_CHECKS[ship.speed], "speed")
        return total + self.modifier(ship.to_checks, GM)

    def pilot_check(self, ship: Ship, task: str, dc: i64) -> i64:
        """By how much it beats the DC. A natural 1 or 20 means nothing on a check."""
        return self._check(ship, "pilot", ship.blueprint.maneuver, task, dc)

    def repair_check(self, ship: Ship, bonus: Bonus, task: str, dc: i64) -> i64:
        return self._check(ship, "repair", bonus, task, dc)

    def _check(self, ship: Ship, purpose: str, bonus: Bonus, task: str, dc: i64) -> i64:
        if self.log is not None:
            self.log.rolling = {"ship": ship.name, "task": task, "dc": dc}
        natural = self.d20(purpose, ship.side)
        total = natural + self.check_bonus(ship, bonus)
        if self.log is not None:
            self.log.add("check", ship=ship.name, task=task, roll=natural, total=total, dc=dc)
        return total - dc
