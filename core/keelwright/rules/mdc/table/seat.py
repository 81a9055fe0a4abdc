"""A captain that puts each of its choices to the GM."""

from keelwright.engine.fight.base import PRESENT
from keelwright.engine.table.questions import T
from keelwright.engine.table.umpire import GameMaster
from keelwright.rules.mdc.fight.battle import Battle
from keelwright.rules.mdc.fight.captain import Captain
from keelwright.rules.mdc.fight.orders import CombatAction, FreeAction
from keelwright.rules.mdc.fight.ship import Ship
from keelwright.rules.mdc.fight.volleys import Shot, Volley
from keelwright.rules.mdc.table.combat_actions import CombatActionQuestion
from keelwright.rules.mdc.table.dodges import DodgeQuestion
from keelwright.rules.mdc.table.free_actions import FreeActionQuestion
from keelwright.rules.mdc.table.guns import GunsQuestion
from keelwright.rules.mdc.table.question import MdcQuestion


class Seat(Captain):
    def __init__(self, captain: Captain, gm: GameMaster) -> None:
        self.captain = captain
        self.gm = gm

    def free_action(self, battle: Battle, ship: Ship) -> FreeAction | None:
        return self._ask(FreeActionQuestion(self.captain, battle, ship))

    def combat_action(self, battle: Battle, ship: Ship) -> CombatAction | None:
        return self._ask(CombatActionQuestion(self.captain, battle, ship))

    def assign_guns(self, battle: Battle, ship: Ship) -> list[Shot]:
        return self._ask(GunsQuestion(self.captain, battle, ship))

    def dodges(self, battle: Battle, ship: Ship, attacker: Ship, volleys: list[Volley]) -> bool:
        return self._ask(DodgeQuestion(self.captain, battle, ship, attacker, volleys))

    def _ask(self, question: MdcQuestion[T]) -> T:
        """The GM may have taken the ship out earlier in its turn."""
        if question.ship.fate != PRESENT:
            return question.nothing()
        given = self.gm.ask(question)
        if given is not question.proposal:
            question.heed(given)
        return given
