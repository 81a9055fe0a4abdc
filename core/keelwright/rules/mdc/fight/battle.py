"""The whole state of an M.D.C. fight."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight import PRESENT, Body, Combatant, Fight
from keelwright.engine.log import Log
from keelwright.engine.roller import Roller
from keelwright.engine.scenario import Scenario
from keelwright.rules.mdc.fight.blueprint import ENGINES, Armament
from keelwright.rules.mdc.fight.ship import Salvo, Ship

OPENING: Final = 0
LAST_SECOND: Final = 15
# The clock counts the opening phase as well as the fifteen seconds.
TICKS_PER_MELEE: Final = 16


class Battle(Fight):
    def __init__(
        self, scenario: Scenario, roller: Roller, log: Log | None, strike_on: i64, natural_20_doubles: bool
    ) -> None:
        super().__init__(scenario, roller, log)
        self.strike_on = strike_on
        self.natural_20_doubles = natural_20_doubles
        self.second: i64 = 0
        self.clock: i64 = 0
        # Those that began this melee, in order of initiative.
        self.ships: list[Ship] = []
        self.salvos: list[Salvo] = []
        # Mustered each melee, and only if there are goals: each side's firepower, that of its ships that are not
        # wards, that of all sides, and the wards.
        self.firepower: list[float] = []
        self.escort_firepower: list[float] = []
        self.all_firepower = 0.0
        self.wards: list[Ship] = []

    def muster(self) -> None:
        self.firepower = [0.0] * len(self.ships_left)
        self.escort_firepower = [0.0] * len(self.ships_left)
        self.all_firepower = 0.0
        self.wards = [ship for ship in self.ships if ship.is_ward]
        for ship in self.ships:
            self.firepower[ship.side] += ship.firepower
            self.all_firepower += ship.firepower
            if not ship.is_ward and not ship.withdrawing:
                self.escort_firepower[ship.side] += ship.firepower

    def missiles(self) -> list[Body]:
        return [salvo for salvo in self.salvos if salvo.fate == PRESENT]

    def can_jump(self, ship: Combatant) -> bool:
        return isinstance(ship, Ship) and not ship.has_lost(ENGINES)

    def retire(self, ship: Combatant, fate: i64) -> None:
        if isinstance(ship, Ship):
            ship.track(None)
        super().retire(ship, fate)

    def dismiss(self) -> None:
        for ship in self.roster:
            if isinstance(ship, Ship):
                ship.target = ship.plot.quarry = ship.plot.ward = None
                ship.lookout = None
                ship.plot.contacts.clear()
                ship.inbound.clear()

    def is_evading(self, ship: Ship) -> bool:
        return self.clock < ship.evades_until

    def strikes(self, natural: i64, total: i64) -> bool:
        return natural == 20 or (natural != 1 and total >= self.strike_on)

    def count_volley(self, ship: Ship, armament: Armament, source: Body, target: Body, is_hit: bool) -> None:
        self.volleys += 1
        if is_hit:
            self.hits += 1
        if self.witness is not None:
            self.witness.volley(ship, armament.place, source, target, is_hit)

    def d20(self, purpose: str, side: i64) -> i64:
        return self.roller.roll(1, 20, purpose, side)
