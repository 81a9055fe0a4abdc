"""D6 as the table sees it."""

from typing import Any, ClassVar

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.model.condition import Condition
from keelwright.engine.table.umpire import Dials, Fact, GameMaster, Umpire
from keelwright.rules.d6.fight.battle import Battle
from keelwright.rules.d6.fight.captain import Captain
from keelwright.rules.d6.fight.orders import AngleShields, Declaration, Move, Shot, Thrusters
from keelwright.rules.d6.fight.rounds import D6Fight
from keelwright.rules.d6.fight.ship import Grip, Ship
from keelwright.rules.d6.model.condition import D6Condition
from keelwright.rules.d6.table import dials, gauges, turns
from keelwright.rules.d6.table.aftermath import condition_of
from keelwright.rules.d6.table.declaring import Declare
from keelwright.rules.d6.table.defending import Angle, React, ShutDown
from keelwright.rules.d6.table.firing import Fire
from keelwright.rules.d6.table.rolls import roll_title
from keelwright.rules.d6.table.steering import Steer


class Seated(Captain):
    """A captain whose every choice is put to the GM."""

    def __init__(self, captain: Captain, gm: GameMaster) -> None:
        self.captain = captain
        self.gm = gm
        # The fight asks about the jump straight after the declaration, which answered for both.
        self.means_to_plot = False
        # Whether the GM made each ship's latest declaration. A crew stands by its shields every round, unasked.
        self.is_the_gms: dict[Ship, bool] = {}

    def declare(self, battle: Battle, ship: Ship) -> Declaration | None:
        question = Declare(self.captain, battle, ship)
        intent = self.gm.ask(question)
        self.means_to_plot, self.is_the_gms[ship] = intent.plots_jump, intent is not question.proposal
        return intent.declared

    def plots_jump(self, battle: Battle, ship: Ship, withdrawing: bool) -> bool:
        return self.means_to_plot

    def helm(self, battle: Battle, ship: Ship) -> Move | Thrusters | None:
        return self.gm.ask(Steer(self.captain, battle, ship))

    def angle_shields(self, battle: Battle, ship: Ship) -> AngleShields | None:
        return self.gm.ask(Angle(self.captain, battle, ship, self.is_the_gms.get(ship, False)))

    def fire(self, battle: Battle, ship: Ship) -> list[Shot]:
        return self.gm.ask(Fire(self.captain, battle, ship))

    def reacts(self, battle: Battle, ship: Ship, attacker: Ship, shots: list[Shot]) -> bool:
        return self.gm.ask(React(self.captain, battle, ship, attacker, shots))

    def shuts_down(self, battle: Battle, ship: Ship) -> bool:
        return self.gm.ask(ShutDown(self.captain, battle, ship))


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
        own = [each.captain if isinstance(each, Seated) else each for each in fight.captains]
        fight.captains = own if gm is None else [Seated(each, gm) for each in own]
        fight.offers_dodges = gm is not None

    def clock(self, fight: D6Fight) -> str:
        return turns.clock(fight)

    def turn_order(self, fight: D6Fight) -> list[Ship]:
        return turns.turn_order(fight)

    def upcoming(self, fight: D6Fight) -> list[Fact]:
        return turns.upcoming(fight)

    def gauges(self, fight: D6Fight, ship: Ship) -> list[Fact]:
        return list(gauges.gauges(ship))

    def countdowns(self, fight: D6Fight, ship: Ship) -> list[str]:
        return [*turns.actions_left(fight, ship), *gauges.troubles(fight, ship)] if ship.fate == PRESENT else []

    def roll_title(self, fight: D6Fight, purpose: str) -> str:
        assert fight.log is not None
        return roll_title(fight.log.rolling, purpose, fight.cup.drops_highest and fight.cup.wild == 1)

    def dials(self, fight: D6Fight, ship: Ship) -> list[Dials]:
        return dials.dials(fight, ship)

    def turn_dial(self, fight: D6Fight, ship: Ship, key: str, value: Any) -> None:
        dials.turn_dial(fight, ship, key, value)

    def bring_in(self, fight: D6Fight, ship: Ship) -> None:
        dials.bring_in(fight, ship)

    def condition(self, fight: D6Fight, ship: Ship, before: Condition) -> D6Condition:
        assert isinstance(before, D6Condition)
        return condition_of(ship, fight.fate_of(ship), before)
