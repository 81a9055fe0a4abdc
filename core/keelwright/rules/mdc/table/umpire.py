"""M.D.C. as play at the table sees it."""

from collections.abc import Iterable
from typing import Any, ClassVar

from keelwright.engine.model.condition import Condition
from keelwright.engine.table.readouts import Countdown, Due, Fact
from keelwright.engine.table.umpire import Dials, GameMaster, Umpire, reseated
from keelwright.rules.mdc.fight.melee import MdcFight
from keelwright.rules.mdc.fight.ship import Salvo, Ship
from keelwright.rules.mdc.table import aftermath, dials, gauges, overruling, rolls, seconds
from keelwright.rules.mdc.table.countdowns import countdowns
from keelwright.rules.mdc.table.seat import Seat


class MdcUmpire(Umpire[MdcFight, Ship]):
    made_in_play: ClassVar[dict[type, tuple[str, ...]]] = {Salvo: ("owner", "armament", "missiles", "target")}
    not_stored = frozenset({"Battle.fleet", "Ship.lookout", "Plot.broadsides", "Blueprint.broadsides"})

    def seat(self, fight: MdcFight, gm: GameMaster | None) -> None:
        fight.captains = reseated(fight.captains, Seat, gm)

    def clock(self, fight: MdcFight) -> str:
        return seconds.clock(fight)

    def turn_order(self, fight: MdcFight) -> list[Ship]:
        return fight.ships

    def upcoming(self, fight: MdcFight) -> Iterable[Due]:
        return seconds.upcoming(fight)

    def gauges(self, fight: MdcFight, ship: Ship) -> Iterable[Fact]:
        return gauges.gauges(ship)

    def countdowns(self, fight: MdcFight, ship: Ship) -> Iterable[Countdown]:
        return countdowns(fight, ship)

    def what_for(self, fight: MdcFight, purpose: str, rolling: dict[str, Any]) -> str:
        return rolls.what_for(purpose, rolling)

    def dials(self, fight: MdcFight, ship: Ship) -> list[Dials]:
        return list(dials.dials(fight, ship))

    def turn_dial(self, fight: MdcFight, ship: Ship, key: str, value: Any) -> None:
        overruling.turn_dial(fight, ship, key, value)

    def bring_in(self, fight: MdcFight, ship: Ship) -> None:
        overruling.bring_in(fight, ship)

    def condition(self, fight: MdcFight, ship: Ship, before: Condition) -> Condition:
        return aftermath.condition_of(ship, before)
