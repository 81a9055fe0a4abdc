"""D6 as the table sees it."""

from collections.abc import Iterable
from typing import Any, ClassVar

from keelwright.engine.model.condition import Condition
from keelwright.engine.table.readouts import Countdown, Due, Fact
from keelwright.engine.table.umpire import Dials, GameMaster, Umpire, reseated
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.ship import Grip, Ship
from keelwright.rules.d6.model.condition import D6Condition
from keelwright.rules.d6.table import dials, gauges, overruling, rolls, turns
from keelwright.rules.d6.table.aftermath import condition_of
from keelwright.rules.d6.table.countdowns import countdowns
from keelwright.rules.d6.table.seat import Seat


class D6Umpire(Umpire[D6Fight, Ship]):
    made_in_play: ClassVar[dict[type, tuple[str, ...]]] = {Grip: ("holder", "bank", "guns")}
    not_stored = frozenset(
        {
            "Battle.key_ships",
            "Battle.cup",
            "Battle.code_parts",
            "Battle.thrown",
            "Battle.stakes",
            "Bank.ordered",
            "D6Fight.offers_dodges",
        }
    )

    def seat(self, fight: D6Fight, gm: GameMaster | None) -> None:
        fight.captains = reseated(fight.captains, Seat, gm)
        fight.offers_dodges = gm is not None

    def clock(self, fight: D6Fight) -> str:
        return turns.clock(fight)

    def turn_order(self, fight: D6Fight) -> list[Ship]:
        return fight.ships

    def upcoming(self, fight: D6Fight) -> Iterable[Due]:
        return turns.upcoming(fight)

    def gauges(self, fight: D6Fight, ship: Ship) -> Iterable[Fact]:
        return gauges.gauges(ship)

    def countdowns(self, fight: D6Fight, ship: Ship) -> Iterable[Countdown]:
        return countdowns(fight, ship)

    def what_for(self, fight: D6Fight, purpose: str, rolling: dict[str, Any]) -> str:
        return rolls.what_for(purpose, rolling, fight.cup.drops_highest and fight.cup.wild == 1)

    def dials(self, fight: D6Fight, ship: Ship) -> list[Dials]:
        return dials.dials(fight, ship)

    def turn_dial(self, fight: D6Fight, ship: Ship, key: str, value: Any) -> None:
        overruling.turn_dial(fight, ship, key, value)

    def bring_in(self, fight: D6Fight, ship: Ship) -> None:
        overruling.bring_in(fight, ship)

    def condition(self, fight: D6Fight, ship: Ship, before: Condition) -> D6Condition:
        assert isinstance(before, D6Condition)
        return condition_of(ship, fight.fate_of(ship), before)
