"""The whole state of a D6 fight, and how it rolls a die code."""

from typing import Any, Final, final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, Combatant, Fight
from keelwright.engine.fight.die_codes import DiceCup
from keelwright.engine.fight.flight_deck import beside
from keelwright.engine.fight.roller import Roller
from keelwright.engine.fight.scenario import Scenario
from keelwright.engine.log import Log
from keelwright.geometry import heading
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import DIE
from keelwright.rules.d6.model.codes import signed_code, written

FORMATION_SPACING: Final = 2.0
# The reason given for a modifier that the GM set.
GM: Final = "GM"


@final
class Fleet(Combatant):
    """A side, which rolls initiative as one."""

    def __init__(self, name: str, side: i64) -> None:
        super().__init__(name, side, 0.0, 0.0)
        self.ships: list[Ship] = []
        self.perception: i64 = 0

    def muster(self) -> None:
        self.ships = [ship for ship in self.ships if ship.fate == PRESENT]
        self.perception = 0
        for ship in self.ships:
            self.perception = max(self.perception, ship.blueprint.perception)


class Battle(Fight):
    def __init__(
        self, fleets: list[Fleet], scenario: Scenario, roller: Roller, log: Log | None, house: HouseRules, terrain: i64
    ) -> None:
        super().__init__(scenario, roller, log)
        self.house = house
        self.cup = DiceCup(roller, house.has_wild_die, house.drops_highest)
        self.terrain = terrain
        self.fleet_of_side = fleets.copy()
        self.key_ships: list[Ship] = []
        # The sides and the ships that began this round, in the order in which they act.
        self.fleets = fleets
        self.ships: list[Ship] = []
        self.needs_muster = True
        self.last_damage_in: i64 = 0
        # The rounds that were over when the latest reinforcements came.
        self.joined_after: i64 = 0
        # Kept only when a log is: the parts of the code being added up, and the facts of the last roll.
        self.code_parts: list[dict[str, str]] = []
        self.thrown: dict[str, Any] = {}
        # Likewise, what the next roll is against, for a table that rolls its own dice.
        self.stakes: dict[str, Any] = {}

    def bring_on(self, ship: Combatant) -> None:
        assert isinstance(ship, Ship)
        super().bring_on(ship)
        fleet = self.fleet_of_side[ship.side]
        # One that the GM brings back in the round that it left is still listed.
        if ship not in fleet.ships:
            ship.berth = len(fleet.ships)
            fleet.ships.append(ship)
            self.ships.append(ship)
        if fleet not in self.fleets:
            self.fleets.append(fleet)
        self.needs_muster = True
        self.joined_after = self.last_damage_in = self.round - 1

    def put(self, ship: Combatant, x: float, y: float, facing: float) -> None:
        assert isinstance(ship, Ship)
        ship.x, ship.y = x, y
        ship.bow_x, ship.bow_y = heading(facing)

    def can_launch(self, carrier: Combatant) -> bool:
        assert isinstance(carrier, Ship)
        return carrier.can_act(self.round)

    def launch(self, craft: Combatant, carrier: Combatant, number: i64) -> None:
        assert isinstance(craft, Ship) and isinstance(carrier, Ship)
        x, y = beside(carrier, number, FORMATION_SPACING)
        self.put(craft, x, y, carrier.facing_degrees())
        craft.elevation = carrier.elevation
        craft.start_at(min(carrier.speed, craft.top_speed(self.round)))
        self.bring_on(craft)

    def use_roller(self, roller: Roller) -> None:
        self.roller = self.cup.roller = roller

    def can_jump(self, ship: Combatant) -> bool:
        assert isinstance(ship, Ship)
        return ship.has_hyperdrive and ship.is_free_to_go(self.round)

    def dice_cup(self) -> DiceCup:
        return self.cup

    def retire(self, ship: Combatant, fate: i64) -> None:
        self.needs_muster = True
        super().retire(ship, fate)

    def dismiss(self) -> None:
        for ship in self.roster:
            if isinstance(ship, Ship):
                ship.last_attacker = ship.plot.quarry = ship.plot.menace = ship.plot.ordered = ship.plot.ward = None
                ship.grip = None
                ship.plot.contacts.clear()

    def dice(self, pips: i64, reason: str) -> i64:
        """Each part of a die code passes through here with its reason. A `modifier` is points, added to the roll."""
        if self.log is not None and pips != 0:
            self.code_parts.append({"reason": reason, "code": signed_code(pips)})
        return pips

    def die(self, sides: i64, purpose: str, ship: Ship) -> i64:
        if self.log is not None:
            self.log.rolling = {"ship": ship.name}
        return self.roller.roll(1, sides, purpose, ship.side)

    def throw(self, pips: i64, purpose: str, by: Combatant) -> i64:
        """Roll a die code, and note its working for the log."""
        cup = self.cup
        if self.log is not None:
            self.log.rolling = {"ship": by.name, "roll": purpose, "code": written(pips), **self.stakes}
            self.stakes = {}
        total = cup.throw(pips, purpose, by.side)
        if self.log is not None:
            self.modifier(cup.wild, "wild die")
            self.modifier(cup.code % DIE, "pips")
            self.modifier(-cup.dropped, "dropped")
            code, parts = written(cup.code), self.code_parts.copy()
            self.thrown = {"code": code, "code_parts": parts, "roll": cup.ordinary, "total": total}
            self.code_parts.clear()
        return total

    def skill_loss(self, ship: Ship, action_penalty: i64) -> i64:
        """What comes off every skill roll aboard."""
        return self.dice(-action_penalty, "multiple actions") + self.dice(-ship.slip, "failed helm roll")

    def power_loss(self, ship: Ship) -> i64:
        return self.dice(-DIE, "power fluctuations") if ship.power_fluctuates else 0

    def piloting(self, ship: Ship, action_penalty: i64) -> i64:
        """The code for a helm roll or a dodge."""
        pips = self.dice(ship.blueprint.piloting, "piloting")
        pips += self.dice(ship.maneuverability, "maneuverability")
        pips += self.dice(ship.ion_loss(ship.maneuverability), "ionized")
        return pips + self.skill_loss(ship, action_penalty) + self.dice(ship.gm_piloting, GM)

    def pilot(self, ship: Ship, purpose: str) -> i64:
        return self.throw(self.piloting(ship, ship.helm_penalty), purpose, ship)

    def needs(self, level: i64) -> i64:
        """The number that the next roll must meet."""
        needed = self.house.difficulty(level)
        if self.log is not None:
            self.stakes = {"needed": needed}
        return needed
