"""The whole state of an M.D.C. fight."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight.base import PRESENT, Body, Combatant, Fight
from keelwright.engine.fight.flight_deck import beside
from keelwright.engine.fight.roller import Roller
from keelwright.engine.fight.scenario import Scenario
from keelwright.engine.log import Log
from keelwright.geometry import heading
from keelwright.rules.mdc.fight.blueprint import ENGINES, Armament
from keelwright.rules.mdc.fight.ship import Salvo, Ship

OPENING: Final = 0
LAST_SECOND: Final = 15
# The clock counts the opening phase as well as the fifteen seconds.
TICKS_PER_MELEE: Final = 16
# Miles between a carrier and the craft that it launches.
LAUNCH_SPACING: Final = 0.5
# The reason that the log gives for a modifier set at the table.
GM: Final = "GM"


class Battle(Fight):
    def __init__(
        self, scenario: Scenario, roller: Roller, log: Log | None, strike_on: i64, natural_20_doubles: bool
    ) -> None:
        super().__init__(scenario, roller, log)
        self.strike_on = strike_on
        self.natural_20_doubles = natural_20_doubles
        self.second: i64 = 0
        self.clock: i64 = 0
        # The roster again. Compiled code checks an item's class at once only in a list of one final class.
        self.fleet: list[Ship] = []
        # The clock when a ship last moved or arrived.
        self.stirred_at: i64 = 0
        # Those that began this melee, in order of initiative.
        self.ships: list[Ship] = []
        # The same ships side by side, and where each side ends there. A side's enemies run on from its end.
        self.lineup: list[Ship] = []
        self.side_ends: list[i64] = [0] * scenario.sides
        self.salvos: list[Salvo] = []
        # Mustered each melee, and only if there are goals: each side's firepower, that of its ships that can cover
        # a ward, that of all sides, and the wards.
        self.firepower: list[float] = []
        self.escort_firepower: list[float] = []
        self.all_firepower = 0.0
        self.wards: list[Ship] = []

    def bring_on(self, ship: Combatant) -> None:
        super().bring_on(ship)
        self.stirred_at = self.clock

    def put(self, ship: Combatant, x: float, y: float, facing: float) -> None:
        assert isinstance(ship, Ship)
        ship.x, ship.y = x, y
        ship.bow_x, ship.bow_y = heading(facing)
        # What was worked out from the map no longer holds.
        self.stirred_at = self.clock
        for each in self.fleet:
            each.lookout = None
            each.plot.is_stale = True

    def launch(self, craft: Combatant, carrier: Combatant, number: i64) -> None:
        assert isinstance(craft, Ship)
        assert isinstance(carrier, Ship)
        craft.x, craft.y = beside(carrier, number, LAUNCH_SPACING)
        craft.bow_x, craft.bow_y = carrier.bow_x, carrier.bow_y
        craft.set_velocity(carrier.velocity_x, carrier.velocity_y)
        self.bring_on(craft)

    def line_up(self) -> None:
        ends = self.side_ends
        for side in range(len(ends)):
            ends[side] = 0
        for ship in self.ships:
            ends[ship.side] += 1
        filled: i64 = 0
        for side in range(len(ends)):
            ships = ends[side]
            ends[side] = filled
            filled += ships
        self.lineup = self.ships.copy()
        for ship in self.ships:
            self.lineup[ends[ship.side]] = ship
            ends[ship.side] += 1

    def enemies_lined_up(self, side: i64) -> i64:
        return len(self.lineup) - self.side_ends[side] + (self.side_ends[side - 1] if side > 0 else 0)

    def enemy_of(self, side: i64, number: i64) -> Ship:
        """`number` is below `enemies_lined_up`."""
        place = self.side_ends[side] + number
        ships: i64 = len(self.lineup)
        return self.lineup[place if place < ships else place - ships]

    def muster(self) -> None:
        self.firepower = [0.0] * len(self.ships_left)
        self.escort_firepower = [0.0] * len(self.ships_left)
        self.all_firepower = 0.0
        self.wards = [ship for ship in self.ships if ship.mission.is_ward]
        for ship in self.ships:
            self.firepower[ship.side] += ship.firepower
            self.all_firepower += ship.firepower
            if not ship.mission.is_ward and not ship.withdrawing and ship.can_maneuver():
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
        for ship in self.fleet:
            ship.target = ship.plot.quarry = ship.plot.ward = ship.plot.nearest = None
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
