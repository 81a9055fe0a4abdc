"""The order of play: initiative once, and then each ship's turn in every round."""

from typing import Final, final

from mypy_extensions import i64

from keelwright.engine.fight.base import DISABLED, ESCAPED, PRESENT, Combatant
from keelwright.engine.fight.flight_deck import beside
from keelwright.engine.fight.initiative import order_by_initiative
from keelwright.engine.fight.roller import Roller
from keelwright.engine.fight.scenario import Scenario
from keelwright.engine.log import Log
from keelwright.geometry import FACE_NAMES
from keelwright.rules.d20.fight.actions import FULL_ROUND
from keelwright.rules.d20.fight.attacks import open_fire
from keelwright.rules.d20.fight.battle import Battle
from keelwright.rules.d20.fight.board import Board, cast_off
from keelwright.rules.d20.fight.captain import Captain
from keelwright.rules.d20.fight.chances import report_held_fire
from keelwright.rules.d20.fight.grid import DEGREES
from keelwright.rules.d20.fight.missiles import fly_missiles, outrun
from keelwright.rules.d20.fight.movement import coast
from keelwright.rules.d20.fight.pieces import ALL_ROUND, HOLD_NAMES, NOT_ROLLED, STRAFING, Ship
from keelwright.rules.d20.fight.tables import LEAST_SQUARES, SPEED_NAMES, STANCE_NAMES, STATIONARY

TURNS_TO_ESCAPE: Final = 4
NOBODY: Final = -1


@final
class D20Fight(Battle):
    def __init__(
        self,
        scenario: Scenario,
        roller: Roller,
        log: Log | None,
        board: Board,
        collision_multiplier: i64,
        captains: list[Captain],
    ) -> None:
        super().__init__(scenario, roller, log, board, collision_multiplier)
        self.captains = captains
        # Where the last search found a ship with missiles after it, so that a fleet is not searched at every turn.
        self.hunted: i64 = 0
        # Whose turn it is, as a place among `ships`.
        self.acting: i64 = NOBODY

    def play_round(self) -> None:
        self.begin_round()
        for ship in self.ships:
            self.acting = ship.turn
            if ship.launched:
                fly_missiles(self, ship)
                self._show()
            if ship.fate == PRESENT and not self.is_over():
                self.take_turn(ship)
                self._show()
            if self.is_over():
                break
        self.acting = NOBODY

    def begin_round(self) -> None:
        if self.round == 1:
            order_by_initiative(self, self.ships)
        elif self.has_changes:
            self.ships = [ship for ship in self.ships if ship.fate == PRESENT or ship.launched]
        if self.round == 1 or self.has_changes:
            if self.has_changes:
                self.has_changes = False
                for ship in [ship for ship in self.ships if ship.first_roll == NOT_ROLLED]:
                    self._find_its_turn(ship)
            for turn in range(i64(len(self.ships))):
                self.ships[turn].turn = turn
        if self.log is not None:
            for ship in self.ships:
                if ship.fate == PRESENT:
                    _report(self.log, ship)

    def bring_on(self, ship: Combatant) -> None:
        assert isinstance(ship, Ship)
        self.board.make_room_for(ship)
        self.admit(ship)
        self._find_its_turn(ship)

    def launch(self, craft: Combatant, carrier: Combatant, number: i64) -> None:
        """It rolls initiative with the others that are new to the round."""
        assert isinstance(craft, Ship) and isinstance(carrier, Ship)
        x, y = beside(carrier, number, 1.0)
        craft.put(round(x), round(y))
        craft.facing = carrier.facing
        craft.speed = STATIONARY if craft.is_ionized else min(carrier.speed, craft.blueprint.top_speed)
        self.board.make_room_for(craft)
        self.admit(craft)

    def admit(self, ship: Ship) -> None:
        """On to the grid where it stands. With no place in the order of play, it goes last until a round begins."""
        if ship.fate == DISABLED:
            self.board.remove(ship)
        super().bring_on(ship)
        self.take_station(ship)
        if ship not in self.ships:
            ship.first_roll = NOT_ROLLED
            ship.turn = len(self.ships)
            self.ships.append(ship)
        self.has_changes = True

    def _find_its_turn(self, ship: Ship) -> None:
        """A newcomer goes after any ship that rolled the same."""
        ship.initiative = self.roll_initiative(ship)
        self.ships.remove(ship)
        turn: i64 = len(self.ships)
        while turn > 0 and self.ships[turn - 1].first_roll < ship.first_roll:
            turn -= 1
        self.ships.insert(turn, ship)

    def roll_initiative(self, ship: Combatant) -> i64:
        assert isinstance(ship, Ship)
        if self.log is not None:
            self.log.rolling = {"ship": ship.name}
        natural = self.d20("initiative", ship.side)
        total = natural + self.bonus(ship.blueprint.initiative)
        if ship.first_roll == NOT_ROLLED:
            ship.first_roll = total
        if self.log is not None:
            self.log.add("initiative", ship=ship.name, roll=natural, total=total)
        return total

    def take_turn(self, ship: Ship) -> None:
        captain = self.captains[ship.captain]
        self.turns_taken += 1
        ship.actions = FULL_ROUND
        ship.moved = ship.diagonals = 0
        ship.has_moved = ship.has_attacked = False
        ship.run_at = None
        had_power = not ship.is_ionized
        if ship.hold == STRAFING:
            cast_off(ship)
        declaration = captain.declare(self, ship)
        if declaration is not None:
            declaration.carry_out(self, ship)
        ship.flight = ship.flight + 1 if ship.is_withdrawing and not ship.is_ionized else 0

        while ship.actions > 0 and ship.fate == PRESENT and not self.is_over():
            action = captain.act(self, ship)
            if action is None:
                break
            action.carry_out(self, ship)
            if ship.opens_fire:
                ship.opens_fire = False
                open_fire(self, captain, ship)

        if self.witness is not None and not ship.has_attacked and had_power:
            report_held_fire(self, self.witness, ship)
        if ship.fate == PRESENT and not self.is_over():
            if ship.moved < LEAST_SQUARES[ship.speed]:
                coast(self, ship)
            if self.sides_left == 1 and ship.inbound:
                outrun(self, ship)
            if ship.flight >= TURNS_TO_ESCAPE and not ship.inbound:
                self.retire(ship, ESCAPED)

    def is_over(self) -> bool:
        """The last side standing must still live through the missiles that are on their way."""
        if self.sides_left > 1:
            return False
        ships: i64 = len(self.ships)
        for _ship in range(ships):
            if self.hunted >= ships:
                self.hunted = 0
            ship = self.ships[self.hunted]
            if ship.fate == PRESENT and ship.inbound:
                return False
            self.hunted += 1
        return True

    def _show(self) -> None:
        if self.witness is not None:
            self.witness.moment(self)


def _report(log: Log, ship: Ship) -> None:
    log.add(
        "status",
        ship=ship.name,
        hull=ship.hull,
        full_hull=ship.blueprint.hull,
        shields=ship.shields,
        angled=None if ship.shield_arc == ALL_ROUND else FACE_NAMES[ship.shield_arc],
        ion=ship.ion,
        at=[ship.column, ship.row],
        facing=ship.facing * DEGREES,
        speed=SPEED_NAMES[ship.speed],
        stance=STANCE_NAMES[ship.stance],
        ionized=ship.is_ionized,
        hold=HOLD_NAMES[ship.hold],
        host=None if ship.host is None else ship.host.name,
        inbound=len(ship.inbound),
    )
