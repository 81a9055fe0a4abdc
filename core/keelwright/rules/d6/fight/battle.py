"""The whole state of a D6 fight, and how it rolls a die code."""

from typing import Any, final

from mypy_extensions import i64

from keelwright.engine.fight import PRESENT, Combatant, Fight
from keelwright.engine.log import Log
from keelwright.engine.roller import Roller
from keelwright.engine.scenario import Scenario
from keelwright.rules.d6.codes import signed_code, written
from keelwright.rules.d6.fight.house import HouseRules
from keelwright.rules.d6.fight.ship import Ship
from keelwright.rules.d6.fight.tables import DIE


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
        self.terrain = terrain
        # The sides and the ships that began this round, in the order in which they act.
        self.fleets = fleets
        self.ships: list[Ship] = []
        self.needs_muster = True
        self.last_damage_in: i64 = 0
        # Kept only when a log is: the parts of the code being added up, and the facts of the last roll.
        self.code_parts: list[dict[str, str]] = []
        self.thrown: dict[str, Any] = {}

    def retire(self, ship: Combatant, fate: i64) -> None:
        self.needs_muster = True
        super().retire(ship, fate)

    def dismiss(self) -> None:
        for ship in self.roster:
            if isinstance(ship, Ship):
                ship.last_attacker = ship.plot.quarry = ship.plot.menace = None
                ship.grip = None
                ship.plot.contacts.clear()

    def dice(self, pips: i64, reason: str) -> i64:
        """Each part of a die code passes through here with its reason. A `modifier` is points, added to the roll."""
        if self.log is not None and pips != 0:
            self.code_parts.append({"reason": reason, "code": signed_code(pips)})
        return pips

    def d6(self, purpose: str, side: i64) -> i64:
        return self.roller.roll(1, 6, purpose, side)

    def throw(self, pips: i64, purpose: str, side: i64) -> i64:
        """Roll a die code. The wild die is asked for first, because after a 1 the others are needed one by one."""
        code = max(pips, i64(0))
        dice = code // DIE
        odd_pips = code - dice * DIE
        wild: i64 = 0
        ordinary: i64 = 0
        dropped: i64 = 0
        if dice > 0 and self.house.has_wild_die:
            dice -= 1
            wild = last = self.d6("wild", side)
            while last == 6:
                last = self.d6("wild", side)
                wild += last
        if wild == 1 and self.house.drops_highest:
            for _die in range(dice):
                die = self.d6(purpose, side)
                ordinary += die
                dropped = max(dropped, die)
            dropped += wild
        elif dice > 0:
            ordinary = self.roller.roll(dice, 6, purpose, side)
        total = ordinary + self.modifier(wild, "wild die") + self.modifier(odd_pips, "pips")
        total += self.modifier(-dropped, "dropped")
        if self.log is not None:
            self.thrown = {"code": written(code), "code_parts": self.code_parts, "roll": ordinary, "total": total}
            self.code_parts = []
        return total

    def skill_loss(self, ship: Ship, action_penalty: i64) -> i64:
        """What comes off every skill roll aboard."""
        return self.dice(-action_penalty, "multiple actions") + self.dice(-ship.slip, "failed helm roll")

    def power_loss(self, ship: Ship) -> i64:
        return self.dice(-DIE, "power fluctuations") if ship.power_fluctuates else 0

    def pilot(self, ship: Ship, purpose: str) -> i64:
        """Roll piloting and maneuverability."""
        pips = self.dice(ship.blueprint.piloting, "piloting")
        pips += self.dice(ship.maneuverability, "maneuverability")
        pips += self.dice(ship.ion_loss(ship.maneuverability), "ionized")
        return self.throw(pips + self.skill_loss(ship, ship.helm_penalty), purpose, ship.side)
