"""d20 as play at the table sees it."""

from collections.abc import Iterable
from typing import Any, ClassVar

from keelwright.engine.model.condition import Condition
from keelwright.engine.table.readouts import Countdown, Due, Fact
from keelwright.engine.table.umpire import Dials, GameMaster, Umpire, reseated
from keelwright.rules.d20.fight.pieces import Missile, Ship
from keelwright.rules.d20.fight.turns import D20Fight
from keelwright.rules.d20.table import dials, gauges, overruling, rolls, turns
from keelwright.rules.d20.table.aftermath import condition_of
from keelwright.rules.d20.table.countdowns import countdowns
from keelwright.rules.d20.table.seat import Seat


class D20Umpire(Umpire[D20Fight, Ship]):
    made_in_play: ClassVar[dict[type, tuple[str, ...]]] = {Missile: ("owner", "bank", "target")}
    # Each turn is planned afresh.
    not_stored = frozenset({"Plot.next_action", "Plot.last_action"})

    def seat(self, fight: D20Fight, gm: GameMaster | None) -> None:
        fight.captains = reseated(fight.captains, Seat, gm)

    def clock(self, fight: D20Fight) -> str:
        return turns.clock(fight)

    def turn_order(self, fight: D20Fight) -> list[Ship]:
        return fight.ships

    def upcoming(self, fight: D20Fight) -> Iterable[Due]:
        return turns.upcoming(fight)

    def gauges(self, fight: D20Fight, ship: Ship) -> Iterable[Fact]:
        return gauges.gauges(fight, ship)

    def countdowns(self, fight: D20Fight, ship: Ship) -> Iterable[Countdown]:
        return countdowns(fight, ship)

    def what_for(self, fight: D20Fight, purpose: str, rolling: dict[str, Any]) -> str:
        return rolls.what_for(purpose, rolling)

    def dials(self, fight: D20Fight, ship: Ship) -> list[Dials]:
        return dials.dials(fight, ship)

    def turn_dial(self, fight: D20Fight, ship: Ship, key: str, value: Any) -> None:
        overruling.turn_dial(fight, ship, key, value)

    def bring_in(self, fight: D20Fight, ship: Ship) -> None:
        overruling.bring_in(fight, ship)

    def condition(self, fight: D20Fight, ship: Ship, before: Condition) -> Condition:
        return condition_of(ship, fight.fate_of(ship), before)
