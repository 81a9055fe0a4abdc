"""The order of play: initiative by side, declarations, and then everyone's actions in turns."""

from typing import final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, Combatant
from keelwright.engine.fight.initiative import order_by_initiative
from keelwright.engine.fight.jumps import begin_plot
from keelwright.engine.fight.roller import Roller
from keelwright.engine.fight.scenario import Scenario
from keelwright.engine.log import Log
from keelwright.geometry import facing_of
from keelwright.rules.d6.fight.actions import declare, may_react, react
from keelwright.rules.d6.fight.battle import Battle, Fleet
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.endings import end_round
from keelwright.rules.d6.fight.gunnery import check_shots, fire
from keelwright.rules.d6.fight.helm import take_helm
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.fight.orders import Shot, carrying_on
from keelwright.rules.d6.fight.shields import angle_shields, by_arc
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import DIE
from keelwright.rules.d6.fight.tractor import struggle
from keelwright.rules.d6.fight.witnessing import report_idle_guns
from keelwright.rules.d6.model.terms import SPEEDS, result_key


@final
class D6Fight(Battle):
    def __init__(
        self,
        fleets: list[Fleet],
        scenario: Scenario,
        roller: Roller,
        log: Log | None,
        house: HouseRules,
        terrain: i64,
        captains: list[Captain],
    ) -> None:
        super().__init__(fleets, scenario, roller, log, house, terrain)
        self.captains = captains
        # At the table, a ship that comes under fire is offered a dodge.
        self.offers_dodges = False
        # The last round whose declarations began, and the last that ended.
        self.declared_in: i64 = 0
        self.ended_in: i64 = 0
        # Kept only when a log is: the ship that is declaring or acting.
        self.acting: Ship | None = None

    def play_round(self) -> None:
        self.begin_round()
        self.declared_in = self.round
        turns: i64 = 0
        for ship in self.ships:
            if ship.fate == PRESENT:
                turns = max(turns, self.take_declaration(ship))
        for turn in range(turns):
            if self.log is not None:
                self.log.moment = {"turn": turn + 1}
            for ship in self.ships:
                if ship.fate == PRESENT and self.sides_left > 1:
                    self.take_turn(ship, turn)
        if self.log is not None:
            self.log.moment = {"turn": 0}
            self.acting = None
        for ship in self.ships:
            if ship.fate == PRESENT:
                end_round(self, ship, self.captains[ship.captain])
        self.ended_in = self.round

    def begin_round(self) -> None:
        if self.needs_muster:
            self.muster()
        for ship in self.ships:
            ship.ionized, ship.ionized_next = ship.ionized_next, 0
            ship.slip, ship.slip_next = ship.slip_next, 0
        if self.log is not None:
            self.log.moment = {}
            for each in self.roster:
                if each.fate == PRESENT and isinstance(each, Ship):
                    _report(self, self.log, each)
        order_by_initiative(self, self.fleets)
        self.take_turns_by_side()
        for ship in self.ships:
            if ship.grip is not None and ship.fate == PRESENT:
                struggle(self, ship, ship.grip)

    def muster(self) -> None:
        for fleet in self.fleets:
            fleet.muster()
        self.fleets = [fleet for fleet in self.fleets if fleet.ships]
        self.ships = [ship for fleet in self.fleets for ship in fleet.ships]
        self.needs_muster = False

    def take_turns_by_side(self) -> None:
        place: i64 = 0
        rank: i64 = 0
        while place < len(self.ships):
            for fleet in self.fleets:
                if rank < len(fleet.ships):
                    self.ships[place] = fleet.ships[rank]
                    place += 1
            rank += 1

    def roll_initiative(self, ship: Combatant) -> i64:
        assert isinstance(ship, Fleet)
        # Sides with less than a die would roll off for ever.
        pips = self.dice(max(ship.perception, i64(DIE)), "Perception")
        total = self.throw(pips, "initiative", ship)
        if self.log is not None:
            self.log.add("initiative", side=ship.name, **self.thrown)
        return total

    def take_declaration(self, ship: Ship) -> i64:
        """Gives the number of turns that the ship needs. Whenever it is asked anything, the GM may take it out."""
        if self.log is not None:
            self.acting = ship
        captain, can_act = self.captains[ship.captain], ship.can_act(self.round)
        declared = captain.declare(self, ship) if can_act else None
        if ship.fate != PRESENT:
            return 0
        if declared is None:
            declared = carrying_on(ship)
        turns = declare(self, ship, declared)
        if can_act and ship.may_plot() and captain.plots_jump(self, ship, declared.withdrawing):
            begin_plot(self, ship)
        return turns

    def take_turn(self, ship: Ship, turn: i64) -> None:
        if self.log is not None:
            self.acting = ship
        captain = self.captains[ship.captain]
        fires = ship.fires_from <= turn < ship.fires_until
        if fires and ship.fires_first:
            self.open_fire(ship, captain, turn)
        if turn == ship.moves_on and self.sides_left > 1 and ship.fate == PRESENT:
            take_helm(self, ship, captain)
            if self.witness is not None:
                self.witness.moment(self)
                if ship.fires_until == ship.fires_from:
                    report_idle_guns(self, self.witness, ship)
            if ship.fate != PRESENT:
                return
        if turn == ship.shields_on and ship.can_act(self.round):
            order = captain.angle_shields(self, ship)
            if order is not None:
                angle_shields(self, ship, order)
        if fires and not ship.fires_first:
            self.open_fire(ship, captain, turn)

    def open_fire(self, ship: Ship, captain: Captain, turn: i64) -> None:
        if ship.can_act(self.round):
            shots = captain.fire(self, ship)
            if shots:
                check_shots(self, ship, shots)
                if self.offers_dodges:
                    self.offer_dodges(ship, shots)
                fire(self, ship, shots)
            if self.witness is not None:
                self.witness.moment(self)
                if turn == ship.fires_until - 1:
                    report_idle_guns(self, self.witness, ship)

    def offer_dodges(self, attacker: Ship, shots: list[Shot]) -> None:
        """Once to each target, before any of the attacker's dice."""
        for target in dict.fromkeys([shot.target for shot in shots]):
            if may_react(self, target) and attacker.fate == PRESENT:
                incoming = [shot for shot in shots if shot.target is target]
                if self.captains[target.captain].reacts(self, target, attacker, incoming):
                    react(self, target)

    def is_over(self) -> bool:
        """The last side standing must still see out a ship that is breaking up or about to explode."""
        if self.sides_left > 1:
            return False
        return not any(ship.fate == PRESENT and ship.is_doomed() for ship in self.ships)


def _report(battle: Battle, log: Log, ship: Ship) -> None:
    log.add(
        "status",
        ship=ship.name,
        at=[round(ship.x, 2) + 0.0, round(ship.y, 2) + 0.0],
        facing=round(facing_of(ship.bow_x, ship.bow_y)) % 360,
        elevation=ship.elevation,
        speed=SPEEDS[ship.speed],
        damage=result_key(ship.worst_damage),
        shields=by_arc(ship.front_shield, ship.right_shield, ship.rear_shield, ship.left_shield),
        ionized=ship.ionized,
        lost_moves=ship.lost_moves,
        held=ship.grip is not None,
        breaking_off=ship.withdrawing_rounds > 0,
        controls_dead=battle.round <= ship.controls_dead_until,
        spinning=battle.round <= ship.spins_until,
        powered_down=battle.round <= ship.powered_down_until,
    )
