"""The order of play: initiative, the opening phase, and fifteen seconds."""

from typing import final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, Combatant
from keelwright.engine.fight.initiative import order_by_initiative
from keelwright.engine.fight.roller import Roller
from keelwright.engine.fight.scenario import Scenario
from keelwright.engine.log import Log
from keelwright.geometry import facing_of, length
from keelwright.rules.mdc.fight.attacks import fire
from keelwright.rules.mdc.fight.battle import GM, LAST_SECOND, OPENING, TICKS_PER_MELEE, Battle
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.missiles import fly
from keelwright.rules.mdc.fight.movement import follow_runners, let_ships_escape, move
from keelwright.rules.mdc.fight.schedule import act_early, action_falls_now, begin_melee, bring_guns_up
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.fight.volleys import gather
from keelwright.rules.mdc.fight.watching import report_shots


@final
class MdcFight(Battle):
    def __init__(
        self,
        scenario: Scenario,
        roller: Roller,
        log: Log | None,
        strike_on: i64,
        natural_20_doubles: bool,
        captains: list[Captain],
    ) -> None:
        super().__init__(scenario, roller, log, strike_on, natural_20_doubles)
        self.captains = captains

    def play_round(self) -> None:
        self.begin_melee()
        for second in range(i64(LAST_SECOND + 1)):
            self.play_second(second)
            if self.sides_left <= 1 and self.is_over():
                return
        if self.sides_left > 1:
            let_ships_escape(self)

    def begin_melee(self) -> None:
        self.ships = [ship for ship in self.fleet if ship.fate == PRESENT]
        if self.log is not None:
            self.log.moment = {}
            for ship in self.ships:
                _report(self, self.log, ship)
        if self.scenario.objectives:
            self.muster()
        order_by_initiative(self, self.ships)
        self.line_up()
        for turn, ship in enumerate(self.ships):
            ship.turn = turn
            begin_melee(ship, self.round)

    def roll_initiative(self, ship: Combatant) -> i64:
        assert isinstance(ship, Ship)
        if self.log is not None:
            self.log.rolling = {"ship": ship.name}
        natural = self.d20("initiative", ship.side)
        total = natural + self.modifier(ship.blueprint.initiative, ship.blueprint.initiative_reason)
        total += self.modifier(ship.bridge_penalty, "bridge lost")
        if ship.gm_initiative != 0:
            total += self.modifier(ship.gm_initiative, GM)
        if self.log is not None:
            self.log.add("initiative", ship=ship.name, roll=natural, total=total)
        return total

    def play_second(self, second: i64) -> None:
        self.second = second
        self.clock = self.round * TICKS_PER_MELEE + second
        if self.log is not None:
            self.log.moment = {"second": second}
            for ship in self.ships:
                if ship.evades_until == self.clock and ship.fate == PRESENT:
                    self.log.add("evasion-over", ship=ship.name)
        for ship in self.ships:
            if ship.fate == PRESENT:
                self.take_turn(ship, second)
        if second != OPENING:
            for ship in self.ships:
                if ship.fate == PRESENT and move(ship):
                    self.stirred_at = self.clock
            if self.scenario.has_runners:
                follow_runners(self)
            if self.salvos:
                fly(self)
        if self.witness is not None:
            self.witness.moment(self)

    def take_turn(self, ship: Ship, second: i64) -> None:
        captain = self.captains[ship.captain]
        free_action = captain.free_action(self, ship)
        if free_action is not None:
            free_action.carry_out(self, ship)

        if action_falls_now(ship, second):
            action = captain.combat_action(self, ship)
            if action is not None:
                action.carry_out(self, ship)
            if second != OPENING:
                ship.actions &= ~(1 << second)
            elif action is not None:
                act_early(ship)
        elif self.log is not None and (ship.forfeit >> second) & 1 != 0:
            self.log.add("forfeit", ship=ship.name)

        if (ship.gun_seconds >> second) & 1 != 0 and bring_guns_up(ship, second):
            shots = captain.assign_guns(self, ship)
            if shots:
                volleys = gather(self, ship, shots)
                if self.witness is not None:
                    report_shots(self, self.witness, ship, shots)
                fire(self, self.captains, ship, volleys)
            elif self.witness is not None:
                report_shots(self, self.witness, ship, shots)

    def is_over(self) -> bool:
        """The last side standing must still live through the missiles that are on their way."""
        if self.sides_left > 1:
            return False
        for salvo in self.salvos:
            if salvo.fate == PRESENT and salvo.target.fate == PRESENT and isinstance(salvo.target, Ship):
                return False
        return True


def _report(battle: Battle, log: Log, ship: Ship) -> None:
    target = ship.live_target()
    log.add(
        "status",
        ship=ship.name,
        hull=ship.hull,
        full_hull=ship.blueprint.hull,
        shields=ship.shields.copy(),
        at=[round(ship.x, 2) + 0.0, round(ship.y, 2) + 0.0],
        facing=round(facing_of(ship.bow_x, ship.bow_y)) % 360,
        speed=round(length(ship.velocity_x, ship.velocity_y), 1),
        evading=battle.round * TICKS_PER_MELEE < ship.evades_until,
        target=None if target is None else target.name,
        range=None if target is None else round(ship.distance_to(target), 1),
    )
