"""M.D.C. as play at the table sees it."""

from collections.abc import Sequence
from typing import Any, ClassVar

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.model.condition import Condition
from keelwright.engine.table.umpire import Dials, Fact, GameMaster, Umpire
from keelwright.rules.mdc.fight.melee import MdcFight
from keelwright.rules.mdc.fight.schedule import begin_melee
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.rules.mdc.table import aftermath, dials, readouts
from keelwright.rules.mdc.table.rolls import roll_title
from keelwright.rules.mdc.table.seats import Seat


class MdcUmpire(Umpire[MdcFight, Ship]):
    made_in_play: ClassVar[dict[type, tuple[str, ...]]] = {Salvo: ("owner", "armament", "missiles", "target")}
    not_stored = frozenset({"Battle.fleet", "Ship.lookout", "Plot.broadsides", "Blueprint.broadsides"})

    def seat(self, fight: MdcFight, gm: GameMaster | None) -> None:
        own = [each.captain if isinstance(each, Seat) else each for each in fight.captains]
        fight.captains = own if gm is None else [Seat(each, gm) for each in own]

    def clock(self, fight: MdcFight) -> str:
        return readouts.clock(fight)

    def turn_order(self, fight: MdcFight) -> Sequence[Ship]:
        """Ships that have yet to roll initiative come last."""
        return [ship for ship in dict.fromkeys([*fight.ships, *fight.fleet]) if ship.fate == PRESENT]

    def upcoming(self, fight: MdcFight) -> list[Fact]:
        return readouts.upcoming(fight)

    def gauges(self, fight: MdcFight, ship: Ship) -> list[Fact]:
        return list(readouts.gauges(ship))

    def countdowns(self, fight: MdcFight, ship: Ship) -> list[str]:
        return list(readouts.countdowns(fight, ship))

    def roll_title(self, fight: MdcFight, purpose: str) -> str:
        assert fight.log is not None
        return roll_title(purpose, fight.log.rolling)

    def dials(self, fight: MdcFight, ship: Ship) -> list[Dials]:
        return list(dials.dials(fight, ship))

    def turn_dial(self, fight: MdcFight, ship: Ship, key: str, value: Any) -> None:
        dials.turn_dial(fight, ship, key, value)

    def bring_in(self, fight: MdcFight, ship: Ship) -> None:
        """A newcomer acts last for the rest of the melee. A wreck comes back with 1 M.D.C."""
        ship.hull = max(1, ship.hull)
        ship.withdrawing = ship.has_arrived = False
        ship.rounds_plotted = -1
        fight.bring_on(ship)
        fight.put(ship, ship.x, ship.y, ship.facing_degrees())
        if ship not in fight.ships:
            ship.turn = len(fight.ships)
            fight.ships.append(ship)
            fight.line_up()
            begin_melee(ship, fight.round)
        ship.actions &= -1 << (fight.second + 1)
        for other in fight.ships:
            if other.plot.quarry is None:
                other.plot.surveyed_in = 0

    def condition(self, fight: MdcFight, ship: Ship, before: Condition) -> Condition:
        return aftermath.condition(ship, before)
