"""The whole state of an M.D.C. fight."""

from typing import Final

from mypy_extensions import i64

from keelwright.engine.fight import Combatant, Fight
from keelwright.engine.log import Log
from keelwright.engine.roller import Roller
from keelwright.engine.scenario import Scenario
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

    def retire(self, ship: Combatant, fate: i64) -> None:
        if isinstance(ship, Ship):
            ship.track(None)
        super().retire(ship, fate)

    def dismiss(self) -> None:
        for ship in self.roster:
            if isinstance(ship, Ship):
                ship.target = ship.plot.quarry = None
                ship.plot.contacts.clear()
                ship.inbound.clear()

    def is_evading(self, ship: Ship) -> bool:
        return self.clock < ship.evades_until

    def strikes(self, natural: i64, total: i64) -> bool:
        return natural == 20 or (natural != 1 and total >= self.strike_on)

    def d20(self, purpose: str, side: i64) -> i64:
        return self.roller.roll(1, 20, purpose, side)
